//! Finds device memory for new blocks.

use super::DeviceMemory;
use super::slabs::{Unplaced, alignment, position};
use crate::device::out_of_memory;
use crate::error::{Result, Status};
use crate::runtime::Request;
use crate::table::Block;

/// libgomp adds up to this much to an allocation, to align it.
const RUNTIME_SLACK: usize = 256;

/// When new blocks go into the holes that freed ones have left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holes {
    /// Blocks in a slab of their own travel faster, and suit every directive.
    IfWasteful,
    Always,
}

impl DeviceMemory {
    /// Gives new blocks their device addresses. If the runtime allocates, blocks marked `DEEP` are published
    /// at once, and the links at `words`, which rise, are attached. After a failure the caller frees the blocks.
    pub fn allocate(&mut self, new: &mut Unplaced, words: &[usize], holes: Holes) -> Result<()> {
        if self.device().is_shared() {
            return Ok(());
        }
        self.engine.pins.unlock_freed(self.device());
        self.fill_holes(new, holes);
        let by_runtime =
            self.runtime.allocates() && new.any().is_some_and(|id| self.table.read()[id].is(Block::DEEP));
        let plans = new.plan(&mut self.table.write(), if by_runtime { words } else { &[] });
        if by_runtime {
            self.check_room(&Vec::from_iter(plans.iter().map(|plan| plan.len)))?;
        }
        for plan in plans {
            let requests = by_runtime.then(|| plan.requests(&self.table.read(), words));
            let live = plan.live(&self.table.read());
            let (base, slab) = self.add_slab(plan.len, live, requests.as_deref(), words)?;
            plan.assign(&mut self.table.write(), base, slab, if by_runtime { Block::PLACED } else { 0 });
        }
        Ok(())
    }

    /// With `requests`, the runtime makes the allocation. Returns its address and its number.
    pub(super) fn add_slab(
        &mut self,
        len: usize,
        live: usize,
        requests: Option<&[Request]>,
        words: &[usize],
    ) -> Result<(usize, u32)> {
        let (base, anchor) = match requests {
            Some(requests) => {
                self.runtime.place(requests, words).map(|(base, anchor)| (base, Some(anchor)))?
            }
            None => (self.device().allocate(len)?, None),
        };
        Ok((base, self.heap.add(base..base + len, live, anchor)))
    }

    /// The runtime would end the program if it ran out of memory, so its allocations are tried first.
    pub(super) fn check_room(&mut self, lengths: &[usize]) -> Result<()> {
        let device = self.device();
        if device.has_ample_room(lengths)? {
            return Ok(());
        }
        let tried = lengths.iter().try_for_each(|&len| {
            device.allocate(len + RUNTIME_SLACK).map(|address| self.heap.unfreed.push(address))
        });
        self.heap.unfreed.retain(|&address| device.free(address).is_err());
        tried.map_err(|error| {
            if error.status == Status::OutOfMemory { out_of_memory(lengths.iter().sum()) } else { error }
        })
    }

    /// Takes the blocks off the list that a directive has mapped, and those that go into holes.
    fn fill_holes(&mut self, new: &mut Unplaced, holes: Holes) {
        if holes == Holes::IfWasteful && !self.heap.is_wasteful() && self.foreign.is_empty() {
            return;
        }
        let mut table = self.table.write();
        new.retain(&mut table, |block| {
            let host = block.range();
            let fills_holes = holes == Holes::Always || self.heap.is_wasteful();
            if block.is(Block::FOREIGN) {
                return false;
            }
            let hole = fills_holes
                .then(|| self.heap.reuse(host.len(), alignment(&host), |from| position(from, &host)));
            let Some((address, slab)) = hole.flatten() else { return true };
            block.device = address;
            block.slab = slab;
            false
        });
    }
}
