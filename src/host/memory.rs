//! Reading the program's own memory.

use super::loaded;
use std::ops::Range;
use std::sync::LazyLock;

/// The smallest page.
pub const PAGE: usize = 4096;

pub fn page_size() -> usize {
    // SAFETY: sysconf only reads a system setting.
    static SIZE: LazyLock<usize> = LazyLock::new(|| unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as usize);
    *SIZE
}

/// A range of the program's memory that can be read. Every read is checked against the range.
#[derive(Clone, Copy, Debug)]
pub struct HostMemory {
    start: usize,
    len: usize,
}

impl HostMemory {
    /// # Safety
    /// Whatever is read through the value must be readable, and nothing may write it at that time.
    #[inline(always)]
    pub unsafe fn new(range: Range<usize>) -> Self {
        HostMemory { start: range.start, len: range.len() }
    }

    /// For memory that the program may have given back; `None` if it has. Use the value at once.
    pub fn checked(range: Range<usize>) -> Option<Self> {
        // SAFETY: the range was just found readable.
        is_readable(range.clone()).then(|| unsafe { HostMemory::new(range) })
    }

    #[inline(always)]
    pub fn range(&self) -> Range<usize> {
        self.start..self.start + self.len
    }

    #[inline(always)]
    pub fn bytes(&self, range: Range<usize>) -> &[u8] {
        let len = range.end.wrapping_sub(range.start);
        assert!(
            len <= self.len && range.start.wrapping_sub(self.start) <= self.len - len,
            "a read is out of bounds"
        );
        // SAFETY: the bytes lie in the range that the maker of this value vouched for.
        unsafe { std::slice::from_raw_parts(range.start as *const u8, len) }
    }

    #[inline(always)]
    pub fn all(&self) -> &[u8] {
        self.bytes(self.range())
    }

    #[inline(always)]
    pub fn word(&self, address: usize) -> usize {
        word_in(self.bytes(address..address + 8), 0)
    }
}

/// The `index`th eight-byte word; zero past the end.
#[inline]
pub fn word_in(bytes: &[u8], index: usize) -> usize {
    bytes.as_chunks::<8>().0.get(index).map_or(0, |word| usize::from_ne_bytes(*word))
}

/// A copy of one of the compiler's tables, which may not be readable.
pub fn try_copy(address: usize, len: usize) -> Option<Vec<u8>> {
    HostMemory::checked(address..address.checked_add(len)?).map(|memory| memory.all().to_vec())
}

pub fn try_word(address: usize) -> Option<usize> {
    HostMemory::checked(address..address.checked_add(8)?).map(|memory| memory.word(address))
}

/// Whether the range lies in the main heap: ordinary host memory, known without a system call.
pub fn is_in_heap(range: &Range<usize>) -> bool {
    static START: LazyLock<usize> = LazyLock::new(|| heap_start().unwrap_or(usize::MAX));
    // SAFETY: an increment of zero only reads the current break.
    range.start >= *START && range.end <= unsafe { libc::sbrk(0) } as usize
}

/// Whether an address lies where variables with names of their own do: in a loaded object, or on this thread's stack.
pub fn is_static_or_on_stack(address: usize) -> bool {
    !is_in_heap(&(address..address + 1)) && (own_stack().contains(&address) || loaded::has(address))
}

/// Whether a range lies in the frames of this thread's running procedures, which are mapped.
fn is_in_live_frames(range: &Range<usize>) -> bool {
    let (stack, here) = (own_stack(), std::ptr::from_ref(range) as usize);
    stack.contains(&here) && here <= range.start && range.end <= stack.end
}

pub(super) fn own_stack() -> Range<usize> {
    thread_local!(static STACK: (usize, usize) = find_stack());
    STACK.with(|&(start, len)| start..start + len)
}

fn find_stack() -> (usize, usize) {
    let (mut start, mut len) = (std::ptr::null_mut(), 0);
    // SAFETY: the first call fills the attributes, which are read and freed only if it has.
    unsafe {
        let mut attributes = std::mem::zeroed();
        if libc::pthread_getattr_np(libc::pthread_self(), &mut attributes) == 0 {
            libc::pthread_attr_getstack(&attributes, &mut start, &mut len);
            libc::pthread_attr_destroy(&mut attributes);
        }
    }
    (start as usize, len)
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
    if range.is_empty() || is_in_heap(&range) || is_in_live_frames(&range) {
        return true;
    }
    let ends = [range.start, range.end - 1];
    if !read_as_a_debugger(ends).unwrap_or_else(|| ends.into_iter().all(read_as_a_futex)) {
        return false;
    }
    let start = range.start / page_size() * page_size();
    // SAFETY: this advice changes no contents; the call fails if a page in the range is not mapped.
    let advise =
        || unsafe { libc::posix_madvise(start as *mut _, range.end - start, libc::POSIX_MADV_NORMAL) };
    range.len() <= PAGE || advise() != libc::ENOMEM
}

/// Whether both bytes can be read; `None` if the system call is not permitted. Memory checkers do not object to it.
fn read_as_a_debugger(addresses: [usize; 2]) -> Option<bool> {
    // SAFETY: this only asks. A filter of system calls might end the process, in place of refusing the call.
    static IS_FILTERED: LazyLock<bool> = LazyLock::new(|| unsafe { libc::prctl(libc::PR_GET_SECCOMP) } > 0);
    if *IS_FILTERED {
        return None;
    }
    let mut bytes = [0u8; 2];
    let local = libc::iovec { iov_base: bytes.as_mut_ptr().cast(), iov_len: 2 };
    let remote = addresses.map(|at| libc::iovec { iov_base: at as *mut _, iov_len: 1 });
    // SAFETY: the kernel checks the remote addresses and writes only `bytes`.
    let read = unsafe { libc::process_vm_readv(libc::getpid(), &local, 1, remote.as_ptr(), 2, 0) };
    (read >= 0 || is_fault()).then_some(read == 2)
}

/// No program with threads can be denied this call. It compares the word, and wakes and moves no waiter.
fn read_as_a_futex(address: usize) -> bool {
    let word = address & !3;
    // SAFETY: the kernel checks the address, and only reads there.
    let outcome = unsafe {
        libc::syscall(
            libc::SYS_futex,
            word,
            libc::FUTEX_CMP_REQUEUE | libc::FUTEX_PRIVATE_FLAG,
            0,
            0usize,
            word,
            0,
        )
    };
    outcome >= 0 || !is_fault()
}

fn is_fault() -> bool {
    std::io::Error::last_os_error().raw_os_error() == Some(libc::EFAULT)
}
