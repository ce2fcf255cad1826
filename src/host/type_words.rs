//! The words of a polymorphic descriptor that lead to its type's tables, and what a device needs of those tables.

use super::format::{IFX_CLASS_EXTRA, ifx_descriptor_size};
use super::memory::{try_copy, try_word, word_in};
use super::type_image::{Image, Pointee, TypeTable};
use super::{
    Element, Format, Indirect, Key, MAX_RANK, Vtab, coarrays, dwarf, flang, loaded, probe, token, vtab,
};
use arrayvec::ArrayVec;
use parking_lot::Mutex;
use std::collections::BTreeMap;

/// The offset of each such word in a descriptor, and the table that it names.
pub type TypeWords = ArrayVec<(usize, TypeTable), 2>;

/// nvfortran's tables stay on the host, since it is not known what its kernels do with them.
fn type_words(format: Format, rank: usize, coarray_bytes: usize, descriptor: &[u8]) -> TypeWords {
    let first =
        if format == Format::Ifx { ifx_descriptor_size(rank) } else { format.size(rank) + coarray_bytes };
    let count = match format {
        Format::Gfortran | Format::Flang => 1,
        Format::Ifx => 2,
        Format::Nvfortran | Format::C => 0,
    };
    let word = |index: usize| {
        let address = word_in(descriptor, first / 8 + index);
        (first + 8 * index, TypeTable { format, address, lists_procedures: index == 1 })
    };
    (0..count).map(word).collect()
}

impl Indirect {
    #[inline(always)]
    pub fn has_type_words(&self) -> bool {
        matches!(self.element, Element::Dynamic(_))
    }

    pub fn type_words(&self, descriptor: &[u8]) -> TypeWords {
        if self.has_type_words() {
            type_words(self.format, self.rank, self.coarray_bytes, descriptor)
        } else {
            TypeWords::new()
        }
    }
}

/// The rank of a `class` variable whose descriptor has this length, if there is such a one.
#[inline(always)]
fn rank_of_class(format: Format, len: usize) -> Option<usize> {
    let (scalar, array, extras): (usize, usize, &[usize]) = match format {
        // A class(*) has the length of a string too.
        Format::Gfortran => (8, 40, &[8, 16]),
        Format::Flang => (24, 24, &[16]),
        Format::Ifx => (48, 48, &[IFX_CLASS_EXTRA]),
        Format::Nvfortran | Format::C => return None,
    };
    extras.iter().find_map(|extra| match len.checked_sub(*extra)? {
        rest if rest == scalar => Some(0),
        rest => Some(rest.checked_sub(array).filter(|dims| dims % 24 == 0)? / 24)
            .filter(|rank| (1..=MAX_RANK).contains(rank)),
    })
}

/// The rank and the coarray bytes of each `class` variable whose descriptor has this length.
#[inline(always)]
pub fn classes_of_length(format: Format, len: usize) -> impl Iterator<Item = (usize, usize)> {
    let with_coarrays = len.checked_sub(coarrays::EXTRA_BYTES).filter(|_| probe::has_coarray_library());
    let with_coarrays = with_coarrays.and_then(|len| rank_of_class(format, len)).filter(|&rank| rank > 0);
    let without = rank_of_class(format, len).map(|rank| (rank, 0));
    with_coarrays.map(|rank| (rank, coarrays::EXTRA_BYTES)).into_iter().chain(without)
}

/// The type words of some bytes that could be a `class` variable; none if they are not.
/// A table whose address `is_known` need not be checked, which takes system calls.
pub fn in_variable(format: Format, bytes: &[u8], is_known: impl Fn(usize) -> bool) -> TypeWords {
    let words_of = |(rank, coarray_bytes)| {
        let words = type_words(format, rank, coarray_bytes, bytes);
        let is_a_descriptor = format != Format::Flang
            || (usize::from(bytes[20]) == rank
                && matches!(token::flang(bytes, rank), Some(Key::Runtime(..))));
        (is_a_descriptor && (is_known(words[0].1.address) || words[0].1.is_valid())).then_some(words)
    };
    classes_of_length(format, bytes.len()).find_map(words_of).unwrap_or_default()
}

/// Looking a symbol up takes a pass over its file.
fn symbol_size(address: usize) -> Option<usize> {
    static KNOWN: Mutex<BTreeMap<(u64, usize), Option<usize>>> = Mutex::new(BTreeMap::new());
    *KNOWN
        .lock()
        .entry((loaded::changes(), address))
        .or_insert_with(|| dwarf::symbol_at(address).map(|(_, size)| size))
}

impl TypeTable {
    /// The words of an unallocated or undefined component may hold anything.
    pub fn is_valid(&self) -> bool {
        let is_static = loaded::has;
        match self.format {
            _ if !is_static(self.address) => false,
            Format::Gfortran => {
                token::at(self.format, self.address).is_ok()
                    && Vtab::read(self.address).is_some_and(|vtab| vtab.copy == 0 || is_static(vtab.copy))
            }
            Format::Ifx if !self.lists_procedures => try_word(self.address).is_some_and(is_static),
            _ => true,
        }
    }

    /// `None` if it is no table.
    pub fn image(&self) -> Option<Image> {
        match self.format {
            _ if !self.is_valid() => None,
            Format::Gfortran => self.vtab(),
            Format::Flang => flang::image(self.address),
            _ if self.lists_procedures => {
                Some(with_procedures(Image::of(try_copy(self.address, symbol_size(self.address)?)?), 0))
            }
            _ => {
                let mut image = Image::of(try_copy(self.address, 16)?);
                image.append(0, format!("{}\0", token::ifx_name(self.address)?).as_bytes());
                image.point(8, Pointee::Table(TypeTable::of_type(self.format, word_in(&image.bytes, 1))));
                Some(image)
            }
        }
    }

    fn vtab(&self) -> Option<Image> {
        let Vtab { parent, first_word, .. } = Vtab::read(self.address)?;
        // A stripped program does not tell how many procedures there are.
        let least = first_word + 8 * vtab::WORDS;
        let mut image =
            Image::of(try_copy(self.address, symbol_size(self.address).unwrap_or(least).max(least))?);
        image.point(first_word + 8, Pointee::Table(TypeTable::of_type(self.format, parent)));
        image.point(first_word + 16, Pointee::Nothing);
        Some(with_procedures(image, first_word + 24))
    }
}

fn with_procedures(mut image: Image, first: usize) -> Image {
    for word in (first..image.table_len.saturating_sub(7)).step_by(8) {
        image.point(word, Pointee::Procedure(word_in(&image.bytes[word..], 0)));
    }
    image
}
