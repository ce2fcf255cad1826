//! The table itself: its blocks, their links, and the questions that can be asked about them.

use super::attach_pointers::AttachPointers;
use super::block::{NO_LINKS, launch_stamp};
use super::compact::Compact;
use super::deferred::DeferredCounts;
use super::holds::Holds;
use super::index::{Index, IndexEntry};
use super::locals::Locals;
use super::marks::Marks;
use super::roots::Roots;
use super::vacancies::Vacancies;
use super::{Block, BlockFlags, BlockStarts, Extents, Holder, Mark, Root, RootId, RootKey, Subset};
use crate::error::Result;
use crate::host::walk::{BlockId, Link, LinkFlags, Region, Rule, large};
use rangemap::RangeSet;
use rustc_hash::{FxHashMap, FxHashSet};
use std::ops::Range;
use std::sync::Arc;

/// A link of the table: the block of its record, and the host address of its descriptor.
pub type LinkId = (BlockId, usize);

/// Which holders count.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Counting {
    All,
    NoOrphans,
    /// A directive holds the bytes of records, but not what their links reach.
    NoDirectives,
    Neither,
}

pub struct Table {
    /// The device address of each type table that is on the device, by its host address.
    pub type_tables: FxHashMap<usize, usize>,
    pub(super) blocks: Vec<Block>,
    pub(super) unused: Vec<BlockId>,
    /// The links of each block that has any, by rising word.
    pub(super) links: Vec<Vec<Link>>,
    pub(super) unused_lists: Vec<u32>,
    pub(super) compact: Vec<Compact>,
    pub locals: Locals,
    pub attach_pointers: AttachPointers,
    pub deferred: DeferredCounts,
    /// How many kernels the program has launched.
    pub launches: u32,
    pub(super) index: Index,
    pub(super) starts: Arc<BlockStarts>,
    pub(super) holds: Holds,
    pub(super) roots: Roots,
    pub(super) marks: Marks,
    pub(super) vacancies: Vacancies,
    pub(super) retired: FxHashSet<BlockId>,
    /// Whether any mirror has left something out.
    pub has_selections: bool,
    /// Whether any has declared an owner.
    pub has_owners: bool,
    /// Whether any copyin has set the link of a parent.
    pub has_late_links: bool,
    /// The table's time. It passes only when a cache asks for it.
    pub(super) now: u32,
    pub(super) changed_at: u32,
}

impl std::ops::Index<BlockId> for Table {
    type Output = Block;

    #[inline]
    fn index(&self, id: BlockId) -> &Block {
        &self.blocks[id as usize]
    }
}

/// The positions of the links whose words lie in `range`.
#[inline]
pub(super) fn positions_in(links: &[Link], range: &Range<usize>) -> Range<usize> {
    first_from(links, range.start)..first_from(links, range.end.max(range.start))
}

/// The position of the first link at or after `word`. The links of an array of records lie evenly, so a guess is close.
fn first_from(links: &[Link], word: usize) -> usize {
    const NEAR: usize = 2;
    let is_before = |link: &Link| link.word < word;
    if let [first, .., last] = links
        && (first.word..last.word).contains(&word)
    {
        let guess =
            ((word - first.word) as f64 / (last.word - first.word) as f64 * links.len() as f64) as usize;
        let near = guess.saturating_sub(NEAR)..links.len().min(guess + NEAR + 1);
        if links[near.start].word <= word && !is_before(&links[near.end - 1]) {
            return near.start + links[near].iter().take_while(|link| is_before(link)).count();
        }
    }
    links.partition_point(is_before)
}

impl Table {
    pub fn new(starts: Arc<BlockStarts>) -> Self {
        Table {
            type_tables: FxHashMap::default(),
            blocks: Vec::new(),
            unused: Vec::new(),
            links: Vec::new(),
            unused_lists: Vec::new(),
            compact: Vec::new(),
            locals: Locals::default(),
            attach_pointers: AttachPointers::default(),
            has_owners: false,
            deferred: DeferredCounts::default(),
            launches: 0,
            index: Index::default(),
            starts,
            holds: Holds::default(),
            roots: Roots::default(),
            marks: Marks::default(),
            vacancies: Vacancies::default(),
            retired: FxHashSet::default(),
            has_selections: false,
            has_late_links: false,
            now: 0,
            changed_at: 0,
        }
    }

