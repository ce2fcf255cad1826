//! The flags of an entry in LLVM's map lists, as libomptarget's `omptarget.h` numbers them.

use crate::ops::{Clause, Fate, Role};

const TO: u64 = 0x1;
const FROM: u64 = 0x2;
const ALWAYS: u64 = 0x4;
const DELETE: u64 = 0x8;
const POINTER_AND_TARGET: u64 = 0x10;
const USE_DEVICE: u64 = 0x40;
const PRIVATE: u64 = 0x80;
const LITERAL: u64 = 0x100;
const PRESENT: u64 = 0x1000;
const ATTACH: u64 = 0x4000;
const MEMBER_OF_SHIFT: u32 = 48;
/// Its size counts dimensions, not bytes.
const STRIDED: u64 = 1 << 44;

#[inline(always)]
pub fn clause(host: usize, size: usize, kind: u64, base: usize, has_mapper: bool) -> Clause {
    let has = |flags: u64| kind & flags != 0;
    if has(PRIVATE | LITERAL | STRIDED) {
        return Clause::new(Role::Other, 0..0);
    }
    if has(ATTACH) {
        return Clause::new(Role::Link, base..base + 8);
    }
    Clause {
        word: has(POINTER_AND_TARGET).then_some(base),
        to: has(TO),
        from: has(FROM),
        always: has(ALWAYS),
        is_forced: has(DELETE | PRESENT),
        is_deep: has_mapper,
        ..Clause::new(
            if has(USE_DEVICE) { Role::UseDevice } else { Role::Data },
            host..host.wrapping_add(size),
        )
    }
}

/// ifx lists the whole record before a component that a directive names. That entry only says where the others belong.
pub fn find_groups(clauses: &mut [Clause], kinds: &[u64]) {
    for (index, clause) in clauses.iter_mut().enumerate() {
        let has_members = kinds.iter().any(|kind| kind >> MEMBER_OF_SHIFT == index as u64 + 1);
        if has_members && clause.role == Role::Data && !(clause.to || clause.from || clause.is_deep) {
            clause.role = Role::Group(0);
        }
    }
}

/// Entries name each other by position, so one that is dropped becomes a value, which the runtime passes over.
pub fn edited_kind(kind: u64, fate: Fate) -> u64 {
    match fate {
        Fate::Dropped => LITERAL,
        Fate::WithoutAlways => kind & !ALWAYS,
        Fate::Kept | Fate::Replaced(_) | Fate::Copied(..) => kind,
    }
}
