//! One compilation unit, with the few queries that reflection needs.

use super::errors::damaged;
use super::file::{DebugFile, Reader};
use crate::error::Result;
use crate::layout::loaded;
use gimli::{AttributeValue, DebugInfoOffset, DwAt, DwTag, UnitOffset};

pub type Die = gimli::DebuggingInformationEntry<Reader>;

pub struct Unit {
    pub file: &'static DebugFile,
    header: gimli::UnitHeader<Reader>,
    abbreviations: gimli::Abbreviations,
}

impl DebugFile {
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

pub fn every_unit() -> impl Iterator<Item = Unit> {
    loaded::all()
        .into_iter()
        .filter_map(|object| DebugFile::of(&object).ok())
        .flat_map(DebugFile::fortran_units)
}

impl Unit {
    pub fn new(file: &'static DebugFile, header: gimli::UnitHeader<Reader>) -> Result<Self> {
        Ok(Unit { file, abbreviations: header.abbreviations(&file.dwarf.debug_abbrev)?, header })
    }

    pub fn start(&self) -> usize {
        self.header.offset().0
    }

    pub fn entry(&self, offset: usize) -> Result<Die> {
        Ok(self.header.entry(&self.abbreviations, UnitOffset(offset))?)
    }

    fn root(&self) -> Result<Die> {
        self.entry(self.header.root_offset().0)
    }

    /// Units made at link time may claim any language.
    pub fn may_be_fortran(&self) -> bool {
        let producer = self.root().ok().and_then(|root| self.text(&root, gimli::DW_AT_producer));
        producer.is_some_and(|name| {
            ["Fortran", "F90", "GIMPLE", "fortran"].iter().any(|part| name.contains(part))
        })
    }

    pub fn text(&self, entry: &Die, attribute: DwAt) -> Option<&'static str> {
        let dwarf = &self.file.dwarf;
        let text = match entry.attr_value(attribute)? {
            AttributeValue::DebugStrOffsetsIndex(index) => {
                let base = self.root().ok()?.attr_value(gimli::DW_AT_str_offsets_base)?;
                let AttributeValue::DebugStrOffsetsBase(base) = base else { return None };
                dwarf
                    .string(dwarf.debug_str_offsets.get_str_offset(self.header.format(), base, index).ok()?)
                    .ok()?
            }
            value => dwarf.attr_line_string(value).ok()?,
        };
        std::str::from_utf8(text.slice()).ok()
    }

    pub fn name(&self, entry: &Die) -> &'static str {
        self.text(entry, gimli::DW_AT_name).unwrap_or("")
    }

    /// The entry's type without its qualifiers; `None` for void.
    pub fn type_of(&self, entry: &Die) -> Result<Option<Die>> {
        const QUALIFIERS: [DwTag; 4] = [
            gimli::DW_TAG_const_type,
            gimli::DW_TAG_volatile_type,
            gimli::DW_TAG_restrict_type,
            gimli::DW_TAG_typedef,
        ];
        let mut reference = entry.attr_value(gimli::DW_AT_type);
        for _ in 0..=2 * QUALIFIERS.len() {
            let ty = match reference {
                None => return Ok(None),
                Some(AttributeValue::UnitRef(offset)) => self.entry(offset.0)?,
                Some(_) => return Err(damaged("a type is kept outside its unit")),
            };
            if !QUALIFIERS.contains(&ty.tag()) {
                return Ok(Some(ty));
            }
            reference = ty.attr_value(gimli::DW_AT_type);
        }
        Err(damaged("a type refers to itself"))
    }

    pub fn children(&self, entry: &Die, tag: DwTag) -> Result<Vec<Die>> {
        let mut tree = self.header.entries_tree(&self.abbreviations, Some(entry.offset()))?;
        let (mut children, mut found) = (tree.root()?.children(), Vec::new());
        while let Some(child) = children.next()? {
            if child.entry().tag() == tag {
                found.push(child.entry().clone());
            }
        }
        Ok(found)
    }

    pub fn member(&self, record: &Die, name: &str) -> Result<Option<Die>> {
        Ok(self.children(record, gimli::DW_TAG_member)?.into_iter().find(|member| self.name(member) == name))
    }

    /// The offsets of all entries with this tag that `wanted` accepts.
    pub fn search(&self, tag: DwTag, mut wanted: impl FnMut(&Die) -> bool) -> Result<Vec<usize>> {
        let (mut entries, mut found) = (self.header.entries_raw(&self.abbreviations, None)?, Vec::new());
        while !entries.is_empty() {
            let offset = entries.next_offset().0;
            let Some(abbreviation) = entries.read_abbreviation()? else { continue };
            if abbreviation.tag() == tag && wanted(&self.entry(offset)?) {
                found.push(offset);
            }
            entries.skip_attributes(abbreviation.attributes())?;
        }
        Ok(found)
    }
}

pub fn number(entry: &Die, attribute: DwAt) -> Option<usize> {
    entry.attr_value(attribute)?.udata_value().map(|value| value as usize)
}

/// The address of a static variable, as it is in the file.
pub fn static_address(variable: &Die) -> Option<usize> {
    let expression = variable.attr_value(gimli::DW_AT_location)?.exprloc_value()?;
    let (&operation, operand) = expression.0.slice().split_first()?;
    (operation == gimli::DW_OP_addr.0).then(|| operand.try_into().ok().map(usize::from_ne_bytes))?
}
