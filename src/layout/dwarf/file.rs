//! Finds and maps the debug sections of a loaded object. Only the pages that are read take memory.

use super::damaged;
use super::unit::Unit;
use crate::error::Result;
use crate::layout::loaded::{self, Loaded};
use gimli::{DebugInfoOffset, EndianSlice, NativeEndian, SectionId};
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
    pub(super) dwarf: gimli::Dwarf<Reader>,
}

impl DebugFile {
    /// The debug information of a loaded object, opened once.
    pub(super) fn of(object: &Loaded) -> Result<&'static DebugFile> {
        static OPENED: Mutex<Vec<(usize, &'static DebugFile)>> = Mutex::new(Vec::new());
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
        Ok(Box::leak(Box::new(DebugFile { dwarf })))
    }

    pub(super) fn unit(&'static self, start: usize) -> Result<Unit> {
        Unit::new(self, self.dwarf.debug_info.header_from_offset(DebugInfoOffset(start))?)
    }

    /// The unit that holds the entry at `offset` in the section.
    pub(super) fn unit_holding(&'static self, offset: usize) -> Result<Unit> {
        let mut headers = self.dwarf.units();
        while let Some(header) = headers.next()? {
            if offset < header.offset().0 + header.length_including_self() {
                return Unit::new(self, header);
            }
        }
        Err(damaged("reference out of range"))
    }

    /// The unit that holds the code at `address`, found without reading any other.
    pub(super) fn unit_of_code(&'static self, address: u64) -> Option<Unit> {
        let mut headers = self.dwarf.debug_aranges.headers();
        while let Some(header) = headers.next().ok()? {
            let mut ranges = header.entries();
            while let Ok(Some(entry)) = ranges.next() {
                if (entry.range().begin..entry.range().end).contains(&address) {
                    return self.unit(header.debug_info_offset().0).ok();
                }
            }
        }
        None
    }

    pub(super) fn fortran_units(&'static self) -> impl Iterator<Item = Unit> {
        let mut headers = self.dwarf.units();
        let units = std::iter::from_fn(move || headers.next().ok()?)
            .filter_map(move |header| Unit::new(self, header).ok());
        units.filter(Unit::may_be_fortran)
    }
}

impl PartialEq for DebugFile {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for DebugFile {}

impl std::hash::Hash for DebugFile {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        std::ptr::hash(self, state)
    }
}

impl std::fmt::Debug for DebugFile {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "DebugFile({self:p})")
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

/// The first data symbol of an object that `wanted` accepts, given its name and its address in memory.
pub(super) fn find_symbol(object: &Loaded, wanted: impl Fn(&str, usize) -> bool) -> Option<String> {
    let image = loaded::map_file(&object.path()?)?;
    let elf = object::File::parse(&*image).ok()?;
    let mut symbols = elf.symbols().chain(elf.dynamic_symbols()).filter(|symbol| symbol.size() > 0);
    symbols.find_map(|symbol| {
        let name = symbol.name().ok()?;
        wanted(name, object.bias.wrapping_add(symbol.address() as usize)).then(|| name.to_owned())
    })
}
