//! `FMIRROR_COHERENT`: keeps both sides equal, and notes which of those transfers the program has not made itself.
//!
//! It uses the snapshots of `FMIRROR_DEBUG=2`. Whichever side differs from a snapshot has the newer value.

use super::components::{Component, Components};
use super::reader::Reader;
use super::warnings::without_subscripts;
use crate::error::Result;
use crate::host::walk::path::names_part_of;
use crate::host::walk::{BlockId, Owner};
use crate::host::{HostMemory, call_site};
use crate::run::context::DeviceState;
use crate::table::{BlockFlags, Lacked, Remedy, Snapshot, Table};
use rangemap::RangeSet;
use std::cell::LazyCell;
use std::fmt::Write;
use std::ops::Range;

/// Whether the setting takes in a path.
pub fn covers(state: &DeviceState, path: impl FnOnce() -> String) -> bool {
    state
        .context
        .config
        .coherent
        .as_ref()
        .is_some_and(|paths| paths.is_empty() || names_part_of(paths, &without_subscripts(&path())))
}

/// The components that have values in some bytes of a block, each cut to those.
fn components_in(table: &Table, bytes: &RangeSet<usize>) -> Vec<Component> {
    let components = Components::new(table);
    let mut found = Vec::new();
    for range in bytes.iter() {
        let mut next = range.start;
        while next < range.end {
            let component =
                components.at(next).map(|one| Component { range: next..one.range.end.min(range.end), ..one });
            next = component.as_ref().map_or(next + 1, |one| one.range.end);
            found.extend(component);
        }
    }
    found
}

fn path_of(table: &Table, component: &Component) -> String {
    without_subscripts(&Components::new(table).path_to(component))
}

/// The elements in which `now` differs from `before`, by their addresses from `start` on.
fn differing(start: usize, before: &[u8], now: &[u8], element_len: usize) -> RangeSet<usize> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    let pairs = before.chunks(element_len).zip(now.chunks(element_len)).enumerate();
    for (index, (_, element)) in pairs.filter(|(_, (before, now))| before != now) {
        let at = start + index * element_len;
        match runs.last_mut().filter(|last| last.end == at) {
            Some(last) => last.end += element.len(),
            None => runs.push(at..at + element.len()),
        }
    }
    RangeSet::from_iter(runs)
}

/// Makes both sides of some blocks equal.
pub fn reconcile(state: &mut DeviceState, ids: &[BlockId]) -> Result<()> {
    let mut snapshots = std::mem::take(&mut state.snapshots);
    let outcome = (|| {
        let mut reader = Reader::new(state)?;
        let place = LazyCell::new(call_site);
        for &id in ids.iter().filter(|&&id| {
            state.table[id].is(BlockFlags::LISTED) && !state.table[id].is(BlockFlags::DEVICE_ONLY)
        }) {
            let Some(host) = HostMemory::checked(state.table[id].range()) else { continue };
            let snapshot = snapshots.get_or_add(id, state.table[id].range())?;
            let lacked = reconcile_block(state, &mut reader, id, &host, snapshot, &|| place.clone())?;
            lacked.into_iter().for_each(|lacked| snapshots.add_lacked(lacked));
        }
        state.context.device().finish_writes()
    })();
    state.snapshots = snapshots;
    outcome
}

fn reconcile_block(
    state: &DeviceState,
    reader: &mut Reader,
    id: BlockId,
    host: &HostMemory,
    snapshot: &mut Snapshot,
    place: &dyn Fn() -> Option<String>,
) -> Result<Vec<Lacked>> {
    let (table, block) = (&*state.table, &state.table[id]);
    let mut left_out = table.owned(id, &block.range(), |owner| owner == Owner::SCRATCH);
    left_out.extend(table.descriptors_in(id, &block.range()));
    let mut due = RangeSet::new();
    for values in table.held_runs(id).iter().flat_map(|run| left_out.gaps(run)) {
        // Of memory that a directive has mapped, only what has been transferred is known to be in step.
        let parts = if block.is(BlockFlags::FOREIGN) { snapshot.known_in(&values) } else { vec![values] };
        for part in parts {
            let before = snapshot.bytes(part.clone());
            let is_in_step = snapshot.known_in(&part) == [part.clone()]
                && host.bytes(part.clone()) == before
                && reader.has(id, &part, before)?;
            due.extend((!is_in_step).then_some(part));
        }
    }
    let mut lacked = Vec::new();
    for component in
        components_in(table, &due).iter().filter(|component| covers(state, || path_of(table, component)))
    {
        let range = component.range.clone();
        let (on_host, mut on_device) = (host.bytes(range.clone()), reader.copy_of(id, &range)?);
        // The CPU build has the host's values in storage that was only created.
        for unsent in Vec::from_iter(RangeSet::from_iter(snapshot.known_in(&range)).gaps(&range)) {
            snapshot.set_equal(unsent.start, host.bytes(unsent.clone()), false);
            on_device[unsent.start - range.start..unsent.end - range.start]
                .copy_from_slice(host.bytes(unsent.clone()));
            // SAFETY: the bytes lie in a block of the table.
            unsafe {
                state.context.device().write(block.device_address(unsent.start), host.bytes(unsent.clone()))
            }?;
            snapshot.owed.unwritten.insert(unsent);
        }
        let [up, down] = [on_host, &on_device]
            .map(|now| differing(range.start, snapshot.bytes(range.clone()), now, component.ty.size.max(1)));
        let down = RangeSet::from_iter(down.iter().flat_map(|run| up.gaps(run)));
        if up.iter().any(|run| snapshot.owed.down.overlaps(run)) {
            lacked.extend(snapshot.owed.settle_down(&range, Remedy::FetchBeforeChange));
        }
        let mut merged = on_host.to_vec();
        for run in down.iter() {
            let part = run.start - range.start..run.end - range.start;
            merged[part.clone()].copy_from_slice(&on_device[part.clone()]);
            // SAFETY: a kernel has written these values, so the program lets a download write them. They are no descriptors.
            unsafe { (run.start as *mut u8).copy_from_nonoverlapping(on_device[part].as_ptr(), run.len()) };
            snapshot.owed.up.remove(run.clone());
        }
        if !up.is_empty() {
            // SAFETY: the bytes lie in a block of the table.
            unsafe { state.context.device().write(block.device_address(range.start), &merged) }?;
            snapshot.owed.up.extend(up);
        }
        if !down.is_empty() {
            snapshot.owed.unwritten.remove(range.clone());
            if table.owned(id, &range, |owner| !owner.moves(true)).is_empty() {
                snapshot.owed.add_down(range.clone(), down, || (path_of(table, component), place()));
            }
        }
        snapshot.set_equal(range.start, &merged, false);
    }
    Ok(lacked)
}

