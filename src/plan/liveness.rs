//! Decides whether a listed block that a call's targets overlap is still the memory that was mirrored.
//!
//! A free has retired its block already. What is left is memory that is reused without one: the program's own pools,
//! and memory that has left the mirror on the host.

use crate::host::HostMemory;
use crate::host::walk::{BlockId, Link, LinkFlags, Purpose, Rule};
use crate::table::{BlockFlags, Holder, LinkId, Table};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::OnceCell;
use std::collections::VecDeque;
use std::ops::Range;

/// A chain of this many intact links is evidence enough, and this many holders speak for a block.
const ENOUGH: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Current,
    /// Its memory was reused.
    Reused,
    /// No mirror reaches it on the host any more: an allocatable has been moved, or a pointer has changed.
    MovedOut,
    Repointed,
    /// The pointers into it have moved on across its edge. A new block takes over its values.
    Superseded,
}

/// The blocks that a call has found not to be current.
pub type Outdated = FxHashMap<BlockId, Verdict>;

pub struct Liveness<'a> {
    table: &'a Table,
    pub purpose: Purpose,
    outdated: &'a Outdated,
    /// The blocks that may be asked about lie in this range.
    hull: Range<usize>,
    /// The answers of `hangs_from_a_root`.
    known: FxHashMap<BlockId, bool>,
    reached_on_host: OnceCell<FxHashSet<BlockId>>,
}

impl<'a> Liveness<'a> {
    pub fn new(table: &'a Table, purpose: Purpose, outdated: &'a Outdated, hull: Range<usize>) -> Self {
        Liveness {
            table,
            purpose,
            outdated,
            hull,
            known: FxHashMap::default(),
            reached_on_host: OnceCell::new(),
        }
    }

    fn is_listed(&self, id: BlockId) -> bool {
        self.table[id].is(BlockFlags::LISTED) && !self.outdated.contains_key(&id)
    }

    fn holders(&self, id: BlockId) -> impl Iterator<Item = &'a Link> + use<'a> {
        let table = self.table;
        table.holders(id, table[id].range()).take(ENOUGH).map(|holder| table.link_of(holder))
    }

    pub fn verdict(&mut self, id: BlockId, targets: &[&Link]) -> Verdict {
        let block = &self.table[id];
        let fits = |target: &&Link| block.contains(&target.region.range());
        let is_entry = self.purpose == Purpose::Enter;
        if self.was_reallocated(id, targets) {
            return Verdict::Reused;
        }
        if !is_entry && targets.iter().all(fits) {
            return Verdict::Current;
        }
        let may_be_current = !(is_entry && block.is(BlockFlags::ORPHAN));
        if may_be_current
            && (self.hangs_from_a_root(id)
                || (targets.iter().any(fits) && self.is_reached_on_host(id, targets)))
        {
            self.known.insert(id, true);
            return Verdict::Current;
        }
        let was_allocatable = self.holders(id).any(Link::is_allocatable);
        match self.purpose {
            Purpose::Enter if was_allocatable && targets.iter().all(fits) => Verdict::MovedOut,
            Purpose::Enter => Verdict::Repointed,
            // The links in records cannot be carried over, so this ends in the error for an overlap.
            Purpose::Upload if block.has_links() => Verdict::Current,
            _ => Verdict::Superseded,
        }
    }

    /// An allocatable is one whole allocation. So one that has other bounds than before, or that
    /// leaves out part of the block, proves that the memory was reused in between.
    fn was_reallocated(&self, id: BlockId, targets: &[&Link]) -> bool {
        let block = self.table[id].range();
        let allocatables = || self.holders(id).filter(|held| held.is_allocatable());
        let contradicts = |now: &Link| {
            let now = now.region.range();
            now.start > block.start
                || now.end < block.end
                || allocatables().any(|held| held.region.range() != now)
        };
        targets.iter().any(|target| target.is_allocatable() && contradicts(target))
    }

