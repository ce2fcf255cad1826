//! Runs a schedule. All threads pack or unpack each chunk together, so that chunks can be large and still
//! be ready early. Only the calling thread talks to the driver, whose lock the threads would fight over.

use super::cores;
use super::costs::{Costs, SHORTEST_UNSTAGED};
use super::in_place::InPlace;
use super::pins::Pins;
use super::schedule::Schedule;
use super::staging::{MAX_BUFFERS, Staging};
use super::workers::{Workers, relax};
use crate::backend::{Device, Direction, MAX_MOVES, Move, Pool, Queue, STAGING_BYTES, StagingBuffer};
use crate::config::{Config, ForcedCopy};
use crate::error::Result;
use std::collections::VecDeque;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicUsize, Ordering};

/// Less than this for each thread does not repay waking it.
const BYTES_PER_THREAD: usize = 64 << 10;

/// A transfer of this size outlasts the waking of every thread by the caller.
const URGENT_BYTES: usize = 8 << 20;

/// With this many helpers, the calling thread does better to keep the bus fed than to pack.
const ENOUGH_HELPERS: usize = 4;

pub struct Engine {
    pub device: Box<dyn Device>,
    pub pool: Pool,
    pub workers: Workers,
    pub pins: Pins,
    staging: Staging,
    forced: Option<ForcedCopy>,
}

/// What the threads of one transfer share.
struct Job<'a> {
    schedule: &'a Schedule,
    /// For each chunk: its buffer once its tasks may start, and how many of them are unfinished.
    chunks: Vec<(AtomicUsize, AtomicU32)>,
    next_task: AtomicUsize,
    is_over: AtomicBool,
}

impl Job<'_> {
    /// Does one task, if the next one may start. Only `Engine::stage` makes jobs, and vouches for their memory.
    fn try_task(&self) -> bool {
        let index = self.next_task.load(Ordering::Relaxed);
        let Some(task) = self.schedule.tasks.get(index) else { return false };
        let (buffer, unfinished) = &self.chunks[task.chunk];
        let buffer = buffer.load(Ordering::Acquire);
        if buffer != 0
            && self.next_task.compare_exchange(index, index + 1, Ordering::Relaxed, Ordering::Relaxed).is_ok()
        {
            // SAFETY: the buffer is idle until its tasks are finished, and this task is ours alone.
            unsafe { self.schedule.exchange(task, buffer) };
            unfinished.fetch_sub(1, Ordering::Release);
        }
        buffer != 0
    }

    fn help(&self) {
        let mut spins = 0;
        while !self.is_over.load(Ordering::Relaxed)
            && self.next_task.load(Ordering::Relaxed) < self.schedule.tasks.len()
        {
            if self.try_task() { spins = 0 } else { relax(&mut spins) }
        }
    }

    fn open(&self, chunk: usize, buffer: &dyn StagingBuffer) {
        self.chunks[chunk].0.store(buffer.address(), Ordering::Release);
    }

    fn is_exchanged(&self, chunk: usize) -> bool {
        self.chunks[chunk].1.load(Ordering::Acquire) == 0
    }
}

/// Lets the helpers go, however the transfer ends.
struct StopGuard<'a>(&'a AtomicBool);

impl Drop for StopGuard<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Engine {
    pub fn new(device: Box<dyn Device>, config: &Config) -> Self {
        let workers =
            Workers::new(config.threads.unwrap_or_else(|| cores::for_this_rank(config.local_ranks)));
        Engine {
            // A memory checker sees the use of freed memory only if the driver has it back.
            pool: Pool::new(config.caches && !config.debug && !device.is_shared()),
            device,
            workers,
            pins: Pins::default(),
            staging: Staging::default(),
            forced: config.forced_copy,
        }
    }

    /// Device memory of at least this length.
    pub fn allocate(&self, len: usize) -> Result<Range<usize>> {
        self.pool.allocate(&*self.device, len)
    }

    /// # Safety
    /// The memory must be from `allocate`, and nothing may use it any more.
    pub unsafe fn free(&self, memory: Range<usize>) {
        // SAFETY: passed on to the caller.
        unsafe { self.pool.release(&*self.device, memory) }
    }

