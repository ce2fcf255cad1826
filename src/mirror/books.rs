//! The books of one device: its blocks, and through their links the structure that the device has.

use super::block::{Block, Mirror, RootKey};
use super::block_set::BlockSet;
use super::index::Index;
use crate::layout::{Type, View};
use crate::plan::{BlockId, Link, describe_chain, table};
use std::ops::Range;

/// A link that `mirror_attach` replaced. It keeps its target until its record's next call.
pub struct Orphan {
    pub link: Link,
    pub holder: BlockId,
}

#[derive(Default)]
pub struct Books {
    blocks: Vec<Block>,
    free: Vec<BlockId>,
    index: Index,
    /// How many blocks are `FOREIGN`.
    foreign: usize,
    pub orphans: Vec<Orphan>,
    /// The slabs of mirrors that were deleted, but are kept in case the same object comes back.
    pub parked_slabs: Vec<u32>,
    /// The blocks that kept routes depend on.
    pub routed: BlockSet,
    /// One of them has changed.
    pub disturbed: bool,
}

impl std::ops::Index<BlockId> for Books {
    type Output = Block;

    #[inline]
    fn index(&self, id: BlockId) -> &Block {
        &self.blocks[id as usize]
    }
}

impl std::ops::IndexMut<BlockId> for Books {
    #[inline]
    fn index_mut(&mut self, id: BlockId) -> &mut Block {
        &mut self.blocks[id as usize]
    }
}

impl Books {
    pub fn len(&self) -> usize {
        self.blocks.len() - self.free.len()
    }

    pub fn is_listed(&self, id: BlockId) -> bool {
        self.blocks.get(id as usize).is_some_and(|block| block.is(Block::LISTED))
    }

    #[inline]
    pub fn is_parked(&self, id: BlockId) -> bool {
        self.parked_slabs.contains(&self[id].slab)
    }

    #[inline]
    pub fn is_in_use(&self, id: BlockId) -> bool {
        !self[id].is(Block::ORPHAN) && !self.is_parked(id)
    }