    /// How many blocks have device memory, with the leaves of columns.
    pub fn len(&self) -> usize {
        self.blocks.len() - self.unused.len() + self.leaf_count()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn ids(&self) -> impl Iterator<Item = BlockId> + '_ {
        (0..self.blocks.len() as BlockId).filter(|&id| self[id].len > 0)
    }

    /// Access for a change, which ends the cached transfers that depend on the block.
    #[inline]
    pub fn edit(&mut self, id: BlockId) -> &mut Block {
        self.changed_at = self.now;
        let block = &mut self.blocks[id as usize];
        block.changed_at = self.now;
        block
    }

    /// Access to a block that is not listed yet, on which nothing can depend.
    #[inline(always)]
    pub fn new_block(&mut self, id: BlockId) -> &mut Block {
        &mut self.blocks[id as usize]
    }

    /// Returns a time that is later than every change so far. After four thousand million, nothing counts as unchanged.
    pub fn tick(&mut self) -> u32 {
        self.now = self.now.saturating_add(1);
        self.now
    }

    pub fn has_changed_since(&self, time: u32) -> bool {
        self.changed_at >= time
    }

    /// Whether a block is as it was at `time`.
    #[inline]
    pub fn is_older(&self, id: BlockId, time: u32) -> bool {
        self.blocks.get(id as usize).is_some_and(|block| block.len > 0 && block.changed_at < time)
    }

    /// Adds to what `mirror_report` shows for some blocks.
    pub fn credit(&mut self, blocks: impl Iterator<Item = BlockId>, transfers: u32, seconds_per_byte: f32) {
        blocks.for_each(|id| {
            let block = &mut self.blocks[id as usize];
            block.transfers = block.transfers.saturating_add(transfers);
            block.seconds += seconds_per_byte * block.len as i64 as f32;
        });
    }

    /// Makes room for `count` more blocks.
    pub fn reserve(&mut self, count: usize) -> Result<()> {
        let count = count.saturating_sub(self.unused.len());
        if self.blocks.is_empty() {
            large::reserve(&mut self.blocks, count);
        }
        large::try_reserve(&mut self.blocks, count)
    }

    /// Notes that blocks were equal on both sides when this many kernels had been launched.
    pub fn note_moved(&mut self, blocks: impl Iterator<Item = BlockId>, launches: u32) {
        blocks.for_each(|id| self.blocks[id as usize].moved_at = launch_stamp(launches));
    }

    /// Adds a block that nothing can find yet.
    #[inline(always)]
    pub fn add(&mut self, mut block: Block) -> BlockId {
        block.changed_at = self.now;
        block.moved_at = launch_stamp(self.launches);
        match self.unused.pop() {
            Some(id) => {
                self.blocks[id as usize] = block;
                id
            }
            None => {
                self.blocks.push(block);
                self.blocks.len() as BlockId - 1
            }
        }
    }

    /// Adds a block for the target of a link, and makes that link its holder. The link lies at `offset` in the block `record`.
    #[inline(always)]
    pub fn add_for(&mut self, (record, offset): (BlockId, usize), link: &mut Link, flags: BlockFlags) {
        let mut block = Block::new(link.region.range(), flags);
        // A hold in the block itself goes with the block if the upload fails.
        let offset = u32::try_from(offset).ok().filter(|_| link.region.strided.is_none());
        if let Some(offset) = offset {
            block.first_holder = (record, offset);
            block.holders = 1;
            link.set(LinkFlags::FIRST_HOLDER, true);
        }
        link.block = self.add(block);
    }

