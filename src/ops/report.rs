//! `mirror_report` and `mirror_statistics`.

use super::steps::{call, survey};
use crate::context::{self, DeviceContext};
use crate::device::Direction;
use crate::diagnostics;
use crate::error::Result;
use crate::layout::Object;
use crate::walk::Link;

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

pub fn report(object: Option<&Object>) -> Result<String> {
    call::named("mirror_report", object, || match object {
        Some(object) => report_on(context::of(&object.span())?, Some(object)),
        None => {
            context::current().and_then(|_| context::all().map(|context| report_on(context, None)).collect())
        }
    })
}

fn report_on(context: &'static DeviceContext, object: Option<&Object>) -> Result<String> {
    let mut guard = context.lock();
    guard.cache.credit_blocks();
    guard.table_mut().unfold();
    let Some(object) = object else { return Ok(diagnostics::report::report(&guard, None)) };
    let mut root = Link::to_object(object)?;
    root.block = guard.table().find(&object.span()).ok_or_else(|| survey::not_mirrored(object))?;
    Ok(diagnostics::report::report(&guard, Some((&root, object.view()))))
}

pub fn statistics() -> Result<Statistics> {
    let guard = context::current()?.lock();
    Ok(Statistics {
        blocks: guard.table().len(),
        bytes_held: guard.memory.held(),
        bytes_in_use: guard.memory.in_use(),
        bytes_to_device: guard.copier.total(Direction::ToDevice),
        bytes_to_host: guard.copier.total(Direction::ToHost),
        bytes_within_device: guard.copier.total(Direction::OnDevice),
    })
}
