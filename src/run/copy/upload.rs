//! Which bytes an upload sends.

use super::CopyList;
use crate::backend::Direction;
use crate::host::walk::{BlockId, HostGraph, Link, Position, RecordRun, Region, Rule};
use crate::table::{Block, Counting, Mark, Share, Table};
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
    },
}

#[tracing::instrument(level = "debug", target = "fmirror", skip_all)]
pub fn upload_list<'a>(table: &'a Table, graph: &HostGraph, kind: Upload) -> CopyList<'a> {
    let mut upload =
        UploadList { list: CopyList::new(table, graph, Direction::ToDevice), table, graph, kind };
    for run in &graph.runs {
        upload.add_run(run);
    }
    // In the order of their addresses, the patches need no sorting.
    let mut runs = Vec::from_iter(&graph.runs);
    runs.sort_by_key(|run| run.range().start);
    for run in runs {
        upload.list.add_patches(graph.block_of(run), &run.memory, &run.links);
        upload.list.add_columns(run);
    }
    // A block that was made for one link is sent whole, as is every array in a full update.
    let is_full_update = matches!(kind, Upload::Update { arrays_only: false, .. });
    let left_out = if is_full_update { Link::SCANNED } else { Link::SCANNED | Link::CREATE };
    for links in graph.link_lists() {
        for link in links.iter().filter(|link| link.is_target()) {
            let is_whole = !link.has(left_out) && (is_full_update || link.has(Link::FOUNDER));
            let is_listed = is_whole && upload.list.add_whole(link, |_| true);
            if !is_listed && !link.has(Link::SCANNED) {
                upload.add_target(link);
            }
        }
    }
    upload.list
}

struct UploadList<'a, 'g> {
    list: CopyList<'a>,
    table: &'a Table,
    graph: &'g HostGraph,
    kind: Upload,
}

impl UploadList<'_, '_> {
    /// The bytes of a region that gain their first holder.
    fn gained(&self, id: BlockId, region: &Region) -> Share {
        let block = &self.table[id];
        // Memory that a directive mapped has its values already, unless it is the object itself.
        if block.is(Block::FOREIGN) && id != self.graph.root.block {
            Share::Nothing
        } else if block.is_new() {
            Share::All
        } else {
            let counting = match self.kind {
                Upload::Enter if id == self.graph.root.block && self.table[id].has_links() => {
                    Counting::Neither
                }
                Upload::Enter => Counting::NoOrphans,
                _ => Counting::All,
            };
            self.table.unheld(id, region, counting)
        }
    }

    fn add_run(&mut self, run: &RecordRun) {
        let id = self.graph.block_of(run);
        let gained = self.gained(id, &Region::dense(run.range()));
        let is_update = matches!(self.kind, Upload::Update { .. });
        let sends_all = self.kind == Upload::Update { arrays_only: false, complete: true }
            && !run.links.iter().any(|link| link.has(Link::PASSED));
        if matches!(gained, Share::All) || sends_all {
            self.list.add_records(id, run, &Share::All);
        } else {
            self.list.add_records(id, run, &gained);
            match self.kind {
                Upload::Update { arrays_only: false, complete } => {
                    self.list.add_values(id, run, &Share::All, complete)
                }
                Upload::Refresh { .. } => self.list.add_values(
                    id,
                    run,
                    &self.table.marked(id, Mark::StaleOnDevice, &run.range()),
                    true,
                ),
                Upload::Enter if run.via == Position::ROOT => {
                    self.list.add_values(id, run, &self.constructed_again(id, run), true)
                }
                _ => {}
            }
            let is_a_directives =
                |link: &Link| link.rule == Rule::SKIPPED && self.table[id].is(Block::FOREIGN);
            self.list.add_descriptors(id, run, |link| {
                !link.has(Link::PASSED) && !is_a_directives(link) && (is_update || link.has(Link::CHANGED))
            });
        }
    }

    /// The records all of whose allocations were freed. They are new objects where old ones were, as after
    /// an `intent(out)` constructor or in a local variable, so the device's values are not theirs.
    fn constructed_again(&self, id: BlockId, run: &RecordRun) -> Share {
        let records = run.range().step_by(run.ty.size).take_while(|_| self.table.has_retired());
        let is_new_object = |record: &Range<usize>| {
            let targets = self.table.links_in(id, record).iter().filter(|link| link.is_followed());
            let is_shared = |link: &Link| link.may_be_pointer() && !self.table[link.block].is(Block::RETIRED);
            let mut owned = targets.filter(|link| !is_shared(link)).peekable();
            owned.peek().is_some() && owned.all(|link| self.table[link.block].is(Block::RETIRED))
        };
        Share::of(RangeSet::from_iter(records.map(|start| start..start + run.ty.size).filter(is_new_object)))
    }

    #[inline(never)]
    fn add_target(&mut self, link: &Link) {
        let id = link.block;
        if matches!(self.kind, Upload::Update { arrays_only, .. } if !arrays_only || link.is_to_array()) {
            return self.list.add_data(id, &link.region, &Share::All);
        }
        if link.has(Link::CHANGED) && !(link.has(Link::CREATE) && link.is_to_array()) {
            match self.gained(id, &link.region) {
                Share::All => return self.list.add_data(id, &link.region, &Share::All),
                gained => self.list.add_data(id, &link.region, &gained),
            }
        }
        if matches!(self.kind, Upload::Refresh { read } if read || !link.is_to_array()) {
            self.list.add_data(
                id,
                &link.region,
                &self.table.marked(id, Mark::StaleOnDevice, &link.region.range()),
            );
        }
    }
}
