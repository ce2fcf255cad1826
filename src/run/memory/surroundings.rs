//! Answers a walk's questions from the table and the device's memory.

use super::DeviceMemory;
use crate::backend;
use crate::error::Result;
use crate::host::memory::{self, PAGE};
use crate::host::walk::{BlockId, Columns, Link, Region, Residence, Rule, Storage, Surroundings};
use crate::host::{Category, Key, registry};
use crate::plan::Outdated;
use crate::table::{BlockFlags, Table};
use std::cell::Cell;
use std::ops::Range;
use std::sync::Arc;

pub struct Around<'a> {
    table: &'a Table,
    memory: &'a DeviceMemory,
    outdated: Option<&'a Outdated>,
    /// The pages of the last target that was found readable.
    checked: Cell<(usize, usize)>,
}

impl<'a> Around<'a> {
    pub fn new(table: &'a Table, memory: &'a DeviceMemory) -> Self {
        Around { table, memory, outdated: None, checked: Cell::new((0, 0)) }
    }

    /// As if these blocks were not on the device.
    pub fn without(self, outdated: &'a Outdated) -> Self {
        Around { outdated: Some(outdated), ..self }
    }

    fn containing(&self, range: &Range<usize>) -> Option<BlockId> {
        self.table
            .containing(range)
            .filter(|id| self.outdated.is_none_or(|outdated| !outdated.contains_key(id)))
    }
}

impl Surroundings for Around<'_> {
    fn history(&self, records: Range<usize>) -> &[Link] {
        self.containing(&records).map_or(&[], |id| self.table.links_in(id, &records))
    }

    fn columns(&self, records: Range<usize>) -> Option<Arc<Columns>> {
        (self.table.column_count() > 0)
            .then(|| self.table.columns_in(self.containing(&records)?, &records))?
            .cloned()
    }

    fn other_rules(&self, word: usize, except: usize) -> Result<Option<Rule>> {
        let Some(id) = self.containing(&(word..word + 1)) else { return Ok(None) };
        // A link that the host has changed is about to go.
        let stays = |link: &&Link| link.component.is_none() || (link.word != except && link.is_intact());
        self.table.rule_at((id, word), |holder| Some(self.table.link_of(holder)).filter(stays))
    }

    fn mirrored(&self, range: &Range<usize>) -> Option<Storage> {
        let is_plain = match self.table.find(range) {
            Some(id) => self.table[id].is(BlockFlags::DEVICE_ONLY),
            None => self.table.is_unrevealed(range).then_some(true)?,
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
        if self.table.containing(range).is_some_and(|id| self.table[id].is(BlockFlags::DEVICE_ONLY)) {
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
