//! Blocks of records whose arrays are kept as columns.
//!
//! The leaves of columns are in no index and have no holders. They belong to their records, and go with them. Whoever needs
//! more than that expands the chunks in question into links and blocks, which changes nothing on the device.

use super::compact::{Compact, meet};
use super::{BlockFlags, Table};
use crate::error::Result;
use crate::host::walk::{BlockId, ByteRun, Columns, LinkFlags, large};
use std::ops::Range;
use std::sync::Arc;

/// Where a pass through leaves, in the order of their records, has come to.
#[derive(Default)]
pub struct LeafCursor {
    compact: usize,
    chunk: usize,
    leaf: usize,
    searches: usize,
}

/// A search may read every leaf, so a pass that keeps losing its place had better expand them.
const MOST_SEARCHES: usize = 64;

impl Table {
    pub fn column_count(&self) -> usize {
        self.compact.len()
    }

    pub(super) fn leaf_count(&self) -> usize {
        self.compact.iter().map(|compact| compact.leaves).sum()
    }

    /// How many links of columns are null.
    pub(super) fn nulls_in_columns(&self) -> usize {
        self.compact.iter().map(|compact| compact.links - compact.leaves).sum()
    }

    fn compact(&self, id: BlockId) -> Option<&Compact> {
        self.compact.iter().find(|compact| compact.id == id)
    }

