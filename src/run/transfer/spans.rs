//! The host bytes that one call moves, and where they lie on the device.

use super::pins::{SMALLEST_PINNED, whole_pages};
use crate::backend::Move;
use crate::host::View;
use crate::host::walk::{ByteRun, Region, RunList, large};
use rustc_hash::FxHashSet;
use std::ops::Range;
use std::sync::Arc;

/// Below this many rows, a longer dimension makes better rows.
const FEW_ROWS: usize = 8;

/// How a block's host addresses map to the device.
#[derive(Clone, Copy)]
pub struct Place {
    /// Added to a host address, wrapping, to give the device address.
    pub shift: usize,
    /// Where the block ends on the host, and how many bytes of padding it owns after that.
    pub end: usize,
    pub padding: u16,
    /// One copy never spans two allocations.
    pub allocation: u32,
}

impl Place {
    /// For memory that is in no block.
    pub fn shifted(shift: usize) -> Self {
        Place { shift, end: 0, padding: 0, allocation: 0 }
    }
}

/// Rows that are `pitch` bytes apart, on the host and on the device alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Grid {
    pub device: usize,
    pub host: usize,
    pub width: usize,
    pub rows: usize,
    pub pitch: usize,
    pub has_links: bool,
}

impl Grid {
    pub fn of(run: &ByteRun) -> Grid {
        Grid {
            device: run.device,
            host: run.host,
            width: run.len,
            rows: 1,
            pitch: 0,
            has_links: run.has_links,
        }
    }
}

#[derive(Default)]
pub struct Spans {
    /// Runs that are in order already, and are not copied.
    pub(super) lists: Vec<Arc<RunList>>,
    pub(super) runs: Vec<ByteRun>,
    pub(super) grids: Vec<Grid>,
    /// Page-locked bytes, as moves to the device.
    pub(super) pinned: Vec<Move>,
    /// Host addresses of words, and the values that the device gets in their place.
    pub(super) patches: Vec<(usize, usize)>,
    /// Whether the runs must be sorted. They need not be if, within each allocation, they follow each other and rise.
    pub(super) is_disordered: bool,
    /// The allocation of the last run, and where on the device that run ends.
    last_allocation: u32,
    last_end: usize,
    allocations: FxHashSet<u32>,
}

impl Spans {
    pub fn with_room(runs: usize, patches: usize) -> Self {
        Spans { runs: large::with_room(runs), patches: large::with_room(patches), ..Spans::default() }
    }

    #[inline]
    pub fn push(&mut self, place: Place, host: Range<usize>, has_links: bool) {
        let padding = if host.end == place.end { place.padding } else { 0 };
        let device = host.start.wrapping_add(place.shift);
        if !host.is_empty() {
            self.push_run(ByteRun {
                host: host.start,
                device,
                len: host.len(),
                allocation: place.allocation,
                padding,
                has_links,
            });
        }
    }

    /// For bytes without links that often continue the last run on both sides.
    #[inline]
    pub fn push_or_extend(&mut self, place: Place, host: Range<usize>) {
        let next = (host.start, host.start.wrapping_add(place.shift), place.allocation);
        match self
            .runs
            .last_mut()
            .filter(|last| (last.range().end, last.device_end(), last.allocation) == next)
        {
            Some(last) => {
                last.len += host.len();
                self.last_end = last.device_end();
            }
            None => self.push(place, host, false),
        }
    }

    /// A whole block without links.
    #[inline(always)]
    pub fn push_block(&mut self, host: Range<usize>, device: usize, allocation: u32, padding: u16) {
        self.push_run(ByteRun {
            host: host.start,
            device,
            len: host.end - host.start,
            allocation,
            padding,
            has_links: false,
        });
    }

    #[inline(always)]
    fn push_run(&mut self, run: ByteRun) {
        if run.allocation != self.last_allocation || run.device < self.last_end || self.last_end == 0 {
            self.note_jump(run.allocation);
        }
        self.last_end = run.device_end();
        self.runs.push(run);
    }

    #[cold]
    fn note_jump(&mut self, allocation: u32) {
        self.is_disordered = self.is_disordered || !self.allocations.insert(allocation);
        self.last_allocation = allocation;
    }

    pub fn push_list(&mut self, list: &Arc<RunList>) {
        self.lists.push(list.clone());
    }

    /// For bytes of a page-locked block. Only whole pages are guarded, so the two ends are staged.
    pub fn push_pinned(&mut self, place: Place, host: Range<usize>) {
        if host.len() < SMALLEST_PINNED {
            return self.push(place, host, false);
        }
        let pages = whole_pages(&host);
        self.push(place, host.start..pages.start, false);
        self.push(place, pages.end..host.end, false);
        self.pinned.push(Move::dense(pages.start, pages.start.wrapping_add(place.shift), pages.len()));
    }

    pub fn push_rows(
        &mut self,
        place: Place,
        first: Range<usize>,
        rows: usize,
        pitch: usize,
        has_links: bool,
    ) {
        if rows == 1 || pitch == first.len() {
            return self.push(place, first.start..first.start + rows * first.len(), has_links);
        }
        let device = first.start.wrapping_add(place.shift);
        self.grids.push(Grid { device, host: first.start, width: first.len(), rows, pitch, has_links });
    }

    #[inline(always)]
    pub fn push_region(&mut self, place: Place, region: &Region) {
        match &region.strided {
            Some(view) => self.push_strided(place, view, region.range()),
            None => self.push(place, region.range(), false),
        }
    }

    fn push_strided(&mut self, place: Place, view: &View, span: Range<usize>) {
        let mut outer = view.in_address_order();
        let longest = (0..outer.dims.len()).max_by_key(|&axis| outer.dims[axis].extent);
        let Some(longest) = longest else { return self.push(place, span, false) };
        let rows = outer.dims.remove(if outer.dims[0].extent < FEW_ROWS { longest } else { 0 });
        for start in outer.elements() {
            self.push_rows(place, start..start + outer.element_len, rows.extent, rows.stride as usize, false);
        }
    }

    /// The host bytes, apart from lists. Each range lies in one block.
    pub fn host_ranges(&self) -> Vec<Range<usize>> {
        let runs = self.runs.iter().map(|run| run.host..run.host + run.len);
        let pinned = self.pinned.iter().map(|pages| pages.from..pages.from + pages.width);
        let rows = self.grids.iter().flat_map(|grid| {
            (0..grid.rows).map(|row| grid.host + row * grid.pitch).map(|start| start..start + grid.width)
        });
        runs.chain(pinned).chain(rows).collect()
    }

    #[inline]
    pub fn patch(&mut self, word: usize, value: usize) {
        self.patches.push((word, value));
    }

    pub fn patch_all(&mut self, words: impl ExactSizeIterator<Item = (usize, usize)>) {
        large::reserve(&mut self.patches, words.len());
        self.patches.extend(words);
    }
}
