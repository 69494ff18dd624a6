//! A dictionary that threads can share.
use crate::call::{self, Access, Models};
use crate::{sys, Dict, Result};
use std::ops::Deref;

/// A dictionary that takes no new words, so that converting one needs no `&mut`.
#[derive(Debug)]
pub struct FrozenDict(Dict);

impl Dict {
    /// Freezes the dictionary, if it is not frozen yet, for threads to share.
    pub fn into_frozen(mut self) -> Result<FrozenDict> {
        self.freeze()?;
        Ok(FrozenDict(self))
    }
}

impl FrozenDict {
    /// The word's id, or else the unknown word's. It fails if there is neither.
    pub fn convert_word(&self, word: &str) -> Result<i32> {
        let word = call::text(word, "word")?;
        call::value(&Models::default(), Access::Read, |out| unsafe {
            sys::dynetConvertDictWord(self.0.raw, word.as_ptr(), out)
        })
    }
}

impl Deref for FrozenDict {
    type Target = Dict;

    fn deref(&self) -> &Dict {
        &self.0
    }
}
