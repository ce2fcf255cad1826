//! Finds the ELF files that hold an object's debug information, and their sections.

use super::errors::damaged;
use crate::error::Result;
use crate::host::files;
use crate::host::loaded::{self, Loaded};
use gimli::{EndianSlice, NativeEndian};
use memmap2::Mmap;
use object::{Object, ObjectSection, ObjectSymbol};
use std::borrow::Cow;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub type Reader = EndianSlice<'static, NativeEndian>;
pub type Elf = object::File<'static>;

/// Real sections shrink about fivefold; a claim far beyond that is damage.
const MAX_COMPRESSION: u64 = 1000;

/// Layouts name the strings in a file, so it stays mapped. Only the pages that are read take memory.
pub fn keep(image: Mmap) -> &'static [u8] {
    Box::leak(Box::new(image))
}

pub fn path_from(bytes: &[u8]) -> &Path {
    Path::new(OsStr::from_bytes(bytes))
}

/// Empty if there is none. A `.dwo` file has a section of one name for each type unit, and these are joined.
pub fn section(elf: &Elf, name: Option<&str>) -> Result<Reader> {
    let mut joined = Cow::Borrowed(&[][..]);
    let namesakes = elf.sections().filter(|section| section.name().ok() == name);
    let mut sections = Vec::from_iter(namesakes);
    if sections.is_empty() {
        // This also finds the older name of a compressed section.
        sections.extend(name.and_then(|name| elf.section_by_name(name)));
    }
    for section in sections {
        let stored = section.compressed_data().map_err(damaged)?;
        if stored.uncompressed_size / MAX_COMPRESSION > stored.data.len() as u64 {
            return Err(damaged("impossible section size"));
        }
        let bytes = stored.decompress().map_err(damaged)?;
        if joined.is_empty() { joined = bytes } else { joined.to_mut().extend_from_slice(&bytes) }
    }
    let bytes = match joined {
        Cow::Borrowed(bytes) => bytes,
        Cow::Owned(bytes) => bytes.leak(),
    };
    Ok(EndianSlice::new(bytes, NativeEndian))
}

fn by_build_id(build_id: &[u8]) -> Option<PathBuf> {
    let (first, rest) = build_id.split_first()?;
    let rest: String = rest.iter().map(|byte| format!("{byte:02x}")).collect();
    Some(format!("/usr/lib/debug/.build-id/{first:02x}/{rest}.debug").into())
}

fn has_build_id(image: &[u8], build_id: &[u8]) -> bool {
    object::File::parse(image).is_ok_and(|elf| elf.build_id() == Ok(Some(build_id)))
}

fn mapped(path: PathBuf) -> Option<(Mmap, PathBuf)> {
    Some((loaded::map_file(&path)?, path))
}

/// The file itself, or the separate debug file that it names and that matches it.
pub fn debug_image(file: Arc<files::File>) -> Option<(&'static [u8], PathBuf)> {
    let path = file.path.clone();
    let elf = object::File::parse(&*file.image).ok()?;
    if elf.section_by_name(".debug_info").is_some() {
        return Some((&Box::leak(Box::new(file)).image, path));
    }
    let (build_id, link) = (elf.build_id().ok()?, elf.gnu_debuglink().ok()?);
    let mut candidates = Vec::from_iter(build_id.and_then(by_build_id));
    if let (Some((name, _)), Some(folder)) = (link, path.parent()) {
        let system = Path::new("/usr/lib/debug").join(folder.strip_prefix("/").ok()?);
        candidates.extend([folder, &folder.join(".debug"), &system].map(|at| at.join(path_from(name))));
    }
    let (image, path) = candidates.into_iter().filter_map(mapped).find(|(separate, _)| match build_id {
        Some(build_id) => has_build_id(separate, build_id),
        None => link.is_some_and(|(_, checksum)| crc32fast::hash(separate) == checksum),
    })?;
    Some((keep(image), path))
}

/// The file into which `dwz` has moved what several programs share.
pub fn supplement_of(elf: &Elf, path: &Path) -> Result<Option<&'static [u8]>> {
    let Some((name, build_id)) = elf.gnu_debugaltlink().map_err(damaged)? else { return Ok(None) };
    let candidates =
        path.parent().map(|folder| folder.join(path_from(name))).into_iter().chain(by_build_id(build_id));
    match candidates.filter_map(mapped).find(|(image, _)| has_build_id(image, build_id)) {
        Some((image, _)) => Ok(Some(keep(image))),
        None => Err(damaged(format!("its shared part, {}, is missing", path_from(name).display()))),
    }
}

/// The data symbols of a file that `wanted` accepts, each as its name and its address in memory.
pub fn symbols_in(image: &[u8], bias: usize, wanted: impl Fn(&str, usize) -> bool) -> Vec<(String, usize)> {
    let Ok(elf) = object::File::parse(image) else { return Vec::new() };
    let symbols = elf.symbols().chain(elf.dynamic_symbols()).filter(|symbol| symbol.size() > 0);
    let accepted = |symbol: object::Symbol| {
        let name = symbol.name().ok()?;
        let address = bias.wrapping_add(symbol.address() as usize);
        wanted(name, address).then(|| (name.to_owned(), address))
    };
    symbols.filter_map(accepted).collect()
}

pub fn find_symbols(object: &Loaded, wanted: impl Fn(&str, usize) -> bool) -> Vec<(String, usize)> {
    files::of(object).map_or_else(Vec::new, |file| symbols_in(&file.image, object.bias, wanted))
}

/// The name and the size of the symbol that starts at an address.
pub fn symbol_at(address: usize) -> Option<(String, usize)> {
    let object = loaded::containing(address)?;
    let file = files::of(&object)?;
    let elf = object::File::parse(&*file.image).ok()?;
    let starts_there = |symbol: &object::Symbol| {
        symbol.size() > 0 && object.bias.wrapping_add(symbol.address() as usize) == address
    };
    let symbol = elf.symbols().chain(elf.dynamic_symbols()).find(starts_there)?;
    Some((symbol.name().ok()?.to_owned(), symbol.size() as usize))
}
