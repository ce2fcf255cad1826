//! Turns the entry of a derived type into a layout. Whatever is not understood is refused.

use super::die::Die;
use super::errors::{REMEDY, damaged};
use super::members::Reader;
use super::{gfortran, ifx, nvfortran};
use crate::error::{Result, bail, error};
use crate::host::key::DwarfEntry;
use crate::host::type_descriptor::TypeDescriptor;
use crate::host::types::Listed;
use crate::host::{Body, Format, Member, Resolver, Type};

struct Field {
    name: &'static str,
    offset: usize,
    entry: Die,
}

pub fn read_type(entry: DwarfEntry, resolve: Resolver) -> Result<&'static Type> {
    let record = Die::of_key(entry)?;
    let descriptor =
        if entry.format == Format::Nvfortran { nvfortran::descriptor_of(&record)? } else { None };
    read(&record, entry.format, descriptor.as_ref(), resolve)
}

/// The parent type and the components, by rising offset.
fn fields_of(record: &Die) -> Result<Vec<Field>> {
    let mut fields = Vec::new();
    for entry in record.children(gimli::DW_TAG_inheritance)? {
        let name = entry.ty()?.map_or("", |parent| parent.name());
        fields.push(Field {
            name,
            offset: entry.number(gimli::DW_AT_data_member_location).unwrap_or(0),
            entry,
        });
    }
    for entry in record.children(gimli::DW_TAG_member)? {
        let is_bound_procedure = entry.ty()?.is_some_and(|ty| ty.tag() == gimli::DW_TAG_subroutine_type);
        if !is_bound_procedure {
            let Some(offset) = entry.number(gimli::DW_AT_data_member_location) else {
                if record.version() == 2 {
                    bail!(
                        UnknownType,
                        "type {} is described in DWARF 2; compile with -g in place of -gdwarf-2",
                        record.name()
                    );
                }
                return Err(damaged("a member has no offset"));
            };

            fields.push(Field { name: entry.name(), offset, entry });
        }
    }
    fields.sort_by_key(|field| field.offset);
    Ok(fields)
}

/// Under nvfortran, the type's `descriptor` settles what the entry leaves open, and must agree with the rest.
pub fn read(
    record: &Die,
    format: Format,
    descriptor: Option<&TypeDescriptor>,
    resolve: Resolver,
) -> Result<&'static Type> {
    let name = record.name().to_lowercase();
    let Some(size) = record.size() else {
        bail!(UnknownType, "the description of type {name} is incomplete; {REMEDY}");
    };
    let fields = fields_of(record)?;
    let mut members = Vec::new();
    for (index, field) in fields.iter().enumerate() {
        let is_hidden_length = field.name.starts_with('_') && field.name.ends_with("_length");
        if is_hidden_length || field.name.starts_with("_caf_") {
            continue;
        }
        let length = format!("_{}_length", field.name);
        let length = fields.iter().find(|other| other.name == length);
        let reader = Reader {
            format,
            resolve,
            length_at: length.map(|length| length.offset.wrapping_sub(field.offset) as isize),
            room: fields.get(index + 1).map_or(size, |next| next.offset).saturating_sub(field.offset),
        };
        if format == Format::Gfortran && field.entry.ty()?.is_none() {
            let cause = error!(
                UnknownType,
                "gfortran gives it no type, as it does a pointer array under -fcoarray=lib; call mirror_register for this type"
            );
            return Err(cause.in_member(&name, field.name));
        }
        let body = reader.type_of(&field.entry).and_then(|ty| match format {
            Format::Nvfortran => nvfortran::body(&reader, &ty, field.offset, descriptor),
            Format::Ifx => ifx::body(&reader, &ty),
            _ => gfortran::body(&reader, &ty),
        });
        let body = body.map_err(|error| error.in_member(&name, field.name))?;
        let is_parent = index == 0
            && matches!(&body, Body::Inline(ty, view) if view.dims.is_empty() && ty.name.eq_ignore_ascii_case(field.name));
        members.push(Member { is_parent, ..Member::new(field.name, field.offset, body) });
    }
    let ty = Type::record(name, size, members, Listed::All)?;
    descriptor.map_or(Ok(()), |descriptor| descriptor.check(ty))?;
    Ok(ty)
}
