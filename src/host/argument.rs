//! Decoders for `class(*)` dummy arguments, as each compiler passes them.

use super::descriptor::{self, NVFORTRAN_ARRAY_TAG};
use super::memory::{try_word, word_in};
use super::{Category, Format, HostMemory, Key, Object, View, coarrays, drafts, dwarf, registry, token};
use crate::error::{Error, Result, bail, error};

const GFORTRAN_DERIVED: usize = 5;
const GFORTRAN_WIDEST_SPAN: usize = 1 << 32;

/// What the probe learns of the program's compiler.
#[derive(Clone, Copy, Debug)]
pub struct Compiler {
    pub format: Format,
    /// Whether OpenMP regions map the components of every variable that they use.
    pub maps_deeply: bool,
    /// Whether gfortran sets the span of an array argument of derived type.
    pub spans_records: bool,
    /// Whether an array section arrives in place, with its strides.
    pub passes_sections: bool,
    /// A program that was built with an older module keeps the paths that it knows, which start with a type's name.
    pub names_variables: bool,
    /// Whether some of its files may have been compiled with gfortran's `-fcoarray=lib`.
    pub has_coarray_library: bool,
}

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

    /// Without debug information, the last word of the shorter descriptor tells: it is a vtab, or a string's length.
    #[cold]
    fn coarray_bytes(&self) -> usize {
        let (address, len) = self.descriptor(Format::Gfortran);
        let ends_in_a_vtab =
            || try_word(address + len - 8).is_some_and(|word| token::at(Format::Gfortran, word).is_ok());
        if coarrays::caller_has_flag().unwrap_or_else(ends_in_a_vtab) { coarrays::EXTRA_BYTES } else { 0 }
    }

    /// Fills in `view`, and returns the argument's type.
    ///
    /// # Safety
    /// The words must be a live argument from `compiler`.
    #[inline(always)]
    pub unsafe fn read(&self, compiler: Compiler, view: &mut View) -> Result<Key> {
        let (address, len) = self.descriptor(compiler.format);
        let coarray_bytes =
            if compiler.has_coarray_library && self.rank > 0 { self.coarray_bytes() } else { 0 };
        // SAFETY: the caller vouches for the descriptor.
        let descriptor = unsafe { HostMemory::new(address..address + len + coarray_bytes) };
        let bytes = descriptor.all();
        match compiler.format {
            _ if self.rank > 0 && !compiler.passes_sections => Err(copied_sections()),
            Format::Nvfortran if self.first != 0 => nvfortran(self.first, bytes, self.rank, view),
            Format::Gfortran if word_in(bytes, 0) != 0 => gfortran(bytes, self.rank, compiler, view),
            Format::Flang if word_in(bytes, 0) != 0 => flang(bytes, self.rank, view),
            Format::Ifx if word_in(bytes, 0) != 0 => ifx(bytes, self.rank, view),
            _ => {
                view.reset(0, 0);
                Ok(Key::Intrinsic(Category::Bits, 1))
            }
        }
    }

    /// # Safety
    /// As for `read`.
    #[inline(always)]
    pub unsafe fn decode(&self, compiler: Compiler) -> Result<Object> {
        let mut view = View::default();
        // SAFETY: the caller vouches for the descriptor, and so for the memory that it describes.
        unsafe { self.read(compiler, &mut view).and_then(|key| Object::new(view, key)) }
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
        let descriptor = unsafe { HostMemory::new(self.hidden..self.hidden + 80) };
        Some((self.first, token::at(format, word_in(descriptor.all(), 9)).ok()?.key()))
    }
}

/// A copy cannot be told from a whole array, so no array argument can be trusted.
#[cold]
fn copied_sections() -> Error {
    error!(
        Compiler,
        "this build passes array sections as copies or with wrong strides; pass the object that has the array, or \
         compile with -Mnotarget_temps if nvfortran has it, and report the output of fmirror-selftest"
    )
}

pub fn unreliable_section() -> Error {
    error!(
        InvalidArgument,
        "gfortran does not pass a section like b(:)%k reliably; pass b, and name the component in only"
    )
}

#[inline(always)]
fn gfortran(bytes: &[u8], rank: usize, compiler: Compiler, view: &mut View) -> Result<Key> {
    // The descriptor ends with the vtab and the length of a string.
    let vtab = bytes.len() / 8 - 2;
    let token = token::at(Format::Gfortran, word_in(bytes, vtab))?;
    let element_len = match token.category {
        Some(Category::Character) => token.size.saturating_mul(word_in(bytes, vtab + 1)),
        _ => token.size,
    };
    let stored_type = word_in(bytes, 3) >> 40 & 0xff;
    // For b(:)%k and z(:)%im, gfortran 12 describes the parent array; a pointer to one has a wide span.
    let of_parent = (1..=GFORTRAN_DERIVED).contains(&stored_type) && word_in(bytes, 2) > element_len;
    descriptor::gfortran(bytes, rank, element_len, element_len, view);
    let has_span = (1..GFORTRAN_DERIVED).contains(&stored_type)
        || (stored_type == GFORTRAN_DERIVED && compiler.spans_records);
    let span = word_in(bytes, 4);
    let is_wide = has_span && (element_len + 1..GFORTRAN_WIDEST_SPAN).contains(&span);
    if rank > 0 && (of_parent || (is_wide && (!view.is_contiguous() || could_be_span(span, token.key())))) {
        return Err(unreliable_section());
    }
    Ok(token.key())
}

/// Whether the program has a type of `span` bytes of which `element` is a part. If not, the span is garbage,
/// as it is in an allocatable that was assigned the result of an intrinsic.
#[cold]
fn could_be_span(span: usize, element: Key) -> bool {
    let Ok(element) = registry::resolve(element) else { return true };
    let is_registered = drafts::fortran_keys().into_iter().any(|key| drafts::size_of(key) == Some(span));
    is_registered || dwarf::has_container(span, element, registry::resolve)
}

fn flang(bytes: &[u8], rank: usize, view: &mut View) -> Result<Key> {
    descriptor::flang(bytes, rank, view);
    token::flang(bytes, rank).ok_or_else(|| error!(UnknownType, "the argument's descriptor names no type"))
}

fn nvfortran(address: usize, bytes: &[u8], rank: usize, view: &mut View) -> Result<Key> {
    let token = token::at(Format::Nvfortran, word_in(bytes, 9))?;
    let is_string = token.category == Some(Category::Character);
    if rank == 0 && is_string {
        bail!(
            InvalidArgument,
            "this compiler passes a string without its length; pass the object that has it"
        );
    }
    if rank > 0 && word_in(bytes, 0) != NVFORTRAN_ARRAY_TAG {
        bail!(
            InvalidArgument,
            "this compiler passed the array without its bounds; write x%b(:) in place of x%b"
        );
    }
    match rank {
        0 => view.reset(address, token.size),
        _ => descriptor::nvfortran(address, bytes, rank, (!is_string).then_some(token.size), view),
    }
    Ok(token.key())
}

fn ifx(bytes: &[u8], rank: usize, view: &mut View) -> Result<Key> {
    descriptor::ifx(bytes, rank, view);
    token::in_descriptor(Format::Ifx, rank, bytes)?
        .ok_or_else(|| error!(UnknownType, "the argument's descriptor names no type"))
}
