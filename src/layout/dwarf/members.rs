//! Turns the entry of a derived type into a layout. Whatever is not understood is refused.

use super::errors::{REMEDY, damaged};
use super::file::DebugFile;
use super::unit::{Die, Unit, number};
use crate::error::{Error, Result, bail, error};
use crate::layout::key::Entry;
use crate::layout::{
    Body, Category, Dim, Element, Format, Indirect, Key, MAX_RANK, Member, Resolver, Type, TypeRef, View,
};
use gimli::{AttributeValue, DW_AT_byte_size, DW_AT_data_member_location, DW_TAG_member};

const NVFORTRAN_CLASS_SCALAR: usize = 88;
const NVFORTRAN_DEFERRED_STRING: usize = 136;

pub fn read_type(entry: Entry, resolve: Resolver) -> Result<&'static Type> {
    read(&DebugFile::numbered(entry.file).unit(entry.unit)?, entry.offset, entry.format, resolve)
}

/// Reads the type whose entry lies at `offset` in the unit.
pub fn read(unit: &Unit, offset: usize, format: Format, resolve: Resolver) -> Result<&'static Type> {
    let entry = Entry { file: unit.file.number, unit: unit.start(), offset, format };
    let record = unit.entry(offset)?;
    let name = unit.name(&record).to_lowercase();
    let Some(size) = number(&record, DW_AT_byte_size) else {
        bail!(UnknownType, "the description of type {name} is incomplete; {REMEDY}");
    };
    let mut fields = Vec::new();
    for field in unit.children(&record, DW_TAG_member)? {
        let offset =
            number(&field, DW_AT_data_member_location).ok_or_else(|| damaged("a member has no offset"))?;
        fields.push((unit.name(&field), offset, field));
    }
    fields.sort_by_key(|field| field.1);
    let mut members = Vec::new();
    for (index, (label, offset, field)) in fields.iter().enumerate() {
        let is_hidden_length = label.starts_with('_') && label.ends_with("_length");
        if is_hidden_length {
            continue;
        }
        let length = format!("_{label}_length");
        let length_at =
            fields.iter().find(|other| other.0 == length).map(|other| other.1.wrapping_sub(*offset) as isize);
        let room = fields.get(index + 1).map_or(size, |next| next.1).saturating_sub(*offset);
        let reader = Reader { unit, entry, resolve, length_at, room };
        let body = reader.body(field).map_err(|e| e.in_member(&name, label))?;
        let is_parent = matches!(&body, Body::Inline(ty, view) if index == 0 && view.dims.is_empty() && ty.name == *label);
        members.push(Member { is_parent, ..Member::new(label, *offset, body) });
    }
    Type::record(name, size, members)
}

/// Reads one member.
struct Reader<'a> {
    unit: &'a Unit,
    entry: Entry,
    resolve: Resolver,
    length_at: Option<isize>,
    /// The bytes up to the next member.
    room: usize,
}

fn not_understood() -> Error {
    error!(UnknownType, "its description is incomplete or not understood; call mirror_register for this type")
}

