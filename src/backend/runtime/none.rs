//! No present table: for programs without directives, and for memory that the device shares with the host.

use super::openacc::CurrentQueues;
use super::{Presence, QueueNumbers, Runtime};
use crate::error::Result;
use std::ops::Range;

/// The program may have queues all the same.
pub struct NoRuntime(pub Option<CurrentQueues>);

impl Runtime for NoRuntime {
    fn name(&self) -> &'static str {
        "none"
    }

    fn has_table(&self) -> bool {
        false
    }

    fn publishes_on_demand(&self) -> bool {
        true
    }

    fn lookup(&self, ranges: &[Range<usize>]) -> Vec<Presence> {
        vec![Presence::Absent; ranges.len()]
    }

    fn publish(&self, _: &[(Range<usize>, usize)]) -> Result<()> {
        Ok(())
    }

    fn withdraw(&self, _: &[Range<usize>]) {}

    fn queue_numbers(&self) -> QueueNumbers {
        if self.0.as_ref().is_none_or(|queues| queues.is_gcc) {
            QueueNumbers::Gcc
        } else {
            QueueNumbers::Llvm
        }
    }

    fn wait(&self, number: Option<i32>) {
        self.0.iter().for_each(|queues| queues.wait(number));
    }
}
