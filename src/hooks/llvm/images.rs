//! A kernel of flang compares a type word with its own image's copy of the type's table, whose address only the runtime can find.
//! So those tables are added to the variables that the program declares for the device, and `omp_get_mapped_ptr` then gives it.

use crate::backend::runtime::declared;
use crate::host::{dwarf, loaded};
use object::{Object, ObjectSymbol, elf};
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::ffi::{CString, c_char};

const ENTRY_VERSION: u16 = 1;
const OPENMP: u16 = 1;
const MACHINES: [elf::Machine; 4] = [elf::EM_CUDA, elf::EM_AMDGPU, elf::EM_X86_64, elf::EM_AARCH64];

/// These three are libomptarget's `EntryTy`, `__tgt_device_image` and `__tgt_bin_desc`.
#[repr(C)]
#[derive(Clone, Copy)]
struct Entry {
    reserved: u64,
    version: u16,
    kind: u16,
    flags: u32,
    address: usize,
    name: *const c_char,
    size: usize,
    more: [usize; 2],
}

#[repr(C)]
#[derive(Clone, Copy)]
struct Image {
    bytes: [*const u8; 2],
    entries: [*const Entry; 2],
}

#[repr(C)]
pub struct Binary {
    count: i32,
    images: *const Image,
    entries: [*const Entry; 2],
}

/// # Safety
/// The two must bound live values.
unsafe fn between<'a, T>([start, end]: [*const T; 2]) -> &'a [T] {
    if start == end {
        return &[];
    }
    // SAFETY: passed on to the caller.
    unsafe { std::slice::from_raw_parts(start, (end as usize - start as usize) / size_of::<T>()) }
}

/// The names and sizes of the type tables in an image. Intel's images have none of flang's.
fn tables_in(image: &[u8]) -> BTreeMap<String, usize> {
    let Ok(object::File::Elf64(file)) = object::File::parse(image) else { return BTreeMap::new() };
    let machine = file.elf_header().e_machine.get(file.endian());
    let defined = file.symbols().filter(|symbol| !symbol.is_undefined() && MACHINES.contains(&machine));
    let named = defined.filter_map(|symbol| Some((symbol.name().ok()?.to_owned(), symbol.size() as usize)));
    named.filter(|(name, size)| name.starts_with("_Q") && name.contains("XdtX") && *size > 0).collect()
}

/// The second call for a binary is its unregistration, and gets the same answer.
///
/// # Safety
/// The record must be a compiler's.
pub unsafe fn with_type_tables(binary: *const Binary) -> *const Binary {
    static REGISTERED: Mutex<BTreeMap<usize, usize>> = Mutex::new(BTreeMap::new());
    let mut registered = REGISTERED.lock();
    if let Some(extended) = registered.remove(&(binary as usize)) {
        return extended as *const Binary;
    }
    // SAFETY: passed on to the caller.
    let extended = unsafe { extend(&*binary) }.unwrap_or(binary);
    registered.insert(binary as usize, extended as usize);
    extended
}

/// The runtime keeps pointers into the result, so it is never freed.
///
/// # Safety
/// As above.
unsafe fn extend(binary: &Binary) -> Option<*const Binary> {
    // SAFETY: passed on to the caller.
    let images = unsafe { between([binary.images, binary.images.add(usize::try_from(binary.count).ok()?)]) };
    // SAFETY: as above.
    let found = Vec::from_iter(images.iter().map(|image| tables_in(unsafe { between(image.bytes) })));
    let mut tables = found.first().filter(|tables| !tables.is_empty())?.clone();
    tables.retain(|name, _| found.iter().all(|other| other.contains_key(name)));
    // SAFETY: as above. An older runtime's entries are smaller, and start with an address.
    let mut entries = unsafe { between(binary.entries) }.to_vec();
    // With unified memory the runtime would write to each variable, and the tables are constants.
    if entries.first().is_none_or(|first| (first.reserved, first.version) != (0, ENTRY_VERSION))
        || declared::requires_unified_memory()
    {
        return None;
    }
    let home = loaded::containing(std::ptr::from_ref(binary) as usize)?;
    for (name, address) in
        BTreeMap::from_iter(dwarf::find_symbols(&home, |name, _| tables.contains_key(name)))
    {
        let address = loaded::address_in_use(&name).unwrap_or(address);
        let size = tables[&name];
        let name = CString::new(name).ok()?.into_raw();
        entries.push(Entry {
            reserved: 0,
            version: ENTRY_VERSION,
            kind: OPENMP,
            flags: 0,
            address,
            name,
            size,
            more: [0; 2],
        });
    }
    let entries = entries.leak().as_ptr_range();
    let entries = [entries.start, entries.end];
    let images = Vec::from_iter(images.iter().map(|image| Image { entries, ..*image })).leak().as_ptr();
    Some(Box::leak(Box::new(Binary { count: binary.count, images, entries })))
}
