//! `mirror_allocate` and `mirror_deallocate`: arrays that exist only on the device.
//! Their host addresses are reserved, but have no memory behind them.

use super::steps::{at_exit, call, release, upload};
use crate::diagnostics::debug;
use crate::error::{Result, bail};
use crate::host::walk::Link;
use crate::plan::release::Ending;
use crate::run::context::{self, DeviceState};
use crate::run::memory::{Holes, Unplaced};
use crate::run::place;
use crate::table::{Block, BlockFlags, Holder, Root, RootKind};
use std::ops::Range;

/// Returns the host address that names a new array of `len` bytes, which must not be zero.
pub fn allocate(len: usize) -> Result<usize> {
    call::named("mirror_allocate", None, || {
        let state = &mut context::current()?.lock()?;
        at_exit::register();
        let range = reserve(len, state.context.device().is_shared())?;
        // The system has just handed these addresses out, so any block there was freed on the host.
        state
            .retire_range(&range)
            .and_then(|()| {
                upload::with_all_memory(state, |state, holes| add_block(state, range.clone(), holes))
            })
            .inspect_err(|_| unreserve(range.clone()))?;
        Ok(range.start)
    })
}

fn add_block(state: &mut DeviceState, range: Range<usize>, holes: Holes) -> Result<()> {
    let mut link = Link::to_bytes(range.clone());
    link.block =
        state.table.write().add(Block::new(range.clone(), BlockFlags::DEEP | BlockFlags::DEVICE_ONLY));
    let new = [link.block];
    let mut unplaced = Unplaced::default();
    unplaced.push(link.block, range.len(), false);
    state
        .memory
        .allocate(&mut state.table, &mut unplaced, holes)
        .and_then(|()| state.memory.publish(&mut state.table, new.to_vec()))
        .and_then(|()| debug::poison(state, new.into_iter()))
        .inspect_err(|_| place::discard(state, new.to_vec(), &[]))?;
    let mut table = state.table.write();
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
        let state = &mut context::of(&array)?.lock()?;
        let table = &*state.table;
        let Some(id) = table
            .find(&array)
            .filter(|&id| table[id].is(BlockFlags::DEVICE_ONLY) && table[id].range() == array)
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
        release::release(state, &Ending { roots, cuts: links, ..Ending::default() }, &[])?;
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
