//! Which bytes an upload sends.

use super::CopyList;
use crate::backend::Direction;
use crate::host::walk::{BlockId, HostGraph, Link, LinkFlags, Position, RecordRun, Region, Rule};
use crate::plan::upload::{Upload, UploadPlan};
use crate::run::kept::Kept;
use crate::table::{BlockFlags, Counting, Mark, Subset, Table};

#[tracing::instrument(level = "debug", target = "fmirror", skip_all)]
pub fn upload_list<'a>(table: &'a Table, plan: &UploadPlan, kept: &Kept) -> CopyList<'a> {
    let UploadPlan { ref graph, kind, ref renewed, .. } = *plan;
    let mut upload = UploadList {
        list: CopyList::new(table, graph, Direction::ToDevice),
        table,
        graph,
        kind,
        renewed,
        kept,
    };
    for run in &graph.runs {
        upload.add_run(run);
    }
    // In the order of their addresses, the patches need no sorting.
    let mut runs = Vec::from_iter(&graph.runs);
    runs.sort_by_key(|run| run.range().start);
    for run in runs {
        upload.list.add_patches(graph.block_of(run), &run.memory, &run.links);
        upload.list.add_arrays(run);
    }
    // A block that was made for one link is sent whole, as is every array in a full update.
    let is_full_update = matches!(kind, Upload::Update { arrays_only: false, .. });
    let left_out = if is_full_update {
        LinkFlags::SCANNED | LinkFlags::UNSELECTED
    } else {
        LinkFlags::SCANNED | LinkFlags::CREATE
    };
    for links in graph.link_lists() {
        for link in links.iter().filter(|link| link.is_target()) {
            let is_whole = !link.has(left_out)
                && (is_full_update || link.has(LinkFlags::FIRST_HOLDER))
                && kept.bytes.is_empty();
            let is_listed = is_whole && upload.list.add_whole(link);
            if !is_listed && !link.has(LinkFlags::SCANNED) {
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
    renewed: &'g Subset,
    kept: &'g Kept,
}

impl UploadList<'_, '_> {
    /// The bytes of a region that gain their first holder.
    fn gained(&self, id: BlockId, region: &Region) -> Subset {
        let block = &self.table[id];
        // Memory that a directive mapped has its values already, unless it is the object itself.
        if block.is(BlockFlags::FOREIGN) && id != self.graph.root.block {
            Subset::Nothing
        } else if block.is_new() {
            self.kept
                .bytes
                .get(&id)
                .map_or(Subset::All, |kept| Subset::of(kept.gaps(&region.range()).collect()))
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
        let is_selected = !self.graph.link(run.via).has(LinkFlags::UNSELECTED);
        let is_update = matches!(self.kind, Upload::Update { .. });
        let sends_all = self.kind == Upload::Update { arrays_only: false, complete: true }
            && !run.holds_back()
            && !run.links.iter().any(|link| link.has(LinkFlags::PASSED));
        if matches!(gained, Subset::All) || sends_all {
            self.list.add_records(id, run, &Subset::All);
        } else {
            self.list.add_records(id, run, &gained);
            match self.kind {
                Upload::Update { arrays_only: false, complete } if is_selected => {
                    self.list.add_values(id, run, &Subset::All, complete)
                }
                Upload::Refresh { complete, .. } if is_selected => self.list.add_values(
                    id,
                    run,
                    &self.table.marked(id, Mark::StaleOnDevice, &run.range()),
                    complete,
                ),
                Upload::Enter if run.via == Position::ROOT => {
                    self.list.add_values(id, run, self.renewed, true)
                }
                _ => {}
            }
            let is_a_directives =
                |link: &Link| link.rule == Rule::SKIPPED && self.table[id].is(BlockFlags::FOREIGN);
            // Bounds that are known only by their digest may have changed.
            let may_differ =
                |link: &Link| is_update || link.has(LinkFlags::CHANGED) || !link.bounds.is_exact();
            self.list.add_descriptors(id, run, |link| {
                !link.has(LinkFlags::PASSED) && !is_a_directives(link) && may_differ(link)
            });
        }
    }

    #[inline(never)]
    fn add_target(&mut self, link: &Link) {
        let id = link.block;
        let is_updated =
            matches!(self.kind, Upload::Update { arrays_only, .. } if !arrays_only || link.is_to_array());
        if is_updated && !link.has(LinkFlags::UNSELECTED) {
            return self.list.add_data(id, &link.region, &Subset::All);
        }
        if link.has(LinkFlags::CHANGED) && !link.gets_no_values() {
            match self.gained(id, &link.region) {
                Subset::All => return self.list.add_data(id, &link.region, &Subset::All),
                gained => self.list.add_data(id, &link.region, &gained),
            }
        }
        if matches!(self.kind, Upload::Refresh { read, .. } if read || !link.is_to_array())
            && !link.has(LinkFlags::UNSELECTED)
        {
            self.list.add_data(
                id,
                &link.region,
                &self.table.marked(id, Mark::StaleOnDevice, &link.region.range()),
            );
        }
    }
}
