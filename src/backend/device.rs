//! Device: memory and copies, behind one trait. Device addresses are plain integers.

use crate::error::{Error, Result, error};
use std::ops::Range;

/// The payload that one buffer carries at a time. Each copy costs the bus a few microseconds, so buffers are large.
pub const STAGING_BYTES: usize = (8 << 20) - MAX_MOVES * size_of::<Move>();
pub const MAX_MOVES: usize = 8192;

/// A stream that orders asynchronous work.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Queue(pub usize);

/// A copy of `rows` runs of `width` bytes. The layout is shared with `cuda/moves.ptx`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: usize,
    pub to: usize,
    pub from_pitch: isize,
    pub to_pitch: isize,
    pub width: usize,
    pub rows: usize,
}

impl Move {
    pub fn dense(from: usize, to: usize, width: usize) -> Self {
        Move { from, to, from_pitch: 0, to_pitch: 0, width, rows: 1 }
    }

    pub fn bytes(&self) -> usize {
        self.width * self.rows
    }

    pub fn reversed(&self) -> Self {
        Move { from: self.to, to: self.from, from_pitch: self.to_pitch, to_pitch: self.from_pitch, ..*self }
    }

    /// The start of each row, on both sides.
    pub fn row_starts(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let Move { from, to, from_pitch, to_pitch, rows, .. } = *self;
        (0..rows as isize).map(move |row| {
            (from.wrapping_add_signed(row * from_pitch), to.wrapping_add_signed(row * to_pitch))
        })
    }
}

/// Which side of a move is the staging buffer.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Direction {
    ToDevice,
    ToHost,
    OnDevice,
}

/// A staging buffer, and the copy that it has in flight.
pub trait StagingBuffer: Send {
    /// The address of `STAGING_BYTES` of host memory.
    fn address(&self) -> usize;
    /// Starts up to `MAX_MOVES` moves that do not overlap each other.
    ///
    /// # Safety
    /// The buffer must be idle, and each move must lie in it, in page-locked memory or in live device memory.
    unsafe fn start(&mut self, direction: Direction, moves: &[Move], queue: Option<Queue>) -> Result<()>;
    /// Never blocks.
    fn is_idle(&mut self) -> Result<bool> {
        Ok(true)
    }
    fn wait(&mut self) -> Result<()> {
        Ok(())
    }
}

pub trait Device: Send + Sync {
    fn describe(&self) -> String;
    /// Whether the mirror is the object itself.
    fn is_shared(&self) -> bool {
        false
    }
    /// Whether it goes to the driver itself, and so takes no lock of the program's runtime.
    fn bypasses_runtime(&self) -> bool {
        false
    }
    /// Aligned to 256 bytes.
    fn allocate(&self, len: usize) -> Result<usize>;
    /// # Safety
    /// The address must be from `allocate`, and nothing may use that memory any more.
    unsafe fn free(&self, address: usize) -> Result<()>;
    /// Whether `address` is known to be device memory, whoever allocated it.
    fn owns(&self, _address: usize) -> bool {
        false
    }
    /// Whether the host and the device share the memory at `address`.
    fn is_managed(&self, _address: usize) -> bool {
        false
    }
    fn new_staging_buffer(&self) -> Result<Box<dyn StagingBuffer>>;
    fn has_pinned_staging(&self) -> bool {
        true
    }
    /// One copy without staging; `host` may be reused on return.
    ///
    /// # Safety
    /// As many bytes from `address` on must be live device memory. The same holds for the next two.
    unsafe fn write(&self, address: usize, host: &[u8]) -> Result<()>;
    unsafe fn read(&self, address: usize, host: &mut [u8]) -> Result<()>;
    /// Copies from another device of the same kind.
    unsafe fn copy_from_peer(&self, to: usize, peer: usize, from: usize, len: usize) -> Result<()>;
    fn can_pin(&self) -> bool {
        false
    }
    /// The page-locked range that holds a host address, if this device can copy in place there in that direction.
    fn locked_around(&self, _address: usize, _direction: Direction) -> Option<Range<usize>> {
        None
    }
    /// Page-locks host memory, and returns whether it did. A lock that is only for reading is quicker to undo.
    fn pin(&self, _host: Range<usize>, _for_reading: bool) -> bool {
        false
    }
    fn unpin(&self, _start: usize) {}
    /// Starts a dense move between the device and host memory that is page-locked.
    ///
    /// # Safety
    /// Both sides must be live until `finish_pinned`.
    unsafe fn start_pinned(&self, _direction: Direction, _one: &Move, _queue: Option<Queue>) -> Result<()> {
        Err(error!(Internal, "this device locks no pages"))
    }
    fn finish_pinned(&self, _queue: Option<Queue>) -> Result<()> {
        Ok(())
    }
    /// Without queues, every copy has ended when its call returns.
    fn has_queues(&self) -> bool {
        false
    }
    /// `None` if the device does everything at once.
    fn new_queue(&self) -> Result<Option<Queue>> {
        Ok(None)
    }
    /// Waits for the copies that `write` has made.
    fn finish_writes(&self) -> Result<()> {
        Ok(())
    }
    /// Waits for one queue, or for the whole device.
    fn synchronize(&self, _queue: Option<Queue>) -> Result<()> {
        Ok(())
    }
}

pub fn out_of_memory(len: usize) -> Error {
    error!(
        OutOfMemory,
        "the device has no room for {len} more bytes; mirror less (skip, only) or delete other mirrors"
    )
}
