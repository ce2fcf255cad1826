//! The dynamic symbols and relocations of a loaded object, read from its memory.

use super::loaded::Loaded;
use libc::{Elf64_Rela, Elf64_Sym};
use object::NativeEndian;
use object::elf::FileHeader64;
use object::read::elf::{GnuHashTable, HashTable};
use std::ffi::CStr;

const PLT_RELOCATION_BYTES: usize = 2;
const HASH: usize = 4;
const STRINGS: usize = 5;
const SYMBOLS: usize = 6;
const RELOCATIONS: usize = 7;
const RELOCATION_BYTES: usize = 8;
const PLT_RELOCATIONS: usize = 23;
const GNU_HASH: usize = 0x6fff_fef5;
const FUNCTION: u8 = 2;

type Header = FileHeader64<NativeEndian>;

pub struct Dynamic<'a> {
    object: &'a Loaded,
    /// Each is a tag and its value.
    entries: &'a [[usize; 2]],
    strings: &'a [u8],
    symbols: *const Elf64_Sym,
    symbol_count: usize,
}

pub struct Symbol<'a> {
    /// From its name to the end of the table of names.
    name: &'a [u8],
    /// Where the object defines it, if it is a function of its own.
    pub function: Option<usize>,
    pub is_import: bool,
    /// The word of the symbol table that holds its address, less the object's bias.
    pub value_word: usize,
}

impl<'a> Symbol<'a> {
    /// Empty for the names of C++, which are most of a process's and never of interest.
    pub fn name(&self) -> &'a str {
        let name = CStr::from_bytes_until_nul(if self.name.starts_with(b"_Z") { &[] } else { self.name });
        name.ok().and_then(|name| name.to_str().ok()).unwrap_or_default()
    }
}

impl<'a> Dynamic<'a> {
    /// # Safety
    /// The object must stay loaded while the value is in use.
    pub unsafe fn of(object: &'a Loaded) -> Option<Self> {
        let segment = object.segments_of(libc::PT_DYNAMIC).next()?;
        // SAFETY: passed on to the caller, and any bytes are valid words.
        let entries = unsafe { object.bytes(segment.memory.clone())?.align_to::<[usize; 2]>().1 };
        let entries = entries.split(|[tag, _]| *tag == 0).next()?;
        let mut dynamic =
            Dynamic { object, entries, strings: &[], symbols: std::ptr::null(), symbol_count: 0 };
        dynamic.strings = dynamic.table(STRINGS)?;
        dynamic.symbols = dynamic.address(SYMBOLS)? as *const Elf64_Sym;
        // Only a hash table tells how many symbols there are.
        dynamic.symbol_count = match dynamic.table(HASH) {
            Some(bytes) => HashTable::<Header>::parse(NativeEndian, bytes).ok()?.symbol_table_length(),
            None => {
                let table = GnuHashTable::<Header>::parse(NativeEndian, dynamic.table(GNU_HASH)?).ok()?;
                table.symbol_table_length(NativeEndian).unwrap_or(table.symbol_base())
            }
        } as usize;
        // A table that hashes nothing does not count the imports.
        let last_used = dynamic.relocations().map(|(_, index)| index + 1).max();
        dynamic.symbol_count = dynamic.symbol_count.max(last_used.unwrap_or(0));
        Some(dynamic)
    }

    fn value(&self, tag: usize) -> Option<usize> {
        self.entries.iter().find(|entry| entry[0] == tag).map(|entry| entry[1])
    }

    /// The loader adds the bias to these values, unless their segment is read-only.
    fn address(&self, tag: usize) -> Option<usize> {
        let value = self.value(tag)?;
        Some(if self.object.span.contains(&value) { value } else { self.object.bias.wrapping_add(value) })
    }

    /// From a table's start to the end of its segment.
    fn table(&self, tag: usize) -> Option<&'a [u8]> {
        let start = self.address(tag)?;
        // SAFETY: the maker of this value keeps the object loaded.
        unsafe { self.object.bytes(start..self.object.segment_at(start)?.memory.end) }
    }

    pub fn symbol(&self, index: usize) -> Symbol<'a> {
        assert!(index < self.symbol_count);
        let entry = self.symbols.wrapping_add(index);
        // SAFETY: the entry lies in the symbol table.
        let Elf64_Sym { st_name, st_info, st_shndx, st_value, .. } = unsafe { entry.read() };
        let is_import = st_shndx == 0;
        let is_function = !is_import && st_info & 0xf == FUNCTION;
        Symbol {
            name: self.strings.get(st_name as usize..).unwrap_or_default(),
            function: is_function.then(|| self.object.bias.wrapping_add(st_value as usize)),
            is_import,
            value_word: entry as usize + std::mem::offset_of!(Elf64_Sym, st_value),
        }
    }

    pub fn symbols(&self) -> impl Iterator<Item = Symbol<'a>> {
        (0..self.symbol_count).map(|index| self.symbol(index))
    }

    /// Each word that the loader fills from a symbol, and the index of that symbol.
    pub fn relocations(&self) -> impl Iterator<Item = (usize, usize)> {
        let table = |(start, len)| {
            // SAFETY: any bytes are a valid relocation.
            Some(unsafe { self.table(start)?.get(..self.value(len)?)?.align_to::<Elf64_Rela>().1 })
        };
        let tables = [(RELOCATIONS, RELOCATION_BYTES), (PLT_RELOCATIONS, PLT_RELOCATION_BYTES)];
        let all = tables.into_iter().filter_map(table).flatten();
        all.map(|entry| {
            (self.object.bias.wrapping_add(entry.r_offset as usize), (entry.r_info >> 32) as usize)
        })
        .filter(|&(_, symbol)| symbol != 0)
    }
}