    /// Wakes the threads that a transfer of this size will need, while the caller prepares it.
    pub fn expect(&self, bytes: usize) {
        if !self.device.is_shared() {
            _ = self.workers.run(bytes / BYTES_PER_THREAD, || {}, || {});
        }
    }

    /// Host memory is finished with on return. An upload on a queue may still be in flight.
    ///
    /// # Safety
    /// The schedule's ranges must be live, on the host and on the device.
    pub unsafe fn run(&self, schedule: &Schedule, queue: Option<Queue>) -> Result<()> {
        let (device, direction) = (&*self.device, schedule.direction);
        if !device.has_pinned_staging() {
            // SAFETY: passed on to the caller.
            return unsafe { self.run_pageable(schedule, queue) };
        }
        let costs = Costs::new(direction, self.workers.threads(), self.forced);
        // An upload that fits the staging buffers returns at once, even behind a long kernel on its queue.
        let must_not_block = queue.is_some() && schedule.bytes <= MAX_BUFFERS * STAGING_BYTES;
        let candidates = if device.can_pin() && !must_not_block {
            schedule.candidates(costs.shortest_in_place())
        } else {
            &[]
        };
        if candidates.is_empty() && schedule.pinned.is_empty() {
            // SAFETY: passed on to the caller.
            return unsafe { self.stage(schedule, queue) };
        }
        let mut in_place = InPlace::new(device, &self.staging, costs, direction, queue);
        // SAFETY: passed on to the caller; `finish` comes whatever fails.
        let started = unsafe {
            in_place.start_pinned(&schedule.pinned, &self.pins).and_then(|()| {
                match in_place.start(candidates, &self.pins)? {
                    None => self.stage(schedule, queue),
                    Some(left) => self.stage(&schedule.remainder(left), queue),
                }
            })
        };
        started.and(in_place.finish())
    }

    /// The runtime stages pageable memory itself, so long runs go to it as they are.
    ///
    /// # Safety
    /// As for `run`.
    unsafe fn run_pageable(&self, schedule: &Schedule, queue: Option<Queue>) -> Result<()> {
        let long = schedule.candidates(SHORTEST_UNSTAGED);
        // SAFETY: passed on to the caller.
        unsafe {
            for run in long {
                let host = run.host as *mut u8;
                match schedule.direction {
                    Direction::ToDevice => {
                        self.device.write(run.device, std::slice::from_raw_parts(host, run.len))
                    }
                    _ => self.device.read(run.device, std::slice::from_raw_parts_mut(host, run.len)),
                }?;
            }
            if long.is_empty() {
                self.stage(schedule, queue)
            } else {
                self.stage(&schedule.remainder(Vec::new()), queue)
            }
        }
    }

    /// # Safety
    /// As for `run`.
    unsafe fn stage(&self, schedule: &Schedule, queue: Option<Queue>) -> Result<()> {
        let chunks =
            schedule.chunks.iter().map(|chunk| (AtomicUsize::new(0), AtomicU32::new(chunk.tasks))).collect();
        let job = Job { schedule, chunks, next_task: AtomicUsize::new(0), is_over: AtomicBool::new(false) };
        let mut buffers = VecDeque::new();
        let outcome = self.workers.run(
            schedule.bytes / BYTES_PER_THREAD,
            || job.help(),
            || {
                let _stop = StopGuard(&job.is_over);
                if schedule.bytes >= URGENT_BYTES {
                    self.workers.hurry();
                }
                self.lead(&job, queue, &mut buffers)
            },
        );
        for mut buffer in buffers {
            // Only a failure leaves buffers behind, and it is the one to report.
            _ = buffer.wait();
            self.staging.give(buffer);
        }
        outcome?
    }

