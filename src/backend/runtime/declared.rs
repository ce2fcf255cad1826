//! What the program has declared for the device, from the tables that its compiler leaves for the runtime.

use crate::host::files;
use crate::host::loaded::{self, Loaded, UntilChanged};
use crate::host::memory::{try_copy, word_in};
use object::{Object, ObjectSection};
use std::ops::Range;
use std::sync::Arc;

/// A table's section, the words in one entry, and which of them are the address and the size.
type Layout = (&'static str, usize, usize, usize);

const TABLES: [Layout; 3] =
    [(".gnu.offload_vars", 2, 0, 1), ("llvm_offload_entries", 7, 2, 4), ("omp_offloading_entries", 4, 0, 2)];

/// GCC marks the size of a variable under `declare target link` with this.
const LINK: usize = 1 << 63;

pub struct Variable {
    pub memory: Range<usize>,
    /// The device has only a pointer to it, until it is mapped.
    pub is_link: bool,
}

pub fn variables() -> Arc<[Variable]> {
    static KNOWN: UntilChanged<Arc<[Variable]>> = UntilChanged::empty();
    KNOWN.get_or_read(|| loaded::all().iter().filter_map(read).flatten().collect())
}

fn read(object: &Loaded) -> Option<Vec<Variable>> {
    let (table, (_, words, address, size)) = table_of(object)?;
    let variable = |entry: &[u8]| {
        let (start, size) = (word_in(entry, address), word_in(entry, size));
        Variable { memory: start..start.saturating_add(size & !LINK), is_link: size & LINK != 0 }
    };
    let is_its_own = |variable: &Variable| {
        object.span.contains(&variable.memory.start) && variable.memory.end <= object.span.end
    };
    Some(table.chunks_exact(8 * words).map(variable).filter(is_its_own).collect())
}

/// The host addresses of the procedures under GCC's `declare target indirect`.
pub fn indirect_procedures() -> Arc<[usize]> {
    static KNOWN: UntilChanged<Arc<[usize]>> = UntilChanged::empty();
    let read_all = || {
        let tables = Vec::from_iter(
            loaded::all().iter().filter_map(|object| section_of(object, &[".gnu.offload_ind_funcs"])),
        );
        tables.iter().flat_map(|(_, table)| table.chunks_exact(8)).map(|word| word_in(word, 0)).collect()
    };
    KNOWN.get_or_read(read_all)
}

/// Whether flang has noted `requires unified_shared_memory`, before LLVM's runtime can be asked.
pub fn requires_unified_memory() -> bool {
    const REQUIREMENTS: usize = 0x10;
    const UNIFIED_MEMORY: usize = 0x8;
    let requires_it = |entry: &[u8]| {
        let (flags, data) = match entry.len() / 8 {
            7 => (word_in(entry, 1) >> 32, word_in(entry, 5)),
            4 => (word_in(entry, 3), word_in(entry, 3) >> 32),
            _ => return false,
        };
        flags & REQUIREMENTS != 0 && data & UNIFIED_MEMORY != 0
    };
    let objects = loaded::all();
    let mut tables = objects.iter().filter_map(table_of);
    tables.any(|(table, (_, words, ..))| table.chunks_exact(8 * words).any(requires_it))
}

/// The first of some sections that a file has: its place among the names, and its bytes.
fn section_of(object: &Loaded, names: &[&str]) -> Option<(usize, Vec<u8>)> {
    let file = files::of(object)?;
    let elf = object::File::parse(&*file.image).ok()?;
    let (index, section) =
        names.iter().enumerate().find_map(|(index, name)| Some((index, elf.section_by_name(name)?)))?;
    // The loader has relocated the table in memory.
    Some((index, try_copy(object.bias.wrapping_add(section.address() as usize), section.size() as usize)?))
}

fn table_of(object: &Loaded) -> Option<(Vec<u8>, Layout)> {
    let (index, table) = section_of(object, &TABLES.map(|layout| layout.0))?;
    let layout = TABLES[index];
    // ifx has the older entries under the newer name. A newer one starts with a zero.
    let layout = if layout == TABLES[1] && word_in(&table, 0) != 0 { TABLES[2] } else { layout };
    Some((table, layout))
}
