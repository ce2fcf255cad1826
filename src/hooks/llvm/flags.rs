//! The flags of an entry in LLVM's map lists, as libomptarget's `omptarget.h` numbers them.

use crate::verbs::{Clause, Fate, IfAbsent, Role};

const TO: u64 = 0x1;
const FROM: u64 = 0x2;
const ALWAYS: u64 = 0x4;
const DELETE: u64 = 0x8;
const POINTER_AND_TARGET: u64 = 0x10;
const USE_DEVICE: u64 = 0x40;
const PRIVATE: u64 = 0x80;
const LITERAL: u64 = 0x100;
const IMPLICIT: u64 = 0x200;
const PRESENT: u64 = 0x1000;
const ATTACH: u64 = 0x4000;
/// The entry is a table of dimensions, and the array is at its base.
const STRIDED: u64 = 1 << 44;
const MEMBER_OF_SHIFT: u32 = 48;
/// An argument of the kernel, `close`, `ompx_hold`, and the number of the entry that it is a member of.
const WITHOUT_EFFECT: u64 = 0x20 | 0x400 | 0x2000 | u64::MAX << MEMBER_OF_SHIFT;
const KNOWN: u64 =
    TO | FROM | ALWAYS | DELETE | POINTER_AND_TARGET | USE_DEVICE | IMPLICIT | PRESENT | WITHOUT_EFFECT;

#[inline(always)]
pub fn clause(base: usize, host: usize, size: usize, kind: u64) -> Clause {
    let has = |flags: u64| kind & flags != 0;
    let role = match () {
        // A private copy of a pointer, which the runtime points at the device's copy of its target.
        () if has(PRIVATE) && has(ATTACH) && base != 0 => return pointee(base),
        () if has(PRIVATE | LITERAL) => return Clause::new(Role::Other, 0, 0),
        () if has(STRIDED) => return Clause::new(Role::Address, base, 1),
        () if has(ATTACH) => return Clause::new(Role::Link, base, 8),
        () if has(!KNOWN) => Role::Unknown(kind),
        () if has(USE_DEVICE) || size == 0 => Role::Address,
        () => Role::Data,
    };
    Clause {
        word: has(POINTER_AND_TARGET).then_some(base),
        to: has(TO),
        from: has(FROM),
        always: has(ALWAYS),
        finalize: has(DELETE),
        is_implicit: has(IMPLICIT),
        if_absent: if has(PRESENT) { IfAbsent::Fail } else { IfAbsent::Map },
        ..Clause::new(role, host, size)
    }
}

fn pointee(pointer: usize) -> Clause {
    Clause::new(Role::Address, Clause::new(Role::Link, pointer, 8).target().unwrap_or(0), 1)
}

/// ifx lists the whole record before a component that a directive names. That entry only says where the others belong.
pub fn find_groups(clauses: &mut [Clause], kinds: &[u64]) {
    let owners = kinds.iter().filter_map(|kind| ((kind >> MEMBER_OF_SHIFT) as usize).checked_sub(1));
    for owner in owners {
        if let Some(clause) = clauses.get_mut(owner)
            && clause.role == Role::Data
            && !(clause.to || clause.from)
            && clause.parts.is_empty()
        {
            clause.role = Role::Group(0);
        }
    }
}

/// Entries name each other by position, so one that is dropped becomes a value, which the runtime passes over.
pub fn edited(kind: u64, fate: Fate) -> u64 {
    match fate {
        Fate::Dropped => LITERAL,
        Fate::Allocated => kind & !ALWAYS,
        Fate::Kept | Fate::Replaced(_) | Fate::Copied(..) => kind,
    }
}
