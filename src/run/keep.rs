//! `keep`: what a reallocated array had on the device is copied into its new block, index by index.

use super::context::DeviceState;
use super::kept::Kept;
use crate::backend::Move;
use crate::error::{Result, bail};
use crate::host::walk::{BlockId, HostGraph, Link, LinkFlags, Position, Selection};
use crate::host::{Dim, HostMemory, View};
use rustc_hash::FxHashMap;
use std::ops::Range;

/// A link as the device has it, in the block `record`, and the link that replaces it. `paths` are those of `keep` from there on.
struct Pair<'a> {
    record: BlockId,
    old: &'a Link,
    new: &'a Link,
    paths: Selection,
}

/// The new blocks of the graph must have their device memory.
pub fn find(state: &DeviceState, graph: &HostGraph, paths: &Selection) -> Result<Kept> {
    let table = &*state.table;
    let mut queue = Vec::new();
    let mut by_word = FxHashMap::default();
    let mut paths_at = FxHashMap::from_iter([(Position::ROOT, paths.clone())]);
    for (number, run) in graph.runs.iter().enumerate() {
        by_word.extend(run.links.iter().map(|link| (link.word, link)));
        let Some(paths) = paths_at.get(&run.via).filter(|_| run.has_history) else { continue };
        let inner = Vec::from_iter(run.ty.chains.iter().map(|chain| paths.along(chain)));
        for (index, new) in run.links.iter().enumerate().filter(|(_, link)| link.is_target()) {
            let chain = run.ty.slot_at(new.word - run.range().start).map(|slot| slot.chain);
            let Some(paths) = chain.and_then(|chain| inner[chain].clone()) else { continue };
            if new.has(LinkFlags::WAS_FOLLOWED) && table[new.block].is_new() {
                let record = graph.block_of(run);
                queue.push(Pair { record, old: table.link((record, new.word)), new, paths });
            } else if new.has(LinkFlags::SCANNED) {
                paths_at.insert(Position { run: number as u32, link: index as u32 }, paths);
            }
        }
    }
    if !queue.is_empty() {
        state.context.wait_until_idle()?;
    }
    let mut kept = Kept::default();
    while let Some(pair) = queue.pop() {
        let (Some(ty), Some((old, new))) = (pair.new.ty, common_part(state, graph, &pair)?) else { continue };
        let [from, to] = [pair.old, pair.new].map(|link| &table[link.block]);
        kept.sources.push(pair.old.block);
        let values = match ty.is_intrinsic() {
            true => Vec::from_iter((!pair.paths.has_only()).then_some(0..new.element_len)),
            false => pair.paths.value_bytes(ty, ty.size),
        };
        for (source, target) in values.into_iter().flat_map(|bytes| rows(&old, &new, bytes)) {
            let one =
                Move { from: from.device_address(source.from), to: to.device_address(source.to), ..source };
            kept.moves.push(one);
            kept.bytes.entry(pair.new.block).or_default().extend(target);
        }
        let inner = Vec::from_iter(ty.chains.iter().map(|chain| pair.paths.along(chain)));
        for (before, now) in old.elements().zip(new.elements()).take_while(|_| !ty.slots.is_empty()) {
            for (slot, paths) in ty.slots.iter().filter_map(|slot| Some((slot, inner[slot.chain].as_ref()?)))
            {
                let old =
                    table.links_in(pair.old.block, &(before + slot.offset..before + slot.offset + 1)).first();
                if let (Some(old), Some(&new)) =
                    (old.filter(|old| old.is_followed()), by_word.get(&(now + slot.offset)))
                    && new.is_target()
                    && table[new.block].is_new()
                {
                    queue.push(Pair { record: pair.old.block, old, new, paths: paths.clone() });
                }
            }
        }
    }
    Ok(kept)
}

