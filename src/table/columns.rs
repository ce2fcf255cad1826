//! Blocks of records whose arrays are kept as columns.
//!
//! The leaves of columns are in no index and have no holders. They belong to their records, and go with them. Whoever needs
//! more than that expands the chunks in question into links and blocks, which changes nothing on the device.

use super::compact::{Compact, meet};
use super::{BlockFlags, Table};
use crate::error::Result;
use crate::host::walk::{BlockId, ByteRun, Columns, Link, LinkFlags, RunList, large};
use crate::host::{HostMemory, Indirect, View};
use std::ops::Range;
use std::sync::Arc;

/// Where a pass through arrays, in the order of their records, has come to.
#[derive(Default)]
pub struct ArrayCursor {
    /// Leaves that were not expanded when the pass reached them. Since then they can only have got blocks.
    ahead: Option<(Arc<Columns>, Range<usize>)>,
    searches: usize,
}

impl ArrayCursor {
    /// The array that holds all of `range`, if it is in this record or the next.
    #[inline(always)]
    pub fn next(&mut self, range: &Range<usize>) -> Option<ByteRun> {
        let (columns, numbers) = self.ahead.as_mut()?;
        let leaves = &columns.leaves.runs[numbers.clone()];
        let step = leaves.iter().take(2 * columns.ty.slots.len()).position(|leaf| leaf.holds(range))?;
        numbers.start += step;
        Some(leaves[step])
    }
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

    /// Whether any allocatable or pointer of the records in `range` has a target on the device.
    pub fn has_targets_in(&self, id: BlockId, range: &Range<usize>) -> bool {
        self.links_in(id, range).iter().any(Link::is_followed) || self.columns_in(id, range).is_some()
    }

    /// The component whose descriptor lies at `word` of a listed block.
    pub fn component_at(&self, word: usize) -> Option<&'static Indirect> {
        let id = self.containing(&(word..word + 1))?;
        match self.columns_in(id, &(word..word + 1)) {
            Some(columns) => Some(columns.ty.slot_at(word - columns.records.start)?.indirect),
            None => self.link((id, word)).component,
        }
    }

    /// The target of the descriptor at `word`, if that is the same on both sides, dense, and in fmirror's own memory.
    pub fn attached_target(&self, id: BlockId, records: &HostMemory, word: usize) -> Option<Range<usize>> {
        if let Some(columns) = self.columns_in(id, &(word..word + 1)) {
            // A free would have expanded its chunk, so the address tells.
            return columns.leaf_at(word).filter(|leaf| records.word(word) == leaf.host).map(ByteRun::range);
        }
        let link = self.links_in(id, &(word..word + 1)).first()?;
        let is_dense = !link.has(LinkFlags::RELEASED) && link.is_followed() && link.region.strided.is_none();
        let mut now = Link::null(word, link.component, link.rule);
        let is_intact = now.read_host(records, &mut View::default()).is_ok()
            && now.has_same_target(link)
            && link.bounds.is_exact();
        let is_own = || self[link.block].is(BlockFlags::LISTED) && !self[link.block].is(BlockFlags::FOREIGN);
        (is_dense && is_intact && is_own()).then(|| link.region.range())
    }

    /// The descriptors that a block has no links for, and that hold an address in `wanted` on the host.
    pub fn unrevealed_words(
        &self,
        id: BlockId,
        records: &HostMemory,
        wanted: &Range<usize>,
    ) -> Vec<(usize, &'static Indirect)> {
        let Some(compact @ Compact { columns, .. }) = self.compact(id) else { return Vec::new() };
        let mut found = Vec::new();
        for chunks in compact.all_runs() {
            let Range { start, end } = columns.records_of(&chunks);
            for slot in &columns.ty.slots {
                let words = (start + slot.offset..end).step_by(columns.ty.size);
                found.extend(
                    words
                        .filter(|&word| wanted.contains(&records.word(word)))
                        .map(|word| (word, slot.indirect)),
                );
            }
        }
        found
    }

    /// The arrays that go with some blocks and have none of their own, as parts of lists. `ids` must rise.
    pub fn arrays_of<'a>(&'a self, ids: &'a [BlockId]) -> impl Iterator<Item = (&'a RunList, Range<usize>)> {
        let chosen = self.compact.iter().filter(|compact| ids.binary_search(&compact.id).is_ok());
        chosen.flat_map(|compact| {
            compact.all_runs().into_iter().map(|run| (&*compact.columns.leaves, compact.leaves_of(&run)))
        })
    }

    pub(super) fn all_leaves(&self) -> impl Iterator<Item = &ByteRun> {
        self.compact.iter().flat_map(|compact| {
            compact
                .all_runs()
                .into_iter()
                .flat_map(|run| &compact.columns.leaves.runs[compact.leaves_of(&run)])
        })
    }

    /// False only if no array without a block of its own shares a byte with `range`.
    #[inline]
    pub fn may_be_unrevealed(&self, range: &Range<usize>) -> bool {
        self.compact.iter().any(|compact| compact.columns.meets(range))
    }

    /// Whether one array that has no block of its own holds all of `range`.
    pub fn is_unrevealed(&self, range: &Range<usize>) -> bool {
        let mut leaves =
            self.compact.iter().flat_map(|compact| compact.near(range)).flat_map(|(_, leaves)| leaves);
        leaves.any(|leaf| leaf.holds(range))
    }

    /// The array without a block of its own that holds all of `range`, if it can be found at little cost.
    pub fn next_array(&self, range: &Range<usize>, cursor: &mut ArrayCursor) -> Option<ByteRun> {
        if let Some(leaf) = cursor.next(range) {
            return Some(leaf);
        }
        if cursor.searches == MOST_SEARCHES
            || !self.may_be_unrevealed(range)
            || self.containing(range).is_some()
        {
            return None;
        }
        cursor.searches += 1;
        cursor.ahead = self.compact.iter().find_map(|compact| {
            compact.near(range).find_map(|(chunk, leaves)| {
                let step = leaves.iter().position(|leaf| leaf.holds(range))?;
                let Range { start, end } =
                    compact.leaves_of(&compact.runs(chunk..compact.is_expanded.len())[0]);
                Some((compact.columns.clone(), start + step..end))
            })
        });
        cursor.next(range)
    }

    pub(super) fn add_columns(&mut self, id: BlockId, columns: Arc<Columns>) {
        let mut starts = self.starts.writer();
        columns.leaves.runs.iter().for_each(|leaf| starts.set(leaf.host));
        self.vacancies.note_type(columns.ty);
        let is_expanded = vec![false; columns.chunks.len()];
        self.compact.push(Compact {
            id,
            is_expanded,
            links: columns.link_count(),
            leaves: columns.leaves.runs.len(),
            work: 0,
            columns,
        });
    }

    /// `ids` must rise.
    pub(super) fn remove_columns(&mut self, ids: &[BlockId]) {
        let mut starts = self.starts.writer();
        for (leaves, numbers) in self.arrays_of(ids) {
            leaves.runs[numbers].iter().for_each(|leaf| starts.clear(leaf.range()));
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
        let records = columns.records_of(&chunks);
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