impl Reader<'_> {
    fn type_of(&self, entry: &Die) -> Result<Die> {
        self.unit.type_of(entry)?.ok_or_else(not_understood)
    }

    fn is_nvfortran(&self) -> bool {
        self.entry.format == Format::Nvfortran
    }

    fn body(&self, field: &Die) -> Result<Body> {
        let ty = self.type_of(field)?;
        let name = self.unit.name(&ty);
        match ty.tag() {
            gimli::DW_TAG_pointer_type | gimli::DW_TAG_reference_type => match self.unit.type_of(&ty)? {
                Some(target) if target.tag() != gimli::DW_TAG_subroutine_type => {
                    self.indirect(0, false, &target)
                }
                _ => self.inline(&ty),
            },
            gimli::DW_TAG_array_type if ty.has_attr(gimli::DW_AT_data_location) => {
                self.indirect(self.rank(&ty)?, ty.has_attr(gimli::DW_AT_allocated), &self.type_of(&ty)?)
            }
            gimli::DW_TAG_structure_type if name.starts_with("__class_") => self.gfortran_class(&ty, name),
            gimli::DW_TAG_structure_type
                if ty.has_attr(gimli::DW_AT_declaration) && self.length_at.is_some() =>
            {
                // An array of deferred-length strings has no description; its size gives its rank.
                let rank = (1..=MAX_RANK).rfind(|&rank| self.entry.format.size(rank) <= self.room);
                let element = Element::Fixed(TypeRef::new(Key::Intrinsic(Category::Character, 1)), None);
                Ok(self.descriptor(rank.ok_or_else(not_understood)?, None, false, element))
            }
            gimli::DW_TAG_structure_type if self.is_nvfortran() => self.nvfortran_record(&ty),
            gimli::DW_TAG_string_type if self.is_deferred(&ty) && self.room == NVFORTRAN_DEFERRED_STRING => {
                Ok(self.descriptor(0, Some(self.room), false, self.element(&ty)?))
            }
            _ => self.inline(&ty),
        }
    }

    fn is_deferred(&self, string: &Die) -> bool {
        self.length_at.is_some() || self.unit.name(string) == "character(*)"
    }

    fn rank(&self, array: &Die) -> Result<usize> {
        match self.unit.children(array, gimli::DW_TAG_subrange_type)?.len() {
            0 => Err(not_understood()),
            rank if rank > MAX_RANK => bail!(Limit, "it has rank {rank}; the most is {MAX_RANK}"),
            rank => Ok(rank),
        }
    }

    fn descriptor(&self, rank: usize, size: Option<usize>, allocatable: bool, element: Element) -> Body {
        let format = self.entry.format;
        // Under nvfortran an allocatable may live on the device, so it is checked as a pointer is.
        let allocatable = allocatable && !self.is_nvfortran();
        let size = size.unwrap_or(format.size(rank));
        Body::Indirect(Indirect { format, rank, size, allocatable, element, length_at: self.length_at })
    }

    fn indirect(&self, rank: usize, allocatable: bool, target: &Die) -> Result<Body> {
        let polymorphic = self.is_nvfortran() && rank > 0 && target.tag() == gimli::DW_TAG_structure_type;
        let element = if polymorphic { self.dynamic(Some(target))? } else { self.element(target)? };
        Ok(self.descriptor(rank, None, allocatable, element))
    }

    fn element(&self, ty: &Die) -> Result<Element> {
        let (key, len) = self.scalar(ty)?;
        let deferred = matches!(key, Key::Intrinsic(Category::Character, _)) && self.is_deferred(ty);
        Ok(Element::Fixed(TypeRef::new(key), (!deferred).then_some(len)))
    }

    fn dynamic(&self, declared: Option<&Die>) -> Result<Element> {
        let is_type = |ty: &&Die| {
            ty.tag() == gimli::DW_TAG_structure_type && !self.unit.name(ty).starts_with("_f03_unl")
        };
        let declared = declared.filter(is_type).map(|ty| self.scalar(ty)).transpose()?;
        Ok(Element::Dynamic(declared.map(|(key, _)| TypeRef::new(key))))
    }

    fn gfortran_class(&self, container: &Die, name: &str) -> Result<Body> {
        let data = self.type_of(&self.unit.member(container, "_data")?.ok_or_else(not_understood)?)?;
        let rank = if data.tag() == gimli::DW_TAG_array_type { self.rank(&data)? } else { 0 };
        let vptr =
            self.unit.member(container, "_vptr")?.and_then(|vptr| number(&vptr, DW_AT_data_member_location));
        let size = number(container, DW_AT_byte_size).ok_or_else(not_understood)?;
        if vptr != Some(self.entry.format.size(rank)) || size < self.entry.format.size(rank) + 8 {
            return Err(not_understood());
        }
        Ok(self.descriptor(
            rank,
            Some(size),
            name.ends_with('a'),
            self.dynamic(self.unit.type_of(&data)?.as_ref())?,
        ))
    }

    /// A polymorphic scalar is described as if it were inline; only the room that it takes differs.
    fn nvfortran_record(&self, ty: &Die) -> Result<Body> {
        let size = number(ty, DW_AT_byte_size).ok_or_else(not_understood)?;
        match (self.room == NVFORTRAN_CLASS_SCALAR, size.next_multiple_of(8) == self.room) {
            (false, _) => self.inline(ty),
            (true, false) => Ok(self.descriptor(0, Some(self.room), false, self.dynamic(Some(ty))?)),
            (true, true) => Err(not_understood()),
        }
    }

    fn inline(&self, ty: &Die) -> Result<Body> {
        let is_array = ty.tag() == gimli::DW_TAG_array_type && self.wide_string(ty)?.is_none();
        let (key, len) = if is_array { self.scalar(&self.type_of(ty)?)? } else { self.scalar(ty)? };
        let mut view = View::scalar(0, len);
        if is_array {
            self.rank(ty)?;
            for range in self.unit.children(ty, gimli::DW_TAG_subrange_type)? {
                let stride = view.count().saturating_mul(len) as isize;
                view.dims.push(bounds(&range, stride).ok_or_else(not_understood)?);
            }
        }
        Ok(Body::Inline((self.resolve)(key)?, view))
    }

    /// gfortran describes a string of a wide kind as an array of characters.
    fn wide_string(&self, array: &Die) -> Result<Option<(Key, usize)>> {
        let letter = self.type_of(array)?;
        if letter.tag() != gimli::DW_TAG_base_type || !self.unit.name(&letter).starts_with("character(kind") {
            return Ok(None);
        }
        let unit = number(&letter, DW_AT_byte_size).ok_or_else(not_understood)?;
        let ranges = self.unit.children(array, gimli::DW_TAG_subrange_type)?;
        let letters = ranges.iter().try_fold(unit, |len, range| len.checked_mul(bounds(range, 0)?.extent));
        Ok(Some((
            Key::Intrinsic(Category::Character, unit),
            letters.or(self.length_at.and(Some(0))).ok_or_else(not_understood)?,
        )))
    }

    /// The key and the length of a type that is not an array.
    fn scalar(&self, ty: &Die) -> Result<(Key, usize)> {
        let size = number(ty, DW_AT_byte_size);
        let key = match (ty.tag(), size) {
            (gimli::DW_TAG_array_type, _) => return self.wide_string(ty)?.ok_or_else(not_understood),
            (gimli::DW_TAG_pointer_type, _) => return Ok((Key::Intrinsic(Category::Bits, 8), 8)),
            (gimli::DW_TAG_string_type, _) if size.is_some() || self.is_deferred(ty) => {
                Key::Intrinsic(Category::Character, 1)
            }
            (gimli::DW_TAG_structure_type, Some(_)) => {
                Key::Dwarf(Entry { offset: ty.offset().0, ..self.entry })
            }
            (gimli::DW_TAG_base_type, Some(size)) => Key::Intrinsic(category(ty), size),
            _ => return Err(not_understood()),
        };
        Ok((key, size.unwrap_or(0)))
    }
}

