//! Allocators that do not free each array with `free`: OpenMP's, which ifx uses too, nvfortran's and NumPy's.

use super::call::{Call, Handler};
use super::frees::before_free;
use crate::host::memory::PAGE;
use crate::process::{self, Inside};
use crate::run::context;
use parking_lot::Mutex;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::ops::RangeInclusive;

/// Threads allocate in different parts of the address space, and so seldom meet at one lock.
const SHARDS: usize = 64;
const SHARD_BITS: u32 = 16;
/// How far nvfortran's ancestor moves an allocation from malloc's address, to align it and to spread large ones over the cache.
const HEADER_BYTES: RangeInclusive<usize> = 16..=8192;
/// `numpy.lib.tracemalloc_domain`.
const NUMPY: i32 = 389047;

/// The numbers are those of arguments, from zero.
pub fn handler(name: &str) -> Option<Handler> {
    Some(match name {
        "omp_alloc" | "kmp_malloc" | "kmp_aligned_malloc" => allocates(None, &[0]),
        "GOMP_alloc" | "omp_aligned_alloc" | "__kmpc_alloc" => allocates(None, &[1]),
        "__kmpc_aligned_alloc" => allocates(None, &[2]),
        "omp_calloc" | "kmp_calloc" => allocates(None, &[0, 1]),
        "omp_aligned_calloc" | "__kmpc_calloc" => allocates(None, &[1, 2]),
        "omp_realloc" | "kmp_realloc" => allocates(Some(0), &[1]),
        "__kmpc_realloc" => allocates(Some(1), &[2]),
        "GOMP_free" | "omp_free" | "kmp_free" | "hbw_free" => frees(0, note_deallocation),
        "__kmpc_free" => frees(1, note_deallocation),
        // NumPy keeps small arrays for reuse, but tells Python of each one that it makes and drops.
        "PyTraceMalloc_Track" => for_numpy(|call| note_allocation(call.word(1), call.word(2))),
        "PyTraceMalloc_Untrack" => for_numpy(|call| note_deallocation(call.word(1))),
        // Device arrays are never mirrored, so nvfortran's routines for them are left out.
        _ => match name.strip_prefix("pgf90_")?.strip_suffix("_i8")? {
            "auto_dealloc" => frees(0, free_with_header),
            "dealloc03a" | "dealloc_mbr03a" => frees(1, free_with_header),
            "dealloc_poly03" | "dealloc_poly_mbr03" => frees(2, free_with_header),
            "man_auto_dealloc" => frees(0, note_deallocation),
            "dealloc03ma" | "dealloc_mbr03ma" | "man_dealloc03" | "man_dealloc_mbr03"
            | "pinned_dealloc03" => frees(1, note_deallocation),
            "man_mod_dealloc03" => frees(3, note_deallocation),
            _ => return None,
        },
    })
}

/// The size is the product of `factors`.
fn allocates(replaced: Option<usize>, factors: &'static [usize]) -> Handler {
    Box::new(move |call| {
        replaced.into_iter().for_each(|argument| note_deallocation(call.word(argument)));
        let address = call.forward();
        note_allocation(
            address,
            factors.iter().fold(1, |size, &factor| size.saturating_mul(call.word(factor))),
        );
        address
    })
}

fn frees(argument: usize, note: fn(usize)) -> Handler {
    Box::new(move |call| {
        note(call.word(argument));
        call.forward()
    })
}

fn for_numpy(note: fn(&Call)) -> Handler {
    Box::new(move |call| {
        if call.int(0) == NUMPY {
            note(call);
        }
        call.forward()
    })
}

/// `None` if the address is no allocation's. An array without elements may have a small number for its address.
fn with_sizes<T>(address: usize, work: impl FnOnce(&mut FxHashMap<usize, usize>) -> T) -> Option<T> {
    static SIZES: [Mutex<FxHashMap<usize, usize>>; SHARDS] =
        [const { Mutex::new(FxHashMap::with_hasher(FxBuildHasher)) }; SHARDS];
    (address >= PAGE && process::is_watching()).then(|| {
        let _inside = Inside::enter();
        work(&mut SIZES[(address >> SHARD_BITS) % SHARDS].lock())
    })
}

pub fn note_allocation(address: usize, size: usize) {
    with_sizes(address, |sizes| sizes.insert(address, size));
}

/// Of an allocation that was not noted, only the first byte is known.
pub fn note_deallocation(address: usize) {
    if let Some(size) = with_sizes(address, |sizes| sizes.remove(&address)) {
        before_free(address..address + size.unwrap_or(0).max(1));
    }
}

/// The word before such an allocation may hold malloc's address.
fn free_with_header(address: usize) {
    if address < PAGE || context::first().is_none() {
        return;
    }
    // SAFETY: every allocator on malloc has a header there, its own or malloc's.
    let base = unsafe { ((address - 8) as *const usize).read_unaligned() };
    let is_mallocs = base % 16 == 0 && HEADER_BYTES.contains(&address.wrapping_sub(base));
    // SAFETY: a header that points just before the allocation keeps the address that it will free.
    let end = if is_mallocs { base + unsafe { libc::malloc_usable_size(base as _) } } else { 0 };
    before_free(address..end.max(address + 1));
}
