//! Gives blocks device memory and entries in the runtime's table, and takes both back.

use super::block::{Block, NO_SLAB};
use super::books::Books;
use super::site::Turn;
use crate::error::Result;
use crate::plan::{BlockId, Position};
use crate::runtime::{Presence, Request};
use std::ops::Range;

/// Larger slabs would save little, and give memory back later.
const SLAB_BYTES: usize = 256 << 20;
const SLAB_BLOCKS: usize = 1 << 16;
/// The driver rounds allocations up to pages of this size.
const DEVICE_PAGE: usize = 2 << 20;
const WIDEST_VALUE: usize = 16;

/// Large arrays get the alignment that coalesced access needs; small ones waste little.
fn alignment(host: &Range<usize>) -> usize {
    match host.len() {
        4096.. => 256,
        len if len < WIDEST_VALUE && host.start.is_multiple_of(len.next_power_of_two()) => {
            len.next_power_of_two()
        }
        _ => WIDEST_VALUE,
    }
}

/// The first address from `from` at which every value in the block is aligned as on the host.
fn position(from: usize, host: &Range<usize>) -> usize {
    let align = alignment(host);
    from.next_multiple_of(align) + host.start % align.min(WIDEST_VALUE)
}

/// The blocks of one allocation, as positions in the list being placed.
#[derive(Default)]
struct Batch {
    members: Vec<usize>,
    requests: Vec<Request>,
    len: usize,
}

impl Batch {
    fn push(&mut self, member: usize, host: Range<usize>, links: Range<usize>) {
        // The first byte is left for the runtime's anchor.
        let offset = position(self.len.max(1), &host);
        self.len = offset + host.len();
        self.members.push(member);
        self.requests.push(Request { align: alignment(&host), host, offset, links });
    }

    fn assign(&self, blocks: &mut [Block], base: usize, slab: u32, flags: u16) {
        for (index, (&member, request)) in self.members.iter().zip(&self.requests).enumerate() {
            let next = self.requests.get(index + 1).map_or(self.len, |next| next.offset);
            let block = &mut blocks[member];
            (block.device, block.slab, block.padding) =
                (base + request.offset, slab, (next - request.offset - block.len) as u16);
            block.set(flags, true);
        }
    }
}

/// Groups blocks into allocations. For a runtime that allocates, records come first and side by side,
/// so that it can gather their attaches.
fn batches(blocks: &[Block], members: Vec<usize>, words: &[usize], ranks: &[Position]) -> Vec<Batch> {
    let links = |block: &Block| {
        words.partition_point(|&word| word < block.host)
            ..words.partition_point(|&word| word < block.range().end)
    };
    let (mut small, mut plain, mut large) = (Vec::new(), Vec::new(), Vec::new());
    let mut rest = words;
    for member in members {
        let block = &blocks[member];
        while rest.first().is_some_and(|&word| word < block.host) {
            rest = &rest[1..];
        }
        if !rest.first().is_some_and(|word| block.range().contains(word)) {
            plain.push((member, 0..0));
        } else if (Request { host: block.range(), offset: 0, align: 1, links: links(block) })
            .is_large_and_linked()
        {
            large.push((member, links(block)));
        } else {
            small.push((member, links(block)));
        }
    }
    // In the order of the walk, objects of one structure are laid out alike whatever their host addresses.
    plain.sort_by_key(|(member, _)| ranks.get(*member));
    let mut batches: Vec<Batch> = Vec::new();
    for (member, links) in small.into_iter().chain(plain) {
        let has_room =
            |batch: &Batch| batch.len + blocks[member].len <= SLAB_BYTES && batch.members.len() < SLAB_BLOCKS;
        if !batches.last().is_some_and(has_room) {
            batches.push(Batch::default());
        }
        batches
            .last_mut()
            .into_iter()
            .for_each(|batch| batch.push(member, blocks[member].range(), links.clone()));
    }
    batches.resize_with(batches.len().max(large.len()), Batch::default);
    for (batch, (member, links)) in batches.iter_mut().rev().zip(large) {
        batch.push(member, blocks[member].range(), links);
    }
    batches
}

impl Turn {
    /// Places `blocks`, which rise by host address, and adds them to the books unlisted. All or none.
    /// Those marked `DEEP` are published; `words`, rising, are the links to attach.
    /// `ranks` tells where the walk found each.
    pub fn place(
        &mut self,
        mut blocks: Vec<Block>,
        words: &[usize],
        ranks: &[Position],
    ) -> Result<Vec<BlockId>> {
        let outcome =
            if self.site.is_shared() { Ok(()) } else { self.find_memory(&mut blocks, words, ranks) };
        let ids = self.site.books.write().add(blocks.into_iter());
        if outcome.is_err() {
            self.release(&ids);
        }
        outcome.map(|()| ids)
    }

