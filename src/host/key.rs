//! Keys, which name a type without describing it.

use super::Format;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Category {
    Integer,
    Real,
    Complex,
    Logical,
    Character,
    /// C pointers, procedure pointers and plain C data.
    Bits,
}

impl Category {
    pub(super) const FORTRAN: [Category; 5] =
        [Category::Integer, Category::Real, Category::Complex, Category::Logical, Category::Character];

    /// The name of the type whose values have so many bytes.
    pub(super) fn name(self, size: usize) -> String {
        match self {
            Category::Integer => format!("integer({size})"),
            Category::Real => format!("real({size})"),
            Category::Complex => format!("complex({})", size / 2),
            Category::Logical => format!("logical({size})"),
            Category::Character if size == 1 => "character".to_owned(),
            Category::Character => format!("character(kind={size})"),
            Category::Bits => format!("bytes({size})"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    /// A category, and the size of one value.
    Intrinsic(Category, usize),
    /// The address of a compiler's run-time table for a derived type.
    Runtime(Format, usize),
    Dwarf(DwarfEntry),
    /// A struct described through the C interface.
    Handle(u64),
}

/// The entry of a derived type in the debug information.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DwarfEntry {
    /// The number of its unit.
    pub(super) unit: usize,
    pub(super) offset: usize,
    pub(super) format: Format,
}
