//! A block: one range of host memory with one device address.

use crate::host::walk::{BlockId, NO_BLOCK, Region};
use std::ops::Range;

pub const NO_SLAB: u32 = u32::MAX;
pub(super) const NO_LINKS: u32 = u32::MAX;

/// One cache line, so that a look-up misses only once.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Block {
    pub host: usize,
    /// Zero for an unused entry of the table.
    pub len: usize,
    pub device: usize,
    pub slab: u32,
    pub transfers: u32,
    pub seconds: f32,
    /// Device bytes after the block that belong to it.
    pub padding: u16,
    flags: u16,
    /// One link that holds all of it, as the link's block and its offset there. Most blocks have no other holder.
    pub(super) first_holder: (BlockId, u32),
    pub(super) holders: u32,
    /// Which of the table's lists has its links.
    pub(super) links: u32,
    /// The table's time when it last changed.
    pub(super) changed_at: u32,
    /// Two bits for each `Mark`.
    pub(super) marks: u8,
}

const _: () = assert!(size_of::<Block>() == 64);

impl Block {
    /// It can be found by its address. A block is listed once its upload has succeeded, and until it is retired.
    pub const LISTED: u16 = 1;
    /// Its host memory was freed. The device memory stays while a link on the device points at it.
    pub const RETIRED: u16 = 1 << 1;
    /// Only orphans keep it, so it counts as absent.
    pub const ORPHAN: u16 = 1 << 2;
    /// fmirror has entered it in the runtime's present table.
    pub const ASSOCIATED: u16 = 1 << 4;
    /// A directive mapped it.
    pub const FOREIGN: u16 = 1 << 5;
    pub const PUBLISHED: u16 = Self::ASSOCIATED | Self::FOREIGN;
    /// It left the present table when it became an orphan, and returns there if it is taken up.
    pub const WITHDRAWN: u16 = 1 << 6;
    /// What it points at is published too.
    pub const DEEP: u16 = 1 << 7;
    pub const DEVICE_ONLY: u16 = 1 << 8;
    /// Its host memory was page-locked.
    pub const PINNED: u16 = 1 << 9;
    /// It was made for records, not for an array of values.
    pub const RECORDS: u16 = 1 << 10;

    pub(super) const UNUSED: Block = Block::new(0..0, 0);

    /// Until it is placed, its device address is the host's.
    #[inline]
    pub const fn new(host: Range<usize>, flags: u16) -> Self {
        Block {
            host: host.start,
            len: host.end - host.start,
            device: host.start,
            slab: NO_SLAB,
            transfers: 0,
            seconds: 0.0,
            padding: 0,
            flags,
            first_holder: (NO_BLOCK, 0),
            holders: 0,
            links: NO_LINKS,
            changed_at: 0,
            marks: 0,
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

    /// Whether the upload that made it is still under way.
    #[inline]
    pub fn is_new(&self) -> bool {
        !self.is(Block::LISTED | Block::RETIRED)
    }

    #[inline]
    pub fn range(&self) -> Range<usize> {
        self.host..self.host + self.len
    }

    #[inline]
    pub fn contains(&self, range: &Range<usize>) -> bool {
        self.host <= range.start && range.end <= self.host + self.len
    }

    /// Whether a region that lies in the block is all of it.
    #[inline]
    pub fn is_filled_by(&self, region: &Region) -> bool {
        region.len == self.len && region.strided.is_none()
    }

    #[inline]
    pub fn device_address(&self, host: usize) -> usize {
        host.wrapping_sub(self.host).wrapping_add(self.device)
    }

    /// The device memory that it owns.
    #[inline]
    pub fn device_range(&self) -> Range<usize> {
        self.device..self.device + self.len + usize::from(self.padding)
    }

    #[inline]
    pub fn has_links(&self) -> bool {
        self.links != NO_LINKS
    }

    #[inline]
    pub fn is_held(&self) -> bool {
        self.holders > 0
    }

    pub fn holders(&self) -> usize {
        self.holders as usize
    }
}
