//! Moves the values in a range that a directive names, and leaves the descriptors there alone.

use crate::backend::Direction;
use crate::diagnostics::changes::Moved;
use crate::error::{Result, bail};
use crate::host::HostMemory;
use crate::run::context::ContextGuard;
use crate::run::copy::value_list;
use crate::table::Share;
use std::ops::Range;

/// It does nothing if the program has freed the range since the directive began.
pub fn move_values(
    guard: &mut ContextGuard,
    range: &Range<usize>,
    share: &Share,
    direction: Direction,
) -> Result<()> {
    let table = guard.table();
    let Some(id) = table.find(range).filter(|_| !share.is_nothing()) else { return Ok(()) };
    let list = value_list(&table, id, range, share, direction);
    let moved = Moved::by(guard, &table, &list, &[]);
    let transfer = list.finish();
    if transfer.schedule.total_bytes() > 0 && HostMemory::checked(range.clone()).is_none() {
        bail!(
            BadPointer,
            "{}: the host has freed it; delete it from the device first",
            table.path_to_array(range.start, None)
        );
    }
    drop(table);
    // That is at least as much as any `async`, `wait` or `depend` clause asks for.
    guard.context.wait_until_idle()?;
    moved.check(guard, direction, None)?;
    let seconds_per_byte = guard.copier.run(&transfer.schedule, None)?;
    moved.remember(guard, direction)?;
    transfer.record(&mut guard.table_mut(), seconds_per_byte);
    Ok(())
}
