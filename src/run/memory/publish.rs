//! Enters blocks in the runtime's present table, so that directives find them, and withdraws them.

use super::DeviceMemory;
use crate::backend::runtime::Presence;
use crate::error::Result;
use crate::host::walk::{BlockId, LinkFlags};
use crate::run::copy::Copier;
use crate::run::owned_table::OwnedTable;
use crate::table::{Block, BlockFlags, LinkId, Table};
use std::collections::BTreeSet;

impl DeviceMemory {
    /// Enters those of the blocks that are not there yet.
    pub fn publish(&self, table: &mut OwnedTable, mut ids: Vec<BlockId>) -> Result<()> {
        ids.retain(|&id| !table[id].is(BlockFlags::PUBLISHED));
        if ids.is_empty() {
            return Ok(());
        }
        ids.sort_by_key(|&id| table[id].host);
        ids.dedup();
        self.runtime.publish(&Vec::from_iter(ids.iter().map(|&id| (table[id].range(), table[id].device))))?;
        let mut table = table.write();
        ids.into_iter().for_each(|id| table.edit(id).set(BlockFlags::ASSOCIATED, true));
        Ok(())
    }

    /// Takes blocks out of the present table, whatever directives still count them, and unlocks their host pages.
    /// Returns those for which there was anything to do.
    pub(super) fn leave_runtime(&self, table: &Table, ids: &[BlockId]) -> Vec<BlockId> {
        let due = Vec::from_iter(
            ids.iter().copied().filter(|&id| table[id].is(BlockFlags::ASSOCIATED | BlockFlags::PINNED)),
        );
        let those = |flag| due.iter().map(|&id| &table[id]).filter(move |block| block.is(flag));
        those(BlockFlags::PINNED).for_each(|block| self.engine.pins.remove(self.device(), block.host));
        let published = Vec::from_iter(those(BlockFlags::ASSOCIATED).map(Block::range));
        if !published.is_empty() {
            self.runtime.withdraw(&published);
        }
        due
    }

    /// The same for blocks that stay in the table.
    pub fn withdraw(&self, table: &mut OwnedTable, ids: &[BlockId]) {
        for id in self.leave_runtime(table, ids) {
            let mut table = table.write();
            let block = table.edit(id);
            block.set(BlockFlags::WITHDRAWN, block.is(BlockFlags::ASSOCIATED | BlockFlags::WITHDRAWN));
            block.set(BlockFlags::ASSOCIATED | BlockFlags::PINNED, false);
        }
    }

    /// For records whose descriptors have changed on the host. A runtime that remembers the old ones would restore
    /// them at the end of the next region, so the records are entered afresh.
    pub fn publish_afresh(&self, table: &Table, records: impl Iterator<Item = BlockId>) -> Result<()> {
        if !self.runtime.remembers_descriptors() {
            return Ok(());
        }
        let ids: BTreeSet<_> = records.filter(|&id| table[id].is(BlockFlags::ASSOCIATED)).collect();
        let entries: Vec<_> = ids.iter().map(|&id| (table[id].range(), table[id].device)).collect();
        self.runtime.withdraw(&Vec::from_iter(entries.iter().map(|entry| entry.0.clone())));
        self.runtime.publish(&entries)
    }

    /// Enters withdrawn blocks again. The runtime has forgotten their attach counters meanwhile.
    pub fn publish_again(&self, table: &mut OwnedTable, ids: &[BlockId], copier: &Copier) -> Result<()> {
        let withdrawn = Vec::from_iter(ids.iter().copied().filter(|&id| table[id].is(BlockFlags::WITHDRAWN)));
        self.publish(table, withdrawn.clone())?;
        let mut links: Vec<LinkId> = Vec::new();
        for id in withdrawn {
            let attached = table.links(id).iter().filter(|link| link.has(LinkFlags::ATTACHED));
            let attached = Vec::from_iter(
                attached.map(|link| ((id, link.word), link.is_followed() && link.is_intact())),
            );
            let mut table = table.write();
            table.edit(id).set(BlockFlags::WITHDRAWN, false);
            for (at, is_intact) in attached {
                if is_intact { links.push(at) } else { table.set_attached(at, false) }
            }
        }
        if links.is_empty() {
            return Ok(());
        }
        // An attach overwrites the word on the device.
        let values = copier.read_words(table, &links)?;
        self.runtime.attach(&Vec::from_iter(links.iter().map(|link| link.1)));
        copier.write_words(table, links.into_iter().zip(values))
    }

    /// What the present table says of blocks, which must rise by host address.
    pub(super) fn look_up(&self, table: &Table, ids: &[BlockId]) -> Vec<Presence> {
        let ranges: Vec<_> = ids.iter().map(|&id| table[id].range()).collect();
        if ranges.is_empty() { Vec::new() } else { self.runtime.lookup(&ranges) }
    }
}
