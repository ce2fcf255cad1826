//! The links that a late allocation could fill, and the search for those that point at a given array.
//!
//! A call is given a component's data, not its descriptor, so the descriptor has to be looked for on the host.
//! Programs mostly go through their records in order: the search starts where the last one ended. It also
//! notes what else it finds allocated, which serves a program that allocates first and copies in later.

use crate::host::walk::BlockId;
use crate::host::{Indirect, Type};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::{BTreeMap, BTreeSet};

/// The search first looks this far to either side, and as far around a hit for other names of the array.
const NEIGHBOURS: usize = 32;
/// Stands for the type of a `class(*)` component.
const ANY_TYPE: u32 = 0;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Vacancy {
    /// Its target was freed.
    Freed,
    /// It is unallocated on the device, or has no elements.
    Unset,
}

/// The rank and the signature of the declared type.
type Form = (usize, u32);
type Key = (Vacancy, Form, usize);

/// The lists that a search has read to their ends. The next need not, if the host has not run in between.
#[derive(Default)]
pub struct ReadLists(Vec<(Vacancy, Form)>);

struct Vacant {
    block: BlockId,
    /// The address in the host's descriptor when a search last passed.
    seen: usize,
}

#[derive(Default)]
pub struct Vacancies {
    /// By vacancy, form and word.
    links: BTreeMap<Key, Vacant>,
    /// The same links by the address that was seen in them.
    seen: BTreeSet<(usize, Key)>,
    last_hit: usize,
    /// Blocks whose links are entered only when a search needs them.
    pub unentered: FxHashSet<BlockId>,
    /// The record types in the table by signature, until the forms of their components are noted.
    types: FxHashMap<u32, Option<&'static Type>>,
    has_new_types: bool,
    forms: FxHashSet<Form>,
    form_of_component: FxHashMap<usize, Form>,
}

/// The forms of the components that could point at an object.
fn forms_for(ty: &Type, rank: usize) -> impl Iterator<Item = Form> {
    ty.lineage().map(|ty| ty.signature).chain([ANY_TYPE]).map(move |signature| (rank, signature))
}

impl Vacancies {
    fn form(&mut self, component: &'static Indirect) -> Form {
        *self.form_of_component.entry(std::ptr::from_ref(component) as usize).or_insert_with(|| {
            let declared = component.declared_type().and_then(|ty| ty.get().ok());
            (component.rank, declared.map_or(ANY_TYPE, |ty| ty.signature))
        })
    }

    pub fn len(&self) -> usize {
        self.links.len()
    }

    pub fn note_type(&mut self, ty: &'static Type) {
        self.types.entry(ty.signature).or_insert_with(|| {
            self.has_new_types = true;
            Some(ty)
        });
    }

    /// Whether any record in the table has a component that could point at such an object.
    pub fn could_name(&mut self, ty: &Type, rank: usize) -> bool {
        if std::mem::take(&mut self.has_new_types) {
            let types: Vec<_> = self.types.values_mut().filter_map(Option::take).collect();
            for slot in types.into_iter().flat_map(|ty| &ty.slots) {
                let form = self.form(slot.indirect);
                self.forms.insert(form);
            }
        }
        forms_for(ty, rank).any(|form| self.forms.contains(&form))
    }

    pub fn insert(&mut self, vacancy: Vacancy, block: BlockId, component: &'static Indirect, word: usize) {
        let form = self.form(component);
        self.links.insert((vacancy, form, word), Vacant { block, seen: 0 });
    }

    pub fn remove(&mut self, vacancy: Vacancy, component: &'static Indirect, word: usize) {
        let key = (vacancy, self.form(component), word);
        if let Some(entry) = self.links.remove(&key) {
            self.seen.remove(&(entry.seen, key));
        }
    }

    /// The links, by block and word, whose host descriptors hold an object's address. `read` gives the address in one.
    pub fn search(
        &mut self,
        vacancies: &[Vacancy],
        ty: &Type,
        rank: usize,
        address: usize,
        read_already: &mut ReadLists,
        mut read: impl FnMut(BlockId, usize) -> usize,
    ) -> Vec<(BlockId, usize)> {
        let lists: Vec<_> = vacancies
            .iter()
            .flat_map(|&vacancy| forms_for(ty, rank).map(move |form| (vacancy, form)))
            .collect();
        let mut radius = NEIGHBOURS;
        loop {
            let hit = self.seen_with(address, &lists, &mut read).first().copied();
            if let Some((_, word)) = hit {
                self.last_hit = word;
                radius = NEIGHBOURS;
            }
            for &list in &lists {
                if !read_already.0.contains(&list) && self.look_around(list, radius, &mut read) {
                    read_already.0.push(list);
                }
            }
            let is_complete = lists.iter().all(|list| read_already.0.contains(list));
            let found = self.seen_with(address, &lists, &mut read);
            if hit.is_some()
                || (is_complete && found.is_empty())
                || (radius == NEIGHBOURS && !found.is_empty())
            {
                self.last_hit = found.first().map_or(self.last_hit, |hit| hit.1);
                return found;
            }
            radius *= 4;
        }
    }

    /// The links in some lists that were seen to hold `address`, and still do.
    fn seen_with(
        &self,
        address: usize,
        lists: &[(Vacancy, Form)],
        read: &mut impl FnMut(BlockId, usize) -> usize,
    ) -> Vec<(BlockId, usize)> {
        let seen =
            self.seen.range((address, (Vacancy::Freed, (0, 0), 0))..).take_while(|entry| entry.0 == address);
        let links = seen
            .filter(|(_, key)| lists.contains(&(key.0, key.1)))
            .map(|(_, key)| (self.links[key].block, key.2));
        links.filter(|&(block, word)| read(block, word) == address).collect()
    }

    /// Notes the addresses in up to `radius` links on either side of the last hit. Returns whether that was all.
    fn look_around(
        &mut self,
        (vacancy, form): (Vacancy, Form),
        radius: usize,
        read: &mut impl FnMut(BlockId, usize) -> usize,
    ) -> bool {
        let mut look = |(&key, entry): (&Key, &mut Vacant)| {
            let now = read(entry.block, key.2);
            if now != entry.seen {
                self.seen.remove(&(entry.seen, key));
                self.seen.insert((now, key));
                entry.seen = now;
            }
        };
        let later = self
            .links
            .range_mut((vacancy, form, self.last_hit)..(vacancy, form, usize::MAX))
            .take(radius)
            .map(&mut look)
            .count();
        let earlier = self
            .links
            .range_mut((vacancy, form, 0)..(vacancy, form, self.last_hit))
            .rev()
            .take(radius)
            .map(&mut look)
            .count();
        later.max(earlier) < radius
    }
}
