//! How every call begins: it is traced, its argument is checked, and its device is found and locked.

use super::{device_arrays, late_links, stride, watched};
use crate::diagnostics::debug::{self, OnDamage};
use crate::diagnostics::results;
use crate::diagnostics::trace::traced;
use crate::error::Result;
use crate::host::{Object, unload};
use crate::process;
use crate::run::context::{self, DeviceContext, DeviceState, Locked};

/// Runs a call, and puts its name in front of any error.
#[inline]
pub fn named<T>(name: &str, object: Option<&Object>, work: impl FnOnce() -> Result<T>) -> Result<T> {
    traced(name, object, || {
        process::check_gpu_is_own().and_then(|()| forget_unloaded()).and_then(|()| work())
    })
    .map_err(|error| error.within(name))
}

/// The variables of a library that `dlclose` has unloaded are gone, like freed ones.
fn forget_unloaded() -> Result<()> {
    for range in unload::take_unloaded() {
        for context in context::all() {
            let state = &mut *context.lock()?;
            state.cache.clear(&mut state.table);
            state.memory.forget_type_tables(&mut state.table, &range);
            state.retire_range(&range)?;
        }
    }
    Ok(())
}

/// Locks a device, and makes the checks of an argument that need its table.
pub fn lock_for(
    context: &'static DeviceContext,
    name: &str,
    object: &Object,
    on_damage: OnDamage,
) -> Result<Locked> {
    let mut state = context.lock()?;
    if !object.ty()?.slots.is_empty() {
        late_links::set(&mut state)?;
    }
    state.reveal(&object.span())?;
    stride::check(&state.table, object)?;
    debug::verify_links(&state, name, object, on_damage)?;
    watched::reconcile(&mut state, &object.span())?;
    Ok(state)
}

/// Runs `work` on the device that has the object.
pub fn on_its_device(
    name: &str,
    object: &Object,
    queue: Option<i32>,
    on_damage: OnDamage,
    work: impl FnOnce(&mut Locked) -> Result<()>,
) -> Result<()> {
    named(name, Some(object), || {
        object.ty()?;
        let context = context::of(&object.span())?;
        context.runtime.queue_numbers().meaning(queue)?;
        let mut state = lock_for(context, name, object, on_damage)?;
        let outcome = work(&mut state).and_then(|()| watched::reconcile(&mut state, &object.span()));
        drop(state);
        outcome.or_else(|error| device_arrays::accept(object, error))
    })
}

/// Waits for the earlier work on a queue, without holding up the calls of other threads.
pub fn wait_for(state: &mut Locked, number: Option<i32>) -> Result<()> {
    let device = state.context.device();
    match state.copier.queue(number)? {
        Some(queue) => Locked::unlocked(state, || device.synchronize(Some(queue))),
        None if number.is_none() && device.is_shared() => {
            Locked::unlocked(state, context::wait_for_shared_memory)
        }
        None => Ok(()),
    }
}

/// Warns if the object is mirrored on the host while the kernels run on a device, or the reverse.
pub fn check_side(state: &DeviceState, object: &Object) -> Result<()> {
    let span = object.span();
    let is_on_other_side = match context::platform()?.current()? {
        Some(number) => state.context.device().is_shared() && context::is_apart_from_host(number, &span)?,
        None => !state.context.device().is_shared(),
    };
    if is_on_other_side && state.table.find(&span).is_some() {
        results::warn_of_other_side(state, &span)
    } else {
        Ok(())
    }
}
