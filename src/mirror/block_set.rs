//! A set of blocks, as runs of ids; one call mostly numbers its blocks in order.

use crate::plan::BlockId;
use std::ops::Range;

#[derive(Default)]
pub struct BlockSet(Vec<Range<BlockId>>);

impl BlockSet {
    #[inline]
    pub fn insert(&mut self, id: BlockId) {
        match self.0.last_mut() {
            Some(last) if last.end == id => last.end += 1,
            Some(last) if last.contains(&id) => {}
            _ => self.0.push(id..id + 1),
        }
    }

    /// Sorts and joins the runs.
    pub fn tidy(mut self) -> Self {
        self.0.sort_by_key(|run| run.start);
        self.0.dedup_by(|next, kept| {
            (next.start <= kept.end).then(|| kept.end = kept.end.max(next.end)).is_some()
        });
        self.0.shrink_to_fit();
        self
    }

    pub fn iter(&self) -> impl Iterator<Item = BlockId> + '_ {
        self.0.iter().flat_map(Range::clone)
    }

    /// The union, tidy.
    pub fn with(mut self, other: &BlockSet) -> Self {
        self.0.extend_from_slice(&other.0);
        self.tidy()
    }

    /// The set must be tidy.
    #[inline]
    pub fn contains(&self, id: BlockId) -> bool {
        self.0.get(self.0.partition_point(|run| run.end <= id)).is_some_and(|run| run.start <= id)
    }
}
