//! A release that moves no values.

use crate::diagnostics::results;
use crate::error::Result;
use crate::plan::release::Ending;
use crate::plan::risks;
use crate::run::context::DeviceState;
use crate::table::Mark;

/// Warns of the bytes that would go and have one of the `marks`.
pub fn warn(state: &mut DeviceState, ending: &Ending, marks: &[Mark]) -> Result<()> {
    let plan = state.plan_release(ending)?;
    results::warn_of_risks(state, &risks::of_release(&state.table, &plan, marks))
}

pub fn release(state: &mut DeviceState, ending: &Ending, marks: &[Mark]) -> Result<()> {
    let plan = state.plan_release(ending)?;
    results::warn_of_risks(state, &risks::of_release(&state.table, &plan, marks))?;
    state.unlink(&plan.release)?;
    state.commit_release(plan.release)
}
