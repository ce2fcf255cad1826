//! Finds device memory for new blocks.

use super::DeviceMemory;
use super::slabs::{Unplaced, alignment, position};
use crate::error::Result;
use crate::run::owned_table::OwnedTable;

/// When new blocks go into the holes that freed ones have left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holes {
    /// Blocks in a slab of their own travel faster.
    IfWasteful,
    Always,
}

impl DeviceMemory {
    /// Gives new blocks their device addresses. After a failure the caller frees the blocks.
    pub fn allocate(&mut self, table: &mut OwnedTable, new: &mut Unplaced, holes: Holes) -> Result<()> {
        if self.device().is_shared() {
            return Ok(());
        }
        self.engine.pins.unlock_freed(self.device());
        self.fill_holes(table, new, holes);
        let plans = new.plan(&mut table.write());
        for plan in plans {
            let live = plan.live(table);
            let (base, slab) = self.add_slab(plan.len, live)?;
            plan.assign(&mut table.write(), base, slab);
        }
        Ok(())
    }

    /// Returns its address and its number.
    pub(super) fn add_slab(&mut self, len: usize, live: usize) -> Result<(usize, u32)> {
        let memory = self.engine.allocate(len)?;
        Ok((memory.start, self.heap.add(memory, live)))
    }

    /// Takes the blocks off the list that go into holes.
    fn fill_holes(&mut self, table: &mut OwnedTable, new: &mut Unplaced, holes: Holes) {
        if holes == Holes::IfWasteful && !self.heap.is_wasteful() {
            return;
        }
        new.retain(&mut table.write(), |block| {
            let host = block.range();
            let fills_holes = holes == Holes::Always || self.heap.is_wasteful();
            let hole = fills_holes
                .then(|| self.heap.reuse(host.len(), alignment(&host), |from| position(from, &host)));
            let Some((address, slab)) = hole.flatten() else { return true };
            block.device = address;
            block.slab = slab;
            false
        });
    }
}
