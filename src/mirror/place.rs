//! Gives blocks device memory and entries in the runtime's table, and takes both back.

use super::batch::{alignment, batches, position};
use super::block::{Block, NO_SLAB};
use super::books::Books;
use super::site::Turn;
use crate::error::Result;
use crate::plan::{BlockId, Position, table};
use crate::runtime::{Anchor, Presence};

/// The driver rounds allocations up to pages of this size.
const DEVICE_PAGE: usize = 2 << 20;

impl Turn {
    /// Places `blocks`, which rise by host address, and adds them to the books unlisted. All or none.
    /// Those marked `DEEP` are published; `words`, rising, are the links to attach.
    /// `ranks` tells where the walk found each.
    pub fn place(
        &mut self,
        mut blocks: Vec<Block>,
        words: &[usize],
        ranks: impl Iterator<Item = Position>,
    ) -> Result<Vec<BlockId>> {
        if !blocks.is_empty() {
            self.site.engine.pins.unlock_freed(&*self.site.engine.device);
        }
        let outcome =
            if self.site.is_shared() { Ok(()) } else { self.find_memory(&mut blocks, words, ranks) };
        let ids = self.site.books.write().add(blocks);
        if outcome.is_err() {
            self.release(&ids);
        }
        outcome.map(|()| ids)
    }

    fn find_memory(
        &mut self,
        blocks: &mut [Block],
        words: &[usize],
        ranks: impl Iterator<Item = Position>,
    ) -> Result<()> {
        let (device, runtime, heap) = (&self.site.engine.device, &self.site.runtime, &mut self.state.heap);
        let mut members = table::with_room(blocks.len());
        for ((block, rank), member) in blocks.iter_mut().zip(ranks).zip(0..) {
            if block.is(Block::FOREIGN) {
                continue;
            }
            let host = block.range();
            let reuse = heap
                .is_wasteful()
                .then(|| heap.reuse(host.len(), alignment(&host), |from| position(from, &host)));
            match reuse.flatten() {
                Some(found) => (block.device, block.slab) = found,
                None => members.push((rank, member)),
            }
        }
        let by_runtime = runtime.allocates()
            && members.first().is_some_and(|&(_, member)| blocks[member as usize].is(Block::DEEP));
        let batches = batches(blocks, members, if by_runtime { words } else { &[] });
        if by_runtime {
            // The runtime would end the program if it ran out of memory.
            device.check_room(batches.iter().map(|batch| batch.len + DEVICE_PAGE).sum())?;
        }
        for batch in batches {
            let (base, anchor, flags) = match by_runtime {
                true => runtime
                    .place(&batch.requests(blocks, words), words)
                    .map(|(base, anchor)| (base, Some(anchor), Block::PLACED))?,
                false => (device.allocate(batch.len)?, None, 0),
            };
            let slab = heap.add(base..base + batch.len, batch.live(blocks), anchor);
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

    /// Takes blocks out of the runtime's table and unlocks their host pages.
    /// Frees the runtime's allocations that have `anchors`.
    pub fn unpublish(&self, ids: &[BlockId], anchors: Vec<Anchor>) {
        let (mut placed, mut associated, mut books) = (Vec::new(), Vec::new(), self.site.books.write());
        let mut pinned = Vec::new();
        for &id in ids {
            let block = &mut books[id];
            pinned.extend(block.is(Block::PINNED).then_some(block.host));
            placed.extend(block.is(Block::PLACED).then(|| block.range()));
            associated.extend(block.is(Block::ASSOCIATED).then(|| block.range()));
            block.set(Block::PLACED | Block::ASSOCIATED | Block::PINNED, false);
        }
        drop(books);
        pinned.into_iter().for_each(|start| self.site.engine.pins.remove(&*self.site.engine.device, start));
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
