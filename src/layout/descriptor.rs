//! Decoders for the descriptors of allocatable and pointer components. They read only the bytes given.

use super::memory::word_in;
use super::{Dim, Element, Indirect, MAX_RANK, View};
use crate::error::{Result, bail};

pub(crate) const UNDEFINED: &str =
    "the pointer is undefined or dangling: nullify it (declare it with => null()), or name it in skip";
pub(super) const NVFORTRAN_ARRAY_TAG: usize = 35;
const NVFORTRAN_GBASE: usize = 10;
const IFX_FLAGS: usize = 3;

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

    /// The size of the descriptor of a component of intrinsic type.
    pub fn size(self, rank: usize) -> usize {
        match (self, rank) {
            (Format::Flang, _) => 24 + 24 * rank,
            (_, 0) | (Format::C, _) => 8,
            (Format::Gfortran, _) => 40 + 24 * rank,
            (Format::Nvfortran, _) => 96 + 48 * rank,
            (Format::Ifx, _) => 48 + 24 * rank,
        }
    }

    #[inline]
    pub fn is_allocated(self, bytes: &[u8]) -> bool {
        word_in(bytes, 0) != 0
            && (self != Format::Ifx || bytes.len() == 8 || word_in(bytes, IFX_FLAGS) & 1 == 1)
    }

    /// Emits the offset and new value of each word that changes when the address becomes `address`.
    #[inline]
    pub fn relocate(self, rank: usize, bytes: &[u8], address: usize, mut emit: impl FnMut(usize, usize)) {
        emit(0, address);
        match self {
            Format::Nvfortran
                if rank > 0
                    && word_in(bytes, 0) != 0
                    && word_in(bytes, NVFORTRAN_GBASE) == word_in(bytes, 0) =>
            {
                emit(8 * NVFORTRAN_GBASE, address)
            }
            Format::Ifx if rank > 0 && address == 0 => emit(8 * IFX_FLAGS, word_in(bytes, IFX_FLAGS) & !1),
            _ => {}
        }
    }
}

/// What is known about a descriptor before it is read.
pub struct Reading<'a> {
    pub component: &'a Indirect,
    /// The size of the element type; of one character, for strings.
    pub unit: usize,
    /// `None` if only the descriptor or `length` tells.
    pub element_len: Option<usize>,
    /// The length or count that is stored apart from the descriptor.
    pub length: Option<usize>,
}

impl Reading<'_> {
    #[inline]
    pub fn decode(&self, bytes: &[u8]) -> Result<View> {
        match self.component.format {
            Format::Gfortran => self.gfortran(bytes),
            Format::Flang => {
                self.expect_rank(bytes.get(20).map_or(usize::MAX, |&rank| rank.into()))?;
                let view = flang(bytes, self.component.rank);
                self.expect_len(view.element_len)?;
                Ok(view)
            }
            Format::Nvfortran if self.component.rank == 0 => {
                Ok(View::scalar(word_in(bytes, 0), self.element_len.unwrap_or(word_in(bytes, 4))))
            }
            Format::Nvfortran => {
                self.expect_rank(if word_in(bytes, 2) == NVFORTRAN_ARRAY_TAG {
                    word_in(bytes, 3)
                } else {
                    0
                })?;
                Ok(nvfortran(word_in(bytes, 0), &bytes[16..], self.component.rank, self.element_len))
            }
            Format::Ifx if bytes.len() == 8 => Ok(View::scalar(word_in(bytes, 0), self.fixed_len())),
            Format::Ifx => {
                self.expect_rank(word_in(bytes, 4))?;
                self.expect_len(word_in(bytes, 1))?;
                Ok(ifx(bytes, self.component.rank))
            }
            Format::C => Ok(match self.length {
                Some(count) => View::vector(word_in(bytes, 0), self.fixed_len(), count),
                None => View::scalar(word_in(bytes, 0), self.fixed_len()),
            }),
        }
    }

    fn fixed_len(&self) -> usize {
        self.element_len.unwrap_or(self.unit)
    }

    #[inline]
    fn gfortran(&self, bytes: &[u8]) -> Result<View> {
        let Indirect { rank, allocatable, .. } = *self.component;
        let stored_len = word_in(bytes, 2);
        let polymorphic = matches!(self.component.element, Element::Dynamic(_));
        let element_len = match (self.element_len, self.length) {
            (Some(len), _) => len,
            // Debug information omits the kind of an array of deferred-length strings.
            (None, Some(length)) if rank > 0 && stored_len == length.wrapping_mul(4) => stored_len,
            (None, Some(length)) => length.saturating_mul(self.unit),
            (None, None) if polymorphic => word_in(bytes, bytes.len() / 8 - 1).saturating_mul(self.unit),
            (None, None) => stored_len,
        };
        let mut stride_unit = element_len;
        if rank > 0 && !allocatable {
            self.expect_rank(word_in(bytes, 3) >> 32 & 0xff)?;
            let span = word_in(bytes, 4);
            if !polymorphic && stored_len != span {
                self.expect_len(stored_len)?;
            }
            stride_unit = span.max(element_len);
        }
        Ok(gfortran(bytes, rank, element_len, stride_unit))
    }

    fn expect_rank(&self, found: usize) -> Result<()> {
        if found != self.component.rank {
            bail!(BadPointer, "its descriptor does not have rank {}; {UNDEFINED}", self.component.rank);
        }
        Ok(())
    }

    fn expect_len(&self, found: usize) -> Result<()> {
        match self.element_len {
            Some(len) if len != found => {
                bail!(BadPointer, "its elements are not {len} bytes long; {UNDEFINED}")
            }
            _ => Ok(()),
        }
    }
}

