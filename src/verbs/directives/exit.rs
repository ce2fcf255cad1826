//! A directive lets go of mirrored memory.

use super::Clause;
use super::values::move_values;
use crate::backend::Direction;
use crate::diagnostics::results;
use crate::error::Result;
use crate::host::Object;
use crate::host::walk::{BlockId, Link, Region};
use crate::plan::release::Ending;
use crate::plan::risks::{self, IF_UNBALANCED};
use crate::run::context::DeviceState;
use crate::table::{Counting, DirectiveCount, Mark, Subset};
use crate::verbs::{Options, copyout};

pub fn exit(state: &mut DeviceState, clause: &Clause, is_region: bool) -> Result<()> {
    let Some(id) = state.table.find(&clause.range) else { return Ok(()) };
    let returned = || clause.pieces().filter(|piece| piece.from);
    for piece in returned().filter(|piece| piece.always) {
        move_values(state, &piece.range, &Subset::All, Direction::ToHost)?;
    }
    match state.table.directive_count(id, clause.range.clone(), is_region, clause.finalize) {
        DirectiveCount::Remains(root) => {
            state.table.write().uncount_directive(root, is_region, clause.finalize);
            Ok(())
        }
        DirectiveCount::Missing if is_region => Ok(()),
        DirectiveCount::Missing => end_the_mirrors_hold(state, id, clause),
        DirectiveCount::Ends { root, cuts } => {
            let plan = state.plan_release(&Ending {
                roots: vec![root],
                cuts,
                cuts_are_late: true,
                ..Ending::default()
            })?;
            let table = &*state.table;
            let mut at_risk = risks::of_release(table, &plan, IF_UNBALANCED);
            at_risk.retain(|risk| {
                !returned()
                    .any(|piece| piece.range.start <= risk.range.start && risk.range.end <= piece.range.end)
            });
            results::warn_of_risks(state, &at_risk)?;

            for piece in returned() {
                let (table, region) = (&*state.table, Region::dense(piece.range.clone()));
                let unheld =
                    plan.unheld(table, id, &region, |holder| table.counts(holder, Counting::NoOrphans));
                if !is_region && !piece.always {
                    state.table.write().mark(id, &region, Mark::Withheld, true);
                }
                move_values(state, &piece.range, &unheld, Direction::ToHost)?;
            }
            state.unlink(&plan.release)?;
            state.commit_release(plan.release)
        }
    }
}

/// No directive has counted the memory, so this exit was the partner of an enter that a mirror has replaced.
fn end_the_mirrors_hold(state: &mut DeviceState, id: BlockId, clause: &Clause) -> Result<()> {
    let table = &*state.table;
    let holders =
        table.holders(id, clause.range.clone()).map(|holder| (table.link_of(holder), table.root_of(holder)));
    let whole = holders
        .filter(|(link, _)| link.region.range() == clause.range)
        .max_by_key(|(_, root)| root.is_some());
    let object = whole.and_then(|(link, root): (&Link, _)| {
        Object::checked(root.map_or_else(|| link.view(), |root| root.view()), link.ty?)
    });
    let options = Options { finalize: clause.finalize, ..Options::default() };
    match object {
        Some(object) if clause.from => copyout::copyout_under(state, &object, &options),
        Some(object) => copyout::delete_under(state, &object, &options),
        None if clause.from => move_values(state, &clause.range, &Subset::All, Direction::ToHost),
        None => Ok(()),
    }
}
