//! Whether the headers that a program was compiled with fit its Fortran types. A header's `static_assert`s cannot
//! know that it is out of date or was made with other flags, so at start-up it hands over an outline of each type.

use super::outline::{first_difference, outline, type_of};
use super::reach::in_order;
use crate::config;
use crate::diagnostics::warnings::warn;
use crate::error::Result;
use crate::host::{Key, Type, registry};
use parking_lot::RwLock;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

const MISFIT: &str = "the program lays it out differently, so a C++ kernel would use the wrong bytes; \
    make the header again from the program's modules, with its compiler and flags, and recompile what includes it";

#[derive(Default)]
struct Headers {
    /// For each type's name, its outlines and their files.
    outlines: FxHashMap<String, BTreeMap<String, String>>,
    /// The types that were checked, and how many the program had used by then.
    checked: FxHashMap<Key, usize>,
}

static HEADERS: LazyLock<RwLock<Headers>> = LazyLock::new(RwLock::default);
/// Spares the look-ups of a program without a header.
static HAS_ANY: AtomicBool = AtomicBool::new(false);

pub fn note_outline(file: &str, outline: &str) {
    let mut headers = HEADERS.write();
    let known = headers.outlines.entry(type_of(outline).to_owned()).or_default();
    known.insert(outline.to_owned(), file.to_owned());
    headers.checked.clear();
    HAS_ANY.store(true, Relaxed);
}

/// For an object whose device address the program asks for, and may pass to C++.
#[inline(always)]
pub fn check_fit(key: Key) -> Result<()> {
    if HAS_ANY.load(Relaxed) && !matches!(key, Key::Intrinsic(..)) { check_once(key) } else { Ok(()) }
}

fn check_once(key: Key) -> Result<()> {
    if HEADERS.read().checked.get(&key) == Some(&registry::count()) {
        return Ok(());
    }
    // A build without a GPU may have no description of the type.
    let root = registry::resolve(key).ok();
    let root = root.filter(|ty| HEADERS.read().outlines.contains_key(&ty.name.to_lowercase()));
    for path in root.map(with_extensions).into_iter().flatten().filter_map(misfit) {
        warn(config::get()?, &path, MISFIT)?;
    }
    HEADERS.write().checked.insert(key, registry::count());
    Ok(())
}

/// The types that `root` reaches, and those of the program's that a `class` component could hold in their place.
fn with_extensions(root: &'static Type) -> Vec<&'static Type> {
    let mut roots = in_order(&[root]);
    let extends_one = |ty: &&Type| {
        ty.lineage().skip(1).any(|parent| roots.iter().any(|one| one.signature == parent.signature))
    };
    let extensions = Vec::from_iter(registry::in_use().into_iter().filter(extends_one));
    roots.extend(extensions);
    in_order(&roots)
}

/// Where a type departs from the headers that have its name. A registration may leave components out, so it proves nothing.
fn misfit(ty: &'static Type) -> Option<String> {
    let actual = outline(ty);
    let known = HEADERS.read().outlines.get(type_of(&actual))?.clone();
    let (expected, file) = known.first_key_value()?;
    (!known.contains_key(&actual) && !registry::is_registered(ty))
        .then(|| format!("type {} in {file}", first_difference(&actual, expected)))
}
