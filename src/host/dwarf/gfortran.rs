//! The members that gfortran describes in its own way.

use super::die::Die;
use super::members::{Reader, not_understood, rank_of};
use crate::error::Result;
use crate::host::{Attribute, Body, Category, Element, Key, MAX_RANK, TypeRef};

pub fn body(reader: &Reader, ty: &Die) -> Result<Body> {
    if ty.is_record() && ty.name().starts_with("__class_") {
        class(reader, ty)
    } else if ty.is_record() && ty.has(gimli::DW_AT_declaration) && reader.length_at.is_some() {
        deferred_strings(reader)
    } else {
        reader.body(ty)
    }
}

/// An array of deferred-length strings has no description; its size gives its rank.
fn deferred_strings(reader: &Reader) -> Result<Body> {
    let rank =
        (1..=MAX_RANK).rfind(|&rank| reader.format.size(rank) <= reader.room).ok_or_else(not_understood)?;
    let element = Element::Fixed(TypeRef::new(Key::Intrinsic(Category::Character, 1)), None);
    Ok(reader.descriptor(rank, reader.format.size(rank), Attribute::Either, element))
}

fn class(reader: &Reader, container: &Die) -> Result<Body> {
    let data = reader.type_of(&container.member("_data")?.ok_or_else(not_understood)?)?;
    let rank = if data.tag() == gimli::DW_TAG_array_type { rank_of(&data)? } else { 0 };
    let vptr = container.member("_vptr")?.and_then(|vptr| vptr.number(gimli::DW_AT_data_member_location));
    let size = container.size().ok_or_else(not_understood)?;
    if vptr != Some(reader.format.size(rank)) || size < reader.format.size(rank) + 8 {
        return Err(not_understood());
    }
    Ok(reader.descriptor(
        rank,
        size,
        Attribute::of(container.name().ends_with('a')),
        reader.dynamic(data.ty()?.as_ref())?,
    ))
}
