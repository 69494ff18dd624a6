//! Errors.
use crate::{call, sys};
use std::fmt;

/// The result of any call.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A bad shape, index, rate or key.
    InvalidArgument,
    /// A bad file, name or gradient, a stale expression, or a call out of order.
    Runtime,
    /// Memory or handles ran out.
    OutOfMemory,
    /// A batcher rejected the request because its queue is full.
    QueueFull,
}

/// A failed call. It displays as the function and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

impl Error {
    /// What went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into() }
    }

    #[cold]
    fn latest() -> Self {
        const LONGEST_MESSAGE: usize = 4096;
        let (mut message, mut size, mut kind) = (vec![0; LONGEST_MESSAGE], LONGEST_MESSAGE, 0);
        unsafe {
            sys::dynetGetMessage(message.as_mut_ptr(), &mut size);
            sys::dynetGetErrorKind(&mut kind);
        }
        let kind = match kind {
            sys::DYNET_C_INVALID_ARGUMENT => ErrorKind::InvalidArgument,
            sys::DYNET_C_OUT_OF_MEMORY => ErrorKind::OutOfMemory,
            sys::DYNET_C_QUEUE_FULL => ErrorKind::QueueFull,
            _ => ErrorKind::Runtime,
        };
        Self::new(kind, call::string(message))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

#[inline]
pub(crate) fn check(status: sys::DYNET_C_STATUS) -> Result<()> {
    if status == sys::DYNET_C_OK {
        Ok(())
    } else {
        Err(Error::latest())
    }
}
