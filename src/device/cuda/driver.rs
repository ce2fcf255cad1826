//! The CUDA driver's entry points, with checked results.
//!
//! Types and constants come from cudarc. Its loader is not used: it prefers `libcuda.so`, which may be a
//! toolkit's link-time stub, and returns results as an enum that a newer driver can outgrow.

use crate::device::symbols::{Symbols, function_table};
use crate::device::{Direction, Move};
use crate::error::{Result, bail, error};
use cudarc::driver::sys::{CUdevice, CUpointer_attribute, CUresult};
use std::ffi::{CStr, c_char, c_int, c_uint, c_void};
use std::sync::LazyLock;

/// A context, stream, event, module or function. Only the driver looks inside.
pub type Handle = usize;
type Code = c_uint;
pub const NOT_READY: Code = CUresult::CUDA_ERROR_NOT_READY as Code;
const SUCCESS: Code = CUresult::CUDA_SUCCESS as Code;
pub const OUT_OF_MEMORY: Code = CUresult::CUDA_ERROR_OUT_OF_MEMORY as Code;

type Launch = unsafe extern "C" fn(
    Handle,
    c_uint,
    c_uint,
    c_uint,
    c_uint,
    c_uint,
    c_uint,
    c_uint,
    Handle,
    *mut *mut c_void,
    usize,
) -> Code;

function_table!(Driver {
    cuInit: extern "C" fn(c_uint) -> Code,
    cuGetErrorString: extern "C" fn(Code, &mut *const c_char) -> Code,
    cuDeviceGetCount: extern "C" fn(&mut c_int) -> Code,
    cuDeviceGet: extern "C" fn(&mut CUdevice, c_int) -> Code,
    cuDeviceGetName: unsafe extern "C" fn(*mut u8, c_int, CUdevice) -> Code,
    cuDevicePrimaryCtxRetain: extern "C" fn(&mut Handle, CUdevice) -> Code,
    cuCtxGetCurrent: extern "C" fn(&mut Handle) -> Code,
    cuCtxGetDevice: extern "C" fn(&mut CUdevice) -> Code,
    cuCtxPushCurrent_v2: extern "C" fn(Handle) -> Code,
    cuCtxPopCurrent_v2: extern "C" fn(&mut Handle) -> Code,
    cuCtxSynchronize: extern "C" fn() -> Code,
    cuMemGetInfo_v2: extern "C" fn(&mut usize, &mut usize) -> Code,
    cuMemAlloc_v2: extern "C" fn(&mut usize, usize) -> Code,
    cuMemFree_v2: extern "C" fn(usize) -> Code,
    cuMemHostAlloc: extern "C" fn(&mut usize, usize, c_uint) -> Code,
    cuMemFreeHost: unsafe extern "C" fn(usize) -> Code,
    cuMemHostRegister_v2: extern "C" fn(usize, usize, c_uint) -> Code,
    cuMemHostUnregister: extern "C" fn(usize) -> Code,
    cuPointerGetAttribute: extern "C" fn(&mut usize, CUpointer_attribute, usize) -> Code,
    cuMemcpyHtoD_v2: unsafe extern "C" fn(usize, *const u8, usize) -> Code,
    cuMemcpyDtoH_v2: unsafe extern "C" fn(*mut u8, usize, usize) -> Code,
    cuMemcpyHtoDAsync_v2: unsafe extern "C" fn(usize, usize, usize, Handle) -> Code,
    cuMemcpyDtoHAsync_v2: unsafe extern "C" fn(usize, usize, usize, Handle) -> Code,
    cuMemcpyDtoDAsync_v2: unsafe extern "C" fn(usize, usize, usize, Handle) -> Code,
    cuStreamCreate: extern "C" fn(&mut Handle, c_uint) -> Code,
    cuStreamSynchronize: extern "C" fn(Handle) -> Code,
    cuEventCreate: extern "C" fn(&mut Handle, c_uint) -> Code,
    cuEventDestroy_v2: extern "C" fn(Handle) -> Code,
    cuEventRecord: extern "C" fn(Handle, Handle) -> Code,
    cuEventQuery: extern "C" fn(Handle) -> Code,
    cuEventSynchronize: extern "C" fn(Handle) -> Code,
    cuModuleLoadData: unsafe extern "C" fn(&mut Handle, *const c_char) -> Code,
    cuModuleGetFunction: unsafe extern "C" fn(&mut Handle, Handle, *const c_char) -> Code,
    cuLaunchKernel: Launch,
});