    /// Makes new blocks findable. `entries` gives the start and the id of each, by rising start.
    pub fn list(&mut self, entries: &[IndexEntry]) {
        let mut starts = self.starts.writer();
        for &(start, id) in entries {
            self.blocks[id as usize].set(BlockFlags::LISTED, true);
            starts.set(start);
        }
        self.index.insert(entries);
    }

    /// The listed block that holds all of `range`, even if it is an orphan.
    #[inline]
    pub fn containing(&self, range: &Range<usize>) -> Option<BlockId> {
        self.index.at_or_before(range.start).filter(|&id| self[id].contains(range))
    }

    /// The block that holds all of `range`, if that is present.
    #[inline]
    pub fn find(&self, range: &Range<usize>) -> Option<BlockId> {
        self.containing(range).filter(|&id| !self[id].is(BlockFlags::ORPHAN))
    }

    /// The listed blocks that end after `address`, rising.
    #[inline]
    pub fn after(&self, address: usize) -> impl Iterator<Item = BlockId> + '_ {
        self.index.onwards(address).filter(move |&id| self[id].range().end > address)
    }

    /// The listed blocks that share a byte with `range`, rising.
    pub fn overlapping(&self, range: Range<usize>) -> impl Iterator<Item = BlockId> + '_ {
        self.after(range.start).take_while(move |&id| self[id].host < range.end)
    }

    #[inline]
    pub fn links(&self, id: BlockId) -> &[Link] {
        self.links.get(self[id].links as usize).map_or(&[], Vec::as_slice)
    }

    pub(super) fn links_mut(&mut self, id: BlockId) -> &mut Vec<Link> {
        if self[id].links == NO_LINKS {
            let list = self.unused_lists.pop().unwrap_or_else(|| {
                self.links.push(Vec::new());
                self.links.len() as u32 - 1
            });
            self.blocks[id as usize].links = list;
            self.vacancies.unentered.insert(id);
        }
        let list = self.edit(id).links;
        &mut self.links[list as usize]
    }

    /// Puts links in the place of some of a block's. Their holds are the caller's concern.
    pub(super) fn insert_links(&mut self, id: BlockId, positions: Range<usize>, links: Vec<Link>) {
        let entered = positions.start..positions.start + links.len();
        match self.links_mut(id) {
            all if all.capacity() == 0 => *all = links,
            all => drop(all.splice(positions, links)),
        }
        self.enter_vacancies(id, entered, true);
    }

    pub fn links_in(&self, id: BlockId, range: &Range<usize>) -> &[Link] {
        &self.links(id)[positions_in(self.links(id), range)]
    }

    pub(super) fn position(&self, (id, word): LinkId) -> usize {
        first_from(self.links(id), word)
    }

    /// False also for a block that is gone.
    pub fn has_link(&self, (id, word): LinkId) -> bool {
        (id as usize) < self.blocks.len() && !self.links_in(id, &(word..word + 1)).is_empty()
    }

    pub fn link(&self, at: LinkId) -> &Link {
        &self.links(at.0)[self.position(at)]
    }

    /// Notes whether the runtime's attach counter for a link is above zero.
    pub fn set_attached(&mut self, at: LinkId, on: bool) {
        let position = self.position(at);
        self.links_mut(at.0)[position].set(LinkFlags::ATTACHED, on);
    }

    /// `None` for a root.
    pub fn link_id(&self, holder: Holder) -> Option<LinkId> {
        match holder {
            Holder::Link(record, offset) => Some((record, self[record].host + offset)),
            Holder::Root(_) => None,
        }
    }

    pub fn holder(&self, (record, word): LinkId) -> Holder {
        Holder::Link(record, word - self[record].host)
    }

    pub fn link_of(&self, holder: Holder) -> &Link {
        match holder {
            Holder::Link(record, offset) => self.link((record, self[record].host + offset)),
            Holder::Root(root) => &self.roots[root].link,
        }
    }

    pub fn root_of(&self, holder: Holder) -> Option<&Root> {
        match holder {
            Holder::Root(root) => Some(&self.roots[root]),
            Holder::Link(..) => None,
        }
    }

    /// Oldest first.
    pub fn roots(&self) -> Vec<&Root> {
        self.roots.in_order()
    }

    pub fn root(&self, id: RootId) -> &Root {
        &self.roots[id]
    }

    /// What a count stands at; `None` once it has ended.
    pub fn counted(&self, id: RootId) -> Option<u64> {
        self.roots.get(id)?.count()
    }

    /// The count of exactly the object that `root` points at.
    pub fn count_of(&self, root: &Link) -> Option<RootId> {
        let is_its_count = |id: &RootId| {
            self.roots[*id].count().is_some() && RootKey::of(&self.roots[*id].link) == RootKey::of(root)
        };
        self.holds.roots_like(root.block, &self[root.block], &root.region).find(is_its_count)
    }

    /// The counts, and the like of `mirror_allocate`, that hold the whole block.
    pub fn whole_roots(&self, id: BlockId) -> impl Iterator<Item = RootId> + '_ {
        let roots = self.holds.roots_like(id, &self[id], &Region::dense(self[id].range()));
        roots.filter(|&root| !self.roots[root].is_waiting() && !self.roots[root].is_a_directives())
    }

    pub fn is_rooted(&self, id: BlockId) -> bool {
        self.whole_roots(id).next().is_some()
    }

    /// The holders whose bytes may meet `range`, each with its bytes.
    pub fn holds(&self, id: BlockId, range: Range<usize>) -> impl Iterator<Item = (Holder, Region)> + '_ {
        self.holds.meeting(id, &self[id], range)
    }

    /// Whether a holder is one of those that count.
    pub fn counts(&self, holder: Holder, counting: Counting) -> bool {
        self.root_of(holder).is_none_or(|root| match counting {
            Counting::All => true,
            Counting::NoOrphans => !root.is_waiting(),
            Counting::NoDirectives => !root.is_a_directives(),
            Counting::Neither => !root.is_waiting() && !root.is_a_directives(),
        })
    }

    /// The holders whose bytes may meet `range`.
    pub fn holders(&self, id: BlockId, range: Range<usize>) -> impl Iterator<Item = Holder> + '_ {
        self.holds.meeting(id, &self[id], range).map(|(holder, _)| holder)
    }

    pub(super) fn hold(&mut self, link: &Link, holder: Holder) {
        self.edit(link.block);
        self.holds.add(link.block, &mut self.blocks[link.block as usize], &link.region, holder);
    }

    pub(super) fn let_go(&mut self, link: &Link, holder: Holder) {
        self.edit(link.block);
        self.holds.remove(link.block, &mut self.blocks[link.block as usize], &link.region, holder);
    }

    pub fn add_root(&mut self, root: Root) -> RootId {
        let link = root.link.clone();
        let id = self.roots.insert(root);
        self.hold(&link, Holder::Root(id));
        id
    }

    /// The bytes of `region` that nothing holds. The subset says nothing about the region's gaps.
    #[inline]
    pub fn unheld(&self, id: BlockId, region: &Region, counting: Counting) -> Subset {
        if self[id].is_held() {
            self.unheld_by(id, region, |holder| self.counts(holder, counting))
        } else {
            Subset::All
        }
    }

    /// The unbroken runs of a block's bytes that something holds, and that have therefore been sent.
    pub fn held_runs(&self, id: BlockId) -> Vec<Range<usize>> {
        let range = self[id].range();
        let mut runs = Vec::new();
        self.unheld(id, &Region::dense(range.clone()), Counting::All)
            .complement(&range)
            .clip(range, |run| runs.push(run));
        runs
    }

    /// The bytes of `region` that none of the holders which `counts` accepts holds.
    pub fn unheld_by(&self, id: BlockId, region: &Region, counts: impl Fn(Holder) -> bool) -> Subset {
        let range = region.range();
        let holds = || self.holds.meeting(id, &self[id], range.clone()).filter(|(holder, _)| counts(*holder));
        let covers = |held: Region| {
            held == *region
                || (held.strided.is_none() && held.start <= range.start && range.end <= held.range().end)
        };
        if holds().any(|(_, held)| covers(held)) {
            return Subset::Nothing;
        }
        let mut gaps = RangeSet::from_iter(region.runs());
        holds().flat_map(|(_, held)| held.runs()).for_each(|run| gaps.remove(run));
        Subset::of(gaps)
    }

    /// What some holders select at a descriptor; `None` if none of them decides that. `link_of` gives those that count.
    pub fn rule_at<'a>(
        &self,
        (id, word): LinkId,
        link_of: impl Fn(Holder) -> Option<&'a Link>,
    ) -> Result<Option<Rule>> {
        let mut union: Option<Rule> = None;
        for link in self.holders(id, word..word + 1).filter_map(link_of) {
            let selects = link.has(LinkFlags::SELECTS) && link.region.contains(word);
            if let Some(rule) = selects.then(|| link.rule_at(word)).transpose()?.flatten() {
                union = Some(union.map_or(Ok(rule), |union| union.widened(rule))?);
            }
        }
        Ok(union)
    }

    /// The blocks that the device's links lead to from a range of one block, that block included.
    /// `follow` can end the search at a link.
    pub fn reach(&self, id: BlockId, range: Range<usize>, follow: impl Fn(&Link) -> bool) -> Vec<BlockId> {
        let mut found = vec![id];
        let mut seen = FxHashSet::default();
        let mut queue = vec![(id, range)];
        while let Some((id, range)) = queue.pop() {
            for link in self.links_in(id, &range).iter().filter(|link| link.is_followed() && follow(link)) {
                found.push(link.block);
                if link.is_to_links() && seen.insert((link.block, link.region.range())) {
                    queue.push((link.block, link.region.range()));
                }
            }
        }
        found.sort_unstable();
        found.dedup();
        found
    }

    /// The bytes of `range` that have a mark.
    #[inline]
    pub fn marked(&self, id: BlockId, mark: Mark, range: &Range<usize>) -> Subset {
        self.marks.subset(id, &self[id], mark, range)
    }

    /// False only if no byte has the mark.
    pub fn may_have(&self, mark: Mark) -> bool {
        self.marks.in_use[mark as usize]
    }

    /// Changes whenever a mark does.
    pub fn marks_version(&self) -> u64 {
        self.marks.version
    }

    #[inline]
    pub fn mark(&mut self, id: BlockId, region: &Region, mark: Mark, on: bool) {
        self.marks.set(id, &mut self.blocks[id as usize], region, mark, on);
    }

    /// Notes a write on one side, which leaves the other side `stale`.
    #[inline]
    pub fn mark_written(&mut self, id: BlockId, region: &Region, stale: Mark) {
        if stale == Mark::StaleOnHost {
            self.mark(id, region, Mark::StaleOnDevice, false);
        } else {
            self.marks.clear(id, &mut self.blocks[id as usize], region);
        }
        self.mark(id, region, stale, true);
    }

    /// Notes that both sides have the same values.
    pub fn mark_equal(&mut self, extents: &Extents) {
        if self.marks.in_use.contains(&true) {
            self.for_each_extent(extents, Table::mark_region_equal);
        }
    }

    #[inline]
    pub fn mark_region_equal(&mut self, id: BlockId, region: &Region) {
        self.marks.clear(id, &mut self.blocks[id as usize], region);
        self.note_moved(self[id].is_filled_by(region).then_some(id).into_iter(), self.launches);
    }

    /// Notes a copy within the device.
    pub fn mark_written_on_device(&mut self, extents: &Extents) {
        self.for_each_extent(extents, |table, id, region| table.mark_written(id, region, Mark::StaleOnHost));
    }

    fn for_each_extent(&mut self, extents: &Extents, visit: impl Fn(&mut Table, BlockId, &Region)) {
        extents.whole.iter().for_each(|id| visit(self, id, &Region::dense(self[id].range())));
        extents.parts.iter().for_each(|(id, region)| visit(self, *id, region));
    }
}
