//! Type handles, and the description of C structs.

use super::boundary::{guard, required, string};
use crate::error::{Result, Status, bail};
use crate::host::{Category, Component, Descriptor, Form, Format, Key, View, explicit};
use std::ffi::c_char;

/// As the `count_offset` of a pointer to a single element.
pub const FMIRROR_NO_COUNT: isize = -1;

/// A handle's top byte is one of these, or zero for a C struct; the rest is a size, an address or a serial number.
const PAYLOAD_BITS: u32 = 56;
const CATEGORIES: [Category; 6] = [
    Category::Bits,
    Category::Integer,
    Category::Real,
    Category::Complex,
    Category::Logical,
    Category::Character,
];
const FIRST_CATEGORY: usize = 0x10;
const FIRST_FORMAT: usize = 0x20;

pub(super) fn handle_of(key: Key) -> u64 {
    let (tag, payload) = match key {
        Key::Intrinsic(category, size) => {
            (CATEGORIES.iter().position(|&known| known == category).map(|at| FIRST_CATEGORY + at), size)
        }
        Key::Runtime(format, address) => {
            (Format::FORTRAN.iter().position(|&known| known == format).map(|at| FIRST_FORMAT + at), address)
        }
        Key::Handle(serial) => return serial,
        Key::Dwarf(_) => return 0,
    };
    (tag.unwrap_or(0) << PAYLOAD_BITS | payload & ((1 << PAYLOAD_BITS) - 1)) as u64
}

#[inline]
pub(super) fn key_of(handle: u64) -> Result<Key> {
    let (tag, payload) = (handle as usize >> PAYLOAD_BITS, handle as usize & ((1 << PAYLOAD_BITS) - 1));
    match (
        CATEGORIES.get(tag.wrapping_sub(FIRST_CATEGORY)),
        Format::FORTRAN.get(tag.wrapping_sub(FIRST_FORMAT)),
    ) {
        _ if handle == 0 => bail!(
            InvalidArgument,
            "the type handle is null; make one with fmirror_type_new or fmirror_type_plain"
        ),
        (Some(&category), _) => Ok(Key::Intrinsic(category, payload)),
        (_, Some(&format)) => Ok(Key::Runtime(format, payload)),
        _ => Ok(Key::Handle(handle)),
    }
}

/// The handle for values of `size` bytes that hold no pointers to follow. It is never freed.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_type_plain(size: usize) -> u64 {
    handle_of(Key::Intrinsic(Category::Bits, size))
}

/// Starts the description of a struct. Members that are not added are copied as plain bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fmirror_type_new(
    name: *const c_char,
    size: usize,
    handle: Option<&mut u64>,
) -> Status {
    guard(|| {
        // SAFETY: the header requires a C string.
        let (name, handle) = (unsafe { string(name) }?, required(handle, "handle")?);
        *handle = explicit::declare(name, size)?;
        Ok(())
    })
}

/// # Safety
/// `name` must be null or a C string.
unsafe fn add(
    owner: u64,
    name: *const c_char,
    offset: usize,
    element: u64,
    form: impl FnOnce(usize) -> Form,
) -> Status {
    guard(|| {
        // SAFETY: passed on to the caller.
        let (name, element) = (unsafe { string(name) }?.to_owned(), key_of(element)?);
        explicit::add(
            key_of(owner)?,
            Component { name, offset, element, form: form(explicit::size_of(element)?) },
        )
    })
}

/// Adds a pointer member. The number of elements is in the `size_t` member at `count_offset`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fmirror_type_add_pointer(
    owner: u64,
    name: *const c_char,
    offset: usize,
    element: u64,
    count_offset: isize,
) -> Status {
    let length_at = (count_offset != FMIRROR_NO_COUNT).then(|| count_offset.wrapping_sub_unsigned(offset));
    let (format, rank) = (Format::C, length_at.is_some().into());
    let form = |size| {
        Form::Indirect(Descriptor {
            format,
            rank,
            size: 8,
            polymorphic: false,
            element_len: Some(size),
            length_at,
            coarray_bytes: 0,
        })
    };
    // SAFETY: the header requires a C string.
    unsafe { add(owner, name, offset, element, form) }
}

/// Adds a member of `count` elements that is stored in the struct itself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fmirror_type_add_inline(
    owner: u64,
    name: *const c_char,
    offset: usize,
    element: u64,
    count: usize,
) -> Status {
    let form =
        |size| Form::Inline(if count == 1 { View::scalar(0, size) } else { View::vector(0, size, count) });
    // SAFETY: the header requires a C string.
    unsafe { add(owner, name, offset, element, form) }
}

/// Makes a handle stale. Delete the mirrors that use the type first.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_type_free(handle: u64) -> Status {
    guard(|| explicit::remove(key_of(handle)?))
}
