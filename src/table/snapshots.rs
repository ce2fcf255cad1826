//! The bytes of each block as they were last transferred, for `FMIRROR_DEBUG=2` and `FMIRROR_COHERENT`.

use super::owed::{Lacked, Owed, Remedy};
use crate::error::{Result, error};
use crate::host::walk::BlockId;
use rangemap::RangeSet;
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;
use std::collections::hash_map::Entry;
use std::ops::Range;

pub struct Snapshot {
    start: usize,
    bytes: Vec<u8>,
    /// The host addresses of the bytes that have been transferred.
    known: RangeSet<usize>,
    /// The block got storage only, and the host has not used it since. `bytes` then holds what the host had.
    pub is_created: bool,
    pub owed: Owed,
    /// The latest value of each integer that has only counted up by one on the host, by its address.
    pub counters: FxHashMap<usize, i128>,
}

#[derive(Default)]
pub struct Snapshots {
    blocks: FxHashMap<BlockId, Snapshot>,
    lacked: BTreeSet<Lacked>,
}

impl Snapshots {
    pub fn get(&self, id: BlockId) -> Option<&Snapshot> {
        self.blocks.get(&id)
    }

    /// `block` is the block's range on the host.
    pub fn get_or_add(&mut self, id: BlockId, block: Range<usize>) -> Result<&mut Snapshot> {
        Ok(match self.blocks.entry(id) {
            Entry::Occupied(snapshot) => snapshot.into_mut(),
            Entry::Vacant(place) => {
                let mut bytes = Vec::new();
                bytes.try_reserve_exact(block.len()).map_err(|_| {
                    error!(
                        OutOfMemory,
                        "the host has no room to remember {} bytes; use FMIRROR_DEBUG=1, or a smaller case",
                        block.len()
                    )
                })?;
                bytes.resize(block.len(), 0);
                place.insert(Snapshot {
                    start: block.start,
                    bytes,
                    known: RangeSet::new(),
                    is_created: false,
                    owed: Owed::default(),
                    counters: FxHashMap::default(),
                })
            }
        })
    }

    pub fn get_mut(&mut self, id: BlockId) -> Option<&mut Snapshot> {
        self.blocks.get_mut(&id)
    }

    /// For blocks that go. The program lacks a download of any result in them.
    pub fn forget(&mut self, ids: &[BlockId]) {
        for id in if self.blocks.is_empty() { &[] } else { ids } {
            if let Some(mut snapshot) = self.blocks.remove(id) {
                self.lacked.extend(snapshot.owed.settle_down(&(0..usize::MAX), Remedy::FetchBeforeEnd));
            }
        }
    }

    pub fn add_lacked(&mut self, lacked: Lacked) {
        self.lacked.insert(lacked);
    }

    /// Forgets every block, and returns all that the program has lacked.
    pub fn close(&mut self) -> BTreeSet<Lacked> {
        self.forget(&Vec::from_iter(self.blocks.keys().copied()));
        std::mem::take(&mut self.lacked)
    }
}

impl Snapshot {
    pub fn bytes(&self, range: Range<usize>) -> &[u8] {
        &self.bytes[range.start - self.start..range.end - self.start]
    }

    /// The parts of `range` that have been transferred.
    pub fn known_in(&self, range: &Range<usize>) -> Vec<Range<usize>> {
        self.known
            .overlapping(range)
            .map(|known| known.start.max(range.start)..known.end.min(range.end))
            .collect()
    }

    /// Notes host bytes that were given storage, and no values.
    pub fn set_created(&mut self, address: usize, host: &[u8]) {
        self.bytes[address - self.start..][..host.len()].copy_from_slice(host);
        self.is_created = true;
    }

    /// Notes that both sides have these bytes. An upload of created storage that the host has never written says nothing.
    pub fn set_equal(&mut self, address: usize, host: &[u8], is_upload: bool) {
        let range = address..address + host.len();
        if host.is_empty() || (self.is_created && is_upload && self.bytes(range.clone()) == host) {
            return;
        }
        self.is_created = false;
        self.bytes[address - self.start..][..host.len()].copy_from_slice(host);
        self.counters.retain(|counter, _| !range.contains(counter));
        self.known.insert(range);
    }
}
