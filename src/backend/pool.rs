//! Keeps some released device memory for the next object, since the driver takes about 0.1 ms to allocate and as long to free.

use super::Device;
use crate::error::{Error, Result, Status};
use parking_lot::Mutex;
use std::collections::VecDeque;
use std::ops::Range;

const MOST_BYTES: usize = 128 << 20;
const MOST_ALLOCATIONS: usize = 64;
/// Up to this size a request may get twice what it asks for, and beyond it an eighth more.
const SMALL: usize = 64 << 10;

pub struct Pool {
    most_bytes: usize,
    /// Oldest first. The lock is never held while the driver is at work.
    idle: Mutex<VecDeque<Range<usize>>>,
}

impl Pool {
    pub fn new(keeps_memory: bool) -> Self {
        Pool { most_bytes: if keeps_memory { MOST_BYTES } else { 0 }, idle: Mutex::default() }
    }

    /// At least `len` bytes, aligned to 256.
    pub fn allocate(&self, device: &dyn Device, len: usize) -> Result<Range<usize>> {
        if let Some(memory) = self.reuse(len) {
            return Ok(memory);
        }
        let address = match device.allocate(len) {
            Err(Error { status: Status::OutOfMemory, .. }) if self.give_back(device) => device.allocate(len),
            outcome => outcome,
        }?;
        Ok(address..address + len)
    }

    fn reuse(&self, len: usize) -> Option<Range<usize>> {
        let fitting = len..=len.saturating_add(len.min(SMALL).max(len / 8));
        let mut idle = self.idle.lock();
        let sizes = idle.iter().map(Range::len).enumerate();
        let (index, _) = sizes.filter(|(_, size)| fitting.contains(size)).min_by_key(|&(_, size)| size)?;
        idle.remove(index)
    }

    /// # Safety
    /// The memory must be from `allocate` on this device, and nothing may use it any more.
    pub unsafe fn release(&self, device: &dyn Device, memory: Range<usize>) {
        if memory.len() > self.most_bytes {
            self.idle.lock().push_front(memory);
        } else {
            self.idle.lock().push_back(memory);
        }
        self.shrink_to(device, self.most_bytes);
    }

    /// Frees all that it has, and returns whether there was anything.
    pub fn give_back(&self, device: &dyn Device) -> bool {
        self.shrink_to(device, 0)
    }

    pub fn bytes(&self) -> usize {
        self.idle.lock().iter().map(Range::len).sum()
    }

    /// What the driver fails to free stays here, and is tried again.
    fn shrink_to(&self, device: &dyn Device, bytes: usize) -> bool {
        let take_surplus = || {
            let mut idle = self.idle.lock();
            let is_over = idle.len() > MOST_ALLOCATIONS || idle.iter().map(Range::len).sum::<usize>() > bytes;
            is_over.then(|| idle.pop_front())?
        };
        let mut has_freed = false;
        while let Some(memory) = take_surplus() {
            // SAFETY: the callers of `release` have vouched for it.
            if unsafe { device.free(memory.start) }.is_err() {
                self.idle.lock().push_front(memory);
                break;
            }
            has_freed = true;
        }
        has_freed
    }
}
