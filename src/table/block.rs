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
    flags: BlockFlags,
    /// One link that holds all of it, as the link's block and its offset there. Most blocks have no other holder.
    pub(super) first_holder: (BlockId, u32),
    pub(super) holders: u32,
    /// Which of the table's lists has its links.
    pub(super) links: u32,
    /// The table's time when it last changed.
    pub(super) changed_at: u32,
    /// Two bits for each `Mark`.
    pub(super) marks: u8,
    /// How many kernels had been launched when all of it last moved. It stops at the largest number.
    pub(super) moved_at: [u8; 3],
}

const _: () = assert!(size_of::<Block>() == 64);

bitflags::bitflags! {
    #[derive(Clone, Copy)]
    pub struct BlockFlags: u16 {
        /// It can be found by its address. A block is listed once its upload has succeeded, and until it is retired.
        const LISTED = 1;
        /// Its host memory was freed. The device memory stays while a link on the device points at it.
        const RETIRED = 1 << 1;
        /// Only orphans keep it, so it counts as absent.
        const ORPHAN = 1 << 2;
        /// fmirror has entered it in the runtime's present table.
        const ASSOCIATED = 1 << 4;
        /// A directive mapped it.
        const FOREIGN = 1 << 5;
        const PUBLISHED = Self::ASSOCIATED.bits() | Self::FOREIGN.bits();
        /// It left the present table when it became an orphan, and returns there if it is taken up.
        const WITHDRAWN = 1 << 6;
        /// What it points at is published too.
        const DEEP = 1 << 7;
        const DEVICE_ONLY = 1 << 8;
        /// Its host memory was page-locked.
        const PINNED = 1 << 9;
        /// It was made for records, not for an array of values.
        const RECORDS = 1 << 10;
        /// It was freed with results that a copyout had left to its caller, who may yet release the object.
        const HAD_RESULTS = 1 << 11;
        /// Without it, no root needs to be looked for among its holders.
        const HAS_HAD_ROOT = 1 << 12;
        /// It lies on a thread's stack.
        const LOCAL = 1 << 3;
    }
}

impl Block {
    pub(super) const UNUSED: Block = Block::new(0..0, BlockFlags::empty());

    /// Until it is placed, its device address is the host's.
    #[inline]
    pub const fn new(host: Range<usize>, flags: BlockFlags) -> Self {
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
            moved_at: [0; 3],
        }
    }

    /// Whether any of `flags` is set.
    #[inline]
    pub fn is(&self, flags: BlockFlags) -> bool {
        self.flags.intersects(flags)
    }

    #[inline]
    pub fn set(&mut self, flags: BlockFlags, on: bool) {
        self.flags.set(flags, on);
    }

    /// Whether the upload that made it is still under way.
    #[inline]
    pub fn is_new(&self) -> bool {
        !self.is(BlockFlags::LISTED | BlockFlags::RETIRED)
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

    /// Whether one link holds all of it, and nothing else holds any.
    #[inline]
    pub fn has_one_link(&self) -> bool {
        self.holders == 1 && self.first_holder.0 != NO_BLOCK
    }

    /// Whether a kernel was launched since all of it last moved, given how many there have been.
    pub fn has_seen_launch(&self, launches: u32) -> bool {
        self.moved_at != launch_stamp(launches) || self.moved_at == [u8::MAX; 3]
    }

    pub fn holders(&self) -> usize {
        self.holders as usize
    }
}

#[inline]
pub(super) fn launch_stamp(launches: u32) -> [u8; 3] {
    let [low, middle, high, _] = launches.min((1 << 24) - 1).to_le_bytes();
    [low, middle, high]
}
