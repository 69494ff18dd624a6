//! User-defined operations.
use crate::call;
use crate::{sys, Dim, Expression, Result};
use std::ffi::{c_char, c_void, CString};
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::{ptr, slice};

/// Why a custom operation failed.
pub type CustomError = Box<dyn std::error::Error>;

/// An operation written in Rust. Slices hold whole nodes with their batches. An error or a panic becomes the error of
/// the call that ran it, and it must not call the library.
pub trait CustomOperation: Send + 'static {
    /// Fills `y`, which starts as zeros.
    fn forward(&mut self, xs: &[&[f32]], y: &mut [f32]) -> Result<(), CustomError>;

    /// Fills `dx`, which starts as zeros, with the gradient of operand `i`.
    fn backward(&mut self, xs: &[&[f32]], y: &[f32], dy: &[f32], i: usize, dx: &mut [f32]) -> Result<(), CustomError>;
}

struct Node {
    operation: Box<dyn CustomOperation>,
    /// It must last until the library has copied it.
    message: CString,
}

/// Applies `operation` to one or more operands, with a result of shape `d`. `name` stands in messages.
#[doc(alias = "dynetApplyCustom")]
pub fn custom<'g>(
    name: &str,
    operation: impl CustomOperation,
    d: impl Into<Dim>,
    xs: &[Expression<'g>],
) -> Result<Expression<'g>> {
    let (graph, name, d) = (call::graph_of(xs, "xs")?, call::text(name, "name")?, d.into().handle()?);
    let xs = graph.operands(xs);
    let data = Box::into_raw(Box::new(Node { operation: Box::new(operation), message: CString::default() })).cast();
    let callbacks =
        sys::dynetCallbacks_t { forward: Some(forward), backward: Some(backward), release: Some(release), data };
    let made = call::record(graph, |out| unsafe {
        sys::dynetApplyCustom(name.as_ptr(), &callbacks, d.raw, xs.as_ptr(), xs.len(), out)
    });
    if made.is_err() {
        unsafe { release(data) };
    }
    Ok(graph.keep(made?))
}

/// Keeps a panic from unwinding into C.
unsafe fn guard(
    data: *mut c_void,
    body: impl FnOnce(&mut dyn CustomOperation) -> Result<(), CustomError>,
) -> *const c_char {
    let node = &mut *data.cast::<Node>();
    let cause = match catch_unwind(AssertUnwindSafe(|| body(&mut *node.operation).map_err(|error| error.to_string()))) {
        Ok(Ok(())) => return ptr::null(),
        Ok(Err(cause)) => cause,
        Err(panic) => {
            let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            format!("panic: {}", text.unwrap_or("no message"))
        }
    };
    node.message = CString::new(cause.replace('\0', " ")).unwrap_or_default();
    node.message.as_ptr()
}

/// The library may pass null for an empty buffer, which `slice::from_raw_parts` does not allow.
unsafe fn borrow_floats<'a>(values: *const f32, size: usize) -> &'a [f32] {
    if size == 0 {
        &[]
    } else {
        slice::from_raw_parts(values, size)
    }
}

unsafe fn borrow_floats_mut<'a>(values: *mut f32, size: usize) -> &'a mut [f32] {
    if size == 0 {
        &mut []
    } else {
        slice::from_raw_parts_mut(values, size)
    }
}

unsafe fn operands<'a>(xs: *const *const f32, sizes: *const usize, n: usize) -> Vec<&'a [f32]> {
    (0..n).map(|k| borrow_floats(*xs.add(k), *sizes.add(k))).collect()
}

unsafe extern "C" fn forward(
    data: *mut c_void,
    xs: *const *const f32,
    sizes: *const usize,
    n: usize,
    y: *mut f32,
    size: usize,
) -> *const c_char {
    guard(data, |operation| operation.forward(&operands(xs, sizes, n), borrow_floats_mut(y, size)))
}

unsafe extern "C" fn backward(
    data: *mut c_void,
    xs: *const *const f32,
    sizes: *const usize,
    n: usize,
    y: *const f32,
    dy: *const f32,
    size: usize,
    i: usize,
    dx: *mut f32,
) -> *const c_char {
    let (y, dy) = (borrow_floats(y, size), borrow_floats(dy, size));
    let dx = borrow_floats_mut(dx, *sizes.add(i));
    guard(data, |operation| operation.backward(&operands(xs, sizes, n), y, dy, i, dx))
}

unsafe extern "C" fn release(data: *mut c_void) {
    // There is no call to report it to, and the panic hook has printed it.
    let _ = catch_unwind(AssertUnwindSafe(|| drop(Box::from_raw(data.cast::<Node>()))));
}
