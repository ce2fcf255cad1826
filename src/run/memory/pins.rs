//! `FMIRROR_PIN`: large arrays that are updated are page-locked, and then move without staging.

use super::DeviceMemory;
use crate::host::walk::{HostGraph, Link, NO_BLOCK};
use crate::run::transfer::SMALLEST_PINNED;
use crate::table::Block;

impl DeviceMemory {
    /// Page-locks the blocks in which a graph has large, unbroken targets without links.
    pub fn pin(&self, graph: &HostGraph) {
        let repays = |link: &&Link| {
            link.block != NO_BLOCK
                && link.region.len >= SMALLEST_PINNED
                && link.region.strided.is_none()
                && !link.has(Link::SCANNED)
        };
        for link in graph.targets().filter(repays) {
            let block = self.table.read()[link.block];
            let is_candidate = !block.is(Block::PINNED | Block::FOREIGN | Block::DEVICE_ONLY);
            if is_candidate && self.engine.pins.add(self.device(), block.range()) {
                self.table.write().edit(link.block).set(Block::PINNED, true);
            }
        }
    }
}