    /// The blocks of which columns stand for some records.
    pub fn blocks_with_columns(&self) -> impl Iterator<Item = BlockId> + '_ {
        self.compact.iter().map(|compact| compact.id)
    }

    /// Whether a block has allocatable or pointer components, however they are kept.
    #[inline]
    pub fn has_components(&self, id: BlockId) -> bool {
        self[id].has_links() || self.compact(id).is_some()
    }

    /// The columns of a block, if they stand for any of its records in `range`.
    pub fn columns_in(&self, id: BlockId, range: &Range<usize>) -> Option<&Arc<Columns>> {
        let compact = self.compact(id)?;
        compact.is_expanded[compact.columns.chunks_in(range)].contains(&false).then_some(&compact.columns)
    }

    /// The leaves that blocks have in columns, as runs of their numbers. `ids` must rise.
    pub fn leaves_among<'a>(
        &'a self,
        ids: &'a [BlockId],
    ) -> impl Iterator<Item = (&'a Columns, Range<usize>)> {
        let chosen = self.compact.iter().filter(|compact| ids.binary_search(&compact.id).is_ok());
        chosen.flat_map(|compact| {
            compact.all_runs().into_iter().map(|run| (&*compact.columns, compact.leaves_of(&run)))
        })
    }

    pub(super) fn all_leaves(&self) -> impl Iterator<Item = &ByteRun> {
        self.compact.iter().flat_map(|compact| {
            compact.all_runs().into_iter().flat_map(|run| &compact.columns.leaves[compact.leaves_of(&run)])
        })
    }

    /// False only if no leaf of any columns shares a byte with `range`.
    #[inline]
    pub fn may_be_in_columns(&self, range: &Range<usize>) -> bool {
        self.compact.iter().any(|compact| compact.columns.meets(range))
    }

    /// Whether one leaf holds all of `range`.
    pub fn is_in_a_leaf(&self, range: &Range<usize>) -> bool {
        let mut leaves =
            self.compact.iter().flat_map(|compact| compact.near(range)).flat_map(|(_, leaves)| leaves);
        leaves.any(|leaf| leaf.host <= range.start && range.end <= leaf.range().end)
    }

    /// The leaf that holds all of `range`, if it can be found at little cost.
    #[inline]
    pub fn next_leaf(&self, range: &Range<usize>, cursor: &mut LeafCursor) -> Option<&ByteRun> {
        let holds = |leaf: &ByteRun| leaf.host <= range.start && range.end <= leaf.range().end;
        let in_the_next_record = |compact: &Compact| {
            let Columns { leaves, chunks, ty, .. } = &*compact.columns;
            let leaf =
                cursor.leaf + leaves.get(cursor.leaf..)?.iter().take(2 * ty.slots.len()).position(holds)?;
            let chunk = cursor.chunk
                + chunks.get(cursor.chunk..)?.iter().position(|chunk| chunk.leaves.contains(&leaf))?;
            (!compact.is_expanded[chunk]).then_some((cursor.compact, chunk, leaf))
        };
        let mut found = self.compact.get(cursor.compact).and_then(in_the_next_record);
        if found.is_none()
            && cursor.searches < MOST_SEARCHES
            && self.may_be_in_columns(range)
            && self.containing(range).is_none()
        {
            cursor.searches += 1;
            found = self.compact.iter().enumerate().find_map(|(number, compact)| {
                compact.near(range).find_map(|(chunk, leaves)| {
                    Some((
                        number,
                        chunk,
                        compact.columns.chunks[chunk].leaves.start + leaves.iter().position(holds)?,
                    ))
                })
            });
        }
        (cursor.compact, cursor.chunk, cursor.leaf) = found?;
        Some(&self.compact[cursor.compact].columns.leaves[cursor.leaf])
    }

    pub(super) fn add_columns(&mut self, id: BlockId, columns: Arc<Columns>) {
        let mut starts = self.starts.writer();
        columns.leaves.iter().for_each(|leaf| starts.set(leaf.host));
        self.vacancies.note_type(columns.ty);
        let is_expanded = vec![false; columns.chunks.len()];
        self.compact.push(Compact {
            id,
            is_expanded,
            links: columns.link_count(),
            leaves: columns.leaves.len(),
            work: 0,
            columns,
        });
    }

    /// `ids` must rise.
    pub(super) fn remove_columns(&mut self, ids: &[BlockId]) {
        let mut starts = self.starts.writer();
        for (columns, leaves) in self.leaves_among(ids) {
            columns.leaves[leaves].iter().for_each(|leaf| starts.clear(leaf.range()));
        }
        self.compact.retain(|compact| ids.binary_search(&compact.id).is_err());
    }

    /// Gives a block of its own to each leaf that shares a byte with `range`. Returns whether there was any.
    pub fn expand_leaves(&mut self, range: &Range<usize>) -> Result<bool> {
        let mut has_found = false;
        for number in (0..self.compact.len()).rev() {
            let compact = &mut self.compact[number];
            if !compact.columns.meets(range) {
                continue;
            }
            let mut work = compact.is_expanded.len();
            let hits = compact.near(range).filter(|(_, leaves)| {
                work += leaves.len();
                leaves.iter().any(|leaf| meet(&leaf.range(), range))
            });
            let hits = Vec::from_iter(hits.map(|(chunk, _)| chunk..chunk + 1));
            // A comparison costs less than an insertion does for each link behind it.
            compact.work += work / 8;
            has_found |= !hits.is_empty();
            self.expand(number, hits)?;
        }
        Ok(has_found)
    }

    /// Gives links to the records in `range`. Returns whether any lacked them.
    pub fn expand_records(&mut self, range: &Range<usize>) -> Result<bool> {
        let mut has_found = false;
        for number in (0..self.compact.len()).rev() {
            let compact = &self.compact[number];
            let runs = compact.runs(compact.columns.chunks_in(range));
            has_found |= !runs.is_empty();
            self.expand(number, runs)?;
        }
        Ok(has_found)
    }

    /// Expands the columns that are `wanted`, whole. Returns whether there were any.
    pub fn expand_columns(&mut self, wanted: impl Fn(BlockId, &Columns) -> bool) -> Result<bool> {
        let before = self.compact.len();
        for number in (0..before).rev() {
            let compact = &self.compact[number];
            if wanted(compact.id, &compact.columns) {
                self.expand(number, compact.all_runs())?;
            }
        }
        Ok(self.compact.len() < before)
    }

    fn expand(&mut self, number: usize, runs: Vec<Range<usize>>) -> Result<()> {
        runs.into_iter().try_for_each(|chunks| self.expand_run(number, chunks))?;
        let compact = &self.compact[number];
        if compact.work > compact.columns.link_count() {
            // From here on the rest costs less at once than piecemeal. It is left as it is if the host has no room.
            _ = compact.all_runs().into_iter().try_for_each(|chunks| self.expand_run(number, chunks));
            self.compact[number].work = 0;
        }
        if self.compact[number].links == 0 {
            self.compact.remove(number);
        }
        Ok(())
    }

    fn expand_run(&mut self, number: usize, chunks: Range<usize>) -> Result<()> {
        let Compact { id, ref columns, .. } = self.compact[number];
        let columns = columns.clone();
        let leaves = self.compact[number].leaves_of(&chunks).len();
        let records = columns.chunks[chunks.start].records.start..columns.chunks[chunks.end - 1].records.end;
        let count = records.len() / columns.ty.size * columns.ty.slots.len();
        large::ensure_room(count * large::BYTES_PER_LINK)?;
        self.reserve(leaves)?;
        let record = self[id];
        let all = self.links_mut(id);
        // With room for all at once the list never moves. Pages that stay untouched cost nothing.
        _ = all.try_reserve_exact(columns.link_count() - all.len());
        large::try_reserve(all, count)?;

        let mut links = large::with_room(count);
        let mut entries = large::with_room(leaves);
        columns.for_each_link(chunks.clone(), |mut link, leaf| {
            if let Some(leaf) = leaf {
                self.add_for((id, link.word - record.host), &mut link, BlockFlags::empty());
                link.set(LinkFlags::FIRST_HOLDER, false);
                let block = self.new_block(link.block);
                block.device = leaf.device;
                block.slab = leaf.allocation;
                block.padding = leaf.padding;
                // The leaves have travelled with their records.
                block.moved_at = record.moved_at;
                block.transfers = record.transfers;
                block.seconds = record.seconds * leaf.len as f32 / record.len as f32;
                entries.push((leaf.host, link.block));
            }
            links.push(link);
        });
        entries.sort();
        self.list(&entries);
        let position = self.position((id, records.start));
        let shifted = self.links(id).len() - position;
        self.insert_links(id, position..position, links);

        // The first expansion has ended the cached transfers that use the columns. Those of parts stay as they are.
        if record.has_links() {
            self.blocks[id as usize].changed_at = record.changed_at;
        }
        let compact = &mut self.compact[number];
        compact.is_expanded[chunks].fill(true);
        compact.links -= count;
        compact.leaves -= leaves;
        compact.work += shifted;
        Ok(())
    }
}
