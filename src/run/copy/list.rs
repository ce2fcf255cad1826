//! A `CopyList`: the bytes that one call moves over the bus, gathered from targets and records.

use super::link_check::LinkCheck;
use crate::backend::Direction;
use crate::host::HostMemory;
use crate::host::walk::{BlockId, HostGraph, Link, LinkFlags, RecordRun, Region, State};
use crate::run::transfer::{Place, Schedule, Spans};
use crate::table::{Block, BlockFlags, BlockSet, Extents, NO_SLAB, Subset, Table};
use std::ops::Range;

pub struct CopyList<'a> {
    table: &'a Table,
    direction: Direction,
    spans: Spans,
    /// The blocks of which it moves values that `equal` may not cover.
    moved: BlockSet,
    equal: Extents,
}

/// A list that is ready to go, and can go again while the structure stays the same.
pub struct Transfer {
    pub schedule: Schedule,
    /// The blocks of which it moves values.
    pub moved: BlockSet,
    /// The bytes that it makes equal on both sides.
    pub equal: Extents,
    /// False if it only fills blocks that are new.
    pub has_old_blocks: bool,
    /// What a download checks first.
    pub links: LinkCheck,
}

#[inline(always)]
pub fn place_of(id: BlockId, block: &Block) -> Place {
    let allocation = if block.slab == NO_SLAB { !id } else { block.slab };
    Place { shift: block.device_address(0), end: block.host + block.len, padding: block.padding, allocation }
}

impl<'a> CopyList<'a> {
    pub fn new(table: &'a Table, graph: &HostGraph, direction: Direction) -> Self {
        let links = graph.link_count();
        let patches = if direction == Direction::ToDevice { links } else { 0 };
        let spans = Spans::with_room(links + graph.runs.len() + 1, patches);
        CopyList { table, direction, spans, moved: BlockSet::default(), equal: Extents::default() }
    }

    pub fn without_graph(table: &'a Table, direction: Direction) -> Self {
        CopyList {
            table,
            direction,
            spans: Spans::default(),
            moved: BlockSet::default(),
            equal: Extents::default(),
        }
    }

    /// Adds a target that is all of an ordinary block, as most are. Returns false for any other.
    #[inline(always)]
    pub fn add_whole(&mut self, link: &Link) -> bool {
        let block = &self.table[link.block];
        let is_ordinary = !block.is(BlockFlags::DEVICE_ONLY | BlockFlags::PINNED | BlockFlags::FOREIGN)
            && block.is_filled_by(&link.region);
        if is_ordinary {
            self.spans.push_block(block.range(), block.device, block.slab, block.padding);
            self.equal.add_whole(link.block);
        }
        is_ordinary
    }

    /// Bytes without links.
    pub fn add_data(&mut self, id: BlockId, region: &Region, subset: &Subset) {
        let block = &self.table[id];
        match subset {
            _ if block.is(BlockFlags::DEVICE_ONLY) => return,
            Subset::Nothing => return,
            Subset::All if block.is(BlockFlags::PINNED) && region.strided.is_none() => {
                self.spans.push_pinned(place_of(id, block), region.range())
            }
            Subset::All => self.spans.push_region(place_of(id, block), region),
            Subset::Within(_) => return self.add_shared_runs(id, region, subset),
        }
        self.equal.add(id, block, region);
    }

    fn add_shared_runs(&mut self, id: BlockId, region: &Region, subset: &Subset) {
        for run in region.runs() {
            subset.clip(run, |part| self.add_run(id, part, false));
        }
    }

    fn add_run(&mut self, id: BlockId, run: Range<usize>, has_links: bool) {
        let block = &self.table[id];
        self.spans.push(place_of(id, block), run.clone(), has_links);
        self.equal.add(id, block, &Region::dense(run));
    }

    /// The arrays of a run that no links stand for, and for an upload their addresses.
    pub fn add_arrays(&mut self, run: &RecordRun) {
        run.arrays().into_iter().for_each(|arrays| self.spans.push_list(arrays));
        if let Some(words) = run.array_words().filter(|_| self.direction == Direction::ToDevice) {
            self.spans.patch_all(words);
        }
    }

    /// Records with their descriptors.
    pub fn add_records(&mut self, id: BlockId, run: &RecordRun, subset: &Subset) {
        uncovered(run, run.range(), |bytes| subset.clip(bytes, |part| self.add_run(id, part, true)));
    }

