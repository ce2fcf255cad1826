//! A pinned buffer, and an event that tells when it is free. Dense moves use the copy engines; the rest use one kernel.

use super::driver::{Context, Driver, Handle, NOT_READY};
use crate::device::{Direction, LANE_BYTES, Lane, MAX_MOVES, Move, Queue};
use crate::error::Result;
use cudarc::driver::sys::{CU_MEMHOSTALLOC_DEVICEMAP, CUevent_flags};
use parking_lot::Mutex;
use std::sync::Arc;

const KERNEL_TEXT: &str = concat!(include_str!("moves.ptx"), "\0");
/// Up to this many dense moves over the link cost no more as copies than as a launch.
/// As many fit in the kernel's arguments, which it reads faster than a table in host memory.
const FEW_MOVES: usize = 4;
const _: () = assert!(size_of::<[Move; FEW_MOVES]>() == 192, "moves.ptx declares `few` with this size");
const THREADS_PER_TILE: u32 = 256;
const BYTES_PER_TILE: usize = 8 << 10;
const MAX_TILES: usize = 1 << 14;

/// What the lanes of a device share. With one stream, copies follow each other without a pause.
#[derive(Default)]
pub struct Shared {
    stream: Mutex<Option<Handle>>,
    kernel: Mutex<Option<Handle>>,
}

impl Shared {
    /// The queue's stream, or else the device's own.
    pub fn stream(&self, driver: &Driver, queue: Option<Queue>) -> Result<Handle> {
        let mut own = self.stream.lock();
        let known = queue.map(|queue| queue.0).or(*own);
        known.map_or_else(|| super::new_stream(driver).map(|stream| *own.insert(stream)), Ok)
    }
}

pub struct CudaLane {
    context: Context,
    shared: Arc<Shared>,
    /// The payload, then the kernel's table of moves.
    pinned: usize,
    stream: Handle,
    event: Handle,
    is_busy: bool,
}

impl CudaLane {
    pub fn new(context: Context, shared: Arc<Shared>) -> Result<Self> {
        let mut lane = CudaLane { context, shared, pinned: 0, stream: 0, event: 0, is_busy: false };
        context.run(|driver| {
            let (len, flags) =
                (LANE_BYTES + MAX_MOVES * size_of::<Move>(), CUevent_flags::CU_EVENT_DISABLE_TIMING as _);
            lane.pinned = driver.fetch("pinning staging memory", |at| {
                (driver.cuMemHostAlloc)(at, len, CU_MEMHOSTALLOC_DEVICEMAP)
            })?;
            lane.stream = lane.shared.stream(driver, None)?;
            lane.event = driver.fetch("creating an event", |event| (driver.cuEventCreate)(event, flags))?;
            Ok(())
        })?;
        Ok(lane)
    }

    fn kernel(&self, driver: &Driver) -> Result<Handle> {
        let mut kernel = self.shared.kernel.lock();
        if let Some(function) = *kernel {
            return Ok(function);
        }
        let action = "loading the copy kernel";
        // SAFETY: both strings end in a zero byte.
        let function = unsafe {
            let module = driver
                .fetch(action, |module| (driver.cuModuleLoadData)(module, KERNEL_TEXT.as_ptr().cast()))?;
            driver.fetch(action, |function| {
                (driver.cuModuleGetFunction)(function, module, c"fmirror_moves".as_ptr())
            })?
        };
        Ok(*kernel.insert(function))
    }

    /// # Safety
    /// As for `Lane::start`.
    unsafe fn launch(&self, driver: &Driver, moves: &[Move], stream: Handle) -> Result<()> {
        assert!(moves.len() <= MAX_MOVES);
        let (function, mut few) = (self.kernel(driver)?, [Move::dense(0, 0, 0); FEW_MOVES]);
        let mut table = if moves.len() > FEW_MOVES { self.pinned + LANE_BYTES } else { 0 };
        let entries = if table == 0 { few.as_mut_ptr() } else { table as *mut Move };
        let largest = moves.iter().map(Move::bytes).max().unwrap_or(0);
        let tiles = largest.div_ceil(BYTES_PER_TILE).clamp(1, MAX_TILES / moves.len());
        let mut arguments = [(&raw mut table).cast(), entries.cast()];
        // SAFETY: the table has room for the moves, and the lane is idle, so no kernel is reading it.
        let code = unsafe {
            std::ptr::copy_nonoverlapping(moves.as_ptr(), entries, moves.len());
            let (count, tiles) = (moves.len() as u32, tiles as u32);
            (driver.cuLaunchKernel)(
                function,
                count,
                tiles,
                1,
                THREADS_PER_TILE,
                1,
                1,
                0,
                stream,
                arguments.as_mut_ptr(),
                0,
            )
        };
        driver.check("copying", code)
    }
}

impl Lane for CudaLane {
    fn buffer(&self) -> usize {
        self.pinned
    }

    unsafe fn start(&mut self, direction: Direction, moves: &[Move], queue: Option<Queue>) -> Result<()> {
        let (stream, context) = (queue.map_or(self.stream, |queue| queue.0), self.context);
        context.run(|driver| {
            let most_copies = if direction == Direction::OnDevice { 1 } else { FEW_MOVES };
            // SAFETY: the caller vouches for the moves and for the lane being idle.
            let started = unsafe {
                if moves.len() <= most_copies && moves.iter().all(|one| one.rows == 1) {
                    moves.iter().try_for_each(|one| driver.start_copy(direction, one, stream))
                } else {
                    self.launch(driver, moves, stream)
                }
            };
            let started =
                started.and_then(|()| driver.check("copying", (driver.cuEventRecord)(self.event, stream)));
            self.is_busy = started.is_ok();
            if started.is_err() {
                // Part of the work may be in flight, and must not outlive the buffer's contents.
                (driver.cuStreamSynchronize)(stream);
            }
            started
        })
    }

    fn is_idle(&mut self) -> Result<bool> {
        if self.is_busy {
            self.is_busy = self.context.run(|driver| match (driver.cuEventQuery)(self.event) {
                NOT_READY => Ok(true),
                code => driver.check("copying", code).map(|()| false),
            })?;
        }
        Ok(!self.is_busy)
    }

    fn wait(&mut self) -> Result<()> {
        if self.is_busy {
            self.context.run(|driver| driver.check("copying", (driver.cuEventSynchronize)(self.event)))?;
            self.is_busy = false;
        }
        Ok(())
    }
}

impl Drop for CudaLane {
    fn drop(&mut self) {
        _ = self.context.run(|driver| {
            (self.event != 0).then(|| (driver.cuEventDestroy_v2)(self.event));
            // SAFETY: the buffer came from cuMemHostAlloc, and the driver waits for copies before it frees.
            Ok((self.pinned != 0).then(|| unsafe { (driver.cuMemFreeHost)(self.pinned) }))
        });
    }
}
