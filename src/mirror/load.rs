//! A load: the bytes that one call moves, gathered from targets and records.

use super::block::{Block, Share};
use super::block_set::BlockSet;
use super::books::Books;
use crate::device::Direction;
use crate::layout::memory;
use crate::plan::{BlockId, Link, Plan, Region, Scan, State};
use crate::transfer::{Schedule, Spans};
use std::ops::Range;

pub struct Load<'a> {
    books: &'a Books,
    direction: Direction,
    spans: Spans,
    moved: BlockSet,
    /// Ranges of stale blocks that the load brings up to date.
    refreshed: Vec<(BlockId, Range<usize>)>,
}

/// A load that is ready to go, and can go again while the structure stays the same.
pub struct Shipment {
    pub schedule: Schedule,
    pub moved: BlockSet,
    pub refreshed: Vec<(BlockId, Range<usize>)>,
}

impl<'a> Load<'a> {
    pub fn new(books: &'a Books, plan: &Plan, direction: Direction) -> Self {
        let patches = if direction == Direction::ToDevice { plan.link_count() } else { 0 };
        let spans = Spans::with_room(plan.link_count() + plan.scans.len() + 1, patches);
        Load { books, direction, spans, moved: BlockSet::default(), refreshed: Vec::new() }
    }

    #[inline]
    fn note(&mut self, id: BlockId, range: Range<usize>) {
        self.moved.insert(id);
        if self.books[id].is(Block::STALE) {
            self.refreshed.push((id, range));
        }
    }

    /// Bytes without links.
    #[inline(always)]
    pub fn add_data(&mut self, id: BlockId, region: &Region, share: &Share) {
        let block = &self.books[id];
        match share {
            _ if block.is(Block::DEVICE_ONLY) => {}
            Share::Nothing => {}
            Share::All if block.is(Block::PINNED) && region.strided.is_none() => {
                self.spans.push_pinned(block.place(id), region.range());
                self.note(id, region.range());
            }
            Share::All if region.strided.is_none() || !block.is(Block::STALE) => {
                self.spans.push_region(block.place(id), region);
                self.note(id, region.range());
            }
            _ => self.add_shared_runs(id, region, share),
        }
    }

    fn add_shared_runs(&mut self, id: BlockId, region: &Region, share: &Share) {
        region.runs().into_iter().for_each(|run| share.clip(run, |part| self.add_run(id, part, false)));
    }

    fn add_run(&mut self, id: BlockId, run: Range<usize>, has_links: bool) {
        self.spans.push(self.books[id].place(id), run.clone(), has_links);
        self.note(id, run);
    }

    /// Records with their descriptors.
    pub fn add_records(&mut self, id: BlockId, scan: &Scan, share: &Share) {
        uncovered(scan, scan.range(), |run| share.clip(run, |part| self.add_run(id, part, true)));
    }

    /// The selected values of records. With `complete`, those are all that they have.
    pub fn add_values(&mut self, id: BlockId, scan: &Scan, share: &Share, complete: bool) {
        let place = self.books[id].place(id);
        for values in scan.value_bytes().iter().filter(|_| !matches!(share, Share::Nothing)) {
            let first = scan.start + values.start..scan.start + values.end;
            self.moved.insert(id);
            if matches!(share, Share::All) && scan.covered.is_empty() {
                self.spans.push_rows(place, first, scan.count, scan.ty.size, false);
                continue;
            }
            for offset in (0..scan.count).map(|record| record * scan.ty.size) {
                uncovered(scan, first.start + offset..first.end + offset, |run| {
                    share.clip(run, |part| self.spans.push(place, part, false))
                });
            }
        }
        if complete && self.books[id].is(Block::STALE) {
            share.clip(scan.range(), |part| self.refreshed.push((id, part)));
        }
    }

    /// The descriptors of the links that are `wanted`.
    pub fn add_descriptors(&mut self, id: BlockId, scan: &Scan, wanted: impl Fn(&Link) -> bool) {
        let place = self.books[id].place(id);
        let columns = if scan.covered.is_empty() { scan.ty.slots.len() } else { scan.links.len() };
        for column in 0..columns {
            let links = scan.links[column..].iter().step_by(columns);
            let rows = if links.clone().all(&wanted) { links.len() } else { 1 };
            for link in links.step_by(rows).filter(|link| wanted(link)) {
                let footprint =
                    link.component.into_iter().flat_map(|component| component.footprint(link.word));
                footprint.for_each(|bytes| self.spans.push_rows(place, bytes, rows, scan.ty.size, true));
            }
        }
    }

    /// The device's version of each link's address. It takes effect wherever the load holds the word.
    pub fn add_patches<'l>(&mut self, id: BlockId, links: impl Iterator<Item = &'l Link>) {
        for link in links {
            let Some(component) = link.component else { continue };
            // SAFETY: the walk has just scanned the record that holds this descriptor.
            let bytes = unsafe { memory::bytes(link.word, component.size) };
            let address = device_word(self.books, id, link, memory::word_in(bytes, 0));
            component.format.relocate(component.rank, bytes, address, |offset, value| {
                self.spans.patch(link.word + offset, value)
            });
        }
    }

    pub fn ship(self) -> Shipment {
        Shipment {
            schedule: Schedule::new(self.spans, self.direction),
            moved: self.moved.tidy(),
            refreshed: self.refreshed,
        }
    }
}

/// What the address word of a link in block `id` holds on the device, given what it holds on the host.
#[inline]
pub fn device_word(books: &Books, id: BlockId, link: &Link, host_word: usize) -> usize {
    match link.state {
        State::Null => 0,
        // Any device address will do to show that it is allocated.
        State::Empty => books[id].device_address(link.word),
        State::Device => host_word,
        State::Followed => books[link.block].device_address(host_word),
    }
}

fn uncovered(scan: &Scan, mut range: Range<usize>, mut emit: impl FnMut(Range<usize>)) {
    for part in &scan.covered {
        Some(range.start..range.end.min(part.start))
            .filter(|run| !run.is_empty())
            .into_iter()
            .for_each(&mut emit);
        range.start = range.start.max(part.end);
    }
    Some(range).filter(|run| !run.is_empty()).into_iter().for_each(emit);
}
