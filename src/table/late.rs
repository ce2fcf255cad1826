//! Keeps the list of vacant links in step with the links, and finds the parents of a late allocation.

use super::{Block, BlockFlags, LinkId, ReadLists, RootId, Table, Vacancy};
use crate::error::Result;
use crate::host::walk::{BlockId, Link, LinkFlags, NO_BLOCK, Purpose, State};
use crate::host::{HostMemory, Type};
use std::collections::BTreeMap;
use std::ops::Range;

/// Reading this many descriptors takes about as long as a small copyin.
const MANY: usize = 1024;

impl Table {
    #[inline]
    fn vacancy(&self, link: &Link) -> Option<Vacancy> {
        match link.state() {
            _ if link.has(LinkFlags::RELEASED | LinkFlags::ATTACH_POINTER) => None,
            State::Null | State::Empty => Some(Vacancy::Unset),
            State::Followed if self[link.block].is(BlockFlags::RETIRED) => Some(Vacancy::Freed),
            _ => None,
        }
    }

    /// Enters the vacant links among some of a block's, or takes them out. Every change of a link, or of
    /// whether its target is retired, lies between two such calls.
    pub(super) fn enter_vacancies(&mut self, id: BlockId, positions: Range<usize>, on: bool) {
        if self.has_owners && !positions.is_empty() && self[id].is(BlockFlags::LISTED) {
            self.attach_pointers.enter(
                id,
                &self.links[self.blocks[id as usize].links as usize][positions.clone()],
                on,
            );
        }
        if positions.is_empty() || !self[id].is(BlockFlags::LISTED) || self.vacancies.unentered.contains(&id)
        {
            return;
        }
        for position in positions {
            let link = &self.links(id)[position];
            let (Some(vacancy), Some(component)) = (self.vacancy(link), link.component) else { continue };
            let word = link.word;
            if on {
                self.vacancies.insert(vacancy, id, component, word)
            } else {
                self.vacancies.remove(vacancy, component, word)
            }
        }
    }

    /// Changes one link. Its hold is the caller's concern.
    pub(super) fn change_link<T>(&mut self, at: LinkId, change: impl FnOnce(&mut Link) -> T) -> T {
        let position = self.position(at);
        self.enter_vacancies(at.0, position..position + 1, false);
        let outcome = change(&mut self.links_mut(at.0)[position]);
        self.enter_vacancies(at.0, position..position + 1, true);
        outcome
    }

    /// The vacant links whose descriptors on the host now hold the address of an object.
    pub fn vacant_links_to(
        &mut self,
        vacancies: &[Vacancy],
        ty: &Type,
        rank: usize,
        address: usize,
        read_already: &mut ReadLists,
    ) -> Result<Vec<LinkId>> {
        if !self.vacancies.could_name(ty, rank) {
            return Ok(Vec::new());
        }
        if vacancies.contains(&Vacancy::Unset) {
            self.expand_columns(|_, columns| columns.leaves.runs.len() < columns.link_count())?;
        }
        for id in std::mem::take(&mut self.vacancies.unentered) {
            self.enter_vacancies(id, 0..self.links(id).len(), true);
        }
        let mut reader = AddressReader::new(&self.blocks);
        Ok(self
            .vacancies
            .search(vacancies, ty, rank, address, read_already, |id, word| reader.read(id, word)))
    }

    /// Whether `vacant_links_to` could have to read many descriptors.
    pub fn has_many_vacancies(&mut self, ty: &Type, rank: usize) -> bool {
        let unentered = self.vacancies.unentered.iter().take(MANY).map(|&id| self.links(id).len().max(1));
        unentered.sum::<usize>() + self.vacancies.len() + self.nulls_in_columns() >= MANY
            && self.vacancies.could_name(ty, rank)
    }

    /// Notes that the parents of a counted array are still to be found.
    pub fn add_unlinked(&mut self, root: RootId, purpose: Purpose) {
        self.roots.unlinked.entry(root).or_insert(purpose);
    }

    pub fn remove_unlinked(&mut self, root: RootId) {
        self.roots.unlinked.remove(&root);
    }

    #[inline]
    pub fn unlinked(&self) -> &BTreeMap<RootId, Purpose> {
        &self.roots.unlinked
    }

    /// As `vacant_links_to`, but it reads every link: a free that was not seen leaves no vacancy.
    pub fn any_links_to(&mut self, address: usize) -> Result<Vec<LinkId>> {
        let unrevealed = self.compact.iter().flat_map(|compact| {
            let records = HostMemory::checked(self[compact.id].range());
            records.map(|records| self.unrevealed_words(compact.id, &records, &(address..address + 1)))
        });
        for (word, _) in Vec::from_iter(unrevealed.flatten()) {
            self.expand_records(&(word..word + 1))?;
        }
        let mut reader = AddressReader::new(&self.blocks);
        let listed = self.ids().filter(|&id| self[id].is(BlockFlags::LISTED));
        let links = listed.flat_map(|id| {
            self.links(id)
                .iter()
                .filter(|link| !link.has(LinkFlags::RELEASED))
                .map(move |link| (id, link.word))
        });
        Ok(links.filter(|&(id, word)| reader.read(id, word) == address).collect())
    }
}

/// Reads the address words of host records that the program may have given back.
struct AddressReader<'a> {
    blocks: &'a [Block],
    /// The last two blocks, since a search goes two ways at once.
    recent: [(BlockId, Option<HostMemory>); 2],
}

impl<'a> AddressReader<'a> {
    fn new(blocks: &'a [Block]) -> Self {
        AddressReader { blocks, recent: [(NO_BLOCK, None); 2] }
    }

    #[inline]
    fn read(&mut self, id: BlockId, word: usize) -> usize {
        if self.recent[0].0 != id {
            self.recent.swap(0, 1);
        }
        if self.recent[0].0 != id {
            self.recent[0] = (id, HostMemory::checked(self.blocks[id as usize].range()));
        }
        self.recent[0].1.map_or(0, |records| records.word(word))
    }
}
