//! Which of the links that an attach has replaced become orphans.

use super::release::ReleasePlan;
use crate::host::walk::{BlockId, Link};
use crate::table::{BlockFlags, Root, Table};
use rustc_hash::FxHashSet;

pub struct Orphans {
    /// Each with the block of its record.
    pub links: Vec<(BlockId, Link)>,
    /// The blocks that only orphans will hold.
    pub absent: Vec<BlockId>,
}

/// Keeps the `lost` links whose bytes would die by `trial`, which is their release.
pub fn plan(table: &Table, lost: &[(BlockId, Link)], trial: &ReleasePlan) -> Orphans {
    let mut links = with_retired_records_opened(table, lost);
    links.retain(|(_, link)| {
        !table[link.block].is(BlockFlags::FOREIGN)
            && !trial.unheld(table, link.block, &link.region, |_| true).is_nothing()
    });
    let is_only_orphaned = |&id: &BlockId| {
        table.holders(id, table[id].range()).all(|holder| {
            trial.release.ends(table, holder) || table.root_of(holder).is_some_and(Root::is_waiting)
        })
    };
    let mut absent = trial.release.dead.clone();
    absent.extend(links.iter().map(|(_, link)| link.block).filter(is_only_orphaned));
    absent.retain(|&id| table[id].is(BlockFlags::LISTED) && !table[id].is(BlockFlags::FOREIGN));
    absent.sort_unstable();
    absent.dedup();
    Orphans { links, absent }
}

/// Replaces each link to freed records by the links in them, whose targets may have been moved out before.
fn with_retired_records_opened(table: &Table, lost: &[(BlockId, Link)]) -> Vec<(BlockId, Link)> {
    let mut found = Vec::new();
    let mut opened = FxHashSet::default();
    for (record, outermost) in lost {
        let mut queue = vec![outermost];
        while let Some(link) = queue.pop() {
            if !table[link.block].is(BlockFlags::RETIRED) {
                let mut orphan = link.clone();
                orphan.word = outermost.word;
                orphan.component = outermost.component;
                found.push((*record, orphan));
            } else if opened.insert(link.block) {
                queue.extend(table.links(link.block).iter().filter(|inner| inner.is_followed()));
            }
        }
    }
    found
}