impl Driver {
    pub fn get() -> Result<&'static Driver> {
        static DRIVER: LazyLock<Option<Driver>> = LazyLock::new(|| {
            // SAFETY: the driver's initialisers are fit to run in any process.
            let _held = unsafe { libloading::Library::new("libcuda.so.1") }.ok()?;
            Driver::load(Symbols::of_loaded("libcuda.so.1")?)
        });
        let remedy = "install the NVIDIA driver, or set FMIRROR_DEVICE=host";
        let driver = DRIVER
            .as_ref()
            .ok_or_else(|| error!(NoDevice, "the CUDA driver (libcuda.so.1) cannot be loaded; {remedy}"))?;
        match (driver.cuInit)(0) {
            SUCCESS => Ok(driver),
            code => bail!(NoDevice, "the CUDA driver finds no GPU ({}); {remedy}", driver.explain(code)),
        }
    }

    fn explain(&self, code: Code) -> String {
        let mut text = std::ptr::null();
        if (self.cuGetErrorString)(code, &mut text) != SUCCESS || text.is_null() {
            return format!("CUDA error {code}");
        }
        // SAFETY: the driver returns a static C string.
        format!("CUDA error {code}: {}", unsafe { CStr::from_ptr(text) }.to_string_lossy())
    }

    #[inline]
    pub fn check(&self, action: &str, code: Code) -> Result<()> {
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

    /// Calls a function that gives its result through its first argument.
    #[inline]
    pub fn fetch<T: Default>(&self, action: &str, call: impl FnOnce(&mut T) -> Code) -> Result<T> {
        let mut value = T::default();
        self.check(action, call(&mut value)).map(|()| value)
    }

    /// Starts a dense move on the copy engines.
    ///
    /// # Safety
    /// Both sides must be live until the stream has done it.
    pub unsafe fn start_copy(&self, direction: Direction, one: &Move, stream: Handle) -> Result<()> {
        let copy = match direction {
            Direction::ToDevice => self.cuMemcpyHtoDAsync_v2,
            Direction::ToHost => self.cuMemcpyDtoHAsync_v2,
            Direction::OnDevice => self.cuMemcpyDtoDAsync_v2,
        };
        // SAFETY: passed on to the caller.
        self.check("copying", unsafe { copy(one.to, one.from, one.width, stream) })
    }

    pub fn device_count(&self) -> Result<usize> {
        Ok(self.fetch("counting devices", |count| (self.cuDeviceGetCount)(count))? as usize)
    }

    pub fn pointer_attribute(&self, attribute: CUpointer_attribute, address: usize) -> Option<usize> {
        let mut value = 0;
        ((self.cuPointerGetAttribute)(&mut value, attribute, address) == SUCCESS).then_some(value)
    }
}

/// A context that is made current only for the length of a call.
#[derive(Clone, Copy)]
pub struct Context {
    pub driver: &'static Driver,
    pub handle: Handle,
}

impl Context {
    #[inline]
    pub fn run<T>(&self, work: impl FnOnce(&Driver) -> Result<T>) -> Result<T> {
        let driver = self.driver;
        if driver.fetch("reading the context", |current| (driver.cuCtxGetCurrent)(current))? == self.handle {
            return work(driver);
        }
        driver.check("entering the context", (driver.cuCtxPushCurrent_v2)(self.handle))?;
        let result = work(driver);
        (driver.cuCtxPopCurrent_v2)(&mut 0);
        result
    }
}
