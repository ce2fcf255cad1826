//! Some of the bytes of a range.

use rangemap::RangeSet;
use std::ops::Range;

#[derive(Clone)]
pub enum Share {
    Nothing,
    All,
    Within(RangeSet<usize>),
}

impl Share {
    #[inline]
    pub fn is_nothing(&self) -> bool {
        matches!(self, Share::Nothing)
    }

    pub fn of(bytes: RangeSet<usize>) -> Share {
        if bytes.is_empty() { Share::Nothing } else { Share::Within(bytes) }
    }

    #[inline]
    pub fn contains(&self, address: usize) -> bool {
        match self {
            Share::Nothing => false,
            Share::All => true,
            Share::Within(set) => set.contains(&address),
        }
    }

    /// The other bytes of `range`.
    pub fn complement(&self, range: &Range<usize>) -> Share {
        match self {
            Share::Nothing => Share::All,
            Share::All => Share::Nothing,
            Share::Within(set) => Share::of(set.gaps(range).collect()),
        }
    }

    /// Emits the parts of `range` that are in the share.
    pub fn clip(&self, range: Range<usize>, mut emit: impl FnMut(Range<usize>)) {
        match self {
            Share::Nothing => {}
            Share::All => emit(range),
            Share::Within(set) => set
                .overlapping(&range)
                .for_each(|part| emit(part.start.max(range.start)..part.end.min(range.end))),
        }
    }
}
