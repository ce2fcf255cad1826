//! Finds and maps the debug sections of a loaded object. Only the pages that are read take memory.

use super::errors::damaged;
use crate::error::Result;
use crate::layout::loaded::{self, Loaded};
use gimli::{EndianSlice, NativeEndian, SectionId};
use object::{Object, ObjectSection, ObjectSymbol};
use parking_lot::Mutex;
use std::borrow::Cow;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

pub type Reader = EndianSlice<'static, NativeEndian>;

/// Real sections shrink about fivefold; a claim far beyond that is damage.
const MAX_COMPRESSION: u64 = 1000;

pub struct DebugFile {
    /// Its place in `PARSED`.
    pub(super) number: usize,
    pub(super) dwarf: gimli::Dwarf<Reader>,
}

static PARSED: Mutex<Vec<&'static DebugFile>> = Mutex::new(Vec::new());
/// The files of the objects that are loaded now, by their bias.
static OPENED: Mutex<Vec<(usize, &'static DebugFile)>> = Mutex::new(Vec::new());

impl DebugFile {
    /// The debug information of a loaded object, opened once.
    pub(super) fn of(object: &Loaded) -> Result<&'static DebugFile> {
        let mut opened = OPENED.lock();
        if let Some((_, file)) = opened.iter().find(|(bias, _)| *bias == object.bias) {
            return Ok(file);
        }
        let file = DebugFile::parse(match object.path().and_then(|path| debug_image(&path)) {
            Some(image) => Box::leak(Box::new(image)),
            None => &[],
        })?;
        opened.push((object.bias, file));
        Ok(file)
    }

    pub fn forget(object: &Loaded) {
        OPENED.lock().retain(|(bias, _)| *bias != object.bias);
    }

    pub(super) fn numbered(number: usize) -> &'static DebugFile {
        PARSED.lock()[number]
    }

    pub fn parse(image: &'static [u8]) -> Result<&'static DebugFile> {
        use SectionId::*;
        let elf = (!image.is_empty()).then(|| object::File::parse(image)).transpose().map_err(damaged)?;
        let needed =
            [DebugInfo, DebugAbbrev, DebugAranges, DebugStr, DebugLineStr, DebugStrOffsets, DebugAddr];
        let dwarf = gimli::Dwarf::load(|id| -> Result<Reader> {
            let section =
                elf.as_ref().filter(|_| needed.contains(&id)).and_then(|elf| elf.section_by_name(id.name()));
            let Some(section) = section else { return Ok(EndianSlice::new(&[], NativeEndian)) };
            let stored = section.compressed_data().map_err(damaged)?;
            if stored.uncompressed_size / MAX_COMPRESSION > stored.data.len() as u64 {
                return Err(damaged("impossible section size"));
            }
            let bytes = match stored.decompress().map_err(damaged)? {
                Cow::Borrowed(bytes) => bytes,
                Cow::Owned(bytes) => bytes.leak(),
            };
            Ok(EndianSlice::new(bytes, NativeEndian))
        })?;
        let mut parsed = PARSED.lock();
        let file = Box::leak(Box::new(DebugFile { number: parsed.len(), dwarf }));
        parsed.push(file);
        Ok(file)
    }
}

/// The file itself, or the separate debug file that it names and that matches it.
fn debug_image(path: &Path) -> Option<memmap2::Mmap> {
    let image = loaded::map_file(path)?;
    let elf = object::File::parse(&*image).ok()?;
    if elf.section_by_name(".debug_info").is_some() {
        return Some(image);
    }
    let (build_id, link) = (elf.build_id().ok()?, elf.gnu_debuglink().ok()?);
    let mut candidates = Vec::new();
    if let Some([first, rest @ ..]) = build_id {
        let rest: String = rest.iter().map(|byte| format!("{byte:02x}")).collect();
        candidates.push(PathBuf::from(format!("/usr/lib/debug/.build-id/{first:02x}/{rest}.debug")));
    }
    if let (Some((name, _)), Some(folder)) = (link, path.parent()) {
        let system = Path::new("/usr/lib/debug").join(folder.strip_prefix("/").ok()?);
        candidates
            .extend([folder, &folder.join(".debug"), &system].map(|at| at.join(OsStr::from_bytes(name))));
    }
    candidates.iter().filter_map(|path| loaded::map_file(path)).find(|separate| match build_id {
        Some(_) => object::File::parse(&**separate).is_ok_and(|elf| elf.build_id() == Ok(build_id)),
        None => link.is_some_and(|(_, checksum)| crc32fast::hash(separate) == checksum),
    })
}

/// The data symbols of an object that `wanted` accepts, each as its name and its address in memory.
pub(super) fn find_symbols(object: &Loaded, wanted: impl Fn(&str, usize) -> bool) -> Vec<(String, usize)> {
    let Some(image) = object.path().and_then(|path| loaded::map_file(&path)) else { return Vec::new() };
    let Ok(elf) = object::File::parse(&*image) else { return Vec::new() };
    let symbols = elf.symbols().chain(elf.dynamic_symbols()).filter(|symbol| symbol.size() > 0);
    let accepted = |symbol: object::Symbol| {
        let name = symbol.name().ok()?;
        let address = object.bias.wrapping_add(symbol.address() as usize);
        wanted(name, address).then(|| (name.to_owned(), address))
    };
    symbols.filter_map(accepted).collect()
}
