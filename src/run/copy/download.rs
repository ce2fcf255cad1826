//! Which bytes a download fetches: only what the object reaches now, and never a descriptor.

use super::CopyList;
use crate::backend::Direction;
use crate::host::walk::{BlockId, HostGraph, Link, NO_BLOCK, Position, Region};
use crate::table::{Block, Counting, Mark, Share, Table};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Download {
    Everything,
    /// What nothing holds any more; with `and_root`, the values of the object's own records too.
    Unheld {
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
    let share = |id: BlockId, region: &Region, via: &Link| match kind {
        // A section's block has gaps that were never sent.
        Download::Everything if via.component.is_none() => {
            table.unheld(id, region, Counting::All).complement(&region.range())
        }
        Download::Everything => Share::All,
        Download::Stale { .. } => table.marked(id, Mark::StaleOnHost, &region.range()),
        // The directive that mapped memory decides when its values return, unless it is the object itself.
        Download::Unheld { .. } if table[id].is(Block::FOREIGN) && id != graph.root.block => Share::Nothing,
        Download::Unheld { .. } => table.unheld(id, region, Counting::Neither),
    };
    for run in graph.runs.iter().filter(|run| !arrays_only && graph.block_of(run) != NO_BLOCK) {
        let id = graph.block_of(run);
        let share = match kind {
            Download::Unheld { and_root: true } if run.via == Position::ROOT => Share::All,
            _ => share(id, &Region::dense(run.range()), graph.link(run.via)),
        };
        list.add_values(id, run, &share, complete);
        list.add_columns(run);
    }
    let wants_arrays = kind != Download::Stale { read: false };
    let wants_whole_blocks = !arrays_only && !matches!(kind, Download::Stale { .. });
    let is_due = |block: &Block| kind == Download::Everything || !block.is_held();
    let add_other = |list: &mut CopyList, link: &Link| {
        let is_wanted = if link.is_to_array() { wants_arrays } else { !arrays_only };
        if is_wanted {
            list.add_data(link.block, &link.region, &share(link.block, &link.region, link));
        }
    };
    for links in graph.link_lists() {
        for link in
            links.iter().filter(|link| link.is_target() && !link.has(Link::SCANNED) && link.block != NO_BLOCK)
        {
            if !(wants_whole_blocks && link.component.is_some() && list.add_whole(link, is_due)) {
                add_other(&mut list, link);
            }
        }
    }
    list
}
