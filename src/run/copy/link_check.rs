//! Finds the components that a kernel has allocated, freed, moved or pointed elsewhere on the device.

use crate::backend::Move;
use crate::error::Result;
use crate::host::walk::{HostGraph, Link, LinkFlags, NO_BLOCK, Rule, State};
use crate::run::transfer::Engine;
use crate::table::{Block, BlockFlags, Table};

/// The address words that a download relies on, as strided rows.
#[derive(Default)]
pub struct LinkCheck {
    /// Each from the device to the host's own words, which serve only to name a link.
    rows: Vec<Move>,
    /// One for each row of each move.
    expected: Vec<usize>,
}

impl LinkCheck {
    /// With `nulls`, an unallocated component must be so on the device too.
    pub fn new(table: &Table, graph: &HostGraph, nulls: bool) -> Self {
        let mut check = LinkCheck::default();
        for run in graph.runs.iter().filter(|run| graph.block_of(run) != NO_BLOCK) {
            let block = &table[graph.block_of(run)];
            let mut words = Vec::new();
            run.for_each_word(|word, value| words.push((word, value)));
            let is_known = |link: &&Link| {
                link.rule != Rule::SKIPPED && !link.has(LinkFlags::PASSED | LinkFlags::CHANGED)
            };
            for link in run.links.iter().filter(is_known) {
                if link.is_followed() && link.block != NO_BLOCK {
                    words.push((link.word, table[link.block].device_address(run.memory.word(link.word))));
                } else if link.state() == State::Null && !block.is(BlockFlags::FOREIGN) {
                    words.push((link.word, 0));
                }
            }
            words.retain(|&(_, value)| nulls || value != 0);
            // Slot by slot, the words lie evenly apart.
            if run.ty.slots.len() > 1 {
                words.sort_by_key(|(word, _)| (word - run.range().start) % run.ty.size);
            }
            words.into_iter().for_each(|(word, value)| check.add(block, word, value, run.ty.size as isize));
        }
        check
    }

    fn add(&mut self, block: &Block, word: usize, value: usize, pitch: isize) {
        let device = block.device_address(word);
        let continues = |last: &&mut Move| {
            let offset = last.rows * pitch as usize;
            last.from_pitch == pitch && last.from + offset == device && last.to + offset == word
        };
        match self.rows.last_mut().filter(continues) {
            Some(last) => last.rows += 1,
            None => self.rows.push(Move {
                from: device,
                to: word,
                from_pitch: pitch,
                to_pitch: pitch,
                width: 8,
                rows: 1,
            }),
        }
        self.expected.push(value);
    }

    /// The host address of each link that the device has changed.
    pub fn changed(&self, engine: &Engine) -> Result<Vec<usize>> {
        let mut found = vec![0usize; self.expected.len()];
        let mut next = found.as_mut_ptr() as usize;
        let to_found = |one: &Move| {
            next += one.bytes();
            Move { to: next - one.bytes(), ..*one }
        };
        // SAFETY: each row is a descriptor in a block of the table, and has its word in `found`.
        unsafe { engine.gather(&Vec::from_iter(self.rows.iter().map(to_found))) }?;
        if found == self.expected {
            return Ok(Vec::new());
        }
        let words = self.rows.iter().flat_map(Move::row_starts).map(|(_, word)| word);
        Ok(words
            .zip(found.iter().zip(&self.expected))
            .filter(|(_, (found, expected))| found != expected)
            .map(|(word, _)| word)
            .collect())
    }
}
