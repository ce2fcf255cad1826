//! The kinds of entry in GCC's map lists, as libgomp's `gomp-constants.h` numbers them.

use crate::verbs::{Clause, Construct, EntryPoints, Fate, IfAbsent, Role};

const ALLOC: u16 = 0x00;
const TO: u8 = 0x01;
const FROM: u8 = 0x02;
const POINTER: u8 = 0x04;
const DESCRIPTOR: u8 = 0x05;
const PRESENT: u8 = 0x06;
const DELETE: u8 = 0x07;
const DEVICE_POINTER: u8 = 0x08;
const DEVICE_RESIDENT: u8 = 0x09;
const DECLARE_LINK: u8 = 0x0a;
const NO_CREATE: u8 = 0x0b;
pub const FIRSTPRIVATE: u8 = 0x0c;
const BY_VALUE: u8 = 0x0d;
const USE_DEVICE: u8 = 0x0e;
const ZERO_LENGTH: u8 = 0x0f;
const USE_DEVICE_IF_PRESENT: u8 = 0x10;
const RELEASE: u8 = 0x17;
const STRUCT: u8 = 0x1c;
const ALWAYS_POINTER: u8 = 0x1d;
const POINTER_TO_ZERO_LENGTH: u8 = 0x1e;
const DELETE_ZERO_LENGTH: u8 = 0x1f;
const ATTACH: u8 = 0x50;
const DETACH: u8 = 0x51;
const ATTACH_ZERO_LENGTH: u8 = 0x52;
const UNORDERED_STRUCT: u8 = 0x5c;
const FORCE_DETACH: u8 = 0xd1;
/// The upper byte of a kind is the logarithm of the alignment.
const ALIGNMENT: u16 = 0xff00;
const ALIGNED_WORDS: u16 = 3 << 8;

#[inline(always)]
pub fn clause(
    construct: Construct,
    entry_points: EntryPoints,
    host: usize,
    size: usize,
    kind: u16,
) -> Clause {
    let kind = kind as u8;
    let data = || Clause::new(Role::Data, host, size);
    let moves = || Clause { to: kind & TO != 0, from: kind & FROM != 0, ..data() };
    let pointer = |role| Clause { bias: size, ..Clause::new(role, host, 8) };
    let is_openacc = entry_points == EntryPoints::OpenAcc;
    match kind {
        // The second range is for the maps that OpenMP makes by itself.
        0x00..=0x03 | 0x60..=0x63 if construct == Construct::Update => {
            Clause { if_absent: IfAbsent::Skip, ..moves() }
        }
        TO if is_openacc && construct == Construct::Launch => Clause { may_be_private: true, ..moves() },
        0x00..=0x03 | 0x60..=0x63 => moves(),
        // One flag means an update without `if_present`, an exit with `finalize`, and a scalar of a `kernels` region.
        0x80..=0x83 => match construct {
            Construct::Update => Clause { if_absent: IfAbsent::Fail, ..moves() },
            Construct::Exit => Clause { finalize: true, ..moves() },
            _ => Clause { must_be_absent: true, ..moves() },
        },
        0x11..=0x13 => Clause { always: true, ..moves() },
        // OpenMP's `present` modifier, with `always` or on an update.
        0x95..=0x97 => Clause { always: true, if_absent: IfAbsent::Fail, ..moves() },
        // Without `always` the modifier hides the direction. An exit keeps it only for `from`.
        PRESENT => Clause { if_absent: IfAbsent::Fail, from: construct == Construct::Exit, ..data() },
        NO_CREATE => Clause { if_absent: IfAbsent::Skip, ..data() },
        DELETE => Clause { finalize: true, ..data() },
        RELEASE | DEVICE_RESIDENT | DECLARE_LINK => data(),
        DESCRIPTOR => Clause::new(Role::Descriptor, host, size),
        POINTER | POINTER_TO_ZERO_LENGTH => pointer(Role::Variable),
        ATTACH | ATTACH_ZERO_LENGTH | ALWAYS_POINTER | DETACH | FORCE_DETACH => pointer(Role::Link),
        USE_DEVICE | USE_DEVICE_IF_PRESENT | ZERO_LENGTH | DELETE_ZERO_LENGTH => {
            Clause::new(Role::Address, host, 1)
        }
        STRUCT | UNORDERED_STRUCT => Clause::new(Role::Group(size), host, 1),
        DEVICE_POINTER | FIRSTPRIVATE | BY_VALUE => Clause::new(Role::Other, 0, 0),
        _ => Clause::new(Role::Unknown(kind.into()), host, size),
    }
}

pub fn edited(kind: u16, fate: Fate) -> u16 {
    match fate {
        Fate::Kept => kind,
        Fate::Dropped | Fate::Allocated => kind & ALIGNMENT | ALLOC,
        // An async kernel would copy the stand-in back after it is gone.
        Fate::Replaced(_) => kind & !u16::from(FROM),
        Fate::Copied(..) => ALIGNED_WORDS.max(kind & ALIGNMENT) | u16::from(TO),
    }
}

/// Whether two entries are data that is mapped without a modifier, and its link.
#[inline(always)]
pub fn is_plain_component(data: u16, link: u16) -> bool {
    matches!(data as u8, 0x00..=0x03 | 0x60..=0x63) && link as u8 == ATTACH
}

/// A scalar's is a bare pointer.
pub fn is_descriptor(kind: u16, size: usize) -> bool {
    kind as u8 == DESCRIPTOR || (kind & !ALIGNMENT == ALLOC && size == 8)
}
