//! The system allocator, with huge pages for large tables.
//! For an object of many blocks, faulting their pages in one by one takes longer than filling them.

use std::alloc::{GlobalAlloc, Layout, System};

const HUGE_PAGE: usize = 2 << 20;

struct HugePages;

#[global_allocator]
static ALLOCATOR: HugePages = HugePages;

#[inline]
fn advise(address: *mut u8, len: usize) -> *mut u8 {
    if len >= 2 * HUGE_PAGE && !address.is_null() {
        let (start, end) = (address as usize & !4095, (address as usize + len).next_multiple_of(4096));
        // SAFETY: the advice changes no contents, and failing to take it is harmless.
        unsafe { libc::madvise(start as *mut _, end - start, libc::MADV_HUGEPAGE) };
    }
    address
}

// SAFETY: every request goes unchanged to the system allocator.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: passed on to the caller.
        advise(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: passed on to the caller.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, address: *mut u8, layout: Layout, len: usize) -> *mut u8 {
        // SAFETY: passed on to the caller.
        advise(unsafe { System.realloc(address, layout, len) }, len)
    }

    unsafe fn dealloc(&self, address: *mut u8, layout: Layout) {
        // SAFETY: passed on to the caller.
        unsafe { System.dealloc(address, layout) }
    }
}
