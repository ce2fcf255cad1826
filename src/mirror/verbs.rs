//! The verbs: each checks its arguments, finds its device and takes a turn there.

use super::block::Side;
use super::debug::OnDamage;
use super::download::Download;
use super::section::check_stride;
use super::site::{self, Turn};
use super::trace::traced;
use super::upload::Upload;
use super::{Access, Options, Publish};
use crate::device::Direction;
use crate::error::Result;
use crate::layout::{Object, View, probe};

/// Totals for the current device.
#[repr(C)]
#[derive(Clone, Copy, Default, Debug)]
pub struct Statistics {
    pub blocks: usize,
    pub bytes_held: usize,
    pub bytes_in_use: usize,
    pub bytes_to_device: usize,
    pub bytes_to_host: usize,
    pub bytes_within_device: usize,
}

impl Turn {
    /// The checks of an argument that need the books.
    pub(super) fn vet(&self, call: &str, object: &Object, on_damage: Option<OnDamage>) -> Result<()> {
        check_stride(self.site, object)?;
        on_damage.map_or(Ok(()), |response| self.verify_if_debugging(call, object, response))
    }
}

/// Runs `work` on the device that has the object. An object without elements needs no work.
fn on_its_device(
    call: &str,
    object: &Object,
    options: &Options,
    on_damage: Option<OnDamage>,
    work: impl FnOnce(&mut Turn) -> Result<()>,
) -> Result<()> {
    traced(call, Some(object), || {
        object.ty()?;
        site::checked_queue(options.queue)?;
        if object.span().is_empty() {
            return Ok(());
        }
        let mut turn = site::of(&object.span())?.turn();
        turn.vet(call, object, on_damage)?;
        work(&mut turn)
    })
}

fn enter(call: &str, object: &Object, options: &Options) -> Result<()> {
    traced(call, Some(object), || {
        object.ty()?;
        let mut turn = site::current()?.turn();
        turn.vet(call, object, Some(OnDamage::Refuse))?;
        // Such regions map components themselves, and would make second copies of unpublished ones.
        let maps_deeply = site::platform()?.has_openmp_regions()
            && probe::compiler().is_some_and(|compiler| compiler.maps_deeply);
        let options =
            &Options { publish: if maps_deeply { Publish::All } else { options.publish }, ..options.clone() };
        if object.span().is_empty() || turn.revive(object, options)? {
            Ok(())
        } else {
            turn.upload(object, Upload::Enter, options)
        }
    })
}

pub fn copyin(object: &Object, options: &Options) -> Result<()> {
    enter("mirror_copyin", object, options)
}

pub fn create(object: &Object, options: &Options) -> Result<()> {
    let mut options = options.clone();
    options.selection.storage_only = true;
    enter("mirror_create", object, &options)
}

pub fn update_device(object: &Object, options: &Options) -> Result<()> {
    on_its_device("mirror_update_device", object, options, Some(OnDamage::Warn), |turn| {
        let done = turn.update_directly(object, Direction::ToDevice, options)?
            || turn.follow_route(object, Direction::ToDevice, options)?;
        if done { Ok(()) } else { turn.upload(object, Upload::Update, options) }
    })
}

pub fn update_host(object: &Object, options: &Options) -> Result<()> {
    on_its_device("mirror_update_host", object, options, Some(OnDamage::Refuse), |turn| {
        turn.wait_for(options.queue)?;
        let done = turn.update_directly(object, Direction::ToHost, options)?
            || turn.follow_route(object, Direction::ToHost, options)?;
        if done {
            Ok(())
        } else {
            turn.download(&turn.plan_download(object, options)?, Download::Everything, options)
        }
    })
}

pub fn attach(object: &Object, options: &Options) -> Result<()> {
    on_its_device("mirror_attach", object, options, Some(OnDamage::Refuse), |turn| {
        turn.upload(object, Upload::Attach, options)
    })
}

pub fn copyout(object: &Object, options: &Options) -> Result<()> {
    on_its_device("mirror_copyout", object, options, Some(OnDamage::Refuse), |turn| {
        turn.wait_for(options.queue)?;
        turn.exit(object, true, options)
    })
}

