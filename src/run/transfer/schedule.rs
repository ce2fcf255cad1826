//! Cuts the spans of a call into chunks that each fill one staging buffer.

use super::checksums::Checksums;
use super::spans::{Grid, Spans};
use crate::backend::{Direction, MAX_MOVES, Move, STAGING_BYTES};
use crate::host::walk::{ByteRun, RunList};
use parking_lot::Mutex;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

/// A download reads across a gap of up to this size, rather than start another copy.
const READ_ACROSS: usize = 512;
/// A shorter stretch of adjacent device memory is not worth a copy of its own.
const WORTH_A_COPY: usize = 64 << 10;
const SMALLEST_CHUNK: usize = 256 << 10;
const TASK_BYTES: usize = 64 << 10;
/// Strided bytes are slower to pack, so a task takes fewer.
const STRIDED_TASK_BYTES: usize = 16 << 10;
const STAGING_ALIGNMENT: usize = 16;

/// What one staging buffer carries.
pub(super) struct Chunk {
    pub content: Content,
    pub tasks: u32,
}

pub(super) enum Content {
    /// An image of one range of device memory. Its tasks are windows on it.
    Image { device: usize, len: usize, source: Source },
    /// These grids, one after another. Its tasks are ranges of them.
    Packed { grids: Range<usize> },
}

/// The list that a task's runs lie in.
#[derive(Clone, Copy)]
pub(super) enum Source {
    Own,
    List(usize),
}

/// One thread's part of packing or unpacking a chunk.
pub(super) struct Task {
    pub chunk: usize,
    /// Its runs or its grids. Of the first and the last run, only a part may lie in the window.
    pub items: Range<usize>,
    /// Its bytes of the chunk.
    pub window: Range<usize>,
}

pub struct Schedule {
    pub direction: Direction,
    pub(super) chunks: Vec<Chunk>,
    pub(super) tasks: Vec<Task>,
    runs: Vec<ByteRun>,
    lists: Vec<Arc<RunList>>,
    pub(super) grids: Vec<Grid>,
    /// The grids as the call gave them, before they were cut and joined by short runs.
    strided: Vec<Grid>,
    pub(super) patches: Arc<Vec<(usize, usize)>>,
    /// Moves to the device that need no staging.
    pub(super) pinned: Vec<Move>,
    /// The bytes that are staged.
    pub(super) bytes: usize,
    /// If a download has them, it notes there what it stages.
    pub checksums: Option<Arc<Checksums>>,
    /// The least length of a candidate, and the candidates.
    candidates: OnceLock<(usize, Vec<ByteRun>)>,
    /// The last remainder, after the candidates that were left in it.
    remainder: Mutex<Option<(Vec<ByteRun>, Arc<Schedule>)>>,
}

impl Grid {
    /// The bytes that it takes in a packed chunk.
    pub(super) fn packed_len(&self) -> usize {
        (self.width * self.rows).next_multiple_of(STAGING_ALIGNMENT)
    }
}

impl Schedule {
    pub fn new(spans: Spans, direction: Direction) -> Self {
        let Spans { lists, mut runs, mut grids, mut pinned, mut patches, is_disordered, .. } = spans;
        pinned.sort_by_key(|one| one.from);
        pinned.dedup_by(absorb_pinned);
        if is_disordered {
            runs.sort_by_key(|run| run.device);
            runs.dedup_by(absorb_overlap);
        }
        grids.sort_unstable();
        grids.dedup();
        patches.sort_by_key(|patch| patch.0);
        Schedule { pinned, ..Schedule::cut(direction, runs, lists, grids, Arc::new(patches)) }
    }

