//! The run-time tables of dynamic types, which kernels read for `select type`. Each is on the device once, until the last mirror goes.

use super::DeviceMemory;
use crate::backend::runtime::{Presence, declared};
use crate::error::Result;
use crate::host::type_image::{Image, Pointee, TypeTable};
use crate::host::walk::Link;
use crate::host::{Format, HostMemory};
use crate::run::owned_table::OwnedTable;
use crate::table::Table;
use rustc_hash::{FxHashMap, FxHashSet};
use std::ops::Range;

struct NewTable {
    host: TypeTable,
    image: Image,
    /// Where the runtime has it already, if it does.
    mapped: Option<usize>,
}

impl NewTable {
    fn range(&self) -> Range<usize> {
        self.host.address..self.host.address + self.image.table_len
    }

    fn room(&self) -> usize {
        if self.mapped.is_some() { 0 } else { self.image.bytes.len().next_multiple_of(16) }
    }
}

impl DeviceMemory {
    /// Makes sure that the device has the tables that some links name.
    pub fn place_types_of(
        &mut self,
        table: &mut OwnedTable,
        records: &HostMemory,
        links: &[Link],
    ) -> Result<()> {
        let mut wanted = FxHashSet::default();
        for link in links {
            if let Some(component) = link.component.filter(|component| component.has_type_words()) {
                wanted.extend(
                    component
                        .type_words(component.descriptor(records, link.word))
                        .into_iter()
                        .map(|(_, table)| table),
                );
            }
        }
        self.place_types(table, wanted.into_iter().collect())
    }

    /// Also places the tables that these lead to. A word that names no table is passed over.
    pub fn place_types(&mut self, table: &mut OwnedTable, wanted: Vec<TypeTable>) -> Result<()> {
        let new = self.missing(table, wanted);
        if new.is_empty() {
            return Ok(());
        }
        let mut next = 0;
        let len = new.iter().map(NewTable::room).sum();
        if len > 0 {
            let memory = self.engine.allocate(len)?;
            next = memory.start;
            self.type_tables.allocations.push(memory);
        }
        let mut addresses = table.type_tables.clone();
        for table in &new {
            addresses.insert(table.host.address, table.mapped.unwrap_or(next));
            next += table.room();
        }
        // flang's own copy, in the kernels' image, is complete and cannot be written.
        for table in
            new.iter().filter(|table| table.mapped.is_none() || table.host.format == Format::Gfortran)
        {
            let address = addresses[&table.host.address];
            // SAFETY: the room was just allocated for this table, or the runtime has mapped it there.
            unsafe { self.device().write(address, &relocated(&table.image, address, &addresses)) }?;
        }
        self.device().finish_writes()?;
        // A kernel of gfortran maps each table that it compares with, and must find the same one.
        let (mapped, own): (Vec<_>, Vec<_>) = new
            .iter()
            .filter(|table| table.host.format == Format::Gfortran)
            .partition(|table| table.mapped.is_some());
        self.runtime.publish(&Vec::from_iter(
            own.iter().map(|table| (table.range(), addresses[&table.host.address])),
        ))?;
        self.type_tables.published.extend(own.into_iter().map(NewTable::range));
        self.type_tables
            .retained
            .extend(mapped.into_iter().map(NewTable::range).filter(|range| self.runtime.retain(range)));
        table.write().type_tables = addresses;
        Ok(())
    }

    fn missing(&self, table: &Table, mut wanted: Vec<TypeTable>) -> Vec<NewTable> {
        let mut seen = FxHashSet::default();
        let mut new = Vec::new();
        while let Some(host) = wanted.pop().filter(|_| !self.device().is_shared()) {
            if host.address == 0
                || table.type_tables.contains_key(&host.address)
                || !seen.insert(host.address)
            {
                continue;
            }
            let Some(image) = host.image() else { continue };
            wanted.extend(image.pointers.iter().filter_map(|(_, pointee)| {
                if let Pointee::Table(next) = pointee { Some(*next) } else { None }
            }));
            let mut table = NewTable { host, image, mapped: None };
            if let [Presence::At(address)] = self.runtime.lookup(&[table.range()])[..] {
                table.mapped = Some(address);
            }
            new.push(table);
        }
        new
    }

    /// For a library that was unloaded. Another may come to have other tables at its addresses.
    pub fn forget_type_tables(&mut self, table: &mut OwnedTable, unloaded: &Range<usize>) {
        let published = &mut self.type_tables.published;
        self.runtime
            .withdraw(&Vec::from_iter(published.extract_if(.., |table| unloaded.contains(&table.start))));
        table.write().type_tables.retain(|host, _| !unloaded.contains(host));
    }

    pub fn free_type_tables_if_unused(&mut self, table: &mut OwnedTable) {
        if !table.is_empty() {
            return;
        }
        let tables = std::mem::take(&mut self.type_tables);
        table.write().type_tables.clear();
        if !tables.published.is_empty() {
            self.runtime.withdraw(&tables.published);
        }
        tables.retained.iter().for_each(|range| self.runtime.let_go(range));
        self.heap.emptied.extend(tables.allocations);
        self.return_empty_slabs();
    }
}

fn relocated(image: &Image, address: usize, tables: &FxHashMap<usize, usize>) -> Vec<u8> {
    let mut bytes = image.bytes.clone();
    for (word, pointee) in &image.pointers {
        let value = match *pointee {
            Pointee::Own(offset) => address + offset,
            Pointee::Table(table) => tables.get(&table.address).copied().unwrap_or(0),
            // The kernel turns the host's address of such a procedure into the device's, at each call.
            Pointee::Procedure(host) if declared::indirect_procedures().contains(&host) => host,
            Pointee::Procedure(_) | Pointee::Nothing => 0,
        };
        bytes[*word..][..8].copy_from_slice(&value.to_ne_bytes());
    }
    bytes
}
