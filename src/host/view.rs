//! Arrays and scalars as addresses, extents and strides, whichever compiler described them.

use crate::error::{Result, error};
use arrayvec::ArrayVec;
use std::ops::Range;

pub const MAX_RANK: usize = 7;
/// No user-space address is this high, so sums of addresses and lengths cannot overflow.
pub(super) const ADDRESS_LIMIT: usize = 1 << 57;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dim {
    pub lower: i64,
    pub extent: usize,
    /// In bytes; negative for a reversed section.
    pub stride: isize,
}

impl Dim {
    pub fn between(lower: i64, upper: i64, stride: isize) -> Self {
        Dim { lower, extent: upper.saturating_sub(lower).saturating_add(1).max(0) as usize, stride }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct View {
    /// The address of the first element in array element order.
    pub first: usize,
    pub element_len: usize,
    pub dims: ArrayVec<Dim, MAX_RANK>,
}

impl View {
    pub fn scalar(first: usize, element_len: usize) -> Self {
        View { first, element_len, dims: ArrayVec::new() }
    }

    pub fn vector(first: usize, element_len: usize, extent: usize) -> Self {
        let mut view = View::scalar(first, element_len);
        view.dims.push(Dim { lower: 1, extent, stride: element_len as isize });
        view
    }

    pub fn is_empty(&self) -> bool {
        self.element_len == 0 || self.dims.iter().any(|dim| dim.extent == 0)
    }

    pub fn count(&self) -> usize {
        self.dims.iter().fold(1, |count, dim| count.saturating_mul(dim.extent))
    }

    /// Makes it a scalar, in place: moving a whole view costs more than decoding one.
    #[inline(always)]
    pub(super) fn reset(&mut self, first: usize, element_len: usize) {
        (self.first, self.element_len) = (first, element_len);
        self.dims.clear();
    }

    /// From the lowest byte to just past the highest, or `None` if no real array has this shape.
    #[inline(always)]
    pub fn span(&self) -> Option<Range<usize>> {
        self.dense_span().or_else(|| self.any_span())
    }

    /// The span, if there are elements and they fill it in array element order.
    #[inline(always)]
    pub fn dense_span(&self) -> Option<Range<usize>> {
        let mut len = self.element_len;
        for dim in &self.dims {
            if dim.stride != len as isize && dim.extent != 1 {
                return None;
            }
            len = len.checked_mul(dim.extent)?;
        }
        let end = self.first.checked_add(len)?;
        (0 < self.first && self.first < end && end < ADDRESS_LIMIT).then_some(self.first..end)
    }

    fn any_span(&self) -> Option<Range<usize>> {
        if self.is_empty() {
            return Some(self.first..self.first);
        }
        let (mut low, mut high) = (self.first as i128, self.first as i128 + self.element_len as i128);
        let mut bytes = self.element_len;
        for dim in &self.dims {
            let reach = dim.stride.checked_mul(isize::try_from(dim.extent - 1).ok()?)? as i128;
            *(if reach < 0 { &mut low } else { &mut high }) += reach;
            bytes = bytes.checked_mul(dim.extent)?;
        }
        (low > 0 && high < ADDRESS_LIMIT as i128 && bytes as i128 <= high - low)
            .then_some(low as usize..high as usize)
    }

    /// The span of what a call was given; empty if that is unallocated.
    #[inline(always)]
    pub fn argument_span(&self) -> Result<Range<usize>> {
        let span = if self.first == 0 { Some(0..0) } else { self.span() };
        span.ok_or_else(|| {
            error!(
                InvalidArgument,
                "the argument's extents and strides are impossible; is it an undefined pointer?"
            )
        })
    }

    /// Whether the elements follow each other in memory, in array element order.
    #[inline]
    pub fn is_contiguous(&self) -> bool {
        let mut expected = self.element_len;
        self.dims.iter().all(|dim| {
            let adjacent = dim.extent == 1 || dim.stride == expected as isize;
            expected = expected.wrapping_mul(dim.extent);
            adjacent
        })
    }

    /// The same bytes in rising address order, with adjacent elements and dimensions joined.
    pub fn in_address_order(&self) -> View {
        let mut joined = View::scalar(self.first, self.element_len);
        let mut dims = self.dims.clone();
        dims.retain(|dim| dim.extent != 1);
        dims.sort_by_key(|dim| dim.stride.abs());
        for dim in dims {
            let stride = dim.stride.abs();
            if dim.stride < 0 {
                joined.first -= stride as usize * (dim.extent - 1);
            }
            match joined.dims.last_mut() {
                None if stride as usize == joined.element_len => joined.element_len *= dim.extent,
                Some(last) if stride == last.stride * last.extent as isize => last.extent *= dim.extent,
                _ => joined.dims.push(Dim { lower: 1, extent: dim.extent, stride }),
            }
        }
        joined
    }

    /// The address of every element, in array element order.
    pub fn elements(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.count()).map(|mut index| {
            self.dims.iter().fold(self.first, |address, dim| {
                let step = (index % dim.extent) as isize * dim.stride;
                index /= dim.extent;
                address.wrapping_add_signed(step)
            })
        })
    }

    /// The Fortran subscripts of the element that holds `address`, and the offset within it.
    pub fn locate(&self, address: usize) -> (String, usize) {
        let mut offset = address - self.span().map_or(address, |span| span.start.min(address));
        let mut order: Vec<usize> = (0..self.dims.len()).collect();
        order.sort_by_key(|&axis| std::cmp::Reverse(self.dims[axis].stride.unsigned_abs()));
        let mut subscripts = vec![String::new(); order.len()];
        for axis in order {
            let Dim { lower, extent, stride } = self.dims[axis];
            let steps = (offset / stride.unsigned_abs().max(1)).min(extent.saturating_sub(1));
            offset -= steps * stride.unsigned_abs();
            let position = if stride < 0 { extent - 1 - steps } else { steps };
            subscripts[axis] = lower.wrapping_add(position as i64).to_string();
        }
        (parenthesized(subscripts), offset)
    }

    /// The number of the element that holds `address`, in array element order, and the offset within it.
    pub fn position_of(&self, address: usize) -> Option<(usize, usize)> {
        let mut offset = address.checked_sub(self.span().filter(|span| span.contains(&address))?.start)?;
        let mut axes = ArrayVec::<_, MAX_RANK>::from_iter(
            self.dims.iter().scan(1, |size, dim| Some((dim, std::mem::replace(size, *size * dim.extent)))),
        );
        axes.sort_by_key(|(dim, _)| std::cmp::Reverse(dim.stride.unsigned_abs()));
        let mut element = 0;
        for (dim, size) in axes.into_iter().filter(|(dim, _)| dim.extent > 1) {
            let steps = (offset / dim.stride.unsigned_abs().max(1)).min(dim.extent - 1);
            offset -= steps * dim.stride.unsigned_abs();
            element += size * if dim.stride < 0 { dim.extent - 1 - steps } else { steps };
        }
        (offset < self.element_len).then_some((element, offset))
    }

    /// The extents as Fortran writes them, such as `(3,4)`; nothing for a scalar.
    pub fn shape(&self) -> String {
        parenthesized(self.dims.iter().map(|dim| dim.extent.to_string()).collect())
    }
}

fn parenthesized(items: Vec<String>) -> String {
    if items.is_empty() { String::new() } else { format!("({})", items.join(",")) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stride_of_a_single_element_can_be_anything() {
        let mut view = View::vector(4096, 8, 3);
        view.dims.push(Dim { lower: i64::MAX, extent: 1, stride: isize::MIN });
        assert_eq!(view.span(), Some(4096..4120));
        assert_eq!(view.locate(4105), (format!("(2,{})", i64::MAX), 1));
    }
}
