//! Warns before values that only the device has are lost.
//!
//! A plan lists the bytes at risk. They are named only if a kernel has run since they last moved, and the two sides differ.

use super::reader::Reader;
use super::warnings::warn;
use crate::backend::runtime::seen;
use crate::config::Warnings;
use crate::error::{Result, bail};
use crate::host::HostMemory;
use crate::host::walk::{BlockId, HostGraph};
use crate::plan::risks::{Cause, Risk};
use crate::run::context::{self, DeviceContext, DeviceState};
use crate::run::copy::LinkCheck;
use crate::table::{BlockFlags, Table};
use std::ops::Range;

/// A call that loses more than this many blocks names only the first.
const MOST_NAMED: usize = 8;

const WITHHELD: &str = "its values on the device are dropped without a download: an earlier copyout moved nothing, \
    because another copyin or mirror still had it; make the last release a mirror_copyout, or call mirror_update_host first";
const MOVED_OUT: &str = "move_alloc took it out of a mirror, and this copyin replaces its values on the device with the host's; \
    call mirror_copyin on it before the move_alloc, or mirror_attach on its new parent";
const REPOINTED: &str = "the pointer that led to it has changed, and this copyin replaces its values on the device with the host's; \
    to keep them, call mirror_attach on the object that points at it now, or call mirror_copyin on it before the change";
const REALLOCATED: &str = "all of its arrays were reallocated, so this copyin takes it for a new object, and replaces the other values \
    that it has on the device with the host's; to keep them, call mirror_attach first, and if it is new, call mirror_delete first";
const LEFT_BEHIND: &str = "the mirrored object that it was in is freed without it, as after a move_alloc, and its values on the \
    device go with that mirror; call mirror_update_host or mirror_copyin on it first";
const ENTERED_AGAIN: &str = "this statement has copied it in before, with no release since, so the device keeps the old values; \
    a local variable needs mirror_delete or mirror_copyout before its procedure returns";

const REPOINTED_ON_DEVICE: &str = "a kernel has pointed it elsewhere, as an assignment of its whole parent does, and no download \
    changes the host's pointer; point it on the host and call mirror_attach, or name it in skip";
const RELINKED: &str = "a kernel has reallocated it on the device, so the mirror no longer has its values; \
    allocate it on the host, and in kernels assign to it with (:), not to its whole parent";
const MAPPED_LATE: &str = "it was mapped by its address since the last upload, so this call leaves its values on the device; \
    call mirror_attach on its parent after the directive or routine that maps it";
const ON_THE_HOST: &str = "it was mirrored while kernels ran on the host, and they now run on a device; \
    delete the mirror, and call mirror_copyin after the device is selected and the kernels' library is loaded";
const ON_A_DEVICE: &str = "it is mirrored on a device, but this thread's kernels now run on the host; \
    call mirror_copyout before selecting the host, or select the device again first";

const UNREAD: &str = "a directive names it in a form that fmirror cannot read, so NVIDIA's runtime carries it out alone, \
    and may overwrite descriptors or unmap the mirror; replace that directive with fmirror's call";

const UNDECIDED: &str = "pointers=mirror_inner leaves it out, as the compiler does not say whether it is a pointer or an \
    allocatable; name it in skip if it is a pointer, and else call mirror_copyin on it first";

fn is_on(state: &DeviceState) -> bool {
    state.context.config.warnings != Warnings::Off && !state.context.device().is_shared()
}

#[inline]
pub fn warn_of_risks(state: &mut DeviceState, risks: &[Risk]) -> Result<()> {
    lost_among(state, risks)?.into_iter().try_for_each(|risk| {
        let cause = match risk.cause {
            Cause::Withheld => WITHHELD,
            Cause::MovedOut => MOVED_OUT,
            Cause::Repointed => REPOINTED,
            Cause::Reallocated => REALLOCATED,
            Cause::LeftBehind => LEFT_BEHIND,
            Cause::EnteredAgain => ENTERED_AGAIN,
        };
        warn(state.context.config, &state.table.path_to_array(risk.range.start), cause)
    })
}

/// The first few of the risks by which a value would be lost.
pub fn lost_among<'a>(state: &mut DeviceState, risks: &'a [Risk]) -> Result<Vec<&'a Risk>> {
    let mut lost = Vec::new();
    if risks.is_empty() || !is_on(state) {
        return Ok(lost);
    }
    state.cache.credit_blocks(&mut state.table);
    let (state, table) = (&*state, &*state.table);
    let sees_kernels = seen::saw_every_launch()
        && state.context.runtime.publishes_on_demand()
        && context::platform()?.has_directives();
    let mut reader = None;
    for risk in risks {
        let block = &table[risk.block];
        let may_differ = block.is(BlockFlags::LISTED)
            && !block.is(BlockFlags::FOREIGN | BlockFlags::DEVICE_ONLY)
            && (!sees_kernels
                || block.has_seen_launch(seen::launches())
                || risk.cause == Cause::EnteredAgain);
        if may_differ && reader.is_none() {
            reader = Some(Reader::new(state)?);
        }
        let is_lost = match &mut reader {
            Some(reader) if may_differ => differs(reader, risk.block, risk.range.clone())?,
            _ => block.is(BlockFlags::HAD_RESULTS),
        };
        lost.extend(is_lost.then_some(risk));
        if lost.len() == MOST_NAMED {
            break;
        }
    }
    Ok(lost)
}

