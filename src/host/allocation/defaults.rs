//! The bytes of a record that has just been allocated.

use super::{ifx, tokens};
use crate::host::memory::try_copy;
use crate::host::{Attribute, Element, Format, Type, Vtab, flang, registry};
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::sync::Arc;

/// Every allocatable and pointer in it is null. Where the compiler leaves no default values, the rest is zero.
pub fn default_value(format: Format, ty: &Type) -> Arc<[u8]> {
    static KNOWN: Mutex<BTreeMap<u32, Arc<[u8]>>> = Mutex::new(BTreeMap::new());
    if let Some(bytes) = KNOWN.lock().get(&ty.signature) {
        return bytes.clone();
    }
    let from_table = || match format {
        Format::Gfortran => try_copy(Vtab::read(tokens::table_of(format, ty)?)?.default_value, ty.size),
        Format::Flang => flang::default_value(tokens::table_of(format, ty)?, registry::resolve),
        _ => None,
    };
    let mut bytes = from_table().filter(|bytes| bytes.len() == ty.size).unwrap_or_else(|| vec![0; ty.size]);
    for slot in &ty.slots {
        let descriptor = bytes[slot.offset..][..slot.indirect.size].as_chunks_mut::<8>().0;
        descriptor[0] = [0; 8];
        if format == Format::Ifx && descriptor.len() > 1 {
            let is_unlimited = matches!(slot.indirect.element, Element::Dynamic(None));
            let flags = if slot.indirect.attribute == Attribute::Allocatable {
                ifx::USUAL | ifx::ALLOCATABLE
            } else {
                0
            };
            descriptor[3] = (flags | if is_unlimited { ifx::UNLIMITED } else { 0 }).to_ne_bytes();
            descriptor[4] = slot.indirect.rank.to_ne_bytes();
        }
    }
    KNOWN.lock().entry(ty.signature).or_insert(bytes.into()).clone()
}
