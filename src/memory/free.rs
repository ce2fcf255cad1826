//! Takes device memory back from blocks that nothing holds.

use super::DeviceMemory;
use super::heap::Slab;
use super::publish::Withdrawal;
use crate::copy::Copier;
use crate::error::Result;
use crate::layout::memory::try_word;
use crate::runtime::Presence;
use crate::table::{Block, MapTable, NO_SLAB};
use crate::walk::{BlockId, Link};

impl DeviceMemory {
    /// Frees the blocks and removes them from the table, even if it reports an error. The device must be idle.
    pub fn free(&mut self, ids: &[BlockId], copier: &Copier) -> Result<()> {
        if ids.is_empty() {
            return Ok(());
        }
        let restored = self.give_back_foreign(ids, copier).and(self.unlink_declared(ids));
        let table = self.table.read();
        table.columns_among(ids).for_each(|(_, columns)| self.free_columns(columns));
        let Vacated { withdrawal, mut emptied, mut with_links, leaves_holes } = self.vacate(&table, ids);
        let in_living_slab = |id: &BlockId| self.heap.memory(table[*id].slab).is_some();
        let mut holes =
            if leaves_holes { ids.iter().copied().filter(in_living_slab).collect() } else { Vec::new() };
        let anchors =
            emptied.extract_if(.., |slab| slab.anchor.is_some()).filter_map(|slab| slab.anchor).collect();
        self.carry_out(withdrawal, anchors, false);

        // A directive may still hold a block that the runtime allocated. Its memory then stays the runtime's.
        with_links.retain(|id| !in_living_slab(id));
        let mut placed: Vec<_> =
            holes.extract_if(.., |id| table[*id].is(Block::PLACED)).chain(with_links).collect();
        placed.sort_by_key(|&id| table[id].host);
        for (&id, presence) in placed.iter().zip(self.look_up(&table, &placed)) {
            match presence {
                Presence::Absent => holes.push(id),
                _ => _ = restore_host_links(&table, id, copier),
            }
        }
        for id in holes {
            self.heap.add_hole(table[id].device_range(), table[id].slab);
        }
        drop(table);
        let device = self.device();
        self.heap.unfreed.extend(emptied.iter().map(|slab| slab.memory.start));
        self.heap.unfreed.retain(|&address| device.free(address).is_err());
        self.table.write().remove(ids);
        if self.table.read().is_empty() {
            self.free_type_tables();
        }
        restored
    }

    /// Takes the blocks' bytes off their slabs.
    fn vacate(&mut self, table: &MapTable, ids: &[BlockId]) -> Vacated {
        let mut vacated = Vacated::default();
        let mut bytes_by_slab: Vec<(u32, usize)> = Vec::new();
        for &id in ids {
            let block = &table[id];
            vacated.withdrawal.add(block);
            if block.is(Block::PLACED) && (block.has_links() || block.is(Block::RECORDS)) {
                vacated.with_links.push(id);
            }
            let bytes = block.len + usize::from(block.padding);
            match bytes_by_slab.last_mut() {
                Some((slab, sum)) if *slab == block.slab => *sum += bytes,
                _ => bytes_by_slab.push((block.slab, bytes)),
            }
        }
        bytes_by_slab.retain(|(slab, _)| *slab != NO_SLAB);
        vacated.emptied =
            bytes_by_slab.iter().filter_map(|&(slab, bytes)| self.heap.vacate(slab, bytes)).collect();
        vacated.leaves_holes = bytes_by_slab.iter().any(|&(slab, _)| self.heap.memory(slab).is_some());
        vacated
    }
}

#[derive(Default)]
struct Vacated {
    withdrawal: Withdrawal,
    emptied: Vec<Slab>,
    /// The blocks of records that the runtime allocated.
    with_links: Vec<BlockId>,
    leaves_holes: bool,
}

/// For a block that a directive still holds, and may copy back whole.
fn restore_host_links(table: &MapTable, id: BlockId, copier: &Copier) -> Result<()> {
    let folded = table.columns(id).into_iter().flat_map(|columns| columns.words());
    let words = table.links(id).iter().flat_map(Link::patched_words).chain(folded);
    copier.write_words(table, words.filter_map(|word| Some(((id, word), try_word(word)?))))
}
