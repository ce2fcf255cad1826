//! The end of a block: it is retired when its host memory is freed, and removed when its device memory is.

use super::block::NO_LINKS;
use super::{Block, BlockFlags, Holder, LinkId, RootId, Table};
use crate::host::stack::Activation;
use crate::host::walk::{BlockId, Region};
use std::ops::Range;
use std::sync::Arc;

/// An empty table keeps room for this many blocks, since new pages cost more than filling them.
const KEPT_ROOM: usize = 1 << 18;

impl Table {
    /// Makes listed blocks, which must have no columns, unfindable, and the links to them vacant. Returns the roots that hold them.
    pub fn retire(&mut self, ids: &[BlockId]) -> Vec<RootId> {
        self.unlist(ids);
        let mut roots = Vec::new();
        for &id in ids {
            self.edit(id).set(BlockFlags::RETIRED, true);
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

    /// Notes that a block lies on a stack, in the frame of the last of these calls.
    pub fn add_local(&mut self, id: BlockId, calls: Arc<[Activation]>) {
        self.edit(id).set(BlockFlags::LOCAL, true);
        self.locals.add(id, calls);
    }

    /// For a range in which no block starts any more.
    pub fn clear_starts(&self, range: Range<usize>) {
        self.starts.clear_all_in(range);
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
        let starts = self.starts.clone();
        let mut starts = starts.writer();
        for &id in ids {
            if !self[id].is(BlockFlags::LISTED) {
                continue;
            }
            if self[id].has_links() {
                self.enter_vacancies(id, 0..self.links(id).len(), false);
            }
            if self[id].is(BlockFlags::LOCAL) {
                self.locals.remove(id);
            }
            let block = self.edit(id);
            block.set(BlockFlags::LISTED | BlockFlags::ORPHAN | BlockFlags::LOCAL, false);
            let range = block.range();
            if !in_one_pass {
                self.index.remove(range.start);
            }
            starts.clear(range);
        }
        if in_one_pass {
            self.index.retain(|id| self.blocks[id as usize].is(BlockFlags::LISTED));
        }
    }

    /// Forgets blocks that nothing holds, by rising id, or that never were listed.
    pub fn remove(&mut self, ids: &[BlockId]) {
        if ids.is_empty() {
            return;
        }
        self.remove_columns(ids);
        if ids.len() == self.len() {
            return self.clear();
        }
        self.unlist(ids);
        for &id in ids {
            let block = &mut self.blocks[id as usize];
            self.marks.clear(id, block, &Region::dense(block.range()));
            if block.is(BlockFlags::RETIRED) {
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
        let mut starts = self.starts.writer();
        blocks
            .drain(..)
            .filter(|block| block.is(BlockFlags::LISTED))
            .for_each(|block| starts.clear(block.range()));
        blocks.shrink_to(KEPT_ROOM);
        let version = self.marks.version + 1;
        let type_tables = std::mem::take(&mut self.type_tables);
        *self = Table {
            blocks,
            type_tables,
            launches: self.launches,
            now: self.now,
            changed_at: self.now,
            ..Table::new(self.starts.clone())
        };
        self.marks.version = version;
    }
}
