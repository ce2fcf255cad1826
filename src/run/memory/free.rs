//! Takes device memory back from blocks that nothing holds.

use super::DeviceMemory;
use crate::error::Result;
use crate::host::walk::BlockId;
use crate::run::copy::Copier;

impl DeviceMemory {
    /// Frees the blocks and removes them from the table, even if it reports an error. The device must be idle.
    pub fn free(&mut self, ids: &[BlockId], copier: &Copier) -> Result<()> {
        if ids.is_empty() {
            return Ok(());
        }
        let restored = self.give_back_foreign(ids, copier).and(self.unlink_declared(ids));
        self.withdraw(ids);
        let table = self.table.read();
        table.columns_among(ids).for_each(|(_, columns)| self.free_columns(columns));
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
        drop(table);
        let device = self.device();
        self.heap.unfreed.retain(|&address| device.free(address).is_err());
        self.table.write().remove(ids);
        if self.table.read().is_empty() {
            self.free_type_tables();
        }
        restored
    }
}
