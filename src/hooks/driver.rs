//! The CUDA driver's allocator, which the runtimes of OpenACC and OpenMP use. It gets the pool's memory before it fails.

use super::call::{Call, Handler};
use crate::entry::catch;
use crate::process;
use crate::run::context::{self, DeviceContext};
use cudarc::driver::sys::CUresult;

pub fn handler(name: &str) -> Option<Handler> {
    (name == "cuMemAlloc_v2").then(|| Box::new(allocate) as Handler)
}

fn allocate(call: &mut Call) -> usize {
    let result = call.forward();
    let is_full = result as u32 == CUresult::CUDA_ERROR_OUT_OF_MEMORY as u32;
    if is_full && process::is_watching() && catch(|| Ok(empty_pools())).unwrap_or(false) {
        call.forward()
    } else {
        result
    }
}

/// The caller may hold its runtime's lock, so a device that frees through that runtime keeps its pool.
fn empty_pools() -> bool {
    let give_back = |context: &&DeviceContext| {
        context.device().bypasses_runtime() && context.engine.pool.give_back(context.device())
    };
    context::all().filter(give_back).count() > 0
}
