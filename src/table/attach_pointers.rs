//! The `attach` pointers, by the start of their targets. They hold nothing, so no block knows of them.

use crate::host::walk::{BlockId, Link, LinkFlags};
use std::collections::BTreeSet;
use std::ops::Range;

#[derive(Default)]
pub struct AttachPointers(BTreeSet<(usize, BlockId, usize)>);

impl AttachPointers {
    pub(super) fn enter(&mut self, record: BlockId, links: &[Link], on: bool) {
        for link in links.iter().filter(|link| link.has(LinkFlags::ATTACH_POINTER)) {
            let key = (link.region.start, record, link.word);
            _ = if on { self.0.insert(key) } else { self.0.remove(&key) };
        }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The block and the word of each whose target starts in `range`.
    pub fn leading_into(&self, range: Range<usize>) -> impl Iterator<Item = (BlockId, usize)> + '_ {
        self.0.range((range.start, 0, 0)..(range.end, 0, 0)).map(|&(_, record, word)| (record, word))
    }
}
