//! Decides whether a listed block that a call's targets overlap is still the memory that was mirrored.
//!
//! A free has retired its block already. What is left is memory that is reused without one: the stack, and the program's own pools.

use crate::host::HostMemory;
use crate::host::walk::{BlockId, Link, Purpose, Rule};
use crate::table::{Block, Holder, Table};
use rustc_hash::FxHashSet;
use std::cell::OnceCell;

/// A chain of this many intact links is evidence enough, and this many holders speak for a block.
const ENOUGH: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Current,
    /// Its memory was reused, or no mirror uses it any more.
    Stale,
    /// As `Stale`, but it was an allocatable, and was not freed.
    MovedOut,
    /// The pointers into it have moved on across its edge. A new block takes over its values.
    Superseded,
}

pub struct Liveness<'a> {
    table: &'a Table,
    purpose: Purpose,
    current: FxHashSet<BlockId>,
    reached_on_host: OnceCell<FxHashSet<BlockId>>,
}

impl<'a> Liveness<'a> {
    pub fn new(table: &'a Table, purpose: Purpose) -> Self {
        Liveness { table, purpose, current: FxHashSet::default(), reached_on_host: OnceCell::new() }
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
            return Verdict::Stale;
        }
        if !is_entry && targets.iter().all(fits) {
            return Verdict::Current;
        }
        let may_be_current = !(is_entry && block.is(Block::ORPHAN));
        if may_be_current
            && (self.hangs_from_a_root(id) || (targets.iter().any(fits) && self.is_reached_on_host(id)))
        {
            self.current.insert(id);
            return Verdict::Current;
        }
        let was_allocatable = self.holders(id).any(Link::is_allocatable);
        match self.purpose {
            Purpose::Enter if was_allocatable && targets.iter().all(fits) => Verdict::MovedOut,
            Purpose::Enter => Verdict::Stale,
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
    fn hangs_from_a_root(&self, id: BlockId) -> bool {
        let table = self.table;
        let mut seen = vec![id];
        let mut next = 0;
        while let Some(&id) = seen.get(next) {
            if self.current.contains(&id) || table.is_rooted(id) {
                return true;
            }
            for holder in table.holders(id, table[id].range()) {
                match holder {
                    Holder::Root(root) if !table.root(root).is_waiting() => return true,
                    Holder::Link(record, _)
                        if table[record].is(Block::LISTED)
                            && !seen.contains(&record)
                            && table.link_of(holder).is_intact() =>
                    {
                        if self.current.contains(&record) || table.is_rooted(record) || seen.len() >= ENOUGH {
                            return true;
                        }
                        seen.push(record);
                    }
                    _ => {}
                }
            }
            next += 1;
        }
        false
    }

    /// Whether some mirror still reaches the block on the host, even if by another component than before.
    /// It reads every link, so it is the last resort.
    fn is_reached_on_host(&self, id: BlockId) -> bool {
        self.reached_on_host.get_or_init(|| reached_on_host(self.table)).contains(&id)
    }
}

fn reached_on_host(table: &Table) -> FxHashSet<BlockId> {
    let mut queue: Vec<_> =
        table.roots().into_iter().filter(|root| !root.is_waiting()).map(|root| root.link.block).collect();
    let mut reached: FxHashSet<_> = queue.iter().copied().collect();
    while let Some(id) = queue.pop() {
        let Some(records) = table[id].has_links().then(|| HostMemory::checked(table[id].range())).flatten()
        else {
            continue;
        };
        for link in
            table.links(id).iter().filter(|link| link.rule != Rule::SKIPPED && !link.has(Link::RELEASED))
        {
            let mut now = Link::null(link.word, link.component, link.rule);
            if now.read_host(&records, &mut Default::default()).is_err() || !now.is_followed() {
                continue;
            }
            let is_held_so = |id: &BlockId| {
                table
                    .holders(*id, now.region.range())
                    .take(ENOUGH)
                    .any(|holder| table.link_of(holder).has_same_bytes(&now))
            };
            let is_unchanged = link.is_followed() && now.region == link.region;
            let target = if is_unchanged {
                Some(link.block)
            } else {
                table.containing(&now.region.range()).filter(is_held_so)
            };
            queue.extend(target.filter(|&target| table[target].is(Block::LISTED) && reached.insert(target)));
        }
    }
    reached
}
