//! `mirror_is_present` and `mirror_deviceptr`. Inner loops call them, so they take only the table's read lock.

use super::steps::{cpu_build, device_arrays, late_links};
use crate::backend::runtime::seen;
use crate::error::Result;
use crate::host::View;
use crate::host::walk::BlockId;
use crate::run::context::{self, DeviceContext};
use crate::table::{BlockFlags, Table};
use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;

pub fn is_present(view: &View) -> Result<bool> {
    Ok(look_up(view, false)?.is_some())
}

/// The device address of the first element; `None` if it is absent.
/// An allocated object without elements is present, at address zero.
#[inline(always)]
pub fn locate(view: &View) -> Result<Option<usize>> {
    seen::note_address_given();
    look_up(view, true)
}

#[inline(always)]
fn look_up(view: &View, gives_address: bool) -> Result<Option<usize>> {
    let span = view.argument_span()?;
    if span.is_empty() {
        return Ok((view.first != 0).then_some(0));
    }
    let address =
        |table: &Table, id| (!table.is_left_to_directives(id)).then(|| table[id].device_address(view.first));
    let quickly = |context: &DeviceContext, table: &Table, id: BlockId| {
        let is_new_to_program = || gives_address && !context.has_given_records.load(Relaxed);
        let has_returned =
            || table.locals.calls_that_made(id).last().is_some_and(|owner| owner.is_running() == Some(false));
        let is_in_doubt = (table[id].is(BlockFlags::RECORDS) && is_new_to_program())
            || (table[id].is(BlockFlags::LOCAL) && has_returned());
        if is_in_doubt { None } else { address(table, id) }
    };
    if let Some(found) = context::holding(&span, quickly).flatten() {
        return Ok(Some(found));
    }
    bring_up_to_date(&span, gives_address)?;
    Ok(context::holding(&span, |_, table, id| address(table, id)).flatten().or_else(|| {
        (cpu_build::has_everything() || device_arrays::is_the_programs(&span)).then_some(view.first)
    }))
}

/// Does for a range what a look-up cannot do under the read lock.
#[cold]
fn bring_up_to_date(span: &Range<usize>, gives_address: bool) -> Result<()> {
    for context in context::all().filter(|context| context.table().may_meet(span)) {
        let state = &mut *context.lock()?;
        state.reveal(span)?;
        if gives_address && state.table.find(span).is_some_and(|id| state.table[id].is(BlockFlags::RECORDS)) {
            late_links::set_from_now_on(state)?;
        }
    }
    Ok(())
}

/// The host address whose mirror on the current device lies at `address`.
pub fn host_address(address: usize) -> Result<Option<usize>> {
    let Some(number) = context::platform()?.current()? else { return Ok(None) };
    let Some(context) =
        context::all().find(|context| context.number == number && !context.device().is_shared())
    else {
        return Ok(None);
    };
    let state = context.lock()?;
    let table = &*state.table;
    Ok(table.host_address(address).filter(|_| state.memory.is_in_a_mirror(address)))
}

/// Where a directive finds mirrored memory; zero if it does not.
pub fn device_address(range: &Range<usize>) -> usize {
    context::holding(range, |_, table, id| table[id].device_address(range.start)).unwrap_or(0)
}
