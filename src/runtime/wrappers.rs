//! How much the link-time wrappers let fmirror see of the program's deallocations and directives.

use crate::layout::loaded::{self, Loaded};
use crate::layout::{Format, probe};
use object::{Object, ObjectSymbol};
use parking_lot::Mutex;
use std::collections::BTreeSet;
use std::ffi::CStr;
use std::ops::Range;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// An address in each loaded file that was linked with the wrappers.
static LINKED: Mutex<Vec<usize>> = Mutex::new(Vec::new());
static CAN_ASK_SIZES: AtomicBool = AtomicBool::new(false);
static IS_WATCHING: AtomicBool = AtomicBool::new(false);
static HAS_LAUNCHED: AtomicBool = AtomicBool::new(false);
/// Where the ranges start that directives have given LLVM's or NVIDIA's runtime. Some may have ended since.
static MAPPED: Mutex<BTreeSet<usize>> = Mutex::new(BTreeSet::new());

#[inline]
pub fn note_launch() {
    if !has_launched() {
        HAS_LAUNCHED.store(true, Relaxed);
    }
}

#[inline]
pub fn has_launched() -> bool {
    HAS_LAUNCHED.load(Relaxed)
}

pub fn note_mapped(starts: impl Iterator<Item = usize>) {
    MAPPED.lock().extend(starts);
}

/// Whether a directive has mapped memory that starts inside `range`. The runtime cannot be asked that.
pub(super) fn has_mapped_inside(range: &Range<usize>, is_mapped: impl Fn(usize) -> bool) -> bool {
    let mut mapped = MAPPED.lock();
    while let Some(&start) = mapped.range(range.clone()).next() {
        if is_mapped(start) {
            return true;
        }
        mapped.remove(&start);
    }
    false
}

pub fn note_linked(address: usize) {
    LINKED.lock().push(address);
    CAN_ASK_SIZES.store(home_of(c"free") == home_of(c"malloc_usable_size"), Relaxed);
    IS_WATCHING.store(true, Relaxed);
}

/// The base of the loaded file that defines a symbol.
fn home_of(name: &CStr) -> Option<usize> {
    // SAFETY: both calls only look things up, and the second fills the zeroed record.
    unsafe {
        let mut info: libc::Dl_info = std::mem::zeroed();
        (libc::dladdr(libc::dlsym(libc::RTLD_DEFAULT, name.as_ptr()), &mut info) != 0)
            .then_some(info.dli_fbase as usize)
    }
}

/// The bytes of an allocation. Only its first is known if the program's allocator lacks `malloc_usable_size`.
///
/// # Safety
/// The address must be one that `free` would accept, and not null.
#[inline(always)]
pub unsafe fn allocation_at(address: usize) -> Range<usize> {
    // SAFETY: passed on to the caller, and the function is the allocator's own.
    let len = if CAN_ASK_SIZES.load(Relaxed) { unsafe { libc::malloc_usable_size(address as _) } } else { 0 };
    address..address + len.max(1)
}

/// For the child of a `fork` and for the end of the program, where the device can no longer be used.
pub fn stop_watching() {
    IS_WATCHING.store(false, Relaxed);
}

/// Whether the wrappers are linked, and may still act.
#[inline]
pub fn is_watching() -> bool {
    IS_WATCHING.load(Relaxed)
}

/// Whether the frees of all the program's own Fortran code are seen.
pub fn sees_all_frees() -> bool {
    static ANSWER: Mutex<Option<(u64, bool)>> = Mutex::new(None);
    // nvfortran frees the components of a `class` object inside its own library.
    let is_nvfortran = probe::compiler().is_some_and(|compiler| compiler.format == Format::Nvfortran);
    if !is_watching() || is_nvfortran || !CAN_ASK_SIZES.load(Relaxed) {
        return false;
    }
    let changes = loaded::changes();
    if let Some((_, answer)) = ANSWER.lock().filter(|(when, _)| *when == changes) {
        return answer;
    }
    let answer = !loaded::with_paths().iter().any(|(object, path)| frees_unseen(object, path));
    *ANSWER.lock() = Some((changes, answer));
    answer
}

/// Whether a file has Fortran code whose frees pass no wrapper. A distribution's libraries know no user's types.
fn frees_unseen(object: &Loaded, path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    if name.starts_with(b"libflang_rt") {
        return true;
    }
    if path.starts_with("/usr/lib") || path.starts_with("/usr/lib64") || name.starts_with(b"libifcore") {
        return false;
    }
    let Some(image) = loaded::map_file(path) else { return false };
    let Ok(elf) = object::File::parse(&*image) else { return false };
    let has = |prefixes: &[&str], is_import: bool| {
        let mut symbols = elf.dynamic_symbols().filter(|symbol| symbol.is_undefined() == is_import);
        symbols.any(|symbol| {
            symbol.name().is_ok_and(|name| prefixes.iter().any(|prefix| name.starts_with(prefix)))
        })
    };
    let imports = |prefixes: &[&str]| has(prefixes, true);
    let defines = |prefixes: &[&str]| has(prefixes, false);
    // LLVM's host plugin loads the kernels as a library, which frees only the device's memory.
    if defines(&["__omp_offloading_"]) {
        return false;
    }
    // With these, ifx's shared runtime frees components itself.
    if imports(&["for_deallocate_all", "for_dealloc_all_", "for_alloc_assign", "for_realloc_lhs"]) {
        return true;
    }
    let is_wrapped = LINKED.lock().iter().any(|address| object.span.contains(address));
    let has_fortran =
        || imports(&["_gfortran_", "_QM", "_FortranA"]) || defines(&["_QM", "_FortranA", "for_dealloc"]);
    !is_wrapped && (imports(&["for_dealloc"]) || (imports(&["free"]) && has_fortran()))
}
