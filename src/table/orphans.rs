//! Orphans: what `mirror_attach` unlinks keeps its device values for a while, so that another attach can find it.

use super::{BlockFlags, Holder, Root, RootId, RootKind, Table};
use crate::host::walk::{BlockId, HostGraph, Link, LinkFlags, NO_BLOCK};
use std::ops::Range;

impl Table {
    #[inline]
    pub fn has_orphans(&self) -> bool {
        self.roots.has_orphans()
    }

    /// Takes out of `lost` the links whose arrays another link holds now, as after a swap. Nothing follows from losing those.
    pub fn drop_swapped(&self, lost: &mut Vec<(BlockId, Link)>) {
        // A lost link to records could take the other link with it.
        if lost.iter().any(|(_, link)| self.has_components(link.block)) {
            return;
        }
        lost.retain(|(_, link)| {
            let mut holders = self.holds.meeting(link.block, &self[link.block], link.region.range());
            !holders.any(|(holder, held)| matches!(holder, Holder::Link(..)) && held == link.region)
        });
    }

    /// Each link comes with the block of its record. The `absent` blocks are those that only orphans hold from now on.
    pub fn add_orphans(&mut self, links: Vec<(BlockId, Link)>, absent: &[BlockId]) {
        for (record, link) in links {
            self.add_root(Root { link, kind: RootKind::Orphan { record, is_taken_up: false } });
        }
        for &id in absent {
            self.edit(id).set(BlockFlags::ORPHAN, true);
        }
    }

    /// The orphans of the records in `range` of a block.
    pub fn orphans_of(&self, record: BlockId, range: Range<usize>) -> impl Iterator<Item = RootId> + '_ {
        self.roots.orphans_of(record, range)
    }

    /// The orphans that a call on this graph ends: those of the records that it covers.
    pub fn orphans_due(&self, graph: &HostGraph) -> Vec<RootId> {
        let runs = graph
            .runs
            .iter()
            .filter(|run| self.has_orphans() && run.has_history && graph.block_of(run) != NO_BLOCK);
        let orphans = runs.flat_map(|run| self.roots.orphans_of(graph.block_of(run), run.range()));
        orphans.filter(|&id| self.roots[id].is_waiting()).collect()
    }

    /// The orphans that the new links of a graph make needless. Ask before the graph is committed.
    pub fn orphans_relinked(&self, graph: &HostGraph) -> Vec<RootId> {
        let mut found = Vec::new();
        let is_new_holder = |link: &&Link| {
            link.has(LinkFlags::CHANGED) && link.block != NO_BLOCK && !self[link.block].is_new()
        };
        for link in graph.targets().take_while(|_| self.has_orphans()).filter(is_new_holder) {
            let covers = |held: &Link| {
                held.region == link.region
                    || (link.region.strided.is_none()
                        && link.region.start <= held.region.start
                        && held.region.range().end <= link.region.range().end)
            };
            found.extend(
                self.orphans_in(link.block, link.region.range()).filter(|&id| covers(&self.roots[id].link)),
            );
        }
        found
    }

    /// The orphans whose bytes may meet a range of a block.
    pub fn orphans_in(&self, id: BlockId, range: Range<usize>) -> impl Iterator<Item = RootId> + '_ {
        self.holders(id, range).filter_map(|holder| match holder {
            Holder::Root(root) if matches!(self.roots[root].kind, RootKind::Orphan { .. }) => Some(root),
            _ => None,
        })
    }

    /// The waiting orphans whose links hold other blocks.
    pub fn orphaned_records(&self) -> Vec<RootId> {
        self.roots.orphaned_records().filter(|&id| self.roots[id].is_waiting()).collect()
    }

    /// Keeps the orphans in a range of a block beyond their records' next calls.
    pub fn take_up(&mut self, id: BlockId, range: Range<usize>) {
        for orphan in self.orphans_in(id, range).collect::<Vec<_>>() {
            if let Some(Root { kind: RootKind::Orphan { is_taken_up, .. }, .. }) = self.roots.get_mut(orphan)
            {
                *is_taken_up = true;
            }
        }
    }

    /// Makes an orphaned block present again, with all that it reaches. Returns those blocks.
    pub fn revive(&mut self, id: BlockId) -> Vec<BlockId> {
        if !self[id].is(BlockFlags::ORPHAN) {
            return Vec::new();
        }
        let revived = self.reach(id, self[id].range(), |link| self[link.block].is(BlockFlags::ORPHAN));
        for &id in &revived {
            self.edit(id).set(BlockFlags::ORPHAN, false);
        }
        revived
    }
}
