//! The counts of directives on memory that a mirror holds anyway.
//!
//! Such a count changes nothing until some other holder goes. So it waits here, where an exit can take it back
//! without a look at the table, until the next call that works on the table.

use super::Table;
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

    #[cold]
    pub fn enter_in(&mut self, table: &mut Table) {
        for ((range, is_region), count) in std::mem::take(&mut self.0) {
            let is_whole = |id| table.columns(id).is_none() || table[id].range() == range;
            if !table.find(&range).is_some_and(is_whole) {
                table.unfold();
            }
            let Some(id) = table.find(&range) else { continue };
            (0..count).for_each(|_| table.count_directive(id, range.clone(), is_region, false));
        }
    }
}
