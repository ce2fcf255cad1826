//! A compiler's map list, read as clauses and rewritten to what is left for the runtime.

use super::{gcc, llvm};
use crate::layout::{Format, probe};
use crate::ops::{Clause, Construct, EntryPoints, Fate, Role, StandIn};
use std::ffi::c_void;

enum Kinds<'a> {
    Gcc(&'a [u16]),
    /// There may be no mappers at all.
    Llvm {
        kinds: &'a [u64],
        bases: &'a mut [usize],
        mappers: &'a [usize],
    },
}

pub struct MapList<'a> {
    pub entry_points: EntryPoints,
    hosts: &'a mut [usize],
    sizes: &'a [usize],
    kinds: Kinds<'a>,
}

/// Takes the place of the compiler's sizes and kinds, which may be constants.
pub enum EditedList {
    Gcc { sizes: Vec<usize>, kinds: Vec<u16> },
    Shortened { hosts: Vec<usize>, sizes: Vec<usize>, kinds: Vec<u16> },
    Llvm(Vec<u64>),
}

impl<'a> MapList<'a> {
    /// # Safety
    /// Each array must be null or have `count` elements, and `hosts` and `bases` must be writable.
    #[inline(always)]
    pub unsafe fn new(
        entry_points: EntryPoints,
        count: usize,
        hosts: *mut usize,
        sizes: *const usize,
        kinds: *const c_void,
        bases: *mut usize,
        mappers: *const usize,
    ) -> Self {
        unsafe fn array<'a, T>(first: *const T, count: usize) -> &'a [T] {
            // SAFETY: passed on to the caller.
            if first.is_null() { &[] } else { unsafe { std::slice::from_raw_parts(first, count) } }
        }
        unsafe fn writable<'a>(first: *mut usize, count: usize) -> &'a mut [usize] {
            // SAFETY: passed on to the caller.
            if first.is_null() { &mut [] } else { unsafe { std::slice::from_raw_parts_mut(first, count) } }
        }
        // SAFETY: passed on to the caller.
        unsafe {
            let kinds = match entry_points {
                EntryPoints::Llvm => Kinds::Llvm {
                    kinds: array(kinds.cast(), count),
                    bases: writable(bases, count),
                    mappers: array(mappers, count),
                },
                _ => Kinds::Gcc(array(kinds.cast(), count)),
            };
            MapList { entry_points, hosts: writable(hosts, count), sizes: array(sizes, count), kinds }
        }
    }

    /// These lack the words that `all_clauses` gives them.
    #[inline(always)]
    pub fn clauses(&self) -> impl DoubleEndedIterator<Item = Clause> {
        (0..self.hosts.len()).map(|index| self.clause(index))
    }

    #[inline(always)]
    fn clause(&self, index: usize) -> Clause {
        match self.kinds {
            Kinds::Gcc(kinds) => gcc::clause(self.hosts[index], self.sizes[index], kinds[index]),
            Kinds::Llvm { kinds, ref bases, mappers } => {
                let has_mapper = mappers.get(index).is_some_and(|&mapper| mapper != 0);
                llvm::clause(self.hosts[index], self.sizes[index], kinds[index], bases[index], has_mapper)
            }
        }
    }

    pub fn all_clauses(&self) -> Vec<Clause> {
        let mut clauses = Vec::from_iter(self.clauses());
        match self.kinds {
            Kinds::Gcc(_) => gcc::find_words(&mut clauses),
            Kinds::Llvm { kinds, .. }
                if probe::compiler().is_some_and(|compiler| compiler.format == Format::Ifx) =>
            {
                llvm::find_groups(&mut clauses, kinds)
            }
            Kinds::Llvm { .. } => {}
        }
        clauses
    }

    pub fn edit(&mut self, construct: Construct, fates: &[Fate], stand_ins: &[StandIn]) -> EditedList {
        let kinds = match self.kinds {
            Kinds::Gcc(kinds) => kinds,
            Kinds::Llvm { kinds, ref mut bases, .. } => {
                for address in self.hosts.iter_mut().chain(bases.iter_mut()) {
                    if let Some(stand_in) = stand_ins.iter().find(|stand_in| stand_in.host.contains(address))
                    {
                        *address = stand_in.address() + (*address - stand_in.host.start);
                    }
                }
                let edited = kinds.iter().zip(fates).map(|(&kind, &fate)| llvm::edited_kind(kind, fate));
                return EditedList::Llvm(edited.collect());
            }
        };
        let mut kinds =
            Vec::from_iter(kinds.iter().zip(fates).map(|(&kind, &fate)| gcc::edited_kind(kind, fate)));
        let mut fates = fates.to_vec();
        // These entries only make sense with the ones beside them.
        for (index, clause) in self.clauses().enumerate() {
            let has_lost_its_neighbours = match clause.role {
                _ if matches!(fates[index], Fate::Replaced(_) | Fate::Copied(..)) => false,
                Role::Variable => index > 0 && fates[index - 1] == Fate::Dropped,
                Role::Group(members) => {
                    fates[index + 1..].iter().take(members).any(|&fate| fate == Fate::Dropped)
                }
                _ => false,
            };
            if has_lost_its_neighbours {
                fates[index] = Fate::Dropped;
            }
        }
        if matches!(construct, Construct::Region | Construct::Launch) {
            // The program reads these lists by position. libgomp passes over a null address in them.
            let mut sizes = self.sizes.to_vec();
            for ((host, size), fate) in self.hosts.iter_mut().zip(&mut sizes).zip(fates) {
                match fate {
                    Fate::Dropped => *host = 0,
                    Fate::Replaced(address) => *host = address,
                    Fate::Copied(address, len) => (*host, *size) = (address, len),
                    Fate::Kept | Fate::WithoutAlways => {}
                }
            }
            return EditedList::Gcc { sizes, kinds };
        }
        let kept = Vec::from_iter((0..fates.len()).filter(|&index| fates[index] != Fate::Dropped));
        kinds = kept.iter().map(|&index| kinds[index]).collect();
        let pick = |values: &[usize]| kept.iter().map(|&index| values[index]).collect();
        EditedList::Shortened { hosts: pick(self.hosts), sizes: pick(self.sizes), kinds }
    }
}

impl EditedList {
    /// One of GCC's lists with no entry left.
    pub fn emptied() -> Self {
        EditedList::Shortened { hosts: Vec::new(), sizes: Vec::new(), kinds: Vec::new() }
    }

    pub fn kinds(&mut self) -> *mut c_void {
        match self {
            EditedList::Gcc { kinds, .. } | EditedList::Shortened { kinds, .. } => kinds.as_mut_ptr().cast(),
            EditedList::Llvm(kinds) => kinds.as_mut_ptr().cast(),
        }
    }

    pub fn sizes(&mut self) -> Option<&mut [usize]> {
        match self {
            EditedList::Gcc { sizes, .. } | EditedList::Shortened { sizes, .. } => Some(sizes),
            EditedList::Llvm(_) => None,
        }
    }

    /// The addresses, if entries were taken out.
    pub fn shortened(&mut self) -> Option<&mut [usize]> {
        match self {
            EditedList::Shortened { hosts, .. } => Some(hosts),
            _ => None,
        }
    }
}
