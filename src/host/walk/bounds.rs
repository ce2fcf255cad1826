//! The shape and the lower bounds of a link's target, each in one number.
//!
//! Small values are packed side by side, so equal numbers mean equal values. Others get a digest, which is marked as one.

const IS_DIGEST: u32 = 1 << 31;
/// The length of a string is packed with the extents.
const HAS_LENGTH: u32 = 1 << 30;
/// The bits for each of so many values.
const WIDTHS: [u32; 9] = [30, 30, 15, 10, 7, 6, 5, 4, 3];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bounds {
    pub shape: u32,
    lower: u32,
}

impl Bounds {
    /// Whether no other bounds compare equal to these.
    #[inline]
    pub fn is_exact(self) -> bool {
        (self.shape | self.lower) & IS_DIGEST == 0
    }
}

#[derive(Clone, Copy, Default)]
struct Numbers {
    packed: u64,
    all_bits: u64,
    digest: u64,
}

impl Numbers {
    #[inline(always)]
    fn add(&mut self, value: u64, width: u32) {
        self.packed = self.packed << width | value;
        self.all_bits |= value;
        self.digest = (self.digest ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32);
    }

    #[inline(always)]
    fn finish(self, width: u32) -> u32 {
        if self.all_bits >> width == 0 { self.packed as u32 } else { marked(self.digest) }
    }
}

/// It is out of line so that only large bounds pay for their digest.
#[cold]
#[inline(never)]
fn marked(digest: u64) -> u32 {
    digest as u32 | IS_DIGEST
}

pub struct BoundsBuilder {
    width: u32,
    has_length: bool,
    extents: Numbers,
    lower: Numbers,
}

impl BoundsBuilder {
    /// `length` is that of an element whose type does not fix it.
    #[inline(always)]
    pub fn new(rank: usize, length: Option<usize>) -> Self {
        let width = WIDTHS[rank + usize::from(length.is_some())];
        let mut extents = Numbers::default();
        length.into_iter().for_each(|length| extents.add(length as u64, width));
        BoundsBuilder { width, has_length: length.is_some(), extents, lower: Numbers::default() }
    }

    #[inline(always)]
    pub fn add(&mut self, lower: i64, extent: usize) {
        self.extents.add(extent as u64, self.width);
        // A quarter of the range is for the negative bounds of halos.
        self.lower.add(lower.wrapping_add(1 << (self.width - 2)) as u64, self.width);
    }

    #[inline(always)]
    pub fn finish(self) -> Bounds {
        let length = if self.has_length { HAS_LENGTH } else { 0 };
        Bounds { shape: self.extents.finish(self.width) | length, lower: self.lower.finish(self.width) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeMap;

    #[test]
    fn exact_bounds_are_equal_only_to_themselves() {
        let values = [-257, -256, 0, 1, 2, 767, 768, 1023, 1024];
        let mut seen = BTreeMap::new();
        for number in 0..values.len().pow(6) {
            let chosen =
                [0, 1, 2, 3, 4, 5].map(|place| values[number / values.len().pow(place) % values.len()]);
            let mut builder = BoundsBuilder::new(3, None);
            chosen.chunks(2).for_each(|dimension| builder.add(dimension[0], dimension[1] as usize));
            let bounds = builder.finish();
            assert!(!bounds.is_exact() || seen.insert((bounds.shape, bounds.lower), chosen).is_none());
        }
        assert_eq!(seen.len(), 5usize.pow(3) * 6usize.pow(3));
    }
}
