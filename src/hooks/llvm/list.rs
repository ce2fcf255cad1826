//! LLVM's map list, read as clauses and rewritten to what is left for libomptarget.

use super::{flags, mappers};
use crate::hooks::call::{array, array_mut};
use crate::hooks::directives;
use crate::host::{Format, probe};
use crate::run::context;
use crate::verbs::{Clause, Construct, Directive, EntryPoints, Fate, StandIn};

/// A list's arrays are its bases, addresses, sizes, kinds, names and mappers.
pub const KINDS: usize = 3;

pub struct List<'a> {
    directive: Directive,
    bases: &'a mut [usize],
    hosts: &'a mut [usize],
    kinds: &'a [u64],
}

impl List<'_> {
    /// # Safety
    /// Each array must be null or have `count` elements, and the first two must be writable.
    pub unsafe fn of(construct: Construct, device: usize, count: usize, arrays: [usize; 6]) -> Self {
        let [bases, hosts, sizes, kinds, _, mappers] = arrays;
        // What the runtime has mapped is followed even before the first mirror.
        let needs_parts =
            matches!(construct, Construct::Enter | Construct::Exit) || context::first().is_some();
        // SAFETY: passed on to the caller, and each mapper is its entry's.
        unsafe {
            let (bases, hosts) = (array_mut(bases, count), array_mut(hosts, count));
            let (sizes, kinds, mappers) =
                (array(sizes, count), array(kinds, count), array::<usize>(mappers, count));
            let clause = |index: usize| {
                let (base, host, size, kind) = (bases[index], hosts[index], sizes[index], kinds[index]);
                let mapper = mappers.get(index).filter(|&&mapper| mapper != 0 && needs_parts);
                let parts = mapper.map(|&mapper| mappers::parts(mapper, base, host, size, kind));
                Clause { parts: parts.unwrap_or_default(), ..flags::clause(base, host, size, kind) }
            };
            let (device, clauses) =
                (usize::try_from(device as i64).ok(), (0..hosts.len()).map(clause).collect());
            List {
                directive: Directive { construct, entry_points: EntryPoints::Llvm, device, clauses },
                bases,
                hosts,
                kinds,
            }
        }
    }

    /// `forward` gets the kinds that are left for the runtime, and whether something remains to do after it.
    pub fn carry_out(mut self, forward: impl FnOnce(usize, bool) -> usize) -> usize {
        let taken = directives::before_runtime(&mut self.directive, |clauses| {
            if probe::compiler().is_some_and(|compiler| compiler.format == Format::Ifx) {
                flags::find_groups(clauses, self.kinds);
            }
        });
        let kinds = taken.as_ref().map(|(fates, remainder)| self.edit(fates, &remainder.stand_ins));
        let must_block = taken.as_ref().is_some_and(|(_, remainder)| !remainder.is_empty());
        let result = forward(kinds.as_deref().unwrap_or(self.kinds).as_ptr() as usize, must_block);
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