pub fn delete(object: &Object, options: &Options) -> Result<()> {
    if locate(object.view())?.is_none() {
        return traced("mirror_delete", None, || Ok(()));
    }
    on_its_device("mirror_delete", object, options, Some(OnDamage::Warn), |turn| {
        turn.wait_for(options.queue)?;
        turn.exit(object, false, options)
    })
}

pub fn memcpy(to: &Object, from: &Object, queue: Option<i32>) -> Result<()> {
    traced("mirror_memcpy", Some(to), || super::memcpy::memcpy(to, from, queue))
}

/// Returns the host address that names a new device-only array of `len` bytes, which must not be zero.
pub fn allocate(len: usize) -> Result<usize> {
    traced("mirror_allocate", None, || site::current()?.turn().allocate(len))
}

pub fn deallocate(array: std::ops::Range<usize>) -> Result<()> {
    traced("mirror_deallocate", None, || {
        if array.is_empty() { Ok(()) } else { site::of(&array)?.turn().deallocate(array) }
    })
}

pub fn sync_device(object: &Object, access: Access) -> Result<()> {
    let options = &Options::default();
    on_its_device("mirror_sync_device", object, options, Some(OnDamage::Refuse), |turn| {
        turn.upload(object, Upload::Refresh { read: access != Access::Write }, options)?;
        if access != Access::Read {
            turn.mark_stale(&turn.plan_download(object, options)?, Side::Host);
        }
        Ok(())
    })
}

pub fn sync_host(object: &Object, access: Access) -> Result<()> {
    let options = &Options::default();
    on_its_device("mirror_sync_host", object, options, Some(OnDamage::Refuse), |turn| {
        let plan = turn.plan_download(object, options)?;
        turn.download(&plan, Download::Stale { read: access != Access::Write }, options)?;
        if access != Access::Read {
            turn.mark_stale(&plan, Side::Device);
        }
        Ok(())
    })
}

/// Waits for one queue, or for all, on every device in use.
pub fn wait(queue: Option<i32>) -> Result<()> {
    traced("mirror_wait", None, || {
        site::checked_queue(queue)?;
        site::current()?;
        site::all().into_iter().try_for_each(|site| {
            if queue.is_some() {
                return site.turn().wait_for(queue);
            }
            // The device goes first, as it reports a fault where the runtime would end the program.
            site.engine.device.synchronize(None).map(|()| site.runtime.wait(None))
        })
    })
}

/// The device address of the first element; `None` if it is absent.
/// An allocated object without elements is present, at address zero.
#[inline(always)]
pub fn locate(view: &View) -> Result<Option<usize>> {
    let span = view.argument_span()?;
    if span.is_empty() {
        return Ok((view.first != 0).then_some(0));
    }
    Ok(site::holding(&span, |_, books, id| books[id].device_address(view.first)))
}

/// One line for each component that differs between the host and the device.
pub fn check(object: &Object) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    on_its_device("mirror_check", object, &Options::default(), None, |turn| {
        turn.check(object).map(|found| lines = found)
    })?;
    Ok(lines)
}

pub fn report(object: Option<&Object>) -> Result<String> {
    traced("mirror_report", object, || {
        let here = object.map_or_else(site::current, |object| site::of(&object.span()))?;
        let sites = if object.is_some() { vec![here] } else { site::all() };
        sites.into_iter().map(|site| site.turn().report(object)).collect()
    })
}

pub fn set_device(number: i32) -> Result<()> {
    traced("mirror_set_device", None, || site::platform()?.select(number))
}

/// The current device and its runtime, in words.
pub fn device_name() -> Result<(String, &'static str)> {
    site::current().map(|site| (site.engine.device.describe(), site.runtime.name()))
}

pub fn statistics() -> Result<Statistics> {
    let turn = site::current()?.turn();
    let (books, site::State { heap, totals, routes, .. }) = (turn.site.books.read(), &*turn.state);
    Ok(Statistics {
        blocks: books.ids().filter(|&id| !books.is_parked(id)).count(),
        bytes_held: heap.held,
        bytes_in_use: heap.live - routes.parked_bytes(),
        bytes_to_device: totals.uploaded,
        bytes_to_host: totals.downloaded,
        bytes_within_device: totals.copied,
    })
}
