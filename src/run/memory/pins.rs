//! `FMIRROR_PIN`: large arrays that are updated are page-locked, and then move without staging.

use super::DeviceMemory;
use crate::host::walk::{HostGraph, Link, LinkFlags, NO_BLOCK};
use crate::run::owned_table::OwnedTable;
use crate::run::transfer::SMALLEST_PINNED;
use crate::table::BlockFlags;

impl DeviceMemory {
    /// Page-locks the blocks in which a graph has large, unbroken targets without links.
    pub fn pin(&self, table: &mut OwnedTable, graph: &HostGraph) {
        let repays = |link: &&Link| {
            link.block != NO_BLOCK
                && link.region.len >= SMALLEST_PINNED
                && link.region.strided.is_none()
                && !link.has(LinkFlags::SCANNED)
        };
        for link in graph.targets().filter(repays) {
            let block = table[link.block];
            let is_candidate = !block.is(BlockFlags::PINNED | BlockFlags::FOREIGN | BlockFlags::DEVICE_ONLY);
            if is_candidate && self.engine.pins.add(self.device(), block.range()) {
                table.write().edit(link.block).set(BlockFlags::PINNED, true);
            }
        }
    }
}
