//! Cuts the spans of a call into chunks that each fill one staging buffer.

use super::spans::{Grid, Run, Spans};
use crate::device::{Direction, LANE_BYTES, MAX_MOVES, Move};
use crate::plan::table;
use std::ops::Range;

/// A download reads across a gap of up to this size, rather than start another copy.
const READ_ACROSS: usize = 512;
/// A shorter stretch of adjacent device memory is not worth a copy of its own.
const WORTH_A_COPY: usize = 64 << 10;
const SMALLEST_CHUNK: usize = 256 << 10;
const TASK_BYTES: usize = 64 << 10;
/// Strided bytes are slower to pack, so a task takes fewer.
const STRIDED_TASK_BYTES: usize = 16 << 10;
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

/// What one staging buffer carries.
pub(super) struct Chunk {
    pub content: Content,
    pub tasks: u32,
}

pub(super) enum Content {
    /// An image of one range of device memory. Its tasks are ranges of pieces.
    Image { device: usize, len: usize },
    /// These grids, one after another. Its tasks are ranges of them.
    Packed { grids: Range<usize> },
}

/// One thread's share of packing or unpacking a chunk.
pub(super) struct Task {
    pub chunk: usize,
    pub items: Range<usize>,
    /// Where its first grid lies in a packed chunk.
    pub at: usize,
}

pub struct Schedule {
    pub direction: Direction,
    pub(super) chunks: Vec<Chunk>,
    pub(super) tasks: Vec<Task>,
    pub(super) pieces: Vec<Piece>,
    pub(super) grids: Vec<Grid>,
    pub(super) patches: Vec<(usize, usize)>,
    /// Moves to the device that need no staging.
    pub(super) pinned: Vec<Move>,
    /// The bytes that are staged.
    pub(super) bytes: usize,
}

impl Grid {
    /// The bytes that it takes in a packed chunk.
    pub(super) fn packed_len(&self) -> usize {
        (self.width * self.rows).next_multiple_of(STAGING_ALIGNMENT)
    }
}

impl Schedule {
    pub fn new(spans: Spans, direction: Direction) -> Self {
        let Spans { mut runs, mut grids, mut pinned, mut patches } = spans;
        pinned.sort_by_key(|one| one.from);
        pinned.dedup_by(absorb_pinned);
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
        let pieces = table::with_room(runs.len() + 2 * bytes / TASK_BYTES + 1);
        let mut schedule = Schedule {
            direction,
            chunks: Vec::new(),
            tasks: Vec::new(),
            pieces,
            grids: Vec::new(),
            patches,
            pinned,
            bytes,
        };
        let mut scheduled = 0;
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
                schedule.add_images(stretch, &mut scheduled);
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
        schedule.add_packed(grids, &mut scheduled);
        schedule
    }

    pub fn total_bytes(&self) -> usize {
        self.bytes + self.pinned.iter().map(Move::bytes).sum::<usize>()
    }

    /// The link idles until the first chunk of an upload is packed, and while the last of a download
    /// is unpacked, so chunks are short at that end.
    fn chunk_len(&self, scheduled: usize) -> usize {
        let len =
            if self.direction == Direction::ToDevice { 2 * scheduled } else { (self.bytes - scheduled) / 2 };
        len.next_multiple_of(TASK_BYTES).clamp(SMALLEST_CHUNK, LANE_BYTES)
    }

    /// In the long middle of a large transfer, threads do better with more to themselves.
    fn task_bytes(&self, scheduled: usize) -> usize {
        (scheduled.min(self.bytes - scheduled) / 32)
            .next_multiple_of(TASK_BYTES)
            .clamp(TASK_BYTES, 4 * TASK_BYTES)
    }

    /// Adds a piece or grid at offset `at` to the open chunk's last task, or to a new one if that is full.
    fn assign(&mut self, item: usize, at: usize, task_bytes: usize) {
        let chunk = self.chunks.len();
        match self.tasks.last_mut().filter(|task| task.chunk == chunk && at - task.at < task_bytes) {
            Some(task) => task.items.end += 1,
            None => self.tasks.push(Task { chunk, items: item..item + 1, at }),
        }
    }

    fn close(&mut self, content: Content) {
        let tasks = self.tasks.iter().rev().take_while(|task| task.chunk == self.chunks.len()).count() as u32;
        self.chunks.push(Chunk { content, tasks });
    }

    fn add_images(&mut self, stretch: &[Run], scheduled: &mut usize) {
        let (mut device, mut len, mut most) = (stretch[0].device, 0, self.chunk_len(*scheduled));
        for run in stretch {
            let mut done = 0;
            while done < run.len {
                if run.device + done - device >= most {
                    self.close(Content::Image { device, len });
                    (device, most) = (run.device + done, self.chunk_len(*scheduled));
                }
                let at = run.device + done - device;
                let task_bytes = self.task_bytes(*scheduled);
                let part = (run.len - done).min(most - at).min(task_bytes);
                let len_and_links = (part as u32) << 1 | u32::from(run.has_links);
                self.assign(self.pieces.len(), at, task_bytes);
                self.pieces.push(Piece { host: run.host + done, at: at as u32, len_and_links });
                (done, len, *scheduled) = (done + part, at + part, *scheduled + part);
            }
        }
        self.close(Content::Image { device, len });
    }

    fn add_packed(&mut self, grids: Vec<Grid>, scheduled: &mut usize) {
        let (mut first, mut used, mut most) = (0, 0, self.chunk_len(*scheduled));
        for part in grids.into_iter().flat_map(|grid| split(grid, STRIDED_TASK_BYTES)) {
            if used + part.packed_len() > most || self.grids.len() - first == MAX_MOVES {
                self.close(Content::Packed { grids: first..self.grids.len() });
                (first, used, most) = (self.grids.len(), 0, self.chunk_len(*scheduled));
            }
            self.assign(self.grids.len(), used, STRIDED_TASK_BYTES);
            (used, *scheduled) = (used + part.packed_len(), *scheduled + part.width * part.rows);
            self.grids.push(part);
        }
        if first < self.grids.len() {
            self.close(Content::Packed { grids: first..self.grids.len() });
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

fn absorb_pinned(next: &mut Move, kept: &mut Move) -> bool {
    let overlaps = next.from < kept.from + kept.width;
    if overlaps {
        kept.width = kept.width.max(next.from + next.width - kept.from);
    }
    overlaps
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
