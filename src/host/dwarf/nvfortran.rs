//! How nvfortran describes its types.
//!
//! Its descriptors have no members in DWARF, and their sizes differ between versions. So a descriptor takes all the room
//! up to the next member. It is not known whether a `class` scalar is described as a pointer or as a record; both are read.

use super::die::Die;
use super::file::DebugFile;
use super::images::symbols_in;
use super::members::{Reader, attribute_of, is_dynamic_array, is_pointer, not_understood, rank_of};
use crate::error::{Result, bail};
use crate::host::type_descriptor::TypeDescriptor;
use crate::host::{Attribute, Body, Category, Element, Format, Key, TypeRef, View, measured};

pub const REMEDY: &str = "compile its module with -g -gopt and do not strip it, or call mirror_register";
/// No member is aligned to more than this.
const MOST_PADDING: usize = 16;

/// The record of which a variable that is named like a type descriptor is an array.
fn record_behind(variable: &Die) -> Option<Die> {
    variable.ty().ok()??.ty().ok()?.filter(Die::is_record)
}

pub fn entries_of(file: &'static DebugFile, descriptor: &TypeDescriptor) -> Result<Vec<Die>> {
    let mut named = Vec::new();
    let mut namesakes = Vec::new();
    for unit in file.fortran_units() {
        let variables =
            Die::search(&unit, gimli::DW_TAG_variable, |entry| descriptor.is_called(entry.name()))?;
        named.extend(variables.iter().filter_map(record_behind));
        // A module's types may have no such variable.
        let is_namesake = |entry: &Die, around: &dyn Fn() -> Vec<&'static str>| {
            entry.name() == descriptor.name
                && entry.size() == Some(descriptor.size)
                && around().first().is_none_or(|scope| *scope == descriptor.scope)
        };
        namesakes.extend(Die::search_scopes(&unit, gimli::DW_TAG_structure_type, is_namesake)?);
    }
    Ok(if named.is_empty() { namesakes } else { named })
}

/// The type descriptor of a record that was reached through another's member, if its unit names one.
pub fn descriptor_of(record: &Die) -> Result<Option<TypeDescriptor>> {
    let key = record.key(Format::Nvfortran);
    let is_its_variable = |entry: &Die| {
        entry.name().ends_with("$td")
            && record_behind(entry).is_some_and(|found| found.key(Format::Nvfortran) == key)
    };
    let Some(variable) = Die::search(&record.unit, gimli::DW_TAG_variable, is_its_variable)?.pop() else {
        return Ok(None);
    };
    let symbol = variable.name().replace('$', "_") + "_";
    let file = record.unit.file;
    let found = symbols_in(file.image, file.bias, |name, _| name == symbol).pop();
    Ok(found.and_then(|(_, address)| TypeDescriptor::read(address).ok()))
}

pub fn body(reader: &Reader, ty: &Die, offset: usize, owner: Option<&TypeDescriptor>) -> Result<Body> {
    let room = reader.room;
    let listed =
        owner.and_then(|owner| owner.link_at(offset)).map_or(Attribute::Either, |link| link.attribute);
    let attribute = if is_dynamic_array(ty) { attribute_of(ty) } else { listed };
    let descriptor = |rank, element| Ok(reader.descriptor(rank, room, attribute, element));
    if is_dynamic_array(ty) {
        let (rank, element) = (rank_of(ty)?, reader.type_of(ty)?);
        if room < reader.format.size(rank) {
            return Err(not_understood());
        }
        // A `class` array looks like any other.
        let element =
            if element.is_record() { reader.dynamic(Some(&element))? } else { reader.element(&element)? };
        return descriptor(rank, element);
    }
    let described = if is_pointer(ty) { ty.ty()? } else { Some(ty.clone()) };
    let Some(described) = described.filter(|target| target.tag() != gimli::DW_TAG_subroutine_type) else {
        let is_unlimited =
            ty.ty()?.is_none() && room == measured::get().class_scalar && is_listed(owner, offset);
        return if is_unlimited { descriptor(0, reader.dynamic(None)?) } else { bits(reader) };
    };
    let size = if is_pointer(ty) { Some(8) } else { ty.size() };
    let fills_its_room = size.is_some_and(|size| size <= room && room - size < MOST_PADDING);
    if described.tag() == gimli::DW_TAG_string_type && (!fills_its_room || reader.is_deferred(&described)) {
        if room != measured::get().deferred_string {
            return Err(not_understood());
        }
        return descriptor(0, Element::Fixed(TypeRef::new(Key::Intrinsic(Category::Character, 1)), None));
    }
    let could_be_class = described.is_record() && room == measured::get().class_scalar;
    if could_be_class && (!fills_its_room || is_class(&described, offset, owner)?) {
        return descriptor(0, reader.dynamic(Some(&described))?);
    }
    if size.is_some() && !fills_its_room {
        return Err(not_understood());
    }
    if is_pointer(ty) { descriptor(0, reader.element(&described)?) } else { reader.inline(ty) }
}

/// A procedure pointer, with its descriptor.
fn bits(reader: &Reader) -> Result<Body> {
    Ok(Body::Inline(
        (reader.resolve)(Key::Intrinsic(Category::Bits, reader.room))?,
        View::scalar(0, reader.room),
    ))
}

fn is_listed(owner: Option<&TypeDescriptor>, offset: usize) -> bool {
    owner.is_none_or(|owner| owner.link_at(offset).is_some())
}

/// For a record that is as large as a `class` scalar. Only the list of its owner's links can tell the two apart.
fn is_class(record: &Die, offset: usize, owner: Option<&TypeDescriptor>) -> Result<bool> {
    let Some(owner) = owner else {
        bail!(
            UnknownType,
            "it could be a class scalar or a derived type of the same size; call mirror_register for this type"
        );
    };
    let declared = owner.link_at(offset).and_then(|link| TypeDescriptor::read(link.declared).ok());
    Ok(declared
        .is_some_and(|declared| declared.name == record.name() && Some(declared.size) == record.size()))
}
