//! The kept transfers, device copies and deep maps. Each is checked against the table when it is used, so nothing has to
//! tell the cache of a change.

use super::dependency::{Dependency, FEWEST_LINKS};
use super::descriptors::Descriptors;
use super::maps::MapCheck;
use crate::backend::runtime::seen;
use crate::backend::{Direction, Queue};
use crate::error::Result;
use crate::host::walk::{BlockId, HostGraph, Selection};
use crate::run::copy::{Copier, DeviceCopy, LinkCheck, Transfer};
use crate::run::memory::DeviceMemory;
use crate::run::owned_table::OwnedTable;
use crate::run::transfer::Workers;
use crate::table::{BlockSet, RootKey, Table};
use rustc_hash::FxHashMap;

/// The cache may name each block this many times, and then `SPARE_WEIGHT` more blocks.
const WEIGHT_PER_BLOCK: usize = 16;
const SPARE_WEIGHT: usize = 1024;

/// What makes two updates the same call.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct TransferKey {
    pub object: RootKey,
    pub is_upload: bool,
    pub selection: Selection,
    pub arrays_only: bool,
    pub checks_links: bool,
}

struct CachedTransfer {
    transfer: Transfer,
    descriptors: Descriptors,
    dependency: Dependency,
    foreign: Vec<BlockId>,
    /// Transfers that the blocks have not been credited with yet, and their seconds for each byte.
    uncredited: (u32, f32),
    /// How many kernels had been launched before the last of those.
    launches: u32,
}

pub struct Cache {
    workers: &'static Workers,
    is_on: bool,
    transfers: FxHashMap<TransferKey, CachedTransfer>,
    /// By destination and source.
    copies: FxHashMap<[RootKey; 2], (DeviceCopy, Dependency)>,
    /// By their signatures.
    maps: FxHashMap<Box<[usize]>, (MapCheck, Dependency)>,
    weight: usize,
}

impl CachedTransfer {
    fn credit(&mut self, table: &mut Table) {
        if let (transfers @ 1.., seconds_per_byte) = std::mem::take(&mut self.uncredited) {
            let unchanged: Vec<_> = self
                .transfer
                .moved
                .iter()
                .filter(|&id| table.is_older(id, self.dependency.checked_at))
                .collect();
            table.credit(unchanged.into_iter(), transfers, seconds_per_byte);
            let whole =
                self.transfer.equal.whole().filter(|&id| table.is_older(id, self.dependency.checked_at));
            table.note_moved(Vec::from_iter(whole).into_iter(), self.launches);
        }
    }
}

impl Cache {
    pub fn new(workers: &'static Workers, is_on: bool) -> Self {
        Cache {
            workers,
            is_on,
            transfers: FxHashMap::default(),
            copies: FxHashMap::default(),
            maps: FxHashMap::default(),
            weight: 0,
        }
    }

    pub fn has_transfers(&self) -> bool {
        !self.transfers.is_empty()
    }

    /// Keeps a transfer that has just been made, if the device had the graph's structure already.
    pub fn keep_transfer(
        &mut self,
        table: &mut OwnedTable,
        key: impl FnOnce() -> TransferKey,
        graph: &HostGraph,
        mut transfer: Transfer,
        foreign: Vec<BlockId>,
    ) {
        if !self.is_on
            || graph.link_count() + graph.array_count() < FEWEST_LINKS
            || !graph.is_unchanged()
            || graph.has_dropped
        {
            return;
        }
        let Some(mut descriptors) = Descriptors::of(graph) else { return };
        let mut blocks = BlockSet::default();
        graph.for_each_target(|_, link| blocks.insert(link.block));
        transfer.schedule.shrink();
        let mut dependency = Dependency::new(&mut table.write(), blocks);
        dependency.weight += graph.array_count();
        let key = key();
        self.forget_transfer(table, &key);
        for checks_links in [false, true] {
            let reverse = TransferKey { is_upload: !key.is_upload, checks_links, ..key.clone() };
            self.transfers
                .get(&reverse)
                .into_iter()
                .for_each(|other| descriptors.share_with(&other.descriptors));
        }
        self.weight += dependency.weight;
        self.transfers.insert(
            key,
            CachedTransfer { transfer, descriptors, dependency, foreign, uncredited: (0, 0.0), launches: 0 },
        );
        self.trim(table);
    }

    fn forget_transfer(&mut self, table: &mut OwnedTable, key: &TransferKey) {
        if let Some(mut cached) = self.transfers.remove(key) {
            cached.credit(&mut table.write());
            self.weight -= cached.dependency.weight;
        }
    }

