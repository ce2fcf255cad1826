//! From a run-time type word to the type's entry. Type names repeat across modules, so none is trusted alone.

use super::file::{DebugFile, find_symbol};
use super::unit::{Die, Unit, static_address};
use super::{Entry, REMEDY, members};
use crate::error::{Result, bail};
use crate::layout::loaded::{self, Loaded};
use crate::layout::memory::{try_copy, try_word};
use crate::layout::{Format, Type, token};
use gimli::AttributeValue;

const VTAB_COPY_PROCEDURE: usize = 32;
const NVFORTRAN_NAME: usize = 112;

pub fn find_type(format: Format, address: usize) -> Result<&'static Type> {
    let size = token::at(format, address)?.size;
    let (found, name) = match format {
        Format::Gfortran => from_vtab(address)?,
        _ => from_type_descriptor(address)?,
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

fn read(unit: &Unit, ty: &Die, format: Format) -> Result<&'static Type> {
    members::read(unit, Entry { file: unit.file, unit: unit.start(), offset: ty.offset().0, format })
}

fn from_vtab(vtab: usize) -> Result<(Vec<&'static Type>, String)> {
    // The vtab may have been copied into the executable; its procedures stay where the type was compiled.
    let code = try_word(vtab + VTAB_COPY_PROCEDURE).unwrap_or(0);
    let exported = loaded::exported_name(vtab);
    if let Some(home) = loaded::containing(code).or_else(|| loaded::containing(vtab)) {
        let file = DebugFile::of(&home)?;
        let likely = file.unit_of_code(code.wrapping_sub(home.bias) as u64);
        for unit in likely.into_iter().chain(file.fortran_units()) {
            if let Some(ty) = vtab_in(&unit, &home, vtab, exported.as_deref())? {
                return Ok((vec![ty], String::new()));
            }
        }
    }
    let symbol = exported
        .or_else(|| find_symbol(&loaded::containing(vtab)?, |_, address| address == vtab))
        .unwrap_or_default();
    let name = symbol.split_once("__vtab_").map_or("", |(_, name)| name);

    let Some(at) = name.find(|c: char| c.is_ascii_uppercase()).filter(|&at| at > 1) else {
        return Ok((Vec::new(), if name.is_empty() { "of this object" } else { name }.to_owned()));
    };
    let (scope, mangled) = (&name[..at - 1], name[at..].split('.').next().unwrap_or_default());
    let (type_name, mut found) = (mangled.to_lowercase(), Vec::new());
    // The defining module has no debug information, but units that use the type describe it. They give
    // only its name, so that must be the name of no other type with a vtab.
    let is_namesake = |other: &str| {
        other.contains("__vtab_")
            && other != symbol
            && other.split('.').next().is_some_and(|stem| stem.ends_with(&format!("_{mangled}")))
    };
    if symbol.contains("_MOD_")
        && !loaded::all().iter().any(|object| find_symbol(object, |other, _| is_namesake(other)).is_some())
    {
        for unit in every_unit() {
            let is_match =
                |entry: &Die| unit.name(entry) == type_name && entry.has_attr(gimli::DW_AT_byte_size);
            for offset in unit.search(gimli::DW_TAG_structure_type, is_match)? {
                found.push(read(&unit, &unit.entry(offset)?, Format::Gfortran)?);
            }
        }
    }
    Ok((found, format!("{type_name} of {scope}")))
}

fn every_unit() -> impl Iterator<Item = Unit> {
    loaded::all()
        .into_iter()
        .filter_map(|object| DebugFile::of(&object).ok())
        .flat_map(DebugFile::fortran_units)
}

fn vtab_in(unit: &Unit, home: &Loaded, vtab: usize, exported: Option<&str>) -> Result<Option<&'static Type>> {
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
                type_of_vtab(&early, &early.entry(at.0 - early.start())?)?
            }
            Some(AttributeValue::UnitRef(at)) => type_of_vtab(unit, &unit.entry(at.0)?)?,
            _ => type_of_vtab(unit, &variable)?,
        };
        if found.is_some() {
            return Ok(found);
        }
    }
    Ok(None)
}

fn type_of_vtab(unit: &Unit, variable: &Die) -> Result<Option<&'static Type>> {
    unit.type_of(variable)?.map_or(Ok(None), |vtype| type_behind(unit, &vtype))
}

fn type_behind(unit: &Unit, vtype: &Die) -> Result<Option<&'static Type>> {
    let Some(default_value) = unit.member(vtype, "_def_init")? else { return Ok(None) };
    let Some(pointer) = unit.type_of(&default_value)? else { return Ok(None) };
    let record = unit.type_of(&pointer)?.filter(|ty| ty.tag() == gimli::DW_TAG_structure_type);
    record.map(|record| read(unit, &record, Format::Gfortran)).transpose()
}

/// nvfortran names each type descriptor, and a variable of that name is an array of the type.
fn from_type_descriptor(address: usize) -> Result<(Vec<&'static Type>, String)> {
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
                    found.push(read(&unit, &record, Format::Nvfortran)?);
                }
            }
        }
    }
    Ok((found, name))
}