    fn cut(
        direction: Direction,
        runs: Vec<ByteRun>,
        lists: Vec<Arc<RunList>>,
        mut grids: Vec<Grid>,
        patches: Arc<Vec<(usize, usize)>>,
    ) -> Self {
        let (stretches, run_bytes) = stretches(&runs, direction);
        let bytes = run_bytes
            + lists.iter().map(|list| list.bytes).sum::<usize>()
            + grids.iter().map(|grid| grid.width * grid.rows).sum::<usize>();
        let mut schedule = Schedule {
            direction,
            chunks: Vec::new(),
            tasks: Vec::new(),
            runs,
            lists,
            grids: Vec::new(),
            strided: grids.clone(),
            patches,
            pinned: Vec::new(),
            bytes,
            checksums: None,
            candidates: OnceLock::new(),
            remainder: Mutex::new(None),
        };
        let mut scheduled = 0;
        for stretch in stretches {
            let runs = &schedule.runs[stretch.clone()];
            let len = runs[runs.len() - 1].device_end() - runs[0].device;
            if len >= WORTH_A_COPY || runs.len() == schedule.runs.len() || runs.len() > 16 {
                schedule.add_images(Source::Own, stretch, &mut scheduled);
            } else {
                grids.extend(runs.iter().map(Grid::of));
            }
        }
        for index in 0..schedule.lists.len() {
            for stretch in schedule.lists[index].slabs.clone() {
                schedule.add_images(Source::List(index), stretch, &mut scheduled);
            }
        }
        schedule.add_packed(grids, &mut scheduled);
        schedule
    }

    /// The runs that could go in place. `shortest` must be the same at each call.
    pub(super) fn candidates(&self, shortest: usize) -> &[ByteRun] {
        let find = || {
            let listed = self.lists.iter().filter(|list| list.bytes >= shortest).flat_map(|list| &list.runs);
            (
                shortest,
                self.runs.iter().chain(listed).filter(|run| is_candidate(run, shortest)).copied().collect(),
            )
        };
        &self.candidates.get_or_init(find).1
    }

    /// What is still to be staged once the candidates have gone in place, except for those that are `left`.
    pub(super) fn remainder(&self, left: Vec<ByteRun>) -> Arc<Schedule> {
        let mut known = self.remainder.lock();
        if let Some((_, schedule)) = known.as_ref().filter(|(before, _)| *before == left) {
            return schedule.clone();
        }
        let shortest = self.candidates.get().map_or(usize::MAX, |candidates| candidates.0);
        let has_candidates = |list: &Arc<RunList>| list.runs.iter().any(|run| is_candidate(run, shortest));
        let (broken, whole): (Vec<_>, Vec<_>) = self.lists.iter().cloned().partition(has_candidates);
        let others = self.runs.iter().chain(broken.iter().flat_map(|list| &list.runs));
        let mut runs =
            Vec::from_iter(others.filter(|run| !is_candidate(run, shortest)).chain(&left).copied());
        runs.sort_by_key(|run| run.device);
        let schedule = Schedule::cut(self.direction, runs, whole, self.strided.clone(), self.patches.clone());
        let schedule = Schedule { checksums: self.checksums.clone(), ..schedule };
        known.insert((left, Arc::new(schedule))).1.clone()
    }

    pub(super) fn runs_of(&self, source: Source) -> &[ByteRun] {
        match source {
            Source::Own => &self.runs,
            Source::List(index) => &self.lists[index].runs,
        }
    }

    /// Gives back the room that was reserved, for a schedule that is to be kept.
    pub fn shrink(&mut self) {
        self.runs.shrink_to_fit();
        self.remainder.get_mut().take();
        Arc::get_mut(&mut self.patches).into_iter().for_each(Vec::shrink_to_fit);
    }

    pub fn total_bytes(&self) -> usize {
        self.bytes + self.pinned.iter().map(Move::bytes).sum::<usize>()
    }

    /// The link idles until the first chunk of an upload is packed, and while the last of a download
    /// is unpacked, so chunks are short at that end.
    fn chunk_len(&self, scheduled: usize) -> usize {
        let len =
            if self.direction == Direction::ToDevice { 2 * scheduled } else { (self.bytes - scheduled) / 2 };
        len.next_multiple_of(TASK_BYTES).clamp(SMALLEST_CHUNK, STAGING_BYTES)
    }

    /// In the long middle of a large transfer, threads do better with more to themselves.
    fn task_bytes(&self, scheduled: usize) -> usize {
        (scheduled.min(self.bytes - scheduled) / 32)
            .next_multiple_of(TASK_BYTES)
            .clamp(TASK_BYTES, 4 * TASK_BYTES)
    }

