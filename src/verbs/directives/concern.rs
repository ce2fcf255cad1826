//! Quick ways for the directives in which fmirror has no part, or only a count.

use super::remainder::{Remainder, Step};
use super::{Clause, Construct, Directive, EntryPoints, IfAbsent, Role, launch};
use crate::host::HostMemory;
use crate::host::memory::PAGE;
use crate::host::walk::Region;
use crate::run::context::{DeviceContext, DeviceState};
use crate::table::{BlockFlags, Counting, Table};
use arrayvec::ArrayVec;
use std::ops::Range;

/// A directive on more components than this takes the general way.
const MOST_LINKS: usize = 32;

/// False if no entry touches a mirror. Every directive of the program asks this.
pub fn may_concern(context: &DeviceContext, directive: &Directive) -> bool {
    let table = context.table();
    // A program whose kernels run on the host may name pointers that lead nowhere, so those are not read.
    let is_shared = context.device().is_shared();
    let meets = |clause: &Clause| match clause.role {
        Role::Other => false,
        _ if is_shared => table.may_meet(&clause.range),
        Role::Empty => true,
        Role::Link => clause.looked_up().any(|range| table.may_meet(&range)),
        _ => {
            table.may_meet(&clause.range) || clause.word.is_some_and(|word| table.may_meet(&(word..word + 1)))
        }
    };
    let points_at_a_root = |clause: &Clause| {
        let target = launch::target_of(clause);
        target.is_some_and(|address| table.may_meet(&(address..address.saturating_add(1))))
    };
    let is_launch = directive.construct == Construct::Launch;
    let concerns = |clause: &Clause| {
        meets(clause) || clause.parts.iter().any(meets) || (is_launch && points_at_a_root(clause))
    };
    // Any kernel may use what is under `declare`, and a reallocated array is in no block.
    (is_launch && context.remembers()) || (!table.is_empty() && directive.clauses.iter().any(concerns))
}

/// What an entry of a kernel has to do with the mirrors.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Concern {
    /// It is a bound or another value on the stack, as most are. Or the runtime finds it published, and does no more.
    None,
    /// It lies outside the mirrors, but holds an address in one.
    Points,
    Names,
}

#[inline(always)]
pub(super) fn of_kernel(table: &Table, clauses: &[Clause], index: usize) -> Concern {
    let clause = &clauses[index];
    let meets = |address: usize| address >= PAGE && table.may_meet(&(address..address.saturating_add(1)));
    let is_data_before = |target: &usize| {
        clauses[..index].last().is_some_and(|data| data.role == Role::Data && data.range.start == *target)
    };
    let is_only_looked_up = || {
        let Clause { role, always, may_be_private, must_be_absent, if_absent, .. } = *clause;
        role == Role::Data
            && !(always || may_be_private || must_be_absent || if_absent == IfAbsent::Skip)
            && table.find(&clause.range).is_some_and(|id| table[id].is(BlockFlags::ASSOCIATED))
    };
    match clause.role {
        _ if !clause.parts.is_empty() => Concern::Names,
        Role::Other => Concern::None,
        Role::Empty => Concern::Names,
        _ if clause.word.is_some_and(meets) => Concern::Names,
        _ if is_only_looked_up() => Concern::None,
        _ if table.may_meet(&clause.range) => Concern::Names,
        Role::Link | Role::Variable
            if clause.target().is_some_and(|at| !is_data_before(&at) && meets(at)) =>
        {
            Concern::Points
        }
        _ if launch::target_of(clause).is_some_and(meets) => Concern::Points,
        _ => Concern::None,
    }
}

/// The memory that a directive names, and that its small variables point at.
pub(super) fn named_ranges(directive: &Directive) -> impl Iterator<Item = Range<usize>> {
    let clauses = directive.clauses.iter().flat_map(|clause| std::iter::once(clause).chain(&clause.parts));
    let is_launch = directive.construct == Construct::Launch;
    let pointed_at = move |clause| {
        is_launch
            .then(|| launch::target_of(clause))
            .flatten()
            .map(|address| address..address.saturating_add(1))
    };
    clauses.flat_map(move |clause| clause.looked_up().chain(pointed_at(clause)))
}

pub(super) fn names_records(table: &Table, directive: &Directive) -> bool {
    named_ranges(directive)
        .flat_map(|range| table.overlapping(range))
        .any(|id| table[id].is(BlockFlags::RECORDS))
}

/// Carries out a data directive of GCC's OpenACC that only counts memory which a mirror holds anyway.
/// It reveals nothing.
pub(super) fn only_count(state: &mut DeviceState, directive: &Directive) -> Option<Remainder> {
    let Directive { construct, entry_points, ref clauses, .. } = *directive;
    let is_region = construct == Construct::Region;
    let is_counting = is_region || matches!(construct, Construct::Enter | Construct::Exit);
    if !is_counting || entry_points != EntryPoints::OpenAcc {
        return None;
    }
    let table = &*state.table;
    let links =
        clauses.iter().filter_map(|clause| clause.word).filter(|&word| table.may_meet(&(word..word + 1)));
    let links = links.take(MOST_LINKS).collect::<ArrayVec<_, MOST_LINKS>>();
    let is_link = |clause: &Clause| links.contains(&clause.range.start);
    let data = || clauses.iter().filter(|clause| clause.role == Role::Data && !is_link(clause));
    let is_plain = |clause: &Clause| match clause.role {
        Role::Data | Role::Descriptor | Role::Link if is_link(clause) => true,
        Role::Data => {
            let is_held = match clause.word.filter(|word| links.contains(word)) {
                Some(word) => attached_target(table, word) == Some(clause.range.clone()),
                None => is_held(table, &clause.range),
            };
            is_held && !clause.always && !clause.finalize
        }
        Role::Variable | Role::Group(_) | Role::Other => true,
        // The descriptor of a dummy is mapped anew by each kernel.
        Role::Descriptor => is_region,
        _ => false,
    };
    let first = data().next().filter(|_| !links.is_full() && clauses.iter().all(is_plain))?;
    let mut remainder = Remainder::new(state.context, construct);
    let counts = &mut state.table.write().deferred;
    if construct == Construct::Exit {
        let is_done = !first.from && data().count() == 1 && counts.take_back(first.range.clone(), false);
        return is_done.then_some(remainder);
    }
    for clause in data() {
        counts.add(clause.range.clone(), is_region);
        remainder.steps.extend(is_region.then(|| Step::DeferredExit(clause.clone())));
    }
    Some(remainder)
}

/// Whether a mirror holds all of a range, in fmirror's own memory.
fn is_held(table: &Table, range: &Range<usize>) -> bool {
    table.find(range).is_some_and(|id| {
        !table[id].is(BlockFlags::FOREIGN)
            && table.unheld(id, &Region::dense(range.clone()), Counting::All).is_nothing()
    })
}

/// The same for the target of a link, if the link is the same on both sides.
fn attached_target(table: &Table, word: usize) -> Option<Range<usize>> {
    let record = table.find(&(word..word + 8)).filter(|&id| !table[id].is(BlockFlags::FOREIGN))?;
    // SAFETY: the directive names this record's descriptor, which the program has just read. To check would take a system call.
    let records = unsafe { HostMemory::new(table[record].range()) };
    table.attached_target(record, &records, word)
}
