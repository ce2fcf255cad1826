//! Reads and writes single words on the device, for the links of records that a call does not send.

use super::{Copier, place_of};
use crate::backend::Direction;
use crate::error::Result;
use crate::run::transfer::{Place, Schedule, Spans};
use crate::table::{LinkId, Table};

impl Copier {
    /// Moves one word between `values` and the device for each block and host address.
    fn exchange_words(
        &self,
        table: &Table,
        words: &[LinkId],
        values: &mut [usize],
        direction: Direction,
    ) -> Result<()> {
        if words.is_empty() || self.device().is_shared() {
            return Ok(());
        }
        let mut spans = Spans::default();
        for (&(id, word), value) in words.iter().zip(values) {
            let here = std::ptr::from_mut(value) as usize;
            let shift = table[id].device_address(word).wrapping_sub(here);
            spans.push(Place { shift, end: 0, ..place_of(id, &table[id]) }, here..here + 8, false);
        }
        // SAFETY: the host side is `values`, and each word lies in a block of the table.
        unsafe { self.engine.run(&Schedule::new(spans, direction), None) }
    }

    pub fn write_words(&self, table: &Table, words: impl Iterator<Item = (LinkId, usize)>) -> Result<()> {
        let (words, mut values): (Vec<_>, Vec<_>) = words.unzip();
        self.exchange_words(table, &words, &mut values, Direction::ToDevice)
    }

    pub fn read_words(&self, table: &Table, words: &[LinkId]) -> Result<Vec<usize>> {
        let mut values = vec![0; words.len()];
        self.exchange_words(table, words, &mut values, Direction::ToHost)?;
        Ok(values)
    }

    /// Makes links unallocated on the device.
    pub fn null_links(&self, table: &Table, links: &[LinkId]) -> Result<()> {
        let mut words = Vec::new();
        for &(id, word) in links {
            let Some(component) = table.link((id, word)).component else { continue };
            component
                .format
                .relocate(component.size, &[], 0, |offset, value| words.push(((id, word + offset), value)));
        }
        self.write_words(table, words.into_iter())
    }
}
