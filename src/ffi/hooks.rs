//! Entry points for the link-time wrappers alone. They return no errors, and a free leaves `errno` as it was.

use super::boundary::catch;
use crate::diagnostics::warnings;
use crate::error::{Result, Status};
use crate::hooks::{self, MapList, Pending, Sizing, images, nvidia};
use crate::ops::{Construct, EntryPoints};
use crate::runtime::wrappers;
use std::ffi::{CStr, c_char, c_void};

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

/// For the wrappers: a Fortran runtime has made this allocation.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_hook_allocated(address: *mut c_void, size: usize) {
    hooks::note_allocation(address as usize, size);
}

/// For the wrappers: a Fortran runtime is about to free this allocation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fmirror_hook_deallocate(address: *mut c_void, sizing: Sizing) {
    // SAFETY: the wrapper is about to pass the address to the allocator that `sizing` describes.
    if let Some(allocation) = unsafe { hooks::watched_fortran_allocation(address as usize, sizing) } {
        run(move || hooks::before_free(allocation));
    }
}

/// The device of a directive that runs on the host. Any other negative number means the current device.
const ON_HOST: i32 = -2;

/// A directive, with the map list that its compiler made. `wrappers/wrapper.h` declares the same.
#[repr(C)]
pub struct FmirrorDirective {
    construct: Construct,
    entry_points: EntryPoints,
    device: i32,
    count: usize,
    hosts: *mut *mut c_void,
    sizes: *mut usize,
    /// 16 bits each for GCC, 64 for LLVM.
    kinds: *mut c_void,
    /// These two are LLVM's.
    bases: *mut *mut c_void,
    mappers: *mut *mut c_void,
}

/// A directive has no way to return an error.
#[inline(always)]
fn or_stop<T>(work: impl FnOnce() -> Result<T>) -> T {
    let mut outcome = None;
    if let Err(error) = catch(|| work().map(|value| outcome = Some(value))) {
        wrappers::stop_watching();
        warnings::stop(&error);
    }
    outcome.expect("the work succeeded")
}

fn into_raw(pending: Option<Box<Pending>>) -> *mut c_void {
    pending.map_or(std::ptr::null_mut(), |pending| Box::into_raw(pending).cast())
}

/// For the wrappers: the runtime is about to get a directive, whose list this may replace.
/// Unless the result is null, pass it to `fmirror_hook_done` afterwards.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fmirror_hook_directive(directive: &mut FmirrorDirective) -> *mut c_void {
    let FmirrorDirective { construct, entry_points, device, count, hosts, sizes, kinds, bases, mappers } =
        *directive;
    let count = if device == ON_HOST { 0 } else { count };
    // SAFETY: the compiler passes arrays of this length, and makes `hosts` anew for each execution.
    let mut list = unsafe {
        MapList::new(entry_points, count, hosts.cast(), sizes, kinds, bases.cast(), mappers.cast())
    };
    let mut pending = or_stop(|| hooks::before_directive(construct, usize::try_from(device).ok(), &mut list));
    if let Some(edited) = pending.as_mut().and_then(|pending| pending.list.as_mut()) {
        directive.kinds = edited.kinds();
        directive.sizes = edited.sizes().map_or(sizes, <[usize]>::as_mut_ptr);
        if let Some(hosts) = edited.shortened() {
            directive.count = hosts.len();
            directive.hosts = hosts.as_mut_ptr().cast();
        }
    }
    into_raw(pending)
}

/// For the wrappers: this thread's innermost data region is about to end. The result is as above.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_hook_region_end() -> *mut c_void {
    into_raw(or_stop(hooks::before_region_end))
}

/// For the wrappers: the runtime has done its share of a directive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fmirror_hook_done(pending: *mut c_void) {
    // SAFETY: one of the two hooks above made it, and the wrapper passes it once.
    let pending = unsafe { Box::from_raw(pending.cast::<Pending>()) };
    or_stop(|| pending.finish());
}

/// For the wrappers: NVIDIA's runtime is about to start a directive of this kind.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_hook_nvidia_start(kind: i32, is_exit: i32) {
    nvidia::start(kind, is_exit != 0);
}

/// For the wrappers: returns 1 if NVIDIA's runtime is to get this item, and 0 if fmirror has taken it.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_hook_nvidia_item(item: &nvidia::Item) -> i32 {
    or_stop(|| nvidia::item(item)).into()
}

/// For the wrappers: NVIDIA's runtime has ended a directive.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_hook_nvidia_done() {
    or_stop(nvidia::done);
}

/// For the wrappers: LLVM's runtime is about to register or unregister a program's kernels. Returns what to give it instead.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fmirror_hook_images(binary: *const images::Binary) -> *const images::Binary {
    // SAFETY: the compiler made the record, and it lasts as long as its file is loaded.
    or_stop(|| Ok(unsafe { images::with_type_tables(binary) }))
}

/// For the wrappers: the runtime's entry point that has this name.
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
