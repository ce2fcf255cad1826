//! The counts that directives have on mirrored memory, and what a directive's bare addresses mean.

use super::{BlockFlags, Holder, LinkId, Root, RootId, RootKind, Table};
use crate::error::Result;
use crate::host::walk::{BlockId, Link, LinkFlags};
use std::ops::Range;

/// No descriptor is longer.
const LONGEST_DESCRIPTOR: usize = 512;

/// What becomes of the directives' count when one lets go.
pub enum DirectiveCount {
    Missing,
    Remains(RootId),
    /// It is the last. The root ends, and these links are cut.
    Ends {
        root: RootId,
        cuts: Vec<LinkId>,
    },
}

impl Table {
    /// False only if no block and no leaf shares a byte with `range`.
    #[inline(always)]
    pub fn may_meet(&self, range: &Range<usize>) -> bool {
        self.last_meeting(range).is_some() || self.may_be_unrevealed(range)
    }

    /// The highest listed block that shares a byte with `range`.
    #[inline(always)]
    pub fn last_meeting(&self, range: &Range<usize>) -> Option<BlockId> {
        self.index.at_or_before(range.end - 1).filter(|&id| self[id].range().end > range.start)
    }

    /// A block that lies in fmirror's memory, and shares a byte with `range`.
    pub fn mirrored_part_of(&self, range: &Range<usize>) -> Option<BlockId> {
        self.overlapping(range.clone()).find(|&id| !self[id].is(BlockFlags::FOREIGN | BlockFlags::ORPHAN))
    }

    /// It reads every block, as the runtimes do for `acc_hostptr`.
    pub fn host_address(&self, device: usize) -> Option<usize> {
        let blocks = self.after(0).map(|id| self[id]).filter(|block| !block.is(BlockFlags::ORPHAN));
        let leaves = self.all_leaves();
        let mut all = blocks
            .map(|block| (block.range(), block.device))
            .chain(leaves.map(|leaf| (leaf.range(), leaf.device)));
        all.find_map(|(host, start)| {
            device.checked_sub(start).filter(|&offset| offset < host.len()).map(|offset| host.start + offset)
        })
    }

    /// The link whose descriptor starts at `word`, in a record that is present and belongs to a mirror.
    pub fn link_at(&self, word: usize) -> Option<LinkId> {
        let id = self.find(&(word..word + 1))?;
        self.links_in(id, &(word..word + 1))
            .first()
            .filter(|link| !link.has(LinkFlags::RELEASED))
            .map(|_| (id, word))
    }

    /// The parts of a block's descriptors that lie in `range`.
    pub fn descriptors_in(
        &self,
        id: BlockId,
        range: &Range<usize>,
    ) -> impl Iterator<Item = Range<usize>> + use<'_> {
        let Range { start, end } = *range;
        let near = self.links_in(id, &(start.saturating_sub(LONGEST_DESCRIPTOR)..end));
        near.iter()
            .flat_map(Link::footprint)
            .map(move |bytes| bytes.start.max(start)..bytes.end.min(end))
            .filter(|part| !part.is_empty())
    }

    /// The link of a mirror whose descriptor holds all of `range`.
    pub fn link_around(&self, id: BlockId, range: &Range<usize>) -> Option<LinkId> {
        let near = self.links_in(id, &(range.start.saturating_sub(LONGEST_DESCRIPTOR)..range.start + 1));
        let holds =
            |link: &&Link| link.component.is_some_and(|component| range.end <= link.word + component.size);
        near.last().filter(holds).filter(|link| !link.has(LinkFlags::RELEASED)).map(|link| (id, link.word))
    }

    pub fn is_within_a_descriptor(&self, id: BlockId, range: &Range<usize>) -> bool {
        range.len() <= LONGEST_DESCRIPTOR && self.descriptors_in(id, range).any(|part| part == *range)
    }

    /// Whether no mirror holds the block any more, so that only directives keep it.
    #[inline]
    pub fn is_left_to_directives(&self, id: BlockId) -> bool {
        self.roots.directives > 0
            && self
                .holders(id, self[id].range())
                .all(|holder| self.root_of(holder).is_some_and(Root::is_a_directives))
    }

    /// As in OpenACC, directives that name parts of one mapped range share its count.
    /// One that was counted before the larger range keeps its own.
    fn directive_root(&self, id: BlockId, range: Range<usize>) -> Option<RootId> {
        let holders = self.holders(id, range.clone()).take_while(|_| self.roots.directives > 0);
        let roots =
            holders.filter_map(|holder| if let Holder::Root(root) = holder { Some(root) } else { None });
        let held = |root: &RootId| self.roots[*root].link.region.range();
        roots
            .filter(|root| {
                self.roots[*root].is_a_directives()
                    && held(root).start <= range.start
                    && range.end <= held(root).end
            })
            .min_by_key(|root| held(root).len())
    }

    fn counter(&mut self, root: RootId, is_region: bool) -> &mut u64 {
        match self.roots.get_mut(root) {
            Some(Root { kind: RootKind::Directive { regions, .. }, .. }) if is_region => regions,
            Some(Root { kind: RootKind::Directive { entered, .. }, .. }) => entered,
            _ => unreachable!("it is a directive's root"),
        }
    }

    pub fn count_directive(&mut self, id: BlockId, range: Range<usize>, is_region: bool, brought: bool) {
        let root = self.directive_root(id, range.clone()).unwrap_or_else(|| {
            let mut link = Link::to_bytes(range);
            link.block = id;
            self.add_root(Root { link, kind: RootKind::Directive { entered: 0, regions: 0, brought } })
        });
        *self.counter(root, is_region) += 1;
    }

    pub fn directive_count(
        &self,
        id: BlockId,
        range: Range<usize>,
        is_region: bool,
        finalize: bool,
    ) -> DirectiveCount {
        let Some(root) = self.directive_root(id, range.clone()) else { return DirectiveCount::Missing };
        let RootKind::Directive { entered, regions, brought } = self.roots[root].kind else {
            unreachable!("it is a directive's root")
        };
        let (own, other) = if is_region { (regions, entered) } else { (entered, regions) };
        if other > 0 || (own > 1 && !finalize) {
            return DirectiveCount::Remains(root);
        }
        let links = self.holders(id, range).filter_map(|holder| self.link_id(holder));
        DirectiveCount::Ends {
            root,
            cuts: links.filter(|_| brought && !self[id].is(BlockFlags::FOREIGN)).collect(),
        }
    }

    /// Makes roots of the deferred counts.
    #[cold]
    pub fn enter_deferred(&mut self) -> Result<()> {
        let ranges = Vec::from_iter(self.deferred.ranges());
        for range in ranges {
            match self.find(&range) {
                Some(id) if self[id].range() == range => false,
                Some(_) => self.expand_records(&range)?,
                None => self.expand_leaves(&range)?,
            };
        }
        for ((range, is_region), count) in self.deferred.take() {
            let Some(id) = self.find(&range) else { continue };
            (0..count).for_each(|_| self.count_directive(id, range.clone(), is_region, false));
        }
        Ok(())
    }

    /// For a root that remains.
    pub fn uncount_directive(&mut self, root: RootId, is_region: bool, finalize: bool) {
        let counter = self.counter(root, is_region);
        *counter = if finalize { 0 } else { counter.saturating_sub(1) };
    }
}
