//! Lays new blocks out in slabs: a few large allocations.
//!
//! Device addresses never move, so memory returns to the device only with a whole slab. An object is therefore cut
//! into about four. Each costs 0.1 ms to allocate and as much to free on an H100, so a small object gets only one.

use crate::host::walk::BlockId;
use crate::table::{Block, Table};
use std::ops::Range;

const SLABS_PER_OBJECT: usize = 4;
/// The range of the size at which a slab is full. A block of that size has a slab to itself.
const SLAB_BYTES: Range<usize> = 8 << 20..64 << 20;
/// Up to this many blocks, records share a slab with their arrays.
const FEW_BLOCKS: usize = 512;
const WIDEST_VALUE: usize = 16;

/// The size at which a slab is full, for an object of so many bytes.
pub fn full_at(bytes: usize) -> usize {
    (bytes / SLABS_PER_OBJECT).clamp(SLAB_BYTES.start, SLAB_BYTES.end)
}

/// Large arrays get the alignment that coalesced access needs; small ones waste little.
#[inline]
pub fn alignment(host: &Range<usize>) -> usize {
    match host.end - host.start {
        WIDEST_VALUE..4096 => WIDEST_VALUE,
        4096.. => 256,
        len if host.start.is_multiple_of(len.next_power_of_two()) => len.next_power_of_two(),
        _ => WIDEST_VALUE,
    }
}

/// The first address from `from` at which every value in the block is aligned as on the host.
#[inline]
pub fn position(from: usize, host: &Range<usize>) -> usize {
    let align = alignment(host);
    // Masks, since a division would take longer than all the rest of placing a block.
    ((from + align - 1) & !(align - 1)) + (host.start & (align.min(WIDEST_VALUE) - 1))
}

/// The blocks of one slab. Until it is allocated, their device addresses are offsets.
#[derive(Default)]
pub struct SlabPlan {
    pub members: Vec<BlockId>,
    pub len: usize,
}

impl SlabPlan {
    /// Adds blocks from the front of `ids` until it is full, and at least one if it is empty. Returns the rest.
    fn fill<'a>(&mut self, table: &mut Table, ids: &'a [BlockId], most: usize) -> &'a [BlockId] {
        let mut last = self.members.last().copied();
        let mut len = self.len;
        let mut taken = 0;
        for &id in ids {
            let block = table.new_block(id);
            if len.max(block.len) >= most && len > 0 {
                break;
            }
            block.device = position(len, &block.range());
            let padding = block.device - len;
            len = block.device + block.len;
            if let Some(last) = last.filter(|_| padding > 0) {
                table.new_block(last).padding = padding as u16;
            }
            last = Some(id);
            taken += 1;
        }
        self.len = len;
        self.members.extend_from_slice(&ids[..taken]);
        &ids[taken..]
    }

    /// The bytes that its blocks own.
    pub fn live(&self, table: &Table) -> usize {
        self.len - table[self.members[0]].device
    }

    pub fn assign(&self, table: &mut Table, base: usize, slab: u32) {
        for &id in &self.members {
            let block = table.new_block(id);
            block.device += base;
            block.slab = slab;
        }
    }
}

/// New blocks in the order of the walk. Objects of one structure are thus laid out alike, whatever their host addresses.
#[derive(Default)]
pub struct Unplaced {
    records: Vec<BlockId>,
    arrays: Vec<BlockId>,
    bytes: usize,
}

impl Unplaced {
    pub fn with_room(blocks: usize) -> Self {
        Unplaced { arrays: Vec::with_capacity(blocks), ..Unplaced::default() }
    }

    #[inline(always)]
    pub fn push(&mut self, id: BlockId, len: usize, has_records: bool) {
        if has_records {
            self.records.push(id)
        } else {
            self.arrays.push(id)
        }
        self.bytes += len;
    }

    pub(super) fn retain(&mut self, table: &mut Table, mut keep: impl FnMut(&mut Block) -> bool) {
        for ids in [&mut self.records, &mut self.arrays] {
            ids.retain(|&id| {
                let block = table.new_block(id);
                let is_kept = keep(block);
                self.bytes -= if is_kept { 0 } else { block.len };
                is_kept
            });
        }
    }

    /// Groups the blocks into slabs. Records come first and side by side.
    pub(super) fn plan(&self, table: &mut Table) -> Vec<SlabPlan> {
        let most = full_at(self.bytes);
        let is_compact = self.bytes <= most && self.records.len() + self.arrays.len() <= FEW_BLOCKS;
        let mut slabs = Vec::new();
        let mut open = SlabPlan::default();
        // Records mostly outlive their arrays, and must not keep those arrays' memory.
        for mut ids in [&self.records[..], &self.arrays[..]] {
            while !ids.is_empty() {
                ids = open.fill(table, ids, most);
                if !is_compact || !ids.is_empty() {
                    slabs.push(std::mem::take(&mut open));
                }
            }
        }
        slabs.extend(Some(open).filter(|slab| slab.len > 0));
        slabs
    }
}