    /// Moves each chunk through two stages: packing then copying, or copying then unpacking.
    /// `buffers` holds those of the chunks from `retired` on; chunks before `advanced` are in their second stage.
    fn lead(
        &self,
        job: &Job,
        queue: Option<Queue>,
        buffers: &mut VecDeque<Box<dyn StagingBuffer>>,
    ) -> Result<()> {
        let schedule = job.schedule;
        let mut moves = Vec::new();
        let is_upload = schedule.direction == Direction::ToDevice;
        let blocks_on_upload = is_upload && !self.device.has_queues();
        let mut start = |buffer: &mut dyn StagingBuffer, chunk: usize| {
            schedule.moves(chunk, buffer.address(), &mut moves);
            // SAFETY: the buffer is idle and no task uses it; the caller of `run` vouches for the device side.
            unsafe { buffer.start(schedule.direction, &moves, queue) }
        };
        let mut retired = 0;
        let mut advanced = 0;
        let mut spins = 0;
        while retired < schedule.chunks.len() && !self.workers.has_panicked() {
            let begun = retired + buffers.len();
            let can_begin = begun < schedule.chunks.len()
                && buffers.len() < MAX_BUFFERS.min(2 * self.workers.threads())
                && begun - advanced < MAX_BUFFERS / 2;
            // A copy that blocks this thread waits until the others have the next chunks to pack meanwhile.
            let is_held_back = blocks_on_upload && (can_begin || retired < advanced);
            if advanced < begun
                && !is_held_back
                && if is_upload {
                    job.is_exchanged(advanced)
                } else {
                    buffers[advanced - retired].is_idle()?
                }
            {
                let buffer = &mut *buffers[advanced - retired];
                if is_upload {
                    start(buffer, advanced)?
                } else {
                    job.open(advanced, buffer)
                }
                advanced += 1;
            } else if can_begin {
                buffers.push_back(self.staging.take(&*self.device)?);
                let buffer = &mut *buffers[begun - retired];
                if is_upload { job.open(begun, buffer) } else { start(buffer, begun)? }
            } else if retired < advanced
                && if is_upload {
                    queue.is_some() || buffers[0].is_idle()?
                } else {
                    job.is_exchanged(retired)
                }
            {
                buffers.pop_front().into_iter().for_each(|buffer| self.staging.give(buffer));
                retired += 1;
            } else if self.workers.helpers() >= ENOUGH_HELPERS || !job.try_task() {
                relax(&mut spins);
                continue;
            }
            spins = 0;
        }
        Ok(())
    }

    /// Downloads strided rows to host memory in which they follow each other. No row may be longer than a staging buffer.
    ///
    /// # Safety
    /// The rows must lie in live device memory, and the host's bytes must be the caller's to write.
    pub unsafe fn gather(&self, moves: &[Move]) -> Result<()> {
        let mut rest = VecDeque::from_iter(moves.iter().copied());
        while !rest.is_empty() {
            let mut buffer = self.staging.take(&*self.device)?;
            let (mut batch, mut places, mut used) = (Vec::new(), Vec::new(), 0);
            while let Some(one) =
                rest.front_mut().filter(|one| batch.len() < MAX_MOVES && used + one.width <= STAGING_BYTES)
            {
                let rows = one.rows.min((STAGING_BYTES - used) / one.width);
                batch.push(Move { to: buffer.address() + used, to_pitch: one.width as isize, rows, ..*one });
                places.push(one.to);
                used = (used + rows * one.width).next_multiple_of(16);
                one.from = one.from.wrapping_add_signed(rows as isize * one.from_pitch);
                one.to += rows * one.width;
                one.rows -= rows;
                if one.rows == 0 {
                    rest.pop_front();
                }
            }
            // SAFETY: the buffer is idle and has room for the rows, and the caller vouches for the rest.
            let outcome = unsafe {
                buffer.start(Direction::ToHost, &batch, None).and_then(|()| buffer.wait()).map(|()| {
                    for (one, place) in batch.iter().zip(places) {
                        (place as *mut u8).copy_from_nonoverlapping(one.to as *const u8, one.bytes());
                    }
                })
            };
            self.staging.give(buffer);
            outcome?;
        }
        Ok(())
    }

    /// Copies within the device.
    ///
    /// # Safety
    /// The moves must lie in live device memory, and none may write what another reads.
    pub unsafe fn copy_on_device(&self, moves: &[Move], queue: Option<Queue>) -> Result<()> {
        moves.chunks(MAX_MOVES).try_for_each(|batch| {
            let mut buffer = self.staging.take(&*self.device)?;
            // SAFETY: the buffer is idle, and the caller vouches for the moves.
            let started = unsafe { buffer.start(Direction::OnDevice, batch, queue) };
            let outcome = started.and_then(|()| if queue.is_some() { Ok(()) } else { buffer.wait() });
            self.staging.give(buffer);
            outcome
        })
    }
}
