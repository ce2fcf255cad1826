//! The bytes of an array or a scalar.

use crate::host::View;
use std::ops::Range;
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Region {
    pub start: usize,
    pub len: usize,
    /// Present unless the elements fill the range in array element order.
    pub strided: Option<Arc<View>>,
}

impl Region {
    #[inline]
    pub fn dense(range: Range<usize>) -> Self {
        Region { start: range.start, len: range.end - range.start, strided: None }
    }

    #[inline]
    pub fn range(&self) -> Range<usize> {
        self.start..self.start + self.len
    }

    /// Whether its range shares a byte with `range`.
    #[inline]
    pub fn meets(&self, range: &Range<usize>) -> bool {
        self.start < range.end && range.start < self.start + self.len
    }

    /// The unbroken runs of bytes, in rising order.
    pub fn runs(&self) -> Vec<Range<usize>> {
        let Some(view) = &self.strided else { return Vec::from([self.range()]) };
        let joined = view.in_address_order();
        joined.elements().map(|start| start..start + joined.element_len).collect()
    }

    /// Whether the byte at `address` belongs to one of the elements.
    pub fn contains(&self, address: usize) -> bool {
        let is_in_element = |view: &View| {
            let joined = view.in_address_order();
            let offset = joined.dims.iter().rev().fold(address - self.start, |offset, dim| {
                offset - (offset / dim.stride as usize).min(dim.extent - 1) * dim.stride as usize
            });
            offset < joined.element_len
        };
        self.range().contains(&address) && self.strided.as_deref().is_none_or(is_in_element)
    }
}
