//! What the loader calls, and what the link-time wrappers in released executables call.
//!
//! Those wrappers go on to the functions that they wrap, where the hooks see the call. So their reports are not needed,
//! except for ifx's allocator, whose runtime may be linked statically.

use crate::hooks;
use std::ffi::{CStr, c_char, c_void};

/// Every object that is loaded after this library calls it, between its relocation and its initialisers.
#[unsafe(no_mangle)]
pub extern "C" fn __gmon_start__() {
    hooks::install();
}

#[used]
#[unsafe(link_section = ".init_array")]
static AT_LOAD: extern "C" fn() = {
    extern "C" fn at_load() {
        hooks::at_load();
    }
    at_load
};

#[unsafe(no_mangle)]
pub extern "C" fn fmirror_hook_allocated(address: usize, size: usize) {
    hooks::note_allocation(address, size);
}

#[unsafe(no_mangle)]
pub extern "C" fn fmirror_hook_deallocate(address: usize) {
    hooks::note_deallocation(address);
}

/// A wrapper that was linked before its callers has to find its function at run time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fmirror_hook_entry_point(name: *const c_char) -> *mut c_void {
    // SAFETY: the name is a C string, and libgomp's initialisers are fit to run in any process.
    unsafe {
        // The linker leaves libgomp out if only wrapped functions needed it.
        if CStr::from_ptr(name).to_bytes().starts_with(b"GO") {
            libc::dlopen(c"libgomp.so.1".as_ptr(), libc::RTLD_NOW | libc::RTLD_GLOBAL);
        }
        libc::dlsym(libc::RTLD_DEFAULT, name)
    }
}

/// Returns the images to register.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_hook_images(binary: usize) -> usize {
    binary
}

/// Returns whether the runtime is to get the item.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_hook_nvidia_item() -> i32 {
    1
}

/// Each returns null, which means that nothing is left to do.
macro_rules! ignored {
    ($($name:ident),*) => {$(
        #[unsafe(no_mangle)]
        pub extern "C" fn $name() -> usize {
            0
        }
    )*};
}

ignored!(
    fmirror_hook_linked,
    fmirror_hook_free,
    fmirror_hook_directive,
    fmirror_hook_region_end,
    fmirror_hook_done,
    fmirror_hook_nvidia_start,
    fmirror_hook_nvidia_done
);
