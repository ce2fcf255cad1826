//! An NVIDIA GPU, in the context that the program's runtime uses.

mod driver;
mod lane;

use super::{Device, Direction, Lane, Move, Queue, out_of_memory};
use crate::error::Result;
use cudarc::driver::sys::{CUmemorytype, CUpointer_attribute, CUstream_flags};
pub use driver::Driver;
use driver::{Context, Handle, OUT_OF_MEMORY};
use std::ffi::CStr;
use std::ops::Range;
use std::sync::Arc;

/// With less than this to spare, only a trial allocation shows whether there is room.
const TIGHT_MARGIN: usize = 256 << 20;

pub struct Cuda {
    context: Context,
    name: String,
    shared: Arc<lane::Shared>,
}

/// The device of this thread's current context.
pub fn current_device(driver: &Driver) -> Option<usize> {
    driver.fetch("", |device| (driver.cuCtxGetDevice)(device)).ok().map(|device| device as usize)
}

/// The context and the device that own a device address.
pub fn owner_of(driver: &Driver, address: usize) -> Option<(Handle, usize)> {
    let context = driver.pointer_attribute(CUpointer_attribute::CU_POINTER_ATTRIBUTE_CONTEXT, address)?;
    Some((
        context,
        driver.pointer_attribute(CUpointer_attribute::CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL, address)?,
    ))
}

impl Cuda {
    /// Without a `context`, borrows the current one if it is on this device, else the primary one.
    pub fn open(driver: &'static Driver, number: usize, context: Option<Handle>) -> Result<Self> {
        let action = "opening the device";
        let device = driver.fetch(action, |device| (driver.cuDeviceGet)(device, number as _))?;
        let handle = match context.filter(|&handle| handle != 0) {
            Some(handle) => handle,
            None if current_device(driver) == Some(number) => {
                driver.fetch(action, |handle| (driver.cuCtxGetCurrent)(handle))?
            }
            None => driver.fetch(action, |handle| (driver.cuDevicePrimaryCtxRetain)(handle, device))?,
        };
        let mut name = [0; 128];
        // SAFETY: the length passed leaves the buffer's last byte zero.
        driver.check(action, unsafe { (driver.cuDeviceGetName)(name.as_mut_ptr(), 127, device) })?;
        let name = CStr::from_bytes_until_nul(&name).unwrap_or_default().to_string_lossy();
        Ok(Cuda {
            context: Context { driver, handle },
            name: format!("cuda {number} ({name})"),
            shared: Arc::default(),
        })
    }
}

/// A blocking stream: it follows kernels on the default stream, such as those of cuBLAS.
fn new_stream(driver: &Driver) -> Result<Handle> {
    driver.fetch("creating a stream", |stream| {
        (driver.cuStreamCreate)(stream, CUstream_flags::CU_STREAM_DEFAULT as _)
    })
}

impl Device for Cuda {
    fn describe(&self) -> String {
        self.name.clone()
    }

    fn allocate(&self, len: usize) -> Result<usize> {
        self.context.run(|driver| {
            let mut address = 0;
            match (driver.cuMemAlloc_v2)(&mut address, len) {
                OUT_OF_MEMORY => Err(out_of_memory(len)),
                code => driver.check("allocating", code).map(|()| address),
            }
        })
    }

    fn free(&self, address: usize) -> Result<()> {
        self.context.run(|driver| driver.check("freeing", (driver.cuMemFree_v2)(address)))
    }

    fn check_room(&self, len: usize) -> Result<()> {
        let free = self.context.run(|driver| {
            driver.fetch("asking for free memory", |free| (driver.cuMemGetInfo_v2)(free, &mut 0))
        })?;
        if free >= len + TIGHT_MARGIN { Ok(()) } else { self.free(self.allocate(len)?) }
    }

    fn owns(&self, address: usize) -> bool {
        let memory_type = self
            .context
            .driver
            .pointer_attribute(CUpointer_attribute::CU_POINTER_ATTRIBUTE_MEMORY_TYPE, address);
        memory_type.is_some_and(|kind| kind != CUmemorytype::CU_MEMORYTYPE_HOST as usize)
    }

    fn new_lane(&self) -> Result<Box<dyn Lane>> {
        Ok(Box::new(lane::CudaLane::new(self.context, self.shared.clone())?))
    }

    fn write(&self, address: usize, host: &[u8]) -> Result<()> {
        self.context.run(|driver| {
            // SAFETY: the driver reads only the slice, and checks the device range itself.
            let code = unsafe { (driver.cuMemcpyHtoD_v2)(address, host.as_ptr(), host.len()) };
            driver.check("copying to the device", code)
        })
    }

    fn read(&self, address: usize, host: &mut [u8]) -> Result<()> {
        self.context.run(|driver| {
            // SAFETY: the driver writes only the slice, and checks the device range itself.
            let code = unsafe { (driver.cuMemcpyDtoH_v2)(host.as_mut_ptr(), address, host.len()) };
            driver.check("copying to the host", code)
        })
    }

    fn copy_from_peer(&self, to: usize, _: usize, from: usize, len: usize) -> Result<()> {
        self.context.run(|driver| {
            // SAFETY: both ranges are device memory, which unified addressing tells apart.
            driver.check("copying between devices", unsafe {
                (driver.cuMemcpyDtoDAsync_v2)(to, from, len, 0)
            })?;
            driver.check("copying between devices", (driver.cuStreamSynchronize)(0))
        })
    }

    fn can_pin(&self) -> bool {
        true
    }

    fn pin(&self, host: Range<usize>) -> bool {
        self.context
            .run(|driver| {
                driver.check("locking pages", (driver.cuMemHostRegister_v2)(host.start, host.len(), 0))
            })
            .is_ok()
    }

    fn unpin(&self, start: usize) {
        let unpin = || {
            self.context.run(|driver| driver.check("unlocking pages", (driver.cuMemHostUnregister)(start)))
        };
        // One more try, since nothing else remembers the lock.
        _ = unpin().or_else(|_| unpin());
    }

    unsafe fn start_pinned(&self, direction: Direction, one: &Move, queue: Option<Queue>) -> Result<()> {
        // SAFETY: passed on to the caller.
        self.context
            .run(|driver| unsafe { driver.start_copy(direction, one, self.shared.stream(driver, queue)?) })
    }

    fn finish_pinned(&self, queue: Option<Queue>) -> Result<()> {
        self.synchronize(Some(Queue(self.context.run(|driver| self.shared.stream(driver, queue))?)))
    }

    fn has_queues(&self) -> bool {
        true
    }

    fn new_queue(&self) -> Result<Option<Queue>> {
        self.context.run(new_stream).map(|stream| Some(Queue(stream)))
    }

    fn synchronize(&self, queue: Option<Queue>) -> Result<()> {
        self.context.run(|driver| {
            let code = queue
                .map_or_else(|| (driver.cuCtxSynchronize)(), |queue| (driver.cuStreamSynchronize)(queue.0));
            driver.check("waiting for the device", code)
        })
    }
}
