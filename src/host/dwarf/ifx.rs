//! How ifx describes its types.

use super::die::Die;
use super::members::{Reader, attribute_of, is_dynamic_array, is_pointer, not_understood, rank_of};
use super::unit::every_unit;
use crate::error::Result;
use crate::host::format::{IFX_CLASS_EXTRA, ifx_descriptor_size};
use crate::host::{Attribute, Body, MAX_RANK, token};

/// The entries that could be the type of a run-time record, and its name for a message.
pub fn entries_of(type_record: usize) -> Result<(Vec<Die>, String)> {
    let full_name = token::ifx_name(type_record).unwrap_or_default().to_lowercase();
    let mut scopes = Vec::from_iter(full_name.split('#'));
    let name = scopes.pop().unwrap_or_default();
    let mut found = Vec::new();
    for unit in every_unit() {
        // A type's entry may lie in the first procedure that uses it, however far out it was defined.
        let mut depths = Vec::new();
        let is_match = |entry: &Die, around: &dyn Fn() -> Vec<&'static str>| {
            if !entry.name().eq_ignore_ascii_case(name) || entry.size().is_none() {
                return false;
            }
            let around = around();
            let is_inside = around.len() >= scopes.len()
                && around.iter().zip(&scopes).all(|(left, right)| left.eq_ignore_ascii_case(right));
            depths.extend(is_inside.then_some(around.len()));
            is_inside
        };
        found = Die::search_scopes(&unit, gimli::DW_TAG_structure_type, is_match)?;
        if let Some(exact) = depths.iter().position(|&depth| depth == scopes.len()) {
            found = vec![found.swap_remove(exact)];
        }
        if !found.is_empty() {
            break;
        }
    }
    Ok((found, format!("{name} of {}", scopes.join("%"))))
}

pub fn body(reader: &Reader, ty: &Die) -> Result<Body> {
    if ty.tag() == gimli::DW_TAG_string_type && ty.has(gimli::DW_AT_data_location) {
        return Ok(reader.descriptor(0, ifx_descriptor_size(0), Attribute::Either, reader.element(ty)?));
    }
    let class_size = |rank| ifx_descriptor_size(rank) + IFX_CLASS_EXTRA;
    let target = ty.ty()?;
    let is_procedure = target.as_ref().is_some_and(|target| target.tag() == gimli::DW_TAG_subroutine_type);
    // A `class` component is described as a pointer, and only the room that it takes shows what it is.
    if !is_pointer(ty) || is_procedure || reader.room < class_size(0) {
        return reader.body(ty);
    }
    let (rank, attribute, declared) = match target {
        Some(array) if is_dynamic_array(&array) => (rank_of(&array)?, attribute_of(&array), array.ty()?),
        Some(record) => (0, Attribute::Either, Some(record)),
        None => (
            (0..=MAX_RANK).rfind(|&rank| class_size(rank) <= reader.room).unwrap_or(0),
            Attribute::Either,
            None,
        ),
    };
    if !(class_size(rank)..class_size(rank + 1)).contains(&reader.room) {
        return Err(not_understood());
    }
    Ok(reader.descriptor(rank, class_size(rank), attribute, reader.dynamic(declared.as_ref())?))
}
