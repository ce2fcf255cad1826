//! Moves runs of bytes without staging: those that the program has page-locked, and those that repay a lock for one call.

use super::costs::{Costs, LOCKED_PIECE};
use super::pins::Pins;
use super::staging::Staging;
use crate::backend::{Device, Direction, MAX_MOVES, Move, Queue};
use crate::error::Result;
use crate::host::memory::page_size;
use crate::host::walk::ByteRun;
use parking_lot::Mutex;
use std::ops::Range;

/// A gather kernel is faster where each warp reads whole lines of the host's memory.
const HOST_LINE: usize = 128;
const SHORTEST_ALIGNED: usize = 16 << 10;

/// What transfers on any device have locked for now. Another transfer must not take that for a lock of the program's.
struct Borrowed {
    spans: Vec<Range<usize>>,
    /// How many have been given back.
    returns: u64,
}

static BORROWED: Mutex<Borrowed> = Mutex::new(Borrowed { spans: Vec::new(), returns: 0 });

pub struct InPlace<'a> {
    device: &'a dyn Device,
    staging: &'a Staging,
    costs: Costs,
    direction: Direction,
    queue: Option<Queue>,
    locked: Vec<Range<usize>>,
    has_started: bool,
}

/// Neighbouring runs, or parts of them, that one lock covers.
struct Piece {
    span: Range<usize>,
    runs: Vec<ByteRun>,
}

fn meet(left: &Range<usize>, right: &Range<usize>) -> bool {
    left.start < right.end && right.start < left.end
}

fn part_of(run: &ByteRun, offsets: Range<usize>) -> ByteRun {
    let padding = if offsets.end == run.len { run.padding } else { 0 };
    ByteRun {
        host: run.host + offsets.start,
        device: run.device + offsets.start,
        len: offsets.len(),
        padding,
        ..*run
    }
}

/// A gap of up to a page holds no page of its own, so all of a piece is mapped.
fn pieces(mut runs: Vec<ByteRun>) -> Vec<Piece> {
    runs.sort_by_key(|run| run.host);
    let mut pieces: Vec<Piece> = Vec::new();
    for run in &runs {
        let part_len = run.len.div_ceil(run.len.div_ceil(LOCKED_PIECE));
        for offset in (0..run.len).step_by(part_len) {
            let part = part_of(run, offset..run.len.min(offset + part_len));
            let has_room = |last: &&mut Piece| {
                part.host <= last.span.end + page_size() && part.range().end - last.span.start <= LOCKED_PIECE
            };
            match pieces.last_mut().filter(has_room) {
                Some(last) => {
                    last.span.end = last.span.end.max(part.range().end);
                    last.runs.push(part);
                }
                None => pieces.push(Piece { span: part.range(), runs: vec![part] }),
            }
        }
    }
    pieces
}

impl<'a> InPlace<'a> {
    pub fn new(
        device: &'a dyn Device,
        staging: &'a Staging,
        costs: Costs,
        direction: Direction,
        queue: Option<Queue>,
    ) -> Self {
        InPlace { device, staging, costs, direction, queue, locked: Vec::new(), has_started: false }
    }

    /// Starts the moves from `FMIRROR_PIN`'s locks, given as uploads.
    ///
    /// # Safety
    /// As for `start`.
    pub unsafe fn start_pinned(&mut self, moves: &[Move], pins: &Pins) -> Result<()> {
        moves.iter().try_for_each(|one| {
            self.has_started = true;
            pins.renew(self.device, one.from);
            // SAFETY: passed on to the caller.
            unsafe { self.device.start_pinned(self.direction, &self.directed(*one), self.queue) }
        })
    }

