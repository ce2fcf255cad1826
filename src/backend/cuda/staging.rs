//! A pinned buffer, and an event that tells when it is free. Dense moves use the copy engines; the rest use one kernel.

use super::context::Context;
use super::driver::Handle;
use crate::backend::{Direction, MAX_MOVES, Move, Queue, STAGING_BYTES, StagingBuffer};
use crate::error::Result;
use std::sync::Arc;

/// Up to this many dense moves over the bus cost no more as copies than as a launch.
/// As many fit in the kernel's arguments, which it reads faster than a table in host memory.
const FEW_MOVES: usize = 4;
const _: () = assert!(size_of::<[Move; FEW_MOVES]>() == 192, "moves.ptx declares `few` with this size");
const THREADS_PER_TILE: u32 = 256;
const BYTES_PER_TILE: usize = 8 << 10;
const MAX_TILES: usize = 1 << 14;

pub struct PinnedBuffer {
    context: Arc<Context>,
    /// The payload, then the kernel's table of moves.
    pinned: usize,
    event: Handle,
    is_busy: bool,
}

impl PinnedBuffer {
    pub fn new(context: &Arc<Context>) -> Result<Self> {
        let mut buffer = PinnedBuffer { context: context.clone(), pinned: 0, event: 0, is_busy: false };
        context.run(|driver| {
            buffer.pinned = driver.allocate_pinned(STAGING_BYTES + MAX_MOVES * size_of::<Move>())?;
            buffer.event = driver.new_event()?;
            Ok(())
        })?;
        Ok(buffer)
    }

    /// # Safety
    /// As for `StagingBuffer::start`.
    unsafe fn launch(&self, moves: &[Move], stream: Handle) -> Result<()> {
        assert!(moves.len() <= MAX_MOVES);
        let kernel = self.context.copy_kernel()?;
        let mut few = [Move::dense(0, 0, 0); FEW_MOVES];
        let mut table = if moves.len() > FEW_MOVES { self.pinned + STAGING_BYTES } else { 0 };
        let entries = if table == 0 { few.as_mut_ptr() } else { table as *mut Move };
        let largest = moves.iter().map(Move::bytes).max().unwrap_or(0);
        let tiles = largest.div_ceil(BYTES_PER_TILE).clamp(1, MAX_TILES / moves.len());
        let grid = [moves.len() as u32, tiles as u32];
        // SAFETY: the table has room for the moves, and the buffer is idle, so no kernel is reading it.
        unsafe {
            std::ptr::copy_nonoverlapping(moves.as_ptr(), entries, moves.len());
            self.context.driver.launch(
                kernel,
                grid,
                THREADS_PER_TILE,
                stream,
                &mut [(&raw mut table).cast(), entries.cast()],
            )
        }
    }
}

impl StagingBuffer for PinnedBuffer {
    fn address(&self) -> usize {
        self.pinned
    }

    unsafe fn start(&mut self, direction: Direction, moves: &[Move], queue: Option<Queue>) -> Result<()> {
        self.context.run(|driver| {
            let stream = self.context.stream(queue)?;
            let most_copies = if direction == Direction::OnDevice { 1 } else { FEW_MOVES };
            // SAFETY: the caller vouches for the moves and for the buffer being idle.
            let started = unsafe {
                if moves.len() <= most_copies && moves.iter().all(|one| one.rows == 1) {
                    moves.iter().try_for_each(|one| driver.start_copy(direction, one, stream))
                } else {
                    self.launch(moves, stream)
                }
            };
            // After a failure part of the work may be in flight, and must not outlive the buffer's contents.
            started
                .and_then(|()| driver.record_event(self.event, stream))
                .inspect_err(|_| _ = driver.wait_for_stream(stream))
        })?;
        self.is_busy = true;
        Ok(())
    }

    fn is_idle(&mut self) -> Result<bool> {
        if self.is_busy {
            self.is_busy = !self.context.run(|driver| driver.has_passed(self.event))?;
        }
        Ok(!self.is_busy)
    }

    fn wait(&mut self) -> Result<()> {
        if self.is_busy {
            self.context.run(|driver| driver.wait_for_event(self.event))?;
            self.is_busy = false;
        }
        Ok(())
    }
}

impl Drop for PinnedBuffer {
    fn drop(&mut self) {
        if self.event != 0 {
            _ = self.context.run(|driver| driver.destroy_event(self.event));
        }
        if self.pinned != 0 {
            // SAFETY: the memory is this buffer's own, and nothing can reach it any more.
            _ = self.context.run(|driver| unsafe { driver.free_pinned(self.pinned) });
        }
    }
}