    pub fn ids(&self) -> impl Iterator<Item = BlockId> + '_ {
        (0..self.blocks.len() as BlockId).filter(|&id| self[id].len > 0)
    }

    /// Access for a change that kept routes must not outlive.
    #[inline]
    pub fn disturb(&mut self, id: BlockId) -> &mut Block {
        self.disturbed = self.disturbed || self.routed.contains(id);
        &mut self[id]
    }

    pub fn add_routed(&mut self, blocks: &BlockSet) {
        self.routed = std::mem::take(&mut self.routed).with(blocks);
    }

    /// Credits blocks with transfers, and shares their time out by size.
    pub fn credit(&mut self, blocks: &BlockSet, transfers: u32, seconds: f32) {
        let per_byte = seconds / blocks.iter().map(|id| self[id].len).sum::<usize>().max(1) as f32;
        blocks.iter().for_each(|id| {
            let block = &mut self[id];
            block.credit(transfers, per_byte * block.len as f32);
        });
    }

    pub fn has_foreign(&self) -> bool {
        self.foreign > 0
    }

    /// Adds blocks that nothing can find yet.
    pub fn add(&mut self, mut blocks: Vec<Block>) -> Vec<BlockId> {
        self.foreign += blocks.iter().filter(|block| block.is(Block::FOREIGN)).count();
        let reused = self.free.len().min(blocks.len());
        let mut ids: Vec<_> = self.free.drain(self.free.len() - reused..).rev().collect();
        ids.extend((self.blocks.len() as BlockId..).take(blocks.len() - reused));
        if self.blocks.is_empty() {
            self.blocks = blocks;
            return ids;
        }
        table::reserve(&mut self.blocks, blocks.len() - reused);
        self.blocks.extend(blocks.drain(reused..));
        ids.iter().zip(blocks).for_each(|(&id, block)| self[id] = block);
        ids
    }

    /// `ids` must rise by host address.
    pub fn list(&mut self, ids: &[BlockId]) {
        let mut entries = table::with_room(ids.len());
        entries.extend(ids.iter().map(|&id| {
            self[id].set(Block::LISTED, true);
            (self[id].host, id)
        }));
        self.index.insert(&entries);
    }

    pub fn unlist(&mut self, ids: &[BlockId]) {
        let mut starts = table::with_room(ids.len());
        for &id in ids {
            let block = self.disturb(id);
            starts.extend(block.is(Block::LISTED).then_some(block.host));
            block.set(Block::LISTED, false);
        }
        starts.sort();
        self.index.remove(&starts);
    }

    pub fn remove(&mut self, ids: &[BlockId]) {
        self.unlist(ids);
        for &id in ids {
            self.foreign -= usize::from(std::mem::take(&mut self[id]).is(Block::FOREIGN));
        }
        if self.len() == ids.len() {
            (self.blocks, self.free) = (Vec::new(), Vec::new());
        } else {
            self.free.extend(ids.iter().rev());
        }
    }

    /// The listed block that holds all of `range`, whatever its state.
    #[inline]
    pub fn containing(&self, range: &Range<usize>) -> Option<BlockId> {
        // Counting, not searching, lets the processor fetch all the candidates at once.
        let guess = self.index.guess(range.start).map(|ids| {
            ids.start + (ids.start + 1..ids.end).filter(|&id| self[id].host <= range.start).count() as BlockId
        });
        let holds = |&id: &BlockId| self[id].contains(range);
        guess.filter(holds).or_else(|| self.index.at_or_before(range.start).filter(holds))
    }

    /// The block that holds all of `range`, if that is on the device as users see it.
    #[inline]
    pub fn find(&self, range: &Range<usize>) -> Option<BlockId> {
        self.containing(range).filter(|&id| self.is_in_use(id))
    }

    /// The listed blocks that end after `address`, rising.
    pub fn after(&self, address: usize) -> impl Iterator<Item = BlockId> + '_ {
        self.index.onwards(address).filter(move |&id| self[id].range().end > address)
    }

    /// The listed blocks that share a byte with `range`, rising.
    pub fn overlapping(&self, range: Range<usize>) -> impl Iterator<Item = BlockId> + '_ {
        self.after(range.start).take_while(move |&id| self[id].host < range.end)
    }

    pub fn mirror(&self, id: BlockId, key: &RootKey) -> Option<&Mirror> {
        self[id].rare()?.mirrors.get(key)
    }

    /// The hinted link to a block, if it still points there.
    #[inline]
    pub fn referrer(&self, id: BlockId) -> Option<(BlockId, &Link)> {
        let (holder, position) = self[id].referrer;
        let link = self.blocks.get(holder as usize)?.links().get(position as usize)?;
        (link.is_followed() && link.block == id).then_some((holder, link))
    }

    /// Every link to a block, as its holder and position. It searches all links unless the hint is the only one.
    pub fn referrers(&self, id: BlockId) -> Vec<(BlockId, usize)> {
        if self[id].holders() == 1 && self.referrer(id).is_some() {
            return vec![(self[id].referrer.0, self[id].referrer.1 as usize)];
        }
        let positions = |holder: BlockId| {
            let links = self[holder].links().iter().enumerate();
            links
                .filter(move |(_, link)| link.is_followed() && link.block == id)
                .map(move |(position, _)| (holder, position))
        };
        self.ids().flat_map(positions).collect()
    }

    /// The largest mirror that reaches `address`.
    fn mirror_at(&self, address: usize) -> Option<&Mirror> {
        let mirrors = self[self.containing(&(address..address + 1))?].mirrors();
        mirrors
            .filter(|mirror| mirror.root.region.range().contains(&address))
            .max_by_key(|mirror| mirror.root.region.len)
    }

    /// A root or a link whose target holds `address`.
    pub fn link_to(&self, address: usize) -> Option<&Link> {
        let id = self.containing(&(address..address + 1))?;
        let reaches = |link: &&Link| link.region.range().contains(&address);
        let search =
            || self.referrers(id).into_iter().map(|(holder, at)| &self[holder].links()[at]).find(reaches);
        let root = self.mirror_at(address).map(|mirror| &mirror.root);
        root.or_else(|| self.referrer(id).map(|(_, link)| link).filter(reaches)).or_else(search)
    }

    /// The path of a mirrored object of type `ty` at `address`; `whole` if it is an array.
    pub fn path_to(&self, address: usize, ty: Option<&Type>, whole: bool) -> String {
        let holder = |address| -> Option<(Link, View)> {
            let link = self.link_to(address)?;
            Some((
                link.clone(),
                self.mirror_at(address).map_or_else(|| link.view(), |mirror| mirror.view.clone()),
            ))
        };
        match describe_chain(address, ty, whole, holder) {
            unknown if unknown == "..." => "x".to_owned(),
            path => path,
        }
    }
}
