//! Vectors with an entry for each link or block. Faulting in their pages would cost more than filling them.

use crate::layout::memory;

const HUGE_PAGE: usize = 2 << 20;

pub fn with_room<T>(entries: usize) -> Vec<T> {
    let mut table = Vec::new();
    reserve(&mut table, entries);
    table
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
