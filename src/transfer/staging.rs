//! The pool of staging buffers of one device. It grows on demand, up to a fixed size.

use crate::device::{Device, Lane};
use crate::error::Result;
use parking_lot::Mutex;
use std::collections::VecDeque;

/// 64 MiB in all.
pub const MAX_LANES: usize = 8;

#[derive(Default)]
pub struct Staging(Mutex<Pool>);

#[derive(Default)]
struct Pool {
    idle: Vec<Box<dyn Lane>>,
    /// Still carrying asynchronous work, oldest first.
    busy: VecDeque<Box<dyn Lane>>,
    made: usize,
}

impl Staging {
    /// An idle lane.
    pub fn take(&self, device: &dyn Device) -> Result<Box<dyn Lane>> {
        let mut pool = self.0.lock();
        if let Some(lane) = pool.idle.pop() {
            return Ok(lane);
        }
        let finished = pool.busy.iter_mut().position(|lane| lane.is_idle().unwrap_or(true));
        let oldest = (pool.made >= MAX_LANES).then_some(0);
        if let Some(mut lane) = finished.or(oldest).and_then(|index| pool.busy.remove(index)) {
            drop(pool);
            return match lane.wait() {
                Ok(()) => Ok(lane),
                Err(error) => {
                    self.give(lane);
                    Err(error)
                }
            };
        }
        pool.made += 1;
        drop(pool);
        device.new_lane().inspect_err(|_| self.0.lock().made -= 1)
    }

    pub fn give(&self, mut lane: Box<dyn Lane>) {
        if lane.is_idle().unwrap_or(false) {
            self.0.lock().idle.push(lane)
        } else {
            self.0.lock().busy.push_back(lane)
        }
    }
}
