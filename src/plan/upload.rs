//! What an upload does to the structure on the device.

use super::liveness::{Outdated, Verdict};
use super::parents::Parent;
use super::release::{self, Ending};
use super::resolve::{Absent, resolve};
use super::risks::{self, Cause, IF_BALANCED, Risk};
use crate::error::Result;
use crate::host::walk::{BlockId, HostGraph, Link, LinkFlags, NO_BLOCK, Position, Purpose, Rule};
use crate::table::{BlockFlags, Holder, RootId, Subset, Table};
use rangemap::RangeSet;
use std::ops::Range;

/// Every upload follows the host's structure, and sends the bytes that gain their first holder.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Upload {
    /// Adds a count.
    Enter,
    /// Also sends every selected value. With `complete`, the selection leaves none out.
    Update {
        arrays_only: bool,
        complete: bool,
    },
    Attach,
    /// Also sends what is stale; arrays only if they will be `read`.
    Refresh {
        read: bool,
        complete: bool,
    },
}

impl Upload {
    pub fn purpose(self) -> Purpose {
        if self == Upload::Enter { Purpose::Enter } else { Purpose::Upload }
    }
}

pub struct UploadPlan {
    pub kind: Upload,
    /// Each target that is on the device has its block.
    pub graph: HostGraph,
    /// The targets that need blocks, by rising address.
    pub absent: Vec<Absent>,
    /// The links outside the graph that must come to point at its root.
    pub parents: Vec<Parent>,
    /// The blocks in the way, which are retired.
    pub outdated: Vec<BlockId>,
    /// Those of them whose device values still hold for the new blocks in their place.
    pub superseded: Vec<BlockId>,
    /// The targets that lie in orphans, which become present again.
    pub in_orphans: Vec<Position>,
    /// The object's own records that get the host's values although they are on the device.
    pub renewed: Subset,
    /// For a copyin: the lasting selection of its count.
    pub rule: Rule,
    pub risks: Vec<Risk>,
}

/// The graph must have been walked as if the `outdated` blocks were not there. If more such blocks turn up, they are
/// added, and there is no plan: the walk has trusted their links, and must be made again.
pub fn plan(
    table: &Table,
    mut graph: HostGraph,
    mut parents: Vec<Parent>,
    kind: Upload,
    outdated: &mut Outdated,
) -> Result<Option<UploadPlan>> {
    let resolution = resolve(table, &mut graph, kind.purpose(), outdated)?;
    if !resolution.outdated.is_empty() {
        outdated.extend(resolution.outdated);
        return Ok(None);
    }
    parents.retain(|parent| !graph.runs.iter().any(|run| run.range().contains(&parent.link.word)));
    let keeps_values = matches!(kind, Upload::Attach | Upload::Refresh { .. });
    let mut verdicts = Vec::from_iter(outdated.iter().map(|(&id, &verdict)| (id, verdict)));
    verdicts.sort_by_key(|&(id, _)| table[id].host);
    let superseded = verdicts.iter().filter(|(_, verdict)| keeps_values && *verdict == Verdict::Superseded);
    let mut plan = UploadPlan {
        kind,
        rule: graph.root.rule,
        graph,
        absent: resolution.absent,
        parents,
        outdated: verdicts.iter().map(|&(id, _)| id).collect(),
        superseded: superseded.map(|&(id, _)| id).collect(),
        in_orphans: resolution.in_orphans,
        renewed: Subset::Nothing,
        risks: Vec::new(),
    };
    for (id, verdict) in verdicts {
        match verdict {
            Verdict::MovedOut => plan.risks.extend(risks::of_block(table, id, Cause::MovedOut)),
            Verdict::Repointed => plan.risks.extend(risks::of_block(table, id, Cause::Repointed)),
            _ => {}
        }
    }
    if kind == Upload::Enter && plan.graph.root.block != NO_BLOCK {
        plan.enter_again(table)?;
    }
    if risks::may_have_any(table, IF_BALANCED) {
        plan.risks.extend(risks::of_release(table, &release::plan(table, &plan.ending(table))?, IF_BALANCED));
    }
    Ok(Some(plan))
}

impl UploadPlan {
    /// For a copyin of an object that is on the device.
    fn enter_again(&mut self, table: &Table) -> Result<()> {
        let root = &self.graph.root;
        let (block, range) = (root.block, root.region.range());

        let own_runs =
            self.graph.runs.iter().take_while(|run| run.via == Position::ROOT && table.has_retired());
        let records =
            own_runs.flat_map(|run| run.range().step_by(run.ty.size).map(|start| start..start + run.ty.size));
        let renewed = RangeSet::from_iter(records.filter(|record| has_lost_all_arrays(table, block, record)));
        self.risks.extend(renewed.iter().map(|range| Risk {
            block,
            range: range.clone(),
            cause: Cause::Reallocated,
        }));
        self.renewed = Subset::of(renewed);

        let Some(count) = table.count_of(root) else { return Ok(()) };
        self.rule = table.root(count).link.rule.widened(root.rule)?;
        // The same statement again, with no release in between: its procedure has most likely returned, and been called again.
        let calls = table.locals.calls_that_made(block);
        if self.renewed.is_nothing()
            && !calls.is_empty()
            && calls.iter().all(|call| call.is_running() == Some(true))
        {
            self.risks.push(Risk { block, range, cause: Cause::EnteredAgain });
        }
        Ok(())
    }

    /// The roots of the outdated blocks, which go with them.
    pub fn outdated_roots(&self, table: &Table) -> Vec<RootId> {
        let ids = self.outdated.iter().filter(|id| !self.superseded.contains(id));
        let holders = ids.flat_map(|&id| table.holders(id, table[id].range()));
        holders.filter_map(|holder| if let Holder::Root(root) = holder { Some(root) } else { None }).collect()
    }

    /// The holders that come and go.
    fn ending(&self, table: &Table) -> Ending {
        let graph = &self.graph;
        let mut ending = Ending::of_roots([table.orphans_due(graph), self.outdated_roots(table)].concat());
        // What an attach unlinks stays, as orphans.
        for run in
            graph.runs.iter().filter(|run| run.has_history && run.has_changes && self.kind != Upload::Attach)
        {
            let replaced = run
                .links
                .iter()
                .filter(|link| link.has(LinkFlags::CHANGED) && link.has(LinkFlags::WAS_FOLLOWED));
            ending.cuts.extend(replaced.map(|link| (graph.block_of(run), link.word)));
        }
        let is_new_holder = |link: &&Link| link.has(LinkFlags::CHANGED) && link.block != NO_BLOCK;
        ending.gained =
            graph.targets().filter(is_new_holder).map(|link| (link.block, link.region.clone())).collect();
        ending
    }
}

/// Whether all of a record's allocations were freed. It is then taken for a new object where an old one was, as after an
/// `intent(out)` constructor.
fn has_lost_all_arrays(table: &Table, id: BlockId, record: &Range<usize>) -> bool {
    let is_freed = |link: &Link| table[link.block].is(BlockFlags::RETIRED);
    let targets = table.links_in(id, record).iter().filter(|link| link.is_followed());
    let mut owned = targets.filter(|link| !link.may_be_pointer() || is_freed(link)).peekable();
    owned.peek().is_some() && owned.all(is_freed)
}
