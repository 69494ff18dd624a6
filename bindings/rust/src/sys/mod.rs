//! The C interface as it is: every function, under its own name.
#![allow(non_camel_case_types)]

use std::ffi::{c_char, c_void};
use std::marker::{PhantomData, PhantomPinned};

#[rustfmt::skip]
mod generated;
pub use generated::*;

#[repr(C)]
struct Opaque([u8; 0], PhantomData<(*mut u8, PhantomPinned)>);

/// As an argument, any value but 0 is true.
pub type DYNET_C_BOOL = u32;
/// What every function returns.
pub type DYNET_C_STATUS = u32;
/// The call succeeded.
pub const DYNET_C_OK: DYNET_C_STATUS = 0;
/// The call failed, and `dynetGetMessage` says why.
pub const DYNET_C_ERROR: DYNET_C_STATUS = u32::MAX;

/// The client's side of a user-defined operation, as `dynet_c/callbacks.h` describes it.
#[repr(C)]
#[allow(missing_docs, clippy::type_complexity)]
pub struct dynetCallbacks_t {
    pub forward: Option<
        unsafe extern "C" fn(*mut c_void, *const *const f32, *const usize, usize, *mut f32, usize) -> *const c_char,
    >,
    pub backward: Option<
        unsafe extern "C" fn(
            *mut c_void,
            *const *const f32,
            *const usize,
            usize,
            *const f32,
            *const f32,
            usize,
            usize,
            *mut f32,
        ) -> *const c_char,
    >,
    pub release: Option<unsafe extern "C" fn(*mut c_void)>,
    pub data: *mut c_void,
}

/// One request to a batcher, as `dynet_c/callbacks.h` describes it.
#[repr(C)]
#[allow(missing_docs)]
pub struct dynetRequest_t {
    pub build: Option<
        unsafe extern "C" fn(*mut c_void, *mut dynetComputationGraph_t, *mut *mut dynetExpression_t) -> DYNET_C_STATUS,
    >,
    pub read: Option<unsafe extern "C" fn(*mut c_void, *const dynetTensor_t) -> DYNET_C_STATUS>,
    pub data: *mut c_void,
}

/// One request of a language binding, as `dynet_c/callbacks.h` describes it.
#[repr(C)]
#[allow(missing_docs)]
pub struct dynetBatchTask_t {
    pub run: Option<unsafe extern "C" fn(*const *mut c_void, *mut DYNET_C_BOOL, usize)>,
    pub request: *mut c_void,
}
