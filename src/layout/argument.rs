//! Decoders for `class(*)` dummy arguments, as each compiler passes them.

use super::descriptor::{self, NVFORTRAN_ARRAY_TAG};
use super::memory::{self, word_in};
use super::{Category, Format, Key, Object, View, token};
use crate::error::{Result, bail, error};

const GFORTRAN_DERIVED: usize = 5;
const GFORTRAN_WIDEST_SPAN: usize = 1 << 32;

/// The two words that a `class(*)` argument arrives as. Only nvfortran sets the second.
#[derive(Clone, Copy, Debug)]
pub struct Argument {
    pub first: usize,
    pub hidden: usize,
    pub rank: usize,
}

impl Argument {
    /// Where the descriptor is, and how long.
    pub fn descriptor(&self, format: Format) -> (usize, usize) {
        match format {
            Format::Gfortran => (self.first, format.size(self.rank) + 16),
            Format::Flang => (self.first, format.size(self.rank) + 8),
            Format::Nvfortran => (self.hidden, 80 + 48 * self.rank),
            Format::Ifx | Format::C => (self.first, 48 + 24 * self.rank + 8),
        }
    }

    /// # Safety
    /// The words must be a live argument from a compiler that uses `format`.
    #[inline(always)]
    pub unsafe fn decode(&self, format: Format) -> Result<Object> {
        let (address, len) = self.descriptor(format);
        // SAFETY: the caller vouches for the descriptor, and so for the memory that it describes.
        unsafe {
            let bytes = memory::bytes(address, len);
            let (view, key) = match format {
                Format::Gfortran => gfortran(bytes, self.rank)?,
                Format::Flang => flang(bytes, self.rank)?,
                Format::Nvfortran => nvfortran(self.first, bytes, self.rank)?,
                Format::Ifx | Format::C => ifx(bytes, self.rank),
            };
            Object::new(view, key)
        }
    }

    /// For nvfortran, which passes a whole component of derived type without bounds: its address and type.
    ///
    /// # Safety
    /// As for `decode`.
    pub unsafe fn without_bounds(&self, format: Format) -> Option<(usize, Key)> {
        if format != Format::Nvfortran {
            return None;
        }
        // SAFETY: every hidden descriptor has ten words.
        let bytes = unsafe { memory::bytes(self.hidden, 80) };
        Some((self.first, token::at(format, word_in(bytes, 9)).ok()?.key))
    }
}

fn unallocated() -> (View, Key) {
    (View::scalar(0, 0), Key::Intrinsic(Category::Bits, 1))
}

#[inline(always)]
fn gfortran(bytes: &[u8], rank: usize) -> Result<(View, Key)> {
    if word_in(bytes, 0) == 0 {
        return Ok(unallocated());
    }
    // The descriptor is followed by the vtab and by the length of a string.
    let vtab = Format::Gfortran.size(rank) / 8;
    let token = token::at(Format::Gfortran, word_in(bytes, vtab))?;
    let element_len = match token.key {
        Key::Intrinsic(Category::Character, size) => size.saturating_mul(word_in(bytes, vtab + 1)),
        _ => token.size,
    };
    let stored_type = word_in(bytes, 3) >> 40 & 0xff;
    // For b(:)%k and z(:)%im, gfortran 12 describes the parent array; a pointer to one has a wide span.
    let of_parent = (1..=GFORTRAN_DERIVED).contains(&stored_type) && word_in(bytes, 2) > element_len;
    let view = descriptor::gfortran(bytes, rank, element_len, element_len);
    // An allocatable that was assigned the result of an intrinsic has garbage for a span.
    let spanned = (1..GFORTRAN_DERIVED).contains(&stored_type)
        && (element_len + 1..GFORTRAN_WIDEST_SPAN).contains(&word_in(bytes, 4))
        && !view.span().is_some_and(|span| view.is_contiguous() && memory::is_whole_allocation(&span));
    if rank > 0 && (of_parent || spanned) {
        bail!(
            InvalidArgument,
            "gfortran does not pass a section like b(:)%k reliably; pass b, and name the component in only"
        );
    }
    Ok((view, token.key))
}

fn flang(bytes: &[u8], rank: usize) -> Result<(View, Key)> {
    if word_in(bytes, 0) == 0 {
        return Ok(unallocated());
    }
    let key = token::flang(bytes, rank)
        .ok_or_else(|| error!(UnknownType, "the argument's descriptor names no type"))?;
    Ok((descriptor::flang(bytes, rank), key))
}

fn nvfortran(address: usize, bytes: &[u8], rank: usize) -> Result<(View, Key)> {
    if address == 0 {
        return Ok(unallocated());
    }
    let token = token::at(Format::Nvfortran, word_in(bytes, 9))?;
    let is_string = matches!(token.key, Key::Intrinsic(Category::Character, _));
    if rank == 0 && is_string {
        bail!(
            InvalidArgument,
            "this compiler passes a string without its length; pass the record that holds it"
        );
    }
    if rank > 0 && word_in(bytes, 0) != NVFORTRAN_ARRAY_TAG {
        bail!(
            InvalidArgument,
            "this compiler passed the array without its bounds; write x%b(:) in place of x%b"
        );
    }
    let view = match rank {
        0 => View::scalar(address, token.size),
        _ => descriptor::nvfortran(address, bytes, rank, (!is_string).then_some(token.size)),
    };
    Ok((view, token.key))
}

/// The word after the dimensions identifies the type; nothing more is known of it.
fn ifx(bytes: &[u8], rank: usize) -> (View, Key) {
    (descriptor::ifx(bytes, rank), Key::Runtime(Format::Ifx, word_in(bytes, 6 + 3 * rank)))
}
