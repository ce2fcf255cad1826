//! A release: holders let go, and the table finds what dies with them. It can be cancelled until it is finished.

use super::collect::{Garbage, Records};
use super::{Holder, LinkId, Root, RootId, RootKind, Table};
use crate::error::Result;
use crate::host::walk::{BlockId, Link, Region, Rule};

#[derive(Default)]
pub struct Release {
    pub(super) roots: Vec<(RootId, Root)>,
    /// What the roots, the cut links and any replaced links pointed at.
    pub(super) dropped: Vec<Link>,
    /// Links as they were before this release changed them, oldest first.
    originals: Vec<(BlockId, Link)>,
    cut: Vec<LinkId>,
    pub(super) garbage: Garbage,
}

impl Release {
    /// The blocks that have lost their last holder, rising.
    pub fn unheld(&self) -> &[BlockId] {
        &self.garbage.unheld
    }
}

impl Table {
    /// Ends some roots, and makes some links unallocated.
    pub fn release(&mut self, roots: &[RootId], cuts: &[LinkId]) -> Result<Release> {
        let mut release = Release::default();
        for &id in roots {
            self.end_root(id, &mut release);
        }
        for &at in cuts {
            self.cut(at, &mut release);
        }
        self.condemn(&release.dropped, &mut release.garbage);
        if self.has_selections && release.roots.iter().any(|(_, root)| root.count().is_some()) {
            let known = release.dropped.len();
            if let Err(error) = self.narrow(release.garbage.searched.clone(), &mut release) {
                self.cancel(release);
                return Err(error);
            }
            self.condemn(&release.dropped[known..], &mut release.garbage);
        }
        Ok(release)
    }

    /// For the links that a commit replaced, and the orphans that it ends. If the release is cancelled, those links still hold nothing.
    pub fn release_replaced(&mut self, lost: Vec<Link>, orphans: &[RootId]) -> Release {
        let mut release = Release { dropped: lost, ..Release::default() };
        for &id in orphans {
            self.end_root(id, &mut release);
        }
        self.condemn(&release.dropped, &mut release.garbage);
        release
    }

    /// What a count added goes with it: the links that its copyin set, and its say in selections.
    fn end_root(&mut self, id: RootId, release: &mut Release) {
        let Some(root) = self.roots.remove(id) else { return };
        self.let_go(&root.link, Holder::Root(id));
        if let RootKind::Count { promoted, .. } = &root.kind {
            for at in self.late_links_to(&root.link) {
                self.cut(at, release);
            }
            for &at in promoted {
                if self.blocks.get(at.0 as usize).is_some()
                    && !self.links_in(at.0, &(at.1..at.1 + 1)).is_empty()
                {
                    self.revise(at, release, |link| link.set(Link::SELECTS, false));
                }
            }
        }
        // A directive keeps no links alive, so there is nothing to search behind it.
        if !(root.is_a_directives() && self[root.link.block].is_held()) {
            release.dropped.push(root.link.clone());
        }
        release.roots.push((id, root));
    }

    fn late_links_to(&self, root: &Link) -> Vec<LinkId> {
        let holders = self.holders(root.block, root.region.range()).take_while(|_| self.has_late_links);
        let links = holders.filter_map(|holder| self.link_id(holder));
        links.filter(|&at| self.link(at).has(Link::LATE) && self.link(at).region == root.region).collect()
    }

    fn revise(&mut self, at: LinkId, release: &mut Release, change: impl FnOnce(&mut Link)) {
        release.originals.push((at.0, self.link(at).clone()));
        self.change_link(at, change);
    }

    fn cut(&mut self, at: LinkId, release: &mut Release) {
        let link = self.link(at).clone();
        self.revise(at, release, |link| {
            let was_the_mirrors = !link.has(Link::LATE);
            link.clear();
            link.set(Link::CUT, was_the_mirrors);
        });
        release.cut.push(at);
        if link.is_followed() {
            self.let_go(&link, self.holder(at));
            release.dropped.push(link);
        }
    }

    /// Gives the surviving links among some records the selections that their remaining holders have.
    fn narrow(&mut self, mut queue: Vec<Records>, release: &mut Release) -> Result<()> {
        while let Some((id, records)) = queue.pop() {
            let links = if self[id].is_held() { self.links_in(id, &records.range()) } else { &[] };
            let living = links.iter().filter(|link| !link.has(Link::DOOMED | Link::RELEASED));
            for at in living.map(|link| (id, link.word)).collect::<Vec<_>>() {
                let link = self.link(at).clone();
                let Some(rule) = self.rule_at(at, |_| true)?.filter(|&rule| rule != link.rule) else {
                    continue;
                };
                self.revise(at, release, |link| link.rule = rule);
                if rule == Rule::SKIPPED && !link.has(Link::LATE) {
                    self.cut(at, release);
                } else if link.is_to_links() {
                    queue.push((link.block, link.region));
                }
            }
        }
        Ok(())
    }

    /// Puts everything back as it was.
    pub fn cancel(&mut self, release: Release) {
        self.pardon(&release.garbage);
        for (id, original) in release.originals.into_iter().rev() {
            let at = (id, original.word);
            if original.is_followed() && !self.link(at).is_followed() {
                self.hold(&original, self.holder(at));
            }
            self.change_link(at, |link| *link = original);
        }
        for (id, root) in release.roots {
            self.hold(&root.link, Holder::Root(id));
            self.roots.put(id, root);
        }
    }

    /// The links of surviving blocks that the device must now see as unallocated.
    pub fn links_to_null(&self, release: &Release) -> Vec<LinkId> {
        let mut links = self.loose_ends(&release.garbage);
        links.extend(release.cut.iter().filter(|at| self[at.0].is_held()));
        links.sort_unstable();
        links.dedup();
        links
    }

    /// Makes the release final. Returns the blocks to free, and the orphans that go with their records.
    pub fn finish(&mut self, release: Release) -> (Vec<BlockId>, Vec<RootId>) {
        let mut orphans = Vec::new();
        for at in self.loose_ends(&release.garbage) {
            // The link stays in its list, which would take long to close up.
            self.change_link(at, |link| {
                link.clear();
                link.set(Link::RELEASED, true);
            });
            orphans.extend(self.roots.orphans_of(at.0, at.1..at.1 + 1));
        }
        if self.roots.has_orphans() {
            for &id in release.unheld().iter().filter(|&&id| self[id].has_links()) {
                orphans.extend(self.roots.orphans_of(id, self[id].range()));
            }
        }
        (release.garbage.unheld, orphans)
    }

    /// The regions that a release has taken a holder from, in blocks that live on.
    pub fn loosened(&self, release: &Release) -> Vec<(BlockId, Region)> {
        let links = release.dropped.iter().chain(self.doomed_links(release));
        links
            .filter(|link| self[link.block].is_held())
            .map(|link| (link.block, link.region.clone()))
            .collect()
    }

    /// The links that go with the release, and had targets.
    pub fn doomed_links<'a>(&'a self, release: &'a Release) -> impl Iterator<Item = &'a Link> {
        let searched =
            release.garbage.searched.iter().flat_map(|(id, records)| self.links_in(*id, &records.range()));
        searched.filter(|link| link.has(Link::DOOMED) && link.is_followed())
    }
}
