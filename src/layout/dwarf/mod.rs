//! Reflection for gfortran and nvfortran: layouts from DWARF debug information.

mod file;
mod locate;
mod members;
mod unit;

use super::{Format, Type};
use crate::error::{Error, Result, error};
pub use file::DebugFile;
pub use locate::find_type;

/// The entry of a derived type in the debug information.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Entry {
    file: &'static DebugFile,
    unit: usize,
    offset: usize,
    format: Format,
}

pub fn read_type(entry: Entry) -> Result<&'static Type> {
    members::read(&entry.file.unit(entry.unit)?, entry)
}

/// Reads every derived type in a file, as a check on the reader.
pub fn read_all_types(file: &'static DebugFile, format: Format) -> Vec<Result<&'static Type>> {
    let mut entries = Vec::new();
    for unit in file.fortran_units() {
        let offsets = unit.search(gimli::DW_TAG_structure_type, |_| true).unwrap_or_default();
        entries.extend(offsets.into_iter().map(|offset| Entry { file, unit: unit.start(), offset, format }));
    }
    entries.into_iter().map(read_type).collect()
}

const REMEDY: &str = "compile its module with -g and do not strip it, or call mirror_register";

fn damaged(cause: impl std::fmt::Display) -> Error {
    error!(UnknownType, "the debug information is damaged or in an unknown form ({cause}); {REMEDY}")
}

impl From<gimli::Error> for Error {
    fn from(cause: gimli::Error) -> Self {
        damaged(cause)
    }
}
