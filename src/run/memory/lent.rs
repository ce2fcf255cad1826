//! Links that are null in a mirror, and whose targets a region of gfortran 15 maps by itself.
//! libgomp attaches them for the region, and then leaves the host's address in them.

use super::DeviceMemory;
use crate::error::Result;
use crate::host::memory::try_word;
use crate::host::walk::{LinkFlags, State};
use crate::run::copy::Copier;
use crate::run::owned_table::OwnedTable;
use crate::table::{LinkId, Table};

impl DeviceMemory {
    /// For a link that a region is about to attach. A count from an earlier target would keep it from doing so.
    pub fn lend_if_null(&mut self, table: &mut OwnedTable, at: LinkId) {
        let link = table.link(at).clone();
        if link.state() != State::Null {
            return;
        }
        self.lent.insert(link.word);
        if link.has(LinkFlags::ATTACHED) {
            table.write().set_attached(at, false);
            self.runtime.detach(&[link.word]);
        }
    }

    /// Before a region: nulls those again that the host has deallocated, since no region will attach them.
    pub fn null_lent_links(&mut self, table: &Table, copier: &Copier) -> Result<()> {
        let ended = self.lent.extract_if(|&word| try_word(word).is_none_or(|address| address == 0));
        let links = ended.filter_map(|word| table.link_at(word));
        copier.null_links(table, &Vec::from_iter(links.filter(|&at| table.link(at).state() == State::Null)))
    }
}
