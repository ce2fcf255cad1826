//! The cost model that chooses how bytes cross the bus: staged by the host's threads, or in place from page-locked memory.
//!
//! Times are in nanoseconds, as `bench costs` measured them on an H100 (PCIe 5) under a Xeon in a virtual machine.
//! Only their ratios matter, and near a threshold both ways cost about the same.

use crate::backend::Direction;
use crate::config::ForcedCopy;

/// For each byte on the bus.
const LINK: f64 = 0.02;
/// For each byte that one thread packs into a staging buffer, and unpacks from one.
const PACK: f64 = 0.145;
const UNPACK: f64 = 0.1;
/// However many threads pack, the bus idles while they wake, and shares the host's memory with them.
const STAGED_AT_BEST: f64 = 1.25 * LINK;
/// To lock and to unlock a range, and for each of its bytes. The driver locks one range at a time, so threads do not help.
const LOCK_CALLS: f64 = 130_000.0;
const LOCK: f64 = 0.062;
/// To ask the driver whether a range is locked.
const QUESTION: f64 = 200.0;
/// The answer is mostly no, so a yes must repay several questions.
const QUESTIONS_REPAID: f64 = 4.0;
/// The link rests for this long between two copies. A kernel has no such gaps, but takes processors from the program's.
const COPY_GAP: f64 = 3_000.0;
/// The fraction of the bus that such gaps may waste.
const GAPS_ALLOWED: f64 = 0.04;

/// Where staging is pageable, one more copy costs less than packing this many bytes.
pub const SHORTEST_UNSTAGED: usize = 256 << 10;

/// The copy of one piece runs while the next is locked. Larger pieces would save calls, but leave the last copy longer.
pub const LOCKED_PIECE: usize = 32 << 20;

#[derive(Clone, Copy)]
pub struct Costs {
    /// For each staged byte.
    staged: f64,
    forced: Option<ForcedCopy>,
}

impl Costs {
    pub fn new(direction: Direction, threads: usize, forced: Option<ForcedCopy>) -> Self {
        let one_thread = if direction == Direction::ToDevice { PACK } else { UNPACK };
        Costs { staged: STAGED_AT_BEST.max(one_thread / threads as f64), forced }
    }

    /// A shorter run of bytes is staged, whether it is locked or not.
    pub fn shortest_in_place(&self) -> usize {
        match self.forced {
            None => (QUESTIONS_REPAID * QUESTION / (self.staged - LINK)) as usize,
            Some(ForcedCopy::Staged) => usize::MAX,
            Some(_) => 1,
        }
    }

    /// Whether to lock a piece of `span` bytes for the length of the call, in order to move `bytes` of them in place.
    /// The link's own time counts unless there are more pieces to lock meanwhile.
    pub fn repays_locking(&self, span: usize, bytes: usize, is_alone: bool) -> bool {
        let link = if is_alone { LINK * bytes as f64 } else { 0.0 };
        self.forced.is_some() || LOCK_CALLS + LOCK * span as f64 + link < self.staged * bytes as f64
    }

    /// Whether a locked run gets a copy of its own. The others share one gather kernel.
    pub fn repays_a_copy(&self, len: usize) -> bool {
        match self.forced {
            None => COPY_GAP < GAPS_ALLOWED * LINK * len as f64,
            Some(forced) => forced == ForcedCopy::Locked,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_few_threads_lock_and_only_large_pieces() {
        let locks =
            |threads, len| Costs::new(Direction::ToDevice, threads, None).repays_locking(len, len, true);
        assert!(locks(1, LOCKED_PIECE) && !locks(1, 1 << 20) && !locks(4, LOCKED_PIECE));
    }

    #[test]
    fn a_piece_that_is_mostly_gaps_is_staged() {
        assert!(!Costs::new(Direction::ToHost, 1, None).repays_locking(
            LOCKED_PIECE,
            LOCKED_PIECE / 2,
            false
        ));
    }
}
