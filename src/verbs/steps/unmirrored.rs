//! Updates of plain data that no mirror holds: a directive has mapped it, or the device shares it with the host.

use crate::backend::Direction;
use crate::backend::runtime::Presence;
use crate::error::Result;
use crate::host::Object;
use crate::host::walk::Link;
use crate::run::context::{self, DeviceState};
use crate::run::transfer::{Place, Schedule, Spans};
use crate::verbs::Options;

/// Returns whether this is such a case.
pub fn update(
    state: &mut DeviceState,
    object: &Object,
    direction: Direction,
    options: &Options,
) -> Result<bool> {
    let span = object.span();
    if !object.ty()?.slots.is_empty() || state.table.containing(&span).is_some() {
        return Ok(false);
    }
    let device = state.context.device();
    // On the host device, whatever a directive maps is present.
    if device.is_managed(span.start) || (device.is_shared() && context::platform()?.has_directives()) {
        return state.context.wait_until_idle().map(|()| true);
    }
    let Presence::At(address) = state.context.runtime.lookup(std::slice::from_ref(&span))[0] else {
        return Ok(false);
    };
    if options.only_plans {
        return Ok(true);
    }
    let mut spans = Spans::default();
    let place = Place::shifted(address.wrapping_sub(span.start));
    spans.push_region(place, &Link::to_object(object)?.region);
    let queue = state.copier.queue(options.queue.filter(|_| direction == Direction::ToDevice))?;
    // SAFETY: the bytes are the caller's object, and the runtime has all of them at that address.
    unsafe { state.copier.run(&Schedule::new(spans, direction), queue) }.map(|_| true)
}
