//! Device memory for the leaves of columns, which have their slabs to themselves.

use super::DeviceMemory;
use super::slabs::{SLAB_BLOCKS, alignment, full_at, position};
use crate::error::Result;
use crate::runtime::{Presence, Request};
use crate::walk::{ByteRun, Columns};
use std::ops::Range;

impl DeviceMemory {
    /// Whether new columns can have slabs of their own, and be published if they are `deep`.
    pub fn can_place(&self, columns: &Columns, deep: bool) -> bool {
        let are_absent = |ranges: &[Range<usize>]| {
            self.runtime.lookup(ranges).iter().all(|&presence| presence == Presence::Absent)
        };
        let leaves_are_absent = || {
            let mut leaves: Vec<_> = columns.leaves.iter().map(ByteRun::range).collect();
            leaves.sort_by_key(|leaf| leaf.start);
            are_absent(&leaves)
        };
        let can_publish = || {
            self.runtime.allocates()
                && (are_absent(std::slice::from_ref(&columns.hull)) || leaves_are_absent())
        };
        !self.heap.is_wasteful()
            && are_absent(std::slice::from_ref(&columns.records))
            && (!deep || !self.runtime.has_table() || can_publish())
    }

    /// After a failure the caller frees the columns.
    pub fn allocate_columns(&mut self, columns: &mut Columns, deep: bool) -> Result<()> {
        if self.device().is_shared() {
            return Ok(());
        }
        let by_runtime = deep && self.runtime.allocates();
        let planned = lay_out(&mut columns.leaves, full_at(columns.bytes));
        if by_runtime {
            self.check_room(&Vec::from_iter(
                planned.iter().map(|members| columns.leaves[members.end - 1].device_end()),
            ))?;
        }
        for members in planned {
            let leaves = &mut columns.leaves[members.clone()];
            let request = |leaf: &ByteRun| Request {
                host: leaf.range(),
                offset: leaf.device,
                align: alignment(&leaf.range()),
                links: 0..0,
            };
            let requests = by_runtime.then(|| Vec::from_iter(leaves.iter().map(request)));
            let len = leaves[leaves.len() - 1].device_end();
            let (base, slab) = self.add_slab(len, live(leaves), requests.as_deref(), &[])?;
            for leaf in leaves {
                leaf.device += base;
                leaf.allocation = slab;
            }
            columns.slabs.push(members);
        }
        Ok(())
    }

    /// The device must be idle.
    pub fn free_columns(&mut self, columns: &Columns) {
        for leaves in columns.slabs.iter().map(|members| &columns.leaves[members.clone()]) {
            let Some(slab) = self.heap.vacate(leaves[0].allocation, live(leaves)) else { continue };
            match slab.anchor {
                Some(anchor) => self.runtime.release(
                    &Vec::from_iter(leaves.iter().map(ByteRun::range)),
                    vec![anchor],
                    false,
                ),
                None => self.heap.unfreed.push(slab.memory.start),
            }
        }
    }
}

/// The bytes that the leaves of one slab own.
fn live(leaves: &[ByteRun]) -> usize {
    leaves[leaves.len() - 1].device_end() - leaves[0].device
}

/// Gives each leaf its offset in a slab that is full at `most` bytes. Returns the leaves of each slab.
fn lay_out(leaves: &mut [ByteRun], most: usize) -> Vec<Range<usize>> {
    let mut slabs = Vec::new();
    let mut first = 0;
    let mut len = 0;
    for index in 0..leaves.len() {
        if len > 0 && (len.max(leaves[index].len) >= most || index - first == SLAB_BLOCKS) {
            slabs.push(first..index);
            first = index;
            len = 0;
        }
        let offset = position(len.max(1), &leaves[index].range());
        if len > 0 && offset > len {
            leaves[index - 1].padding = (offset - len) as u16;
        }
        leaves[index].device = offset;
        len = offset + leaves[index].len;
    }
    slabs.push(first..leaves.len());
    slabs
}
