//! One entry of the debug information, with the few queries that reflection needs. A reference may leave its unit.

use super::errors::damaged;
use super::images::Reader;
use super::unit::Unit;
use crate::error::Result;
use crate::host::Format;
use crate::host::callers::{FRAME_POINTER, Frame, STACK_POINTER};
use crate::host::key::DwarfEntry;
use crate::host::memory::try_word;
use gimli::{AttributeValue, DwAt, DwTag, Operation, UnitOffset, UnitType};
use std::sync::Arc;

const QUALIFIERS: [DwTag; 4] = [
    gimli::DW_TAG_const_type,
    gimli::DW_TAG_volatile_type,
    gimli::DW_TAG_restrict_type,
    gimli::DW_TAG_typedef,
];

#[derive(Clone)]
pub struct Die {
    pub unit: Arc<Unit>,
    entry: gimli::DebuggingInformationEntry<Reader>,
}

impl Die {
    fn at(unit: Arc<Unit>, offset: usize) -> Result<Die> {
        Ok(Die { entry: unit.inner.entry(UnitOffset(offset))?, unit })
    }

    pub fn of_key(entry: DwarfEntry) -> Result<Die> {
        Die::at(Unit::numbered(entry.unit), entry.offset)
    }

    pub fn key(&self, format: Format) -> DwarfEntry {
        DwarfEntry { unit: self.unit.number(), offset: self.entry.offset().0, format }
    }

    pub fn tag(&self) -> DwTag {
        self.entry.tag()
    }

    pub fn is_record(&self) -> bool {
        self.tag() == gimli::DW_TAG_structure_type
    }

    pub fn has(&self, attribute: DwAt) -> bool {
        self.entry.has_attr(attribute)
    }

    pub fn value(&self, attribute: DwAt) -> Option<AttributeValue<Reader>> {
        self.entry.attr_value(attribute)
    }

    pub fn number(&self, attribute: DwAt) -> Option<usize> {
        self.value(attribute)?.udata_value().map(|value| value as usize)
    }

    /// Of DWARF, in its unit.
    pub fn version(&self) -> u16 {
        self.unit.inner.encoding().version
    }

    pub fn size(&self) -> Option<usize> {
        self.number(gimli::DW_AT_byte_size)
    }