fn category(base: &Die) -> Category {
    let Some(AttributeValue::Encoding(encoding)) = base.attr_value(gimli::DW_AT_encoding) else {
        return Category::Bits;
    };
    match encoding {
        gimli::DW_ATE_signed | gimli::DW_ATE_unsigned => Category::Integer,
        gimli::DW_ATE_signed_char if number(base, DW_AT_byte_size) == Some(1) => Category::Integer,
        gimli::DW_ATE_unsigned_char => Category::Character,
        gimli::DW_ATE_float => Category::Real,
        gimli::DW_ATE_complex_float => Category::Complex,
        gimli::DW_ATE_boolean => Category::Logical,
        _ => Category::Bits,
    }
}

fn bounds(range: &Die, stride: isize) -> Option<Dim> {
    let constant = |value: AttributeValue<_>| match value {
        AttributeValue::Sdata(value) => Some(value),
        _ => value.udata_value().map(|value| value as i64),
    };
    let lower = range.attr_value(gimli::DW_AT_lower_bound).map_or(Some(1), constant)?;
    let upper = match range.attr_value(gimli::DW_AT_count) {
        Some(count) => lower.checked_add(constant(count)?)?.checked_sub(1)?,
        None => constant(range.attr_value(gimli::DW_AT_upper_bound)?)?,
    };
    Some(Dim::between(lower, upper, stride))
}
