//! The executable and the shared libraries of this process.

use super::memory::{mapped_range, try_copy};
use memmap2::Mmap;
use parking_lot::Mutex;
use std::ffi::{CStr, CString, c_int, c_void};
use std::ops::Range;
use std::path::{Path, PathBuf};

#[derive(Clone, PartialEq)]
pub struct Loaded {
    /// The name that the loader knows it by.
    name: CString,
    /// The bytes of its notes, which hold the build ID that tells it from a rebuilt file of that name.
    build_id: Vec<u8>,
    /// Added to an address in the file to give the address in memory.
    pub bias: usize,
    pub span: Range<usize>,
    writable: Vec<Range<usize>>,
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
        let in_memory = |header: &libc::Elf64_Phdr| {
            let start = bias.wrapping_add(header.p_vaddr as usize);
            start..start + header.p_memsz as usize
        };
        let writable =
            segments.clone().filter(|header| header.p_flags & libc::PF_W != 0).map(in_memory).collect();
        let end = segments.map(|header| (header.p_vaddr + header.p_memsz) as usize).max().unwrap_or(0);
        // SAFETY: the loader's name for an object is a C string.
        let name = unsafe { CStr::from_ptr(info.dlpi_name) }.to_owned();
        list.push(Loaded {
            name,
            build_id: build_id(bias, headers),
            bias,
            writable,
            span: bias.wrapping_add(start)..bias.wrapping_add(end),
        });
        0
    }
    let mut list = Vec::new();
    // SAFETY: `visit` treats its last argument as this vector.
    unsafe { libc::dl_iterate_phdr(Some(visit), (&raw mut list).cast()) };
    list
}

fn build_id(bias: usize, headers: &[libc::Elf64_Phdr]) -> Vec<u8> {
    let notes = headers.iter().filter(|header| header.p_type == libc::PT_NOTE);
    notes
        .filter_map(|note| try_copy(bias.wrapping_add(note.p_vaddr as usize), note.p_memsz as usize))
        .flatten()
        .collect()
}

/// Changes whenever an object is loaded or unloaded.
pub fn changes() -> u64 {
    unsafe extern "C" fn first(info: *mut libc::dl_phdr_info, _: usize, count: *mut c_void) -> c_int {
        // SAFETY: the loader passes a valid record, and `count` is the number below.
        unsafe { *count.cast::<u64>() = (*info).dlpi_adds + (*info).dlpi_subs };
        1
    }
    let mut count = 0u64;
    // SAFETY: `first` treats its last argument as this number.
    unsafe { libc::dl_iterate_phdr(Some(first), (&raw mut count).cast()) };
    count
}

/// Every loaded object that has a file, with its path.
pub fn with_paths() -> Vec<(Loaded, PathBuf)> {
    let maps = std::fs::read_to_string("/proc/self/maps").unwrap_or_default();
    all().into_iter().filter_map(|object| object.path_in(&maps).map(|path| (object, path))).collect()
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

/// Where the symbol of this name lies that all loaded objects use, if it is exported.
pub fn address_in_use(symbol: &str) -> Option<usize> {
    // SAFETY: this only looks a name up.
    Some(unsafe { libc::dlsym(libc::RTLD_DEFAULT, CString::new(symbol).ok()?.as_ptr()) } as usize)
        .filter(|&address| address != 0)
}

impl Loaded {
    pub fn is_writable(&self, address: usize) -> bool {
        self.writable.iter().any(|segment| segment.contains(&address))
    }

    /// The file behind the object. One that was replaced since it was loaded is not given.
    pub fn path(&self) -> Option<PathBuf> {
        self.path_in(&std::fs::read_to_string("/proc/self/maps").ok()?)
    }

    fn path_in(&self, maps: &str) -> Option<PathBuf> {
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

/// A value that holds until a file is loaded or unloaded.
pub struct UntilChanged<T>(Mutex<Option<(u64, T)>>);

impl<T: Clone> UntilChanged<T> {
    pub const fn empty() -> Self {
        UntilChanged(Mutex::new(None))
    }

    pub fn get_or_read(&self, read: impl FnOnce() -> T) -> T {
        let changes = changes();
        let mut known = self.0.lock();
        known.take_if(|(when, _)| *when != changes);
        known.get_or_insert_with(|| (changes, read())).1.clone()
    }
}
