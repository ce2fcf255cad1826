//! The bytes whose values on the device a plan drops or replaces, although the program may want them.

use super::release::ReleasePlan;
use crate::host::walk::{BlockId, Link};
use crate::table::{BlockFlags, Extents, Mark, Table};
use rangemap::RangeSet;
use rustc_hash::FxHashSet;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Cause {
    /// They go without a download, after a copyout that moved nothing.
    Withheld,
    /// A copyin replaces an allocatable that was moved out of a mirror.
    MovedOut,
    /// A copyin replaces what a pointer led to before it changed.
    Repointed,
    /// A copyin replaces the values in a record all of whose arrays were reallocated.
    Reallocated,
    /// They go with a record that is freed without them.
    LeftBehind,
    /// A copyin keeps those of a local variable that may be a new one.
    EnteredAgain,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Risk {
    pub block: BlockId,
    pub range: Range<usize>,
    pub cause: Cause,
}

/// The marks that call for a warning when a release has its enter, as a delete does, and when it has none, as a free.
pub const IF_BALANCED: &[Mark] = &[Mark::Withheld];
pub const IF_UNBALANCED: &[Mark] = &[Mark::Withheld, Mark::LeftToCaller];

pub fn may_have_any(table: &Table, marks: &[Mark]) -> bool {
    marks.iter().any(|&mark| table.may_have(mark))
}

/// Adds the bytes of a range that have any of the marks.
pub fn add_withheld(
    table: &Table,
    block: BlockId,
    range: Range<usize>,
    marks: &[Mark],
    risks: &mut Vec<Risk>,
) {
    for &mark in marks {
        table
            .marked(block, mark, &range)
            .clip(range.clone(), |range| risks.push(Risk { block, range, cause: Cause::Withheld }));
    }
}

/// All that a block has been sent.
pub fn of_block(table: &Table, block: BlockId, cause: Cause) -> impl Iterator<Item = Risk> {
    table.held_runs(block).into_iter().map(move |range| Risk { block, range, cause })
}

pub fn of_release(table: &Table, plan: &ReleasePlan, marks: &[Mark]) -> Vec<Risk> {
    let mut risks = Vec::new();
    if !may_have_any(table, marks) {
        return risks;
    }
    for &id in &plan.release.dead {
        add_withheld(table, id, table[id].range(), marks, &mut risks);
    }
    for (id, region) in
        plan.loosened.iter().filter(|(id, _)| marks.iter().any(|mark| mark.is_in(&table[*id])))
    {
        let lost = plan.unheld(table, *id, region, |_| true);
        for run in region.runs() {
            lost.clip(run, |part| add_withheld(table, *id, part, marks, &mut risks));
        }
    }
    risks
}

/// Takes out what a download is about to fetch.
pub fn without(risks: Vec<Risk>, fetched: &Extents) -> Vec<Risk> {
    if risks.is_empty() {
        return risks;
    }
    let whole = FxHashSet::from_iter(fetched.whole());
    let parts = RangeSet::from_iter(fetched.parts().iter().flat_map(|(_, region)| region.runs()));
    let rest = |risk: &Risk| Vec::from_iter(parts.gaps(&risk.range).map(|range| Risk { range, ..*risk }));
    risks.iter().filter(|risk| !whole.contains(&risk.block)).flat_map(rest).collect()
}

/// For the release of counts whose records are `freed`. Fortran frees a record's allocatables first, so any that is left was moved out.
pub fn left_behind(table: &Table, freed: &[BlockId], plan: &ReleasePlan) -> Vec<Risk> {
    let is_gone = |id: BlockId| table[id].is(BlockFlags::RETIRED) || freed.contains(&id);
    let reached = |&id: &BlockId| table.reach(id, table[id].range(), Link::is_allocatable);
    let is_counted = |id: BlockId| {
        table
            .holders(id, table[id].range())
            .any(|holder| table.root_of(holder).is_some_and(|root| root.count().is_some()))
    };
    let in_mirrors = freed.iter().filter(|&&id| table[id].has_links() && is_counted(id)).flat_map(reached);
    let lost = in_mirrors.filter(|&id| !is_gone(id) && plan.release.is_dead(id));
    lost.flat_map(|id| of_block(table, id, Cause::LeftBehind)).collect()
}
