//! Any ELF file gives layouts or errors. Seed the corpus with small Fortran libraries built with -g.
#![no_main]

use fmirror::host::dwarf::{DebugFile, read_all_types};
use fmirror::host::{Format, registry};

libfuzzer_sys::fuzz_target!(|image: &[u8]| {
    // Layouts last as long as the process, so run this with -fork=1.
    let Ok(file) = DebugFile::parse(image.to_vec().leak()) else { return };
    for format in [Format::Gfortran, Format::Nvfortran, Format::Ifx] {
        for ty in read_all_types(file, format, registry::resolve).into_iter().flatten() {
            assert!(ty.slots.iter().all(|slot| slot.offset + slot.indirect.size <= ty.size));
        }
    }
});
