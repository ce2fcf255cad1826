//! A set of blocks, as runs of ids; one call mostly numbers its blocks in order.

use crate::host::walk::BlockId;
use std::ops::Range;

#[derive(Default)]
pub struct BlockSet(Vec<Range<BlockId>>);

impl BlockSet {
    #[inline(always)]
    pub fn insert(&mut self, id: BlockId) {
        match self.0.last_mut() {
            Some(last) if last.end == id => last.end += 1,
            Some(last) if last.contains(&id) => {}
            _ => self.0.push(id..id + 1),
        }
    }

    pub fn add_all(&mut self, other: &BlockSet) {
        self.0.extend_from_slice(&other.0);
    }

    /// Sorts and joins the runs.
    pub fn tidy(&mut self) {
        self.0.sort_by_key(|run| run.start);
        self.0.dedup_by(|next, kept| {
            let joins = next.start <= kept.end;
            if joins {
                kept.end = kept.end.max(next.end);
            }
            joins
        });
    }

    pub fn iter(&self) -> impl Iterator<Item = BlockId> + '_ {
        self.0.iter().flat_map(Range::clone)
    }
}
