//! Matches the targets of a plan with the blocks on the device. It changes nothing in the books.

use super::block::Block;
use super::books::Books;
use super::liveness::Liveness;
use crate::error::{Error, Result, error};
use crate::plan::{BlockId, Link, NO_BLOCK, Plan, Position, table};
use std::ops::Range;

/// A target that has no block yet.
pub struct Absent {
    range: Range<usize>,
    pub at: Position,
    signature: u32,
    /// Whether a directive could have mapped it under a name of its own.
    has_other_names: bool,
}

/// A range that needs a new block: the union of overlapping targets.
pub struct Wanted<'a> {
    pub range: Range<usize>,
    pub signature: u32,
    pub has_other_names: bool,
    pub targets: &'a [Absent],
}

pub struct Resolution {
    /// By rising address.
    pub absent: Vec<Absent>,
    /// Whether no target is on the device.
    pub is_all_new: bool,
    /// Blocks in the way whose host memory has been freed and used again.
    pub stale: Vec<BlockId>,
}

/// The targets of a plan that may need blocks, and the blocks that they overlap.
pub struct Search {
    open: Vec<Absent>,
    targets: usize,
    new_holder: bool,
}

impl Search {
    /// A `new_holder` shares a block only if an old holder still points at it.
    pub fn new(books: &Books, plan: &mut Plan, new_holder: bool) -> Self {
        let (mut open, mut targets) =
            (table::with_room(if new_holder { plan.link_count() + 1 } else { 0 }), 0);
        plan.for_each_target(|at, link| {
            targets += 1;
            if new_holder || link.block == NO_BLOCK || !books[link.block].is(Block::LISTED) {
                link.block = NO_BLOCK;
                let has_other_names = at == Position::ROOT || link.may_be_pointer();
                open.push(Absent {
                    range: link.region.range(),
                    at,
                    signature: link.signature(),
                    has_other_names,
                });
            }
        });
        open.sort_by_key(|target| target.range.start);
        Search { open, targets, new_holder }
    }

    fn overlaps<'a>(&'a self, books: &'a Books) -> impl Iterator<Item = (Position, BlockId)> + 'a {
        let mut clear_until = 0;
        let meets_a_block = move |target: &&Absent| {
            if target.range.end > clear_until {
                clear_until = books.after(target.range.start).next().map_or(usize::MAX, |id| books[id].host);
            }
            target.range.end > clear_until
        };
        self.open
            .iter()
            .filter(meets_a_block)
            .flat_map(move |target| books.overlapping(target.range.clone()).map(|id| (target.at, id)))
    }

    pub fn meets_parked(&self, books: &Books) -> bool {
        !books.parked_slabs.is_empty() && self.overlaps(books).any(|(_, id)| books.is_parked(id))
    }

    /// Gives every target that lies in a live block its id.
    pub fn resolve(mut self, books: &Books, plan: &mut Plan) -> Result<Resolution> {
        let (overlaps, mut liveness) = (Vec::from_iter(self.overlaps(books)), Liveness::new(books));
        for &(at, id) in overlaps.iter().filter(|_| !self.new_holder) {
            let is_usable = if at == Position::ROOT { books.is_in_use(id) } else { !books.is_parked(id) };
            if is_usable && books[id].is_named_by(plan.link(at)) {
                liveness.vouch_for(id);
            }
        }
        if overlaps.iter().any(|&(at, id)| at != Position::ROOT && !liveness.is_decided(id)) {
            plan.targets()
                .filter(|(_, link)| link.block != NO_BLOCK)
                .for_each(|(_, link)| liveness.vouch_for(link.block));
        }
        let mut stale = Vec::new();
        for &(at, id) in &overlaps {
            if !liveness.is_live(id) {
                stale.push(id);
            } else if books[id].contains(&plan.link(at).region.range()) {
                plan.link_mut(at).block = id;
            } else {
                return Err(straddles(books, plan, plan.link(at), id));
            }
        }
        if stale.len() < overlaps.len() {
            self.open.retain(|target| plan.link(target.at).block == NO_BLOCK);
        }
        plan.is_as_booked &= self.open.is_empty();
        stale.sort();
        stale.dedup();
        Ok(Resolution { is_all_new: self.open.len() == self.targets, absent: self.open, stale })
    }
}

impl Resolution {
    /// Disjoint, rising.
    #[inline]
    pub fn wanted(&self) -> impl Iterator<Item = Wanted<'_>> {
        let mut rest = &self.absent[..];
        std::iter::from_fn(move || {
            let first = rest.first()?;
            let (mut range, mut signature, mut has_other_names) =
                (first.range.clone(), first.signature, first.has_other_names);
            let mut count = 1;
            while let Some(next) = rest.get(count).filter(|next| next.range.start < range.end) {
                if next.range.len() > range.len() {
                    signature = next.signature;
                }
                range.end = range.end.max(next.range.end);
                has_other_names |= next.has_other_names;
                count += 1;
            }
            Some(Wanted { range, signature, has_other_names, targets: rest.split_off(..count)? })
        })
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
