//! The program frees an allocation in which blocks may lie.

use super::steps::late_links;
use crate::diagnostics::results;
use crate::error::Result;
use crate::host::walk::BlockId;
use crate::plan::release::Ending;
use crate::plan::risks::{self, IF_BALANCED, IF_UNBALANCED};
use crate::run::context::{DeviceContext, DeviceState};
use crate::table::{BlockFlags, Holder, Mark};
use std::ops::Range;

/// The memory must still be there. From now on it is absent, and a mirror whose root lies in it is deleted.
pub fn freed(context: &'static DeviceContext, allocation: Range<usize>) -> Result<()> {
    context
        .lock()
        .and_then(|mut state| retire(&mut state, allocation))
        .map_err(|error| error.within("deallocate"))
}

fn retire(state: &mut DeviceState, allocation: Range<usize>) -> Result<()> {
    let ids = state.blocks_in(&allocation)?;
    if ids.iter().any(|&id| state.table[id].has_links()) {
        late_links::set(state)?;
    }
    let table = &*state.table;
    let holders = ids.iter().flat_map(|&id| table.holders(id, table[id].range()));
    let ending = Ending::of_roots(
        holders
            .filter_map(|holder| if let Holder::Root(root) = holder { Some(root) } else { None })
            .collect(),
    );
    // A mirror that only loses a component may yet get its delete.
    let marks = if ending.roots.is_empty() { IF_BALANCED } else { IF_UNBALANCED };
    let mut at_risk = Vec::new();
    ids.iter().for_each(|&id| risks::add_withheld(table, id, table[id].range(), marks, &mut at_risk));
    let plan = (!ending.roots.is_empty()).then(|| state.plan_release(&ending)).transpose()?;
    if let Some(plan) = &plan {
        at_risk.extend(risks::left_behind(&state.table, &ids, plan));
        at_risk.extend(
            risks::of_release(&state.table, plan, marks)
                .into_iter()
                .filter(|risk| !ids.contains(&risk.block)),
        );
    }
    let warned =
        results::warn_of_risks(state, &at_risk).and_then(|()| note_results(state, &ids, plan.is_some()));

    // The memory goes whatever happens here.
    state.retire(&ids);
    state.table.clear_starts(allocation);
    let Some(plan) = plan else { return warned };
    let unlinked = state.unlink(&plan.release);
    warned.and(state.commit_release(plan.release)).and(unlinked)
}

/// Compares what was left to a caller while the host still has it. It is named only if the object never gets its release.
fn note_results(state: &mut DeviceState, ids: &[BlockId], is_named: bool) -> Result<()> {
    for &id in ids.iter().filter(|_| !is_named) {
        let mut at_risk = Vec::new();
        risks::add_withheld(&state.table, id, state.table[id].range(), &[Mark::LeftToCaller], &mut at_risk);
        if !results::lost_among(state, &at_risk)?.is_empty() {
            state.table.write().edit(id).set(BlockFlags::HAD_RESULTS, true);
        }
    }
    Ok(())
}
