//! Tells a scalar allocatable from a pointer where gfortran describes them alike.
//!
//! Its procedure for intrinsic assignment gives an allocatable a new target, and a pointer the old one. It calls
//! none of the program's own procedures, so it can be tried on a record that is made up.

use super::{Attribute, Element, Format, Key, Slot, Type, Vtab, dwarf, registry};
use parking_lot::Mutex;
use std::collections::BTreeMap;

/// Enough for a string, whose length is zero in the trial.
const LEAST_TARGET: usize = 64;

/// The attribute of a slot of `owner`. It stays `Either` if there is no such procedure.
pub fn of_slot(owner: &Type, slot: &Slot) -> Attribute {
    static KNOWN: Mutex<BTreeMap<(u32, usize), Attribute>> = Mutex::new(BTreeMap::new());
    if slot.indirect.attribute != Attribute::Either || slot.indirect.format != Format::Gfortran {
        return slot.indirect.attribute;
    }
    *KNOWN
        .lock()
        .entry((owner.signature, slot.offset))
        .or_insert_with(|| try_out(owner, slot).unwrap_or(Attribute::Either))
}

fn try_out(owner: &Type, slot: &Slot) -> Option<Attribute> {
    let is_the_owners = |&vtab: &usize| {
        registry::resolve(Key::Runtime(Format::Gfortran, vtab))
            .is_ok_and(|ty| ty.signature == owner.signature)
    };
    let vtab = registry::table_of(Format::Gfortran, owner)
        .or_else(|| dwarf::vtabs_named(&owner.name).into_iter().find(is_the_owners));
    let copy = Vtab::read(vtab?).map(|vtab| vtab.copy).filter(|&copy| copy != 0)?;
    // A registered `class` component would need a dynamic type.
    let target_len = match slot.indirect.element {
        Element::Fixed(ref ty, len) => len.unwrap_or(0).max(ty.get().ok()?.size),
        Element::Dynamic(_) => return None,
    };
    let zeros = |len: usize| vec![0u128; len.div_ceil(16)];
    let (target, mut source, mut result) =
        (zeros(target_len.max(LEAST_TARGET)), zeros(owner.size), zeros(owner.size));
    let word =
        |record: &mut [u128]| record.as_mut_ptr().cast::<u8>().wrapping_add(slot.offset).cast::<usize>();
    // SAFETY: both records have the type's size, and all their other components are unallocated. The procedure takes
    // their addresses, and whatever it has allocated came from malloc.
    unsafe {
        word(&mut source).write_unaligned(target.as_ptr() as usize);
        std::mem::transmute::<usize, unsafe extern "C" fn(*const u128, *mut u128)>(copy)(
            source.as_ptr(),
            result.as_mut_ptr(),
        );
        let copied = word(&mut result).read_unaligned();
        let is_new = copied != target.as_ptr() as usize;
        if is_new {
            libc::free(copied as *mut _);
        }
        Some(Attribute::of(is_new))
    }
}
