//! `FMIRROR_DEBUG=2`: finds a forgotten update, by comparing both sides with what was last transferred.

use super::components::{Component, Components};
use super::reader::Reader;
use super::warnings::warn;
use super::{coherent, value};
use crate::backend::Direction;
use crate::error::Result;
use crate::host::walk::{BlockId, Owner};
use crate::host::{Category, HostMemory};
use crate::run::context::DeviceState;
use crate::run::copy::CopyList;
use crate::table::{BlockFlags, Mark, Snapshot};
use rangemap::RangeSet;
use std::collections::BTreeMap;
use std::ops::Range;

const LOST_ON_DEVICE: &str = "a kernel has changed it, and this upload overwrites that with older values from the host; \
    call mirror_update_host first, or leave it out with skip or only";
const LOST_ON_HOST: &str = "the host has changed it, and this download overwrites that with older values from the device; \
    call mirror_update_device first, or leave it out with skip, only or arrays_only";
const STALE: &str = "the host has changed it since it was last transferred, and this kernel starts on the old values; \
    call mirror_update_device first";

const UNATTACHED: &str = "it was reallocated or pointed elsewhere, and this kernel still has its old array; \
    call mirror_attach on its parent first";
const UNWRITTEN: &str = "it was only given storage, nothing has written that, and this download overwrites the host's values with it; \
    copy it in, or name it in input or scratch";

/// The host bytes that a transfer moves, by block. It is empty unless the device remembers.
#[derive(Default)]
pub struct Moved(BTreeMap<BlockId, RangeSet<usize>>);

/// The components in which `now` differs from the snapshot, each cut to `range`.
fn changed_components(
    components: &Components,
    snapshot: &Snapshot,
    range: &Range<usize>,
    now: &[u8],
) -> Vec<Component> {
    let before = snapshot.bytes(range.clone());
    let mut found = Vec::new();
    let mut next = if before == now { now.len() } else { 0 };
    while let Some(at) = (next..now.len()).find(|&at| before[at] != now[at]) {
        next = at + 1;
        if let Some(component) = components.at(range.start + at) {
            let part = component.range.start.max(range.start)..component.range.end.min(range.end);
            next = next.max(part.end - range.start);
            found.push(Component { range: part, ..component });
        }
    }
    found
}

impl Moved {
    /// `new` has the blocks that are not listed yet, by rising address.
    pub fn by(state: &DeviceState, list: &CopyList, new: &[(usize, BlockId)]) -> Moved {
        let table = &*state.table;
        let mut moved = Moved::default();
        for range in if state.context.remembers() { list.host_ranges() } else { Vec::new() } {
            let among_new =
                new[..new.partition_point(|entry| entry.0 <= range.start)].last().map(|entry| entry.1);
            if let Some(id) =
                among_new.filter(|&id| table[id].contains(&range)).or_else(|| table.containing(&range))
            {
                moved.0.entry(id).or_default().insert(range);
            }
        }
        moved
    }

    fn ranges(&self) -> impl Iterator<Item = (BlockId, &Range<usize>)> {
        self.0.iter().flat_map(|(&id, ranges)| ranges.iter().map(move |range| (id, range)))
    }

