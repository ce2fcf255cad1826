//! Finds what has lost its last holder, cycles included, by trial deletion.
//!
//! First every link that the dropped holds reach is doomed, and lets go of its target.
//! Then each doomed link in bytes that are still held is spared, with all that it reaches.

use super::map::positions_in;
use super::{Counting, Holder, LinkId, Table};
use crate::host::walk::{BlockId, Link, Region};
use rustc_hash::FxHashSet;

/// Records in a block.
pub type Records = (BlockId, Region);

/// Ranges with fewer links are searched again rather than remembered.
const FEW_LINKS: usize = 4;

#[derive(Default)]
pub struct Garbage {
    /// Every doomed link lies in one of these.
    pub searched: Vec<Records>,
    /// The blocks without a holder, rising.
    pub unheld: Vec<BlockId>,
}

impl Table {
    /// Dooms or spares the links of some records, and adds the records behind them to `queue`.
    fn doom(
        &mut self,
        (id, records): &Records,
        doomed: bool,
        wanted: impl Fn(usize) -> bool,
        queue: &mut Vec<Records>,
        unheld: &mut Vec<BlockId>,
    ) {
        let start = self[*id].host;
        let list = self[*id].links as usize;
        let Some(links) = self.links.get_mut(list) else { return };
        let positions = positions_in(links, &records.range());
        for link in &mut links[positions] {
            let is_in_records = records.strided.is_none() || records.contains(link.word);
            if link.has(Link::DOOMED) == doomed || !is_in_records || !wanted(link.word) {
                continue;
            }
            link.set(Link::DOOMED, doomed);
            if !link.is_followed() {
                continue;
            }
            let target = &mut self.blocks[link.block as usize];
            let holder = Holder::Link(*id, link.word - start);
            if doomed {
                self.holds.remove(link.block, target, &link.region, holder);
            } else {
                self.holds.add(link.block, target, &link.region, holder);
            }
            if !target.is_held() {
                unheld.push(link.block);
            }
            if target.has_links() {
                queue.push((link.block, link.region.clone()));
            }
        }
    }

    /// Dooms or spares all that `queue` reaches. Returns the records searched.
    fn spread(&mut self, mut queue: Vec<Records>, doomed: bool, unheld: &mut Vec<BlockId>) -> Vec<Records> {
        let mut seen = FxHashSet::default();
        let mut searched = Vec::new();
        while let Some(records) = queue.pop() {
            if self.links(records.0).len() > FEW_LINKS && !seen.insert(records.clone()) {
                continue;
            }
            // A count keeps all that it reaches, so a back-pointer does not lead through the whole mirror.
            if !(doomed && self[records.0].is_held() && self.is_rooted(records.0)) {
                self.doom(&records, doomed, |_| true, &mut queue, unheld);
            }
            searched.push(records);
        }
        searched
    }

    /// Adds to `garbage` what dies with the targets of `dropped`, which have let go of them.
    pub(super) fn condemn(&mut self, dropped: &[Link], garbage: &mut Garbage) {
        let mut unheld = std::mem::take(&mut garbage.unheld);
        unheld.extend(dropped.iter().map(|link| link.block));
        let behind = dropped
            .iter()
            .filter(|link| self[link.block].has_links())
            .map(|link| (link.block, link.region.clone()));
        let searched = self.spread(behind.collect(), true, &mut unheld);
        let surviving = searched.iter().filter(|(id, _)| self[*id].is_held());
        let losses: Vec<_> = surviving
            .map(|records| (records, self.unheld(records.0, &records.1, Counting::NoDirectives)))
            .collect();
        let mut spared = Vec::new();
        for (records, lost) in &losses {
            self.doom(records, false, |word| !lost.contains(word), &mut spared, &mut unheld);
        }
        let any_spared = !losses.is_empty();
        self.spread(spared, false, &mut unheld);
        if any_spared || dropped.iter().any(|link| self[link.block].is_held()) {
            unheld.retain(|&id| !self[id].is_held());
        }
        unheld.sort();
        unheld.dedup();
        garbage.searched.extend(searched);
        garbage.unheld = unheld;
    }

    /// Undoes `condemn`, except that the dropped links still hold nothing.
    pub(super) fn pardon(&mut self, garbage: &Garbage) {
        for records in &garbage.searched {
            self.doom(records, false, |_| true, &mut Vec::new(), &mut Vec::new());
        }
    }

    /// The doomed links of blocks that live on.
    pub(super) fn loose_ends(&self, garbage: &Garbage) -> Vec<LinkId> {
        let mut found = Vec::new();
        for (id, records) in garbage.searched.iter().filter(|(id, _)| self[*id].is_held()) {
            let doomed = self.links_in(*id, &records.range()).iter().filter(|link| link.has(Link::DOOMED));
            found.extend(doomed.map(|link| (*id, link.word)));
        }
        found.sort_unstable();
        found.dedup();
        found
    }
}