#[inline(always)]
fn view(first: usize, element_len: usize, rank: usize, dim: impl Fn(usize) -> (i64, i64, i64)) -> View {
    let mut view = View::scalar(first, element_len);
    for axis in 0..rank.min(MAX_RANK) {
        let (lower, extent, stride) = dim(axis);
        view.dims.push(Dim { lower, extent: extent.max(0) as usize, stride: stride as isize });
    }
    view
}

#[inline(always)]
pub(super) fn gfortran(bytes: &[u8], rank: usize, element_len: usize, stride_unit: usize) -> View {
    view(word_in(bytes, 0), element_len, rank, |axis| {
        let [stride, lower, upper] = [5, 6, 7].map(|index| word_in(bytes, index + 3 * axis) as i64);
        (lower, upper.saturating_sub(lower).saturating_add(1), stride.saturating_mul(stride_unit as i64))
    })
}

#[inline]
pub(super) fn flang(bytes: &[u8], rank: usize) -> View {
    view(word_in(bytes, 0), word_in(bytes, 1), rank, |axis| {
        [3, 4, 5].map(|index| word_in(bytes, index + 3 * axis) as i64).into()
    })
}

pub(super) fn ifx(bytes: &[u8], rank: usize) -> View {
    view(word_in(bytes, 0), word_in(bytes, 1), rank, |axis| {
        [8, 6, 7].map(|index| word_in(bytes, index + 3 * axis) as i64).into()
    })
}

/// `bytes` starts at the tag. The stored length is the declared type's, or the parent array's.
pub(super) fn nvfortran(base: usize, bytes: &[u8], rank: usize, element_len: Option<usize>) -> View {
    let element_len = element_len.unwrap_or(word_in(bytes, 3));
    let unit = word_in(bytes, 3).max(element_len) as i64;
    let mut view = view(base, element_len, rank, |axis| {
        let [lower, extent, stride] = [10, 11, 14].map(|index| word_in(bytes, index + 6 * axis) as i64);
        (lower, extent, stride.saturating_mul(unit))
    });
    let origin = (word_in(bytes, 7) as i64).wrapping_sub(1).wrapping_mul(unit);
    let offset =
        view.dims.iter().fold(origin, |sum, dim| sum.wrapping_add(dim.lower.wrapping_mul(dim.stride as i64)));
    if !view.is_empty() && base != 0 {
        view.first = base.wrapping_add_signed(offset as isize);
    }
    view
}
