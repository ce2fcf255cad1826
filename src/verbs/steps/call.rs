//! How every call begins: it is traced, its argument is checked, and its device is found and locked.

use super::{device_arrays, folding, release, stride};
use crate::diagnostics::debug::{self, OnDamage};
use crate::diagnostics::results;
use crate::diagnostics::trace::traced;
use crate::error::Result;
use crate::host::{Object, unload};
use crate::process;
use crate::run::context::{self, ContextGuard, DeviceContext};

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
            let guard = &mut context.lock();
            guard.cache.clear();
            guard.memory.forget_type_tables(&range);
            release::retire_range(guard, range.clone())?;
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
) -> Result<ContextGuard> {
    let guard = context.lock();
    folding::reveal(&guard, &object.span());
    stride::check(&guard.table(), object)?;
    debug::verify_links(&guard, name, object, on_damage)?;
    Ok(guard)
}

/// Runs `work` on the device that has the object.
pub fn on_its_device(
    name: &str,
    object: &Object,
    queue: Option<i32>,
    on_damage: OnDamage,
    work: impl FnOnce(&mut ContextGuard) -> Result<()>,
) -> Result<()> {
    named(name, Some(object), || {
        object.ty()?;
        let context = context::of(&object.span())?;
        context.runtime.queue_numbers().meaning(queue)?;
        let outcome = work(&mut lock_for(context, name, object, on_damage)?);
        outcome.or_else(|error| device_arrays::accept(object, error))
    })
}

/// Waits for the earlier work on a queue, without holding up the calls of other threads.
pub fn wait_for(guard: &mut ContextGuard, number: Option<i32>) -> Result<()> {
    let device = guard.context.device();
    match guard.copier.queue(number)? {
        Some(queue) => guard.unlocked(|| device.synchronize(Some(queue))),
        None if number.is_none() && device.is_shared() => guard.unlocked(context::wait_for_shared_memory),
        None => Ok(()),
    }
}

/// Warns if the object is mirrored on the host while the kernels run on a device, or the reverse.
pub fn check_side(guard: &ContextGuard, object: &Object) -> Result<()> {
    let span = object.span();
    let is_on_other_side = match context::platform()?.current()? {
        Some(number) => guard.context.device().is_shared() && context::is_apart_from_host(number, &span)?,
        None => !guard.context.device().is_shared(),
    };
    if is_on_other_side && guard.table().find(&span).is_some() {
        results::warn_of_other_side(guard, &span)
    } else {
        Ok(())
    }
}
