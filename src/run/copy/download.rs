//! Which bytes a download fetches: only what the object reaches now, and never a descriptor.

use super::CopyList;
use crate::backend::Direction;
use crate::host::walk::{BlockId, HostGraph, Link, LinkFlags, NO_BLOCK, Position, Region};
use crate::plan::release::ReleasePlan;
use crate::table::{BlockFlags, Counting, Holder, Mark, RootId, Subset, Table};

#[derive(Clone, Copy)]
pub enum Download<'a> {
    Everything,
    /// What nothing holds after a release, but for orphans that are not `taken_up`. With `and_root`, the values of the object's own records too.
    Unheld {
        plan: &'a ReleasePlan,
        taken_up: &'a [RootId],
        and_root: bool,
    },
    /// What is stale; arrays only if they will be `read`.
    Stale {
        read: bool,
    },
}

/// With `complete`, the graph's selection leaves out no value.
pub fn download_list<'a>(
    table: &'a Table,
    graph: &HostGraph,
    kind: Download,
    arrays_only: bool,
    complete: bool,
) -> CopyList<'a> {
    let mut list = CopyList::new(table, graph, Direction::ToHost);
    let subset = |id: BlockId, region: &Region, via: &Link| match kind {
        // A section's block has gaps that were never sent.
        Download::Everything if via.component.is_none() => {
            table.unheld(id, region, Counting::All).complement(&region.range())
        }
        Download::Everything => Subset::All,
        Download::Stale { .. } => table.marked(id, Mark::StaleOnHost, &region.range()),
        // The directive that mapped memory decides when its values return, unless it is the object itself.
        Download::Unheld { .. } if table[id].is(BlockFlags::FOREIGN) && id != graph.root.block => {
            Subset::Nothing
        }
        Download::Unheld { plan, taken_up, .. } => plan.unheld(table, id, region, |holder| {
            table.counts(holder, Counting::Neither)
                || matches!(holder, Holder::Root(root) if taken_up.contains(&root))
        }),
    };
    let is_fetched = |link: &Link| link.block != NO_BLOCK && !link.has(LinkFlags::UNSELECTED);
    for run in graph.runs.iter().filter(|run| !arrays_only && is_fetched(graph.link(run.via))) {
        let id = graph.block_of(run);
        let subset = match kind {
            Download::Unheld { and_root: true, .. } if run.via == Position::ROOT => Subset::All,
            _ => subset(id, &Region::dense(run.range()), graph.link(run.via)),
        };
        list.add_values(id, run, &subset, complete);
        list.add_arrays(run);
    }
    let wants_arrays = !matches!(kind, Download::Stale { read: false });
    let wants_whole_blocks = !arrays_only && !matches!(kind, Download::Stale { .. });
    let is_due = |id| match kind {
        Download::Unheld { plan, .. } => plan.release.is_dead(id),
        _ => true,
    };
    let add_other = |list: &mut CopyList, link: &Link| {
        let is_wanted = if link.is_to_array() { wants_arrays } else { !arrays_only };
        if is_wanted {
            list.add_data(link.block, &link.region, &subset(link.block, &link.region, link));
        }
    };
    for links in graph.link_lists() {
        for link in
            links.iter().filter(|link| link.is_target() && !link.has(LinkFlags::SCANNED) && is_fetched(link))
        {
            if !(wants_whole_blocks && link.component.is_some() && is_due(link.block) && list.add_whole(link))
            {
                add_other(&mut list, link);
            }
        }
    }
    list
}
