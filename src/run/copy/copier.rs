//! The `Copier` of one device: it carries copies out, keeps their totals, and knows the queues.

use super::Transfer;
use crate::backend::runtime::Runtime;
use crate::backend::{Device, Direction, Queue};
use crate::error::Result;
use crate::host::Object;
use crate::run::transfer::{Engine, Schedule};
use crate::table::{Block, Table};
use rustc_hash::FxHashMap;
use std::cell::Cell;
use std::time::Instant;

thread_local!(static MOVED: Cell<usize> = const { Cell::new(0) });

pub struct Copier {
    pub(super) engine: &'static Engine,
    runtime: &'static dyn Runtime,
    /// The streams of queues that the runtime does not keep.
    queues: FxHashMap<i32, Queue>,
    /// The bytes moved in each `Direction`.
    totals: [usize; 3],
}

/// A running total, which wraps.
pub fn bytes_moved_by_this_thread() -> usize {
    MOVED.get()
}

impl Copier {
    pub fn new(engine: &'static Engine, runtime: &'static dyn Runtime) -> Self {
        Copier { engine, runtime, queues: FxHashMap::default(), totals: [0; 3] }
    }

    pub(super) fn device(&self) -> &'static dyn Device {
        &*self.engine.device
    }

    pub fn total(&self, direction: Direction) -> usize {
        self.totals[direction as usize]
    }

    pub(super) fn count(&mut self, direction: Direction, bytes: usize) {
        self.totals[direction as usize] += bytes;
        MOVED.set(MOVED.get().wrapping_add(bytes));
    }

    /// The stream on which a call's copies go. A device without streams waits for the queue here.
    pub fn queue(&mut self, number: Option<i32>) -> Result<Option<Queue>> {
        let Some(number) = self.runtime.queue_numbers().meaning(number)? else { return Ok(None) };
        let device = self.device();
        if !device.has_queues() {
            self.runtime.wait(Some(number));
            return Ok(None);
        }
        if let Some(queue) = self.runtime.queue(number, &|| device.new_queue())? {
            return Ok(Some(queue));
        }
        if !self.queues.contains_key(&number) {
            self.queues.extend(device.new_queue()?.map(|queue| (number, queue)));
        }
        Ok(self.queues.get(&number).copied())
    }

    /// Moves the bytes of a schedule. Returns the seconds that each took, which `mirror_report` shows.
    ///
    /// # Safety
    /// Its host bytes must be the caller's to read or write, and its device bytes live. That holds for one that was
    /// built from a walk of the caller's object and from the table as it is now.
    #[tracing::instrument(level = "debug", target = "fmirror", name = "transfer", skip_all)]
    pub unsafe fn run(&mut self, schedule: &Schedule, queue: Option<Queue>) -> Result<f32> {
        if self.device().is_shared() || schedule.total_bytes() == 0 {
            return Ok(0.0);
        }
        let start = Instant::now();
        // SAFETY: passed on to the caller.
        unsafe { self.engine.run(schedule, queue) }?;
        self.count(schedule.direction, schedule.total_bytes());
        Ok(start.elapsed().as_secs_f32() / schedule.total_bytes() as f32)
    }

    /// Copies a small, unbroken object without staging. Returns the seconds that each byte took.
    pub fn run_directly(&mut self, object: &Object, block: &Block, direction: Direction) -> Result<f32> {
        let span = object.span();
        assert!(block.contains(&span), "the block holds the object");
        let address = block.device_address(span.start);
        let start = Instant::now();
        if direction == Direction::ToHost {
            // SAFETY: an `Object` is live memory, and this call's purpose is to write it.
            let host = unsafe { std::slice::from_raw_parts_mut(span.start as *mut u8, span.len()) };
            // SAFETY: the bytes lie in a block of the table.
            unsafe { self.device().read(address, host) }?;
        } else {
            // SAFETY: as above.
            unsafe { self.device().write(address, object.memory().all()) }?;
            if !self.runtime.follows_default_stream() {
                self.device().finish_writes()?;
            }
        }
        self.count(direction, span.len());
        Ok(start.elapsed().as_secs_f32() / span.len() as f32)
    }
}

impl Transfer {
    /// Notes in the table that the transfer has arrived.
    pub fn record(&self, table: &mut Table, seconds_per_byte: f32) {
        table.credit(self.moved.iter(), 1, seconds_per_byte);
        table.mark_equal(&self.equal);
        if self.has_old_blocks {
            let launches = table.launches;
            table.note_moved(self.equal.whole(), launches);
        }
    }
}
