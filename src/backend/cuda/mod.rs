//! An NVIDIA GPU, in the context that the program's runtime uses.

mod context;
mod driver;
mod raw;
mod staging;

use super::{Device, Direction, Move, Queue, StagingBuffer};
use crate::error::Result;
use context::Context;
use cudarc::driver::sys::{CUmemorytype, CUpointer_attribute};
pub use driver::Driver;
use driver::{DEFAULT_STREAM, Handle};
use std::ops::Range;
use std::sync::Arc;

pub struct Cuda {
    context: Arc<Context>,
    name: String,
}

/// The context and the device that own a device address.
pub fn owner_of(driver: &Driver, address: usize) -> Option<(Handle, usize)> {
    let context = driver.pointer_attribute(CUpointer_attribute::CU_POINTER_ATTRIBUTE_CONTEXT, address)?;
    let device =
        driver.pointer_attribute(CUpointer_attribute::CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL, address)?;
    Some((context, device))
}

/// Whether an address is in some GPU's own memory, as that of CUDA Fortran's `device` array is. It opens no GPU.
pub fn is_device_only(address: usize) -> bool {
    let ask = |attribute| Driver::if_loaded()?.pointer_attribute(attribute, address);
    ask(CUpointer_attribute::CU_POINTER_ATTRIBUTE_MEMORY_TYPE)
        == Some(CUmemorytype::CU_MEMORYTYPE_DEVICE as usize)
        && ask(CUpointer_attribute::CU_POINTER_ATTRIBUTE_IS_MANAGED) != Some(1)
}

impl Cuda {
    /// Without a `context`, borrows the current one if it is on this device, else the primary one.
    pub fn open(driver: &'static Driver, number: usize, context: Option<Handle>) -> Result<Self> {
        let name = format!("cuda {number} ({})", driver.device_name(number)?);
        let handle = match context.filter(|&handle| handle != 0) {
            Some(handle) => handle,
            None if driver.current_device() == Some(number) => driver.current_context()?,
            None => driver.primary_context(number)?,
        };
        Ok(Cuda { context: Arc::new(Context::new(driver, handle)), name })
    }

    /// Puts the calls without a queue on the default stream, where they come after the work of every queue.
    pub fn use_default_stream(&self) {
        self.context.set_stream(DEFAULT_STREAM);
    }
}

impl Device for Cuda {
    fn describe(&self) -> String {
        self.name.clone()
    }

    fn bypasses_runtime(&self) -> bool {
        true
    }

    fn allocate(&self, len: usize) -> Result<usize> {
        self.context.run(|driver| driver.allocate(len))
    }

    unsafe fn free(&self, address: usize) -> Result<()> {
        self.context.run(|driver| driver.free(address))
    }

    fn owns(&self, address: usize) -> bool {
        let memory_type = self
            .context
            .driver
            .pointer_attribute(CUpointer_attribute::CU_POINTER_ATTRIBUTE_MEMORY_TYPE, address);
        memory_type.is_some_and(|kind| kind != CUmemorytype::CU_MEMORYTYPE_HOST as usize)
    }

    fn is_managed(&self, address: usize) -> bool {
        let answer = self
            .context
            .driver
            .pointer_attribute(CUpointer_attribute::CU_POINTER_ATTRIBUTE_IS_MANAGED, address);
        answer.is_some_and(|is_managed| is_managed != 0)
    }

    fn new_staging_buffer(&self) -> Result<Box<dyn StagingBuffer>> {
        Ok(Box::new(staging::PinnedBuffer::new(&self.context)?))
    }

    unsafe fn write(&self, address: usize, host: &[u8]) -> Result<()> {
        self.context.run(|driver| driver.write(address, host))
    }

    fn finish_writes(&self) -> Result<()> {
        self.context.run(|driver| driver.wait_for_stream(DEFAULT_STREAM))
    }

    unsafe fn read(&self, address: usize, host: &mut [u8]) -> Result<()> {
        self.context.run(|driver| driver.read(address, host))
    }

    unsafe fn copy_from_peer(&self, to: usize, _: usize, from: usize, len: usize) -> Result<()> {
        self.context.run(|driver| {
            // SAFETY: both ranges are device memory, which unified addressing tells apart.
            unsafe { driver.start_copy(Direction::OnDevice, &Move::dense(from, to, len), DEFAULT_STREAM) }?;
            driver.wait_for_stream(DEFAULT_STREAM)
        })
    }

    fn can_pin(&self) -> bool {
        true
    }

    fn locked_around(&self, address: usize, direction: Direction) -> Option<Range<usize>> {
        self.context.run(|driver| Ok(driver.locked_around(address, direction == Direction::ToHost))).ok()?
    }

    fn pin(&self, host: Range<usize>, for_reading: bool) -> bool {
        let lock =
            |for_reading| self.context.run(|driver| driver.lock_pages(host.clone(), for_reading)).is_ok();
        // Not every GPU has locks for reading, and they cannot share a page with others.
        lock(for_reading) || (for_reading && lock(false))
    }

    fn unpin(&self, start: usize) {
        let unpin = || self.context.run(|driver| driver.unlock_pages(start));
        // One more try, since nothing else remembers the lock.
        _ = unpin().or_else(|_| unpin());
    }

    unsafe fn start_pinned(&self, direction: Direction, one: &Move, queue: Option<Queue>) -> Result<()> {
        // SAFETY: passed on to the caller.
        self.context.run(|driver| unsafe { driver.start_copy(direction, one, self.context.stream(queue)?) })
    }

    fn finish_pinned(&self, queue: Option<Queue>) -> Result<()> {
        self.context.run(|driver| driver.wait_for_stream(self.context.stream(queue)?))
    }

    fn has_queues(&self) -> bool {
        true
    }

    fn new_queue(&self) -> Result<Option<Queue>> {
        self.context.run(Driver::new_stream).map(|stream| Some(Queue(stream)))
    }

    fn synchronize(&self, queue: Option<Queue>) -> Result<()> {
        self.context.run(|driver| match queue {
            Some(queue) => driver.wait_for_stream(queue.0),
            None => driver.wait_for_context(),
        })
    }
}
