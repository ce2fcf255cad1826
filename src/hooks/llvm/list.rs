//! LLVM's map list, read as clauses and rewritten to what is left for libomptarget.

use super::flags;
use super::mappers::{self, Entry, Narrowed};
use crate::hooks::call::{array, array_mut, or_stop};
use crate::hooks::directives;
use crate::host::{Format, probe};
use crate::run::context;
use crate::verbs::{self, Construct, Directive, EntryPoints, Fate, StandIn};

/// The addresses of a list's bases, addresses, sizes, kinds, names and mappers.
pub type Arrays = [usize; 6];
pub const KINDS: usize = 3;
const MAPPERS: usize = 5;

pub struct List<'a> {
    directive: Directive,
    arrays: Arrays,
    bases: &'a mut [usize],
    hosts: &'a mut [usize],
    kinds: &'a [u64],
    /// The mappers that the runtime gets, if any entry is `narrowed`.
    mappers: Vec<usize>,
    narrowed: Vec<Narrowed>,
}

/// For a kernel's entry that names mirrored records.
///
/// # Safety
/// The mapper must be the entry's.
unsafe fn narrow(device: Option<usize>, mapper: usize, entry: Entry) -> Option<Narrowed> {
    let [base, host, size, kind] = entry;
    let needed = or_stop(|| {
        // SAFETY: passed on to the caller.
        let expand = || unsafe { mappers::parts(mapper, entry) };
        let is_mirrored = context::holding(&(host..host.saturating_add(size)), |_, _, _| ());
        is_mirrored
            .map(|()| verbs::needed_parts(device, &[mapper, base, host, size, kind], expand))
            .transpose()
    })?;
    Some(Narrowed { entry, mapper, needed })
}

impl List<'_> {
    /// # Safety
    /// Each array must be null or have `count` elements, and the first two must be writable.
    pub unsafe fn of(construct: Construct, device: usize, count: usize, arrays: Arrays) -> Self {
        let [bases, hosts, sizes, kinds, _, mappers] = arrays;
        let device = usize::try_from(device as i64).ok();
        // What the runtime has mapped is followed even before the first mirror.
        let needs_parts =
            matches!(construct, Construct::Enter | Construct::Exit) || context::first().is_some();
        let (mut narrowed, mut left) = (Vec::new(), Vec::new());
        // SAFETY: passed on to the caller, and each mapper is its entry's.
        unsafe {
            let (bases, hosts) = (array_mut(bases, count), array_mut(hosts, count));
            let (sizes, kinds, mappers) =
                (array(sizes, count), array::<u64>(kinds, count), array::<usize>(mappers, count));
            let clause = |index: usize| {
                let mut clause = flags::clause(bases[index], hosts[index], sizes[index], kinds[index]);
                let Some(&mapper) = mappers.get(index).filter(|&&mapper| mapper != 0 && needs_parts) else {
                    return clause;
                };
                let entry = [bases[index], hosts[index], sizes[index], kinds[index] as usize];
                match (construct == Construct::Launch).then(|| narrow(device, mapper, entry)).flatten() {
                    Some(narrow) => {
                        clause.parts = narrow.parts();
                        left.extend_from_slice(&mappers[left.len()..]);
                        left[index] = narrow.stand_in();
                        narrowed.push(narrow);
                    }
                    None => clause.parts = mappers::parts(mapper, entry),
                }
                clause
            };
            let clauses = (0..hosts.len()).map(clause).collect();
            let directive = Directive { construct, entry_points: EntryPoints::Llvm, device, clauses };
            List { directive, arrays, bases, hosts, kinds, mappers: left, narrowed }
        }
    }

    /// `forward` gets the arrays that are left for the runtime, and whether something remains to do after it.
    pub fn carry_out(mut self, forward: impl FnOnce(Arrays, bool) -> usize) -> usize {
        let taken = directives::before_runtime(&mut self.directive, |clauses| {
            if probe::compiler().is_some_and(|compiler| compiler.format == Format::Ifx) {
                flags::find_groups(clauses, self.kinds);
            }
        });
        let kinds = taken.as_ref().map(|(fates, remainder)| self.edit(fates, &remainder.stand_ins));
        let mut arrays = self.arrays;
        arrays[KINDS] = kinds.as_deref().unwrap_or(self.kinds).as_ptr() as usize;
        if !self.narrowed.is_empty() {
            arrays[MAPPERS] = self.mappers.as_ptr() as usize;
        }
        let must_block = taken.as_ref().is_some_and(|(_, remainder)| !remainder.is_empty());
        let result = mappers::with(&self.narrowed, || forward(arrays, must_block));
        directives::finish(&self.directive, taken);
        result
    }

    /// Returns the kinds, which may be constants in the program.
    fn edit(&mut self, fates: &[Fate], stand_ins: &[StandIn]) -> Vec<u64> {
        for address in self.hosts.iter_mut().chain(self.bases.iter_mut()) {
            if let Some(stand_in) = stand_ins.iter().find(|stand_in| stand_in.host.contains(address)) {
                *address = stand_in.address() + (*address - stand_in.host.start);
            }
        }
        self.kinds.iter().zip(fates).map(|(&kind, &fate)| flags::edited(kind, fate)).collect()
    }
}