    /// Warns of values that only the destination has changed. A source that is mostly new is meant to replace them.
    pub fn check(&self, state: &DeviceState, direction: Direction) -> Result<()> {
        if self.0.is_empty() || state.context.is_coherent() {
            return Ok(());
        }
        let table = &*state.table;
        let components = Components::new(table);
        let mut reader = Reader::new(state)?;
        for (id, range) in self.ranges() {
            let Some(snapshot) = state.snapshots.get(id) else { continue };
            // New storage is filled with set bits.
            if snapshot.is_created
                && direction == Direction::ToHost
                && reader.has(id, range, &vec![u8::MAX; range.len()])?
            {
                components
                    .at(range.start)
                    .map_or(Ok(()), |one| warn(state.context.config, &components.path_to(&one), UNWRITTEN))?;
            }
            for known in snapshot.known_in(range) {
                let Some(host) = HostMemory::checked(known.clone()) else { continue };
                let device = reader.copy_of(id, &known)?;
                let (source, destination, cause) = match direction {
                    Direction::ToHost => (&device[..], host.all(), LOST_ON_HOST),
                    _ => (host.all(), &device[..], LOST_ON_DEVICE),
                };
                for component in changed_components(&components, snapshot, &known, destination) {
                    let part = component.range.start - known.start..component.range.end - known.start;
                    let before = snapshot.bytes(component.range.clone());
                    if loses_values(before, &source[part.clone()], &destination[part], component.ty.size) {
                        warn(state.context.config, &components.path_to(&component), cause)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Call it once the transfer has been made.
    pub fn remember(&self, state: &mut DeviceState, direction: Direction) -> Result<()> {
        for (id, range) in self.ranges() {
            let block = state.table[id].range();
            if state.context.is_coherent() {
                coherent::note_transfer(state, id, range, direction == Direction::ToHost);
            }
            if let Some(host) = HostMemory::checked(range.clone()) {
                state.snapshots.get_or_add(id, block)?.set_equal(
                    range.start,
                    host.all(),
                    direction == Direction::ToDevice,
                );
            }
        }
        Ok(())
    }
}

fn loses_values(before: &[u8], source: &[u8], destination: &[u8], element_len: usize) -> bool {
    let [before, source, destination] = [before, source, destination].map(|bytes| bytes.chunks(element_len));
    let count = before.len();
    let mut renewed = 0;
    let mut is_any_lost = false;
    for (before, (source, destination)) in before.zip(source.zip(destination)) {
        renewed += usize::from(source != before);
        is_any_lost |= source == before && destination != before;
    }
    is_any_lost && 2 * renewed <= count
}

/// For new blocks, before their upload is remembered: what it leaves out of them has storage only.
pub fn note_new(state: &mut DeviceState, new: &[(usize, BlockId)], moved: &Moved) -> Result<()> {
    for &(_, id) in if state.context.remembers() { new } else { &[] } {
        state.snapshots.forget(&[id]);
        let block = state.table[id];
        let is_created = !state.context.is_coherent()
            && !moved.0.contains_key(&id)
            && !block.is(BlockFlags::FOREIGN | BlockFlags::DEVICE_ONLY);
        if let Some(host) = is_created.then(|| HostMemory::checked(block.range())).flatten() {
            state.snapshots.get_or_add(id, block.range())?.set_created(block.host, host.all());
        }
    }
    Ok(())
}

pub fn warn_of_forgotten_attach(state: &DeviceState, path: &str) -> Result<()> {
    warn(state.context.config, path, UNATTACHED)
}

/// For a kernel that names `range`: warns of what the host has changed in all that the kernel can reach from there.
pub fn check_launch(state: &mut DeviceState, range: &Range<usize>) -> Result<()> {
    let table = &*state.table;
    let Some(root) = table.find(range) else { return Ok(()) };
    let components = Components::new(table);
    let mut suspects = Vec::new();
    for id in table.reach(root, range.clone(), |_| true) {
        let Some(snapshot) = state.snapshots.get(id).filter(|_| table[id].is(BlockFlags::LISTED)) else {
            continue;
        };
        let reached = if id == root { range.clone() } else { table[id].range() };
        // The host's values of an `output` are not meant to go up.
        let is_watched =
            snapshot.is_created && table.owned(id, &reached, |owner: Owner| !owner.moves(false)).is_empty();
        for known in if is_watched { vec![reached] } else { snapshot.known_in(&reached) } {
            let Some(host) = HostMemory::checked(known.clone()) else { continue };
            // After `mirror_sync_device` for a write, the host's values do not matter.
            let is_declared =
                |component: &Component| !table.marked(id, Mark::StaleOnHost, &component.range).is_nothing();
            let changed = changed_components(&components, snapshot, &known, host.all());
            suspects.extend(
                changed
                    .into_iter()
                    .filter(|component| !is_declared(component))
                    .map(|component| (id, component)),
            );
        }
    }
    let mut stale = Vec::new();
    if !suspects.is_empty() {
        let mut reader = Reader::new(state)?;
        for (id, component) in suspects {
            let Some(host) = HostMemory::checked(component.range.clone()) else { continue };
            let is_equal = reader.copy_of(id, &component.range)? == host.all();
            stale.push((id, component, host, is_equal));
        }
    }
    for (id, component, host, is_equal) in stale {
        let snapshot = state.snapshots.get_or_add(id, table[id].range())?;
        if is_equal {
            // Something that fmirror does not see has moved it.
            snapshot.set_equal(component.range.start, host.all(), true);
        } else if !counts_steps(snapshot, &component, host.all()) {
            warn(state.context.config, &components.path_to(&component), STALE)?;
        }
    }
    Ok(())
}

/// A record's step counter is the host's own business, and nearly every model has one.
fn counts_steps(snapshot: &mut Snapshot, component: &Component, host: &[u8]) -> bool {
    if !component.is_in_record
        || component.ty.category != Some(Category::Integer)
        || host.len() != component.ty.size
    {
        return false;
    }
    let now = value::integer(host);
    let transferred = value::integer(snapshot.bytes(component.range.clone()));
    let latest = snapshot.counters.entry(component.range.start).or_insert(transferred);
    let counts = now == *latest || Some(now) == latest.checked_add(1);
    if counts {
        *latest = now;
    }
    counts
}

/// For `mirror_check`: the end of a line about bytes that differ.
pub fn who_changed(
    state: &DeviceState,
    id: BlockId,
    address: usize,
    host: &[u8],
    device: &[u8],
) -> &'static str {
    let range = address..address + host.len();
    let snapshot = state.snapshots.get(id).filter(|snapshot| snapshot.known_in(&range) == [range.clone()]);
    match snapshot.map(|snapshot| snapshot.bytes(range.clone())) {
        Some(before) if before == device => "; the host changed it",
        Some(before) if before == host => "; the device changed it",
        Some(_) => "; both sides changed it",
        None if state.context.remembers() => "; it was never transferred",
        None => "",
    }
}
