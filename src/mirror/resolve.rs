//! Matches the targets of a plan with the blocks on the device. It changes nothing in the books.

use super::block::Block;
use super::books::Books;
use crate::error::{Error, Result, error};
use crate::layout::memory;
use crate::plan::{BlockId, Link, NO_BLOCK, Plan, Position, Rule};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::OnceCell;
use std::ops::Range;

const LONGEST_HINT_CHAIN: usize = 64;

/// A range that needs a new block.
pub struct Wanted {
    pub range: Range<usize>,
    pub signature: u32,
    /// Whether a directive could have mapped it under a name of its own.
    pub has_other_names: bool,
    /// Its links, as a range of `Resolution::absent`.
    pub links: Range<u32>,
}

#[derive(Default)]
pub struct Resolution {
    /// Disjoint, rising.
    pub wanted: Vec<Wanted>,
    pub absent: Vec<Position>,
    /// Blocks in the way whose host memory has been freed and used again.
    pub stale: Vec<BlockId>,
}

/// Gives every target that lies in a live block its id, and the others `NO_BLOCK`.
/// A `new_holder` shares a block only if an old holder still points at it.
pub fn resolve(books: &Books, plan: &mut Plan, new_holder: bool) -> Result<Resolution> {
    let is_settled =
        |link: &Link| !new_holder && link.block != NO_BLOCK && books[link.block].is(Block::LISTED);
    let mut open = Vec::with_capacity(if new_holder {
        plan.scans.iter().map(|scan| scan.links.len()).sum::<usize>() + 1
    } else {
        0
    });
    open.extend(
        plan.targets().filter(|(_, link)| !is_settled(link)).map(|(at, link)| (link.region.start, at)),
    );
    open.sort_by_key(|target| target.0);

    let mut liveness = Liveness { books, verdicts: FxHashMap::default(), reached: OnceCell::new() };
    let (mut overlaps, mut clear_until) = (Vec::new(), 0);
    for &(start, at) in &open {
        let link = plan.link(at);
        let end = link.region.range().end;
        if end > clear_until {
            let next = books.after(start).next().map_or(usize::MAX, |id| books[id].host);
            clear_until = next;
            if next < end {
                for id in books.after(start).take_while(|&id| books[id].host < end) {
                    let is_usable =
                        if at == Position::ROOT { books.is_in_use(id) } else { !books.is_parked(id) };
                    if !new_holder && is_usable && books[id].is_named_by(link) {
                        liveness.verdicts.insert(id, true);
                    }
                    overlaps.push((at, id));
                }
            }
        }
        plan.link_mut(at).block = NO_BLOCK;
    }
    if overlaps.iter().any(|(at, id)| *at != Position::ROOT && !liveness.verdicts.contains_key(id)) {
        liveness.verdicts.extend(
            plan.targets().filter(|(_, link)| link.block != NO_BLOCK).map(|(_, link)| (link.block, true)),
        );
    }

    let mut resolution = Resolution::default();
    for (at, id) in overlaps {
        if !liveness.is_live(id) {
            resolution.stale.push(id);
        } else if books[id].contains(&plan.link(at).region.range()) {
            plan.link_mut(at).block = id;
        } else {
            return Err(straddles(books, plan, plan.link(at), id));
        }
    }
    resolution.stale.sort();
    resolution.stale.dedup();
    resolution.absent.reserve(open.len());
    resolution.wanted.reserve(open.len());
    for (_, at) in open.into_iter().filter(|(_, at)| plan.link(*at).block == NO_BLOCK) {
        resolution.want(at, plan.link(at));
    }
    Ok(resolution)
}

impl Resolution {
    /// Overlapping targets become one block.
    #[inline]
    fn want(&mut self, at: Position, link: &Link) {
        let (range, count) = (link.region.range(), self.absent.len() as u32);
        let has_other_names = link.component.is_none_or(|component| !component.allocatable);
        self.absent.push(at);
        match self.wanted.last_mut().filter(|last| range.start < last.range.end) {
            Some(last) => {
                if range.len() > last.range.len() {
                    last.signature = link.signature();
                }
                (last.range.end, last.links.end) = (last.range.end.max(range.end), count + 1);
                last.has_other_names |= has_other_names;
            }
            None => self.wanted.push(Wanted {
                range,
                signature: link.signature(),
                has_other_names,
                links: count..count + 1,
            }),
        }
    }
}

fn straddles(books: &Books, plan: &Plan, link: &Link, id: BlockId) -> Error {
    let (path, other) = (plan.path_to(link), books.path_to(books[id].host, None, true));
    error!(
        Overlap,
        "{path}: it only partly overlaps memory that is on the device ({other}), and device addresses never move; \
         mirror the enclosing array first, or delete the other mirror"
    )
}

/// Decides whether the host still uses a block's memory for what was mirrored.
struct Liveness<'a> {
    books: &'a Books,
    verdicts: FxHashMap<BlockId, bool>,
    reached: OnceCell<FxHashSet<BlockId>>,
}

impl Liveness<'_> {
    fn is_live(&mut self, id: BlockId) -> bool {
        if let Some(&verdict) = self.verdicts.get(&id) {
            return verdict;
        }
        let verdict = self.books.is_in_use(id)
            && (self.hints_lead_to_a_mirror(id)
                || self.reached.get_or_init(|| reached_on_host(self.books)).contains(&id));
        self.verdicts.insert(id, verdict);
        verdict
    }

    fn hints_lead_to_a_mirror(&self, mut id: BlockId) -> bool {
        for _ in 0..LONGEST_HINT_CHAIN {
            if is_root(&self.books[id]) || self.verdicts.get(&id) == Some(&true) {
                return true;
            }
            match self.books.referrer(id) {
                Some((holder, link)) if link.on_host_now().is_some_and(|now| now.has_same_target(link)) => {
                    id = holder
                }
                _ => break,
            }
        }
        false
    }
}

fn is_root(block: &Block) -> bool {
    block.is(Block::DEVICE_ONLY) || block.mirrors().next().is_some()
}

/// The blocks that some mirror still reaches on the host, even if by another component than before.
fn reached_on_host(books: &Books) -> FxHashSet<BlockId> {
    let mut queue: Vec<_> = books.ids().filter(|&id| is_root(&books[id])).collect();
    let mut reached: FxHashSet<_> = queue.iter().copied().collect();
    while let Some(id) = queue.pop() {
        let links = books[id].links();
        if links.is_empty() || !memory::is_readable(books[id].range()) {
            continue;
        }
        for link in links.iter().filter(|link| link.rule != Rule::SKIPPED) {
            let mut now = Link::null(link.word, link.component, link.rule);
            // SAFETY: the block was just found readable.
            if unsafe { now.read_host() }.is_err() || !now.is_followed() {
                continue;
            }
            let is_unchanged = link.is_followed() && now.region == link.region;
            let target = if is_unchanged {
                Some(link.block)
            } else {
                books.containing(&now.region.range()).filter(|&id| books[id].is_named_by(&now))
            };
            queue.extend(target.filter(|&target| books[target].is(Block::LISTED) && reached.insert(target)));
        }
    }
    reached
}
