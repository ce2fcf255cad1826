//! Vectors with an entry for each link or block. Faulting in their pages would cost more than filling them.

use crate::error::{Error, Result, error};
use crate::host::memory;

const HUGE_PAGE: usize = 2 << 20;

/// What all tables together take for a link at their peak, libgomp's included.
pub const BYTES_PER_LINK: usize = 800;
/// Less than this is not asked for: the program could not go on without it either.
const WORTH_ASKING: usize = 1 << 20;

/// Fails unless the host could give this much now. An allocation that failed halfway through a call would end the process.
pub fn ensure_room(bytes: usize) -> Result<()> {
    if bytes >= WORTH_ASKING && memmap2::MmapMut::map_anon(bytes).is_err() {
        return Err(no_room(bytes));
    }
    Ok(())
}

fn no_room(bytes: usize) -> Error {
    error!(
        OutOfMemory,
        "the host has no room for {bytes} bytes of fmirror's tables; free some, raise ulimit -v, or mirror less"
    )
}

pub fn with_room<T>(entries: usize) -> Vec<T> {
    let mut table = Vec::new();
    reserve(&mut table, entries);
    table
}

/// As `reserve`, for a vector that may be large already.
pub fn try_reserve<T>(table: &mut Vec<T>, entries: usize) -> Result<()> {
    if table.try_reserve(entries).or_else(|_| table.try_reserve_exact(entries)).is_err() {
        return Err(no_room(entries * size_of::<T>()));
    }
    Ok(())
}

/// As `Vec::reserve`, and asks for huge pages where whole ones fit.
pub fn reserve<T>(table: &mut Vec<T>, entries: usize) {
    if table.capacity() - table.len() >= entries {
        return;
    }
    if table.is_empty() {
        *table = Vec::with_capacity(entries)
    } else {
        table.reserve(entries)
    }
    let start = table.as_ptr() as usize;
    let end = (start + table.capacity() * size_of::<T>()) / HUGE_PAGE * HUGE_PAGE;
    let start = start.next_multiple_of(HUGE_PAGE);
    // In the main heap, the advice would outlast the vector and apply to the program's own data.
    if start < end && !memory::is_in_heap(&(start..end)) {
        // SAFETY: the range lies in the vector's own memory, and the advice changes no contents.
        unsafe { libc::madvise(start as *mut _, end - start, libc::MADV_HUGEPAGE) };
    }
}
