//! Host memory from the allocator that the program's `deallocate` expects.

use super::ifx;
use crate::error::{Result, bail};
use crate::host::Format;
use std::ops::Range;

/// It is not freed when it is dropped.
pub struct Allocation {
    pub memory: Range<usize>,
    pub format: Format,
}

impl Allocation {
    pub fn new(format: Format, len: usize) -> Result<Self> {
        let padded = len.next_multiple_of(8);
        let address = match format {
            Format::Nvfortran => {
                bail!(
                    Compiler,
                    "it does not fit, and fmirror cannot allocate as nvfortran does; allocate it with the stored bounds first"
                )
            }
            Format::Ifx => ifx::obtain(len.max(1))?,
            // SAFETY: any size may be asked for.
            _ => (unsafe { libc::malloc(padded + 8) }) as usize,
        };
        if address == 0 {
            bail!(OutOfMemory, "the host has no room for its {len} bytes; free some, or name it in skip");
        }
        if format == Format::Flang {
            // SAFETY: the word lies in the allocation. flang's `deallocate` of a pointer looks for it.
            unsafe { ((address + padded) as *mut usize).write(!address) };
        }
        Ok(Allocation { memory: address..address + len, format })
    }

    /// # Safety
    /// The memory must be one whole allocation of its compiler's, which nothing uses any more.
    pub unsafe fn free(self) {
        // SAFETY: passed on to the caller.
        unsafe {
            match self.format {
                Format::Ifx => ifx::release(self.memory.start),
                _ => libc::free(self.memory.start as *mut _),
            }
        }
    }
}
