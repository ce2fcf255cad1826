//! Memory that a directive mapped: it stays where it is, and its links are put back on release.

use super::DeviceMemory;
use super::slabs::Unplaced;
use crate::backend::runtime::Presence;
use crate::error::{Result, bail};
use crate::host::memory::try_word;
use crate::host::walk::{BlockId, HostGraph, Link, LinkFlags, NO_BLOCK};
use crate::run::copy::Copier;
use crate::run::owned_table::OwnedTable;
use crate::table::{BlockFlags, Table};
use std::ops::Range;

impl DeviceMemory {
    /// Asks the runtime about new blocks, which must rise by host address. Those that lie in its memory are taken off
    /// `unplaced`. Returns one of which it has only a part, if there is any.
    pub fn adopt_mapped(
        &mut self,
        table: &mut OwnedTable,
        ids: &[BlockId],
        unplaced: &mut Unplaced,
    ) -> Option<BlockId> {
        let answers = self.look_up(table, ids);
        let mut has_adopted = false;
        for (&id, presence) in ids.iter().zip(answers) {
            let device = match presence {
                Presence::Absent => continue,
                Presence::Partial => return Some(id),
                Presence::At(device) => device,
            };
            let range = table[id].range();
            let own = self.runtime.map_link_variable(&range);
            let mut written = table.write();
            written.edit(id).device = own.unwrap_or(device);
            written
                .edit(id)
                .set(if own.is_some() { BlockFlags::ASSOCIATED } else { BlockFlags::FOREIGN }, true);
            self.foreign.extend(own.is_none().then(|| (id, Default::default())));
            has_adopted = true;
        }
        if has_adopted {
            unplaced.retain(&mut table.write(), |block| !block.is(BlockFlags::PUBLISHED));
        }
        None
    }

    /// The foreign blocks that a graph uses.
    pub fn foreign_blocks(&self, table: &Table, graph: &HostGraph) -> Vec<BlockId> {
        if self.foreign.is_empty() {
            return Vec::new();
        }
        let blocks = graph.targets().map(|link| link.block);
        let mut ids: Vec<_> =
            blocks.filter(|&id| id != NO_BLOCK && table[id].is(BlockFlags::FOREIGN)).collect();
        ids.sort();
        ids.dedup();
        ids
    }

    /// Whether the runtime has all of a range.
    pub fn is_mapped(&self, range: &Range<usize>) -> bool {
        matches!(self.runtime.lookup(std::slice::from_ref(range))[0], Presence::At(_))
    }

    /// Counts a foreign root with links in the runtime, as `enter data` would, so that it outlasts its data region.
    pub fn keep_mapped(&mut self, table: &Table, id: BlockId) {
        let is_due =
            table[id].is(BlockFlags::FOREIGN) && table[id].has_links() && !self.kept_mapped.contains(&id);
        if is_due && self.runtime.retain(&table[id].range()) {
            self.kept_mapped.insert(id);
        }
    }

    pub fn keeps_mapped(&self, id: BlockId) -> bool {
        self.kept_mapped.contains(&id)
    }

    pub fn is_still_mapped(&self, table: &Table, id: BlockId) -> bool {
        self.look_up(table, &[id]) == [Presence::At(table[id].device)]
    }

    /// Refuses to touch foreign memory whose data region has ended.
    pub fn check_still_mapped(&self, table: &Table, ids: &[BlockId]) -> Result<()> {
        if let Some(&id) = ids.iter().find(|&&id| !self.is_still_mapped(table, id)) {
            let path = table.path_to_array(table[id].host);
            bail!(
                NotMirrored,
                "{path}: the data region that held it has ended; call mirror_delete before the region ends"
            );
        }
        Ok(())
    }

    /// If a block is foreign, reads the device's words for those links that fmirror has not patched yet.
    pub fn save_words(&mut self, table: &Table, id: BlockId, links: &[Link], copier: &Copier) -> Result<()> {
        let Some(saved) = self.foreign.get_mut(&id) else { return Ok(()) };
        let words: Vec<_> = links
            .iter()
            .flat_map(Link::patched_words)
            .filter(|word| !saved.contains_key(word))
            .map(|word| (id, word))
            .collect();
        let values = copier.read_words(table, &words)?;
        for ((_, word), value) in words.into_iter().zip(values) {
            saved.insert(word, (try_word(word) != Some(value)).then_some(value));
        }
        Ok(())
    }

    /// Undoes the patches and the attaches of those blocks that are foreign and still mapped.
    pub fn give_back_foreign(&mut self, table: &Table, ids: &[BlockId], copier: &Copier) -> Result<()> {
        let mut outcome = Ok(());
        for &id in ids {
            if self.foreign.is_empty() {
                break;
            }
            let Some(saved) = self.foreign.remove(&id) else { continue };
            let was_kept = self.kept_mapped.remove(&id);
            if saved.is_empty() || !self.is_still_mapped(table, id) {
                continue;
            }
            let attached = table.links(id).iter().filter(|link| link.has(LinkFlags::ATTACHED));
            self.runtime.detach(&Vec::from_iter(attached.map(|link| link.word)));
            let words = saved
                .into_iter()
                .map(|(word, value)| ((id, word), value.or_else(|| try_word(word)).unwrap_or(0)));
            outcome = outcome.and(copier.write_words(table, words));
            if was_kept {
                self.runtime.let_go(&table[id].range());
            }
        }
        outcome
    }
}
