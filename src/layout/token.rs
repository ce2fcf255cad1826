//! From a compiler's run-time type word to the key of a type.

use super::memory::{try_copy, word_in};
use super::{Category, Format, Key, descriptor, loaded};
use crate::error::{Result, bail};
use parking_lot::RwLock;
use rustc_hash::FxHashMap;
use std::cell::Cell;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};

const FLANG_DERIVED: u8 = 42;
const NVFORTRAN_DERIVED: usize = 33;

/// What a gfortran vtab or an nvfortran type descriptor says at a glance.
#[derive(Clone, Copy)]
pub struct Token {
    format: Format,
    address: usize,
    generation: usize,
    /// `None` for a derived type.
    pub category: Option<Category>,
    pub size: usize,
}

impl Token {
    #[inline(always)]
    pub fn key(&self) -> Key {
        self.category
            .map_or(Key::Runtime(self.format, self.address), |category| Key::Intrinsic(category, self.size))
    }
}

/// The dynamic type in a component's descriptor; `None` if it names none.
pub fn in_descriptor(format: Format, rank: usize, bytes: &[u8]) -> Result<Option<Key>> {
    let address = match format {
        Format::Flang => return Ok(flang(bytes, rank)),
        Format::Gfortran => word_in(bytes, format.size(rank) / 8),
        Format::Nvfortran => word_in(bytes, if rank == 0 { 10 } else { 11 }),
        Format::Ifx | Format::C => 0,
    };
    if address == 0 { Ok(None) } else { Ok(Some(at(format, address)?.key())) }
}

pub fn flang(bytes: &[u8], rank: usize) -> Option<Key> {
    let len = word_in(bytes, 1);
    let (category, size) = match *bytes.get(21)? {
        FLANG_DERIVED => {
            let table = word_in(bytes, Format::Flang.size(rank) / 8);
            return (table != 0).then_some(Key::Runtime(Format::Flang, table));
        }
        1..=11 | 45..=49 => (Category::Integer, len),
        12..=15 | 39 => (Category::Logical, len),
        25..=31 => (Category::Real, len),
        32..=38 => (Category::Complex, len),
        40 => (Category::Character, 1),
        41 => (Category::Bits, len),
        43 => (Category::Character, 2),
        44 => (Category::Character, 4),
        _ => return None,
    };
    Some(Key::Intrinsic(category, size))
}

/// Counts the times that a library was unloaded. Its addresses may then name other types.
static GENERATION: AtomicUsize = AtomicUsize::new(0);

pub fn forget_all() {
    GENERATION.fetch_add(1, Ordering::Relaxed);
}

#[inline(always)]
pub fn at(format: Format, address: usize) -> Result<Token> {
    thread_local!(static LAST: Cell<Option<Token>> = const { Cell::new(None) });
    let generation = GENERATION.load(Ordering::Relaxed);
    match LAST.get() {
        Some(token) if (token.format, token.address, token.generation) == (format, address, generation) => {
            Ok(token)
        }
        _ => look_up(format, address, generation).inspect(|&token| LAST.set(Some(token))),
    }
}

fn look_up(format: Format, address: usize, generation: usize) -> Result<Token> {
    static KNOWN: LazyLock<RwLock<FxHashMap<(Format, usize), Token>>> = LazyLock::new(RwLock::default);
    if let Some(&token) = KNOWN.read().get(&(format, address)).filter(|token| token.generation == generation)
    {
        return Ok(token);
    }
    let read = if format == Format::Gfortran { gfortran } else { nvfortran };
    // Compilers keep these tables in static storage.
    let table = loaded::containing(address).and_then(|_| try_copy(address, 32));
    let Some((category, size)) = table.and_then(|bytes| read(&bytes)) else {
        bail!(BadPointer, "its dynamic type cannot be read; {}", descriptor::UNDEFINED);
    };
    let token = Token { format, address, generation, category, size };
    KNOWN.write().insert((format, address), token);
    Ok(token)
}

/// A vtab starts with a hash of the type's name, its size, its parent and its default value.
fn gfortran(vtab: &[u8]) -> Option<(Option<Category>, usize)> {
    let size = word_in(vtab, 1);
    let hash = |name: &str| name.bytes().fold(0u32, |sum, c| sum.wrapping_mul(65599).wrapping_add(c.into()));
    let is_named = |name: &str| hash(name) % 100_000_000 == word_in(vtab, 0) as u32;
    // Only the types of intrinsic modules, such as c_ptr, have no hash.
    if size == 8 && word_in(vtab, 0) as u32 == 0 {
        return Some((Some(Category::Bits), size));
    }
    if word_in(vtab, 3) != 0 {
        return Some((None, size));
    }
    let names = [
        ("INTEGER", Category::Integer),
        ("UNSIGNED", Category::Integer),
        ("REAL", Category::Real),
        ("COMPLEX", Category::Complex),
        ("LOGICAL", Category::Logical),
        ("CHARACTER", Category::Character),
    ];
    let (_, category) = names
        .into_iter()
        .find(|(name, _)| [1, 2, 4, 8, 10, 16].iter().any(|k| is_named(&format!("{name}({k})"))))?;
    Some((Some(category), size))
}

fn nvfortran(descriptor: &[u8]) -> Option<(Option<Category>, usize)> {
    let size = word_in(descriptor, 3);
    let category = match word_in(descriptor, 1) {
        NVFORTRAN_DERIVED => return Some((None, size)),
        24..=26 | 32 | 39 => Category::Integer,
        27..=29 | 45 => Category::Real,
        9 | 10 | 30 => Category::Complex,
        17..=20 | 40 => Category::Logical,
        14 | 23 => Category::Character,
        _ => return None,
    };
    Some((Some(category), size))
}
