//! Device memory: large slabs that each hold many blocks, and the holes that freed blocks leave.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// Holes are reused only beyond this much waste plus a quarter of the live bytes.
const TOLERATED_WASTE: usize = 16 << 20;

struct Slab {
    memory: Range<usize>,
    live: usize,
}

#[derive(Default)]
pub struct Heap {
    slabs: Vec<Option<Slab>>,
    free_numbers: Vec<u32>,
    by_address: BTreeMap<usize, u32>,
    /// From a hole's start to its end and its slab.
    holes: BTreeMap<usize, (usize, u32)>,
    by_size: BTreeSet<(usize, usize)>,
    pub held: usize,
    pub live: usize,
    /// The allocations that are due to be freed.
    pub emptied: Vec<Range<usize>>,
}

impl Heap {
    /// Adds a slab of which `live` bytes are in use.
    pub fn add(&mut self, memory: Range<usize>, live: usize) -> u32 {
        let number = self.free_numbers.pop().unwrap_or(self.slabs.len() as u32);
        self.slabs.resize_with(self.slabs.len().max(number as usize + 1), || None);
        self.held += memory.len();
        self.live += live;
        self.by_address.insert(memory.start, number);
        self.slabs[number as usize] = Some(Slab { memory, live });
        number
    }

    pub fn memory(&self, slab: u32) -> Option<Range<usize>> {
        Some(self.slabs.get(slab as usize)?.as_ref()?.memory.clone())
    }

    pub fn owns(&self, address: usize) -> bool {
        let slab = self.by_address.range(..=address).next_back().and_then(|(_, &slab)| self.memory(slab));
        slab.is_some_and(|memory| memory.contains(&address))
    }

    pub fn is_wasteful(&self) -> bool {
        self.held - self.live > TOLERATED_WASTE + self.live / 4
    }

    /// Takes `len` bytes from the smallest hole that is sure to fit; `place` aligns an address.
    pub fn reuse(
        &mut self,
        len: usize,
        align: usize,
        place: impl Fn(usize) -> usize,
    ) -> Option<(usize, u32)> {
        let fitting =
            self.by_size.range((len, 0)..).take(8).chain(self.by_size.range((len + 2 * align, 0)..).take(1));
        let &(_, start) = fitting.into_iter().find(|&&(size, start)| place(start) + len <= start + size)?;
        let (end, slab) = self.remove_hole(start)?;
        let address = place(start);
        self.add_hole(start..address, slab);
        self.add_hole(address + len..end, slab);
        self.slabs[slab as usize].as_mut()?.live += len;
        self.live += len;
        Some((address, slab))
    }

    fn remove_hole(&mut self, start: usize) -> Option<(usize, u32)> {
        self.holes.remove(&start).inspect(|&(end, _)| _ = self.by_size.remove(&(end - start, start)))
    }

    /// Makes memory available again, if its slab is still there.
    pub fn add_hole(&mut self, mut hole: Range<usize>, slab: u32) {
        if hole.is_empty() || self.memory(slab).is_none() {
            return;
        }
        if let Some((&start, _)) =
            self.holes.range(..hole.start).next_back().filter(|(_, found)| **found == (hole.start, slab))
        {
            self.remove_hole(start);
            hole.start = start;
        }
        if let Some(&(end, _)) = self.holes.get(&hole.end).filter(|found| found.1 == slab) {
            self.remove_hole(hole.end);
            hole.end = end;
        }
        self.holes.insert(hole.start, (hole.end, slab));
        self.by_size.insert((hole.len(), hole.start));
    }

    /// Counts bytes as no longer live. A slab that this empties is left in `emptied`.
    #[inline]
    pub fn vacate(&mut self, number: u32, len: usize) {
        let Some(entry @ Some(_)) = self.slabs.get_mut(number as usize) else { return };
        self.live -= len;
        let is_emptied = |slab: &mut Slab| {
            slab.live -= len;
            slab.live == 0
        };
        let Some(slab) = entry.take_if(is_emptied) else { return };
        self.held -= slab.memory.len();
        self.by_address.remove(&slab.memory.start);
        self.free_numbers.push(number);
        self.emptied.push(slab.memory.clone());
        while let Some((&start, _)) = self.holes.range(slab.memory.clone()).next() {
            self.remove_hole(start);
        }
    }
}
