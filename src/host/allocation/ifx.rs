//! ifx has an allocator of its own, and ten words of tables for each dynamic type that no symbol leads to.
//! So the module lends its `allocate` and `deallocate`, and the words are learnt from descriptors that the program has made.

use crate::error::{Result, error};
use crate::host::format::IFX_CLASS_EXTRA;
use crate::host::{Format, MAX_RANK, Type, loaded, registry, token};
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::sync::OnceLock;

pub(super) const ALLOCATED: usize = 0x1;
pub(super) const NOT_TO_BE_FREED: usize = 0x2;
pub(super) const CONTIGUOUS: usize = 0x4;
pub const ALLOCATABLE: usize = 0x80;
pub(super) const UNLIMITED: usize = 0x1000;
pub(super) const USUAL: usize = 0x4000_0000;

pub(super) type TypeWords = [usize; IFX_CLASS_EXTRA / 8];
/// A type's signature and a descriptor's rank.
type Key = (u32, usize);
/// It returns zero if there is no room.
pub type Obtain = extern "C" fn(bytes: usize) -> usize;
/// It takes the descriptor of an allocatable array of bytes.
pub type Release = unsafe extern "C" fn(descriptor: *mut usize);

static ALLOCATOR: OnceLock<(Obtain, Release)> = OnceLock::new();
static LEARNT: Mutex<BTreeMap<Key, (&Type, TypeWords)>> = Mutex::new(BTreeMap::new());

pub fn set_allocator(obtain: Obtain, release: Release) {
    ALLOCATOR.get_or_init(|| (obtain, release));
}

pub(super) fn obtain(len: usize) -> Result<usize> {
    let missing =
        || error!(Compiler, "only the Fortran module can allocate as ifx does; make this call from Fortran");
    Ok(ALLOCATOR.get().ok_or_else(missing)?.0(len))
}

/// # Safety
/// The address must be one that ifx has allocated, and that nothing uses any more.
pub(super) unsafe fn release(address: usize) {
    let mut descriptor = [address, 1, 0, USUAL | ALLOCATABLE | CONTIGUOUS | ALLOCATED, 1, 0, 1, 1, 1];
    // SAFETY: passed on to the caller.
    ALLOCATOR.get().into_iter().for_each(|(_, release)| unsafe { release(descriptor.as_mut_ptr()) });
}

/// ifx's `deallocate` writes an array's bounds into the tables of a derived type, so those serve one rank only.
fn key(ty: &Type, rank: usize) -> Key {
    (ty.signature, if ty.is_intrinsic() { 0 } else { rank })
}

/// For the descriptor of an allocated `class` component.
pub fn learn(ty: &'static Type, rank: usize, descriptor: &[u8]) {
    let words = descriptor[descriptor.len() - IFX_CLASS_EXTRA..].as_chunks::<8>().0;
    LEARNT
        .lock()
        .insert(key(ty, rank), (ty, std::array::from_fn(|index| usize::from_ne_bytes(words[index]))));
}

pub(super) fn words_of(ty: &Type, rank: usize) -> Option<TypeWords> {
    LEARNT.lock().get(&key(ty, rank)).map(|known| known.1)
}

pub(super) fn learnt_types() -> Vec<&'static Type> {
    LEARNT.lock().values().map(|known| known.0).collect()
}

/// A type's words for another process of the same program: a line for each rank, with each word as its file and the offset there.
pub fn export(ty: &Type) -> Vec<String> {
    let ranks = (ty.signature, 0)..=(ty.signature, MAX_RANK);
    let known = Vec::from_iter(LEARNT.lock().range(ranks).map(|(&(_, rank), &(_, words))| (rank, words)));
    known.into_iter().filter_map(|(rank, words)| Some(format!("{rank} {}", as_text(words)?))).collect()
}

fn as_text(words: TypeWords) -> Option<String> {
    let objects = loaded::all();
    let relative = |word: usize| match objects.iter().find(|object| object.span.contains(&word)) {
        Some(object) => Some(format!("{:x}+{:x}", object.identity(), word - object.bias)),
        None => (word == 0).then(|| "0".to_owned()),
    };
    Some(words.into_iter().map(relative).collect::<Option<Vec<_>>>()?.join(" "))
}

/// It learns nothing from another program's text.
pub fn import(text: &str) -> Option<()> {
    let objects = loaded::all();
    let absolute = |word: &str| {
        let Some((file, offset)) = word.split_once('+') else { return Some(0) };
        let object = objects.iter().find(|object| u64::from_str_radix(file, 16) == Ok(object.identity()))?;
        Some(object.bias.wrapping_add(usize::from_str_radix(offset, 16).ok()?))
            .filter(|at| object.span.contains(at))
    };
    let (rank, text) = text.split_once(' ')?;
    let words: TypeWords = text.split(' ').map(absolute).collect::<Option<Vec<_>>>()?.try_into().ok()?;
    let ty = registry::resolve(token::at(Format::Ifx, words[0]).ok()?.key()).ok()?;
    LEARNT.lock().entry(key(ty, rank.parse().ok()?)).or_insert((ty, words));
    Some(())
}