    /// The selected values of records. With `complete`, those are all that they have.
    pub fn add_values(&mut self, id: BlockId, run: &RecordRun, subset: &Subset, complete: bool) {
        let block = &self.table[id];
        let place = place_of(id, block);
        let start = run.range().start;
        for values in run.value_bytes().iter().filter(|_| !subset.is_nothing()) {
            let first = start + values.start..start + values.end;
            self.moved.insert(id);
            if matches!(subset, Subset::All) && run.covered.is_empty() {
                self.spans.push_rows(place, first, run.count, run.ty.size, false);
                continue;
            }
            for offset in (0..run.count).map(|record| record * run.ty.size) {
                let bytes = first.start + offset..first.end + offset;
                uncovered(run, bytes, |bytes| subset.clip(bytes, |part| self.spans.push(place, part, false)));
            }
        }
        if complete {
            subset.clip(run.range(), |part| self.equal.add(id, block, &Region::dense(part)));
        }
    }

    /// The descriptors of the links that are `wanted`.
    pub fn add_descriptors(&mut self, id: BlockId, run: &RecordRun, wanted: impl Fn(&Link) -> bool) {
        let place = place_of(id, &self.table[id]);
        let slots = if run.covered.is_empty() { run.ty.slots.len() } else { run.links.len() };
        for slot in 0..slots {
            let links = run.links[slot..].iter().step_by(slots);
            let rows = if links.clone().all(&wanted) { links.len() } else { 1 };
            for bytes in links.step_by(rows).filter(|link| wanted(link)).flat_map(Link::footprint) {
                self.spans.push_rows(place, bytes, rows, run.ty.size, true);
            }
        }
    }

    /// One descriptor, of a record that is not in the graph.
    pub fn add_link(&mut self, id: BlockId, records: &HostMemory, link: &Link) {
        let place = place_of(id, &self.table[id]);
        link.footprint().for_each(|bytes| self.spans.push(place, bytes, true));
        self.add_patches(id, records, std::slice::from_ref(link));
    }

    /// The device's version of each link's address. It takes effect wherever the list holds the word.
    pub fn add_patches(&mut self, id: BlockId, records: &HostMemory, links: &[Link]) {
        for link in links {
            let Some(component) = link.component else { continue };
            let address = device_word(self.table, id, link, records.word(link.word));
            if component.format.has_one_address_word() {
                self.spans.patch(link.word, address);
            } else {
                let bytes = component.descriptor(records, link.word);
                component.format.relocate(component.size, bytes, address, |offset, value| {
                    self.spans.patch(link.word + offset, value)
                });
            }
            if component.has_type_words() {
                for (offset, host) in component.type_words(component.descriptor(records, link.word)) {
                    self.spans.patch(
                        link.word + offset,
                        self.table.type_tables.get(&host.address).copied().unwrap_or(0),
                    );
                }
            }
        }
    }

    pub fn host_ranges(&self) -> Vec<Range<usize>> {
        self.spans.host_ranges()
    }

    pub fn finish(mut self) -> Transfer {
        self.equal.add_blocks_to(&mut self.moved);
        self.moved.tidy();
        Transfer {
            schedule: Schedule::new(self.spans, self.direction),
            moved: self.moved,
            equal: self.equal,
            has_old_blocks: true,
            links: LinkCheck::default(),
        }
    }
}

/// What the address word of a link in block `id` holds on the device, given what it holds on the host.
#[inline(always)]
pub fn device_word(table: &Table, id: BlockId, link: &Link, host_word: usize) -> usize {
    if link.is_followed() {
        return table[link.block].device_address(host_word);
    }
    match link.state() {
        _ if link.has(LinkFlags::ATTACH_POINTER) => {
            table.containing(&link.region.range()).map_or(0, |target| table[target].device_address(host_word))
        }
        // Any device address will do to show that it is allocated.
        State::Empty => table[id].device_address(link.word),
        State::Device => host_word,
        _ => 0,
    }
}

/// Emits the parts of `range` that no earlier run has taken.
fn uncovered(run: &RecordRun, mut range: Range<usize>, mut emit: impl FnMut(Range<usize>)) {
    for part in &run.covered {
        let before = range.start..range.end.min(part.start);
        if !before.is_empty() {
            emit(before);
        }
        range.start = range.start.max(part.end);
    }
    if !range.is_empty() {
        emit(range);
    }
}
