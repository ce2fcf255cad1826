//! The units of a file, wherever their entries are kept.

use super::errors::damaged;
use super::file::{DebugFile, headers_of};
use super::images::Reader;
use crate::error::Result;
use crate::host::loaded;
use gimli::{AttributeValue, DwLang, SectionId, UnitHeader};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use std::sync::{Arc, LazyLock};

/// Fortran 77, 90, 95, 2003, 2008, 2018 and 2023.
const FORTRAN: [DwLang; 7] =
    [DwLang(0x07), DwLang(0x08), DwLang(0x0e), DwLang(0x22), DwLang(0x23), DwLang(0x2d), DwLang(0x2e)];

pub struct Unit {
    pub file: &'static DebugFile,
    pub inner: gimli::Unit<Reader>,
}

/// The units that keys or other units refer to. A search does not keep those that it only passes through.
#[derive(Default)]
struct Kept {
    units: Vec<Arc<Unit>>,
    numbers: FxHashMap<(usize, SectionId, usize), usize>,
}

static KEPT: LazyLock<Mutex<Kept>> = LazyLock::new(Mutex::default);

fn identity(file: &DebugFile, header: &UnitHeader<Reader>) -> (usize, SectionId, usize) {
    (std::ptr::from_ref(file) as usize, header.section(), header.offset().0)
}

impl Unit {
    fn read(file: &'static DebugFile, header: UnitHeader<Reader>) -> Result<Arc<Unit>> {
        let mut inner = file.dwarf.unit(header)?;
        if let Some(skeleton) = &file.skeleton {
            inner.copy_relocated_attributes(skeleton);
        }
        Ok(Arc::new(Unit { file, inner }))
    }

    pub fn referred_to(file: &'static DebugFile, header: UnitHeader<Reader>) -> Result<Arc<Unit>> {
        let known = KEPT.lock().numbers.get(&identity(file, &header)).copied();
        Ok(Unit::numbered(match known {
            Some(number) => number,
            None => Unit::read(file, header)?.number(),
        }))
    }

    /// Keeps the unit, and gives the number by which it is found again.
    pub fn number(self: &Arc<Self>) -> usize {
        let Kept { units, numbers } = &mut *KEPT.lock();
        *numbers.entry(identity(self.file, &self.inner.header)).or_insert_with(|| {
            units.push(self.clone());
            units.len() - 1
        })
    }

    pub fn numbered(number: usize) -> Arc<Unit> {
        KEPT.lock().units[number].clone()
    }

    /// A unit that the linker's compiler made may claim any language, and one that `dwz` made claims none.
    fn may_be_fortran(&self) -> bool {
        let Ok(root) = self.inner.entry(self.inner.header.root_offset()) else { return false };
        match root.attr_value(gimli::DW_AT_language) {
            Some(AttributeValue::Language(language)) => {
                FORTRAN.contains(&language)
                    || self.inner.name.is_some_and(|name| name.slice() == b"<artificial>")
            }
            _ => root.tag() == gimli::DW_TAG_partial_unit,
        }
    }
}

impl DebugFile {
    /// The unit itself or, for a skeleton, the units of its split file.
    fn units_behind(&'static self, header: UnitHeader<Reader>) -> Vec<Arc<Unit>> {
        let Ok(unit) = self.dwarf.unit(header) else { return Vec::new() };
        let Some(id) = unit.dwo_id else { return vec![Arc::new(Unit { file: self, inner: unit })] };
        let Some(split) = self.split_file(id, unit) else { return Vec::new() };
        split.headers().iter().filter_map(|&header| Unit::read(split, header).ok()).collect()
    }

    /// The unit that holds the entry at `offset` in `.debug_info`.
    pub(super) fn unit_holding(&'static self, offset: usize) -> Result<Arc<Unit>> {
        let is_before = |header: &UnitHeader<Reader>| {
            header.section() == SectionId::DebugInfo && header.offset().0 <= offset
        };
        let index = self.headers().partition_point(is_before).checked_sub(1);
        Unit::referred_to(self, self.headers()[index.ok_or_else(|| damaged("reference out of range"))?])
    }

    /// The unit that holds the code at an address in memory, found without reading any other.
    pub(super) fn header_of_code(&self, address: usize) -> Option<UnitHeader<Reader>> {
        let address = address.wrapping_sub(self.bias) as u64;
        let mut headers = self.dwarf.debug_aranges.headers();
        while let Some(header) = headers.next().ok()? {
            let mut ranges = header.entries();
            while let Ok(Some(entry)) = ranges.next() {
                if (entry.range().begin..entry.range().end).contains(&address) {
                    return self.dwarf.unit_header(header.debug_info_offset()).ok();
                }
            }
        }
        None
    }

    pub(super) fn units_of_code(&'static self, address: usize) -> Vec<Arc<Unit>> {
        self.header_of_code(address).map_or_else(Vec::new, |header| self.units_behind(header))
    }

    pub(super) fn fortran_units(&'static self) -> impl Iterator<Item = Arc<Unit>> {
        let units_of =
            |file: &'static DebugFile| headers_of(&file.dwarf).flat_map(|header| file.units_behind(header));
        [self].into_iter().chain(self.supplement).flat_map(units_of).filter(|unit| unit.may_be_fortran())
    }
}

pub fn every_unit() -> impl Iterator<Item = Arc<Unit>> {
    loaded::all()
        .into_iter()
        .filter_map(|object| DebugFile::of(&object).ok())
        .flat_map(DebugFile::fortran_units)
}

/// The source file of the code at an address, and the compiler's version and flags.
pub fn compilation_of(code: usize) -> Option<(&'static str, &'static str)> {
    let unit = DebugFile::of(&loaded::containing(code)?).ok()?.units_of_code(code).into_iter().next()?;
    let root = unit.inner.entry(unit.inner.header.root_offset()).ok()?;
    let producer = unit.file.dwarf.attr_string(&unit.inner, root.attr_value(gimli::DW_AT_producer)?).ok()?;
    Some((unit.inner.name?.to_string().ok()?, producer.to_string().ok()?))
}
