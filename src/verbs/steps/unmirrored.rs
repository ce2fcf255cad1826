//! Updates of plain data that no mirror holds: a directive has mapped it, or the device shares it with the host.

use crate::backend::Direction;
use crate::backend::runtime::Presence;
use crate::error::{Error, Result, Status};
use crate::host::Object;
use crate::host::walk::Link;
use crate::run::context::{self, ContextGuard};
use crate::run::transfer::{Place, Schedule, Spans};
use crate::verbs::Options;

/// `error` is why the update of a mirror failed, and is returned if this is no such case.
pub fn update(
    guard: &mut ContextGuard,
    object: &Object,
    direction: Direction,
    options: &Options,
    error: Error,
) -> Result<()> {
    let span = object.span();
    if error.status != Status::NotMirrored
        || !object.ty()?.slots.is_empty()
        || guard.table().containing(&span).is_some()
    {
        return Err(error);
    }
    let device = guard.context.device();
    // On the host device, whatever a directive maps is present.
    if device.is_managed(span.start) || (device.is_shared() && context::platform()?.has_directives()) {
        return guard.context.wait_until_idle();
    }
    let Presence::At(address) = guard.context.runtime.lookup(std::slice::from_ref(&span))[0] else {
        return Err(error);
    };
    let mut spans = Spans::default();
    let place = Place::shifted(address.wrapping_sub(span.start));
    spans.push_region(place, &Link::to_object(object)?.region);
    let queue = guard.copier.queue(options.queue.filter(|_| direction == Direction::ToDevice))?;
    guard.copier.run(&Schedule::new(spans, direction), queue).map(drop)
}
