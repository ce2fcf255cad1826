//! Finds the layout of a type, once: from explicit registration if there is one, else by reflection.

use super::{Category, Format, Type, dwarf, explicit, flang};
use crate::error::{Result, bail};
use parking_lot::{ReentrantMutex, RwLock};
use rustc_hash::FxHashMap;
use std::cell::Cell;
use std::sync::{LazyLock, OnceLock};

/// How deeply types may be stored inside each other; pointers and allocatables do not count.
pub const MAX_NESTING: usize = 100;

/// Names a type without describing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    /// A category, and the size of one value.
    Intrinsic(Category, usize),
    /// The address of a compiler's run-time table for a derived type.
    Runtime(Format, usize),
    Dwarf(dwarf::Entry),
    /// A struct described through the C interface.
    Handle(u64),
}

/// A type that is looked up on first use, so that types can be recursive.
#[derive(Debug)]
pub struct TypeRef {
    key: Key,
    found: OnceLock<&'static Type>,
}

impl TypeRef {
    pub fn new(key: Key) -> Self {
        TypeRef { key, found: OnceLock::new() }
    }

    #[inline]
    pub fn get(&self) -> Result<&'static Type> {
        match self.found.get() {
            Some(ty) => Ok(ty),
            None => resolve(self.key).map(|ty| *self.found.get_or_init(|| ty)),
        }
    }
}

static KNOWN: LazyLock<RwLock<FxHashMap<Key, &'static Type>>> = LazyLock::new(RwLock::default);
static ALIASES: LazyLock<RwLock<FxHashMap<Key, Key>>> = LazyLock::new(RwLock::default);
/// Held while a layout is read; counts how deeply the reading has recursed.
static READING: ReentrantMutex<Cell<usize>> = ReentrantMutex::new(Cell::new(0));

pub fn resolve(key: Key) -> Result<&'static Type> {
    if let Some(ty) = KNOWN.read().get(&key) {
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
    let found = describe(key);
    depth.set(depth.get() - 1);
    let found = found?;
    Ok(KNOWN.write().entry(key).or_insert(found))
}

fn describe(key: Key) -> Result<&'static Type> {
    if let Some(registered) = explicit::layout(key) {
        return registered;
    }
    let alias = ALIASES.read().get(&key).copied();
    match (alias, key) {
        (Some(other), _) => resolve(other),
        (_, Key::Intrinsic(category, size)) => Ok(Box::leak(Box::new(Type::intrinsic(category, size)))),
        _ => {
            let ty = reflect(key)?;
            explicit::replacement(ty.signature).map_or(Ok(ty), resolve)
        }
    }
}

/// The layout that the compiler left in the program.
pub(super) fn reflect(key: Key) -> Result<&'static Type> {
    match key {
        Key::Runtime(Format::Flang, table) => flang::read_type(table),
        Key::Runtime(format @ (Format::Gfortran | Format::Nvfortran), token) => {
            dwarf::find_type(format, token)
        }
        Key::Dwarf(entry) => dwarf::read_type(entry),
        Key::Handle(_) => Err(explicit::unregistered(key)),
        _ => bail!(UnknownType, "this compiler does not describe its types; call mirror_register for each"),
    }
}

/// Declares that two keys name one type.
pub fn alias(key: Key, other: Key) {
    ALIASES.write().insert(key, other);
}

/// Forgets derived types after a registration. Live mirrors keep the layouts that they were made with.
pub(super) fn forget_derived() {
    let _reading = READING.lock();
    KNOWN.write().retain(|_, ty| ty.is_intrinsic());
}
