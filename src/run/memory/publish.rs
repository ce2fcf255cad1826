//! Enters blocks in the runtime's present table, so that directives find them, and withdraws them.

use super::DeviceMemory;
use crate::backend::runtime::Presence;
use crate::error::Result;
use crate::host::walk::{BlockId, Link};
use crate::run::copy::Copier;
use crate::table::{Block, LinkId, Table};
use std::collections::BTreeSet;

impl DeviceMemory {
    /// Enters those of the blocks that are not there yet.
    pub fn publish(&self, ids: impl Iterator<Item = BlockId>) -> Result<()> {
        let table = self.table.read();
        let mut ids: Vec<_> = ids.filter(|&id| !table[id].is(Block::PUBLISHED)).collect();
        if ids.is_empty() {
            return Ok(());
        }
        ids.sort_by_key(|&id| table[id].host);
        ids.dedup();
        let entries: Vec<_> = ids.iter().map(|&id| (table[id].range(), table[id].device)).collect();
        drop(table);
        self.runtime.publish(&entries)?;
        let mut table = self.table.write();
        for id in ids {
            table.edit(id).set(Block::ASSOCIATED, true);
        }
        Ok(())
    }

    /// Takes blocks out of the present table, whatever directives still count them, and unlocks their host pages.
    pub fn withdraw(&self, ids: &[BlockId]) {
        let mut table = self.table.write();
        let (mut published, mut pinned) = (Vec::new(), Vec::new());
        for &id in ids {
            if table[id].is(Block::ASSOCIATED | Block::PINNED) {
                let block = table.edit(id);
                published.extend(block.is(Block::ASSOCIATED).then(|| block.range()));
                pinned.extend(block.is(Block::PINNED).then_some(block.host));
                block.set(Block::WITHDRAWN, block.is(Block::ASSOCIATED | Block::WITHDRAWN));
                block.set(Block::ASSOCIATED | Block::PINNED, false);
            }
        }
        drop(table);
        pinned.into_iter().for_each(|start| self.engine.pins.remove(self.device(), start));
        if !published.is_empty() {
            self.runtime.withdraw(&published);
        }
    }

    /// For records whose descriptors have changed on the host. A runtime that remembers the old ones would restore
    /// them at the end of the next region, so the records are entered afresh.
    pub fn publish_afresh(&self, records: impl Iterator<Item = BlockId>) -> Result<()> {
        if !self.runtime.remembers_descriptors() {
            return Ok(());
        }
        let table = self.table.read();
        let ids: BTreeSet<_> = records.filter(|&id| table[id].is(Block::ASSOCIATED)).collect();
        let entries: Vec<_> = ids.iter().map(|&id| (table[id].range(), table[id].device)).collect();
        self.runtime.withdraw(&Vec::from_iter(entries.iter().map(|entry| entry.0.clone())));
        self.runtime.publish(&entries)
    }

    /// Enters withdrawn blocks again. The runtime has forgotten their attach counters meanwhile.
    pub fn publish_again(&self, ids: &[BlockId], copier: &Copier) -> Result<()> {
        let withdrawn: Vec<_> =
            ids.iter().copied().filter(|&id| self.table.read()[id].is(Block::WITHDRAWN)).collect();
        self.publish(withdrawn.iter().copied())?;
        let mut table = self.table.write();
        let mut links: Vec<LinkId> = Vec::new();
        for id in withdrawn {
            table.edit(id).set(Block::WITHDRAWN, false);
            let attached = table.links(id).iter().filter(|link| link.has(Link::ATTACHED));
            for (word, is_intact) in
                attached.map(|link| (link.word, link.is_followed() && link.is_intact())).collect::<Vec<_>>()
            {
                if is_intact { links.push((id, word)) } else { table.set_attached((id, word), false) }
            }
        }
        drop(table);
        self.attach_in_place(links, copier)
    }

    fn attach_in_place(&self, links: Vec<LinkId>, copier: &Copier) -> Result<()> {
        if links.is_empty() {
            return Ok(());
        }
        // An attach overwrites the word on the device.
        let table = self.table.read();
        let values = copier.read_words(&table, &links)?;
        self.runtime.attach(&Vec::from_iter(links.iter().map(|link| link.1)));
        copier.write_words(&table, links.into_iter().zip(values))
    }

    /// What the present table says of blocks, which must rise by host address.
    pub(super) fn look_up(&self, table: &Table, ids: &[BlockId]) -> Vec<Presence> {
        let ranges: Vec<_> = ids.iter().map(|&id| table[id].range()).collect();
        if ranges.is_empty() { Vec::new() } else { self.runtime.lookup(&ranges) }
    }
}
