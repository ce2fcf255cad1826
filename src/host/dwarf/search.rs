//! Searches through all the types of the program.

use super::die::Die;
use super::file::DebugFile;
use super::record;
use super::unit::{Unit, every_unit};
use crate::error::Result;
use crate::host::{Body, Category, Format, Resolver, Type, loaded};
use gimli::AttributeValue;
use parking_lot::Mutex;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// Reads every derived type in a file, as a check on the reader.
pub fn read_all_types(
    file: &'static DebugFile,
    format: Format,
    resolve: Resolver,
) -> Vec<Result<&'static Type>> {
    file.fortran_units().flat_map(|unit| records(&unit, format, resolve, |_| true)).collect()
}

/// The derived types that the program's sources declare.
pub fn derived_types(format: Format, resolve: Resolver, only_extensions: bool) -> Vec<&'static Type> {
    let has_parent = |entry: &Die| -> Result<bool> {
        let Some(first) = entry.children(gimli::DW_TAG_member)?.into_iter().next() else { return Ok(false) };
        let is_parent = first.ty()?.is_some_and(|ty| ty.name().eq_ignore_ascii_case(first.name()));
        Ok(is_parent || !entry.children(gimli::DW_TAG_inheritance)?.is_empty())
    };
    // Each unit that uses a type describes it again.
    let mut seen = BTreeSet::new();
    let mut is_wanted = |entry: &Die| {
        let members = || Vec::from_iter(entry.children(gimli::DW_TAG_member).iter().flatten().map(Die::name));
        entry.name().starts_with(char::is_alphabetic)
            && (!only_extensions || has_parent(entry).unwrap_or(false))
            && seen.insert((entry.name(), entry.size(), members()))
    };
    every_unit().flat_map(|unit| records(&unit, format, resolve, &mut is_wanted)).flatten().collect()
}

fn records(
    unit: &Arc<Unit>,
    format: Format,
    resolve: Resolver,
    wanted: impl FnMut(&Die) -> bool,
) -> Vec<Result<&'static Type>> {
    let entries = Die::search(unit, gimli::DW_TAG_structure_type, wanted).unwrap_or_default();
    entries.iter().map(|entry| record::read_type(entry.key(format), resolve)).collect()
}

/// Whether gfortran describes a record, a complex number or a string of `size` bytes that has `element` as a part.
pub fn has_container(size: usize, element: &Type, resolve: Resolver) -> bool {
    static ANSWERS: Mutex<BTreeMap<(u64, usize, u32), bool>> = Mutex::new(BTreeMap::new());
    let has_size = |entry: &Die| entry.size() == Some(size);
    let is_complex = |entry: &Die| {
        has_size(entry)
            && entry.value(gimli::DW_AT_encoding)
                == Some(AttributeValue::Encoding(gimli::DW_ATE_complex_float))
    };
    let describes_one = |unit: Arc<Unit>| {
        let has_complex =
            || Die::search(&unit, gimli::DW_TAG_base_type, is_complex).is_ok_and(|found| !found.is_empty());
        let records = records(&unit, Format::Gfortran, resolve, has_size);
        records.into_iter().flatten().any(|ty| holds(ty, element))
            || (element.category == Some(Category::Real) && size == 2 * element.size && has_complex())
    };
    // A string of any length can have substrings.
    if element.category == Some(Category::Character) {
        return true;
    }
    let question = (loaded::changes(), size, element.signature);
    *ANSWERS.lock().entry(question).or_insert_with(|| every_unit().any(describes_one))
}

fn holds(record: &Type, element: &Type) -> bool {
    record.members.iter().any(|member| {
        let Body::Inline(ty, _) = &member.body else { return false };
        let is_half = ty.category == Some(Category::Complex) && ty.size == 2 * element.size;
        ty.signature == element.signature || is_half || holds(ty, element)
    })
}