/// The elements that both arrays have, by their old host addresses and their new ones.
fn common_part(state: &DeviceState, graph: &HostGraph, pair: &Pair) -> Result<Option<(View, View)>> {
    let mut new = graph.view_of(pair.new);
    // An array of another dynamic type is another array.
    if pair.old.signature() != pair.new.signature() {
        return Ok(None);
    }
    let is_alike = pair.old.bounds == pair.new.bounds
        && pair.old.bounds.is_exact()
        && pair.old.region.len == pair.new.region.len;
    let mut old = match is_alike && pair.old.region.strided.is_none() && pair.new.region.strided.is_none() {
        true => View { first: pair.old.region.start, ..new.clone() },
        false => old_view(state, pair)?,
    };
    if old.element_len != new.element_len {
        let path = graph.path_to(pair.new);
        bail!(
            Mismatch,
            "{path}: its strings have another length now, so keep cannot pair them; call mirror_update_host before the change"
        );
    }
    for axis in 0..new.dims.len() {
        let [before, now] = [old.dims[axis], new.dims[axis]];
        let lower = before.lower.max(now.lower);
        let extent = (before.lower + before.extent as i64).min(now.lower + now.extent as i64) - lower;
        if extent <= 0 {
            return Ok(None);
        }
        for (view, dim) in [(&mut old, before), (&mut new, now)] {
            view.first = view.first.wrapping_add_signed((lower - dim.lower) as isize * dim.stride);
            view.dims[axis] = Dim { lower, extent: extent as usize, stride: dim.stride };
        }
    }
    Ok(Some((old, new)))
}

/// The host no longer has the old bounds, so they are read from the device's descriptor.
fn old_view(state: &DeviceState, pair: &Pair) -> Result<View> {
    let table = &*state.table;
    let Some(component) = pair.old.component else { bail!(Internal, "keep met a link without a component") };
    let hull = pair
        .old
        .footprint()
        .fold(pair.old.word..pair.old.word, |all, part| all.start.min(part.start)..all.end.max(part.end));
    let mut copy = vec![0u8; hull.len()];
    // SAFETY: the descriptor lies in a block of the table.
    unsafe { state.context.device().read(table[pair.record].device_address(hull.start), &mut copy) }?;
    let offset = pair.old.word - hull.start;
    // SAFETY: the walk has just read this descriptor.
    let now = unsafe { HostMemory::new(pair.new.word..pair.new.word + component.size) };
    for (at, host) in component.type_words(now.all()) {
        copy[offset + at..][..8].copy_from_slice(&host.address.to_ne_bytes());
    }
    let start = copy.as_ptr() as usize;
    let mut view = View::default();
    // SAFETY: the copy outlives this use.
    component.read(&unsafe { HostMemory::new(start..start + copy.len()) }, start + offset, &mut view)?;
    view.first = view.first.wrapping_sub(table[pair.old.block].device_address(0));
    if view.span() != Some(pair.old.region.range()) {
        let path = table.path_to_link(pair.old.word);
        bail!(
            Mismatch,
            "{path}: a kernel has reallocated it on the device, so there is nothing to keep; allocate it on the host"
        );
    }
    Ok(view)
}

/// The moves, in host addresses, for some bytes of each element, each with the ranges that it writes.
fn rows(old: &View, new: &View, bytes: Range<usize>) -> Vec<(Move, Vec<Range<usize>>)> {
    let (mut old, mut new) = (old.clone(), new.clone());
    let mut width = bytes.len();
    while !new.dims.is_empty() && [&old, &new].iter().all(|view| view.dims[0].stride == width as isize) {
        old.dims.remove(0);
        width *= new.dims.remove(0).extent;
    }
    let single = Dim { lower: 1, extent: 1, stride: 0 };
    let [from, to] =
        [&mut old, &mut new].map(|view| if view.dims.is_empty() { single } else { view.dims.remove(0) });
    let row = |(source, target): (usize, usize)| {
        let one = Move {
            from: source + bytes.start,
            to: target + bytes.start,
            from_pitch: from.stride,
            to_pitch: to.stride,
            width,
            rows: to.extent,
        };
        (one, one.row_starts().map(|(_, start)| start..start + width).collect())
    };
    old.elements().zip(new.elements()).map(row).collect()
}
