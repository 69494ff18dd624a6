//! Shapes, which are plain values here. A C handle to one lasts for a call.
use crate::error::check;
use crate::{sys, Result};
use std::{fmt, ptr};

/// Up to seven extents and a batch count. Arrays and slices of extents convert to it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Dim {
    /// The first axis is the fastest in memory.
    pub extents: Vec<u32>,
    /// At least 1.
    pub batch: u32,
}

pub(crate) struct Handle {
    pub(crate) raw: *mut sys::dynetDim_t,
}

impl Drop for Handle {
    fn drop(&mut self) {
        unsafe { sys::dynetDeleteDim(self.raw) };
    }
}

impl Dim {
    /// A shape with a batch count.
    pub fn batched(extents: impl Into<Vec<u32>>, batch: u32) -> Self {
        Self { extents: extents.into(), batch }
    }

    /// The number of elements, the batch included.
    pub fn size(&self) -> usize {
        self.extents.iter().chain([&self.batch]).map(|&extent| extent as usize).product()
    }

    pub(crate) fn handle(&self) -> Result<Handle> {
        let (extents, mut raw) = (&self.extents, ptr::null_mut());
        check(unsafe {
            sys::dynetCreateDimWithDimensionsAndBatch(extents.as_ptr(), extents.len(), self.batch, &mut raw)
        })?;
        Ok(Handle { raw })
    }

    pub(crate) fn read(raw: *const sys::dynetDim_t) -> Result<Self> {
        let (mut rank, mut batch) = (0, 0);
        check(unsafe { sys::dynetGetDimNDimensions(raw, &mut rank) })?;
        check(unsafe { sys::dynetGetDimBatchElems(raw, &mut batch) })?;
        let mut extents = vec![0; rank as usize];
        for (axis, extent) in (0..).zip(&mut extents) {
            check(unsafe { sys::dynetGetDimDimensionSize(raw, axis, extent) })?;
        }
        Ok(Self { extents, batch })
    }

    pub(crate) fn take(raw: *mut sys::dynetDim_t) -> Result<Self> {
        let handle = Handle { raw };
        Self::read(handle.raw)
    }
}

impl<const RANK: usize> From<[u32; RANK]> for Dim {
    fn from(extents: [u32; RANK]) -> Self {
        Self::batched(extents, 1)
    }
}

impl From<&[u32]> for Dim {
    fn from(extents: &[u32]) -> Self {
        Self::batched(extents, 1)
    }
}

/// As `{2,3}`, or `{2,3X4}` with a batch of 4.
impl fmt::Display for Dim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let extents = self.extents.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
        match self.batch {
            1 => write!(f, "{{{extents}}}"),
            batch => write!(f, "{{{extents}X{batch}}}"),
        }
    }
}
