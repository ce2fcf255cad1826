//! Runs of host bytes, with their places on the device.

use std::ops::Range;

/// Unbroken host bytes, and where they lie on the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ByteRun {
    pub host: usize,
    pub device: usize,
    pub len: usize,
    /// One copy never spans two allocations.
    pub allocation: u32,
    /// Bytes after the run that an upload may overwrite.
    pub padding: u16,
    pub has_links: bool,
}

impl ByteRun {
    #[inline]
    pub fn range(&self) -> Range<usize> {
        self.host..self.host + self.len
    }

    #[inline]
    pub fn holds(&self, range: &Range<usize>) -> bool {
        self.host <= range.start && range.end <= self.host + self.len
    }

    #[inline]
    pub fn device_end(&self) -> usize {
        self.device + self.len
    }
}

/// Arrays that are allocated, copied and freed together. They have their allocations on the device to themselves.
pub struct RunList {
    pub runs: Vec<ByteRun>,
    /// The runs of each allocation, which rise in it.
    pub slabs: Vec<Range<usize>>,
    /// From the lowest host byte of any run to the highest.
    pub hull: Range<usize>,
    pub bytes: usize,
}
