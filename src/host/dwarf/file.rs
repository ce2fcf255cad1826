//! The debug information of one loaded object, with the files that hold parts of it.

use super::errors::damaged;
use super::images::{self, Elf, Reader};
use crate::error::Result;
use crate::host::files;
use crate::host::loaded::{self, Loaded};
use gimli::{Dwarf, DwarfPackage, DwoId, EndianSlice, NativeEndian, SectionId, UnitHeader, UnitType};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

fn nothing() -> Reader {
    EndianSlice::new(&[], NativeEndian)
}

pub struct DebugFile {
    pub(super) dwarf: Dwarf<Reader>,
    /// The ELF file with the symbols, and what is added to an address in it.
    pub(super) image: &'static [u8],
    pub(super) bias: usize,
    /// Where the loaded object lies.
    folder: PathBuf,
    /// What `dwz` has moved out.
    pub(super) supplement: Option<&'static DebugFile>,
    /// The `.dwp` file beside the object.
    package: Option<&'static DwarfPackage<Reader>>,
    /// For a split unit's file: the skeleton that stays in the object.
    pub(super) skeleton: Option<gimli::Unit<Reader>>,
    /// The files of the split units, by their IDs or signatures.
    split: Mutex<FxHashMap<u64, Option<&'static DebugFile>>>,
    headers: OnceLock<Vec<UnitHeader<Reader>>>,
    signatures: OnceLock<FxHashMap<u64, usize>>,
}

