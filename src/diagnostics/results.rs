//! Warns before values that only the device has are lost.
//!
//! The table knows which bytes are at risk. They are compared with the host's, so a program that has nothing
//! to lose gets no warning.

use super::reader::{Reader, WINDOW};
use super::warnings::warn;
use crate::backend::runtime::seen;
use crate::config::Warnings;
use crate::error::{Result, bail};
use crate::host::HostMemory;
use crate::host::walk::{BlockId, HostGraph, Link};
use crate::run::context::{self, ContextGuard, DeviceContext};
use crate::run::copy::LinkCheck;
use crate::table::{Block, Counting, Mark, Release, Table};
use rangemap::RangeSet;
use std::ops::Range;

/// A call that loses more than this many blocks names only the first.
const MOST_NAMED: usize = 8;

const WITHHELD: &str = "its values on the device are dropped without a download: an earlier copyout moved nothing, \
    because another holder remained; make the last release a mirror_copyout, or call mirror_update_host first";
const REPLACED: &str = "move_alloc took it out of a mirror, and this copyin replaces its values on the device with the host's; \
    call mirror_copyin on it before the move_alloc, or mirror_attach on its new parent";
const LEFT_BEHIND: &str = "move_alloc took it out of a mirror that is now being freed, and its values on the device go with that; \
    call mirror_update_host or mirror_copyin on it before the move_alloc";

const RELINKED: &str = "a kernel has reallocated it on the device, so the mirror no longer has its values; \
    allocate it on the host, and assign to it with (:) in kernels";
const MAPPED_LATE: &str = "it was mapped by its address since the last upload, so this call leaves its values on the device; \
    call mirror_attach on its parent after the directive or routine that maps it";
const ON_THE_HOST: &str = "it was mirrored while kernels ran on the host, and they now run on a device; \
    delete the mirror, and call mirror_copyin after the device is selected and the kernels' library is loaded";
const ON_A_DEVICE: &str = "it is mirrored on a device, but this thread's kernels now run on the host; \
    call mirror_copyout before selecting the host, or select the device again first";

const UNREAD: &str = "a directive names it in a form that fmirror cannot read, so NVIDIA's runtime carries it out alone, \
    and may overwrite links or end the mirror's hold; replace that directive with fmirror's call";

const UNDECIDED: &str = "pointers=mirror_inner leaves it out, as the compiler does not say whether it is a pointer or an \
    allocatable; name it in skip if it is a pointer, and else call mirror_copyin on it first";

type Bytes = (BlockId, Range<usize>);

fn is_on(guard: &ContextGuard) -> bool {
    guard.context.config.warnings != Warnings::Off && !guard.context.device().is_shared()
}

/// Warns about those of the bytes whose values differ between the two sides.
fn warn_if_different(
    guard: &ContextGuard,
    table: &Table,
    at_risk: Vec<Bytes>,
    release: Option<&Release>,
    cause: &'static str,
) -> Result<()> {
    if at_risk.is_empty() {
        return Ok(());
    }
    let mut reader = Reader::new(guard, table)?;
    let mut named = 0;
    for (id, range) in at_risk {
        if named < MOST_NAMED
            && table[id].is(Block::LISTED)
            && !table[id].is(Block::FOREIGN | Block::DEVICE_ONLY)
            && differs(&mut reader, id, range.clone())?
        {
            warn(guard.context.config, &table.path_to_array(range.start, release), cause)?;
            named += 1;
        }
    }
    Ok(())
}

