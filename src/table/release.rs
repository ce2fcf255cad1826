//! A `Release`: the holders that let go, and the blocks that die with them. The planner finds it, and the table commits it.

use super::{Holder, LinkId, RootId, Subset, Table};
use crate::host::walk::{BlockId, Link, LinkFlags};
use rustc_hash::{FxHashMap, FxHashSet};

#[derive(Default)]
pub struct Release {
    pub roots: FxHashSet<RootId>,
    /// The links that become unallocated, each with whether its target was a lasting part of the mirror.
    pub cuts: FxHashMap<LinkId, bool>,
    /// A count that stays, with another rule.
    pub reselected: Option<(RootId, Link)>,
    /// The links whose selections change, as they will be.
    pub revised: FxHashMap<LinkId, Link>,
    /// The records that lose their last holder. Their links let go too.
    pub records: FxHashMap<BlockId, Subset>,
    /// Those of these links that are not the only holders of their blocks.
    pub shared: Vec<LinkId>,
    /// Those of these links whose own blocks live on.
    pub released: Vec<LinkId>,
    /// The blocks without a holder, rising.
    pub dead: Vec<BlockId>,
}

impl Release {
    #[inline]
    pub fn is_dead(&self, id: BlockId) -> bool {
        // The blocks of one object mostly have consecutive ids.
        let guess = self.dead.first().map_or(0, |&first| id.wrapping_sub(first) as usize);
        self.dead.get(guess) == Some(&id) || self.dead.binary_search(&id).is_ok()
    }

    /// Whether a link lies in records that go.
    #[inline]
    pub fn has_record_of(&self, (id, word): LinkId) -> bool {
        self.records.get(&id).is_some_and(|records| records.contains(word))
    }

    pub fn ends(&self, table: &Table, holder: Holder) -> bool {
        match holder {
            Holder::Root(root) => self.roots.contains(&root),
            Holder::Link(record, offset) => {
                let at = (record, table[record].host + offset);
                self.has_record_of(at) || self.cuts.contains_key(&at)
            }
        }
    }

    /// The links of surviving blocks that the device must see as unallocated.
    pub fn links_to_null(&self) -> Vec<LinkId> {
        let cuts = self.cuts.keys().filter(|at| !self.is_dead(at.0));
        let mut links = Vec::from_iter(self.released.iter().chain(cuts).copied());
        links.sort_unstable();
        links.dedup();
        links
    }
}

impl Table {
    /// The table must be as it was when the release was planned.
    pub fn commit_release(&mut self, release: Release) {
        if release.dead.len() == self.blocks.len() - self.unused.len() {
            return self.remove(&release.dead);
        }
        for id in release.roots {
            let root = self.roots.remove(id);
            self.let_go(&root.link, Holder::Root(id));
        }
        if let Some((id, link)) = release.reselected {
            self.set_rule(id, link.rule);
        }
        for (at, revised) in release.revised {
            self.change_link(at, |link| *link = revised);
        }
        for at in release.shared.into_iter().chain(release.cuts.keys().copied()) {
            let link = self.link(at).clone();
            if link.is_followed() {
                self.let_go(&link, self.holder(at));
            }
        }
        let cuts = release.cuts.into_iter().map(|(at, was_lasting)| (at, LinkFlags::CUT, was_lasting));
        // A released link stays in its list, which would take long to close up.
        for (at, flag, on) in
            cuts.chain(release.released.into_iter().map(|at| (at, LinkFlags::RELEASED, true)))
        {
            self.change_link(at, |link| {
                link.clear();
                link.set(flag, on);
            });
        }
        self.remove(&release.dead);
    }
}