/// The files of the objects that are loaded now, by their bias.
static OPENED: Mutex<Vec<(usize, &'static DebugFile)>> = Mutex::new(Vec::new());

fn parse_elf(image: &'static [u8]) -> Result<Elf> {
    Elf::parse(image).map_err(damaged)
}

fn sections(image: &'static [u8], name: fn(SectionId) -> Option<&'static str>) -> Result<Dwarf<Reader>> {
    use SectionId::*;
    if image.is_empty() {
        return Dwarf::load(|_| Ok(nothing()));
    }
    let elf = parse_elf(image)?;
    // These are large, and may have to be decompressed.
    let unused = [DebugLoc, DebugLocLists, DebugMacinfo, DebugMacro, DebugNames];
    Dwarf::load(|id| if unused.contains(&id) { Ok(nothing()) } else { images::section(&elf, name(id)) })
}

fn whole_sections(image: &'static [u8]) -> Result<Dwarf<Reader>> {
    sections(image, |id| Some(id.name()))
}

impl DebugFile {
    fn new(dwarf: Dwarf<Reader>, image: &'static [u8], bias: usize) -> Self {
        DebugFile {
            dwarf,
            image,
            bias,
            folder: PathBuf::new(),
            supplement: None,
            package: None,
            skeleton: None,
            split: Mutex::default(),
            headers: OnceLock::new(),
            signatures: OnceLock::new(),
        }
    }

    /// Layouts refer to their file for as long as the program runs.
    fn keep(self) -> &'static DebugFile {
        // One that is forgotten must not look lost to a leak checker.
        static EVERY_FILE: Mutex<Vec<&'static DebugFile>> = Mutex::new(Vec::new());
        let file = Box::leak(Box::new(self));
        EVERY_FILE.lock().push(file);
        file
    }

    /// A file that stands alone, at the addresses that it names.
    pub fn parse(image: &'static [u8]) -> Result<&'static DebugFile> {
        Ok(DebugFile::new(whole_sections(image)?, image, 0).keep())
    }

    /// The debug information of a loaded object, opened once.
    pub(super) fn of(object: &Loaded) -> Result<&'static DebugFile> {
        let mut opened = OPENED.lock();
        if let Some((_, file)) = opened.iter().find(|(bias, _)| *bias == object.bias) {
            return Ok(file);
        }
        let file =
            match files::of(object).and_then(|file| Some((file.path.clone(), images::debug_image(file)?))) {
                Some((path, (image, image_path))) => Self::open(image, &image_path, &path, object.bias)?,
                None => Self::parse(&[])?,
            };
        opened.push((object.bias, file));
        Ok(file)
    }

    fn open(
        image: &'static [u8],
        image_path: &Path,
        object: &Path,
        bias: usize,
    ) -> Result<&'static DebugFile> {
        let mut file = DebugFile::new(whole_sections(image)?, image, bias);
        file.folder = object.parent().unwrap_or(object).to_owned();
        if let Some(shared) = images::supplement_of(&parse_elf(image)?, image_path)? {
            file.dwarf.set_sup(whole_sections(shared)?);
            file.supplement = Some(DebugFile::new(whole_sections(shared)?, image, bias).keep());
        }
        let mut package_path = object.as_os_str().to_owned();
        package_path.push(".dwp");
        if let Some(package) = loaded::map_file(package_path.as_ref()) {
            let elf = parse_elf(images::keep(package))?;
            let package = DwarfPackage::load(|id| images::section(&elf, id.dwo_name()), nothing())?;
            file.package = Some(Box::leak(Box::new(package)));
        }
        Ok(file.keep())
    }

    pub fn forget(object: &Loaded) {
        OPENED.lock().retain(|(bias, _)| *bias != object.bias);
    }

    fn part(&self, dwarf: Dwarf<Reader>, skeleton: Option<gimli::Unit<Reader>>) -> &'static DebugFile {
        DebugFile { package: self.package, skeleton, ..DebugFile::new(dwarf, self.image, self.bias) }.keep()
    }

    /// The file that has the entries of a skeleton unit: in the package, where it was compiled, or beside the object.
    pub(super) fn split_file(&self, id: DwoId, skeleton: gimli::Unit<Reader>) -> Option<&'static DebugFile> {
        let from_own_file = |skeleton: &gimli::Unit<Reader>| {
            let name = self.dwarf.attr_string(skeleton, skeleton.dwo_name().ok()??).ok()?;
            let name = images::path_from(name.slice());
            let compiled_in = images::path_from(skeleton.comp_dir.unwrap_or_else(nothing).slice());
            let paths = [compiled_in.join(name), self.folder.join(name), self.folder.join(name.file_name()?)];
            paths.iter().filter_map(|path| loaded::map_file(path)).find_map(|image| {
                let mut dwarf = sections(images::keep(image), SectionId::dwo_name).ok()?;
                dwarf.make_dwo(&self.dwarf);
                // The file may be from a later compilation.
                let mut units = headers_of(&dwarf).filter_map(|header| dwarf.unit(header).ok());
                let is_its_own = units.any(|unit| unit.dwo_id == Some(id));
                drop(units);
                is_its_own.then_some(dwarf)
            })
        };
        *self.split.lock().entry(id.0).or_insert_with(|| {
            let packed = self.package.and_then(|package| package.find_cu(id, &self.dwarf).ok()?);
            Some(self.part(packed.or_else(|| from_own_file(&skeleton))?, Some(skeleton)))
        })
    }

    /// All units, by rising offset in each section. Making the list reads a page of each.
    pub(super) fn headers(&self) -> &[UnitHeader<Reader>] {
        self.headers.get_or_init(|| headers_of(&self.dwarf).collect())
    }

    /// The file and the header of the type unit that has a signature.
    pub(super) fn type_unit(
        &'static self,
        signature: gimli::DebugTypeSignature,
    ) -> Option<(&'static Self, UnitHeader<Reader>)> {
        let signature_of = |(index, header): (usize, &UnitHeader<Reader>)| match header.type_() {
            UnitType::Type { type_signature, .. } | UnitType::SplitType { type_signature, .. } => {
                Some((type_signature.0, index))
            }
            _ => None,
        };
        let own = self
            .signatures
            .get_or_init(|| self.headers().iter().enumerate().filter_map(signature_of).collect());
        if let Some(&index) = own.get(&signature.0) {
            return Some((self, self.headers()[index]));
        }
        let unpack = || Some(self.part(self.package?.find_tu(signature, &self.dwarf).ok()??, None));
        let file = (*self.split.lock().entry(signature.0).or_insert_with(unpack))?;
        Some((file, *file.headers().first()?))
    }
}

pub(super) fn headers_of(dwarf: &Dwarf<Reader>) -> impl Iterator<Item = UnitHeader<Reader>> + use<> {
    let mut units = dwarf.units();
    let mut type_units = dwarf.type_units();
    std::iter::from_fn(move || units.next().ok()?)
        .chain(std::iter::from_fn(move || type_units.next().ok()?))
}
