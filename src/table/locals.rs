//! The blocks that lie on a stack, by the activation whose variables they are.

use crate::host::stack::Activation;
use crate::host::walk::BlockId;
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::Arc;

#[derive(Default)]
pub struct Locals {
    blocks: FxHashMap<Activation, FxHashSet<BlockId>>,
    calls: FxHashMap<BlockId, Arc<[Activation]>>,
}

impl Locals {
    /// `calls` must not be empty.
    pub(super) fn add(&mut self, id: BlockId, calls: Arc<[Activation]>) {
        self.blocks.entry(calls[calls.len() - 1]).or_default().insert(id);
        self.calls.insert(id, calls);
    }

    pub(super) fn remove(&mut self, id: BlockId) {
        let Some(owner) = self.calls.remove(&id).map(|calls| calls[calls.len() - 1]) else { return };
        let blocks = self.blocks.entry(owner).or_default();
        blocks.remove(&id);
        if blocks.is_empty() {
            self.blocks.remove(&owner);
        }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    /// The blocks of this thread's procedures that have returned.
    pub fn returned(&self) -> impl Iterator<Item = BlockId> + '_ {
        self.blocks
            .iter()
            .filter(|(owner, _)| owner.is_running() == Some(false))
            .flat_map(|(_, ids)| ids)
            .copied()
    }

    /// The calls that were under way when a block was made, innermost first, up to its owner's. It is empty for any other block.
    pub fn calls_that_made(&self, id: BlockId) -> &[Activation] {
        self.calls.get(&id).map_or(&[], |calls| calls)
    }
}
