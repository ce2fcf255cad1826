//! From a run-time type word to the type's entry. Type names repeat across modules, so none is trusted alone.

use super::errors::REMEDY;
use super::file::{DebugFile, find_symbols};
use super::members;
use super::unit::{Die, Unit, every_unit, static_address};
use crate::error::{Result, bail};
use crate::layout::loaded::{self, Loaded};
use crate::layout::memory::{try_copy, try_word};
use crate::layout::{Format, Resolver, Type, token};
use gimli::AttributeValue;

const VTAB_COPY_PROCEDURE: usize = 32;
const NVFORTRAN_NAME: usize = 112;

pub fn find_type(format: Format, address: usize, resolve: Resolver) -> Result<&'static Type> {
    let size = token::at(format, address)?.size;
    let (found, name) = match format {
        Format::Gfortran => from_vtab(address, resolve)?,
        _ => from_type_descriptor(address, resolve)?,
    };
    let mut types = found.into_iter().filter(|ty| ty.size == size);
    let Some(ty) = types.next() else {
        bail!(UnknownType, "type {name} is not described in the program; {REMEDY}");
    };
    if types.any(|other| other.signature != ty.signature) {
        bail!(UnknownType, "several types in the program could be {name}; {REMEDY}");
    }
    Ok(ty)
}

fn from_vtab(vtab: usize, resolve: Resolver) -> Result<(Vec<&'static Type>, String)> {
    // The vtab may have been copied into the executable; its procedures stay where the type was compiled.
    let code = try_word(vtab + VTAB_COPY_PROCEDURE).unwrap_or(0);
    let exported = loaded::exported_name(vtab);
    if let Some(home) = loaded::containing(code).or_else(|| loaded::containing(vtab)) {
        let file = DebugFile::of(&home)?;
        let likely = file.unit_of_code(code.wrapping_sub(home.bias) as u64);
        for unit in likely.into_iter().chain(file.fortran_units()) {
            if let Some(ty) = vtab_in(&unit, &home, vtab, exported.as_deref(), resolve)? {
                return Ok((vec![ty], String::new()));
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
            let is_match =
                |entry: &Die| unit.name(entry) == type_name && entry.has_attr(gimli::DW_AT_byte_size);
            for offset in unit.search(gimli::DW_TAG_structure_type, is_match)? {
                found.push(members::read(&unit, offset, Format::Gfortran, resolve)?);
            }
        }
    }
    Ok((found, format!("{type_name} of {scope}")))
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

fn vtab_in(
    unit: &Unit,
    home: &Loaded,
    vtab: usize,
    exported: Option<&str>,
    resolve: Resolver,
) -> Result<Option<&'static Type>> {
    let is_vtab = |entry: &Die| {
        static_address(entry) == Some(vtab.wrapping_sub(home.bias))
            || exported.is_some() && unit.text(entry, gimli::DW_AT_linkage_name) == exported
    };
    for offset in unit.search(gimli::DW_TAG_variable, is_vtab)? {
        let variable = unit.entry(offset)?;
        let origin = [gimli::DW_AT_abstract_origin, gimli::DW_AT_specification];
        let found = match origin.into_iter().find_map(|attribute| variable.attr_value(attribute)) {
            Some(AttributeValue::DebugInfoRef(at)) => {
                let early = unit.file.unit_holding(at.0)?;
                type_of_vtab(&early, &early.entry(at.0 - early.start())?, resolve)?
            }
            Some(AttributeValue::UnitRef(at)) => type_of_vtab(unit, &unit.entry(at.0)?, resolve)?,
            _ => type_of_vtab(unit, &variable, resolve)?,
        };
        if found.is_some() {
            return Ok(found);
        }
    }
    Ok(None)
}

fn type_of_vtab(unit: &Unit, variable: &Die, resolve: Resolver) -> Result<Option<&'static Type>> {
    let Some(vtype) = unit.type_of(variable)? else { return Ok(None) };
    let Some(default_value) = unit.member(&vtype, "_def_init")? else { return Ok(None) };
    let Some(pointer) = unit.type_of(&default_value)? else { return Ok(None) };
    let record = unit.type_of(&pointer)?.filter(|ty| ty.tag() == gimli::DW_TAG_structure_type);
    record.map(|record| members::read(unit, record.offset().0, Format::Gfortran, resolve)).transpose()
}

/// nvfortran names each type descriptor, and a variable of that name is an array of the type.
fn from_type_descriptor(address: usize, resolve: Resolver) -> Result<(Vec<&'static Type>, String)> {
    let letters =
        (address + NVFORTRAN_NAME..).map_while(|at| try_copy(at, 1)?.pop().filter(|&byte| byte != 0));
    let name: String = letters.take(256).map(char::from).collect();
    let mut found = Vec::new();
    if let Some(home) = loaded::containing(address) {
        for unit in DebugFile::of(&home)?.fortran_units() {
            for offset in unit.search(gimli::DW_TAG_variable, |entry| unit.name(entry) == name)? {
                if let Some(array) = unit.type_of(&unit.entry(offset)?)?
                    && let Some(record) = unit.type_of(&array)?
                {
                    found.push(members::read(&unit, record.offset().0, Format::Nvfortran, resolve)?);
                }
            }
        }
    }
    Ok((found, name))
}
