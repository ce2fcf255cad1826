//! From a run-time type word to the type's layout.

use super::die::Die;
use super::errors::REMEDY;
use super::file::DebugFile;
use super::{ifx, nvfortran, record, vtabs};
use crate::error::{Result, bail};
use crate::host::type_descriptor::TypeDescriptor;
use crate::host::{Format, Resolver, Type, loaded, token};

const IFX_REMEDY: &str = "compile with -g and do not strip. ifx describes only the types of variables, and under the names \
                          that `use` gives them: declare a variable of this type in its own module, or call mirror_register";

pub fn find_type(format: Format, address: usize, resolve: Resolver) -> Result<&'static Type> {
    let size = token::at(format, address)?.size;
    match (format, loaded::containing(address)) {
        (Format::Nvfortran, Some(home)) => find_type_in(DebugFile::of(&home)?, address, resolve),
        (Format::Ifx, _) => {
            let (found, name) = ifx::entries_of(address)?;
            the_one(&found, &name, IFX_REMEDY, |entry| record::read(entry, format, None, resolve))
        }
        _ => {
            let (mut found, name) = vtabs::entries_of(address)?;
            found.retain(|entry| entry.size() == Some(size));
            the_one(&found, &name, REMEDY, |entry| record::read(entry, format, None, resolve))
        }
    }
}

/// The type of nvfortran's type descriptor at `address`.
pub fn find_type_in(file: &'static DebugFile, address: usize, resolve: Resolver) -> Result<&'static Type> {
    let descriptor = TypeDescriptor::read(address)?;
    let found = nvfortran::entries_of(file, &descriptor)?;
    let read = |entry: &Die| record::read(entry, Format::Nvfortran, Some(&descriptor), resolve);
    the_one(&found, &descriptor.title(), nvfortran::REMEDY, read)
}

fn the_one(
    entries: &[Die],
    name: &str,
    remedy: &str,
    read: impl Fn(&Die) -> Result<&'static Type>,
) -> Result<&'static Type> {
    let types = entries.iter().map(read).collect::<Result<Vec<_>>>()?;
    let Some(&ty) = types.first() else {
        bail!(UnknownType, "type {name} is not described in the program; {remedy}");
    };
    if types.iter().any(|other| other.signature != ty.signature) {
        bail!(UnknownType, "several types in the program could be {name}; {REMEDY}");
    }
    Ok(ty)
}