    /// Starts those runs that go in place. Returns the others, or `None` if that is all of them.
    ///
    /// # Safety
    /// Both sides of each run must be live until `finish`.
    pub unsafe fn start(&mut self, runs: &[ByteRun], pins: &Pins) -> Result<Option<Vec<ByteRun>>> {
        let (mut left, others): (Vec<_>, Vec<_>) = runs.iter().partition(|run| pins.meets(&run.range()));
        let (locked, pageable) = self.ask(others);
        // SAFETY: passed on to the caller, and the program keeps its locks during a call.
        unsafe { self.start_runs(&locked, true) }?;
        let pieces = pieces(pageable);
        let is_alone = pieces.len() == 1;
        for Piece { span, runs } in pieces {
            let bytes = runs.iter().map(|run| run.len).sum();
            // Unlocking waits for the whole device, which a call on a queue must not.
            if self.queue.is_none()
                && self.costs.repays_locking(span.len(), bytes, is_alone)
                && self.lock(span.clone())
            {
                // Under WSL2 a kernel cannot use the host's address of locked memory. A copy can.
                let may_gather = self.device.locked_around(span.start, self.direction).is_some();
                // SAFETY: passed on to the caller, and the lock lasts until `finish`.
                unsafe { self.start_runs(&runs, may_gather) }?;
            } else {
                left.extend(runs);
            }
        }
        Ok((!locked.is_empty() || !self.locked.is_empty()).then_some(left))
    }

    /// The runs that the program has locked, and the others. A lock may have come or gone since the last call.
    fn ask(&self, runs: Vec<ByteRun>) -> (Vec<ByteRun>, Vec<ByteRun>) {
        let mut last = 0..0;
        runs.into_iter().partition(|run| {
            if !last.contains(&run.host) {
                last = self.programs_lock_at(run.host).unwrap_or(0..0);
            }
            run.range().end <= last.end
        })
    }

    fn programs_lock_at(&self, address: usize) -> Option<Range<usize>> {
        let returns = BORROWED.lock().returns;
        let lock = self.device.locked_around(address, self.direction)?;
        let borrowed = BORROWED.lock();
        (borrowed.returns == returns && !borrowed.spans.iter().any(|span| meet(&lock, span))).then_some(lock)
    }

    fn lock(&mut self, span: Range<usize>) -> bool {
        BORROWED.lock().spans.push(span.clone());
        let is_locked = self.device.pin(span.clone(), self.direction == Direction::ToDevice);
        if is_locked {
            self.locked.push(span);
        } else {
            give_back(&span);
        }
        is_locked
    }

    /// # Safety
    /// As for `start`, and the host's side must stay locked as long.
    unsafe fn start_runs(&mut self, runs: &[ByteRun], may_gather: bool) -> Result<()> {
        let mut gathered = Vec::new();
        for run in runs {
            self.has_started = true;
            if !may_gather || self.costs.repays_a_copy(run.len) {
                // SAFETY: passed on to the caller.
                unsafe { self.device.start_pinned(self.direction, &self.move_of(run), self.queue) }?;
                continue;
            }
            let (head, tail) = match run.len {
                ..SHORTEST_ALIGNED => (0, 0),
                _ => (run.host.next_multiple_of(HOST_LINE) - run.host, run.range().end % HOST_LINE),
            };
            let parts = [0..head, head..run.len - tail, run.len - tail..run.len];
            gathered.extend(
                parts
                    .into_iter()
                    .filter(|part| !part.is_empty())
                    .map(|part| self.move_of(&part_of(run, part))),
            );
        }
        gathered.chunks(MAX_MOVES).try_for_each(|moves| {
            // Only its table of moves is used.
            let mut buffer = self.staging.take(self.device)?;
            // SAFETY: the buffer is idle, and the caller vouches for the moves.
            let started = unsafe { buffer.start(self.direction, moves, self.queue) };
            self.staging.give(buffer);
            started
        })
    }

    fn move_of(&self, run: &ByteRun) -> Move {
        self.directed(Move::dense(run.host, run.device, run.len))
    }

    fn directed(&self, upload: Move) -> Move {
        if self.direction == Direction::ToHost { upload.reversed() } else { upload }
    }

    /// Waits for what has started. Call it whatever has failed: the host's memory is in use until then.
    pub fn finish(self) -> Result<()> {
        let wait = || self.device.finish_pinned(self.queue);
        let finished = if self.has_started { wait().inspect_err(|_| _ = wait()) } else { Ok(()) };
        for span in &self.locked {
            self.device.unpin(span.start);
            give_back(span);
        }
        finished
    }
}

fn give_back(span: &Range<usize>) {
    let mut borrowed = BORROWED.lock();
    if let Some(index) = borrowed.spans.iter().position(|other| other == span) {
        borrowed.spans.swap_remove(index);
    }
    borrowed.returns += 1;
}
