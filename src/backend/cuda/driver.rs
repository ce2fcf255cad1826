//! Every call of the CUDA driver, with its result checked. Handles and device addresses are plain integers here.

use super::raw::{Code, EntryPoints, ErrorText};
use crate::backend::symbols::Symbols;
use crate::backend::{Direction, Move, out_of_memory};
use crate::error::{Result, bail, error};
use crate::host::loaded;
use cudarc::driver::sys::{
    CU_MEMHOSTALLOC_DEVICEMAP, CU_MEMHOSTREGISTER_DEVICEMAP, CU_MEMHOSTREGISTER_READ_ONLY, CUevent_flags,
    CUmemorytype, CUpointer_attribute, CUresult, CUstream_flags,
};
use parking_lot::Mutex;
use std::ffi::{CStr, c_void};
use std::ops::Range;
use std::ptr::null_mut;
use std::sync::LazyLock;

/// A context, stream, event or function. Only the driver looks inside.
pub type Handle = usize;
pub const DEFAULT_STREAM: Handle = 0;

const SUCCESS: Code = CUresult::CUDA_SUCCESS as Code;
const NOT_READY: Code = CUresult::CUDA_ERROR_NOT_READY as Code;
const OUT_OF_MEMORY: Code = CUresult::CUDA_ERROR_OUT_OF_MEMORY as Code;

pub struct Driver {
    raw: EntryPoints,
    text: ErrorText,
}

static DRIVER: LazyLock<Option<Driver>> = LazyLock::new(|| {
    // SAFETY: the driver's initialisers are fit to run in any process.
    let _held = unsafe { libloading::Library::new("libcuda.so.1") }.ok()?;
    let symbols = Symbols::of_loaded("libcuda.so.1")?;
    Some(Driver { raw: EntryPoints::load(&symbols).ok()?, text: ErrorText::load(&symbols).ok()? })
});

/// Calls an entry point whose arguments are numbers, the driver's own handles, and references for it to fill.
macro_rules! call {
    ($driver:ident.$name:ident($($argument:expr),*)) => {
        // SAFETY: the driver follows no pointer but those references, and checks the rest itself.
        unsafe { ($driver.raw.$name)($($argument),*) }
    };
}

