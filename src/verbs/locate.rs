//! `mirror_is_present` and `mirror_deviceptr`. Inner loops call them, so they take only the table's read lock.

use super::steps::{cpu_build, device_arrays};
use crate::error::Result;
use crate::host::View;
use crate::run::context;
use crate::table::Table;
use std::ops::Range;

/// The device address of the first element; `None` if it is absent.
/// An allocated object without elements is present, at address zero.
#[inline(always)]
pub fn locate(view: &View) -> Result<Option<usize>> {
    let span = view.argument_span()?;
    if span.is_empty() {
        return Ok((view.first != 0).then_some(0));
    }
    let look_up = || {
        let address = |table: &Table, id| {
            (!table.is_left_to_directives(id)).then(|| table[id].device_address(view.first))
        };
        context::holding(&span, address).flatten()
    };
    Ok(look_up().or_else(|| {
        unfold_near(&span);
        look_up().or_else(|| {
            (cpu_build::has_everything() || device_arrays::is_the_programs(&span)).then_some(view.first)
        })
    }))
}

/// Unfolds the columns that could hold the range, unless another thread has just done so.
#[cold]
fn unfold_near(span: &Range<usize>) {
    for context in context::all().filter(|context| context.table().may_be_in_columns(span)) {
        context.lock().table_mut().unfold();
    }
}

/// The host address whose mirror on the current device lies at `address`.
pub fn host_address(address: usize) -> Result<Option<usize>> {
    let Some(number) = context::platform()?.current()? else { return Ok(None) };
    let Some(context) =
        context::all().find(|context| context.number == number && !context.device().is_shared())
    else {
        return Ok(None);
    };
    let guard = context.lock();
    let table = guard.table();
    Ok(table.host_address(address).filter(|_| guard.memory.is_in_a_mirror(address)))
}

/// Where a directive finds mirrored memory; zero if it does not.
pub fn device_address(range: &Range<usize>) -> usize {
    context::holding(range, |table, id| table[id].device_address(range.start)).unwrap_or(0)
}
