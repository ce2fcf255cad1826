//! Frees what loses its last holder, and retires what the host has freed.

use super::folding;
use crate::diagnostics::results;
use crate::error::Result;
use crate::host::walk::{BlockId, Link};
use crate::run::context::ContextGuard;
use crate::table::{LinkId, Release, RootId};
use std::ops::Range;

/// Ends roots and cuts links. `first` runs while all is still there. If anything fails up to then, nothing has changed.
pub fn release(
    guard: &mut ContextGuard,
    roots: &[RootId],
    cuts: &[LinkId],
    first: impl FnOnce(&mut ContextGuard) -> Result<()>,
) -> Result<()> {
    let release = guard.table_mut().release(roots, cuts)?;
    match first(guard).and_then(|()| prepare(guard, &release)) {
        Ok(()) => finish(guard, release),
        Err(error) => {
            guard.table_mut().cancel(release);
            Err(error)
        }
    }
}

/// Ends roots even if the device has failed.
pub fn drop_roots(guard: &mut ContextGuard, roots: &[RootId]) -> Result<()> {
    if roots.is_empty() {
        return Ok(());
    }
    let release = guard.table_mut().release(roots, &[])?;
    force(guard, release)
}

/// For the links that an upload has replaced, and the orphans that it has ended.
pub fn drop_replaced(guard: &mut ContextGuard, lost: Vec<(BlockId, Link)>, orphans: &[RootId]) -> Result<()> {
    if lost.is_empty() && orphans.is_empty() {
        return Ok(());
    }
    let release =
        guard.table_mut().release_replaced(lost.into_iter().map(|(_, link)| link).collect(), orphans);
    force(guard, release)
}

fn force(guard: &mut ContextGuard, release: Release) -> Result<()> {
    let warned = results::check_release(guard, &release);
    let unlinked = unlink(guard, &release);
    finish(guard, release).and(unlinked).and(warned)
}

fn prepare(guard: &ContextGuard, release: &Release) -> Result<()> {
    results::check_release(guard, release)?;
    unlink(guard, release)
}

/// Waits for the queued copies and kernels that may still use the memory, and nulls the links to it.
fn unlink(guard: &ContextGuard, release: &Release) -> Result<()> {
    let table = guard.table();
    let links = table.links_to_null(release);
    if !release.unheld().is_empty() || !links.is_empty() {
        guard.context.wait_until_idle()?;
    }
    guard.memory.publish_afresh(links.iter().map(|link| link.0))?;
    guard.copier.null_links(&table, &links)
}

#[tracing::instrument(level = "debug", target = "fmirror", name = "free", skip_all)]
fn finish(guard: &mut ContextGuard, release: Release) -> Result<()> {
    let (unheld, orphans) = guard.table_mut().finish(release);
    let owners = &mut **guard;
    owners.snapshots.forget(&unheld);
    let freed = owners.memory.free(&unheld, &owners.copier);
    guard.cache.trim();
    drop_roots(guard, &orphans).and(freed)
}

/// Makes blocks absent, for fmirror and for the directives. Returns the roots that hold them.
pub fn retire_keeping_roots(guard: &mut ContextGuard, ids: &[BlockId]) -> Vec<RootId> {
    if ids.is_empty() {
        return Vec::new();
    }
    guard.table_mut().unfold();
    let owners = &mut **guard;
    // The memory is gone for the directive too, so a failure to put its words back loses nothing.
    _ = owners.memory.give_back_foreign(ids, &owners.copier);
    guard.memory.withdraw(ids);
    let table = guard.table();
    let holders = ids.iter().flat_map(|&id| table.holders(id, table[id].range()));
    // They were accepted a moment ago, so the runtime does not refuse them.
    _ = guard.memory.publish_afresh(holders.filter_map(|holder| Some(table.link_id(holder)?.0)));
    drop(table);
    guard.table_mut().retire(ids)
}

/// Retires the blocks in memory that the host no longer has, and deletes the mirrors whose roots they are.
pub fn retire_range(guard: &mut ContextGuard, range: Range<usize>) -> Result<()> {
    folding::reveal(guard, &range);
    let ids: Vec<_> = guard.table().overlapping(range).collect();
    let roots = retire_keeping_roots(guard, &ids);
    drop_roots(guard, &roots)
}

/// As `retire_range`, for an allocation that is about to be freed and can still be read.
pub fn retire_allocation(guard: &mut ContextGuard, allocation: Range<usize>) -> Result<()> {
    guard.table_mut().unfold();
    let ids: Vec<_> = guard.table().overlapping(allocation.clone()).collect();
    let warned = results::check_abandoned(guard, ids.iter().copied());
    let roots = retire_keeping_roots(guard, &ids);
    guard.table().stop_watching(allocation);
    if roots.is_empty() {
        return warned;
    }
    let release = guard.table_mut().release(&roots, &[])?;
    let left_behind = results::check_left_behind(guard, &release);
    warned.and(left_behind).and(force(guard, release))
}

/// Frees the device memory of the arrays that the host has freed, and nulls the links to them.
pub fn reclaim_retired(guard: &mut ContextGuard) -> Result<()> {
    let links = guard.table().links_to_retired_arrays();
    release(guard, &[], &links, |_| Ok(()))
}
