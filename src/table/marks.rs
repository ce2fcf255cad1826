//! What is known about the values of bytes: which side is out of date, and which results were held back.

use super::{Block, Subset};
use crate::host::walk::{BlockId, Region};
use rangemap::RangeSet;
use rustc_hash::FxHashMap;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Mark {
    /// The device has a declared write that the host lacks.
    StaleOnHost,
    /// The host has a declared write that the device lacks, or the storage was never copied.
    StaleOnDevice,
    /// A copyout left the bytes on the device, because another holder remained.
    Withheld,
    /// The same, where that holder is an earlier copyin of the same object. Its own release decides about them.
    LeftToCaller,
}

impl Mark {
    pub const ALL: [Mark; 4] = [Mark::StaleOnHost, Mark::StaleOnDevice, Mark::Withheld, Mark::LeftToCaller];

    fn whole_bit(self) -> u8 {
        1 << (2 * self as u8)
    }

    fn parts_bit(self) -> u8 {
        2 << (2 * self as u8)
    }

    /// Whether any byte of the block has it.
    #[inline]
    pub fn is_in(self, block: &Block) -> bool {
        block.marks & (self.whole_bit() | self.parts_bit()) != 0
    }
}

/// A block knows a mark on all of its bytes itself.
#[derive(Default)]
pub struct Marks {
    parts: FxHashMap<(BlockId, Mark), RangeSet<usize>>,
    /// Counts the changes.
    pub version: u64,
    /// Whether each mark was ever set.
    pub in_use: [bool; 4],
}

impl Marks {
    /// The bytes of `range` that have the mark.
    #[inline]
    pub fn subset(&self, id: BlockId, block: &Block, mark: Mark, range: &Range<usize>) -> Subset {
        match block.marks {
            bits if bits & mark.whole_bit() != 0 => Subset::All,
            bits if bits & mark.parts_bit() != 0 => {
                Subset::of(self.parts[&(id, mark)].overlapping(range).cloned().collect())
            }
            _ => Subset::Nothing,
        }
    }

    #[inline]
    pub fn set(&mut self, id: BlockId, block: &mut Block, region: &Region, mark: Mark, on: bool) {
        let is_already_so = if on { block.marks & mark.whole_bit() != 0 } else { !mark.is_in(block) };
        if is_already_so {
            return;
        }
        self.version += 1;
        self.in_use[mark as usize] = true;
        let before = block.marks;
        block.marks &= !(mark.whole_bit() | mark.parts_bit());
        let parts = (before & mark.parts_bit() != 0).then(|| self.parts.remove(&(id, mark))).flatten();
        if block.is_filled_by(region) {
            block.marks |= if on { mark.whole_bit() } else { 0 };
            return;
        }
        let mut parts = parts.unwrap_or_default();
        parts.extend((before & mark.whole_bit() != 0).then(|| block.range()));
        for run in region.runs() {
            if on { parts.insert(run) } else { parts.remove(run) }
        }
        if !parts.is_empty() {
            block.marks |= mark.parts_bit();
            self.parts.insert((id, mark), parts);
        }
    }

    #[inline]
    pub fn clear(&mut self, id: BlockId, block: &mut Block, region: &Region) {
        if block.marks != 0 {
            Mark::ALL.into_iter().for_each(|mark| self.set(id, block, region, mark, false));
        }
    }
}
