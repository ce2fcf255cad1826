//! Cuts the spans of a call into chunks that each fill one staging buffer.

use super::spans::{Grid, Run, Spans};
use crate::device::{Direction, LANE_BYTES, MAX_MOVES};
use std::ops::Range;

/// A download reads across a gap of up to this size, rather than start another copy.
const READ_ACROSS: usize = 512;
/// A shorter stretch of adjacent device memory is not worth a copy of its own.
const WORTH_A_COPY: usize = 64 << 10;
const SMALLEST_CHUNK: usize = 256 << 10;
const STAGING_ALIGNMENT: usize = 16;

/// Host bytes and their offset in the chunk.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub host: usize,
    pub at: u32,
    len_and_links: u32,
}

impl Piece {
    pub fn len(&self) -> usize {
        (self.len_and_links >> 1) as usize
    }

    pub fn has_links(&self) -> bool {
        self.len_and_links & 1 == 1
    }
}

pub(super) enum Chunk {
    /// The buffer is an image of one range of device memory.
    Image { device: usize, len: usize, pieces: Range<usize> },
    /// The buffer holds these grids, one after another.
    Packed { grids: Range<usize> },
}

pub struct Schedule {
    pub direction: Direction,
    pub(super) chunks: Vec<Chunk>,
    pub(super) pieces: Vec<Piece>,
    pub(super) grids: Vec<Grid>,
    pub(super) patches: Vec<(usize, usize)>,
    pub bytes: usize,
}

impl Grid {
    /// The bytes that it takes in a packed chunk.
    pub(super) fn packed_len(&self) -> usize {
        (self.width * self.rows).next_multiple_of(STAGING_ALIGNMENT)
    }
}

impl Schedule {
    pub fn new(spans: Spans, direction: Direction, threads: usize) -> Self {
        let Spans { mut runs, mut grids, mut patches } = spans;
        if !runs.is_sorted_by_key(|run| run.device) {
            runs.sort_by_key(|run| run.device);
        }
        runs.dedup_by(absorb_overlap);
        grids.sort_unstable();
        grids.dedup();
        patches.sort_by_key(|patch| patch.0);
        patches.shrink_to_fit();
        let bytes = runs.iter().map(|run| run.len).sum::<usize>()
            + grids.iter().map(|grid| grid.width * grid.rows).sum::<usize>();
        let pieces = Vec::with_capacity(runs.len() + bytes / SMALLEST_CHUNK + 1);
        let mut schedule =
            Schedule { direction, chunks: Vec::new(), pieces, grids: Vec::new(), patches, bytes };
        // A few chunks for each thread keep the link busy from early on until late.
        let chunk_len = (bytes / (4 * threads)).next_multiple_of(4096).clamp(SMALLEST_CHUNK, LANE_BYTES);
        let adjacent = |left: &Run, right: &Run| {
            let slack = if direction == Direction::ToHost { READ_ACROSS } else { left.padding.into() };
            left.allocation == right.allocation && right.device.wrapping_sub(left.device + left.len) <= slack
        };
        for stretch in runs.chunk_by(adjacent) {
            let last = stretch[stretch.len() - 1];
            if last.device + last.len - stretch[0].device >= WORTH_A_COPY
                || stretch.len() == runs.len()
                || stretch.len() > 16
            {
                schedule.add_images(stretch, chunk_len);
            } else {
                let as_grid = |run: &Run| Grid {
                    device: run.device,
                    host: run.host,
                    width: run.len,
                    rows: 1,
                    pitch: 0,
                    has_links: run.has_links,
                };
                grids.extend(stretch.iter().map(as_grid));
            }
        }
        schedule.add_packed(grids, chunk_len);
        schedule
    }

    fn add_images(&mut self, stretch: &[Run], chunk_len: usize) {
        let (mut device, mut first, mut len) = (stretch[0].device, self.pieces.len(), 0);
        for run in stretch {
            let mut done = 0;
            while done < run.len {
                if run.device + done - device >= chunk_len {
                    self.chunks.push(Chunk::Image { device, len, pieces: first..self.pieces.len() });
                    (device, first) = (run.device + done, self.pieces.len());
                }
                let at = run.device + done - device;
                let part = (run.len - done).min(chunk_len - at);
                let len_and_links = (part as u32) << 1 | u32::from(run.has_links);
                self.pieces.push(Piece { host: run.host + done, at: at as u32, len_and_links });
                (done, len) = (done + part, at + part);
            }
        }
        self.chunks.push(Chunk::Image { device, len, pieces: first..self.pieces.len() });
    }

    fn add_packed(&mut self, grids: Vec<Grid>, chunk_len: usize) {
        let (mut first, mut used) = (0, 0);
        for part in grids.into_iter().flat_map(|grid| split(grid, chunk_len)) {
            if used + part.packed_len() > chunk_len || self.grids.len() - first == MAX_MOVES {
                self.chunks.push(Chunk::Packed { grids: first..self.grids.len() });
                (first, used) = (self.grids.len(), 0);
            }
            used += part.packed_len();
            self.grids.push(part);
        }
        if first < self.grids.len() {
            self.chunks.push(Chunk::Packed { grids: first..self.grids.len() });
        }
    }
}

/// Aliases name the same bytes many times; they move once.
fn absorb_overlap(next: &mut Run, kept: &mut Run) -> bool {
    let same_block = next.device.wrapping_sub(next.host) == kept.device.wrapping_sub(kept.host);
    let joins = next.device <= kept.device + kept.len && same_block && next.allocation == kept.allocation;
    if joins {
        if next.device + next.len >= kept.device + kept.len {
            (kept.len, kept.padding) = (next.device + next.len - kept.device, next.padding);
        }
        kept.has_links |= next.has_links;
    }
    joins
}

/// Parts of a grid that each fit in `most` bytes.
fn split(grid: Grid, most: usize) -> impl Iterator<Item = Grid> {
    let rows_at_once = (most / grid.width).max(1);
    (0..grid.rows).step_by(rows_at_once).flat_map(move |row| {
        (0..grid.width).step_by(most).map(move |column| {
            let offset = row * grid.pitch + column;
            let (width, rows) = (most.min(grid.width - column), rows_at_once.min(grid.rows - row));
            Grid { device: grid.device + offset, host: grid.host + offset, width, rows, ..grid }
        })
    })
}
