//! Where listed blocks start, as a bitmap that every `free` of the program can consult without a lock.
//!
//! Only the table writes it, so a write needs no atomic exchange. A bit may outlive a block that
//! shares its eight bytes with another; the first free there clears it.

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// One bit stands for this many bytes, the least that an allocator hands out.
const GRANULE: usize = 8;
const LEAF_BITS: u32 = 18;
const LEAF_BYTES: usize = 1 << LEAF_BITS;
const WORDS: usize = LEAF_BYTES / GRANULE / 64;
const NODE_BITS: u32 = 10;

struct Leaf {
    words: [AtomicU64; WORDS],
    /// One bit for each word that is not zero.
    summary: [AtomicU64; WORDS / 64],
}

struct Node<T>([OnceLock<Box<T>>; 1 << NODE_BITS]);

/// Three levels cover 48 bits. Higher addresses share bits with lower ones, and are never cleared.
#[derive(Default)]
pub struct BlockStarts(Node<Node<Node<Leaf>>>);

const COVERED: usize = 1 << (LEAF_BITS + 3 * NODE_BITS);

impl<T> Default for Node<T> {
    fn default() -> Self {
        Node([const { OnceLock::new() }; 1 << NODE_BITS])
    }
}

impl Default for Leaf {
    fn default() -> Self {
        Leaf {
            words: [const { AtomicU64::new(0) }; WORDS],
            summary: [const { AtomicU64::new(0) }; WORDS / 64],
        }
    }
}

impl<T> Node<T> {
    #[inline(always)]
    fn child(&self, address: usize, level: u32) -> &OnceLock<Box<T>> {
        &self.0[(address >> (LEAF_BITS + level * NODE_BITS)) % (1 << NODE_BITS)]
    }
}

#[inline(always)]
fn bit_of(address: usize) -> usize {
    address % LEAF_BYTES / GRANULE
}

impl Leaf {
    /// Whether one of `count` bits from `bit` on is set. Those past the leaf's end are not.
    #[inline(always)]
    fn any(&self, bit: usize, count: usize) -> bool {
        let rest = self.words[bit / 64].load(Relaxed) >> (bit % 64);
        if rest != 0 {
            return (rest.trailing_zeros() as usize) < count;
        }
        let end = (bit + count).min(64 * WORDS);
        let mut word = bit / 64 + 1;
        while 64 * word < end {
            let rest = self.summary[word / 64].load(Relaxed) >> (word % 64);
            if rest == 0 {
                word = (word | 63) + 1;
                continue;
            }
            word += rest.trailing_zeros() as usize;
            // Another thread may have cleared the word since its summary was read.
            match self.words[word % WORDS].load(Relaxed) {
                0 => word += 1,
                bits => return 64 * word + (bits.trailing_zeros() as usize) < end,
            }
        }
        false
    }

    #[inline(always)]
    fn set(&self, bit: usize, on: bool) {
        let change = |word: &AtomicU64, bit: usize| {
            let before = word.load(Relaxed);
            let after = if on { before | 1 << (bit % 64) } else { before & !(1 << (bit % 64)) };
            word.store(after, Relaxed);
            (before == 0) != (after == 0)
        };
        if change(&self.words[bit / 64], bit) {
            change(&self.summary[bit / 64 / 64], bit / 64);
        }
    }
}

impl BlockStarts {
    #[inline(always)]
    fn leaf(&self, address: usize) -> Option<&Leaf> {
        Some(self.0.child(address, 2).get()?.child(address, 1).get()?.child(address, 0).get()?)
    }

    /// False only if no listed block starts in the range.
    #[inline(always)]
    pub fn may_have_start_in(&self, range: Range<usize>) -> bool {
        let mut first = range.start;
        while first < range.end {
            let granules = (range.end - 1) / GRANULE - first / GRANULE + 1;
            if self.leaf(first).is_some_and(|leaf| leaf.any(bit_of(first), granules)) {
                return true;
            }
            first = (first | (LEAF_BYTES - 1)) + 1;
        }
        false
    }

    pub(super) fn writer(&self) -> Writer<'_> {
        Writer { starts: self, last: None }
    }

    /// For a range in which no block starts any more.
    pub(super) fn clear_all_in(&self, range: Range<usize>) {
        if range.is_empty() || range.end > COVERED || !self.may_have_start_in(range.clone()) {
            return;
        }
        let middle = (range.start + range.len() / 2).next_multiple_of(GRANULE);
        if range.len() > GRANULE && middle < range.end {
            self.clear_all_in(range.start..middle);
            self.clear_all_in(middle..range.end);
        } else {
            self.writer().clear(range);
        }
    }
}

/// Remembers the last leaf, since the blocks of one call mostly lie side by side.
pub(super) struct Writer<'a> {
    starts: &'a BlockStarts,
    last: Option<(usize, &'a Leaf)>,
}

impl<'a> Writer<'a> {
    #[inline(always)]
    fn leaf(&mut self, address: usize) -> &'a Leaf {
        match self.last {
            Some((number, leaf)) if number == address >> LEAF_BITS => leaf,
            _ => self.move_to(address),
        }
    }

    #[inline(never)]
    fn move_to(&mut self, address: usize) -> &'a Leaf {
        let upper = self.starts.0.child(address, 2).get_or_init(Box::default);
        let lower = upper.child(address, 1).get_or_init(Box::default);
        self.last.insert((address >> LEAF_BITS, lower.child(address, 0).get_or_init(Box::default))).1
    }

    #[inline(always)]
    pub fn set(&mut self, start: usize) {
        self.leaf(start).set(bit_of(start), true);
    }

    /// Clears the bit of a block, unless another block could share it.
    #[inline(always)]
    pub fn clear(&mut self, block: Range<usize>) {
        if block.start.is_multiple_of(GRANULE) && block.end - block.start >= GRANULE && block.end <= COVERED {
            self.leaf(block.start).set(bit_of(block.start), false);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 32, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn finds_exactly_the_starts(
            mut granules in prop::collection::btree_set(0..100_000usize, 0..40),
            ranges in prop::collection::vec((0..100_000usize, 0..17u32), 200),
        ) {
            let address = |granule: usize| (1 << 38) - 300_000 + GRANULE * granule;
            let starts = BlockStarts::default();
            granules.iter().for_each(|&granule| starts.writer().set(address(granule)));
            for (turn, (first, bits)) in ranges.into_iter().enumerate() {
                let wanted = first..first + (1 << bits) + turn;
                let range = address(wanted.start)..address(wanted.end);
                prop_assert_eq!(starts.may_have_start_in(range.clone()), granules.range(wanted.clone()).next().is_some());
                if turn % 20 == 0 {
                    starts.clear_all_in(range);
                    granules.retain(|granule| !wanted.contains(granule));
                }
            }
        }
    }
}
