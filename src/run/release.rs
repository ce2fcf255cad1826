//! Carries out releases, and takes blocks out of use whose host memory is gone.

use super::context::{DeviceContext, DeviceState, Locked};
use crate::error::Result;
use crate::host::walk::{BlockId, Link};
use crate::plan::orphans;
use crate::plan::release::{self, Ending, ReleasePlan};
use crate::table::{BlockFlags, Release, RootId};
use std::ops::Range;

impl DeviceContext {
    /// Locks the state, and brings its table up to date.
    #[inline]
    pub fn lock(&'static self) -> Result<Locked> {
        let mut state = self.lock_as_it_is();
        state.catch_up()?;
        Ok(state)
    }
}

impl DeviceState {
    #[inline]
    pub fn catch_up(&mut self) -> Result<()> {
        if !self.table.deferred.is_empty() {
            self.table.write().enter_deferred()?;
        }
        self.retire_returned_locals()
    }

    /// Records that lose a holder and stay need their links for that.
    #[inline(always)]
    pub fn plan_release(&mut self, ending: &Ending) -> Result<ReleasePlan> {
        self.plan_revealing(ending, |plan, id| plan.loosened.iter().any(|place| place.0 == id))
    }

    #[inline(always)]
    fn plan_revealing(
        &mut self,
        ending: &Ending,
        needs_links: impl Fn(&ReleasePlan, BlockId) -> bool,
    ) -> Result<ReleasePlan> {
        loop {
            let plan = release::plan(&self.table, ending)?;
            if !self.reveal_blocks(|id| needs_links(&plan, id))? {
                return Ok(plan);
            }
        }
    }

    /// Waits for the queued copies and kernels that may still use the memory, and nulls the links to it.
    pub fn unlink(&self, release: &Release) -> Result<()> {
        let mut links = release.links_to_null();
        links.extend(self.attach_pointers_to_null(release));
        if release.dead.is_empty() && links.is_empty() {
            return Ok(());
        }
        self.context.wait_until_idle()?;
        self.memory.publish_afresh(&self.table, links.iter().map(|link| link.0))?;
        self.copier.null_links(&self.table, &links)
    }

    /// Frees the dead blocks, and commits. It does both even if it reports a fault of the device.
    #[tracing::instrument(level = "debug", target = "fmirror", name = "free", skip_all)]
    pub fn commit_release(&mut self, release: Release) -> Result<()> {
        let has_freed = !release.dead.is_empty();
        self.snapshots.forget(&release.dead);
        let freed = self.memory.free(&self.table, &release.dead, &self.copier);
        self.table.write().commit_release(release);
        if has_freed {
            self.memory.free_type_tables_if_unused(&mut self.table);
            self.cache.trim(&mut self.table);
        }
        freed
    }

    /// For holders that end whatever becomes of the device, because the table or the host has gone on without them.
    pub fn release_regardless(&mut self, ending: &Ending) -> Result<()> {
        if ending.roots.is_empty() && ending.dropped.is_empty() {
            return Ok(());
        }
        let release = self.plan_release(ending)?.release;
        let unlinked = self.unlink(&release);
        self.commit_release(release).and(unlinked)
    }

    /// Takes one off a count that is above one. The owners that its last copyin declared end with it.
    pub fn count_down(&mut self, count: RootId) -> Result<()> {
        let root = self.table.root(count);
        let rule = root.rule_after_release()?;
        if rule != root.link.rule {
            let release =
                self.plan_release(&Ending { reselected: Some((count, rule)), ..Ending::default() })?.release;
            self.commit_release(release)?;
        }
        self.table.write().count_down(count);
        Ok(())
    }

    /// Frees the device memory of the arrays that the host has freed, and nulls the links to them.
    pub fn reclaim_retired(&mut self) -> Result<()> {
        let release = self
            .plan_release(&Ending { cuts: self.table.links_to_retired_arrays(), ..Ending::default() })?
            .release;
        self.unlink(&release)?;
        self.commit_release(release)
    }

