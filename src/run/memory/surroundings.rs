//! Answers a walk's questions from the table and the device's memory.

use super::DeviceMemory;
use crate::backend;
use crate::error::Result;
use crate::host::memory::{self, PAGE};
use crate::host::walk::{Columns, Link, Region, Residence, Rule, Storage, Surroundings};
use crate::host::{Category, Key, registry};
use crate::table::{Block, Table};
use std::cell::Cell;
use std::ops::Range;
use std::sync::Arc;

pub struct Around<'a> {
    table: &'a Table,
    memory: &'a DeviceMemory,
    /// The pages of the last target that was found readable.
    checked: Cell<(usize, usize)>,
}

impl<'a> Around<'a> {
    pub fn new(table: &'a Table, memory: &'a DeviceMemory) -> Self {
        Around { table, memory, checked: Cell::new((0, 0)) }
    }
}

impl Surroundings for Around<'_> {
    fn history(&self, records: Range<usize>) -> &[Link] {
        self.table.containing(&records).map_or(&[], |id| self.table.links_in(id, &records))
    }

    fn columns(&self, records: Range<usize>) -> Option<Arc<Columns>> {
        self.table.has_columns().then(|| self.table.columns(self.table.containing(&records)?))?.cloned()
    }

    fn other_rules(&self, word: usize, except: usize) -> Result<Option<Rule>> {
        let Some(id) = self.table.containing(&(word..word + 1)) else { return Ok(None) };
        // A link that the host has changed is about to go.
        self.table
            .rule_at((id, word), |link| link.component.is_none() || (link.word != except && link.is_intact()))
    }

    fn mirrored(&self, range: &Range<usize>) -> Option<Storage> {
        let is_plain = match self.table.find(range) {
            Some(id) => self.table[id].is(Block::DEVICE_ONLY),
            // A link that leads among the leaves of columns has them unfolded, and is then read again.
            None => self.table.may_be_in_columns(range).then_some(true)?,
        };
        if is_plain {
            let ty = registry::resolve(Key::Intrinsic(Category::Bits, 1)).ok()?;
            return Some(Storage { region: Region::dense(range.clone()), ty });
        }
        let link = self.table.link_to(range.start).filter(|link| range.end <= link.region.range().end)?;
        Some(Storage { region: link.region.clone(), ty: link.ty? })
    }

    fn residence(&self, range: &Range<usize>) -> Residence {
        let (low, high) = self.checked.get();
        if self.memory.heap.owns(range.start) {
            return Residence::Device;
        }
        if (low <= range.start && range.end <= high) || memory::is_in_heap(range) {
            return Residence::Host;
        }
        if self.table.containing(range).is_some_and(|id| self.table[id].is(Block::DEVICE_ONLY)) {
            return Residence::Host;
        }
        if self.memory.device().owns(range.start) {
            return Residence::Device;
        }
        if !memory::is_readable(range.clone()) {
            // A record that the host shares with a GPU may hold that GPU's addresses.
            return if backend::is_device_only(range.start) {
                Residence::Device
            } else {
                Residence::Unreadable
            };
        }
        self.checked.set((range.start / PAGE * PAGE, range.end.next_multiple_of(PAGE)));
        Residence::Host
    }
}
