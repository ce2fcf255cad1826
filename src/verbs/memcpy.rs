//! `mirror_memcpy`: device to device, by host names.

use super::steps::{call, cpu_build, upload, watched};
use crate::backend;
use crate::backend::runtime::Presence;
use crate::backend::runtime::seen;
use crate::diagnostics::debug::OnDamage;
use crate::error::{Error, Result, bail, error};
use crate::host::Object;
use crate::host::walk::{Link, NO_BLOCK, Selection};
use crate::plan::download::not_mirrored;
use crate::run::context::{self, DeviceContext, DeviceState};
use crate::run::copy::{DeviceCopy, Operand, place_of};
use crate::run::transfer::Place;
use crate::table::{BlockFlags, RootKey};

const NAME: &str = "mirror_memcpy";

pub fn memcpy(to: &Object, from: &Object, selection: &Selection, queue: Option<i32>) -> Result<()> {
    call::named(NAME, Some(to), || {
        let roots = [Link::to_object(to)?, Link::to_object(from)?];
        let [target, source] = [context::of(&to.span())?, context::of(&from.span())?];
        if (roots[0].signature(), roots[0].bounds.shape, to.view().dims.len())
            != (roots[1].signature(), roots[1].bounds.shape, from.view().dims.len())
        {
            return Err(mismatch([(to, target), (from, source)]));
        }
        selection.validate(to.ty()?)?;
        if to.span().is_empty() {
            return Ok(());
        }
        for (object, context) in [(to, target), (from, source)] {
            call::lock_for(context, NAME, object, OnDamage::Refuse)?.take_up(&object.span())?;
        }
        seen::note_write();
        watched::before_copy(&mut source.lock_as_it_is(), &from.span());
        if std::ptr::eq(target, source) {
            within(&mut *target.lock()?, [to, from], roots.each_ref().map(RootKey::of), selection, queue)?
        } else {
            between([target, source], [to, from], selection, queue)?
        }
        watched::reconcile(&mut target.lock_as_it_is(), &to.span())
    })
}

fn within(
    state: &mut DeviceState,
    [to, from]: [&Object; 2],
    keys: [RootKey; 2],
    selection: &Selection,
    queue: Option<i32>,
) -> Result<()> {
    let queue = state.copier.queue(queue)?;
    if selection.is_default() && state.cache.repeat_copy(&mut state.table, &keys, &mut state.copier, queue)? {
        return Ok(());
    }
    upload::with_all_memory(state, |state, _| {
        let operands = [operand(state, to)?, operand(state, from)?];
        let names_device_arrays = operands
            .iter()
            .any(|operand| operand.block == NO_BLOCK && backend::is_device_only(operand.region.start));
        let table = &*state.table;
        let copy = DeviceCopy::of([table, table], operands, to.ty()?, selection)?;
        let overlaps = copy.overlaps_itself();
        if state.context.device().is_shared() && (copy.uses_device_components || names_device_arrays) {
            copy_on_a_gpu(state, &copy)?;
        } else if overlaps {
            queue.map_or(Ok(()), |queue| state.context.device().synchronize(Some(queue)))?;
            // SAFETY: the moves pair blocks of the table as it is now, or checked device memory.
            unsafe { state.copier.copy_through_scratch(&copy.moves, None) }?;
        } else {
            // SAFETY: as above, and they do not overlap.
            unsafe { state.copier.copy_within(&copy.moves, queue) }?;
        }
        state.table.write().mark_written_on_device(&copy.written);
        if selection.is_default() && !overlaps && !to.ty()?.slots.is_empty() {
            state.cache.keep_copy(&mut state.table, keys.clone(), copy);
        }
        Ok(())
    })
}

/// The host cannot reach device arrays, but a GPU reaches the managed memory that is kept on the host device.
fn copy_on_a_gpu(state: &DeviceState, copy: &DeviceCopy) -> Result<()> {
    let gpu = context::current()?;
    let mut ends = copy.moves.iter().flat_map(|one| [one.from, one.to]);
    if std::ptr::eq(gpu, state.context) || !ends.all(|address| gpu.device().owns(address)) {
        bail!(
            InvalidArgument,
            "it joins a device array with memory that is mirrored on the host device; assign that array in the program"
        );
    }
    // The host's state is always locked before a GPU's.
    let mut gpu = gpu.lock()?;
    gpu.context.wait_until_idle()?;
    // SAFETY: the GPU reaches both ends of every move.
    unsafe { gpu.copier.copy_through_scratch(&copy.moves, None) }
}

fn between(
    contexts: [&'static DeviceContext; 2],
    [to, from]: [&Object; 2],
    selection: &Selection,
    queue: Option<i32>,
) -> Result<()> {
    if contexts[0].device().is_shared() != contexts[1].device().is_shared() {
        bail!(Mismatch, "one object is mirrored on the host device and one is not; mirror both on one kind");
    }
    // The lower number first, so that two opposite copies cannot deadlock.
    let early_source = (contexts[1].number < contexts[0].number).then(|| contexts[1].lock());
    let mut target = contexts[0].lock()?;
    let mut source = early_source.unwrap_or_else(|| contexts[1].lock())?;
    let operands = [operand(&mut target, to)?, operand(&mut source, from)?];
    let copy = DeviceCopy::of([&target.table, &source.table], operands, to.ty()?, selection)?;
    for state in [&mut target, &mut source] {
        state.copier.queue(queue)?.map_or(Ok(()), |queue| state.context.device().synchronize(Some(queue)))?;
    }
    // SAFETY: the moves pair blocks of the two tables as they are now.
    unsafe {
        target.copier.copy_through_scratch(&copy.moves, Some((contexts[1].engine, contexts[1].number)))
    }?;
    target.table.write().mark_written_on_device(&copy.written);
    Ok(())
}

/// Plain data may also be mapped by a directive, or be a device address already.
fn operand(state: &mut DeviceState, object: &Object) -> Result<Operand> {
    if !object.ty()?.slots.is_empty() {
        state.reveal_behind(&object.span())?;
    }
    let table = &*state.table;
    let span = object.span();
    let view = object.view().clone();
    let region = Link::to_object(object)?.region;
    if let Some(block) = table.find(&span) {
        state.memory.check_still_mapped(
            table,
            Some(block).filter(|&id| table[id].is(BlockFlags::FOREIGN)).as_slice(),
        )?;
        return Ok(Operand { block, place: place_of(block, &table[block]), view, region });
    }
    // On the host device, whatever a directive maps is present.
    let is_shared = state.context.device().is_shared()
        && (context::platform()?.has_directives() || cpu_build::has_everything());
    let shift = match state.context.runtime.lookup(std::slice::from_ref(&span))[0] {
        _ if !object.ty()?.slots.is_empty() => return Err(not_mirrored(object)),
        Presence::At(device) => device.wrapping_sub(span.start),
        _ if is_shared || state.memory.is_device_address(span.start) => 0,
        _ => return Err(not_mirrored(object)),
    };
    Ok(Operand { block: NO_BLOCK, place: Place::shifted(shift), view, region })
}

fn mismatch(objects: [(&Object, &DeviceContext); 2]) -> Error {
    let [to, from] = objects.map(|(object, context)| {
        let path = context.table().path_to(object.span().start, object.ty().ok(), object.is_array());
        format!("{path} ({})", object.describe())
    });
    error!(Mismatch, "the destination {to} does not match the source {from}; both need one type and shape")
}
