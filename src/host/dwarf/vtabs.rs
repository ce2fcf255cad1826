//! From gfortran's vtab to its type's entry. Type names repeat across modules, so none is trusted alone.

use super::die::Die;
use super::file::DebugFile;
use super::images::find_symbols;
use super::unit::every_unit;
use crate::error::Result;
use crate::host::{Vtab, loaded};

/// The entries that could be the type's, and its name for a message.
pub fn entries_of(vtab: usize) -> Result<(Vec<Die>, String)> {
    // The vtab may have been copied into the executable; its procedures stay where the type was compiled.
    let code = Vtab::read(vtab).map_or(0, |vtab| vtab.copy);
    let exported = loaded::exported_name(vtab);
    let is_vtab = |entry: &Die| {
        entry.static_address() == Some(vtab)
            || exported.is_some() && entry.text(gimli::DW_AT_linkage_name) == exported.as_deref()
    };
    if let Some(home) = loaded::containing(code).or_else(|| loaded::containing(vtab)) {
        let file = DebugFile::of(&home)?;
        for unit in file.units_of_code(code).into_iter().chain(file.fortran_units()) {
            for variable in Die::search(&unit, gimli::DW_TAG_variable, is_vtab)? {
                if let Some(record) = type_of_vtab(&variable.declaration()?)? {
                    return Ok((vec![record], "of this object".to_owned()));
                }
            }
        }
    }
    let symbol = vtab_symbol(vtab).unwrap_or_default();
    let Some((scope, mangled)) = scope_and_type(&symbol) else {
        let name = symbol.split_once("__vtab_").map_or("of this object", |(_, name)| name);
        return Ok((Vec::new(), name.to_owned()));
    };
    let type_name = mangled.to_lowercase();
    let mut found = Vec::new();
    // The defining module has no debug information, but units that use the type describe it. They give
    // only its name, so that must be the name of no other type with a vtab.
    if symbol.contains("_MOD_") && namesakes_of(vtab).is_empty() {
        for unit in every_unit() {
            let is_match = |entry: &Die| entry.name() == type_name && entry.size().is_some();
            found.extend(Die::search(&unit, gimli::DW_TAG_structure_type, is_match)?);
        }
    }
    Ok((found, format!("{type_name} of {scope}")))
}

fn type_of_vtab(variable: &Die) -> Result<Option<Die>> {
    let Some(vtype) = variable.ty()? else { return Ok(None) };
    let Some(default_value) = vtype.member("_def_init")? else { return Ok(None) };
    let Some(pointer) = default_value.ty()? else { return Ok(None) };
    Ok(pointer.ty()?.filter(Die::is_record))
}

fn vtab_symbol(vtab: usize) -> Option<String> {
    let in_file = || find_symbols(&loaded::containing(vtab)?, |_, address| address == vtab).pop();
    loaded::exported_name(vtab).or_else(|| in_file().map(|(name, _)| name))
}

/// Splits a symbol such as `__m_MOD___vtab_m_Field`. gfortran capitalises the type's name.
fn scope_and_type(symbol: &str) -> Option<(&str, &str)> {
    let (_, name) = symbol.split_once("__vtab_")?;
    let at = name.find(|c: char| c.is_ascii_uppercase()).filter(|&at| at > 1)?;
    Some((&name[..at - 1], name[at..].split('.').next()?))
}

/// The vtabs of the other types that have this one's name.
pub fn namesakes_of(vtab: usize) -> Vec<usize> {
    let symbol = vtab_symbol(vtab).unwrap_or_default();
    let Some((_, mangled)) = scope_and_type(&symbol) else { return Vec::new() };
    let is_namesake =
        |other: &str, _| other != symbol && scope_and_type(other).is_some_and(|(_, name)| name == mangled);
    loaded::all()
        .iter()
        .flat_map(|object| find_symbols(object, is_namesake))
        .map(|(_, address)| address)
        .collect()
}

/// The vtabs of all types that have a name.
pub fn vtabs_named(name: &str) -> Vec<usize> {
    let has_name =
        |symbol: &str, _| scope_and_type(symbol).is_some_and(|(_, other)| other.eq_ignore_ascii_case(name));
    loaded::all()
        .iter()
        .flat_map(|object| find_symbols(object, has_name))
        .map(|(_, address)| address)
        .collect()
}
