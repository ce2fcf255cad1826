//! Measures the descriptors of polymorphic and deferred-length components, on a record that the probe has made.
//!
//! In that record a `class` scalar, a `class` array and a string each lie between two marks.

use super::format::{IFX_CLASS_EXTRA, ifx_descriptor_size};
use super::measured::{self, Measures};
use super::{Format, Key, token};

/// `fortran/fmirror_probe.F90` has these too.
const MARK: usize = 7_148_219_034_561_298_773;
const STRING_LENGTH: usize = 37;
const EXTENSION_SIZE: usize = 24;
/// A size that no component has, and an offset that no descriptor reaches.
const UNKNOWN: (usize, usize) = (1 << 40, 1 << 40);

pub struct Parts(Vec<usize>);

impl Parts {
    pub fn new(record: &[usize]) -> Self {
        Parts(record.to_vec())
    }

    fn descriptors(&self) -> Option<[&[usize]; 3]> {
        Vec::from_iter(self.0.split(|&word| word == MARK).skip(1).take(3)).try_into().ok()
    }

    pub fn as_nvfortran(&self) -> Option<Measures> {
        measure(self.descriptors()?)
    }

    /// Takes nvfortran's measures as they are, and checks those of ifx, whose debug information lacks them too.
    pub fn accept(&self, format: Format) -> Option<()> {
        match format {
            Format::Nvfortran => self.as_nvfortran().map(measured::set),
            Format::Ifx => {
                let class = |rank| ifx_descriptor_size(rank) + IFX_CLASS_EXTRA;
                (self.descriptors()?.map(size_of_val) == [class(0), class(1), ifx_descriptor_size(0)])
                    .then_some(())
            }
            _ => Some(()),
        }
    }
}

/// The offset of the only word that `wanted` accepts. The first word is the address.
fn only(words: &[usize], wanted: impl Fn(usize) -> bool) -> Option<usize> {
    let mut found = (1..words.len()).filter(|&index| wanted(words[index]));
    found.next().filter(|_| found.next().is_none()).map(|index| 8 * index)
}

fn measure([scalar, array, string]: [&[usize]; 3]) -> Option<Measures> {
    let is_extension = |word| {
        token::at(Format::Nvfortran, word)
            .is_ok_and(|token| matches!(token.key(), Key::Runtime(..)) && token.size == EXTENSION_SIZE)
    };
    let first_type = |words: &[usize]| Some(8 * words.iter().position(|&word| is_extension(word))?);
    // Every array of derived type needs its type word. Without the other two, only such components are refused.
    let (class_scalar, class_scalar_type) =
        first_type(scalar).map_or(UNKNOWN, |at| (size_of_val(scalar), at));
    let length = only(string, |word| word == STRING_LENGTH);
    let (deferred_string, deferred_length) = length.map_or(UNKNOWN, |at| (size_of_val(string), at));
    Some(Measures {
        class_scalar,
        class_scalar_type,
        class_array_type: first_type(array)?,
        deferred_string,
        deferred_length,
    })
}
