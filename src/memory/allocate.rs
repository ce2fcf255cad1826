//! Finds device memory for new blocks.

use super::DeviceMemory;
use super::slabs::{self, SlabPlan, alignment, position};
use crate::device::out_of_memory;
use crate::error::{Result, Status};
use crate::table::Block;
use crate::walk::{BlockId, large};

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
    pub fn allocate(&mut self, new: &[BlockId], words: &[usize], holes: Holes) -> Result<()> {
        if new.is_empty() || self.device().is_shared() {
            return Ok(());
        }
        self.engine.pins.unlock_freed(self.device());
        let by_runtime = self.runtime.allocates() && self.table.read()[new[0]].is(Block::DEEP);
        let plans = self.lay_out(new, if by_runtime { words } else { &[] }, holes);
        if by_runtime && !plans.is_empty() {
            self.check_room(&Vec::from_iter(plans.iter().map(|plan| plan.len + RUNTIME_SLACK)))?;
        }
        for plan in plans {
            let (base, anchor) = if by_runtime {
                let requests = plan.requests(&self.table.read(), words);
                self.runtime.place(&requests, words).map(|(base, anchor)| (base, Some(anchor)))?
            } else {
                (self.device().allocate(plan.len)?, None)
            };
            let mut table = self.table.write();
            let slab = self.heap.add(base..base + plan.len, plan.live(&table), anchor);
            plan.assign(&mut table, base, slab, if by_runtime { Block::PLACED } else { 0 });
        }
        Ok(())
    }

    /// The runtime would end the program if it ran out of memory, so its allocations are tried first.
    fn check_room(&mut self, lengths: &[usize]) -> Result<()> {
        let device = self.device();
        if device.has_ample_room(lengths)? {
            return Ok(());
        }
        let tried = lengths.iter().try_for_each(|&len| device.allocate(len).map(|address| self.heap.unfreed.push(address)));
        self.heap.unfreed.retain(|&address| device.free(address).is_err());
        tried.map_err(|error| if error.status == Status::OutOfMemory { out_of_memory(lengths.iter().sum()) } else { error })
    }

    /// Puts blocks into holes where that is due, and plans slabs for the rest.
    fn lay_out(&mut self, new: &[BlockId], words: &[usize], holes: Holes) -> Vec<SlabPlan> {
        let mut table = self.table.write();
        let mut fills_holes = holes == Holes::Always || self.heap.is_wasteful();
        let mut records = Vec::new();
        let mut arrays = large::with_room(new.len());
        let mut bytes = 0;
        for &id in new {
            let block = table.new_block(id);
            if block.is(Block::FOREIGN) {
                continue;
            }
            let host = block.range();
            if fills_holes
                && let Some((address, slab)) =
                    self.heap.reuse(host.len(), alignment(&host), |from| position(from, &host))
            {
                block.device = address;
                block.slab = slab;
                fills_holes = holes == Holes::Always || self.heap.is_wasteful();
                continue;
            }
            bytes += block.len;
            if block.is(Block::RECORDS) { records.push(id) } else { arrays.push(id) }
        }
        slabs::plan(&mut table, &records, &arrays, bytes, words)
    }
}
