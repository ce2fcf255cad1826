//! From a compiler's run-time type word to the key of a type.

use super::format::ifx_descriptor_size;
use super::memory::{try_copy, try_word, word_in};
use super::{Category, Format, Key, Vtab, descriptor, loaded, measured};
use crate::error::{Result, bail};
use parking_lot::RwLock;
use rustc_hash::FxHashMap;
use std::cell::Cell;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};

const FLANG_DERIVED: u8 = 42;
const NVFORTRAN_DERIVED: usize = 33;

const LONGEST_IFX_NAME: usize = 1024;

/// What a gfortran vtab, an nvfortran type descriptor or an ifx type record says at a glance.
#[derive(Clone, Copy)]
pub struct Token {
    format: Format,
    address: usize,
    /// The address that stands for the type. ifx has many records for one type.
    canonical: usize,
    generation: usize,
    /// `None` for a derived type.
    pub category: Option<Category>,
    /// Zero for a derived type under ifx.
    pub size: usize,
}

impl Token {
    #[inline(always)]
    pub fn key(&self) -> Key {
        self.category
            .map_or(Key::Runtime(self.format, self.canonical), |category| Key::Intrinsic(category, self.size))
    }
}

/// The dynamic type in a component's descriptor; `None` if it names none.
pub fn in_descriptor(format: Format, rank: usize, bytes: &[u8]) -> Result<Option<Key>> {
    let address = match format {
        Format::Flang => return Ok(flang(bytes, rank)),
        Format::Gfortran => word_in(bytes, format.size(rank) / 8),
        Format::Nvfortran if rank == 0 => word_in(bytes, measured::get().class_scalar_type / 8),
        Format::Nvfortran => word_in(bytes, measured::get().class_array_type / 8),
        Format::Ifx => word_in(bytes, ifx_descriptor_size(rank) / 8),
        Format::C => 0,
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
    let read = || match format {
        Format::Gfortran => gfortran(Vtab::read(address)?),
        Format::Ifx => ifx(&ifx_name(address)?),
        _ => nvfortran(&try_copy(address, 32)?),
    };
    // Compilers keep these tables in static storage.
    let Some((category, size)) = loaded::containing(address).and_then(|_| read()) else {
        bail!(BadPointer, "its dynamic type cannot be read; {}", descriptor::UNDEFINED);
    };
    let canonical = if format == Format::Ifx { first_with_its_name(address) } else { address };
    let token = Token { format, address, canonical, generation, category, size };
    KNOWN.write().insert((format, address), token);
    Ok(token)
}

fn gfortran(vtab: Vtab) -> Option<(Option<Category>, usize)> {
    let size = vtab.size;
    let hash = |name: &str| name.bytes().fold(0u32, |sum, c| sum.wrapping_mul(65599).wrapping_add(c.into()));
    let is_named = |name: &str| hash(name) % 100_000_000 == vtab.hash;
    // The types of intrinsic modules, such as c_ptr, have no hash. Nor have gfortran 16's types with parameters.
    if size == 8 && vtab.hash == 0 {
        return Some((Some(Category::Bits), size));
    }
    if vtab.default_value != 0 || (vtab.hash == 0 && size > 0 && loaded::has(vtab.copy)) {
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

/// The name in an ifx type record, such as `SHAPES#POLYGON` or `intr#real#8`.
pub fn ifx_name(type_record: usize) -> Option<String> {
    let letters = (try_word(type_record)?..).map_while(|at| try_copy(at, 1)?.pop().filter(|&byte| byte != 0));
    Some(letters.take(LONGEST_IFX_NAME).map(char::from).collect())
}

fn first_with_its_name(type_record: usize) -> usize {
    static FIRST: LazyLock<RwLock<FxHashMap<Option<String>, usize>>> = LazyLock::new(RwLock::default);
    let name = ifx_name(type_record);
    let mut known = FIRST.write();
    let first = known.entry(name.clone()).or_insert(type_record);
    // Its library may have been unloaded.
    if ifx_name(*first) != name {
        *first = type_record;
    }
    *first
}

fn ifx(name: &str) -> Option<(Option<Category>, usize)> {
    let (category, size) = match Vec::from_iter(name.split('#'))[..] {
        ["intr", "char", _] => (Category::Character, "1"),
        ["intr", "int", size] => (Category::Integer, size),
        ["intr", "real", size] => (Category::Real, size),
        ["intr", "complex", size] => (Category::Complex, size),
        ["intr", "log", size] => (Category::Logical, size),
        ["ISO_C_BINDING", "C_PTR" | "C_FUNPTR"] => (Category::Bits, "8"),
        ["intr", ..] | [_] => return None,
        _ => return Some((None, 0)),
    };
    Some((Some(category), size.parse().ok()?))
}
