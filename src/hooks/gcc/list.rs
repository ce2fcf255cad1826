//! GCC's map list, read as clauses and rewritten to what is left for libgomp.

use super::kinds;
use crate::hooks::call::{Call, array, array_mut};
use crate::hooks::directives;
use crate::verbs::{Clause, Construct, Directive, Fate, IfAbsent, Role};
use smallvec::SmallVec;

/// This size marks an entry that points at a count, and then at an address and a size for each value of an iterator.
const ITERATOR: usize = usize::MAX;
const FEW_POINTERS: usize = 16;
pub const NOWAIT: usize = 1;

pub struct List<'a> {
    pub directive: Directive,
    /// The number of the argument that is the count. The three arrays follow it.
    first: usize,
    hosts: &'a mut [usize],
    sizes: &'a [usize],
    kinds: &'a [u16],
}

/// It takes the place of the compiler's arrays, which may be constants, and must last until the runtime returns.
struct Edited {
    hosts: Vec<usize>,
    sizes: Vec<usize>,
    kinds: Vec<u16>,
}

impl List<'_> {
    /// A directive that runs on the host gets no clauses.
    ///
    /// # Safety
    /// The call must have a map list from argument `first` on, which outlasts the value.
    pub unsafe fn of(call: &Call, first: usize, mut directive: Directive, is_on_host: bool) -> Self {
        let count = if is_on_host { 0 } else { call.word(first) };
        // SAFETY: passed on to the caller. The compiler makes the addresses anew for each execution.
        let (hosts, sizes, kinds) = unsafe {
            (
                array_mut(call.word(first + 1), count),
                array(call.word(first + 2), count),
                array(call.word(first + 3), count),
            )
        };
        let Directive { construct, entry_points, .. } = directive;
        let clause = |host, size, kind| kinds::clause(construct, entry_points, host, size, kind);
        let entries = hosts.iter().zip(sizes).zip(kinds);
        directive.clauses = entries.map(|((&host, &size), &kind)| clause(host, size, kind)).collect();
        for (index, entry) in directive.clauses.iter_mut().enumerate() {
            if sizes[index] == ITERATOR && entry.role == Role::Data {
                // SAFETY: the compiler has made such a table for the entry.
                let values =
                    unsafe { array::<[usize; 2]>(hosts[index] + 8, array::<usize>(hosts[index], 1)[0]) };
                entry.parts = values.iter().map(|&[host, size]| clause(host, size, kinds[index])).collect();
                entry.role = Role::Other;
            }
        }
        List { directive, first, hosts, sizes, kinds }
    }

    /// Points the `firstprivate` entries at copies of their present values, which the result holds.
    pub fn capture_private_values(&mut self) -> Vec<Vec<u8>> {
        let entries = self.hosts.iter_mut().zip(self.sizes).zip(self.kinds);
        let private = entries.filter(|((host, _), kind)| **kind as u8 == kinds::FIRSTPRIVATE && **host != 0);
        let capture = |((host, &size), _): ((&mut usize, &usize), _)| {
            // SAFETY: the directive asks to copy these bytes.
            let copy = unsafe { array::<u8>(*host, size) }.to_vec();
            *host = copy.as_ptr() as usize;
            copy
        };
        private.map(capture).collect()
    }

    /// `flags` is the number of the argument that may ask for `nowait`.
    pub fn carry_out(mut self, call: &mut Call, flags: Option<usize>) -> usize {
        let mut taken = directives::before_runtime(&mut self.directive, relate);
        let _edited = taken.as_mut().map(|(fates, remainder)| {
            // What remains comes after the runtime's part, which therefore must not be deferred.
            if let Some(flags) = flags.filter(|_| !remainder.is_empty() || !remainder.stand_ins.is_empty()) {
                call.set(flags, call.word(flags) & !NOWAIT);
            }
            self.edit(call, fates)
        });
        let result = call.forward();
        directives::finish(&self.directive, taken);
        result
    }

    fn edit(&mut self, call: &mut Call, fates: &mut [Fate]) -> Edited {
        let Directive { construct, ref clauses, .. } = self.directive;
        if construct != Construct::Launch {
            drop_dependent_entries(clauses, fates);
        }
        // The program reads these lists by position. libgomp passes over a null address in them.
        let gives_addresses =
            construct == Construct::Region && clauses.iter().any(|clause| clause.role == Role::Address);
        let keeps_positions = construct == Construct::Launch || gives_addresses;
        let count = fates.len();
        let mut edited =
            Edited { hosts: Vec::new(), sizes: Vec::with_capacity(count), kinds: Vec::with_capacity(count) };
        for (index, &fate) in
            fates.iter().enumerate().filter(|(_, fate)| keeps_positions || **fate != Fate::Dropped)
        {
            let (host, size) = match fate {
                Fate::Dropped => (0, 0),
                Fate::Replaced(address) => (address, self.sizes[index]),
                Fate::Copied(address, len) => (address, len),
                // libgomp takes any two ranges without bytes for the same.
                Fate::Allocated => (self.hosts[index], self.sizes[index].max(1)),
                Fate::Kept => (self.hosts[index], self.sizes[index]),
            };
            if keeps_positions {
                self.hosts[index] = host
            } else {
                edited.hosts.push(host)
            }
            edited.sizes.push(size);
            edited.kinds.push(kinds::edited(self.kinds[index], fate));
        }
        if !keeps_positions {
            call.set(self.first + 1, edited.hosts.as_mut_ptr() as usize);
        }
        call.set(self.first, edited.kinds.len());
        call.set(self.first + 2, edited.sizes.as_mut_ptr() as usize);
        call.set(self.first + 3, edited.kinds.as_mut_ptr() as usize);
        edited
    }
}

/// These entries only make sense with the ones beside them.
fn drop_dependent_entries(clauses: &[Clause], fates: &mut [Fate]) {
    for (index, clause) in clauses.iter().enumerate() {
        let has_lost_its_neighbours = match clause.role {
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
}

/// The order of a component's entries differs between versions, but its link always leads to its data.
fn relate(clauses: &mut [Clause]) {
    let pointer =
        |(index, clause): (usize, &Clause)| Some((clause.target()?, clause.role != Role::Link, index));
    let mut pointers = SmallVec::<[_; FEW_POINTERS]>::new();
    clauses.iter().enumerate().filter_map(pointer).for_each(|pointer| pointers.push(pointer));
    pointers.sort_unstable();
    let mut members_left = 0usize;
    for index in 0..clauses.len() {
        let Clause { role, ref range, if_absent, .. } = clauses[index];
        let first = pointers.get(pointers.partition_point(|pointer| pointer.0 < range.start));
        let pointer =
            first.filter(|pointer| pointer.0 == range.start && matches!(role, Role::Data | Role::Empty));
        if let Some(&(.., pointer)) = pointer {
            clauses[index].word = Some(clauses[pointer].range.start);
            // The link of a `no_create` clause is as optional as its data.
            if if_absent == IfAbsent::Skip && clauses[pointer].role == Role::Link {
                clauses[pointer].if_absent = IfAbsent::Skip;
            }
        }
        clauses[index].may_be_private &= members_left == 0 && pointer.is_none();
        members_left = if let Role::Group(members) = role { members } else { members_left.saturating_sub(1) };
    }
}
