//! `mirror_report` and `mirror_statistics`.

use super::steps::{call, cpu_build, survey};
use crate::backend::Direction;
use crate::diagnostics;
use crate::error::Result;
use crate::host::Object;
use crate::host::walk::Link;
use crate::run::context::{self, ContextGuard, DeviceContext};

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

pub fn report_all() -> Result<String> {
    call::named("mirror_report", None, || {
        context::current()?;
        Ok(context::all().map(|context| diagnostics::report::everything(&settled(context))).collect())
    })
}

pub fn report(objects: &[Object]) -> Result<String> {
    let describe = || {
        let context = objects.first().map_or_else(context::current, |first| context::of(&first.span()))?;
        let guard = settled(context);
        let mut text = diagnostics::report::heading(&guard);
        for object in objects {
            let mut root = Link::to_object(object)?;
            root.block = guard.table().find(&object.span()).ok_or_else(|| survey::not_mirrored(object))?;
            text += &diagnostics::report::object(&guard.table(), &root, object.view());
        }
        Ok(text)
    };
    call::named("mirror_report", objects.first(), describe).or_else(cpu_build::forgive)
}

/// Gives every array a block of its own, with its totals.
fn settled(context: &'static DeviceContext) -> ContextGuard {
    let mut guard = context.lock();
    guard.cache.credit_blocks();
    guard.table_mut().unfold();
    guard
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
