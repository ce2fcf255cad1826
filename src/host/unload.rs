//! Notices libraries that `dlclose` has unloaded. Whatever is loaded at their addresses next is something else.

use super::dwarf::DebugFile;
use super::loaded::{self, Loaded};
use super::{Key, drafts, registry, token};
use parking_lot::Mutex;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

struct Census {
    objects: Vec<Loaded>,
    /// The addresses of unloaded libraries that nobody has asked for yet.
    unloaded: Vec<Range<usize>>,
}

static CENSUS: Mutex<Census> = Mutex::new(Census { objects: Vec::new(), unloaded: Vec::new() });
static CHANGES_SEEN: AtomicU64 = AtomicU64::new(0);
static HAS_UNLOADED: AtomicBool = AtomicBool::new(false);

/// Forgets the types of the libraries that have gone since the last call.
pub fn forget_unloaded_types() {
    let changes = loaded::changes();
    if CHANGES_SEEN.load(Ordering::Acquire) == changes {
        return;
    }
    let objects = loaded::all();
    let mut census = CENSUS.lock();
    let before = std::mem::replace(&mut census.objects, objects.clone());
    for gone in before.into_iter().filter(|object| !objects.contains(object)) {
        for key in drafts::fortran_keys() {
            if matches!(key, Key::Runtime(_, table) if gone.span.contains(&table)) {
                drafts::remove(key);
            }
        }
        DebugFile::forget(&gone);
        token::forget_all();
        registry::forget_derived();
        census.unloaded.push(gone.span);
        HAS_UNLOADED.store(true, Ordering::Release);
    }
    CHANGES_SEEN.store(changes, Ordering::Release);
}

/// The addresses of the libraries that have gone, each given once.
pub fn take_unloaded() -> Vec<Range<usize>> {
    forget_unloaded_types();
    if !HAS_UNLOADED.load(Ordering::Acquire) {
        return Vec::new();
    }
    let mut census = CENSUS.lock();
    HAS_UNLOADED.store(false, Ordering::Release);
    std::mem::take(&mut census.unloaded)
}
