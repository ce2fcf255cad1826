//! Reads device memory a window at a time, since neighbours are mostly read next.

use super::books::Books;
use super::load::device_word;
use super::site::Turn;
use crate::error::Result;
use crate::layout::memory;
use crate::plan::{BlockId, Link, Rule};
use std::ops::Range;

pub(super) const WINDOW: usize = 1 << 20;
pub(super) const DAMAGED: &str = "its link on the device is damaged, as by a directive such as update device; mirror_update_device repairs it";

pub struct Reader<'a> {
    pub turn: &'a Turn,
    pub books: &'a Books,
    start: usize,
    window: Vec<u8>,
}

impl<'a> Reader<'a> {
    pub fn new(turn: &'a Turn, books: &'a Books) -> Self {
        // The window could come to lie where a page-locked array was.
        turn.site.engine.pins.unlock_freed(&*turn.site.engine.device);
        Reader { turn, books, start: 0, window: Vec::new() }
    }

    pub fn read(&mut self, id: BlockId, host: Range<usize>) -> Result<&[u8]> {
        let block = &self.books[id];
        let start = block.device_address(host.start);
        if start < self.start || start + host.len() > self.start + self.window.len() {
            let end =
                self.turn.state.heap.memory(block.slab).map_or(block.device + block.len, |slab| slab.end);
            self.window.resize((end - start).min(WINDOW.max(host.len())), 0);
            self.start = start;
            self.turn.site.engine.device.read(start, &mut self.window)?;
        }
        Ok(&self.window[start - self.start..][..host.len()])
    }

    /// `host_word` is the address that the host's descriptor held when the link was uploaded.
    pub fn is_damaged(&mut self, id: BlockId, link: &Link, host_word: usize) -> Result<bool> {
        if link.rule == Rule::SKIPPED || self.turn.site.is_shared() {
            return Ok(false);
        }
        let expected = device_word(self.books, id, link, host_word);
        Ok(memory::word_in(self.read(id, link.word..link.word + 8)?, 0) != expected)
    }
}
