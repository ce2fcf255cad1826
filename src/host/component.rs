//! Reads an allocatable or pointer component out of a record.

use super::descriptor::{Reading, UNDEFINED};
use super::view::ADDRESS_LIMIT;
use super::{Category, Element, Format, HostMemory, Indirect, Key, Type, TypeRef, View, registry, token};
use crate::error::{Result, bail};
use std::ops::Range;

/// Reads the commonest kind of component without building a `View`, in a third of the instructions.
#[derive(Clone, Copy)]
pub struct PlainArray {
    pub ty: &'static Type,
    size: usize,
    is_flang: bool,
}

impl PlainArray {
    /// The bytes that an allocated descriptor describes; `None` if there are none or anything is unusual.
    /// `add_dimension` gets each lower bound and extent.
    #[inline(always)]
    pub fn span(
        &self,
        words: &[[u8; 8]],
        rank: usize,
        mut add_dimension: impl FnMut(i64, usize),
    ) -> Option<Range<usize>> {
        let start = usize::from_ne_bytes(*words.first()?);
        let mut len = self.size;
        let dimensions = words.get(if self.is_flang { 3 } else { 5 }..)?.get(..3 * rank)?;
        for dimension in dimensions.as_chunks::<3>().0 {
            let [first, second, third] = dimension.map(i64::from_ne_bytes);
            let (lower, extent, stride) = match self.is_flang {
                true => (first, second, third),
                false => {
                    (second, third.wrapping_sub(second).wrapping_add(1), first.wrapping_mul(self.size as i64))
                }
            };
            if extent <= 0 || stride != len as i64 {
                return None;
            }
            len = len.checked_mul(extent as usize)?;
            add_dimension(lower, extent as usize);
        }
        ((start | len) < ADDRESS_LIMIT / 2).then(|| start..start + len)
    }
}

impl Indirect {
    /// The bytes of the descriptor at `word`.
    #[inline(always)]
    pub fn descriptor<'a>(&self, records: &'a HostMemory, word: usize) -> &'a [u8] {
        records.bytes(word..word + self.size)
    }

    /// Reads the descriptor at `word` into `view`, and returns the type of its target; `None` if it is unallocated.
    #[inline(always)]
    pub fn read(&self, records: &HostMemory, word: usize, view: &mut View) -> Result<Option<&'static Type>> {
        let bytes = self.descriptor(records, word);
        if !self.format.is_allocated(bytes) {
            return Ok(None);
        }
        let length = self.length_word(word).map(|range| records.word(range.start));
        let (ty, element_len) = match &self.element {
            Element::Fixed(ty, len) => (ty.get()?, *len),
            Element::Dynamic(declared) => self.dynamic_type(bytes, declared.as_ref())?,
        };
        let reading = Reading { component: self, unit: ty.size, element_len, length };
        reading.decode(bytes, view).map(|()| Some(ty))
    }

    /// A quick reader, if it is an allocatable array of intrinsic type.
    pub fn as_plain_array(&self) -> Option<PlainArray> {
        let Element::Fixed(ty, Some(len)) = &self.element else { return None };
        let is_plain =
            self.allocatable && self.rank > 0 && matches!(self.format, Format::Gfortran | Format::Flang);
        // Asking for a derived type could read debug information that no allocated component needs.
        let is_intrinsic = matches!(ty.key, Key::Intrinsic(_, size) if size == *len && size > 0);
        let ty = (is_plain && is_intrinsic).then(|| ty.get().ok())??;
        Some(PlainArray { ty, size: ty.size, is_flang: self.format == Format::Flang })
    }

    fn dynamic_type(
        &self,
        bytes: &[u8],
        declared: Option<&TypeRef>,
    ) -> Result<(&'static Type, Option<usize>)> {
        let mut ty =
            match (token::in_descriptor(self.format, self.rank, &bytes[self.coarray_bytes..])?, declared) {
                (Some(key), _) => registry::resolve(key)?,
                (None, Some(declared)) => declared.get()?,
                (None, None) => bail!(BadPointer, "it has no dynamic type; {UNDEFINED}"),
            };
        if let (Format::Nvfortran, Some(declared)) = (self.format, declared) {
            // A pointer to a component of an array keeps the array's type word.
            let declared = declared.get()?;
            if ty.lineage().all(|ancestor| ancestor.signature != declared.signature) {
                ty = declared;
            }
        }
        Ok((ty, (ty.category != Some(Category::Character)).then_some(ty.size)))
    }
}
