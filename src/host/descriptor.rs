//! Decoders for the descriptors of allocatable and pointer components. They read only the bytes given.

use super::memory::word_in;
use super::{Dim, Element, Format, Indirect, MAX_RANK, View, measured};
use crate::error::{Result, bail};

pub(crate) const UNDEFINED: &str =
    "the pointer is undefined or dangling: nullify it (declare it with => null()), or name it in skip";
pub(super) const NVFORTRAN_ARRAY_TAG: usize = 35;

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
    #[inline(always)]
    pub fn decode(&self, bytes: &[u8], view: &mut View) -> Result<()> {
        let (address, rank) = (word_in(bytes, 0), self.component.rank);
        match self.component.format {
            Format::Gfortran => self.gfortran(bytes, view)?,
            Format::Flang => {
                self.expect_rank(bytes.get(20).map_or(usize::MAX, |&rank| rank.into()))?;
                self.expect_len(word_in(bytes, 1))?;
                flang(bytes, rank, view);
            }
            Format::Nvfortran if rank == 0 => view.reset(
                address,
                self.element_len.unwrap_or(word_in(bytes, measured::get().deferred_length / 8)),
            ),
            Format::Nvfortran => {
                let is_array = word_in(bytes, 2) == NVFORTRAN_ARRAY_TAG;
                self.expect_rank(if is_array { word_in(bytes, 3) } else { 0 })?;
                nvfortran(address, &bytes[16..], rank, self.element_len, view);
            }
            Format::Ifx if bytes.len() == 8 => view.reset(address, self.fixed_len()),
            Format::Ifx => {
                self.expect_rank(word_in(bytes, 4))?;
                self.expect_len(word_in(bytes, 1))?;
                ifx(bytes, rank, view);
            }
            Format::C => {
                let stride = self.fixed_len() as isize;
                view.reset(address, self.fixed_len());
                view.dims.extend(self.length.map(|extent| Dim { lower: 1, extent, stride }));
            }
        }
        Ok(())
    }

    fn fixed_len(&self) -> usize {
        self.element_len.unwrap_or(self.unit)
    }

    #[inline(always)]
    fn gfortran(&self, bytes: &[u8], view: &mut View) -> Result<()> {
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
            if !polymorphic && (stored_len != span || element_len == 0) {
                self.expect_len(stored_len)?;
            }
            stride_unit = span.max(element_len);
        }
        gfortran(bytes, rank, element_len, stride_unit, view);
        Ok(())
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

/// `dim` gives the lower bound, the extent and the stride in bytes along an axis.
#[inline(always)]
fn add_dims(view: &mut View, rank: usize, dim: impl Fn(usize) -> (i64, i64, i64)) {
    for axis in 0..rank.min(MAX_RANK) {
        let (lower, extent, stride) = dim(axis);
        view.dims.push(Dim { lower, extent: extent.max(0) as usize, stride: stride as isize });
    }
}

#[inline(always)]
pub(super) fn gfortran(bytes: &[u8], rank: usize, element_len: usize, stride_unit: usize, view: &mut View) {
    view.reset(word_in(bytes, 0), element_len);
    add_dims(view, rank, |axis| {
        let word = |index| word_in(bytes, index + 3 * axis) as i64;
        let (stride, lower, upper) = (word(5), word(6), word(7));
        (lower, upper.saturating_sub(lower).saturating_add(1), stride.saturating_mul(stride_unit as i64))
    });
}

#[inline]
pub(super) fn flang(bytes: &[u8], rank: usize, view: &mut View) {
    view.reset(word_in(bytes, 0), word_in(bytes, 1));
    add_dims(view, rank, |axis| [3, 4, 5].map(|index| word_in(bytes, index + 3 * axis) as i64).into());
}

pub(super) fn ifx(bytes: &[u8], rank: usize, view: &mut View) {
    view.reset(word_in(bytes, 0), word_in(bytes, 1));
    add_dims(view, rank, |axis| [8, 6, 7].map(|index| word_in(bytes, index + 3 * axis) as i64).into());
}

/// `bytes` starts at the tag. The stored length is the declared type's, or the parent array's.
pub(super) fn nvfortran(base: usize, bytes: &[u8], rank: usize, element_len: Option<usize>, view: &mut View) {
    view.reset(base, element_len.unwrap_or(word_in(bytes, 3)));
    let unit = word_in(bytes, 3).max(view.element_len) as i64;
    add_dims(view, rank, |axis| {
        let [lower, extent, stride] = [10, 11, 14].map(|index| word_in(bytes, index + 6 * axis) as i64);
        (lower, extent, stride.saturating_mul(unit))
    });
    let origin = (word_in(bytes, 7) as i64).wrapping_sub(1).wrapping_mul(unit);
    let offset =
        view.dims.iter().fold(origin, |sum, dim| sum.wrapping_add(dim.lower.wrapping_mul(dim.stride as i64)));
    if !view.is_empty() && base != 0 {
        view.first = base.wrapping_add_signed(offset as isize);
    }
}
