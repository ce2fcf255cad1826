//! Moves the values in a range that a directive names, and leaves the descriptors there alone.

use crate::backend::Direction;
use crate::diagnostics::changes::Moved;
use crate::error::{Result, bail};
use crate::host::HostMemory;
use crate::run::context::DeviceState;
use crate::run::copy::value_list;
use crate::table::Subset;
use crate::verbs::steps::watched;
use std::ops::Range;

/// It does nothing if the program has freed the range since the directive began.
pub fn move_values(
    state: &mut DeviceState,
    range: &Range<usize>,
    subset: &Subset,
    direction: Direction,
) -> Result<()> {
    watched::reconcile(state, range)?;
    let table = &*state.table;
    let Some(id) = table.find(range).filter(|_| !subset.is_nothing()) else { return Ok(()) };
    let list = value_list(table, id, range, subset, direction);
    let moved = Moved::by(state, &list, &[]);
    let transfer = list.finish();
    if transfer.schedule.total_bytes() > 0 && HostMemory::checked(range.clone()).is_none() {
        bail!(
            BadPointer,
            "{}: the host has freed it; delete it from the device first",
            table.path_to_array(range.start)
        );
    }
    // That is at least as much as any `async`, `wait` or `depend` clause asks for.
    state.context.wait_until_idle()?;
    moved.check(state, direction)?;
    // SAFETY: the directive names these bytes, which can be read, and a block holds them.
    let seconds_per_byte = unsafe { state.copier.run(&transfer.schedule, None) }?;
    moved.remember(state, direction)?;
    transfer.record(&mut state.table.write(), seconds_per_byte);
    Ok(())
}
