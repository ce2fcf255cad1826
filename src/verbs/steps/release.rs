//! A release that moves no values.

use crate::diagnostics::results;
use crate::error::Result;
use crate::plan::release::{Ending, ReleasePlan};
use crate::plan::risks;
use crate::run::context::DeviceState;
use crate::table::Mark;

/// It warns of the bytes that go and have one of the `marks`.
pub fn plan_and_warn(state: &mut DeviceState, ending: &Ending, marks: &[Mark]) -> Result<ReleasePlan> {
    let plan = state.plan_release(ending)?;
    results::warn_of_risks(state, &risks::of_release(&state.table, &plan, marks))?;
    Ok(plan)
}

pub fn release(state: &mut DeviceState, ending: &Ending, marks: &[Mark]) -> Result<()> {
    let plan = plan_and_warn(state, ending, marks)?;
    state.unlink(&plan.release)?;
    state.commit_release(plan.release)
}
