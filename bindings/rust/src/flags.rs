//! Command-line flags.
use crate::call::{self, Access, Models};
use crate::{sys, DynetParams, Result};
use std::ptr;

impl DynetParams {
    /// Reads the `--dynet-*` flags and removes them from `args`, which starts with the program's name.
    #[doc(alias = "dynetExtractDynetParams")]
    pub fn extract(args: &mut Vec<String>) -> Result<Self> {
        let words = args.iter().map(|arg| call::text(arg.as_str(), "args")).collect::<Result<Vec<_>>>()?;
        // The library moves the pointers, and writes to none of the words.
        let mut argv: Vec<_> = words.iter().map(|word| word.as_ptr().cast_mut()).chain([ptr::null_mut()]).collect();
        let raw = call::value(&Models::default(), Access::Read, |out| unsafe {
            sys::dynetExtractDynetParams(words.len() as i32, argv.as_mut_ptr(), 0, out)
        })?;
        let left: Vec<_> = argv.into_iter().take_while(|word| !word.is_null()).collect();
        let mut words = words.iter();
        args.retain(|_| words.next().is_some_and(|word| left.contains(&word.as_ptr().cast_mut())));
        Ok(Self { raw })
    }
}
