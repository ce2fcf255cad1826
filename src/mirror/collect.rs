//! Finds and frees what has lost its last holder, cycles included.
//!
//! Trial deletion: first every link that the dropped holds reach is doomed and lets go of its target.
//! Then each doomed link in bytes that are still held is spared, with all that it reaches.

use super::block::{Block, Share};
use super::books::{Books, Orphan};
use super::site::Turn;
use crate::error::Result;
use crate::plan::{BlockId, Link};
use rustc_hash::{FxHashMap, FxHashSet};
use std::ops::Range;

#[derive(Default)]
pub struct Garbage {
    dropped: Vec<Link>,
    /// Positions among which links may be doomed.
    searched: Vec<(BlockId, Range<usize>)>,
    unheld: Vec<BlockId>,
}

type Records = (BlockId, Range<usize>);

/// The records behind a link, if they can hold links.
#[inline]
fn records_behind(link: &Link) -> Option<Records> {
    link.ty.is_some_and(|ty| !ty.slots.is_empty()).then(|| (link.block, link.region.range()))
}

impl Books {
    /// Sets or clears `DOOMED` on one link, and moves its hold to match. Returns the records behind it.
    #[inline]
    fn doom(
        &mut self,
        id: BlockId,
        position: usize,
        doomed: bool,
        unheld: &mut Vec<BlockId>,
    ) -> Option<Records> {
        let link = &mut self[id].links_mut()[position];
        if link.has(Link::DOOMED) == doomed {
            return None;
        }
        link.set(Link::DOOMED, doomed);
        let (target, region, records) =
            link.is_followed().then(|| (link.block, link.region.clone(), records_behind(link)))?;
        if doomed {
            self[target].let_go(&region);
            unheld.extend((!self[target].is_held()).then_some(target));
        } else {
            self[target].hold(&region);
        }
        records
    }

    /// Applies `doom` to all that `queue` reaches. Returns the positions searched.
    fn spread(&mut self, mut queue: Vec<Records>, doomed: bool, unheld: &mut Vec<BlockId>) -> Vec<Records> {
        let (mut seen, mut searched) = (FxHashSet::default(), Vec::new());
        while let Some((id, range)) = queue.pop() {
            let positions = self[id].positions_in(&range);
            if positions.len() <= 4 || seen.insert((id, range)) {
                queue
                    .extend(positions.clone().filter_map(|position| self.doom(id, position, doomed, unheld)));
                searched.push((id, positions));
            }
        }
        searched
    }

    /// Lets go of the targets of `dropped`, which are followed links or roots.
    pub fn condemn(&mut self, dropped: Vec<Link>) -> Garbage {
        dropped.iter().for_each(|link| self.disturb(link.block).let_go(&link.region));
        let mut unheld: Vec<_> = dropped.iter().map(|link| link.block).collect();
        let searched = self.spread(dropped.iter().filter_map(records_behind).collect(), true, &mut unheld);
        let (mut spared, mut shares) = (Vec::new(), FxHashMap::<BlockId, Share>::default());
        searched
            .iter()
            .filter(|(id, _)| self[*id].is_held())
            .for_each(|(id, _)| _ = shares.entry(*id).or_insert_with(|| self[*id].unheld()));
        for (id, positions) in &searched {
            let Some(lost) = shares.get(id) else { continue };
            for position in positions.clone() {
                if !lost.contains(self[*id].links()[position].word) {
                    spared.extend(self.doom(*id, position, false, &mut unheld));
                }
            }
        }
        self.spread(spared, false, &mut unheld);
        unheld.retain(|&id| !self[id].is_held());
        unheld.sort();
        unheld.dedup();
        Garbage { dropped, searched, unheld }
    }

    /// Undoes `condemn`.
    pub fn pardon(&mut self, garbage: Garbage) {
        for (id, positions) in garbage.searched {
            positions.for_each(|position| _ = self.doom(id, position, false, &mut Vec::new()));
        }
        garbage.dropped.iter().for_each(|link| self[link.block].hold(&link.region));
    }

    /// The doomed links of blocks that live on.
    fn loose_ends(&self, garbage: &Garbage) -> Vec<(BlockId, usize)> {
        let surviving = garbage.searched.iter().filter(|(id, _)| self[*id].is_held());
        let links =
            surviving.flat_map(|(id, positions)| positions.clone().map(move |position| (*id, position)));
        links.filter(|&(id, position)| self[id].links()[position].has(Link::DOOMED)).collect()
    }

    pub fn take_orphans(&mut self, is_due: impl Fn(&Books, &Orphan) -> bool) -> Vec<Link> {
        let (due, kept): (Vec<_>, _) =
            std::mem::take(&mut self.orphans).into_iter().partition(|orphan| is_due(self, orphan));
        self.orphans = kept;
        due.into_iter().map(|orphan| orphan.link).collect()
    }
}

impl Turn {
    /// Makes links unallocated on the device.
    pub fn null_links(&self, books: &Books, links: &[(BlockId, usize)]) -> Result<()> {
        let mut words = Vec::new();
        for &(id, position) in links {
            let Link { word, component: Some(component), .. } = books[id].links()[position] else { continue };
            component
                .format
                .relocate(component.rank, &[], 0, |offset, value| words.push((id, word + offset, value)));
        }
        self.write_words(books, words)
    }

    /// The part of freeing that can fail. The garbage can still be pardoned afterwards.
    pub fn prepare_sweep(&self, garbage: &Garbage) -> Result<()> {
        let books = self.site.books.read();
        if !garbage.unheld.is_empty() {
            // Queued copies and kernels may still use the memory.
            self.site.engine.device.synchronize(None)?;
        }
        self.null_links(&books, &books.loose_ends(garbage))
    }

    pub fn sweep(&mut self, garbage: Garbage) -> Result<()> {
        let mut books = self.site.books.write();
        let mut holders: Vec<_> = books.loose_ends(&garbage).into_iter().map(|(id, _)| id).collect();
        holders.dedup();
        holders
            .into_iter()
            .for_each(|id| books.disturb(id).links_mut().retain(|link| !link.has(Link::DOOMED)));
        garbage.unheld.iter().for_each(|&id| _ = books.disturb(id));
        let is_foreign = |&id: &BlockId| books.has_foreign() && books[id].is(Block::FOREIGN);
        let foreign: Vec<_> = garbage.unheld.iter().copied().filter(is_foreign).collect();
        let orphans = books.take_orphans(|books, orphan| !books[orphan.holder].is_held());
        self.state.routes.forget_if_disturbed(&mut books);
        drop(books);
        let restored =
            foreign.iter().map(|&id| self.put_back(&self.site.books.read(), id)).fold(Ok(()), Result::and);
        self.release(&garbage.unheld);
        restored.and(self.drop_holds(orphans))
    }

    /// Lets go of targets and frees what dies, even if the device has failed.
    pub fn drop_holds(&mut self, dropped: Vec<Link>) -> Result<()> {
        if dropped.is_empty() {
            return Ok(());
        }
        let garbage = self.site.books.write().condemn(dropped);
        let prepared = self.prepare_sweep(&garbage);
        self.sweep(garbage).and(prepared)
    }
}
