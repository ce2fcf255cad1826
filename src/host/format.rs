//! The descriptor formats of the compilers: their sizes, and the words that hold an address.

use super::memory::word_in;

const NVFORTRAN_GBASE: usize = 10;
const IFX_FLAGS: usize = 3;
/// What follows the descriptor of a `class` entity under ifx. Its first word is the type.
pub const IFX_CLASS_EXTRA: usize = 80;

/// Under ifx a scalar has a descriptor too, if it is polymorphic or has a deferred length.
pub fn ifx_descriptor_size(rank: usize) -> usize {
    48 + 24 * rank
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    Gfortran,
    Flang,
    Nvfortran,
    Ifx,
    /// A bare address, with an optional element count stored apart.
    C,
}

impl Format {
    pub const FORTRAN: [Format; 4] = [Format::Gfortran, Format::Flang, Format::Nvfortran, Format::Ifx];

    /// The size of the descriptor of a component of intrinsic type. From 23.7, nvfortran adds a word after it.
    pub fn size(self, rank: usize) -> usize {
        match (self, rank) {
            (Format::Flang, _) => 24 + 24 * rank,
            (_, 0) | (Format::C, _) => 8,
            (Format::Gfortran, _) => 40 + 24 * rank,
            (Format::Nvfortran, _) => 96 + 48 * rank,
            (Format::Ifx, _) => ifx_descriptor_size(rank),
        }
    }

    #[inline]
    pub fn is_allocated(self, bytes: &[u8]) -> bool {
        word_in(bytes, 0) != 0
            && (self != Format::Ifx || bytes.len() == 8 || word_in(bytes, IFX_FLAGS) & 1 == 1)
    }

    /// Whether `relocate` changes only the first word.
    #[inline(always)]
    pub fn has_one_address_word(self) -> bool {
        !matches!(self, Format::Nvfortran | Format::Ifx)
    }

    /// Emits the offset and new value of each word that changes when the address becomes `address`.
    /// The descriptor has `size` bytes. If it is to be null, its `bytes` may be left out.
    #[inline]
    pub fn relocate(self, size: usize, bytes: &[u8], address: usize, mut emit: impl FnMut(usize, usize)) {
        emit(0, address);
        match self {
            Format::Nvfortran
                if size >= self.size(1)
                    && word_in(bytes, 0) != 0
                    && word_in(bytes, NVFORTRAN_GBASE) == word_in(bytes, 0) =>
            {
                emit(8 * NVFORTRAN_GBASE, address)
            }
            Format::Ifx if size > 8 && address == 0 => emit(8 * IFX_FLAGS, word_in(bytes, IFX_FLAGS) & !1),
            _ => {}
        }
    }
}
