//! Blocks of records whose arrays are kept as columns.
//!
//! The leaves of columns are watched, but are in no index and have no holders. They belong to one mirror that shares
//! nothing, and go with it. Whoever needs more than that unfolds them first, which changes nothing on the device.

use super::Table;
use crate::host::walk::{BlockId, Columns, Link, large};
use std::ops::Range;
use std::sync::Arc;

impl Table {
    #[inline]
    pub fn has_columns(&self) -> bool {
        !self.folded.is_empty()
    }

    pub fn column_count(&self) -> usize {
        self.folded.len()
    }

    pub fn leaf_count(&self) -> usize {
        self.folded.iter().map(|(_, columns)| columns.leaves.len()).sum()
    }

    pub fn columns(&self, id: BlockId) -> Option<&Arc<Columns>> {
        self.folded.iter().find(|(record, _)| *record == id).map(|(_, columns)| columns)
    }

    /// The columns of some blocks.
    pub fn columns_among<'a>(
        &'a self,
        ids: &'a [BlockId],
    ) -> impl Iterator<Item = (BlockId, &'a Arc<Columns>)> {
        self.folded.iter().filter(|(id, _)| ids.contains(id)).map(|(id, columns)| (*id, columns))
    }

    /// False only if no leaf of any columns shares a byte with `range`.
    #[inline]
    pub fn may_be_in_columns(&self, range: &Range<usize>) -> bool {
        self.folded.iter().any(|(_, columns)| columns.meets(range))
    }

    pub(super) fn fold(&mut self, id: BlockId, columns: Arc<Columns>) {
        let mut watch = self.watch.writer();
        columns.leaves.iter().for_each(|leaf| watch.set(leaf.host));
        self.vacancies.note_type(columns.ty);
        self.folded.push((id, columns));
    }

    pub(super) fn remove_columns(&mut self, ids: &[BlockId]) {
        let mut watch = self.watch.writer();
        for (_, columns) in self.folded.extract_if(.., |(id, _)| ids.contains(id)) {
            columns.leaves.iter().for_each(|leaf| watch.clear(leaf.range()));
        }
    }

    /// Whether anything but their one link or root holds the records of some columns.
    pub fn has_shared_columns(&self) -> bool {
        self.folded.iter().any(|&(id, _)| self[id].holders() > 1)
    }

    /// Gives every leaf the link and the block that it would have had.
    pub fn unfold(&mut self) {
        for (id, columns) in std::mem::take(&mut self.folded) {
            let record = self[id];
            let mut links = large::with_room(columns.record_count() * columns.ty.slots.len());
            let mut entries = large::with_room(columns.leaves.len());
            self.reserve(columns.leaves.len());
            columns.for_each_link(|mut link, leaf| {
                if let Some(leaf) = leaf {
                    self.add_for((id, link.word - record.host), &mut link, 0);
                    link.set(Link::FOUNDER, false);
                    let block = self.new_block(link.block);
                    block.device = leaf.device;
                    block.slab = leaf.allocation;
                    block.padding = leaf.padding;
                    // The leaves have travelled with their records.
                    block.transfers = record.transfers;
                    block.seconds = record.seconds * leaf.len as f32 / record.len as f32;
                    entries.push((leaf.host, link.block));
                }
                links.push(link);
            });
            *self.links_mut(id) = links;
            entries.sort();
            self.list(&entries);
        }
    }
}