    pub fn text(&self, attribute: DwAt) -> Option<&'static str> {
        let text = self.unit.file.dwarf.attr_string(&self.unit.inner, self.value(attribute)?).ok()?;
        std::str::from_utf8(text.slice()).ok()
    }

    pub fn name(&self) -> &'static str {
        self.text(gimli::DW_AT_name).unwrap_or("")
    }

    /// The entry that an attribute refers to; `None` if it has no such attribute.
    pub fn follow(&self, attribute: DwAt) -> Result<Option<Die>> {
        let file = self.unit.file;
        let in_section = |unit: Arc<Unit>, offset: usize| (offset - unit.inner.header.offset().0, unit);
        let (offset, unit) = match self.value(attribute) {
            None => return Ok(None),
            Some(AttributeValue::UnitRef(offset)) => (offset.0, self.unit.clone()),
            Some(AttributeValue::DebugInfoRef(offset)) => in_section(file.unit_holding(offset.0)?, offset.0),
            Some(AttributeValue::DebugInfoRefSup(offset)) => {
                let supplement = file.supplement.ok_or_else(|| damaged("its shared part is missing"))?;
                in_section(supplement.unit_holding(offset.0)?, offset.0)
            }
            Some(AttributeValue::DebugTypesRef(signature)) => {
                let (file, header) =
                    file.type_unit(signature).ok_or_else(|| damaged("a type unit is missing"))?;
                let (UnitType::Type { type_offset, .. } | UnitType::SplitType { type_offset, .. }) =
                    header.type_()
                else {
                    return Err(damaged("a type unit has no type"));
                };
                (type_offset.0, Unit::referred_to(file, header)?)
            }
            Some(_) => return Err(damaged("a reference has an unknown form")),
        };
        Die::at(unit, offset).map(Some)
    }

    /// Its type without the qualifiers; `None` for void.
    pub fn ty(&self) -> Result<Option<Die>> {
        let mut found = self.follow(gimli::DW_AT_type)?;
        for _ in 0..=2 * QUALIFIERS.len() {
            found = match &found {
                Some(ty) if QUALIFIERS.contains(&ty.tag()) => ty.follow(gimli::DW_AT_type)?,
                // It only stands for the type in a type unit.
                Some(ty) if ty.has(gimli::DW_AT_signature) => ty.follow(gimli::DW_AT_signature)?,
                _ => return Ok(found),
            };
        }
        Err(damaged("a type refers to itself"))
    }

    /// The entry that has the name and the type of a variable, if this one only has its place.
    pub fn declaration(&self) -> Result<Die> {
        let origin = self.follow(gimli::DW_AT_abstract_origin)?;
        Ok(origin.or(self.follow(gimli::DW_AT_specification)?).unwrap_or_else(|| self.clone()))
    }

    pub fn children(&self, tag: DwTag) -> Result<Vec<Die>> {
        let mut tree = self.unit.inner.entries_tree(Some(self.entry.offset()))?;
        let mut children = tree.root()?.children();
        let mut found = Vec::new();
        while let Some(child) = children.next()? {
            if child.entry().tag() == tag {
                found.push(Die { unit: self.unit.clone(), entry: child.entry().clone() });
            }
        }
        Ok(found)
    }

    pub fn member(&self, name: &str) -> Result<Option<Die>> {
        Ok(self.children(gimli::DW_TAG_member)?.into_iter().find(|member| member.name() == name))
    }

    /// The address in memory of a static variable.
    pub fn static_address(&self) -> Option<usize> {
        let Unit { file, inner } = &*self.unit;
        let mut operations = self.value(gimli::DW_AT_location)?.exprloc_value()?.operations(inner.encoding());
        let mut address = match operations.next().ok()?? {
            Operation::Address { address } => address,
            Operation::AddressIndex { index } => file.dwarf.address(inner, index).ok()?,
            _ => return None,
        };
        while let Some(operation) = operations.next().ok()? {
            let Operation::PlusConstant { value } = operation else { return None };
            address = address.wrapping_add(value);
        }
        // The linker leaves zero for a variable that it has dropped.
        (address != 0).then(|| file.bias.wrapping_add(address as usize))
    }

    /// Whether a procedure or a block has the instruction at an address in memory.
    pub fn has_code(&self, address: usize) -> bool {
        let Unit { file, inner } = &*self.unit;
        let address = address.wrapping_sub(file.bias) as u64;
        let Ok(mut ranges) = file.dwarf.die_ranges(inner, &self.entry) else { return false };
        std::iter::from_fn(|| ranges.next().ok()?).any(|range| (range.begin..range.end).contains(&address))
    }

    /// The address of a variable that lies in the frame of its `procedure`, or that a word there points at.
    pub fn address_in(&self, frame: &Frame, procedure: &Die) -> Option<usize> {
        let encoding = self.unit.inner.encoding();
        let base = match procedure
            .value(gimli::DW_AT_frame_base)?
            .exprloc_value()?
            .operations(encoding)
            .next()
            .ok()??
        {
            Operation::CallFrameCFA => frame.top,
            Operation::Register { register: STACK_POINTER } => frame.bottom,
            Operation::Register { register: FRAME_POINTER } => frame.pointer,
            _ => return None,
        };
        let mut operations = self.value(gimli::DW_AT_location)?.exprloc_value()?.operations(encoding);
        let Operation::FrameOffset { offset } = operations.next().ok()?? else { return None };
        let mut address = base.wrapping_add_signed(offset as isize);
        while let Some(operation) = operations.next().ok()? {
            let Operation::Deref { .. } = operation else { return None };
            address = try_word(address)?;
        }
        Some(address)
    }

    /// The entries of a unit with this tag that `wanted` accepts.
    pub fn search(unit: &Arc<Unit>, tag: DwTag, mut wanted: impl FnMut(&Die) -> bool) -> Result<Vec<Die>> {
        Die::search_scopes(unit, tag, |entry, _| wanted(entry))
    }

    /// As `search`, but `wanted` can also ask for the names of the modules and procedures around an entry.
    pub fn search_scopes(
        unit: &Arc<Unit>,
        tag: DwTag,
        mut wanted: impl FnMut(&Die, &dyn Fn() -> Vec<&'static str>) -> bool,
    ) -> Result<Vec<Die>> {
        let mut entries = unit.inner.entries_raw(None)?;
        let mut found = Vec::new();
        let mut scopes: Vec<(isize, usize)> = Vec::new();
        while !entries.is_empty() {
            let (depth, offset) = (entries.next_depth(), entries.next_offset().0);
            let Some(abbreviation) = entries.read_abbreviation()? else { continue };
            while scopes.pop_if(|scope| scope.0 >= depth).is_some() {}
            if abbreviation.tag() == tag {
                let name_of = |scope: &(isize, usize)| {
                    Some(Die::at(unit.clone(), scope.1).ok()?.declaration().ok()?.name())
                };
                let entry = Die::at(unit.clone(), offset)?;
                if wanted(&entry, &|| scopes.iter().filter_map(name_of).collect()) {
                    found.push(entry);
                }
            }
            if [gimli::DW_TAG_module, gimli::DW_TAG_subprogram].contains(&abbreviation.tag()) {
                scopes.push((depth, offset));
            }
            entries.skip_attributes(abbreviation.attributes())?;
        }
        Ok(found)
    }
}
