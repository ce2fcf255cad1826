//! gfortran's run-time table of a type.

use super::memory::{try_copy, word_in};

/// The words that every table starts with, after a hash of the type's name. Its type-bound procedures follow.
pub(super) const WORDS: usize = 6;

#[derive(Clone, Copy)]
pub struct Vtab {
    pub hash: u32,
    pub size: usize,
    /// The table of the type that it extends, or zero.
    pub parent: usize,
    pub default_value: usize,
    /// The procedure that carries out an intrinsic assignment.
    pub copy: usize,
    /// Where the word with the size lies. `-fpack-derived` packs this table too.
    pub first_word: usize,
}

impl Vtab {
    pub fn read(address: usize) -> Option<Vtab> {
        let bytes = try_copy(address, 4 + 8 * (WORDS - 1))?;
        let halves = word_in(&bytes, 0);
        // Unpacked, there is padding after the hash. Packed, the size is there.
        let is_packed = halves >> 32 != 0;
        let first_word = if is_packed { 4 } else { 8 };
        let [size, parent, default_value, copy] =
            [0, 1, 2, 3].map(|index| word_in(&bytes[first_word..], index));
        Some(Vtab { hash: halves as u32, size, parent, default_value, copy, first_word })
    }
}
