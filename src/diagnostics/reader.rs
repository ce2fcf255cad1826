//! Reads device memory a window at a time, since neighbours are mostly read next.

use crate::error::Result;
use crate::host::memory::word_in;
use crate::host::walk::{BlockId, Link, Rule, large};
use crate::run::context::DeviceState;
use crate::run::copy::device_word;
use crate::table::Table;
use std::ops::Range;

pub const WINDOW: usize = 1 << 20;
/// The window starts this small and doubles, so that a look at one array costs little.
const FIRST_WINDOW: usize = 1 << 12;
pub const DAMAGED: &str = "its descriptor on the device is damaged, as by a copy of its parent's bytes from the host; mirror_update_device repairs it";

pub struct Reader<'a> {
    state: &'a DeviceState,
    pub table: &'a Table,
    start: usize,
    window: Vec<u8>,
    read_ahead: usize,
}

impl<'a> Reader<'a> {
    /// Waits for the device first.
    pub fn new(state: &'a DeviceState) -> Result<Self> {
        let device = state.context.device();
        state.context.wait_until_idle()?;
        // The window could come to lie where a page-locked array was.
        state.context.engine.pins.unlock_freed(device);
        Ok(Reader { state, table: &state.table, start: 0, window: Vec::new(), read_ahead: FIRST_WINDOW })
    }

    pub fn is_shared(&self) -> bool {
        self.state.context.device().is_shared()
    }

    pub fn read(&mut self, id: BlockId, host: Range<usize>) -> Result<&[u8]> {
        let block = &self.table[id];
        let start = block.device_address(host.start);
        if start < self.start || start + host.len() > self.start + self.window.len() {
            let room = self.state.memory.allocation_end(block) - start;
            self.window.resize(room.min(self.read_ahead.max(host.len())), 0);
            self.read_ahead = WINDOW.min(2 * self.read_ahead);
            self.start = start;
            // SAFETY: the window starts in a block, and ends within its allocation.
            unsafe { self.state.context.device().read(start, &mut self.window) }?;
        }
        Ok(&self.window[start - self.start..][..host.len()])
    }

    pub fn copy_of(&mut self, id: BlockId, host: &Range<usize>) -> Result<Vec<u8>> {
        large::ensure_room(host.len())?;
        let mut bytes = Vec::with_capacity(host.len());
        for start in host.clone().step_by(WINDOW) {
            bytes.extend_from_slice(self.read(id, start..host.end.min(start + WINDOW))?);
        }
        Ok(bytes)
    }

    /// Whether the device has exactly these bytes there.
    pub fn has(&mut self, id: BlockId, host: &Range<usize>, bytes: &[u8]) -> Result<bool> {
        for (start, part) in host.clone().step_by(WINDOW).zip(bytes.chunks(WINDOW)) {
            if self.read(id, start..start + part.len())? != part {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// `host_word` is the address that the host's descriptor held when the link was uploaded.
    pub fn is_damaged(&mut self, id: BlockId, link: &Link, host_word: usize) -> Result<bool> {
        if link.rule == Rule::SKIPPED || self.is_shared() {
            return Ok(false);
        }
        let expected = device_word(self.table, id, link, host_word);
        Ok(word_in(self.read(id, link.word..link.word + 8)?, 0) != expected)
    }
}
