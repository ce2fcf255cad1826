//! The counts of directives on memory that a mirror holds anyway.
//!
//! Such a count changes nothing until some other holder goes. So it waits here, where an exit can take it back
//! without a look at the table, until the next call that works on the table.

use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;
use std::ops::Range;

#[derive(Default)]
pub struct DeferredCounts(FxHashMap<(Range<usize>, bool), u64>);

impl DeferredCounts {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, range: Range<usize>, is_region: bool) {
        *self.0.entry((range, is_region)).or_default() += 1;
    }

    /// Returns whether there was a count.
    pub fn take_back(&mut self, range: Range<usize>, is_region: bool) -> bool {
        let Entry::Occupied(mut count) = self.0.entry((range, is_region)) else { return false };
        *count.get_mut() -= 1;
        if *count.get() == 0 {
            count.remove();
        }
        true
    }

    pub(super) fn ranges(&self) -> impl Iterator<Item = Range<usize>> + '_ {
        self.0.keys().map(|(range, _)| range.clone())
    }

    /// Each range, whether a region counts it, and how often.
    pub(super) fn take(&mut self) -> FxHashMap<(Range<usize>, bool), u64> {
        std::mem::take(&mut self.0)
    }
}
