//! The executable and the shared libraries of this process.

use super::memory::mapped_range;
use memmap2::Mmap;
use std::ffi::{CStr, c_int, c_void};
use std::ops::Range;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Loaded {
    /// Added to an address in the file to give the address in memory.
    pub bias: usize,
    span: Range<usize>,
}

/// Every loaded object, the executable first.
pub fn all() -> Vec<Loaded> {
    unsafe extern "C" fn visit(info: *mut libc::dl_phdr_info, _: usize, list: *mut c_void) -> c_int {
        // SAFETY: the loader passes a valid record with its program headers, and `list` is the vector below.
        let (info, headers, list) = unsafe {
            let headers = std::slice::from_raw_parts((*info).dlpi_phdr, (*info).dlpi_phnum.into());
            (&*info, headers, &mut *list.cast::<Vec<Loaded>>())
        };
        let bias = info.dlpi_addr as usize;
        let segments = headers.iter().filter(|header| header.p_type == libc::PT_LOAD);
        let start = segments.clone().map(|header| header.p_vaddr as usize).min().unwrap_or(0);
        let end = segments.map(|header| (header.p_vaddr + header.p_memsz) as usize).max().unwrap_or(0);
        list.push(Loaded { bias, span: bias.wrapping_add(start)..bias.wrapping_add(end) });
        0
    }
    let mut list = Vec::new();
    // SAFETY: `visit` treats its last argument as this vector.
    unsafe { libc::dl_iterate_phdr(Some(visit), (&raw mut list).cast()) };
    list
}

pub fn containing(address: usize) -> Option<Loaded> {
    all().into_iter().find(|object| object.span.contains(&address))
}

/// The exported symbol that starts exactly at `address`.
pub fn exported_name(address: usize) -> Option<String> {
    // SAFETY: dladdr fills the zeroed record, and the name that it gives is a C string.
    unsafe {
        let mut info: libc::Dl_info = std::mem::zeroed();
        let found = libc::dladdr(address as *const _, &mut info) != 0 && info.dli_saddr as usize == address;
        (found && !info.dli_sname.is_null())
            .then(|| CStr::from_ptr(info.dli_sname).to_string_lossy().into_owned())
    }
}

impl Loaded {
    /// The file behind the object. One that was replaced since it was loaded is not given.
    pub fn path(&self) -> Option<PathBuf> {
        let maps = std::fs::read_to_string("/proc/self/maps").ok()?;
        let line =
            maps.lines().find(|line| mapped_range(line).is_some_and(|at| at.contains(&self.span.start)))?;
        let path = &line[line.find('/')?..];
        if !path.ends_with(" (deleted)") {
            return Some(path.into());
        }
        let running = PathBuf::from("/proc/self/exe");
        (running.read_link().ok()? == Path::new(path)).then_some(running)
    }
}

pub fn map_file(path: &Path) -> Option<Mmap> {
    // SAFETY: linkers and installers replace such files, and do not rewrite them in place.
    unsafe { Mmap::map(&std::fs::File::open(path).ok()?) }.ok()
}