/// Descriptors always differ, and are left out. So is what never comes down.
fn differs(reader: &mut Reader, id: BlockId, range: Range<usize>) -> Result<bool> {
    let Some(host) = HostMemory::checked(range.clone()) else { return Ok(false) };
    let mut left_out = reader.table.owned(id, &range, |owner| !owner.moves(true));
    left_out.extend(reader.table.descriptors_in(id, &range));
    let table = reader.table;
    for values in left_out.gaps(&range).flat_map(|values| without_padding(table, id, values)) {
        if !reader.has(id, &values, host.bytes(values.clone()))? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// An assignment may leave anything between the components of a record.
fn without_padding(table: &Table, id: BlockId, range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let link = table.holders(id, range.clone()).next().map(|holder| table.link_of(holder));
    let padded = link.and_then(|link| {
        let ty = link.ty.filter(|ty| !ty.padding.is_empty() && link.region.strided.is_none())?;
        let into = range.start.checked_sub(link.region.start)? % ty.size;
        Some((range.start - into..range.end.min(link.region.range().end), ty))
    });
    let gaps = padded.into_iter().flat_map(|(records, ty)| {
        records
            .step_by(ty.size)
            .flat_map(move |at| ty.padding.iter().map(move |gap| at + gap.start..at + gap.end))
    });
    let mut next = range.start;
    gaps.chain(std::iter::once(range.end..range.end)).filter_map(move |gap| {
        let values = next..gap.start.min(range.end);
        next = next.max(gap.end);
        (!values.is_empty()).then_some(values)
    })
}

/// Whether a kernel may have run. Before the first, no link can have changed.
pub fn checks_links() -> bool {
    seen::may_have_launched()
}

/// A changed allocatable is an error. A program may mean to keep pointers of its own on the device, so that is a warning.
pub fn check_links(context: &DeviceContext, table: &Table, links: &LinkCheck) -> Result<()> {
    let changed = links.changed(context.engine)?;
    if let Some(&word) =
        changed.iter().find(|&&word| table.component_at(word).is_some_and(|component| component.allocatable))
    {
        bail!(Mismatch, "{}: {RELINKED}", table.path_to_link(word));
    }
    changed
        .iter()
        .take(MOST_NAMED)
        .try_for_each(|&word| warn(context.config, &table.path_to_link(word), REPOINTED_ON_DEVICE))
}

/// For a download that leaves out a component which a directive has on the device.
pub fn warn_of_late_map(state: &DeviceState, path: &str) -> Result<()> {
    warn(state.context.config, path, MAPPED_LATE)
}

/// For an upload that leaves out what may be allocatables.
pub fn warn_of_undecided(state: &DeviceState, graph: &HostGraph) -> Result<()> {
    let mut undecided = graph.undecided.iter().filter(|_| is_on(state));
    undecided.try_for_each(|&at| warn(state.context.config, &graph.path_to(graph.link(at)), UNDECIDED))
}

/// For a call on an object whose mirror is on the other side than the kernels.
pub fn warn_of_other_side(state: &DeviceState, range: &Range<usize>) -> Result<()> {
    let cause = if state.context.device().is_shared() { ON_THE_HOST } else { ON_A_DEVICE };
    warn(state.context.config, &state.table.path_to_array(range.start), cause)
}

/// For a data directive on the memory at `address`. An update of plain values needs no help.
pub fn warn_of_unread_clause(address: usize, is_update: bool) -> Result<()> {
    for context in context::all().filter(|context| !context.device().is_shared()) {
        let table = context.table();
        let id = table.find(&(address..address.saturating_add(1)));
        if id.is_some_and(|id| !is_update || table.has_components(id)) {
            warn(context.config, &table.path_to_array(address), UNREAD)?;
        }
    }
    Ok(())
}

/// For a kernel on a device. Records that are mirrored on the host would reach it with the host's links.
pub fn check_launch<'a>(number: usize, ranges: impl Iterator<Item = &'a Range<usize>>) -> Result<()> {
    let Some(host) = context::on_host() else { return Ok(()) };
    let table = host.table();
    for range in ranges {
        let has_links = table.find(range).is_some_and(|id| table.has_targets_in(id, range));
        if has_links && context::is_apart_from_host(number, range)? {
            warn(host.config, &table.path_to_array(range.start), ON_THE_HOST)?;
        }
    }
    Ok(())
}
