//! A block: one range of host memory with one device address, and whoever holds it.

use crate::layout::View;
use crate::plan::{BlockId, Link, NO_BLOCK, Region};
use crate::transfer::Place;
use rangemap::{RangeMap, RangeSet};
use rustc_hash::FxHashMap;
use std::ops::Range;

pub const NO_SLAB: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Side {
    Host,
    Device,
}

/// Counts belong to the exact object passed: its address, type and shape.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct RootKey(Region, u32, u32);

impl RootKey {
    pub fn of(root: &Link) -> Self {
        RootKey(root.region.clone(), root.signature(), root.shape)
    }
}

pub struct Mirror {
    pub root: Link,
    pub view: View,
    /// Zero while it is parked.
    pub count: u64,
}

/// What few blocks need.
#[derive(Default)]
pub struct Rare {
    pub mirrors: FxHashMap<RootKey, Mirror>,
    /// Holds on less than the whole block.
    parts: FxHashMap<Region, u32>,
    /// For memory that someone else mapped: its words before they were patched; `None` for a host address.
    pub saved: Vec<(usize, Option<usize>)>,
    stale: RangeMap<usize, Side>,
}

#[derive(Default)]
struct Extra {
    links: Vec<Link>,
    rare: Option<Box<Rare>>,
}

/// Some of the bytes of a block.
pub enum Share {
    Nothing,
    All,
    Within(RangeSet<usize>),
}

/// One cache line, so that a look-up misses only once.
#[derive(Default)]
#[repr(align(64))]
pub struct Block {
    pub host: usize,
    /// Zero for a free entry of the table.
    pub len: usize,
    pub device: usize,
    extra: Option<Box<Extra>>,
    /// A block and one of its links that probably points here.
    pub referrer: (BlockId, u32),
    /// How many links and mirrors hold all of it.
    whole: u32,
    pub slab: u32,
    pub signature: u32,
    pub transfers: u32,
    pub seconds: f32,
    /// Device bytes after the block that belong to it.
    pub padding: u16,
    flags: u16,
}

const _: () = assert!(size_of::<Block>() == 64);

impl Block {
    /// It is in the index. One that the host has freed is not, but may still be held.
    pub const LISTED: u16 = 1;
    /// It is in the runtime's table, in memory that the runtime allocated.
    pub const PLACED: u16 = 1 << 1;
    /// It is in the runtime's table, in memory that fmirror manages.
    pub const ASSOCIATED: u16 = 1 << 2;
    /// Someone else mapped it.
    pub const FOREIGN: u16 = 1 << 3;
    pub const PUBLISHED: u16 = Self::PLACED | Self::ASSOCIATED | Self::FOREIGN;
    /// What it points at is published too.
    pub const DEEP: u16 = 1 << 4;
    pub const DEVICE_ONLY: u16 = 1 << 5;
    /// Its host memory was page-locked.
    pub const PINNED: u16 = 1 << 6;
    /// Only `mirror_attach` can still find it.
    pub const ORPHAN: u16 = 1 << 7;
    /// It held links to attach when it was placed.
    pub const LINKED: u16 = 1 << 8;

    const STALE_ON_HOST: u16 = 1 << 9;
    const STALE_ON_DEVICE: u16 = 1 << 10;
    const STALE_IN_PARTS: u16 = 1 << 11;
    pub const STALE: u16 = Self::STALE_ON_HOST | Self::STALE_ON_DEVICE | Self::STALE_IN_PARTS;

    #[inline]
    pub fn new(host: Range<usize>, signature: u32, flags: u16) -> Self {
        let (len, host) = (host.len(), host.start);
        Block {
            host,
            len,
            device: host,
            referrer: (NO_BLOCK, 0),
            slab: NO_SLAB,
            signature,
            flags,
            ..Block::default()
        }
    }

    /// Whether any of `flags` is set.
    #[inline]
    pub fn is(&self, flags: u16) -> bool {
        self.flags & flags != 0
    }

    #[inline]
    pub fn set(&mut self, flags: u16, on: bool) {
        self.flags = if on { self.flags | flags } else { self.flags & !flags };
    }

    #[inline]
    pub fn range(&self) -> Range<usize> {
        self.host..self.host + self.len
    }

    #[inline]
    pub fn contains(&self, range: &Range<usize>) -> bool {
        self.host <= range.start && range.end <= self.host + self.len
    }

    /// Whether a link names this very block: its address, size and type.
    #[inline]
    pub fn is_named_by(&self, link: &Link) -> bool {
        self.range() == link.region.range() && self.signature == link.signature()
    }

    #[inline]
    pub fn device_address(&self, host: usize) -> usize {
        host.wrapping_sub(self.host).wrapping_add(self.device)
    }

    #[inline]
    pub fn place(&self, id: BlockId) -> Place {
        let allocation = if self.slab == NO_SLAB { !id } else { self.slab };
        Place { shift: self.device_address(0), end: self.host + self.len, padding: self.padding, allocation }
    }

