//! Runs a schedule: each thread packs one buffer while the device copies its other one.

use super::schedule::{Chunk, Schedule};
use super::staging::Staging;
use super::workers;
use crate::device::{Device, Direction, Lane, MAX_MOVES, Move, Queue};
use crate::error::{Error, Result};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Less than this for each thread does not repay waking it.
const BYTES_PER_THREAD: usize = 768 << 10;

pub struct Engine {
    pub device: Box<dyn Device>,
    pub threads: usize,
    staging: Staging,
}

/// The state that the threads of one transfer share.
struct Job<'a> {
    schedule: &'a Schedule,
    queue: Option<Queue>,
    next: AtomicUsize,
    failure: OnceLock<Error>,
}

impl<'a> Job<'a> {
    fn next_chunk(&self) -> Option<&'a Chunk> {
        self.schedule
            .chunks
            .get(self.next.fetch_add(1, Ordering::Relaxed))
            .filter(|_| self.failure.get().is_none())
    }
}

impl Engine {
    pub fn new(device: Box<dyn Device>, threads: usize) -> Self {
        Engine { device, threads, staging: Staging::default() }
    }

    /// Host memory is finished with on return. An upload on a queue may still be in flight.
    ///
    /// # Safety
    /// The schedule's ranges must be live, on the host and on the device.
    pub unsafe fn run(&self, schedule: &Schedule, queue: Option<Queue>) -> Result<()> {
        let job = Job { schedule, queue, next: AtomicUsize::new(0), failure: OnceLock::new() };
        workers::run(self.threads.min(schedule.chunks.len()).min(schedule.bytes / BYTES_PER_THREAD), || {
            let mut lanes = Vec::with_capacity(2);
            // SAFETY: passed on to the caller.
            let outcome = unsafe { self.work(&job, &mut lanes) };
            for mut lane in lanes {
                let drained = lane.0.wait();
                self.staging.give(lane.0);
                _ = drained.map_err(|error| job.failure.set(error));
            }
            _ = outcome.map_err(|error| job.failure.set(error));
        });
        job.failure.into_inner().map_or(Ok(()), Err)
    }

    /// `lanes` holds this thread's lanes, oldest first, each with the chunk that it is downloading.
    ///
    /// # Safety
    /// As for `run`.
    unsafe fn work<'a>(
        &self,
        job: &Job<'a>,
        lanes: &mut Vec<(Box<dyn Lane>, Option<&'a Chunk>)>,
    ) -> Result<()> {
        let (schedule, mut moves) = (job.schedule, Vec::new());
        let is_upload = schedule.direction == Direction::ToDevice;
        let finish = |(lane, chunk): &mut (Box<dyn Lane>, Option<&Chunk>)| {
            lane.wait()?;
            // SAFETY: the lane is idle and holds this chunk; the caller vouches for the host side.
            chunk.take().inspect(|chunk| unsafe { schedule.exchange(chunk, lane.buffer()) });
            Ok::<_, Error>(())
        };
        loop {
            if lanes.len() == 2 {
                finish(&mut lanes[0])?;
                lanes.swap(0, 1);
            }
            let Some(chunk) = job.next_chunk() else { return lanes.iter_mut().try_for_each(finish) };
            if lanes.len() < 2 {
                lanes.push((self.staging.take(&*self.device)?, None));
            }
            let newest = lanes.len() - 1;
            let (lane, downloading) = &mut lanes[newest];
            schedule.moves(chunk, lane.buffer(), &mut moves);
            // SAFETY: the lane is idle, and the caller vouches for both sides of the chunk.
            unsafe {
                if is_upload {
                    schedule.exchange(chunk, lane.buffer());
                }
                lane.start(schedule.direction, &moves, job.queue)?;
            }
            *downloading = (!is_upload).then_some(chunk);
            if is_upload && job.queue.is_some() {
                lanes.drain(..).for_each(|(lane, _)| self.staging.give(lane));
            }
        }
    }

    /// Copies within the device.
    ///
    /// # Safety
    /// The moves must lie in live device memory, and none may write what another reads.
    pub unsafe fn copy_on_device(&self, moves: &[Move], queue: Option<Queue>) -> Result<()> {
        moves.chunks(MAX_MOVES).try_for_each(|batch| {
            let mut lane = self.staging.take(&*self.device)?;
            // SAFETY: the lane is idle, and the caller vouches for the moves.
            let started = unsafe { lane.start(Direction::OnDevice, batch, queue) };
            let outcome = started.and_then(|()| if queue.is_some() { Ok(()) } else { lane.wait() });
            self.staging.give(lane);
            outcome
        })
    }
}