/// Lists the components that have any of these bytes.
fn list(state: &mut DeviceState, bytes: &RangeSet<usize>, remedy: Remedy) {
    let place = LazyCell::new(call_site);
    let mut paths = Vec::from_iter(
        components_in(&state.table, bytes).iter().map(|component| path_of(&state.table, component)),
    );
    paths.dedup();
    paths
        .into_iter()
        .for_each(|path| state.snapshots.add_lacked(Lacked { path, remedy, place: place.clone() }));
}

/// For a kernel that can read these blocks.
pub fn list_unsent(state: &mut DeviceState, ids: &[BlockId]) {
    for &id in ids {
        let unsent = state.snapshots.get_mut(id).map(|snapshot| std::mem::take(&mut snapshot.owed.up));
        list(state, &unsent.unwrap_or_default(), Remedy::Send);
    }
}

/// For a transfer of the program's own. Both sides are equal, so it overwrites nothing, but without the mode it might.
pub fn note_transfer(state: &mut DeviceState, id: BlockId, range: &Range<usize>, is_download: bool) {
    let Some(owed) = state.snapshots.get_mut(id).map(|snapshot| &mut snapshot.owed) else { return };
    let [unsent, unwritten] = [&mut owed.up, &mut owed.unwritten].map(|bytes| {
        let taken = &*bytes & &RangeSet::from_iter([range.clone()]);
        bytes.remove(range.clone());
        taken
    });
    let overwritten = owed.settle_down(range, Remedy::FetchBeforeUpload);
    if !is_download {
        return overwritten.into_iter().for_each(|lacked| state.snapshots.add_lacked(lacked));
    }
    list(state, &unsent, Remedy::SendBeforeDownload);
    // A kernel that writes zeros over the host's zeros leaves no trace.
    let has_values = |part: &&Range<usize>| {
        HostMemory::checked((*part).clone()).is_some_and(|host| host.all().iter().any(|&byte| byte != 0))
    };
    let unwritten = unwritten.iter().flat_map(|part| unsent.gaps(part)).collect::<RangeSet<_>>();
    list(state, &unwritten.iter().filter(has_values).cloned().collect(), Remedy::CopyIn);
}

/// Ends the mode's account, when the program ends.
pub fn report(state: &mut DeviceState) -> String {
    let lacked = state.snapshots.close();
    let rank = state.context.config.rank.map(|rank| format!("rank {rank}: ")).unwrap_or_default();
    let mut text =
        format!("fmirror: {rank}FMIRROR_COHERENT: transfers that the program lacks: {}\n", lacked.len());
    if lacked.is_empty() {
        text += "  What the host only reads is not seen: check that the program's output is the same without this mode.\n";
    }
    for Lacked { path, remedy, place } in lacked {
        let at = place.map(|place| format!(" at {place}")).unwrap_or_default();
        _ = match remedy {
            Remedy::Send => writeln!(
                text,
                "  {path}: the host changed it; call mirror_update_device before the kernel{at}, or name it in scratch"
            ),
            Remedy::Attach => writeln!(
                text,
                "  {path}: it was reallocated or pointed elsewhere; call mirror_attach on its parent or module before its use{at}"
            ),
            Remedy::SendBeforeDownload => writeln!(
                text,
                "  {path}: the host changed it; call mirror_update_device before the download{at}, or name it in input"
            ),
            Remedy::CopyIn => writeln!(
                text,
                "  {path}: the download{at} brings storage that nothing wrote; copy it in, or name it in input"
            ),
            Remedy::FetchBeforeChange => writeln!(
                text,
                "  {path}: the host changed a result; call mirror_update_host after the kernel{at}"
            ),
            Remedy::FetchBeforeUpload => writeln!(
                text,
                "  {path}: an upload overwrote a result; call mirror_update_host after the kernel{at}"
            ),
            Remedy::FetchBeforeEnd => writeln!(
                text,
                "  {path}: a result was never fetched; call mirror_update_host after the kernel{at}, give keep= if it is reallocated, or name it in scratch"
            ),
        };
    }
    text
}