    /// Whether links that are unchanged on the host lead from a root to the block.
    fn hangs_from_a_root(&mut self, id: BlockId) -> bool {
        let table = self.table;
        let mut seen = FxHashSet::from_iter([id]);
        let mut queue = VecDeque::from([id]);
        let is_current = |id| self.known.get(&id) == Some(&true) || table.is_rooted(id);
        if is_current(id) {
            return true;
        }
        while let Some(id) = queue.pop_front().filter(|_| !self.known.contains_key(&id)) {
            for holder in table.holders(id, table[id].range()) {
                match holder {
                    Holder::Root(root) if !table.root(root).is_waiting() => return true,
                    Holder::Link(record, _)
                        if self.is_listed(record)
                            && !seen.contains(&record)
                            && table.link_of(holder).is_intact() =>
                    {
                        // Below an outdated block a long chain proves nothing.
                        if is_current(record) || (seen.len() >= ENOUGH && self.outdated.is_empty()) {
                            return true;
                        }
                        seen.insert(record);
                        queue.extend((!self.known.contains_key(&record)).then_some(record));
                    }
                    _ => {}
                }
            }
        }
        self.known.extend(seen.into_iter().map(|id| (id, false)));
        false
    }

    /// Whether some mirror still reaches the block on the host, even if by another component than before.
    /// Mostly that component is one of the call's own. A move_alloc leaves no trace but in its descriptors, so to
    /// find any other, the address in each is read.
    fn is_reached_on_host(&mut self, id: BlockId, targets: &[&Link]) -> bool {
        let table = self.table;
        for target in targets.iter().take(ENOUGH) {
            let is_selected = |&at: &LinkId| table.link(at).rule != Rule::SKIPPED;
            if let Some((record, _)) = table.link_at(target.word).filter(is_selected)
                && self.is_listed(record)
                && is_held_as(table, id, target)
                && self.hangs_from_a_root(record)
            {
                return true;
            }
        }
        self.reached_on_host.get_or_init(|| reached_on_host(table, self.outdated, &self.hull)).contains(&id)
    }
}

/// Whether a holder has the same bytes of a block as a link, and the same type.
fn is_held_as(table: &Table, id: BlockId, link: &Link) -> bool {
    table
        .holders(id, link.region.range())
        .take(ENOUGH)
        .any(|holder| table.link_of(holder).has_same_bytes(link))
}

/// Of the blocks of plain arrays, it finds only those in `hull`.
fn reached_on_host(table: &Table, outdated: &Outdated, hull: &Range<usize>) -> FxHashSet<BlockId> {
    let mut queue: Vec<_> =
        table.roots().into_iter().filter(|root| !root.is_waiting()).map(|root| root.link.block).collect();
    queue.retain(|id| !outdated.contains_key(id));
    let mut reached: FxHashSet<_> = queue.iter().copied().collect();
    while let Some(id) = queue.pop() {
        let Some(records) =
            table.has_components(id).then(|| HostMemory::checked(table[id].range())).flatten()
        else {
            continue;
        };
        let may_matter = |link: &&Link| {
            let address = records.word(link.word);
            let is_same_array = link.is_to_array() && address == link.region.start;
            hull.contains(&address) || (address != 0 && !is_same_array)
        };
        let is_selected = |link: &&Link| {
            link.rule != Rule::SKIPPED && !link.has(LinkFlags::RELEASED) && !link.only_attaches()
        };
        let unrevealed = table.unrevealed_words(id, &records, hull).into_iter();
        let unrevealed = Vec::from_iter(
            unrevealed.map(|(word, component)| Link::null(word, Some(component), Rule::EVERYTHING)),
        );
        for link in table.links(id).iter().filter(may_matter).filter(is_selected).chain(&unrevealed) {
            let mut now = Link::null(link.word, link.component, link.rule);
            if now.read_host(&records, &mut Default::default()).is_err() || !now.is_followed() {
                continue;
            }
            let is_unchanged = link.is_followed() && now.region == link.region;
            let target = if is_unchanged {
                Some(link.block)
            } else {
                table.containing(&now.region.range()).filter(|&id| is_held_as(table, id, &now))
            };
            queue.extend(target.filter(|&target| {
                table[target].is(BlockFlags::LISTED)
                    && !outdated.contains_key(&target)
                    && reached.insert(target)
            }));
        }
    }
    reached
}
