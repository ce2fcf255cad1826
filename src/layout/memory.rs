//! Reading the program's own memory.

use std::ops::Range;
use std::sync::LazyLock;

/// The smallest page.
pub const PAGE: usize = 4096;

/// # Safety
/// The range must be readable, and nothing may write it while the slice is in use.
#[inline]
pub unsafe fn bytes<'a>(address: usize, len: usize) -> &'a [u8] {
    // SAFETY: passed on to the caller.
    unsafe { std::slice::from_raw_parts(address as *const u8, len) }
}

/// # Safety
/// The eight bytes at `address` must be readable.
#[inline]
pub unsafe fn word(address: usize) -> usize {
    // SAFETY: passed on to the caller.
    unsafe { (address as *const usize).read_unaligned() }
}

/// The `index`th eight-byte word; zero past the end.
#[inline]
pub fn word_in(bytes: &[u8], index: usize) -> usize {
    bytes.as_chunks::<8>().0.get(index).map_or(0, |word| usize::from_ne_bytes(*word))
}

/// A copy of memory that may not be readable.
pub fn try_copy(address: usize, len: usize) -> Option<Vec<u8>> {
    is_readable(address..address.checked_add(len)?).then(|| {
        let mut copy = vec![0; len];
        // SAFETY: the range was just found readable. If it is freed memory, it may overlap the copy.
        unsafe { std::ptr::copy(address as *const u8, copy.as_mut_ptr(), len) };
        copy
    })
}

pub fn try_word(address: usize) -> Option<usize> {
    try_copy(address, 8).map(|bytes| word_in(&bytes, 0))
}

/// Whether the range lies in the main heap: ordinary host memory, known without a system call.
pub fn is_in_heap(range: &Range<usize>) -> bool {
    static START: LazyLock<usize> = LazyLock::new(|| heap_start().unwrap_or(usize::MAX));
    // SAFETY: an increment of zero only reads the current break.
    range.start >= *START && range.end <= unsafe { libc::sbrk(0) } as usize
}

/// Whether the C library's size word before the range says that it is one whole allocation.
pub fn is_whole_allocation(range: &Range<usize>) -> bool {
    const IS_MAPPED: usize = 2;
    const OVERHEAD: usize = 48;
    let header = range.start.is_multiple_of(16).then(|| try_word(range.start - 8)).flatten().unwrap_or(0);
    let slack = if header & IS_MAPPED == 0 { OVERHEAD } else { OVERHEAD + PAGE };
    (range.len() + 8..=range.len() + slack).contains(&(header & !7))
}

fn heap_start() -> Option<usize> {
    // SAFETY: an increment of zero only reads the current break.
    let end = unsafe { libc::sbrk(0) } as usize;
    let maps = std::fs::read_to_string("/proc/self/maps").ok()?;
    let heap = maps.lines().filter(|line| line.ends_with("[heap]")).filter_map(mapped_range);
    heap.into_iter().find(|range| range.contains(&(end - 1))).map(|range| range.start)
}

/// The addresses on one line of `/proc/self/maps`.
pub(super) fn mapped_range(line: &str) -> Option<Range<usize>> {
    let (start, end) = line.split(' ').next()?.split_once('-')?;
    Some(usize::from_str_radix(start, 16).ok()?..usize::from_str_radix(end, 16).ok()?)
}

/// Whether the whole range is mapped and both its ends can be read.
pub fn is_readable(range: Range<usize>) -> bool {
    if range.start < PAGE {
        return false;
    }
    if range.is_empty() || is_in_heap(&range) {
        return true;
    }
    let mut ends = [0u8; 2];
    let local = libc::iovec { iov_base: ends.as_mut_ptr().cast(), iov_len: 2 };
    let remote = [range.start, range.end - 1].map(|at| libc::iovec { iov_base: at as *mut _, iov_len: 1 });
    // SAFETY: the kernel checks the remote addresses and writes only `ends`.
    let read = unsafe { libc::process_vm_readv(libc::getpid(), &local, 1, remote.as_ptr(), 2, 0) };
    let forbidden = read < 0 && std::io::Error::last_os_error().raw_os_error() != Some(libc::EFAULT);
    if !forbidden && (read != 2 || range.len() <= PAGE) {
        return read == 2;
    }
    let start = range.start & !(PAGE - 1);
    // SAFETY: this advice changes no contents; the call fails if a page in the range is not mapped.
    unsafe {
        libc::posix_madvise(start as *mut _, range.end - start, libc::POSIX_MADV_NORMAL) != libc::ENOMEM
    }
}
