//! Lays new blocks out in slabs: a few large allocations.
//!
//! Device addresses never move, so memory returns to the device only with a whole slab. An object is therefore cut
//! into about eight. Each costs 65 µs to allocate and to free on an H100, so a small object gets only one.

use crate::runtime::{self, Request};
use crate::table::{Block, MapTable};
use crate::walk::BlockId;
use std::ops::Range;

const SLABS_PER_OBJECT: usize = 8;
/// The range of the size at which a slab is full. A block of that size has a slab to itself.
const SLAB_BYTES: Range<usize> = 8 << 20..64 << 20;
/// libgomp searches the list of an allocation's blocks.
const SLAB_BLOCKS: usize = 1 << 15;
/// Up to this many blocks, records share a slab with their arrays.
const FEW_BLOCKS: usize = 512;
const WIDEST_VALUE: usize = 16;

/// Large arrays get the alignment that coalesced access needs; small ones waste little.
#[inline]
pub fn alignment(host: &Range<usize>) -> usize {
    match host.len() {
        4096.. => 256,
        len if len < WIDEST_VALUE && host.start.is_multiple_of(len.next_power_of_two()) => {
            len.next_power_of_two()
        }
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
    #[inline(always)]
    fn push(&mut self, table: &mut MapTable, id: BlockId) {
        let block = table.new_block(id);
        // The first byte is left for the runtime's anchor.
        block.device = position(self.len.max(1), &block.range());
        let padding = block.device - self.len;
        self.len = block.device + block.len;
        if let Some(&last) = self.members.last() {
            table.new_block(last).padding = padding as u16;
        }
        self.members.push(id);
    }

    /// The bytes that its blocks own.
    pub fn live(&self, table: &MapTable) -> usize {
        self.len - table[self.members[0]].device
    }

    pub fn requests(&self, table: &MapTable, words: &[usize]) -> Vec<Request> {
        let request = |block: &Block| Request {
            host: block.range(),
            offset: block.device,
            align: alignment(&block.range()),
            links: words_in(words, block),
        };
        self.members.iter().map(|&id| request(&table[id])).collect()
    }

    pub fn assign(&self, table: &mut MapTable, base: usize, slab: u32, flags: u16) {
        for &id in &self.members {
            let block = table.new_block(id);
            block.device += base;
            block.slab = slab;
            block.set(flags, true);
        }
    }
}

#[inline]
fn words_in(words: &[usize], block: &Block) -> Range<usize> {
    let position = |address| words.partition_point(|&word| word < address);
    if block.is(Block::RECORDS) { position(block.host)..position(block.range().end) } else { 0..0 }
}

/// Groups new blocks of `bytes` in all into slabs, in the order given: objects of one structure are then laid out alike.
/// Records come first and side by side, so that a runtime can gather the attaches of `words`.
pub fn plan(
    table: &mut MapTable,
    records: &[BlockId],
    arrays: &[BlockId],
    bytes: usize,
    words: &[usize],
) -> Vec<SlabPlan> {
    let most = (bytes / SLABS_PER_OBJECT).clamp(SLAB_BYTES.start, SLAB_BYTES.end);
    let is_compact = bytes <= most && records.len() + arrays.len() <= FEW_BLOCKS;
    let is_large =
        |id: &BlockId| runtime::is_large_and_linked(table[*id].len, words_in(words, &table[*id]).len());
    let (large, small): (Vec<_>, Vec<_>) = records.iter().copied().partition(is_large);
    let mut slabs = Vec::new();
    let mut open = SlabPlan::default();
    let mut close =
        |open: &mut SlabPlan| slabs.extend(Some(std::mem::take(open)).filter(|slab| slab.len > 0));
    for group in [&small[..], arrays] {
        for &id in group {
            if open.len >= most || table[id].len >= most || open.members.len() == SLAB_BLOCKS {
                close(&mut open);
            }
            open.push(table, id);
        }
        // Records mostly outlive their arrays, and must not keep those arrays' memory.
        if !is_compact {
            close(&mut open);
        }
    }
    // Such a block must end its slab.
    for id in large {
        open.push(table, id);
        close(&mut open);
    }
    close(&mut open);
    slabs
}
