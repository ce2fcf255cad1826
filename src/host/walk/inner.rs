//! `pointers=mirror_inner`: whether a pointer's target is storage that is known to be there, and of its type.
//! Nothing here reads through the pointer.

use super::{HostGraph, Link, Region};
use crate::host::{Type, View};
use std::ops::Range;

/// Values of one type in memory that is known to be live.
#[derive(Clone)]
pub struct Storage {
    pub region: Region,
    pub ty: &'static Type,
}

/// An object with its allocatables, by rising address.
pub struct OwnStorage(Vec<Storage>);

impl OwnStorage {
    /// The graph must have followed no pointer, so that its targets do not overlap.
    pub fn of(graph: &HostGraph) -> Self {
        let storage = |link: &Link| Some(Storage { region: link.region.clone(), ty: link.ty? });
        let mut all = Vec::from_iter(graph.targets().filter_map(storage));
        all.sort_by_key(|storage| storage.region.start);
        OwnStorage(all)
    }

    pub fn around(&self, range: &Range<usize>) -> Option<&Storage> {
        let before = self.0.partition_point(|storage| storage.region.start <= range.start);
        self.0[..before].last().filter(|storage| range.end <= storage.region.range().end)
    }
}

impl Storage {
    /// Whether a target in it can be followed. Bytes may be seen as any plain type, but a descriptor only as itself.
    pub fn admits(&self, target: &Region, view: &View, ty: &Type) -> bool {
        let offset_of = |address: usize| match &self.region.strided {
            Some(outer) => self.region.contains(address).then(|| outer.locate(address).1),
            None => (address - self.region.start).checked_rem(self.ty.size),
        };
        if !ty.slots.is_empty() {
            return view
                .elements()
                .all(|record| offset_of(record).is_some_and(|offset| self.ty.has_record_at(offset, ty)));
        }
        if self.ty.slots.is_empty() && self.region.strided.is_none() {
            return true;
        }
        let holds_only_values = |bytes: Range<usize>| {
            let mut descriptors = self.ty.slots.iter().flat_map(|slot| slot.indirect.footprint(slot.offset));
            bytes.end <= self.ty.size
                && descriptors
                    .all(|descriptor| descriptor.end <= bytes.start || bytes.end <= descriptor.start)
        };
        target.runs().into_iter().all(|run| {
            offset_of(run.start).is_some_and(|offset| holds_only_values(offset..offset + run.len()))
        })
    }
}
