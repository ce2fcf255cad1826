//! Updates that need no walk: of small plain data, and those that were made before.

use super::parents;
use crate::backend::Direction;
use crate::diagnostics::results;
use crate::error::{Result, bail};
use crate::host::Object;
use crate::host::walk::{BlockId, HostGraph, Link, Region};
use crate::run::cache::TransferKey;
use crate::run::context::ContextGuard;
use crate::run::copy::Transfer;
use crate::table::{Block, Counting, RootKey};
use crate::verbs::Options;

/// Up to this size, one plain copy beats staging.
const LARGEST_DIRECT: usize = 16 << 10;

/// Returns whether the update is done.
pub fn update(
    guard: &mut ContextGuard,
    object: &Object,
    direction: Direction,
    options: &Options,
) -> Result<bool> {
    let table = guard.table();
    let Some(id) = table.find(&object.span()).filter(|_| !object.span().is_empty()) else { return Ok(false) };
    if table[id].is(Block::DEVICE_ONLY) {
        bail!(
            InvalidArgument,
            "the array exists only on the device; use mirror_memcpy to copy it to or from a mirrored one"
        );
    }
    // A link to a freed array may have to come to point at this one.
    if direction == Direction::ToDevice
        && table.has_retired()
        && !parents::is_linked(&table, id, object)
        && !table[id].has_links()
    {
        return Ok(false);
    }
    drop(table);
    if object.ty()?.slots.is_empty() {
        directly(guard, object, id, direction, options)
    } else {
        repeat(guard, object, direction, options)
    }
}

fn directly(
    guard: &mut ContextGuard,
    object: &Object,
    id: BlockId,
    direction: Direction,
    options: &Options,
) -> Result<bool> {
    let table = guard.table();
    let block = table[id];
    let region = Region::dense(object.span());
    let is_simple = region.len <= LARGEST_DIRECT
        && object.view().is_contiguous()
        && options.copies_everything()
        && options.queue.is_none();
    if !is_simple
        || guard.context.device().is_shared()
        || guard.context.remembers()
        || block.is(Block::FOREIGN | Block::PINNED)
        || !table.unheld(id, &region, Counting::All).is_nothing()
    {
        return Ok(false);
    }
    drop(table);
    let seconds_per_byte =
        guard.copier.run_directly(object, block.device_address(region.start), direction)?;
    let mut table = guard.table_mut();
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

fn repeat(
    guard: &mut ContextGuard,
    object: &Object,
    direction: Direction,
    options: &Options,
) -> Result<bool> {
    if !guard.cache.has_transfers() {
        return Ok(false);
    }
    let context = guard.context;
    let owners = &mut **guard;
    owners.cache.repeat_transfer(
        &key(&Link::to_object(object)?, direction, options),
        &owners.memory,
        &mut owners.copier,
        options.queue,
        |links| results::check_links(context, links),
    )
}

/// Offers an update's transfer to the cache.
pub fn keep(
    guard: &mut ContextGuard,
    graph: &HostGraph,
    options: &Options,
    transfer: Transfer,
    foreign: Vec<BlockId>,
) {
    let direction = transfer.schedule.direction;
    guard.cache.keep_transfer(|| key(&graph.root, direction, options), graph, transfer, foreign);
}
