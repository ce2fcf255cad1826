//! From version 15, gfortran appends a pair of entries to a region's list for each allocatable: its data, then its link.

use super::kinds;
use crate::hooks::call::{Call, array, or_stop};
use crate::run::context;
use crate::verbs::{self, Clause, Construct, EntryPoints};
use rustc_hash::FxHashMap;

/// A map list that takes the place of the compiler's, and must last until the runtime returns.
pub struct Narrowed {
    hosts: Vec<usize>,
    sizes: Vec<usize>,
    kinds: Vec<u16>,
}

/// Takes the pairs off the list that the mirror makes needless. No kernel reads their places among its arguments.
///
/// # Safety
/// The call must have a map list from argument `first` on.
pub unsafe fn narrow(call: &mut Call, first: usize, device: Option<usize>) -> Option<Narrowed> {
    context::first()?;
    let count = call.word(first);
    // SAFETY: passed on to the caller.
    let (hosts, sizes, kinds) = unsafe {
        (
            array::<usize>(call.word(first + 1), count),
            array::<usize>(call.word(first + 2), count),
            array::<u16>(call.word(first + 3), count),
        )
    };
    let start = first_pair(hosts, sizes, kinds);
    if start == count || !or_stop(|| Ok(context::platform()?.regions_map_components())) {
        return None;
    }
    let pairs = || (start..count).step_by(2);
    let expand = || {
        // A component that a clause names beside its whole record is listed twice.
        let mut counts = FxHashMap::<usize, usize>::default();
        pairs().for_each(|at| *counts.entry(hosts[at + 1]).or_default() += 1);
        let part = |at: usize| Clause {
            word: Some(hosts[at + 1]),
            is_implicit: counts[&hosts[at + 1]] == 1,
            ..kinds::clause(Construct::Launch, EntryPoints::OpenMp, hosts[at], sizes[at], kinds[at])
        };
        pairs().map(part).collect()
    };
    let needed = or_stop(|| verbs::needed_parts(device, &hosts[start..], expand));
    let left = || {
        let pairs = pairs().zip(&needed).filter(|(_, is_needed)| **is_needed);
        (0..start).chain(pairs.flat_map(|(at, _)| [at, at + 1]))
    };
    let mut list = Narrowed {
        hosts: left().map(|at| hosts[at]).collect(),
        sizes: left().map(|at| sizes[at]).collect(),
        kinds: left().map(|at| kinds[at]).collect(),
    };
    call.set(first, list.hosts.len());
    call.set(first + 1, list.hosts.as_mut_ptr() as usize);
    call.set(first + 2, list.sizes.as_mut_ptr() as usize);
    call.set(first + 3, list.kinds.as_mut_ptr() as usize);
    Some(list)
}

/// Where the pairs begin. One whose descriptor has an entry of its own belongs to a clause.
fn first_pair(hosts: &[usize], sizes: &[usize], kinds: &[u16]) -> usize {
    let pairs = kinds.rchunks_exact(2).take_while(|pair| kinds::is_plain_component(pair[0], pair[1])).count();
    let mut start = kinds.len() - 2 * pairs;
    let head = 0..start;
    let is_named =
        |word| head.clone().any(|at| hosts[at] == word && kinds::is_descriptor(kinds[at], sizes[at]));
    while start < kinds.len() && is_named(hosts[start + 1]) {
        start += 2;
    }
    start
}
