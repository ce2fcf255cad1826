//! Takes orphans out of the present table, and brings them back when something insists on them.

use crate::error::Result;
use crate::host::walk::{BlockId, Link};
use crate::run::context::ContextGuard;
use crate::table::{Block, RootId};
use std::ops::Range;

/// Keeps what an attach has unlinked. The older orphans that have `ended` are about to go.
pub fn keep(guard: &ContextGuard, lost: &[(BlockId, Link)], ended: &[RootId]) {
    let absent = guard.table_mut().keep_as_orphans(lost, ended);
    guard.memory.withdraw(&absent);
}

/// Makes an orphaned block present again.
pub fn revive(guard: &ContextGuard, id: BlockId) -> Result<()> {
    let revived = guard.table_mut().revive(id);
    guard.memory.publish_again(&revived, &guard.copier)
}

/// Revives the orphan that holds `range`, if there is one, for a caller that does not link to it.
pub fn take_up(guard: &ContextGuard, range: Range<usize>) -> Result<()> {
    let table = guard.table();
    let Some(id) = table.containing(&range).filter(|&id| table[id].is(Block::ORPHAN)) else { return Ok(()) };
    drop(table);
    guard.table_mut().take_up(id, range);
    revive(guard, id)
}
