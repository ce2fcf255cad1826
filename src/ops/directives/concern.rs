//! Quick ways for the directives in which fmirror has no share, or only a count.

use super::{Clause, Construct, EntryPoints, Role, launch};
use crate::context::DeviceContext;
use crate::layout::{HostMemory, View};
use crate::table::{Block, MapTable};
use crate::walk::{BlockId, Link};
use std::ops::Range;

/// False if no entry touches a mirror. Every directive of the program asks this.
#[inline(always)]
pub fn may_concern(
    context: &DeviceContext,
    construct: Construct,
    clauses: impl Iterator<Item = Clause>,
) -> bool {
    let table = context.table();
    for clause in clauses.filter(|clause| !matches!(clause.role, Role::Other | Role::Variable)) {
        if table.may_meet(&clause.range) {
            return true;
        }
        let target = if construct == Construct::Launch { launch::target_of(&clause) } else { None };
        if target.is_some_and(|address| table.may_meet(&(address..address.saturating_add(1)))) {
            return true;
        }
    }
    false
}

/// Whether a data region names only memory that libgomp has allocated and can count, and links that are attached as they should be.
pub fn suits_the_runtime(
    context: &DeviceContext,
    construct: Construct,
    entry_points: EntryPoints,
    clauses: impl DoubleEndedIterator<Item = Clause>,
) -> bool {
    if construct != Construct::Region || entry_points != EntryPoints::OpenAcc {
        return false;
    }
    let table = context.table();
    // The target of the link that comes after a component's data and its descriptor.
    let mut linked = 0..0;
    clauses.rev().all(|clause| match clause.role {
        Role::Link => attached_target(&table, clause.range.start).map(|target| linked = target).is_some(),
        Role::Data if clause.always => false,
        Role::Data if linked.start <= clause.range.start && clause.range.end <= linked.end => true,
        Role::Data | Role::Descriptor => table.find(&clause.range).is_some_and(|id| is_placed(&table, id)),
        Role::Variable | Role::Other => true,
        Role::Group(_) | Role::UseDevice => false,
    })
}

/// Carries out an `enter data`, or the `exit data delete` after it, that names one component which is mirrored and attached.
/// Returns whether it was such a one.
pub fn only_counts(
    context: &DeviceContext,
    construct: Construct,
    entry_points: EntryPoints,
    mut clauses: impl Iterator<Item = Clause>,
) -> bool {
    if !matches!(construct, Construct::Enter | Construct::Exit) || entry_points != EntryPoints::OpenAcc {
        return false;
    }
    let [Some(data), Some(descriptor), Some(link), None] = std::array::from_fn(|_| clauses.next()) else {
        return false;
    };
    let is_one_component =
        data.role == Role::Data && link.role == Role::Link && descriptor.range.start == link.range.start;
    if !is_one_component || data.always || data.from || data.is_forced {
        return false;
    }
    context.with_deferred(|counts, table| match construct {
        Construct::Exit => counts.take_back(data.range),
        _ => attached_target(table, link.range.start)
            .filter(|target| *target == data.range)
            .map(|target| counts.add(target))
            .is_some(),
    })
}

fn is_placed(table: &MapTable, id: BlockId) -> bool {
    table[id].is(Block::PLACED) && !table[id].is(Block::FOREIGN)
}

/// The target of a link that is the same on both sides, if libgomp has allocated it and its record.
fn attached_target(table: &MapTable, word: usize) -> Option<Range<usize>> {
    let record = table.find(&(word..word + 8)).filter(|&id| is_placed(table, id))?;
    // SAFETY: the directive names this record's descriptor, which the program has just read. To check would take a system call.
    let records = unsafe { HostMemory::new(table[record].range()) };
    if let Some(columns) = table.columns(record) {
        // A free would have unfolded them, so the address tells.
        return columns.leaf_at(word).filter(|leaf| records.word(word) == leaf.host).map(|leaf| leaf.range());
    }
    let link = table.links_in(record, &(word..word + 1)).first()?;
    let is_attached = link.has(Link::ATTACHED) && !link.has(Link::RELEASED) && link.is_followed();
    let mut now = Link::null(word, link.component, link.rule);
    let is_intact = now.read_host(&records, &mut View::default()).is_ok() && now.has_same_target(link);
    (is_attached && is_intact && table[link.block].is(Block::LISTED) && is_placed(table, link.block))
        .then(|| link.region.range())
}