/// Descriptors always differ, and are left out.
fn differs(reader: &mut Reader, id: BlockId, range: Range<usize>) -> Result<bool> {
    let Some(host) = HostMemory::checked(range.clone()) else { return Ok(false) };
    let descriptors = RangeSet::from_iter(reader.table.descriptors_in(id, &range));
    for values in descriptors.gaps(&range) {
        for start in values.clone().step_by(WINDOW) {
            let part = start..values.end.min(start + WINDOW);
            if reader.read(id, part.clone())? != host.bytes(part) {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

fn withheld_in(table: &Table, id: BlockId, range: Range<usize>, found: &mut Vec<Bytes>) {
    table.marked(id, Mark::Withheld, &range).clip(range, |part| found.push((id, part)));
}

/// For the bytes that a release deletes.
pub fn check_release(guard: &ContextGuard, release: &Release) -> Result<()> {
    let table = guard.table();
    if !table.may_have(Mark::Withheld) || !is_on(guard) {
        return Ok(());
    }
    let mut at_risk = Vec::new();
    for &id in release.unheld() {
        withheld_in(&table, id, table[id].range(), &mut at_risk);
    }
    for (id, region) in
        table.loosened(release).into_iter().filter(|(id, _)| Mark::Withheld.is_in(&table[*id]))
    {
        let lost = table.unheld(id, &region, Counting::All);
        for run in region.runs() {
            lost.clip(run, |part| withheld_in(&table, id, part, &mut at_risk));
        }
    }
    warn_if_different(guard, &table, at_risk, Some(release), WITHHELD)
}

/// For blocks that the program is freeing, or leaves behind when it ends.
pub fn check_abandoned(guard: &ContextGuard, ids: impl Iterator<Item = BlockId>) -> Result<()> {
    let table = guard.table();
    let mut at_risk = Vec::new();
    if table.may_have(Mark::Withheld) && is_on(guard) {
        ids.for_each(|id| withheld_in(&table, id, table[id].range(), &mut at_risk));
    }
    warn_if_different(guard, &table, at_risk, None, WITHHELD)
}

/// The bytes of some blocks that have been sent to the device.
fn held_bytes(guard: &ContextGuard, table: &Table, ids: &[BlockId]) -> Vec<Bytes> {
    let runs = |&id: &BlockId| table.held_runs(id).into_iter().map(move |run| (id, run));
    ids.iter().filter(|_| is_on(guard)).flat_map(runs).collect()
}

/// For blocks that `move_alloc` took out of a mirror, and that a copyin is about to replace.
pub fn check_replaced(guard: &ContextGuard, ids: &[BlockId]) -> Result<()> {
    let table = guard.table();
    warn_if_different(guard, &table, held_bytes(guard, &table, ids), None, REPLACED)
}

/// For the release of a freed root. Its allocatables were freed before it, so any that is left was moved out.
pub fn check_left_behind(guard: &ContextGuard, release: &Release) -> Result<()> {
    let table = guard.table();
    let is_retired = |id: BlockId| table[id].is(Block::RETIRED);
    let in_freed_records =
        release.unheld().iter().filter(|&&id| is_retired(id) && is_on(guard)).flat_map(|&id| table.links(id));
    let moved = in_freed_records
        .filter(|link| link.is_followed() && link.is_allocatable() && !is_retired(link.block));
    let reached = moved.flat_map(|link| table.reach(link.block, link.region.range(), Link::is_allocatable));
    let at_risk = reached.filter(|&id| !table[id].is_held()).map(|id| (id, table[id].range())).collect();
    warn_if_different(guard, &table, at_risk, Some(release), LEFT_BEHIND)
}

/// Whether a kernel may have run. Before the first, no link can have changed.
pub fn checks_links() -> bool {
    seen::may_have_launched()
}

pub fn check_links(context: &DeviceContext, links: &LinkCheck) -> Result<()> {
    let Some(word) = links.first_changed(context.engine)? else { return Ok(()) };
    bail!(Mismatch, "{}: {RELINKED}", context.table().path_to_link(word))
}

/// For a download that leaves out a component which a directive has on the device.
pub fn warn_of_late_map(guard: &ContextGuard, path: &str) -> Result<()> {
    warn(guard.context.config, path, MAPPED_LATE)
}

/// For an upload that leaves out what may be allocatables.
pub fn warn_of_undecided(guard: &ContextGuard, graph: &HostGraph) -> Result<()> {
    let mut undecided = graph.undecided.iter().filter(|_| is_on(guard));
    undecided.try_for_each(|&at| warn(guard.context.config, &graph.path_to(graph.link(at)), UNDECIDED))
}

/// For a call on an object whose mirror is on the other side than the kernels.
pub fn warn_of_other_side(guard: &ContextGuard, range: &Range<usize>) -> Result<()> {
    let cause = if guard.context.device().is_shared() { ON_THE_HOST } else { ON_A_DEVICE };
    warn(guard.context.config, &guard.table().path_to_array(range.start, None), cause)
}

/// For a data directive on the memory at `address`. An update of plain values needs no help.
pub fn warn_of_unread_clause(address: usize, is_update: bool) -> Result<()> {
    for context in context::all().filter(|context| !context.device().is_shared()) {
        let table = context.table();
        let id = table.find(&(address..address.saturating_add(1)));
        if id.is_some_and(|id| !is_update || table[id].has_links() || table.columns(id).is_some()) {
            warn(context.config, &table.path_to_array(address, None), UNREAD)?;
        }
    }
    Ok(())
}

/// For a kernel on a device. Records that are mirrored on the host would reach it with the host's links.
pub fn check_launch<'a>(number: usize, ranges: impl Iterator<Item = &'a Range<usize>>) -> Result<()> {
    let Some(host) = context::on_host() else { return Ok(()) };
    let table = host.table();
    for range in ranges {
        let has_links = table.find(range).is_some_and(|id| {
            table.links_in(id, range).iter().any(Link::is_followed) || table.columns(id).is_some()
        });
        if has_links && context::is_apart_from_host(number, range)? {
            warn(host.config, &table.path_to_array(range.start, None), ON_THE_HOST)?;
        }
    }
    Ok(())
}