impl Driver {
    pub fn get() -> Result<&'static Driver> {
        let remedy = "install the NVIDIA driver, or set FMIRROR_DEVICE=host";
        let driver = DRIVER
            .as_ref()
            .ok_or_else(|| error!(NoDevice, "the CUDA driver (libcuda.so.1) cannot be loaded; {remedy}"))?;
        match call!(driver.cuInit(0)) {
            SUCCESS => Ok(driver),
            code => bail!(NoDevice, "the CUDA driver finds no GPU ({}); {remedy}", driver.explain(code)),
        }
    }

    /// The driver, if the program has loaded it. It may not have been initialised.
    pub fn if_loaded() -> Option<&'static Driver> {
        static ANSWER: Mutex<Option<(u64, bool)>> = Mutex::new(None);
        let changes = loaded::changes();
        let mut answer = ANSWER.lock();
        answer.take_if(|(when, _)| *when != changes);
        let (_, is_loaded) =
            *answer.get_or_insert_with(|| (changes, Symbols::of_loaded("libcuda.so.1").is_some()));
        is_loaded.then(|| DRIVER.as_ref())?
    }

    fn explain(&self, code: Code) -> String {
        let mut text = std::ptr::null();
        // SAFETY: the driver fills in `text` with a static C string.
        unsafe {
            if (self.text.cuGetErrorString)(code, &mut text) != SUCCESS || text.is_null() {
                return format!("CUDA error {code}");
            }
            format!("CUDA error {code}: {}", CStr::from_ptr(text).to_string_lossy())
        }
    }

    #[inline]
    fn check(&self, action: &str, code: Code) -> Result<()> {
        match code {
            SUCCESS => Ok(()),
            OUT_OF_MEMORY => bail!(OutOfMemory, "memory ran out while {action}; free some and call again"),
            _ => bail!(
                Device,
                "the driver failed while {action} ({}); if a kernel faulted earlier, find it with compute-sanitizer",
                self.explain(code)
            ),
        }
    }

    /// Calls a function that gives a handle or a host address through its first argument.
    #[inline]
    fn fetch<T>(&self, action: &str, call: impl FnOnce(&mut *mut T) -> Code) -> Result<usize> {
        let mut value = null_mut();
        self.check(action, call(&mut value)).map(|()| value as usize)
    }

    pub fn device_count(&self) -> Result<usize> {
        let mut count = 0;
        self.check("counting devices", call!(self.cuDeviceGetCount(&mut count))).map(|()| count as usize)
    }

    fn device(&self, number: usize) -> Result<i32> {
        let mut device = 0;
        self.check("opening the device", call!(self.cuDeviceGet(&mut device, number as i32))).map(|()| device)
    }

    pub fn device_name(&self, number: usize) -> Result<String> {
        let device = self.device(number)?;
        let mut name = [0u8; 128];
        // SAFETY: the length passed leaves the buffer's last byte zero.
        let code = unsafe { (self.raw.cuDeviceGetName)(name.as_mut_ptr().cast(), 127, device) };
        self.check("opening the device", code)?;
        Ok(CStr::from_bytes_until_nul(&name).unwrap_or_default().to_string_lossy().into_owned())
    }

    /// The device of this thread's current context.
    pub fn current_device(&self) -> Option<usize> {
        let mut device = 0;
        (call!(self.cuCtxGetDevice(&mut device)) == SUCCESS).then_some(device as usize)
    }

    #[inline]
    pub fn current_context(&self) -> Result<Handle> {
        self.fetch("reading the context", |context| call!(self.cuCtxGetCurrent(context)))
    }

    pub fn primary_context(&self, number: usize) -> Result<Handle> {
        let device = self.device(number)?;
        self.fetch("opening the device", |context| call!(self.cuDevicePrimaryCtxRetain(context, device)))
    }

    /// Runs `work` with a context current, and leaves the thread's own as it was.
    #[inline]
    pub fn in_context<T>(&self, context: Handle, work: impl FnOnce() -> Result<T>) -> Result<T> {
        if self.current_context()? == context {
            return work();
        }
        self.check("entering the context", call!(self.cuCtxPushCurrent_v2(context as _)))?;
        let result = work();
        call!(self.cuCtxPopCurrent_v2(&mut null_mut()));
        result
    }

    /// For the attributes of up to eight bytes. `None` if the driver does not know the address.
    pub fn pointer_attribute(&self, attribute: CUpointer_attribute, address: usize) -> Option<usize> {
        let mut value = 0usize;
        (call!(self.cuPointerGetAttribute((&raw mut value).cast(), attribute, address as _)) == SUCCESS)
            .then_some(value)
    }

    pub fn allocate(&self, len: usize) -> Result<usize> {
        let mut address = 0;
        match call!(self.cuMemAlloc_v2(&mut address, len)) {
            OUT_OF_MEMORY => Err(out_of_memory(len)),
            code => self.check("allocating", code).map(|()| address as usize),
        }
    }

    pub fn free(&self, address: usize) -> Result<()> {
        self.check("freeing", call!(self.cuMemFree_v2(address as _)))
    }

    /// Page-locked host memory that kernels can reach.
    pub fn allocate_pinned(&self, len: usize) -> Result<usize> {
        self.fetch("pinning staging memory", |address| {
            call!(self.cuMemHostAlloc(address, len, CU_MEMHOSTALLOC_DEVICEMAP))
        })
    }

    /// # Safety
    /// The address must be from `allocate_pinned`, and the host must have finished with the memory.
    pub unsafe fn free_pinned(&self, address: usize) -> Result<()> {
        // SAFETY: passed on to the caller. The driver waits for its own copies.
        self.check("freeing", unsafe { (self.raw.cuMemFreeHost)(address as _) })
    }

    /// The locked range around a host address, if this context's kernels reach it at that same address.
    pub fn locked_around(&self, address: usize, must_be_writable: bool) -> Option<Range<usize>> {
        use CUpointer_attribute::*;
        const READ_AND_WRITE: usize = 3;
        let mut attributes = [
            CU_POINTER_ATTRIBUTE_MEMORY_TYPE,
            CU_POINTER_ATTRIBUTE_DEVICE_POINTER,
            CU_POINTER_ATTRIBUTE_RANGE_START_ADDR,
            CU_POINTER_ATTRIBUTE_RANGE_SIZE,
            CU_POINTER_ATTRIBUTE_ACCESS_FLAGS,
        ];
        let mut values = [0usize; 5];
        let mut places = values.each_mut().map(|value| std::ptr::from_mut(value).cast());
        let code =
            call!(self.cuPointerGetAttributes(5, attributes.as_mut_ptr(), places.as_mut_ptr(), address as _));
        let [kind, on_device, start, len, access] = values;
        let is_locked =
            code == SUCCESS && kind == CUmemorytype::CU_MEMORYTYPE_HOST as usize && on_device == address;
        let range = start..start.saturating_add(len);
        (is_locked && range.contains(&address) && (access == READ_AND_WRITE || !must_be_writable))
            .then_some(range)
    }

    pub fn lock_pages(&self, host: Range<usize>, for_reading: bool) -> Result<()> {
        let flags = CU_MEMHOSTREGISTER_DEVICEMAP | if for_reading { CU_MEMHOSTREGISTER_READ_ONLY } else { 0 };
        self.check("locking pages", call!(self.cuMemHostRegister_v2(host.start as _, host.len(), flags)))
    }

    pub fn unlock_pages(&self, start: usize) -> Result<()> {
        self.check("unlocking pages", call!(self.cuMemHostUnregister(start as _)))
    }

    pub fn write(&self, address: usize, host: &[u8]) -> Result<()> {
        // SAFETY: the driver reads only the slice, and checks the device range itself.
        let code = unsafe { (self.raw.cuMemcpyHtoD_v2)(address as _, host.as_ptr().cast(), host.len()) };
        self.check("copying to the device", code)
    }

    pub fn read(&self, address: usize, host: &mut [u8]) -> Result<()> {
        // SAFETY: the driver writes only the slice, and checks the device range itself.
        let code = unsafe { (self.raw.cuMemcpyDtoH_v2)(host.as_mut_ptr().cast(), address as _, host.len()) };
        self.check("copying to the host", code)
    }

    /// Starts a dense move on the copy engines.
    ///
    /// # Safety
    /// Both sides must be live until the stream has done it.
    pub unsafe fn start_copy(&self, direction: Direction, one: &Move, stream: Handle) -> Result<()> {
        let Move { from, to, width, .. } = *one;
        // SAFETY: passed on to the caller.
        let code = unsafe {
            match direction {
                Direction::ToDevice => {
                    (self.raw.cuMemcpyHtoDAsync_v2)(to as _, from as _, width, stream as _)
                }
                Direction::ToHost => (self.raw.cuMemcpyDtoHAsync_v2)(to as _, from as _, width, stream as _),
                Direction::OnDevice => {
                    (self.raw.cuMemcpyDtoDAsync_v2)(to as _, from as _, width, stream as _)
                }
            }
        };
        self.check("copying", code)
    }

    /// A blocking stream: it follows kernels on the default stream, such as those of cuBLAS.
    pub fn new_stream(&self) -> Result<Handle> {
        self.fetch("creating a stream", |stream| {
            call!(self.cuStreamCreate(stream, CUstream_flags::CU_STREAM_DEFAULT as _))
        })
    }

    pub fn wait_for_stream(&self, stream: Handle) -> Result<()> {
        self.check("waiting for the device", call!(self.cuStreamSynchronize(stream as _)))
    }

    pub fn wait_for_context(&self) -> Result<()> {
        self.check("waiting for the device", call!(self.cuCtxSynchronize()))
    }

    pub fn new_event(&self) -> Result<Handle> {
        self.fetch("creating an event", |event| {
            call!(self.cuEventCreate(event, CUevent_flags::CU_EVENT_DISABLE_TIMING as _))
        })
    }

    pub fn destroy_event(&self, event: Handle) -> Result<()> {
        self.check("destroying an event", call!(self.cuEventDestroy_v2(event as _)))
    }

    pub fn record_event(&self, event: Handle, stream: Handle) -> Result<()> {
        self.check("copying", call!(self.cuEventRecord(event as _, stream as _)))
    }

    pub fn has_passed(&self, event: Handle) -> Result<bool> {
        match call!(self.cuEventQuery(event as _)) {
            NOT_READY => Ok(false),
            code => self.check("copying", code).map(|()| true),
        }
    }

    pub fn wait_for_event(&self, event: Handle) -> Result<()> {
        self.check("copying", call!(self.cuEventSynchronize(event as _)))
    }

    pub fn load_kernel(&self, ptx: &CStr, name: &CStr) -> Result<Handle> {
        let action = "loading the copy kernel";
        // SAFETY: both strings end in a zero byte.
        unsafe {
            let module =
                self.fetch(action, |module| (self.raw.cuModuleLoadData)(module, ptx.as_ptr().cast()))?;
            self.fetch(action, |function| {
                (self.raw.cuModuleGetFunction)(function, module as _, name.as_ptr())
            })
        }
    }

    /// # Safety
    /// The arguments must suit the kernel, and what it touches must be live until it has run.
    pub unsafe fn launch(
        &self,
        kernel: Handle,
        grid: [u32; 2],
        threads: u32,
        stream: Handle,
        arguments: &mut [*mut c_void],
    ) -> Result<()> {
        let arguments = arguments.as_mut_ptr();
        // SAFETY: passed on to the caller.
        let code = unsafe {
            (self.raw.cuLaunchKernel)(
                kernel as _,
                grid[0],
                grid[1],
                1,
                threads,
                1,
                1,
                0,
                stream as _,
                arguments,
                null_mut(),
            )
        };
        self.check("copying", code)
    }
}