    fn find_memory(&mut self, blocks: &mut [Block], words: &[usize], ranks: &[Position]) -> Result<()> {
        let (device, runtime, heap) = (&self.site.engine.device, &self.site.runtime, &mut self.state.heap);
        let mut members = Vec::with_capacity(blocks.len());
        for (member, block) in blocks.iter_mut().enumerate().filter(|(_, block)| !block.is(Block::FOREIGN)) {
            let host = block.range();
            match heap
                .is_wasteful()
                .then(|| heap.reuse(host.len(), alignment(&host), |from| position(from, &host)))
                .flatten()
            {
                Some(found) => (block.device, block.slab) = found,
                None => members.push(member),
            }
        }
        let by_runtime =
            runtime.allocates() && members.first().is_some_and(|&member| blocks[member].is(Block::DEEP));
        let batches = batches(blocks, members, if by_runtime { words } else { &[] }, ranks);
        if by_runtime {
            // The runtime would end the program if it ran out of memory.
            device.check_room(batches.iter().map(|batch| batch.len + DEVICE_PAGE).sum())?;
        }
        for batch in batches {
            let (base, anchor, flags) = match by_runtime {
                true => runtime
                    .place(&batch.requests, words)
                    .map(|(base, anchor)| (base, Some(anchor), Block::PLACED))?,
                false => (device.allocate(batch.len)?, None, 0),
            };
            let slab = heap.add(base..base + batch.len, batch.len - batch.requests[0].offset, anchor);
            batch.assign(blocks, base, slab, flags);
        }
        Ok(())
    }

    /// Enters those of the blocks in the runtime's table that are not there yet.
    pub fn publish(&self, ids: impl Iterator<Item = BlockId>) -> Result<()> {
        let books = self.site.books.read();
        let mut ids: Vec<_> = ids.filter(|&id| !books[id].is(Block::PUBLISHED)).collect();
        ids.sort_by_key(|&id| books[id].host);
        ids.dedup();
        let entries: Vec<_> = ids.iter().map(|&id| (books[id].range(), books[id].device)).collect();
        drop(books);
        if !entries.is_empty() {
            self.site.runtime.publish(&entries)?;
            let mut books = self.site.books.write();
            ids.iter().for_each(|&id| books[id].set(Block::ASSOCIATED, true));
        }
        Ok(())
    }

    /// Takes blocks out of the runtime's table, and frees the runtime's allocations that have `anchors`.
    pub fn unpublish(&self, ids: &[BlockId], anchors: Vec<crate::runtime::Anchor>) {
        let (mut placed, mut associated, mut books) = (Vec::new(), Vec::new(), self.site.books.write());
        for &id in ids {
            let block = &mut books[id];
            placed.extend(block.is(Block::PLACED).then(|| block.range()));
            associated.extend(block.is(Block::ASSOCIATED).then(|| block.range()));
            block.set(Block::PLACED | Block::ASSOCIATED, false);
        }
        drop(books);
        if !associated.is_empty() {
            self.site.runtime.withdraw(&associated);
        }
        self.site.runtime.release(&placed, anchors);
    }

    /// Frees blocks that nothing holds. The device must be idle.
    pub fn release(&mut self, ids: &[BlockId]) {
        let (site, heap) = (self.site, &mut self.state.heap);
        let books = site.books.read();
        let owned = || ids.iter().map(|&id| (id, &books[id])).filter(|(_, block)| block.slab != NO_SLAB);
        let mut emptied: Vec<_> = owned()
            .filter_map(|(_, block)| heap.vacate(block.slab, block.len + usize::from(block.padding)))
            .collect();
        // A directive may still hold a block that the runtime allocated; its memory then stays the runtime's.
        let matters = |block: &Block| heap.memory(block.slab).is_some() || !block.links().is_empty();
        let (mut doubtful, mut holes): (Vec<_>, Vec<_>) = owned()
            .filter(|(_, block)| matters(block))
            .map(|(id, _)| id)
            .partition(|&id| books[id].is(Block::PLACED));
        doubtful.sort_by_key(|&id| books[id].host);
        drop(books);

        let anchors = emptied
            .iter_mut()
            .filter_map(|slab| slab.anchor.take().inspect(|_| slab.memory = 0..0))
            .collect();
        self.unpublish(ids, anchors);
        let books = site.books.read();
        for (&id, presence) in doubtful.iter().zip(look_up(self, &books, &doubtful)) {
            match presence {
                Presence::Absent => holes.push(id),
                _ => _ = self.restore_host_links(&books, id),
            }
        }
        let heap = &mut self.state.heap;
        for block in holes.into_iter().map(|id| &books[id]) {
            heap.add_hole(block.device..block.device + block.len + usize::from(block.padding), block.slab);
        }
        drop(books);
        heap.unfreed
            .extend(emptied.iter().filter(|slab| !slab.memory.is_empty()).map(|slab| slab.memory.start));
        heap.unfreed.retain(|&address| site.engine.device.free(address).is_err());
        site.books.write().remove(ids);
    }
}

/// What the runtime's table says of blocks, which must rise by host address.
pub fn look_up(turn: &Turn, books: &Books, ids: &[BlockId]) -> Vec<Presence> {
    let ranges: Vec<_> = ids.iter().map(|&id| books[id].range()).collect();
    if ranges.is_empty() { Vec::new() } else { turn.site.runtime.lookup(&ranges) }
}
