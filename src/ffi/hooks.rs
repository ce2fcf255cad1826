//! Entry points for the link-time wrappers alone. They return nothing, and leave `errno` as it was.

use super::boundary::catch;
use crate::diagnostics::warnings;
use crate::error::{Result, Status};
use crate::hooks::{self, MapList};
use crate::runtime::wrappers;
use std::ffi::{c_char, c_void};

/// A fault of the device is left for the program's next call to report, which meets it too.
#[cold]
fn run(work: impl FnOnce() -> Result<()>) {
    // SAFETY: this is the address of the calling thread's `errno`.
    let errno = unsafe { libc::__errno_location() };
    // SAFETY: as above.
    let before = unsafe { errno.read() };
    if let Err(error) = catch(work)
        && error.status != Status::Device
    {
        wrappers::stop_watching();
        warnings::stop(&error);
    }
    // SAFETY: as above.
    unsafe { errno.write(before) };
}

/// For the wrappers: the file that holds `address` was linked with them.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_hook_linked(address: *const c_void) {
    wrappers::note_linked(address as usize);
}

/// For the wrappers: this allocation is about to be freed or reallocated.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fmirror_hook_free(address: *mut c_void) {
    // SAFETY: the wrapper is about to pass the address to the allocator.
    if let Some(allocation) = unsafe { hooks::watched_allocation(address as usize) } {
        run(move || hooks::before_free(allocation));
    }
}

/// For the wrappers: libgomp is about to get this map list.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fmirror_hook_directive(
    count: usize,
    hosts: *const *mut c_void,
    sizes: *const usize,
    kinds: *const u16,
) {
    if count == 0 {
        return;
    }
    // SAFETY: the compiler passes three arrays of this length.
    let list = unsafe {
        use std::slice::from_raw_parts;
        MapList {
            hosts: from_raw_parts(hosts.cast(), count),
            sizes: from_raw_parts(sizes, count),
            kinds: from_raw_parts(kinds, count),
        }
    };
    run(|| hooks::before_directive(&list));
}

/// For the wrappers: the entry point of libgomp that has this name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fmirror_hook_libgomp(name: *const c_char) -> *mut c_void {
    // SAFETY: the name is a C string, and libgomp's initialisers are fit to run in any process.
    unsafe {
        libc::dlopen(c"libgomp.so.1".as_ptr(), libc::RTLD_NOW | libc::RTLD_GLOBAL);
        libc::dlsym(libc::RTLD_DEFAULT, name)
    }
}