    /// The blocks that share a byte with `range`, with all their links.
    pub fn blocks_in(&mut self, range: &Range<usize>) -> Result<Vec<BlockId>> {
        self.reveal(range)?;
        let ids = Vec::from_iter(self.table.overlapping(range.clone()));
        self.reveal_blocks(|id| ids.contains(&id))?;
        Ok(ids)
    }

    /// Takes blocks out of the runtime's sight. Links to them must not be restored by a region either.
    pub fn withdraw(&mut self, ids: &[BlockId]) {
        // The memory is gone for the directive too, so a failure to put its words back loses nothing.
        _ = self.memory.give_back_foreign(&self.table, ids, &self.copier);
        self.memory.withdraw(&mut self.table, ids);
        let table = &*self.table;
        let holders = ids.iter().flat_map(|&id| table.holders(id, table[id].range()));
        // They were accepted a moment ago, so the runtime does not refuse them.
        _ = self.memory.publish_afresh(table, holders.filter_map(|holder| Some(table.link_id(holder)?.0)));
    }

    /// Makes blocks absent, for fmirror and for the directives. Returns the roots that hold them.
    pub fn retire(&mut self, ids: &[BlockId]) -> Vec<RootId> {
        self.withdraw(ids);
        self.table.write().retire(ids)
    }

    /// Retires the blocks in memory that the host no longer has, and deletes the mirrors whose roots they are.
    pub fn retire_range(&mut self, range: &Range<usize>) -> Result<()> {
        let ids = self.blocks_in(range)?;
        let roots = self.retire(&ids);
        self.release_regardless(&Ending::of_roots(roots))
    }

    /// Retires the local variables of this thread's procedures that have returned.
    /// What such a record still points at may be in use under another name, so its count then stays.
    #[inline]
    pub fn retire_returned_locals(&mut self) -> Result<()> {
        if self.table.locals.is_empty() {
            return Ok(());
        }
        let ids = Vec::from_iter(self.table.locals.returned());
        if ids.is_empty() {
            return Ok(());
        }
        self.reveal_blocks(|id| ids.contains(&id))?;
        let mut roots = self.retire(&ids);
        let table = &*self.table;
        let is_live = |link: &Link| link.is_followed() && table[link.block].is(BlockFlags::LISTED);
        roots.retain(|&root| !table.links(table.root(root).link.block).iter().any(is_live));
        self.release_regardless(&Ending::of_roots(roots))
    }

    /// Keeps the targets of the links that an attach has replaced, as orphans. `ending` is the release of those links.
    pub fn keep_as_orphans(&mut self, lost: &[(BlockId, Link)], ending: &Ending) -> Result<()> {
        let is_concerned = |plan: &ReleasePlan, id| {
            plan.release.is_dead(id) || plan.loosened.iter().any(|place| place.0 == id)
        };
        let trial = self.plan_revealing(ending, is_concerned)?;
        let orphans::Orphans { links, absent } = orphans::plan(&self.table, lost, &trial);
        self.table.write().add_orphans(links, &absent);
        self.memory.withdraw(&mut self.table, &absent);
        Ok(())
    }

    /// Makes an orphaned block present again.
    pub fn revive(&mut self, id: BlockId) -> Result<()> {
        let revived = self.table.write().revive(id);
        self.memory.publish_again(&mut self.table, &revived, &self.copier)
    }

    /// Revives the orphan that holds `range`, if there is one, for a caller that does not link to it.
    pub fn take_up(&mut self, range: &Range<usize>) -> Result<()> {
        let table = &*self.table;
        let Some(id) = table.containing(range).filter(|&id| table[id].is(BlockFlags::ORPHAN)) else {
            return Ok(());
        };
        self.table.write().take_up(id, range.clone());
        self.revive(id)
    }
}
