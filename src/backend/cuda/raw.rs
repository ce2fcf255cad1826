//! The CUDA driver's entry points, unchecked. Only `driver.rs` calls them.
//!
//! The compiler checks each signature against cudarc's. Its loader is not used: it prefers `libcuda.so`, which may be
//! a toolkit's link-time stub, and returns results as an enum that a newer driver can outgrow.

use crate::backend::symbols::function_table;
use cudarc::driver::sys::{
    self, CUcontext, CUdevice, CUdeviceptr, CUevent, CUfunction, CUmodule, CUpointer_attribute, CUresult,
    CUstream,
};
use std::ffi::{c_char, c_int, c_uint, c_void};

/// A `CUresult` that may have any value.
pub type Code = c_uint;

macro_rules! entry_points {
    ($($name:ident($($argument:ty),*);)*) => {
        function_table!(EntryPoints { $($name: unsafe extern "C" fn($($argument),*) -> Code,)* });
        $(const _: unsafe fn($($argument),*) -> CUresult = sys::$name;)*
    };
}

entry_points! {
    cuInit(c_uint);
    cuDeviceGetCount(*mut c_int);
    cuDeviceGet(*mut CUdevice, c_int);
    cuDeviceGetName(*mut c_char, c_int, CUdevice);
    cuDevicePrimaryCtxRetain(*mut CUcontext, CUdevice);
    cuCtxGetCurrent(*mut CUcontext);
    cuCtxGetDevice(*mut CUdevice);
    cuCtxPushCurrent_v2(CUcontext);
    cuCtxPopCurrent_v2(*mut CUcontext);
    cuCtxSynchronize();
    cuMemAlloc_v2(*mut CUdeviceptr, usize);
    cuMemFree_v2(CUdeviceptr);
    cuMemHostAlloc(*mut *mut c_void, usize, c_uint);
    cuMemFreeHost(*mut c_void);
    cuMemHostRegister_v2(*mut c_void, usize, c_uint);
    cuMemHostUnregister(*mut c_void);
    cuPointerGetAttribute(*mut c_void, CUpointer_attribute, CUdeviceptr);
    cuPointerGetAttributes(c_uint, *mut CUpointer_attribute, *mut *mut c_void, CUdeviceptr);
    cuMemcpyHtoD_v2(CUdeviceptr, *const c_void, usize);
    cuMemcpyDtoH_v2(*mut c_void, CUdeviceptr, usize);
    cuMemcpyHtoDAsync_v2(CUdeviceptr, *const c_void, usize, CUstream);
    cuMemcpyDtoHAsync_v2(*mut c_void, CUdeviceptr, usize, CUstream);
    cuMemcpyDtoDAsync_v2(CUdeviceptr, CUdeviceptr, usize, CUstream);
    cuStreamCreate(*mut CUstream, c_uint);
    cuStreamSynchronize(CUstream);
    cuEventCreate(*mut CUevent, c_uint);
    cuEventDestroy_v2(CUevent);
    cuEventRecord(CUevent, CUstream);
    cuEventQuery(CUevent);
    cuEventSynchronize(CUevent);
    cuModuleLoadData(*mut CUmodule, *const c_void);
    cuModuleGetFunction(*mut CUfunction, CUmodule, *const c_char);
    cuLaunchKernel(CUfunction, c_uint, c_uint, c_uint, c_uint, c_uint, c_uint, c_uint, CUstream, *mut *mut c_void, *mut *mut c_void);
}

function_table!(
    /// It takes a code, and so cannot have cudarc's signature.
    ErrorText { cuGetErrorString: unsafe extern "C" fn(Code, *mut *const c_char) -> Code, }
);
const _: unsafe fn(CUresult, *mut *const c_char) -> CUresult = sys::cuGetErrorString;
