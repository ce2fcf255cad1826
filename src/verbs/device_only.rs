//! `mirror_allocate` and `mirror_deallocate`: arrays that exist only on the device.
//! Their host addresses are reserved, but have no memory behind them.

use super::steps::{at_exit, call, release, upload};
use crate::diagnostics::debug;
use crate::error::{Result, bail};
use crate::host::walk::Link;
use crate::run::context::{self, ContextGuard};
use crate::run::memory::{Holes, Unplaced};
use crate::table::{Block, Holder, Root, RootKind};
use std::ops::Range;

/// Returns the host address that names a new array of `len` bytes, which must not be zero.
pub fn allocate(len: usize) -> Result<usize> {
    call::named("mirror_allocate", None, || {
        let guard = &mut context::current()?.lock();
        at_exit::watch();
        let range = reserve(len, guard.context.device().is_shared())?;
        // The system has just handed these addresses out, so any block there was freed on the host.
        release::retire_range(guard, range.clone())
            .and_then(|()| {
                upload::with_all_memory(guard, |guard, holes| add_block(guard, range.clone(), holes))
            })
            .inspect_err(|_| unreserve(range.clone()))?;
        Ok(range.start)
    })
}

fn add_block(guard: &mut ContextGuard, range: Range<usize>, holes: Holes) -> Result<()> {
    let mut link = Link::to_bytes(range.clone());
    link.block = guard.table_mut().add(Block::new(range.clone(), Block::DEEP | Block::DEVICE_ONLY));
    let new = [link.block];
    let mut unplaced = Unplaced::default();
    unplaced.push(link.block, range.len(), false);
    guard
        .memory
        .allocate(&mut unplaced, holes)
        .and_then(|()| guard.memory.publish(new.into_iter()))
        .and_then(|()| debug::poison(guard, new.into_iter()))
        .inspect_err(|_| upload::discard(guard, &new, std::iter::empty()))?;
    let mut table = guard.table_mut();
    table.list(&[(range.start, link.block)]);
    table.add_root(Root { link, kind: RootKind::DeviceOnly });
    Ok(())
}

/// Frees the array, and makes every mirrored link to it unallocated.
pub fn deallocate(array: Range<usize>) -> Result<()> {
    call::named("mirror_deallocate", None, || {
        if array.is_empty() {
            return Ok(());
        }
        let guard = &mut context::of(&array)?.lock();
        let table = guard.table();
        let Some(id) =
            table.find(&array).filter(|&id| table[id].is(Block::DEVICE_ONLY) && table[id].range() == array)
        else {
            bail!(
                InvalidArgument,
                "the pointer is not a whole array from mirror_allocate; use deallocate for others"
            );
        };
        let mut roots = Vec::new();
        let mut links = Vec::new();
        for holder in table.holders(id, array.clone()) {
            match holder {
                Holder::Root(root) => roots.push(root),
                link => links.extend(table.link_id(link)),
            }
        }
        drop(table);
        release::release(guard, &roots, &links, |_| Ok(()))?;
        unreserve(array);
        Ok(())
    })
}

/// On the host device the array is the reservation itself.
fn reserve(len: usize, is_usable: bool) -> Result<Range<usize>> {
    let access = if is_usable { libc::PROT_READ | libc::PROT_WRITE } else { libc::PROT_NONE };
    let kind = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | if is_usable { 0 } else { libc::MAP_NORESERVE };
    // SAFETY: a new anonymous mapping disturbs nothing.
    let start = unsafe { libc::mmap(std::ptr::null_mut(), len, access, kind, -1, 0) };
    if start == libc::MAP_FAILED {
        bail!(OutOfMemory, "{len} bytes of addresses cannot be reserved; check the bounds, and ulimit -v");
    }
    Ok(start as usize..start as usize + len)
}

fn unreserve(range: Range<usize>) {
    // SAFETY: the range is from `reserve`, and nothing uses it any more.
    unsafe { libc::munmap(range.start as *mut _, range.len()) };
}
