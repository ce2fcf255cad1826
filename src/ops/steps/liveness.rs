//! Decides whether a listed block that a call's targets overlap is still the memory that was mirrored.
//!
//! A free that was seen has retired its block already. One that was not seen proves nothing, so the
//! descriptors on the host are the evidence here.

use crate::layout::HostMemory;
use crate::runtime::wrappers;
use crate::table::{Block, Holder, MapTable};
use crate::walk::{BlockId, Link, Purpose, Rule};
use rustc_hash::FxHashSet;
use std::cell::OnceCell;

/// A chain of this many intact links is evidence enough, and this many holders speak for a block.
const ENOUGH: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Current,
    /// Its memory was freed, or no mirror uses it any more.
    Stale,
    /// As `Stale`, but it was an allocatable whose free would have been seen.
    MovedOut,
    /// As `Stale`, but only because some library's frees are not seen.
    Doubted,
    /// The pointers into it have moved on across its edge. A new block takes over its values.
    Superseded,
}

pub struct Liveness<'a> {
    table: &'a MapTable,
    purpose: Purpose,
    sees_all_frees: bool,
    current: FxHashSet<BlockId>,
    reached_on_host: OnceCell<FxHashSet<BlockId>>,
}

/// A quick test for a block that a call names directly. False proves nothing.
pub fn is_plainly_current(table: &MapTable, id: BlockId) -> bool {
    let is_intact = |holder| table.root_of(holder).is_none() && table.link_of(holder).is_intact();
    wrappers::sees_all_frees()
        || table.is_rooted(id)
        || table.holders(id, table[id].range()).take(ENOUGH).any(is_intact)
}

impl<'a> Liveness<'a> {
    pub fn new(table: &'a MapTable, purpose: Purpose) -> Self {
        Liveness {
            table,
            purpose,
            sees_all_frees: wrappers::sees_all_frees(),
            current: FxHashSet::default(),
            reached_on_host: OnceCell::new(),
        }
    }

    fn holders(&self, id: BlockId) -> impl Iterator<Item = &'a Link> + use<'a> {
        let table = self.table;
        table.holders(id, table[id].range()).take(ENOUGH).map(|holder| table.link_of(holder))
    }

    /// An update or an attach that names the very bytes which something holds is taken at its word.
    /// That is how arrays are swapped and moved. Show it every block before asking for verdicts.
    pub fn hear(&mut self, id: BlockId, targets: &[&Link]) {
        let is_named = |target: &&Link| {
            let holders = self
                .table
                .holders(id, target.region.range())
                .take(ENOUGH)
                .map(|holder| self.table.link_of(holder));
            let fills = self.table[id].range() == target.region.range();
            { holders }
                .any(|held| held.has_same_bytes(target) || (fills && held.signature() == target.signature()))
        };
        if self.purpose != Purpose::Enter && !self.sees_all_frees && targets.iter().any(is_named) {
            self.current.insert(id);
        }
    }

    pub fn verdict(&mut self, id: BlockId, targets: &[&Link]) -> Verdict {
        let block = &self.table[id];
        let fits = |target: &&Link| block.contains(&target.region.range());
        let is_entry = self.purpose == Purpose::Enter;
        if self.was_reallocated(id, targets) {
            return Verdict::Stale;
        }
        if !is_entry && self.sees_all_frees && targets.iter().all(fits) {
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
            _ if !wrappers::is_watching() => Verdict::Stale,
            Purpose::Enter if was_allocatable && targets.iter().all(fits) => Verdict::MovedOut,
            Purpose::Enter => Verdict::Stale,
            _ if !self.sees_all_frees && was_allocatable => Verdict::Stale,
            _ if !self.sees_all_frees => Verdict::Doubted,
            // The links in records cannot be carried over, so this ends in the error for an overlap.
            Purpose::Upload if block.has_links() => Verdict::Current,
            _ => Verdict::Superseded,
        }
    }

    /// An allocatable is one whole allocation. So one that has other bounds than before, or that
    /// leaves out part of the block, proves that the memory was freed in between.
    fn was_reallocated(&self, id: BlockId, targets: &[&Link]) -> bool {
        let block = self.table[id].range();
        let allocatables = || self.holders(id).filter(|held| held.is_allocatable());
        let contradicts = |now: &Link| {
            let now = now.region.range();
            now.start > block.start
                || now.end < block.end
                || allocatables().any(|held| held.region.range() != now)
        };
        let on_host = allocatables().take_while(|_| !self.sees_all_frees).filter_map(Link::on_host);
        targets.iter().any(|target| target.is_allocatable() && contradicts(target)) || { on_host }
            .any(|(now, _)| now.is_followed() && now.region.meets(&block) && contradicts(&now))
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

fn reached_on_host(table: &MapTable) -> FxHashSet<BlockId> {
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
