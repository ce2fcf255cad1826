//! Device memory for the leaves of columns, which have their slabs to themselves.

use super::DeviceMemory;
use super::slabs::{full_at, position};
use crate::backend::runtime::{Presence, seen};
use crate::error::Result;
use crate::host::walk::{ByteRun, Columns};
use std::ops::Range;

impl DeviceMemory {
    /// Whether new columns can have slabs of their own, and the runtime needs none of their leaves.
    pub fn can_place(&self, columns: &Columns) -> bool {
        let are_absent = |ranges: &[Range<usize>]| {
            self.runtime.lookup(ranges).iter().all(|&presence| presence == Presence::Absent)
        };
        let leaves_are_absent = || {
            let mut leaves = Vec::from_iter(columns.leaves.iter().map(ByteRun::range));
            leaves.sort_by_key(|leaf| leaf.start);
            are_absent(&leaves)
        };
        let can_ask_once = seen::saw_all() && self.runtime.publishes_on_demand();
        !self.heap.is_wasteful()
            && !seen::is_awaited([columns.records.clone(), columns.hull.clone()].into_iter())
            && are_absent(std::slice::from_ref(&columns.records))
            && ((can_ask_once && are_absent(std::slice::from_ref(&columns.hull))) || leaves_are_absent())
    }

    /// After a failure the caller frees the columns.
    pub fn allocate_columns(&mut self, columns: &mut Columns) -> Result<()> {
        if self.device().is_shared() {
            return Ok(());
        }
        for members in lay_out(&mut columns.leaves, full_at(columns.bytes)) {
            let leaves = &mut columns.leaves[members.clone()];
            let (base, slab) =
                self.add_slab(leaves[leaves.len() - 1].device_end(), owned_by(leaves).len())?;
            for leaf in leaves {
                leaf.device += base;
                leaf.allocation = slab;
            }
            columns.slabs.push(members);
        }
        Ok(())
    }

    /// Frees some leaves, given by their numbers. The device must be idle.
    pub fn free_leaves(&mut self, columns: &Columns, numbers: Range<usize>) {
        let parts = columns
            .slabs
            .iter()
            .map(|members| members.start.max(numbers.start)..members.end.min(numbers.end));
        for leaves in parts.filter(|part| !part.is_empty()).map(|part| &columns.leaves[part]) {
            self.heap.vacate(leaves[0].allocation, owned_by(leaves).len());
            self.heap.add_hole(owned_by(leaves), leaves[0].allocation);
        }
        self.return_empty_slabs();
    }
}

/// The bytes that adjacent leaves of one slab own.
fn owned_by(leaves: &[ByteRun]) -> Range<usize> {
    let last = &leaves[leaves.len() - 1];
    leaves[0].device..last.device_end() + usize::from(last.padding)
}

/// Gives each leaf its offset in a slab that is full at `most` bytes. Returns the leaves of each slab.
fn lay_out(leaves: &mut [ByteRun], most: usize) -> Vec<Range<usize>> {
    let mut slabs = Vec::new();
    let mut first = 0;
    let mut len = 0;
    for index in 0..leaves.len() {
        if len > 0 && len.max(leaves[index].len) >= most {
            slabs.push(first..index);
            first = index;
            len = 0;
        }
        let offset = position(len, &leaves[index].range());
        if len > 0 && offset > len {
            leaves[index - 1].padding = (offset - len) as u16;
        }
        leaves[index].device = offset;
        len = offset + leaves[index].len;
    }
    slabs.push(first..leaves.len());
    slabs
}