    #[inline]
    pub fn links(&self) -> &[Link] {
        self.extra.as_ref().map_or(&[], |extra| &extra.links)
    }

    pub fn links_mut(&mut self) -> &mut Vec<Link> {
        &mut self.extra.get_or_insert_default().links
    }

    /// The positions of the links whose words lie in `range`.
    pub fn positions_in(&self, range: &Range<usize>) -> Range<usize> {
        let position = |address| self.links().partition_point(|link| link.word < address);
        position(range.start)..position(range.end)
    }

    pub fn links_in(&self, range: &Range<usize>) -> &[Link] {
        &self.links()[self.positions_in(range)]
    }

    #[inline]
    pub fn rare(&self) -> Option<&Rare> {
        self.extra.as_ref()?.rare.as_deref()
    }

    pub fn rare_mut(&mut self) -> &mut Rare {
        self.extra.get_or_insert_default().rare.get_or_insert_default()
    }

    pub fn mirrors(&self) -> impl Iterator<Item = &Mirror> {
        self.rare().into_iter().flat_map(|rare| rare.mirrors.values()).filter(|mirror| mirror.count > 0)
    }

    #[inline]
    fn is_whole(&self, region: &Region) -> bool {
        region.len == self.len && region.strided.is_none()
    }

    #[inline]
    pub fn hold(&mut self, region: &Region) {
        if self.is_whole(region) {
            self.whole += 1;
        } else {
            *self.rare_mut().parts.entry(region.clone()).or_default() += 1;
        }
    }

    #[inline]
    pub fn let_go(&mut self, region: &Region) {
        if self.is_whole(region) {
            self.whole -= 1;
        } else if let Some(count @ 2..) = self.rare_mut().parts.remove(region) {
            self.rare_mut().parts.insert(region.clone(), count - 1);
        }
    }

    #[inline]
    pub fn is_held(&self) -> bool {
        self.whole > 0 || self.rare().is_some_and(|rare| !rare.parts.is_empty())
    }

    pub fn holders(&self) -> usize {
        self.whole as usize + self.rare().map_or(0, |rare| rare.parts.values().sum::<u32>() as usize)
    }

    /// The bytes that nothing holds.
    #[inline]
    pub fn unheld(&self) -> Share {
        match self.rare().filter(|rare| !rare.parts.is_empty()) {
            _ if self.whole > 0 => Share::Nothing,
            None => Share::All,
            Some(rare) => {
                let held: RangeSet<usize> = rare.parts.keys().flat_map(Region::runs).collect();
                Share::Within(held.gaps(&self.range()).collect())
            }
        }
    }

    #[inline]
    pub fn credit(&mut self, transfers: u32, seconds: f32) {
        (self.transfers, self.seconds) = (self.transfers.saturating_add(transfers), self.seconds + seconds);
    }

    fn stale_flag(side: Side) -> u16 {
        if side == Side::Host { Self::STALE_ON_HOST } else { Self::STALE_ON_DEVICE }
    }

    pub fn stale_on(&self, side: Side) -> Share {
        match self.rare().filter(|_| self.is(Self::STALE_IN_PARTS)) {
            Some(rare) => Share::Within(
                rare.stale.iter().filter(|entry| *entry.1 == side).map(|entry| entry.0.clone()).collect(),
            ),
            None if self.is(Self::stale_flag(side)) => Share::All,
            None => Share::Nothing,
        }
    }

    /// Records which side of `range` is out of date; `None` for neither.
    pub fn mark(&mut self, range: Range<usize>, stale: Option<Side>) {
        let whole = self.range();
        if range == whole {
            self.set(Self::STALE, false);
            return self.set(stale.map_or(0, Self::stale_flag), true);
        }
        if !self.is(Self::STALE_IN_PARTS) {
            let before = [Side::Host, Side::Device].into_iter().find(|&side| self.is(Self::stale_flag(side)));
            self.rare_mut().stale = before.map(|side| (whole, side)).into_iter().collect();
        }
        let parts = &mut self.rare_mut().stale;
        match stale {
            Some(side) => parts.insert(range, side),
            None => parts.remove(range),
        }
        let any_left = !parts.is_empty();
        self.set(Self::STALE, false);
        self.set(Self::STALE_IN_PARTS, any_left);
    }
}

impl Share {
    pub fn contains(&self, address: usize) -> bool {
        match self {
            Share::Nothing => false,
            Share::All => true,
            Share::Within(set) => set.contains(&address),
        }
    }

    pub fn clip(&self, range: Range<usize>, mut emit: impl FnMut(Range<usize>)) {
        match self {
            Share::Nothing => {}
            Share::All => emit(range),
            Share::Within(set) => set
                .overlapping(&range)
                .for_each(|part| emit(part.start.max(range.start)..part.end.min(range.end))),
        }
    }
}
