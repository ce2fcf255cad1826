//! The pool of staging buffers of one device. It grows on demand, up to a fixed size.

use crate::backend::{Device, StagingBuffer};
use crate::error::Result;
use parking_lot::Mutex;
use std::collections::VecDeque;

/// 64 MiB in all.
pub const MAX_BUFFERS: usize = 8;

#[derive(Default)]
pub struct Staging(Mutex<Pool>);

#[derive(Default)]
struct Pool {
    idle: Vec<Box<dyn StagingBuffer>>,
    /// Still carrying asynchronous work, oldest first.
    busy: VecDeque<Box<dyn StagingBuffer>>,
    made: usize,
}

impl Staging {
    /// An idle buffer.
    pub fn take(&self, device: &dyn Device) -> Result<Box<dyn StagingBuffer>> {
        let mut pool = self.0.lock();
        if let Some(buffer) = pool.idle.pop() {
            return Ok(buffer);
        }
        let finished = pool.busy.iter_mut().position(|buffer| buffer.is_idle().unwrap_or(true));
        let oldest = (pool.made >= MAX_BUFFERS).then_some(0);
        if let Some(mut buffer) = finished.or(oldest).and_then(|index| pool.busy.remove(index)) {
            drop(pool);
            return match buffer.wait() {
                Ok(()) => Ok(buffer),
                Err(error) => {
                    self.give(buffer);
                    Err(error)
                }
            };
        }
        pool.made += 1;
        drop(pool);
        device.new_staging_buffer().inspect_err(|_| self.0.lock().made -= 1)
    }

    pub fn give(&self, mut buffer: Box<dyn StagingBuffer>) {
        if buffer.is_idle().unwrap_or(false) {
            self.0.lock().idle.push(buffer)
        } else {
            self.0.lock().busy.push_back(buffer)
        }
    }
}
