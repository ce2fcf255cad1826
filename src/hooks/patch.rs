//! Changes to a loaded object.

use crate::host::loaded::Loaded;
use crate::host::memory::page_size;
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering, fence};

/// What the loader allows on the page that starts at `page`, and holds `address`.
fn protection(object: &Loaded, page: usize, address: usize) -> i32 {
    // The loader makes these read-only after relocating them, but for a last page that they only begin.
    let mut relocated = object.segments_of(libc::PT_GNU_RELRO).map(|segment| &segment.memory);
    if relocated.any(|memory| memory.start < page + page_size() && page + page_size() <= memory.end) {
        return libc::PROT_READ;
    }
    let flags = object.segment_at(address).map_or(0, |segment| segment.flags);
    let rights =
        [(libc::PF_R, libc::PROT_READ), (libc::PF_W, libc::PROT_WRITE), (libc::PF_X, libc::PROT_EXEC)];
    rights.into_iter().filter(|(flag, _)| flags & flag != 0).map(|(_, right)| right).sum()
}

/// Other threads may be reading the word, or running code on its page.
///
/// # Safety
/// The word must be an aligned one of the object, and the value fit for all who read it.
pub unsafe fn write(object: &Loaded, word: usize, value: usize) -> io::Result<()> {
    let page = word / page_size() * page_size();
    let usual = protection(object, page, word);
    let protect = |rights| {
        // SAFETY: the page is the object's, and never has fewer rights than the loader gave it.
        let is_done =
            usual & libc::PROT_WRITE != 0 || unsafe { libc::mprotect(page as _, page_size(), rights) } == 0;
        if is_done { Ok(()) } else { Err(io::Error::last_os_error()) }
    };
    protect(usual | libc::PROT_WRITE)?;
    // SAFETY: passed on to the caller.
    unsafe { AtomicUsize::from_ptr(word as *mut usize) }.store(value, Ordering::Release);
    protect(usual)
}

/// A hook starts with this. Its caller has read the word that `write` changed with a plain load, and on AArch64 the
/// hook's own loads could pass that one, and miss what was stored for the hook just before.
#[inline(always)]
pub fn see_installation() {
    fence(Ordering::Acquire);
}

/// Makes a function jump to another, for the callers that reach it through no table.
/// `make_hook` gets an address at which the function can still be called, and returns where to jump.
///
/// # Safety
/// The two must have the same type.
#[cfg(target_arch = "x86_64")]
pub unsafe fn detour(function: usize, mut make_hook: impl FnMut(usize) -> usize) -> io::Result<()> {
    // SAFETY: passed on to the caller. The detour is never dropped, so its copy of the first instructions lasts.
    unsafe {
        let detour =
            retour::RawDetour::new(function as _, make_hook(function) as _).map_err(io::Error::other)?;
        make_hook(std::ptr::from_ref(detour.trampoline()) as usize);
        Box::leak(Box::new(detour)).enable().map_err(io::Error::other)
    }
}

/// # Safety
/// It does nothing.
#[cfg(not(target_arch = "x86_64"))]
pub unsafe fn detour(_: usize, _: impl FnMut(usize) -> usize) -> io::Result<()> {
    Err(io::Error::other("it is linked statically, which only x86-64 allows; link it as a shared library"))
}
