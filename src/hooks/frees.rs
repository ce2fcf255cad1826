//! The hooks on `free` and `realloc`. They run in every free of the process, so they are plain functions and take no lock.

use super::call::Maker;
use super::patch::see_installation;
use crate::diagnostics::warnings;
use crate::entry::catch;
use crate::error::{Result, Status};
use crate::host::loaded::Loaded;
use crate::process;
use crate::run::context;
use crate::verbs;
use seq_macro::seq;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub const NAMES: [&str; 2] = ["free", "realloc"];
pub const SIZE: &str = "malloc_usable_size";
/// The C library's, a preloaded or a static one, and those of tools that watch them.
const MOST_ALLOCATORS: usize = 8;

/// The addresses of one object's functions.
struct Allocator {
    /// The start of the object, or zero.
    home: AtomicUsize,
    free: AtomicUsize,
    realloc: AtomicUsize,
    /// Zero if it has none.
    size: AtomicUsize,
}

static ALLOCATORS: [Allocator; MOST_ALLOCATORS] = [const {
    Allocator {
        home: AtomicUsize::new(0),
        free: AtomicUsize::new(0),
        realloc: AtomicUsize::new(0),
        size: AtomicUsize::new(0),
    }
}; MOST_ALLOCATORS];

/// For one of `NAMES` in `object`; `None` if there are too many allocators.
pub fn maker(objects: &[Loaded], object: &Loaded, name: &str, size: Option<usize>) -> Option<Maker> {
    seq!(N in 0..8 {
        let hooks = [#((free::<N> as *const () as usize, realloc::<N> as *const () as usize),)*];
    });
    let homes = || ALLOCATORS.iter().map(|allocator| allocator.home.load(Relaxed));
    let is_unused = |home| objects.iter().all(|object| object.span.start != home);
    let number =
        homes().position(|home| home == object.span.start).or_else(|| homes().position(is_unused))?;
    let allocator = &ALLOCATORS[number];
    allocator.home.store(object.span.start, Relaxed);
    allocator.size.store(size.unwrap_or(0), Relaxed);
    let (slot, hook) = if name == "free" {
        (&allocator.free, hooks[number].0)
    } else {
        (&allocator.realloc, hooks[number].1)
    };
    Some(Box::new(move |original| {
        slot.store(original, Relaxed);
        hook
    }))
}

unsafe extern "C" fn free<const NUMBER: usize>(address: usize) {
    see_installation();
    let allocator = &ALLOCATORS[NUMBER];
    // SAFETY: the caller gives the address to this allocator, whose `free` was stored before anything led here.
    unsafe {
        allocator.before_free(address);
        std::mem::transmute::<usize, unsafe extern "C" fn(usize)>(allocator.free.load(Relaxed))(address)
    }
}

/// Fortran reallocates an array only to assign all of it, so the old values are gone even if the address stays.
unsafe extern "C" fn realloc<const NUMBER: usize>(address: usize, size: usize) -> usize {
    type Realloc = unsafe extern "C" fn(usize, usize) -> usize;
    see_installation();
    let allocator = &ALLOCATORS[NUMBER];
    // SAFETY: as in `free`.
    unsafe {
        allocator.before_free(address);
        std::mem::transmute::<usize, Realloc>(allocator.realloc.load(Relaxed))(address, size)
    }
}

impl Allocator {
    /// # Safety
    /// The address must be one that its `free` would accept.
    #[inline(always)]
    unsafe fn before_free(&self, address: usize) {
        if address == 0 || context::first().is_none() {
            return;
        }
        // SAFETY: the word is zero or the allocator's own function, and the address is one of its allocations.
        let len = unsafe {
            let size = std::mem::transmute::<usize, Option<unsafe extern "C" fn(usize) -> usize>>(
                self.size.load(Relaxed),
            );
            size.map_or(0, |size| size(address))
        };
        before_free(address..address + len.max(1));
    }
}

#[inline(always)]
pub fn before_free(allocation: Range<usize>) {
    // With one device the look is made here. `retire` makes it for each of several.
    if context::first()
        .is_some_and(|first| first.starts.may_have_start_in(allocation.clone()) || first.next().is_some())
    {
        retire(allocation.start, allocation.end);
    }
}

/// It leaves `errno` as it was. A fault of the device is left for the program's next call to report, which meets it too.
#[cold]
#[inline(never)]
fn retire(start: usize, end: usize) {
    let concerned = || context::all().filter(|context| context.starts.may_have_start_in(start..end));
    if concerned().next().is_none()
        || !process::is_watching()
        || process::is_inside()
        || process::check_is_usable().is_err()
    {
        return;
    }
    let on_all_devices =
        || concerned().map(|context| verbs::freed(context, start..end)).fold(Ok(()), Result::and);
    // SAFETY: this is the address of the calling thread's `errno`.
    let errno = unsafe { libc::__errno_location() };
    // SAFETY: as above.
    let before = unsafe { errno.read() };
    if let Err(error) = catch(on_all_devices)
        && error.status != Status::Device
    {
        process::set_watching(false);
        warnings::stop(&error);
    }
    // SAFETY: as above.
    unsafe { errno.write(before) };
}