    /// Adds a grid at offset `at` to the open chunk's last task, or to a new one if that is full.
    fn add_grid(&mut self, grid: Grid, at: usize) {
        let chunk = self.chunks.len();
        let index = self.grids.len();
        let end = at + grid.packed_len();
        match self
            .tasks
            .last_mut()
            .filter(|task| task.chunk == chunk && task.window.len() < STRIDED_TASK_BYTES)
        {
            Some(task) => {
                task.items.end += 1;
                task.window.end = end;
            }
            None => self.tasks.push(Task { chunk, items: index..index + 1, window: at..end }),
        }
        self.grids.push(grid);
    }

    fn close(&mut self, content: Content) {
        let tasks = self.tasks.iter().rev().take_while(|task| task.chunk == self.chunks.len()).count() as u32;
        self.chunks.push(Chunk { content, tasks });
    }

    /// Cuts a stretch of runs into chunks, and those into tasks.
    fn add_images(&mut self, source: Source, stretch: Range<usize>, scheduled: &mut usize) {
        let end = self.runs_of(source)[stretch.end - 1].device_end();
        let mut device = self.runs_of(source)[stretch.start].device;
        let mut first = stretch.start;
        while device < end {
            let len = self.chunk_len(*scheduled).min(end - device);
            let mut at = 0;
            while at < len {
                let window = at..len.min(at + self.task_bytes(*scheduled));
                first += self.runs_of(source)[first..stretch.end]
                    .partition_point(|run| run.device_end() <= device + window.start);
                let count = self.runs_of(source)[first..stretch.end]
                    .partition_point(|run| run.device < device + window.end);
                at = window.end;
                *scheduled = self.bytes.min(*scheduled + window.len());
                self.tasks.push(Task { chunk: self.chunks.len(), items: first..first + count, window });
            }
            self.close(Content::Image { device, len, source });
            device += len;
        }
    }

    fn add_packed(&mut self, grids: Vec<Grid>, scheduled: &mut usize) {
        let mut first = 0;
        let mut used = 0;
        let mut most = self.chunk_len(*scheduled);
        for part in grids.into_iter().flat_map(|grid| split(grid, STRIDED_TASK_BYTES)) {
            if used + part.packed_len() > most || self.grids.len() - first == MAX_MOVES {
                self.close(Content::Packed { grids: first..self.grids.len() });
                first = self.grids.len();
                used = 0;
                most = self.chunk_len(*scheduled);
            }
            self.add_grid(part, used);
            used += part.packed_len();
            *scheduled = self.bytes.min(*scheduled + part.width * part.rows);
        }
        if first < self.grids.len() {
            self.close(Content::Packed { grids: first..self.grids.len() });
        }
    }
}

/// The links in records must be rewritten on the way.
fn is_candidate(run: &ByteRun, shortest: usize) -> bool {
    run.len >= shortest && !run.has_links
}

/// The ranges of runs that can travel as one copy, and the bytes of all runs.
fn stretches(runs: &[ByteRun], direction: Direction) -> (Vec<Range<usize>>, usize) {
    let mut found = Vec::new();
    let Some(last) = runs.last() else { return (found, 0) };
    let mut bytes = last.len;
    let mut start = 0;
    for (index, pair) in runs.windows(2).enumerate() {
        let slack = if direction == Direction::ToHost { READ_ACROSS } else { pair[0].padding.into() };
        if pair[0].allocation != pair[1].allocation
            || pair[1].device.wrapping_sub(pair[0].device_end()) > slack
        {
            found.push(start..index + 1);
            start = index + 1;
        }
        bytes += pair[0].len;
    }
    found.push(start..runs.len());
    (found, bytes)
}

/// Aliases name the same bytes many times; they move once.
fn absorb_overlap(next: &mut ByteRun, kept: &mut ByteRun) -> bool {
    let same_block = next.device.wrapping_sub(next.host) == kept.device.wrapping_sub(kept.host);
    let joins = next.device <= kept.device + kept.len && same_block && next.allocation == kept.allocation;
    if joins {
        if next.device + next.len >= kept.device + kept.len {
            kept.len = next.device_end() - kept.device;
            kept.padding = next.padding;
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
        (0..grid.width).step_by(most).map(move |start| {
            let offset = row * grid.pitch + start;
            let (width, rows) = (most.min(grid.width - start), rows_at_once.min(grid.rows - row));
            Grid { device: grid.device + offset, host: grid.host + offset, width, rows, ..grid }
        })
    })
}
