//! A staging buffer whose copies have ended when `start` returns.
//!
//! There is no gather kernel, and each copy costs about 10 µs. So a download reads across gaps, and picks its rows out on the host.
//! An upload cannot do the like: a kernel may be writing the bytes in the gaps.

use super::Allocations;
use super::channel::Channel;
use crate::backend::{Direction, Move, Queue, STAGING_BYTES, StagingBuffer};
use crate::error::Result;
use std::ops::Range;
use std::sync::Arc;

/// Reading this many bytes in vain costs about as much as another copy.
const WIDEST_GAP: usize = 64 << 10;
/// The most that one copy reads for scattered rows. It lands behind the payload.
const WINDOW: usize = 1 << 20;
pub(super) const BUFFER_BYTES: usize = STAGING_BYTES + WINDOW;

pub(super) struct Buffer {
    pub channel: Channel,
    pub allocations: Arc<Allocations>,
    /// It has `BUFFER_BYTES`, and lasts as long as the process.
    pub address: usize,
}

/// The device's bytes from the first row of a download to the last.
fn hull(one: &Move) -> Range<usize> {
    one.from..one.from + (one.rows - 1) * one.from_pitch as usize + one.width
}

/// Parts of a download that are one row, or fit in the window and have no wide gap.
fn parts(one: &Move) -> impl Iterator<Item = Move> {
    let pitch =
        usize::try_from(one.from_pitch).ok().filter(|&pitch| pitch > 0 && pitch <= one.width + WIDEST_GAP);
    let at_once = pitch.map_or(1, |pitch| 1 + WINDOW.saturating_sub(one.width) / pitch);
    (0..one.rows).step_by(at_once).map(move |row| Move {
        from: one.from.wrapping_add_signed(row as isize * one.from_pitch),
        to: one.to.wrapping_add_signed(row as isize * one.to_pitch),
        rows: at_once.min(one.rows - row),
        ..*one
    })
}

impl Buffer {
    /// # Safety
    /// As for `StagingBuffer::start`.
    unsafe fn download(&self, moves: &[Move]) -> Result<()> {
        let mut parts = Vec::from_iter(moves.iter().flat_map(parts));
        parts.sort_by_key(|part| part.from);
        let mut rest = &parts[..];
        while let Some(first) = rest.first() {
            let mut read = hull(first);
            // One copy never spans two allocations.
            let limit = self.allocations.end_of(read.start).unwrap_or(read.end).min(read.start + WINDOW);
            let joins = |next: &&Move| {
                let joins = next.from <= read.end + WIDEST_GAP && read.end.max(hull(next).end) <= limit;
                read.end = if joins { read.end.max(hull(next).end) } else { read.end };
                joins
            };
            let count = 1 + rest[1..].iter().take_while(joins).count();
            // SAFETY: passed on to the caller. The gaps lie in the same allocation as the rows.
            unsafe { self.read_at_once(read, &rest[..count]) }?;
            rest = &rest[count..];
        }
        Ok(())
    }

    /// # Safety
    /// `read` must be live device memory that holds the rows, and must fit in the window unless it is one row.
    unsafe fn read_at_once(&self, read: Range<usize>, parts: &[Move]) -> Result<()> {
        let window = self.address + STAGING_BYTES;
        // SAFETY: passed on to the caller.
        unsafe {
            if let [only @ Move { rows: 1, .. }] = parts {
                return self.channel.copy(Direction::ToHost, only);
            }
            self.channel.copy(Direction::ToHost, &Move::dense(read.start, window, read.len()))?;
            for part in parts {
                for (from, to) in part.row_starts() {
                    std::ptr::copy_nonoverlapping(
                        (window + from - read.start) as *const u8,
                        to as *mut u8,
                        part.width,
                    );
                }
            }
        }
        Ok(())
    }
}

impl StagingBuffer for Buffer {
    fn address(&self) -> usize {
        self.address
    }

    unsafe fn start(&mut self, direction: Direction, moves: &[Move], _: Option<Queue>) -> Result<()> {
        // SAFETY: passed on to the caller.
        unsafe {
            if direction == Direction::ToHost {
                return self.download(moves);
            }
            moves.iter().try_for_each(|one| self.channel.copy(direction, one))?;
            // libgomp only starts a copy within the device. A download waits for it.
            let last = moves.last().filter(|_| direction == Direction::OnDevice);
            last.map_or(Ok(()), |last| {
                self.download(&[Move::dense(last.to, self.address + STAGING_BYTES, 1)])
            })
        }
    }
}
