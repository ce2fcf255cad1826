//! The end of a block: it is retired when its host memory is freed, and removed when its device memory is.

use super::block::NO_LINKS;
use super::{Block, Holder, LinkId, RootId, Table};
use crate::host::walk::{BlockId, Region};
use std::ops::Range;

/// An empty table keeps room for this many blocks, since new pages cost more than filling them.
const KEPT_ROOM: usize = 1 << 18;

impl Table {
    /// Makes listed blocks unfindable, and the links to them vacant. Returns the roots that hold them.
    pub fn retire(&mut self, ids: &[BlockId]) -> Vec<RootId> {
        self.unlist(ids);
        let mut roots = Vec::new();
        for &id in ids {
            self.edit(id).set(Block::RETIRED, true);
            self.retired.insert(id);
            for holder in self.holders(id, self[id].range()).collect::<Vec<_>>() {
                match holder {
                    Holder::Root(root) => roots.push(root),
                    Holder::Link(record, offset) => {
                        let position = self.position((record, self[record].host + offset));
                        self.enter_vacancies(record, position..position + 1, true);
                    }
                }
            }
        }
        roots
    }

    /// Tells the watch that no block starts in a range any more.
    pub fn stop_watching(&self, range: Range<usize>) {
        self.watch.clear_all_in(range);
    }

    #[inline]
    pub fn has_retired(&self) -> bool {
        !self.retired.is_empty()
    }

    /// False also for a block that has been removed since.
    pub fn is_retired(&self, id: BlockId) -> bool {
        self.retired.contains(&id)
    }

    /// The links to retired arrays. Retired records are left out, since arrays may have been moved out of them.
    pub fn links_to_retired_arrays(&self) -> Vec<LinkId> {
        let arrays = self.retired.iter().filter(|&&id| !self[id].has_links());
        arrays
            .flat_map(|&id| self.holders(id, self[id].range()))
            .filter_map(|holder| self.link_id(holder))
            .collect()
    }

    fn unlist(&mut self, ids: &[BlockId]) {
        let in_one_pass = self.index.prefers_retain(ids.len());
        let watch = self.watch.clone();
        let mut watch = watch.writer();
        for &id in ids {
            if !self[id].is(Block::LISTED) {
                continue;
            }
            if self[id].has_links() {
                self.enter_vacancies(id, 0..self.links(id).len(), false);
            }
            let block = self.edit(id);
            block.set(Block::LISTED | Block::ORPHAN, false);
            let range = block.range();
            if !in_one_pass {
                self.index.remove(range.start);
            }
            watch.clear(range);
        }
        if in_one_pass {
            self.index.retain(|id| self.blocks[id as usize].is(Block::LISTED));
        }
    }

    /// Forgets blocks that nothing holds, or that never were listed.
    pub fn remove(&mut self, ids: &[BlockId]) {
        self.remove_columns(ids);
        if ids.len() == self.len() {
            return self.clear();
        }
        self.unlist(ids);
        for &id in ids {
            let block = &mut self.blocks[id as usize];
            self.marks.clear(id, block, &Region::dense(block.range()));
            if block.is(Block::RETIRED) {
                self.retired.remove(&id);
            }
            if block.links != NO_LINKS {
                self.links[block.links as usize] = Vec::new();
                self.unused_lists.push(block.links);
                self.vacancies.unentered.remove(&id);
            }
            *block = Block::UNUSED;
        }
        self.changed_at = self.now;
        self.unused.extend(ids.iter().rev());
    }

    fn clear(&mut self) {
        let mut blocks = std::mem::take(&mut self.blocks);
        let mut watch = self.watch.writer();
        blocks.drain(..).filter(|block| block.is(Block::LISTED)).for_each(|block| watch.clear(block.range()));
        blocks.shrink_to(KEPT_ROOM);
        let version = self.marks.version + 1;
        *self = Table { blocks, now: self.now, changed_at: self.now, ..Table::new(self.watch.clone()) };
        self.marks.version = version;
    }
}
