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
