//! The allocators of ifx and nvfortran, whose addresses are not malloc's.

use crate::runtime::wrappers;
use parking_lot::Mutex;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::ops::{Range, RangeInclusive};

/// Threads allocate in different parts of the address space, and so seldom meet at one lock.
const SHARDS: usize = 64;
const SHARD_BITS: u32 = 16;
/// How far nvfortran's ancestor moves an allocation from malloc's address, to align it and to spread large ones over the cache.
const HEADER_BYTES: RangeInclusive<usize> = 16..=8192;

/// How the extent of an allocation is found. `wrappers/wrapper.h` lists these in the same order.
#[repr(C)]
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "the wrappers make these")]
pub enum Sizing {
    Noted,
    /// The word before it may hold malloc's address.
    FromHeader,
    Unknown,
}

fn sizes_near(address: usize) -> &'static Mutex<FxHashMap<usize, usize>> {
    static SIZES: [Mutex<FxHashMap<usize, usize>>; SHARDS] =
        [const { Mutex::new(FxHashMap::with_hasher(FxBuildHasher)) }; SHARDS];
    &SIZES[(address >> SHARD_BITS) % SHARDS]
}

pub fn note_allocation(address: usize, size: usize) {
    if wrappers::is_watching() {
        sizes_near(address).lock().insert(address, size);
    }
}

/// The allocation that is about to be freed. If its size cannot be found, that is only its first byte.
///
/// # Safety
/// With `FromHeader`, the address must be that of a live allocation in ordinary memory.
pub unsafe fn take_allocation(address: usize, sizing: Sizing) -> Range<usize> {
    let end = match sizing {
        Sizing::Noted => sizes_near(address).lock().remove(&address).map(|size| address + size),
        Sizing::FromHeader => {
            // SAFETY: every allocator on malloc has a header there, its own or malloc's.
            let base = unsafe { ((address - 8) as *const usize).read_unaligned() };
            let is_mallocs = base % 16 == 0 && HEADER_BYTES.contains(&address.wrapping_sub(base));
            // SAFETY: a header that points just before the allocation keeps the address that it will free.
            is_mallocs.then(|| unsafe { wrappers::allocation_at(base) }.end)
        }
        Sizing::Unknown => None,
    };
    address..end.unwrap_or(0).max(address + 1)
}
