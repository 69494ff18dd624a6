//! What the generated methods are made of: locks, and turning arguments and results.
//!
//! Many handles reach one model's parameters, so the borrow checker cannot keep a writer from its readers. Instead each
//! root collection has a lock, which everything made from it carries. A call takes the library's lock, then those of
//! its models in the order of their addresses.
use crate::error::check;
use crate::sys::DYNET_C_STATUS as Status;
use crate::{ComputationGraph, Error, ErrorKind, Expression, Result};
use std::cell::Cell;
use std::ffi::{c_char, CString};
use std::mem::MaybeUninit;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, RwLock};
use std::{fmt, ptr};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Access {
    Read,
    Write,
    Library,
}

const SHARDS: usize = 16;

#[repr(align(128))]
struct Shard(RwLock<()>);

/// A reader takes its thread's shard and a writer takes all, so that serving threads do not fight over a cache line.
struct Lock([Shard; SHARDS]);

impl Lock {
    const fn new() -> Self {
        #[allow(clippy::declare_interior_mutable_const)]
        const FREE: Shard = Shard(RwLock::new(()));
        Self([FREE; SHARDS])
    }

    #[inline]
    fn hold<T>(&self, alone: bool, shard: usize, body: impl FnOnce() -> T) -> T {
        if alone {
            return self.hold_alone(body);
        }
        let _shard = self.0[shard].0.read();
        body()
    }

    #[cold]
    fn hold_alone<T>(&self, body: impl FnOnce() -> T) -> T {
        let _all = Vec::from_iter(self.0.iter().map(|shard| shard.0.write()));
        body()
    }
}

static LIBRARY: Lock = Lock::new();
static THREADS: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static SHARD: usize = THREADS.fetch_add(1, Ordering::Relaxed) % SHARDS;
    static IN_CALL: Cell<bool> = const { Cell::new(false) };
}

/// The locks of the models that an object reaches.
#[derive(Clone, Default)]
pub(crate) struct Models(Vec<Arc<Lock>>);

impl Models {
    pub(crate) fn fresh() -> Self {
        Self(vec![Arc::new(Lock::new())])
    }

    pub(crate) fn with<'a>(mut self, others: impl IntoIterator<Item = &'a Models>) -> Self {
        self.add(others);
        self
    }

    #[inline]
    pub(crate) fn add<'a>(&mut self, others: impl IntoIterator<Item = &'a Models>) {
        for lock in others.into_iter().flat_map(|other| &other.0) {
            if let Err(place) = self.0.binary_search_by_key(&Arc::as_ptr(lock), Arc::as_ptr) {
                self.0.insert(place, lock.clone());
            }
        }
    }
}

impl fmt::Debug for Models {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.0.iter().map(Arc::as_ptr)).finish()
    }
}

fn hold_all(locks: &[Arc<Lock>], alone: bool, shard: usize, body: &mut dyn FnMut() -> Status) -> Status {
    match locks {
        [] => body(),
        [last] => last.hold(alone, shard, body),
        [first, rest @ ..] => first.hold(alone, shard, || hold_all(rest, alone, shard, body)),
    }
}

/// A nested call could wait for a lock that this thread holds.
#[inline]
pub(crate) fn check_not_in_call() -> Result<()> {
    if IN_CALL.get() {
        return Err(Error::new(ErrorKind::Runtime, "a custom operation cannot call the library"));
    }
    Ok(())
}

fn locked(models: &Models, access: Access, body: &mut dyn FnMut() -> Status) -> Result<()> {
    check_not_in_call()?;
    IN_CALL.set(true);
    let shard = SHARD.with(|shard| *shard);
    let alone = access == Access::Write;
    let status = LIBRARY.hold(access == Access::Library, shard, || hold_all(&models.0, alone, shard, body));
    IN_CALL.set(false);
    check(status)
}

#[inline]
pub(crate) fn run(models: &Models, access: Access, mut call: impl FnMut() -> Status) -> Result<()> {
    locked(models, access, &mut call)
}

/// `call` must write its output if it succeeds, as every C function does.
#[inline]
pub(crate) fn value<T>(models: &Models, access: Access, mut call: impl FnMut(*mut T) -> Status) -> Result<T> {
    let mut out = MaybeUninit::uninit();
    run(models, access, || call(out.as_mut_ptr()))?;
    Ok(unsafe { out.assume_init() })
}

/// Recording touches the graph alone, unless it evaluates at once.
#[inline]
pub(crate) fn record<T>(graph: &ComputationGraph, mut call: impl FnMut(*mut *mut T) -> Status) -> Result<*mut T> {
    if graph.is_immediate.get() {
        return value(&graph.models(), Access::Read, call);
    }
    let mut out = ptr::null_mut();
    check(call(&mut out))?;
    Ok(out)
}

/// The two-call protocol. `T` is a number or a pointer.
pub(crate) fn array<T: Copy>(
    models: &Models,
    access: Access,
    mut call: impl FnMut(*mut T, *mut usize) -> Status,
) -> Result<Vec<T>> {
    let mut out = Vec::new();
    run(models, access, || {
        let mut size = 0;
        let status = call(ptr::null_mut(), &mut size);
        if status != crate::sys::DYNET_C_OK {
            return status;
        }
        out.resize(size, unsafe { std::mem::zeroed() });
        call(out.as_mut_ptr(), &mut size)
    })?;
    Ok(out)
}

pub(crate) fn string(characters: Vec<c_char>) -> String {
    let bytes: Vec<u8> = characters.into_iter().map(|each| each.to_ne_bytes()[0]).take_while(|&b| b != 0).collect();
    String::from_utf8_lossy(&bytes).into_owned()
}

pub(crate) fn text(bytes: impl Into<Vec<u8>>, name: &str) -> Result<CString> {
    CString::new(bytes).map_err(|_| Error::new(ErrorKind::InvalidArgument, format!("{name} contains a NUL")))
}

pub(crate) fn path(path: &Path, name: &str) -> Result<CString> {
    text(path.as_os_str().as_encoded_bytes(), name)
}

pub(crate) fn graph_of<'g>(xs: &[Expression<'g>], name: &str) -> Result<&'g ComputationGraph> {
    let make_error = || Error::new(ErrorKind::InvalidArgument, format!("{name} needs at least one expression"));
    xs.first().map(|x| x.graph).ok_or_else(make_error)
}
