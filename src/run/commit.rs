//! Writes an upload that has arrived into the table, and frees what the table no longer has.

use super::context::DeviceState;
use super::place::NewBlocks;
use crate::error::Result;
use crate::host::walk::{HostGraph, Link, Position};
use crate::host::{View, stack};
use crate::plan::release::Ending;
use crate::plan::upload::{Upload, UploadPlan};
use crate::table::{BlockFlags, Mark, RootId, Table};
use std::sync::Arc;

impl DeviceState {
    /// Returns the count of a copyin. The table is complete even if it reports a fault of the device.
    #[tracing::instrument(level = "debug", target = "fmirror", name = "commit", skip_all)]
    pub fn commit_upload(
        &mut self,
        plan: UploadPlan,
        new: &NewBlocks,
        view: &View,
    ) -> (Option<RootId>, Result<()>) {
        let mut ended = plan.outdated_roots(&self.table);
        let UploadPlan { kind, graph, parents, .. } = plan;
        let orphans = Vec::from_iter(plan.in_orphans.iter().map(|&at| graph.link(at).block));
        let root = graph.root.clone();

        let mut table = self.table.write();
        // A link of the graph will hold any other orphan.
        if parents.is_empty() && plan.in_orphans.contains(&Position::ROOT) {
            table.take_up(root.block, root.region.range());
        }
        ended.extend(table.orphans_due(&graph));
        ended.extend(table.orphans_relinked(&graph));
        table.retire(&plan.outdated);
        table.list(&new.by_address);
        let mut changes = table.commit(graph);
        let count = (kind == Upload::Enter && root.is_followed())
            .then(|| table.count_up(root, plan.rule, view, std::mem::take(&mut changes.promoted)));
        for parent in parents {
            table.replace_link(parent.record, parent.link, &mut changes);
        }
        table.drop_swapped(&mut changes.lost);
        drop(table);
        self.note_locals(new);

        let mut outcome = orphans.into_iter().map(|id| self.revive(id)).fold(Ok(()), Result::and);
        outcome = outcome.and(self.link_attach_pointers_to(new.by_address.iter().map(|entry| entry.1)));
        let dropped = changes.lost.iter().map(|(_, link)| (link.block, link.region.clone())).collect();
        let ending = Ending { roots: ended, dropped, ..Ending::default() };
        if kind == Upload::Attach && !changes.lost.is_empty() {
            outcome = outcome.and(self.keep_as_orphans(&changes.lost, &ending));
        }
        (count, outcome.and(self.release_regardless(&ending)))
    }

    /// Notes which procedure has each new block that lies on this thread's stack.
    fn note_locals(&mut self, new: &NewBlocks) {
        let stack = if new.by_address.is_empty() { 0..0 } else { stack::in_use() };
        let [first, end] =
            [stack.start, stack.end].map(|address| new.by_address.partition_point(|entry| entry.0 < address));
        let locals = &new.by_address[first..end];
        let Some(&(highest, _)) = locals.last() else { return };
        let calls = stack::activations_up_to(highest);
        let mut table = self.table.write();
        let owner_of = |address| calls.partition_point(|call| call.frame_end <= address);
        for same_owner in locals.chunk_by(|left, right| owner_of(left.0) == owner_of(right.0)) {
            let Some(calls) = calls.get(..=owner_of(same_owner[0].0)).map(Arc::<[_]>::from) else { continue };
            same_owner.iter().for_each(|&(_, id)| table.add_local(id, calls.clone()));
        }
    }
}

/// New storage that was not copied into is stale on the device.
pub fn mark_uncopied(table: &mut Table, graph: &HostGraph) {
    let is_created = Link::gets_no_values;
    let created = graph.targets().filter(|link| is_created(link));
    // Where two views of an array disagree, the copied one wins.
    let copied = graph.targets().filter(|link| !is_created(link));
    for link in created.chain(copied) {
        if table[link.block].is_new() && !table[link.block].is(BlockFlags::FOREIGN) {
            table.mark(link.block, &link.region, Mark::StaleOnDevice, is_created(link));
        }
    }
}
