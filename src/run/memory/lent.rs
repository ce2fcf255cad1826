//! Links whose targets a region maps by itself, as the mirror lacks them.
//! The runtime attaches them for the region, and then leaves some other address in them than the table has.

use super::DeviceMemory;
use crate::error::Result;
use crate::host::memory::try_word;
use crate::host::walk::{HostGraph, LinkFlags, State};
use crate::run::copy::Copier;
use crate::run::owned_table::OwnedTable;
use crate::table::{LinkId, Table};

impl DeviceMemory {
    /// For a link that a region is about to attach. A count from an earlier target would keep it from doing so.
    pub fn lend(&mut self, table: &mut OwnedTable, at: LinkId) {
        let link = table.link(at).clone();
        if self.lent.insert(link.word) {
            // What the cache knows of this record no longer holds.
            table.write().edit(at.0);
        }
        if link.has(LinkFlags::ATTACHED) {
            table.write().set_attached(at, false);
            self.runtime.detach(&[link.word]);
        }
    }

    /// libgomp attaches only the address. The device gets the rest of the descriptor, but for its type words.
    pub fn send_bounds(&self, table: &Table, at: LinkId, copier: &Copier) -> Result<()> {
        let link = table.link(at);
        let words = link.footprint().flat_map(|bytes| bytes.step_by(8));
        let bounds = words.filter(|&word| link.patched_words().all(|patched| patched != word));
        copier.write_words(table, bounds.filter_map(|word| Some(((at.0, word), try_word(word)?))))
    }

    /// For an upload that has sent the links which it found changed.
    pub fn take_back_links(&mut self, graph: &HostGraph) {
        if self.lent.is_empty() {
            return;
        }
        for links in graph.link_lists() {
            let sent = links.iter().filter(|link| link.has(LinkFlags::CHANGED) && link.is_target());
            sent.for_each(|link| _ = self.lent.remove(&link.word));
        }
    }

    pub fn is_lent(&self, word: usize) -> bool {
        self.lent.contains(&word)
    }

    /// Before a region: nulls those again that the host has deallocated, since no region will attach them.
    pub fn null_lent_links(&mut self, table: &Table, copier: &Copier) -> Result<()> {
        if self.lent.is_empty() {
            return Ok(());
        }
        let ended = self.lent.extract_if(|&word| try_word(word).is_none_or(|address| address == 0));
        let links = Vec::from_iter(ended.filter_map(|word| table.link_at(word)));
        self.publish_afresh(table, links.iter().map(|link| link.0))?;
        copier.null_links(
            table,
            &Vec::from_iter(links.into_iter().filter(|&at| table.link(at).state() == State::Null)),
        )
    }
}
