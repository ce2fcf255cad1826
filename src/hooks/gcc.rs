//! The kinds of entry in GCC's map lists, as libgomp's `gomp-constants.h` numbers them.

use crate::ops::{Clause, Fate, Role};

const TO: u8 = 0x01;
const FROM: u8 = 0x02;
const POINTER: u8 = 0x04;
const DESCRIPTOR: u8 = 0x05;
const PRESENT: u8 = 0x06;
const DELETE: u8 = 0x07;
const USE_DEVICE: u8 = 0x0e;
const ALWAYS: u8 = 0x10;
const RELEASE: u8 = 0x17;
const STRUCT: u8 = 0x1c;
const ALWAYS_POINTER: u8 = 0x1d;
const ATTACH: u8 = 0x50;
const DETACH: u8 = 0x51;
const UNORDERED_STRUCT: u8 = 0x5c;
const FORCE: u8 = 0x80;
const FORCE_DETACH: u8 = FORCE | DETACH;
/// The upper byte of a kind is the logarithm of the alignment.
const ALIGNED_WORDS: u16 = 3 << 8;

#[inline(always)]
pub fn clause(host: usize, size: usize, kind: u16) -> Clause {
    let kind = kind as u8;
    let plain = |role, len| Clause::new(role, host..host.wrapping_add(len));
    let data = plain(Role::Data, size);
    let moves = |bits: u8| Clause { to: bits & TO != 0, from: bits & FROM != 0, ..data.clone() };
    match kind {
        // The second range is for the maps that OpenMP makes by itself.
        0x00..=0x03 | 0x60..=0x63 => moves(kind),
        // An update without `if_present`, or an exit with `finalize`.
        0x80..=0x83 => Clause { is_forced: true, ..moves(kind) },
        0x11..=0x13 => Clause { always: true, ..moves(kind) },
        PRESENT | DELETE => Clause { is_forced: true, ..data },
        RELEASE => data,
        POINTER => plain(Role::Variable, 8),
        DESCRIPTOR => plain(Role::Descriptor, size),
        USE_DEVICE | ALWAYS => plain(Role::UseDevice, 1),
        STRUCT | UNORDERED_STRUCT => plain(Role::Group(size), 1),
        ATTACH | ALWAYS_POINTER | DETACH | FORCE_DETACH => plain(Role::Link, 8),
        _ => plain(Role::Other, 0),
    }
}

/// A component's data comes before its descriptor and its link.
pub fn find_words(clauses: &mut [Clause]) {
    for index in 0..clauses.len() {
        let next = clauses[index + 1..].iter().find(|clause| clause.role != Role::Descriptor);
        clauses[index].word = next.filter(|next| next.role == Role::Link).map(|link| link.range.start);
    }
}

pub fn edited_kind(kind: u16, fate: Fate) -> u16 {
    match fate {
        Fate::WithoutAlways => kind & !u16::from(ALWAYS),
        // An async kernel would copy the stand-in back after it is gone.
        Fate::Replaced(_) => kind & !u16::from(FROM),
        Fate::Copied(..) => ALIGNED_WORDS | u16::from(TO),
        Fate::Kept | Fate::Dropped => kind,
    }
}
