//! The state of one device's memory.

use super::heap::Heap;
use crate::backend::Device;
use crate::backend::runtime::Runtime;
use crate::host::walk::BlockId;
use crate::run::transfer::Engine;
use crate::table::Block;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeMap;
use std::ops::Range;

/// The words of a foreign block before fmirror patched them, by host address; `None` for the host's own value.
pub(super) type SavedWords = BTreeMap<usize, Option<usize>>;

/// What must be undone when the type tables leave the device.
#[derive(Default)]
pub(super) struct TypeTables {
    pub allocations: Vec<Range<usize>>,
    /// The host bytes of those that fmirror has entered in the present table, and of those that it has counted there.
    pub published: Vec<Range<usize>>,
    pub retained: Vec<Range<usize>>,
}

pub struct DeviceMemory {
    pub(super) engine: &'static Engine,
    pub(super) runtime: &'static dyn Runtime,
    pub(super) heap: Heap,
    /// Every block that a directive mapped.
    pub(super) foreign: FxHashMap<BlockId, SavedWords>,
    /// The foreign roots on which the runtime has a count for the mirror.
    pub(super) kept_mapped: FxHashSet<BlockId>,
    /// The block at which each `declare`d descriptor points, by the descriptor's device address.
    pub(super) declared: FxHashMap<usize, BlockId>,
    /// The host addresses of the links that a region has attached.
    pub(super) lent: FxHashSet<usize>,
    pub(super) type_tables: TypeTables,
}

impl DeviceMemory {
    pub fn new(engine: &'static Engine, runtime: &'static dyn Runtime) -> Self {
        DeviceMemory {
            engine,
            runtime,
            heap: Heap::default(),
            foreign: FxHashMap::default(),
            kept_mapped: FxHashSet::default(),
            declared: FxHashMap::default(),
            lent: FxHashSet::default(),
            type_tables: TypeTables::default(),
        }
    }

    pub(super) fn device(&self) -> &'static dyn Device {
        &*self.engine.device
    }

    /// Whether kernels could reach mirrored records without naming them, as those under `declare` are.
    pub fn has_declared(&self) -> bool {
        !self.foreign.is_empty() || !self.declared.is_empty()
    }

    /// The same of one block.
    pub fn is_declared(&self, id: BlockId) -> bool {
        self.foreign.contains_key(&id) || self.declared.values().any(|&other| other == id)
    }

    /// The bytes of all slabs.
    pub fn held(&self) -> usize {
        self.heap.held
    }

    /// The bytes of all blocks.
    pub fn in_use(&self) -> usize {
        self.heap.live
    }

    /// Whether an address is device memory, whoever allocated it.
    pub fn is_device_address(&self, address: usize) -> bool {
        self.heap.owns(address) || self.device().owns(address)
    }

    /// Whether an address lies in the copy of some mirror.
    pub fn is_in_a_mirror(&self, address: usize) -> bool {
        self.heap.owns(address)
    }

    /// Where the allocation that holds a block ends on the device.
    pub fn allocation_end(&self, block: &Block) -> usize {
        self.heap.memory(block.slab).map_or(block.device + block.len, |slab| slab.end)
    }
}