    /// Makes an earlier transfer again, if neither the table nor the host's structure has changed. Returns whether neither has.
    /// `check` comes before the bytes move, and says whether they are to.
    pub fn repeat_transfer(
        &mut self,
        table: &mut OwnedTable,
        key: &TransferKey,
        memory: &DeviceMemory,
        copier: &mut Copier,
        queue: Option<i32>,
        check: impl FnOnce(&Table, &LinkCheck) -> Result<bool>,
    ) -> Result<bool> {
        let Some(cached) = self.transfers.get_mut(key) else { return Ok(false) };
        let is_in_table = cached.dependency.holds(&mut table.write());
        if !is_in_table || !cached.descriptors.matches_host(table, memory, self.workers) {
            self.forget_transfer(table, key);
            return Ok(false);
        }
        memory.check_still_mapped(table, &cached.foreign)?;
        if !check(table, &cached.transfer.links)? {
            return Ok(true);
        }
        let schedule = &cached.transfer.schedule;
        let queue = copier.queue(queue.filter(|_| schedule.direction == Direction::ToDevice))?;
        // SAFETY: the object's descriptors and its blocks are as they were when the schedule was built.
        cached.uncredited.1 += unsafe { copier.run(schedule, queue) }?;
        cached.launches = seen::launches();
        cached.uncredited.0 = cached.uncredited.0.saturating_add(1);
        cached.dependency.update_marks(&mut table.write(), |table| table.mark_equal(&cached.transfer.equal));
        Ok(true)
    }

    /// Keeps a copy between whole objects that has just been made, and does not overlap itself.
    pub fn keep_copy(&mut self, table: &mut OwnedTable, objects: [RootKey; 2], copy: DeviceCopy) {
        if !self.is_on || copy.uses_foreign {
            return;
        }
        let mut blocks = BlockSet::default();
        copy.blocks.iter().for_each(|side| blocks.add_all(side));
        let dependency = Dependency::new(&mut table.write(), blocks);
        self.weight += dependency.weight;
        if let Some((_, replaced)) = self.copies.insert(objects, (copy, dependency)) {
            self.weight -= replaced.weight;
        }
        self.trim(table);
    }

    /// Makes an earlier copy again, if the table has not changed. Returns whether it did.
    pub fn repeat_copy(
        &mut self,
        table: &mut OwnedTable,
        objects: &[RootKey; 2],
        copier: &mut Copier,
        queue: Option<Queue>,
    ) -> Result<bool> {
        let Some((copy, dependency)) = self.copies.get_mut(objects) else { return Ok(false) };
        if !dependency.holds(&mut table.write()) {
            return Ok(false);
        }
        // SAFETY: the blocks are as they were when the moves were made, and only a copy that does not overlap is kept.
        unsafe { copier.copy_within(&copy.moves, queue) }?;
        dependency.update_marks(&mut table.write(), |table| table.mark_written_on_device(&copy.written));
        Ok(true)
    }

    pub fn keep_needless_map(&mut self, table: &mut OwnedTable, signature: &[usize], mut check: MapCheck) {
        if !self.is_on || check.len() < FEWEST_LINKS {
            return;
        }
        let mut dependency = Dependency::new(&mut table.write(), std::mem::take(&mut check.blocks));
        dependency.weight += check.len();
        self.weight += dependency.weight;
        if let Some((_, replaced)) = self.maps.insert(signature.into(), (check, dependency)) {
            self.weight -= replaced.weight;
        }
        self.trim(table);
    }

    /// Whether such a map was needless before, and neither the table nor the host's structure has changed.
    pub fn is_needless_map(&mut self, table: &mut OwnedTable, signature: &[usize]) -> bool {
        let known = self.maps.get_mut(signature);
        known.is_some_and(|(check, dependency)| dependency.holds(&mut table.write()) && check.matches_host())
    }

    /// Credits blocks with the transfers that the cache has made.
    pub fn credit_blocks(&mut self, table: &mut OwnedTable) {
        let mut table = table.write();
        self.transfers.values_mut().for_each(|cached| cached.credit(&mut table));
    }

    /// Keeps the cache's memory in proportion to the table's.
    pub fn trim(&mut self, table: &mut OwnedTable) {
        let allowed = if table.is_empty() { 0 } else { WEIGHT_PER_BLOCK * table.len() + SPARE_WEIGHT };
        if self.weight <= allowed {
            return;
        }
        self.transfers.retain(|_, cached| cached.dependency.holds(&mut table.write()));
        self.copies.retain(|_, (_, dependency)| dependency.holds(&mut table.write()));
        self.maps.retain(|_, (_, dependency)| dependency.holds(&mut table.write()));
        let dependencies = self
            .transfers
            .values()
            .map(|cached| &cached.dependency)
            .chain(self.copies.values().map(|copy| &copy.1))
            .chain(self.maps.values().map(|map| &map.1));
        self.weight = dependencies.map(|dependency| dependency.weight).sum();
        if self.weight > allowed / 2 {
            self.clear(table);
        }
    }

    pub fn clear(&mut self, table: &mut OwnedTable) {
        self.credit_blocks(table);
        self.transfers = FxHashMap::default();
        self.copies = FxHashMap::default();
        self.maps = FxHashMap::default();
        self.weight = 0;
    }
}
