//! Some of the bytes of a range.

use rangemap::RangeSet;
use std::ops::Range;

#[derive(Clone, Default)]
pub enum Subset {
    #[default]
    Nothing,
    All,
    Within(RangeSet<usize>),
}

impl Subset {
    #[inline]
    pub fn is_nothing(&self) -> bool {
        matches!(self, Subset::Nothing)
    }

    pub fn of(bytes: RangeSet<usize>) -> Subset {
        if bytes.is_empty() { Subset::Nothing } else { Subset::Within(bytes) }
    }

    #[inline]
    pub fn contains(&self, address: usize) -> bool {
        match self {
            Subset::Nothing => false,
            Subset::All => true,
            Subset::Within(set) => set.contains(&address),
        }
    }

    /// Its bytes in `range`.
    pub fn within(&self, range: Range<usize>) -> RangeSet<usize> {
        let mut bytes = RangeSet::new();
        self.clip(range, |part| bytes.insert(part));
        bytes
    }

    /// The other bytes of `range`.
    pub fn complement(&self, range: &Range<usize>) -> Subset {
        match self {
            Subset::Nothing => Subset::All,
            Subset::All => Subset::Nothing,
            Subset::Within(set) => Subset::of(set.gaps(range).collect()),
        }
    }

    /// Emits the parts of `range` that are in the subset.
    pub fn clip(&self, range: Range<usize>, mut emit: impl FnMut(Range<usize>)) {
        match self {
            Subset::Nothing => {}
            Subset::All => emit(range),
            Subset::Within(set) => set
                .overlapping(&range)
                .for_each(|part| emit(part.start.max(range.start)..part.end.min(range.end))),
        }
    }
}
