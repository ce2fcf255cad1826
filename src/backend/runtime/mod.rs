//! Runtime: the present table of the program's OpenACC or OpenMP runtime, behind one trait.

pub mod declared;
mod directives;
pub mod discover;
mod gomp;
mod none;
mod openacc;
mod openmp;
mod program;
mod queues;
pub mod seen;

use crate::backend::Queue;
use crate::error::Result;
pub use queues::QueueNumbers;
use std::ops::Range;

/// Where a host range stands in the present table.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Presence {
    Absent,
    At(usize),
    Partial,
}

pub trait Runtime: Send + Sync {
    fn name(&self) -> &'static str;
    /// False if publishing does nothing.
    fn has_table(&self) -> bool {
        true
    }
    /// One answer for each range; they are disjoint and rise.
    fn lookup(&self, ranges: &[Range<usize>]) -> Vec<Presence>;
    /// Whether every use of its table passes a hook, so that a block need not be there until it is named.
    fn publishes_on_demand(&self) -> bool;
    /// Maps a block that lies in a `declare target link` variable, which only the runtime can allocate, and returns its
    /// address. `None` for any other block, or if a directive has mapped it. Withdrawing the block frees it.
    fn map_link_variable(&self, _block: &Range<usize>) -> Option<usize> {
        None
    }
    /// Enters blocks that fmirror allocated, all or none.
    fn publish(&self, blocks: &[(Range<usize>, usize)]) -> Result<()>;
    fn withdraw(&self, published: &[Range<usize>]);
    /// Whether it keeps copies of a record's descriptors while the record is published, and writes them back to the host.
    fn remembers_descriptors(&self) -> bool {
        false
    }
    /// Holds the attach counters of links above zero. It may write any value to the device's words.
    fn attach(&self, _words: &[usize]) {}
    fn detach(&self, _words: &[usize]) {}
    /// Whether kernels wait for copies on the default stream.
    fn follows_default_stream(&self) -> bool {
        false
    }
    /// Adds a count to a range that a directive has mapped, and returns whether it could.
    fn retain(&self, _range: &Range<usize>) -> bool {
        false
    }
    fn let_go(&self, _range: &Range<usize>) {}
    fn queue_numbers(&self) -> QueueNumbers {
        QueueNumbers::Gcc
    }
    /// The stream of an OpenACC queue. `create` makes one if the queue is new.
    fn queue(&self, _number: i32, _create: &dyn Fn() -> Result<Option<Queue>>) -> Result<Option<Queue>> {
        Ok(None)
    }
    fn wait(&self, _number: Option<i32>) {}
}
