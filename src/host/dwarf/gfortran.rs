//! The members that gfortran describes in its own way.

use super::die::Die;
use super::members::{Reader, is_dynamic_array, not_understood, rank_of};
use crate::error::Result;
use crate::host::{Attribute, Body, Category, Element, Indirect, Key, MAX_RANK, TypeRef};

pub fn body(reader: &Reader, ty: &Die) -> Result<Body> {
    if ty.is_record() && ty.name().starts_with("__class_") {
        class(reader, ty)
    } else if is_undescribed(ty) && reader.length_at.is_some() {
        undescribed_array(reader, Key::Intrinsic(Category::Character, 1), None)
    } else if is_undescribed(ty) && ty.name().is_empty() {
        undescribed_array(reader, Key::Intrinsic(Category::Bits, 0), Some(0))
    } else if is_sized_by_a_parameter(ty) {
        let (rank, element) = (rank_of(ty)?, reader.element(&reader.type_of(ty)?)?);
        Ok(reader.descriptor(rank, reader.format.size(rank), Attribute::Allocatable, element))
    } else {
        reader.body(ty)
    }
}

/// gfortran does not describe an array whose elements have no fixed size, or none: deferred-length strings, and types
/// without components.
fn is_undescribed(ty: &Die) -> bool {
    ty.is_record() && ty.has(gimli::DW_AT_declaration)
}

/// gfortran allocates such a component as it does an allocatable, and leaves its span undefined.
fn is_sized_by_a_parameter(ty: &Die) -> bool {
    is_dynamic_array(ty) && !ty.has(gimli::DW_AT_allocated) && !ty.has(gimli::DW_AT_associated)
}

/// The rank of a descriptor that takes this many bytes.
fn rank_for(reader: &Reader, bytes: usize) -> Result<usize> {
    (1..=MAX_RANK).rfind(|&rank| reader.format.size(rank) <= bytes).ok_or_else(not_understood)
}

fn undescribed_array(reader: &Reader, key: Key, element_len: Option<usize>) -> Result<Body> {
    let rank = rank_for(reader, reader.room)?;
    let element = Element::Fixed(TypeRef::new(key), element_len);
    Ok(reader.descriptor(rank, reader.format.size(rank), Attribute::Either, element))
}

fn class(reader: &Reader, container: &Die) -> Result<Body> {
    let member = |record: &Die, name| record.member(name)?.ok_or_else(not_understood);
    // Under -fcoarray=lib a pointer array has no type.
    let data = member(container, "_data")?.ty()?.filter(|data| !is_undescribed(data));
    let table = member(container, "_vptr")?;
    let vptr = table.number(gimli::DW_AT_data_member_location);
    let (rank, declared) = match data {
        Some(data) => (if data.tag() == gimli::DW_TAG_array_type { rank_of(&data)? } else { 0 }, data.ty()?),
        None => {
            let table = reader.type_of(&reader.type_of(&table)?)?;
            (rank_for(reader, vptr.unwrap_or(0))?, reader.type_of(&member(&table, "_def_init")?)?.ty()?)
        }
    };
    let size = container.size().ok_or_else(not_understood)?;
    let vptr = vptr.filter(|vptr| vptr.saturating_add(8) <= size);
    let coarray_bytes = vptr.and_then(|vptr| vptr.checked_sub(reader.format.size(rank)));
    let coarray_bytes = coarray_bytes.filter(|bytes| bytes % 8 == 0).ok_or_else(not_understood)?;
    let (attribute, element) =
        (Attribute::of(container.name().ends_with('a')), reader.dynamic(declared.as_ref())?);
    Ok(match reader.descriptor(rank, size, attribute, element) {
        Body::Indirect(component) => Body::Indirect(Indirect { coarray_bytes, ..component }),
        other => other,
    })
}
