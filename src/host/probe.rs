//! Picks the descriptor format by decoding objects whose shape is known.
//! The objects are built in `fortran/fmirror_probe.F90`; the two files change together.

use super::argument::{Argument, Compiler};
use super::parts::Parts;
use super::{Attribute, Category, Element, Format, HostMemory, Indirect, Key, TypeRef, View};
use super::{coarrays, memory};
use crate::error::{Result, bail, error};
use parking_lot::Mutex;
use std::sync::OnceLock;

/// A record that starts with `real(8), pointer :: grid(:,:)`, which points at a section of `storage(6,5)`.
pub struct Evidence {
    pub record: usize,
    pub storage: usize,
    pub version: String,
}

static COMPILER: OnceLock<Compiler> = OnceLock::new();
/// An older module does not show these.
static PARTS: Mutex<Option<Parts>> = Mutex::new(None);

pub fn note_parts(parts: Parts) {
    *PARTS.lock() = Some(parts);
}

pub fn compiler() -> Option<Compiler> {
    COMPILER.get().copied()
}

#[inline(always)]
pub fn has_coarray_library() -> bool {
    COMPILER.get().is_some_and(|compiler| compiler.has_coarray_library)
}

#[inline]
pub fn probed() -> Result<Compiler> {
    compiler().ok_or_else(|| error!(Compiler, "the compiler probe has not run"))
}

/// The section `storage(5:1:-2, 2:5:3)`.
fn is_probe_section(view: &View, storage: usize) -> bool {
    let shape: Vec<_> = view.dims.iter().map(|dim| (dim.extent, dim.stride)).collect();
    view.first == storage + 8 * 10 && view.element_len == 8 && shape == [(3, -16), (2, 144)]
}

/// The format in which the bytes of a probe record describe the probe section.
pub fn recognise(record: &[u8], storage: usize) -> Option<Format> {
    Format::FORTRAN.into_iter().find(|&format| {
        let element = Element::Fixed(TypeRef::new(Key::Intrinsic(Category::Real, 8)), Some(8));
        let grid = Indirect {
            format,
            rank: 2,
            size: format.size(2),
            allocatable: false,
            attribute: Attribute::Pointer,
            element,
            length_at: None,
            coarray_bytes: 0,
        };
        let mut view = View::default();
        let start = record.as_ptr() as usize;
        // SAFETY: the range is that of a slice which outlives the read.
        let memory = unsafe { HostMemory::new(start..start + record.len()) };
        let read = (record.len() >= grid.size).then(|| grid.read(&memory, start, &mut view));
        matches!(read, Some(Ok(Some(_)))) && is_probe_section(&view, storage)
    })
}

/// Its descriptors have never been seen, so they must not pass for another compiler's.
fn refuse_cray(version: &str) -> Result<()> {
    if version.contains("Cray") {
        bail!(
            Compiler,
            "Cray's compiler is not supported ('{version}'); use gfortran or flang, or link fmirror::off"
        );
    }
    Ok(())
}

/// # Safety
/// The arguments must be the live probe record and the probe section.
pub unsafe fn run(evidence: &Evidence, record: Argument, section: Argument) -> Result<()> {
    const RECORD_BYTES: usize = 256;
    refuse_cray(&evidence.version)?;

    // SAFETY: the probe record is padded to at least this size.
    let probe_record = unsafe { HostMemory::new(evidence.record..evidence.record + RECORD_BYTES) };
    let refusal = |what| {
        error!(
            Compiler,
            "the {what} of '{}' are in no known format; report the output of fmirror-selftest",
            evidence.version
        )
    };
    let format = recognise(probe_record.all(), evidence.storage).ok_or_else(|| refusal("descriptors"))?;
    let major =
        evidence.version.split(|c: char| !c.is_ascii_digit()).find_map(|part| part.parse::<u32>().ok());
    let is_gfortran_before =
        |version| format == Format::Gfortran && major.is_some_and(|major| major < version);
    let mut compiler = Compiler {
        format,
        maps_deeply: !is_gfortran_before(15),
        spans_records: is_gfortran_before(15),
        passes_sections: true,
        names_variables: PARTS.lock().is_some(),
        has_coarray_library: format == Format::Gfortran && coarrays::program_has_library(),
    };
    let decode = |argument: Argument| {
        let (address, len) = argument.descriptor(format);
        // SAFETY: the descriptor is readable, and what it describes is compared but not touched.
        memory::is_readable(address..address + len).then(|| unsafe { argument.decode(compiler) }.ok())?
    };
    let (Some(record), Some(section)) = (decode(record), decode(section)) else {
        return Err(refusal("arguments"));
    };
    let is_real = section.ty().is_ok_and(|ty| ty.name == "real(8)");
    if record.view().first != evidence.record || section.view().shape() != "(3,2)" || !is_real {
        return Err(refusal("arguments"));
    }
    compiler.passes_sections = is_probe_section(section.view(), evidence.storage);
    let is_described =
        |ty: &super::Type| ty.slots.len() == 1 && ty.members.len() == 2 && ty.slots[0].indirect.rank == 2;
    if format == Format::Flang && !record.ty().is_ok_and(is_described) {
        return Err(refusal("type tables"));
    }
    if let Some(parts) = &*PARTS.lock() {
        parts.accept(format).ok_or_else(|| refusal("class components or deferred-length strings"))?;
    }
    if COMPILER.get_or_init(|| compiler).format != format {
        bail!(Compiler, "two Fortran compilers use fmirror in this process; build it all with one");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn crays_compiler_is_named() {
        let refusal = super::refuse_cray("Cray Fortran : Version 17.0.1").unwrap_err();
        assert!(refusal.message.starts_with("Cray's compiler is not supported"));
        assert!(super::refuse_cray("GCC version 12.2.0").is_ok());
    }
}
