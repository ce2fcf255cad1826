//! Device memory for lists of arrays, which have their slabs to themselves.

use super::DeviceMemory;
use super::slabs::{full_at, position};
use crate::backend::runtime::{Presence, seen};
use crate::error::Result;
use crate::host::walk::{ByteRun, RunList};
use std::ops::Range;

impl DeviceMemory {
    /// Whether the arrays of new records can have slabs of their own, and the runtime needs none of them.
    pub fn can_place(&self, records: Range<usize>, list: &RunList) -> bool {
        let are_absent = |ranges: &[Range<usize>]| {
            self.runtime.lookup(ranges).iter().all(|&presence| presence == Presence::Absent)
        };
        let runs_are_absent = || {
            let mut runs = Vec::from_iter(list.runs.iter().map(ByteRun::range));
            runs.sort_by_key(|run| run.start);
            are_absent(&runs)
        };
        let can_ask_once = seen::saw_all() && self.runtime.publishes_on_demand();
        !self.heap.is_wasteful()
            && !seen::is_awaited([records.clone(), list.hull.clone()].into_iter())
            && are_absent(std::slice::from_ref(&records))
            && ((can_ask_once && are_absent(std::slice::from_ref(&list.hull))) || runs_are_absent())
    }

    /// After a failure the caller frees the list.
    pub fn allocate_list(&mut self, list: &mut RunList) -> Result<()> {
        if self.device().is_shared() {
            return Ok(());
        }
        for members in lay_out(&mut list.runs, full_at(list.bytes)) {
            let runs = &mut list.runs[members.clone()];
            let (base, slab) = self.add_slab(runs[runs.len() - 1].device_end(), owned_by(runs).len())?;
            for run in runs {
                run.device += base;
                run.allocation = slab;
            }
            list.slabs.push(members);
        }
        Ok(())
    }

    /// Frees some runs, given by their numbers. The device must be idle.
    pub fn free_from_list(&mut self, list: &RunList, numbers: Range<usize>) {
        let parts =
            list.slabs.iter().map(|members| members.start.max(numbers.start)..members.end.min(numbers.end));
        for runs in parts.filter(|part| !part.is_empty()).map(|part| &list.runs[part]) {
            self.heap.vacate(runs[0].allocation, owned_by(runs).len());
            self.heap.add_hole(owned_by(runs), runs[0].allocation);
        }
        self.return_empty_slabs();
    }
}

/// The bytes that adjacent runs of one slab own.
fn owned_by(runs: &[ByteRun]) -> Range<usize> {
    let last = &runs[runs.len() - 1];
    runs[0].device..last.device_end() + usize::from(last.padding)
}

/// Gives each run its offset in a slab that is full at `most` bytes. Returns the runs of each slab.
fn lay_out(runs: &mut [ByteRun], most: usize) -> Vec<Range<usize>> {
    let mut slabs = Vec::new();
    let mut first = 0;
    let mut len = 0;
    for index in 0..runs.len() {
        if len.max(runs[index].len) >= most && len > 0 {
            slabs.push(first..index);
            first = index;
            len = 0;
        }
        let offset = position(len, &runs[index].range());
        if offset > len && len > 0 {
            runs[index - 1].padding = (offset - len) as u16;
        }
        runs[index].device = offset;
        len = offset + runs[index].len;
    }
    slabs.push(first..runs.len());
    slabs
}
