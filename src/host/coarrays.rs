//! gfortran's `-fcoarray=lib` adds a word to every array's descriptor, which moves the type word of a `class` array.
//! The flag holds for one source file, and the Fortran module is mostly built without it.

use super::callers::{Frame, frames, visit_frames};
use super::{dwarf, loaded};
use crate::error::{Result, bail};
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::sync::LazyLock;

pub const EXTRA_BYTES: usize = 8;

/// A main program that has the flag calls this.
const START: &str = "_gfortran_caf_init";

pub fn program_has_library() -> bool {
    static HAS_IT: LazyLock<bool> = LazyLock::new(|| {
        let defines_it = |object: &loaded::Loaded| {
            object.is_executable() && !dwarf::find_symbols(object, |name, _| name == START).is_empty()
        };
        loaded::address_in_use(START).is_some() || loaded::all().iter().any(defines_it)
    });
    *HAS_IT
}

#[derive(Clone, Copy)]
enum Source {
    /// The module's procedures that hand on their caller's descriptor.
    HandsOn,
    HasFlag(bool),
    Undescribed,
}

fn source_of(code: usize) -> Source {
    static KNOWN: Mutex<BTreeMap<(u64, usize), Source>> = Mutex::new(BTreeMap::new());
    *KNOWN.lock().entry((loaded::changes(), code)).or_insert_with(|| match dwarf::compilation_of(code) {
        Some((file, _)) if file.ends_with("fmirror_specifics.F90") => Source::HandsOn,
        // gfortran lists its flags after its version, unless it is told not to.
        Some((_, producer)) if producer.contains(" -") => Source::HasFlag(producer.contains("-fcoarray=lib")),
        _ => Source::Undescribed,
    })
}

/// Whether the procedure that has called the module was compiled with the flag; `None` if its debug information does not say.
#[cold]
pub fn caller_has_flag() -> Option<bool> {
    let mut source = Source::Undescribed;
    visit_frames(|frame| {
        source = source_of(frame.code);
        matches!(source, Source::HandsOn)
    });
    if let Source::HasFlag(has_it) = source { Some(has_it) } else { None }
}

/// For a procedure of the module that reads a `class` array itself, which it can only if its caller was compiled alike.
pub fn check_caller_is_like_the_module() -> Result<()> {
    let has_flag = |frame: &Frame| !matches!(source_of(frame.code), Source::HasFlag(false));
    if program_has_library()
        && let [module, caller, ..] = &frames()[..]
        && has_flag(module) != has_flag(caller)
    {
        bail!(
            Compiler,
            "its bounds cannot be read, since only one of the module and its caller was compiled with -fcoarray=lib; \
             compile the module with the program's flags, as FMIRROR_BUILD_MODULE does"
        );
    }
    Ok(())
}
