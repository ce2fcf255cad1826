//! The executable and the shared libraries of this process.

use crate::process;
use memmap2::Mmap;
use parking_lot::Mutex;
use std::ffi::{CStr, CString, OsStr, c_int, c_void};
use std::hash::BuildHasher;
use std::ops::Range;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

#[derive(Clone, PartialEq)]
pub struct Loaded {
    /// The name that the loader knows it by. The executable's is empty.
    name: CString,
    /// The bytes of its notes, which hold the build ID that tells it from a rebuilt file of that name.
    build_id: Vec<u8>,
    /// Added to an address in the file to give the address in memory.
    pub bias: usize,
    pub span: Range<usize>,
    pub segments: Vec<Segment>,
}

/// One program header.
#[derive(Clone, PartialEq)]
pub struct Segment {
    pub kind: u32,
    pub flags: u32,
    pub memory: Range<usize>,
}

/// Calls `visit` on each loaded object until it returns true. Meanwhile no thread can load or unload one.
fn each(mut visit: &mut dyn FnMut(&libc::dl_phdr_info) -> bool) {
    type Visit<'a> = &'a mut dyn FnMut(&libc::dl_phdr_info) -> bool;
    unsafe extern "C" fn call(info: *mut libc::dl_phdr_info, _: usize, visit: *mut c_void) -> c_int {
        // SAFETY: the loader passes a valid record, and `visit` is the closure below.
        unsafe { (*visit.cast::<Visit>())(&*info) }.into()
    }
    // SAFETY: `call` treats its last argument as this closure.
    process::holding_off_forks(|| unsafe { libc::dl_iterate_phdr(Some(call), (&raw mut visit).cast()) });
}

/// Every loaded object, the executable first.
pub fn all() -> Vec<Loaded> {
    let mut list = Vec::new();
    each(&mut |info| {
        list.push(Loaded::of(info));
        false
    });
    list
}

/// How many objects the process has loaded and unloaded so far.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Counts {
    pub loads: u64,
    pub unloads: u64,
}

/// Runs `work` while no thread can load or unload an object. It must not panic.
pub fn while_unchanged(mut work: impl FnMut(Counts)) {
    each(&mut |info| {
        work(Counts { loads: info.dlpi_adds, unloads: info.dlpi_subs });
        true
    });
}

/// Changes whenever an object is loaded or unloaded.
#[inline]
pub fn changes() -> u64 {
    let mut changes = 0;
    while_unchanged(|counts| changes = counts.loads + counts.unloads);
    changes
}

/// Whether any loaded object has an address. Unlike `containing` it allocates nothing.
pub fn has(address: usize) -> bool {
    let mut is_found = false;
    each(&mut |info| {
        let offset = address.wrapping_sub(info.dlpi_addr as usize) as u64;
        // SAFETY: the loader's record has this many program headers.
        let headers = unsafe { std::slice::from_raw_parts(info.dlpi_phdr, info.dlpi_phnum.into()) };
        is_found = headers.iter().any(|header| {
            header.p_type == libc::PT_LOAD && offset.wrapping_sub(header.p_vaddr) < header.p_memsz
        });
        is_found
    });
    is_found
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
    fn of(info: &libc::dl_phdr_info) -> Self {
        // SAFETY: the loader's record has this many program headers, and its name is a C string.
        let (headers, name) = unsafe {
            (
                std::slice::from_raw_parts(info.dlpi_phdr, info.dlpi_phnum.into()),
                CStr::from_ptr(info.dlpi_name),
            )
        };
        let bias = info.dlpi_addr as usize;
        let segment = |header: &libc::Elf64_Phdr| {
            let start = bias.wrapping_add(header.p_vaddr as usize);
            Segment {
                kind: header.p_type,
                flags: header.p_flags,
                memory: start..start + header.p_memsz as usize,
            }
        };
        let segments = headers.iter().map(segment).collect();
        let mut object = Loaded { name: name.to_owned(), build_id: Vec::new(), bias, span: 0..0, segments };
        let mapped = object.segments_of(libc::PT_LOAD).map(|segment| segment.memory.clone());
        object.span = mapped.reduce(|low, high| low.start..high.end).unwrap_or_default();
        // SAFETY: `each` keeps the object loaded.
        let notes =
            object.segments_of(libc::PT_NOTE).filter_map(|note| unsafe { object.bytes(note.memory.clone()) });
        object.build_id = notes.flatten().copied().collect();
        object
    }

    pub fn name(&self) -> &Path {
        Path::new(OsStr::from_bytes(self.name.as_bytes()))
    }

    /// Equal for the same file in another process.
    pub fn identity(&self) -> u64 {
        rustc_hash::FxBuildHasher.hash_one((self.name().file_name(), &self.build_id, self.span.len()))
    }

    pub fn is_executable(&self) -> bool {
        self.name.is_empty()
    }

    pub fn segments_of(&self, kind: u32) -> impl Iterator<Item = &Segment> {
        self.segments.iter().filter(move |segment| segment.kind == kind)
    }

    /// The mapped segment that holds an address.
    pub fn segment_at(&self, address: usize) -> Option<&Segment> {
        self.segments_of(libc::PT_LOAD).find(|segment| segment.memory.contains(&address))
    }

    pub fn is_writable(&self, address: usize) -> bool {
        self.segment_at(address).is_some_and(|segment| segment.flags & libc::PF_W != 0)
    }

    /// `None` unless the range lies in one readable segment.
    ///
    /// # Safety
    /// The object must stay loaded while the bytes are in use.
    pub unsafe fn bytes(&self, range: Range<usize>) -> Option<&[u8]> {
        let segment = self.segment_at(range.start)?;
        let is_readable = range.end <= segment.memory.end && segment.flags & libc::PF_R != 0;
        // SAFETY: the loader has mapped the segment, and the caller keeps it so.
        is_readable.then(|| unsafe { std::slice::from_raw_parts(range.start as *const u8, range.len()) })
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
