//! `mirror_report` and `mirror_statistics`.

use super::steps::{call, cpu_build, late_links};
use crate::backend::Direction;
use crate::diagnostics;
use crate::error::Result;
use crate::host::Object;
use crate::host::walk::Link;
use crate::plan::download::{not_mirrored, rule_of};
use crate::run::context::{self, DeviceContext, Locked};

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
        context::all().map(|context| Ok(diagnostics::report::everything(&*settled(context)?))).collect()
    })
}

pub fn report(objects: &[Object]) -> Result<String> {
    let describe = || {
        let context = objects.first().map_or_else(context::current, |first| context::of(&first.span()))?;
        let state = settled(context)?;
        let mut text = diagnostics::report::heading(&state);
        for object in objects {
            let mut root = Link::to_object(object)?;
            root.block = state.table.find(&object.span()).ok_or_else(|| not_mirrored(object))?;
            root.rule = rule_of(&state.table, object)?;
            text += &diagnostics::report::object(&state.table, &root, object.view());
        }
        Ok(text)
    };
    call::named("mirror_report", objects.first(), describe).or_else(cpu_build::forgive)
}

/// Gives every array a block of its own, with its totals.
fn settled(context: &'static DeviceContext) -> Result<Locked> {
    let mut state = context.lock()?;
    late_links::set(&mut state)?;
    state.reveal_all()?;
    Ok(state)
}

pub fn statistics() -> Result<Statistics> {
    let state = context::current()?.lock()?;
    Ok(Statistics {
        blocks: state.table.len(),
        bytes_held: state.memory.held(),
        bytes_in_use: state.memory.in_use(),
        bytes_to_device: state.copier.total(Direction::ToDevice),
        bytes_to_host: state.copier.total(Direction::ToHost),
        bytes_within_device: state.copier.total(Direction::OnDevice),
    })
}
