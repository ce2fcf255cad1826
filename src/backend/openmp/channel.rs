//! The OpenMP device routines, and single copies through them.

use crate::backend::symbols::{Symbols, function_table};
use crate::backend::{Direction, Move};
use crate::error::{Result, bail};
use std::ffi::c_int;

type RectangleCopy = unsafe extern "C" fn(
    usize,
    usize,
    usize,
    c_int,
    &[usize; 2],
    &[usize; 2],
    &[usize; 2],
    &[usize; 2],
    &[usize; 2],
    c_int,
    c_int,
) -> c_int;

function_table!(
    /// The OpenMP device routines, with addresses as integers.
    OpenMpApi {
        omp_get_num_devices: extern "C" fn() -> c_int,
        omp_get_default_device: extern "C" fn() -> c_int,
        omp_set_default_device: extern "C" fn(c_int),
        omp_get_initial_device: extern "C" fn() -> c_int,
        omp_target_alloc: extern "C" fn(usize, c_int) -> usize,
        omp_target_free: unsafe extern "C" fn(usize, c_int),
        omp_target_memcpy: unsafe extern "C" fn(usize, usize, usize, usize, usize, c_int, c_int) -> c_int,
        omp_target_memcpy_rect: RectangleCopy,
        omp_target_associate_ptr: extern "C" fn(usize, usize, usize, usize, c_int) -> c_int,
        omp_target_disassociate_ptr: extern "C" fn(usize, c_int) -> c_int,
    }
);

/// Allocates so many bytes of pinned host memory for a device. The standard has no such routine.
pub type PinnedAllocator = extern "C" fn(usize, c_int) -> usize;

/// LLVM's or Intel's.
pub fn pinned_allocator(symbols: &Symbols) -> Option<PinnedAllocator> {
    // SAFETY: both vendors document this type.
    [c"llvm_omp_target_alloc_host", c"omp_target_alloc_host"]
        .iter()
        .find_map(|name| unsafe { symbols.get(name) })
}

#[derive(Clone, Copy)]
pub(super) struct Channel {
    pub api: OpenMpApi,
    pub number: c_int,
}

impl Channel {
    /// It has ended on return, unless it is within the device.
    ///
    /// # Safety
    /// Both sides of the move must be live.
    pub unsafe fn copy(&self, direction: Direction, one: &Move) -> Result<()> {
        let host = (self.api.omp_get_initial_device)();
        let (target, source) = match direction {
            Direction::ToDevice => (self.number, host),
            Direction::ToHost => (host, self.number),
            Direction::OnDevice => (self.number, self.number),
        };
        let is_rectangle = one.rows > 1 && one.from_pitch.min(one.to_pitch) >= one.width as isize;
        // SAFETY: passed on to the caller.
        let succeeded = unsafe {
            if is_rectangle {
                let [volume, to, from] = [one.width, one.to_pitch as usize, one.from_pitch as usize]
                    .map(|width| [one.rows, width]);
                (self.api.omp_target_memcpy_rect)(
                    one.to,
                    one.from,
                    1,
                    2,
                    &volume,
                    &[0, 0],
                    &[0, 0],
                    &to,
                    &from,
                    target,
                    source,
                ) == 0
            } else {
                one.row_starts().all(|(from, to)| {
                    (self.api.omp_target_memcpy)(to, from, one.width, 0, 0, target, source) == 0
                })
            }
        };
        if !succeeded {
            bail!(
                Device,
                "omp_target_memcpy failed on device {}; an earlier kernel may have faulted",
                self.number
            );
        }
        Ok(())
    }
}
