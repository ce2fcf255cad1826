//! A directive lets go of mirrored memory.

use super::Clause;
use super::values::move_values;
use crate::backend::Direction;
use crate::error::Result;
use crate::host::Object;
use crate::host::walk::{BlockId, Link, Region};
use crate::run::context::ContextGuard;
use crate::table::{Counting, DirectiveCount, Mark, Share};
use crate::verbs::steps::release::release;
use crate::verbs::{Options, copyout};

pub fn exit(guard: &mut ContextGuard, clause: &Clause, is_region: bool) -> Result<()> {
    let Some(id) = guard.table().find(&clause.range) else { return Ok(()) };
    let returned = || clause.pieces().filter(|piece| piece.from);
    for piece in returned().filter(|piece| piece.always) {
        move_values(guard, &piece.range, &Share::All, Direction::ToHost)?;
    }
    let count = guard.table_mut().uncount_directive(id, clause.range.clone(), is_region, clause.finalize);
    match count {
        DirectiveCount::Remains => Ok(()),
        DirectiveCount::Missing if is_region => Ok(()),
        DirectiveCount::Missing => end_the_mirrors_hold(guard, id, clause),
        DirectiveCount::Ends { root, cuts } => release(guard, &[root], &cuts, |guard| {
            for piece in returned() {
                let region = Region::dense(piece.range.clone());
                let unheld = guard.table().unheld(id, &region, Counting::NoOrphans);
                if !is_region && !piece.always {
                    guard.table_mut().mark(id, &region, Mark::Withheld, true);
                }
                move_values(guard, &piece.range, &unheld, Direction::ToHost)?;
            }
            Ok(())
        }),
    }
}

/// No directive has counted the memory, so this exit was the partner of an enter that a mirror has replaced.
fn end_the_mirrors_hold(guard: &mut ContextGuard, id: BlockId, clause: &Clause) -> Result<()> {
    let table = guard.table();
    let holders =
        table.holders(id, clause.range.clone()).map(|holder| (table.link_of(holder), table.root_of(holder)));
    let whole = holders
        .filter(|(link, _)| link.region.range() == clause.range)
        .max_by_key(|(_, root)| root.is_some());
    let object = whole.and_then(|(link, root): (&Link, _)| {
        Object::checked(root.map_or_else(|| link.view(), |root| root.view()), link.ty?)
    });
    drop(table);
    let options = Options::default();
    match object {
        Some(object) if clause.from => {
            copyout::copyout_under(guard, &object, &Options { finalize: clause.finalize, ..options })
        }
        Some(object) => copyout::delete_under(guard, &object, clause.finalize),
        None if clause.from => move_values(guard, &clause.range, &Share::All, Direction::ToHost),
        None => Ok(()),
    }
}
