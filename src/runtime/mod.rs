//! Runtime: the present table of the program's OpenACC or OpenMP runtime, behind one trait.

mod anchors;
pub mod declared;
mod directives;
pub mod discover;
mod gomp;
mod gomp_list;
mod none;
mod openacc;
mod openmp;
mod program;
mod queues;
pub mod wrappers;

use crate::device::Queue;
use crate::error::{Result, error};
pub use anchors::Anchor;
pub use gomp_list::is_large_and_linked;
pub use queues::QueueNumbers;
use std::ops::Range;

/// Where a host range stands in the present table.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Presence {
    Absent,
    At(usize),
    Partial,
}

/// One block of an allocation that the runtime is asked to make.
#[derive(Clone)]
pub struct Request {
    pub host: Range<usize>,
    /// From the start of the allocation.
    pub offset: usize,
    pub align: usize,
    /// The block's links, as a range of the words passed along with it.
    pub links: Range<usize>,
}

pub trait Runtime: Send + Sync {
    fn name(&self) -> &'static str;
    /// False if publishing does nothing.
    fn has_table(&self) -> bool {
        true
    }
    /// One answer for each range; they are disjoint and rise.
    fn lookup(&self, ranges: &[Range<usize>]) -> Vec<Presence>;
    /// Whether published blocks should lie in memory that the runtime allocated.
    fn allocates(&self) -> bool {
        false
    }
    /// Makes one allocation, publishes its blocks and attaches their links. Returns its address.
    fn place(&self, _requests: &[Request], _words: &[usize]) -> Result<(usize, Anchor)> {
        Err(error!(Internal, "this runtime does not allocate"))
    }
    /// Removes placed blocks from the table, and frees the allocations whose anchors are given.
    /// With `finalize` they go even if the program's own `enter data` still holds them.
    fn release(&self, _placed: &[Range<usize>], _anchors: Vec<Anchor>, _finalize: bool) {}
    /// Enters blocks that fmirror allocated, all or none.
    fn publish(&self, blocks: &[(Range<usize>, usize)]) -> Result<()>;
    fn withdraw(&self, published: &[Range<usize>]);
    /// Whether it keeps copies of a record's descriptors while the record is published, and writes them back to the host.
    fn remembers_descriptors(&self) -> bool {
        false
    }
    /// Holds the attach counters of links above zero. It may write any value to the device's words.
    fn attach(&self, _words: &[usize]) {}
    /// Whether `attach` also takes links whose targets are not in the table.
    fn attaches_anything(&self) -> bool {
        false
    }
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

/// Judges a range by the device addresses of its two ends; zero means absent.
fn presence_by_ends(range: &Range<usize>, device_address: impl Fn(usize) -> usize) -> Presence {
    match (device_address(range.start), device_address(range.end - 1)) {
        (0, 0) => Presence::Absent,
        (first, last) if first != 0 && last == first + range.len() - 1 => Presence::At(first),
        _ => Presence::Partial,
    }
}
