//! Takes device memory back from blocks that nothing holds.

use super::DeviceMemory;
use crate::error::Result;
use crate::host::walk::BlockId;
use crate::run::copy::Copier;
use crate::table::Table;

impl DeviceMemory {
    /// Frees the blocks, which must rise, even if it reports an error. The device must be idle, and the caller removes them.
    pub fn free(&mut self, table: &Table, ids: &[BlockId], copier: &Copier) -> Result<()> {
        if ids.is_empty() {
            return Ok(());
        }
        let restored = self.give_back_foreign(table, ids, copier).and(self.unlink_declared(ids));
        self.leave_runtime(table, ids);
        table.arrays_of(ids).for_each(|(list, numbers)| self.free_from_list(list, numbers));
        let by_slab = || ids.chunk_by(|&left, &right| table[left].slab == table[right].slab);
        for neighbours in by_slab() {
            let bytes = neighbours.iter().map(|&id| table[id].device_range().len()).sum();
            self.heap.vacate(table[neighbours[0]].slab, bytes);
        }
        for neighbours in by_slab() {
            let slab = table[neighbours[0]].slab;
            if self.heap.memory(slab).is_some() {
                neighbours.iter().for_each(|&id| self.heap.add_hole(table[id].device_range(), slab));
            }
        }
        self.return_empty_slabs();
        restored
    }

    pub(super) fn return_empty_slabs(&mut self) {
        // SAFETY: these allocations are fmirror's, and no block lies in them any more.
        self.heap.emptied.drain(..).for_each(|memory| unsafe { self.engine.free(memory) });
    }
}
