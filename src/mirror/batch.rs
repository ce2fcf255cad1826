//! Lays new blocks out in a few large allocations.

use super::block::Block;
use crate::plan::Position;
use crate::runtime::{self, Request};
use std::ops::Range;

/// Larger slabs would save little, and give memory back later.
const SLAB_BYTES: usize = 256 << 20;
const SLAB_BLOCKS: usize = 1 << 16;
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

/// The blocks of one allocation, as positions in the list being placed.
/// Until it is allocated, their device addresses are offsets.
#[derive(Default)]
pub struct Batch {
    members: Vec<u32>,
    pub len: usize,
}

impl Batch {
    #[inline]
    fn push(&mut self, blocks: &mut [Block], member: u32) {
        let block = &mut blocks[member as usize];
        // The first byte is left for the runtime's anchor.
        block.device = position(self.len.max(1), &block.range());
        let (padding, end) = (block.device - self.len, block.device + block.len);
        if let Some(&last) = self.members.last() {
            blocks[last as usize].padding = padding as u16;
        }
        self.len = end;
        self.members.push(member);
    }

    /// The bytes that its blocks own.
    pub fn live(&self, blocks: &[Block]) -> usize {
        self.len - blocks[self.members[0] as usize].device
    }

    pub fn requests(&self, blocks: &[Block], words: &[usize]) -> Vec<Request> {
        let request = |block: &Block| {
            let links = if block.is(Block::LINKED) { words_in(words, block) } else { 0..0 };
            Request { host: block.range(), offset: block.device, align: alignment(&block.range()), links }
        };
        self.members.iter().map(|&member| request(&blocks[member as usize])).collect()
    }

    pub fn assign(&self, blocks: &mut [Block], base: usize, slab: u32, flags: u16) {
        for &member in &self.members {
            let block = &mut blocks[member as usize];
            (block.device, block.slab) = (base + block.device, slab);
            block.set(flags, true);
        }
    }
}

fn words_in(words: &[usize], block: &Block) -> Range<usize> {
    let position = |address| words.partition_point(|&word| word < address);
    position(block.host)..position(block.range().end)
}

/// Groups `members`, which rise by host address and tell where the walk found them, into allocations.
/// Blocks that hold any of `words` come first and side by side, so that a runtime can gather their attaches.
pub fn batches(blocks: &mut [Block], mut members: Vec<(Position, u32)>, words: &[usize]) -> Vec<Batch> {
    let (mut small, mut large, mut rest) = (Vec::new(), Vec::new(), words);
    if !words.is_empty() {
        members.retain(|&(_, member)| {
            let block = &mut blocks[member as usize];
            while rest.first().is_some_and(|&word| word < block.host) {
                rest = &rest[1..];
            }
            let links = rest.iter().take_while(|word| block.range().contains(word)).count();
            block.set(Block::LINKED, links > 0);
            match links {
                0 => return true,
                _ if runtime::is_large_and_linked(block.len, links) => large.push(member),
                _ => small.push(member),
            }
            false
        });
    }
    // In the order of the walk, objects of one structure are laid out alike whatever their host addresses.
    members.sort_by_key(|member| member.0);
    let mut batches: Vec<Batch> = Vec::new();
    for member in small.into_iter().chain(members.into_iter().map(|member| member.1)) {
        let len = blocks[member as usize].len;
        if batches
            .last()
            .is_none_or(|batch| batch.len + len > SLAB_BYTES || batch.members.len() == SLAB_BLOCKS)
        {
            batches.push(Batch::default());
        }
        let last = batches.len() - 1;
        batches[last].push(blocks, member);
    }
    batches.resize_with(batches.len().max(large.len()), Batch::default);
    batches.iter_mut().rev().zip(large).for_each(|(batch, member)| batch.push(blocks, member));
    batches
}
