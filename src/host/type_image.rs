//! A compiler's run-time table of a type, as bytes that can be put at another address.

use super::Format;

/// Names a table by its address on the host.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TypeTable {
    pub format: Format,
    pub address: usize,
    /// ifx keeps a type's procedures in a table of their own.
    pub lists_procedures: bool,
}

pub enum Pointee {
    Nothing,
    /// The bytes at this offset in the same image.
    Own(usize),
    Table(TypeTable),
    /// By its address on the host.
    Procedure(usize),
}

pub struct Image {
    pub bytes: Vec<u8>,
    /// How many of them are the table itself.
    pub table_len: usize,
    /// Every word that holds an address, by its offset.
    pub pointers: Vec<(usize, Pointee)>,
}

impl TypeTable {
    pub fn of_type(format: Format, address: usize) -> Self {
        TypeTable { format, address, lists_procedures: false }
    }
}

impl Image {
    pub(super) fn of(table: Vec<u8>) -> Self {
        Image { table_len: table.len(), bytes: table, pointers: Vec::new() }
    }

    pub(super) fn point(&mut self, word: usize, pointee: Pointee) {
        self.pointers.push((word, pointee));
    }

    /// Adds bytes at the end, points a word at them, and returns their offset.
    pub(super) fn append(&mut self, word: usize, bytes: &[u8]) -> usize {
        let start = self.bytes.len().next_multiple_of(8);
        self.bytes.resize(start, 0);
        self.bytes.extend(bytes);
        self.point(word, if bytes.is_empty() { Pointee::Nothing } else { Pointee::Own(start) });
        start
    }
}
