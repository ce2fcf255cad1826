//! Updates that need no walk: of small plain data, and those that were made before.

use crate::backend::Direction;
use crate::diagnostics::results;
use crate::error::{Result, bail};
use crate::host::Object;
use crate::host::walk::{BlockId, HostGraph, Link, Region};
use crate::plan::parents;
use crate::run::TransferKey;
use crate::run::context::DeviceState;
use crate::run::copy::Transfer;
use crate::table::{BlockFlags, Counting, RootKey};
use crate::verbs::Options;

/// Up to this size, one plain copy beats staging.
const LARGEST_DIRECT: usize = 16 << 10;

/// Returns whether the update is done.
pub fn update(
    state: &mut DeviceState,
    object: &Object,
    direction: Direction,
    options: &Options,
) -> Result<bool> {
    let table = &*state.table;
    let Some(id) = table.find(&object.span()).filter(|_| !object.span().is_empty()) else { return Ok(false) };
    if table[id].is(BlockFlags::DEVICE_ONLY) {
        bail!(
            InvalidArgument,
            "the array exists only on the device; use mirror_memcpy to copy it to or from a mirrored one"
        );
    }
    // A link to a freed array may have to come to point at this one.
    if direction == Direction::ToDevice
        && table.has_retired()
        && !parents::is_linked(table, id, object)
        && !table[id].has_links()
    {
        return Ok(false);
    }
    if object.ty()?.slots.is_empty() && options.only_plans {
        Ok(true)
    } else if object.ty()?.slots.is_empty() {
        directly(state, object, id, direction, options)
    } else {
        repeat(state, object, direction, options)
    }
}

fn directly(
    state: &mut DeviceState,
    object: &Object,
    id: BlockId,
    direction: Direction,
    options: &Options,
) -> Result<bool> {
    let table = &*state.table;
    let block = table[id];
    let region = Region::dense(object.span());
    let is_simple = region.len <= LARGEST_DIRECT
        && object.view().is_contiguous()
        && options.copies_everything()
        && options.queue.is_none()
        && (!table.has_selections || object.ty()?.is_intrinsic())
        && !(table.has_owners && options.selection.is_a_modules);
    if !is_simple
        || state.context.device().is_shared()
        || state.context.remembers()
        || block.is(BlockFlags::FOREIGN | BlockFlags::PINNED)
        || !table.unheld(id, &region, Counting::All).is_nothing()
    {
        return Ok(false);
    }
    let seconds_per_byte = state.copier.run_directly(object, &block, direction)?;
    let mut table = state.table.write();
    table.credit([id].into_iter(), 1, seconds_per_byte * region.len as f32 / block.len as f32);
    table.mark_region_equal(id, &region);
    Ok(true)
}

fn key(root: &Link, direction: Direction, options: &Options) -> TransferKey {
    let is_upload = direction == Direction::ToDevice;
    TransferKey {
        object: RootKey::of(root),
        is_upload,
        selection: options.selection.clone(),
        arrays_only: options.arrays_only,
        checks_links: !is_upload && results::checks_links(),
    }
}

fn repeat(state: &mut DeviceState, object: &Object, direction: Direction, options: &Options) -> Result<bool> {
    if !state.cache.has_transfers() {
        return Ok(false);
    }
    let context = state.context;
    state.cache.repeat_transfer(
        &mut state.table,
        &key(&Link::to_object(object)?, direction, options),
        &state.memory,
        &mut state.copier,
        options.queue,
        |table, links| results::check_links(context, table, links).map(|()| !options.only_plans),
    )
}

/// Offers an update's transfer to the cache.
pub fn keep(
    state: &mut DeviceState,
    graph: &HostGraph,
    options: &Options,
    transfer: Transfer,
    foreign: Vec<BlockId>,
) {
    let direction = transfer.schedule.direction;
    state.cache.keep_transfer(
        &mut state.table,
        || key(&graph.root, direction, options),
        graph,
        transfer,
        foreign,
    );
}
