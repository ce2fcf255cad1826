//! Finds the layout of a type, once: from explicit registration if there is one, else by reflection.

use super::{Format, Key, Resolver, Type, TypeRef, drafts, dwarf, flang, namesakes};
use crate::error::{Result, bail};
use parking_lot::{ReentrantMutex, RwLock};
use rustc_hash::FxHashMap;
use std::cell::Cell;
use std::sync::LazyLock;

/// How deeply types may be stored inside each other; pointers and allocatables do not count.
pub const MAX_NESTING: usize = 100;

type Layouts = LazyLock<RwLock<FxHashMap<Key, &'static Type>>>;

static KNOWN: Layouts = LazyLock::new(RwLock::default);
/// Layouts as the compiler describes them, whatever has been registered.
static REFLECTED: Layouts = LazyLock::new(RwLock::default);
/// Held while a layout is read; counts how deeply the reading has recursed.
static READING: ReentrantMutex<Cell<usize>> = ReentrantMutex::new(Cell::new(0));

impl TypeRef {
    #[inline]
    pub fn get(&self) -> Result<&'static Type> {
        match self.found.get() {
            Some(ty) => Ok(ty),
            None => resolve(self.key).map(|ty| *self.found.get_or_init(|| ty)),
        }
    }
}

pub fn resolve(key: Key) -> Result<&'static Type> {
    read_once(&KNOWN, key, describe)
}

fn reflected(key: Key) -> Result<&'static Type> {
    read_once(&REFLECTED, key, |key| reflect(key, reflected))
}

fn read_once(layouts: &Layouts, key: Key, read: Resolver) -> Result<&'static Type> {
    if let Some(ty) = layouts.read().get(&key) {
        return Ok(ty);
    }
    let depth = READING.lock();
    if depth.get() > MAX_NESTING {
        bail!(
            Limit,
            "types are stored inside each other over {MAX_NESTING} deep; make one level allocatable"
        );
    }
    depth.set(depth.get() + 1);
    let found = read(key);
    depth.set(depth.get() - 1);
    let found = found?;
    Ok(layouts.write().entry(key).or_insert(found))
}

fn describe(key: Key) -> Result<&'static Type> {
    if let Some(registered) = drafts::layout(key, resolve) {
        return registered;
    }
    match namesakes::registered_as(key, reflected) {
        Some(other) => resolve(other),
        None => reflect(key, resolve),
    }
}

/// The layout that the compiler left in the program.
fn reflect(key: Key, inner: Resolver) -> Result<&'static Type> {
    match key {
        Key::Intrinsic(category, size) => Ok(Box::leak(Box::new(Type::intrinsic(category, size)))),
        Key::Runtime(Format::Flang, table) => flang::read_type(table, inner),
        Key::Runtime(format, token) => dwarf::find_type(format, token, inner),
        Key::Dwarf(entry) => dwarf::read_type(entry, inner),
        Key::Handle(_) => Err(drafts::unregistered(key)),
    }
}

/// The layouts that have been read so far.
pub fn in_use() -> Vec<&'static Type> {
    KNOWN.read().values().copied().collect()
}

pub fn count() -> usize {
    KNOWN.read().len()
}

/// Whether the layout is one that the program has registered from Fortran.
pub fn is_registered(ty: &Type) -> bool {
    drafts::fortran_keys().into_iter().any(|key| resolve(key).is_ok_and(|one| one.signature == ty.signature))
}

/// The compiler's run-time table by which the program has passed a type, if it has.
pub(super) fn table_of(format: Format, ty: &Type) -> Option<usize> {
    KNOWN.read().iter().find_map(|(key, known)| match *key {
        Key::Runtime(of, table) if of == format && known.signature == ty.signature => Some(table),
        _ => None,
    })
}

/// Forgets derived types, after a registration or a `dlclose`. Live mirrors keep the layouts that they were made with.
pub(super) fn forget_derived() {
    let _reading = READING.lock();
    for layouts in [&KNOWN, &REFLECTED] {
        layouts.write().retain(|_, ty| ty.is_intrinsic());
    }
}
