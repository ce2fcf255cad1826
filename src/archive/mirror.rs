//! What the device has of an object's values, and who owns them.

use super::runs::Run;
use crate::backend::runtime::Presence;
use crate::backend::{Direction, Move};
use crate::error::Result;
use crate::host::walk::{Owner, Region};
use crate::run::context::DeviceState;
use crate::run::copy::place_of;
use crate::run::transfer::{Checksums, Place, Schedule, Spans, Workers};
use crate::table::{ArrayCursor, BlockFlags, Counting};
use rangemap::RangeSet;
use std::sync::Arc;

/// Longer items get a copy each, and shorter ones are gathered.
const LONGEST_GATHERED: usize = 4096;

/// It has no state if no device is open.
pub struct Mirror<'a>(pub Option<&'a mut DeviceState>);

impl Mirror<'_> {
    fn owners(&self) -> Option<&DeviceState> {
        self.0.as_deref().filter(|state| state.table.has_owners)
    }

    pub(super) fn workers(&self) -> Option<&Workers> {
        self.0.as_ref().map(|state| &state.context.engine.workers)
    }

    #[inline]
    pub(super) fn only_attaches(&self, word: usize) -> bool {
        self.owners().is_some_and(|state| {
            state.table.link_at(word).is_some_and(|at| state.table.link(at).only_attaches())
        })
    }

    /// Whether the target of an allocatable or a pointer is `scratch`.
    pub(super) fn leads_to_scratch(&self, word: usize) -> bool {
        let rule = self.owners().and_then(|state| Some(state.table.link(state.table.link_at(word)?).rule));
        rule.and_then(|rule| rule.owners())
            .is_some_and(|owners| owners.owner == Owner::SCRATCH && owners.is_uniform())
    }

    pub(super) fn is_scratch(&self, run: &Run) -> bool {
        let first = run.address..run.address + run.len;
        self.owners().is_some_and(|state| {
            state.table.find(&first).is_some_and(|id| state.table.owner_of(id, &first) == Owner::SCRATCH)
        })
    }

    /// Shows `visit` the parts of a run that are on the device, each with its offset among the run's bytes.
    fn locate(
        state: &mut DeviceState,
        cursor: &mut ArrayCursor,
        run: Run,
        direction: Direction,
        mut visit: impl FnMut(Run, usize, Place),
    ) -> Result<()> {
        let span = run.span();
        // To reveal the arrays would take five times the memory from then on.
        if !state.table.has_owners
            && let Some(array) = state.table.next_array(&span, cursor)
        {
            let shift = array.device.wrapping_sub(array.host);
            visit(
                run,
                0,
                Place { shift, end: array.range().end, padding: array.padding, allocation: array.allocation },
            );
            return Ok(());
        }
        state.reveal(&span)?;
        let table = &*state.table;
        let is_the_hosts = |id, item| direction == Direction::ToHost && table.is_the_hosts(id, &item);
        if let Some(id) = table
            .find(&span)
            .filter(|&id| table.unheld(id, &Region::dense(span.clone()), Counting::All).is_nothing())
        {
            if !is_the_hosts(id, run.address..run.address + run.len) {
                visit(run, 0, place_of(id, &table[id]));
            }
            return Ok(());
        }
        if !table.may_meet(&span) {
            if let [Presence::At(address)] = state.context.runtime.lookup(std::slice::from_ref(&span))[..] {
                // No other run lies in this allocation, as far as is known.
                visit(
                    run,
                    0,
                    Place {
                        allocation: !(address >> 8) as u32,
                        ..Place::shifted(address.wrapping_sub(span.start))
                    },
                );
            }
            return Ok(());
        }
        for id in table.overlapping(span).filter(|&id| !table[id].is(BlockFlags::ORPHAN)) {
            let held = RangeSet::from_iter(table.held_runs(id));
            for (index, item) in run.items().enumerate() {
                let parts =
                    held.overlapping(&item).map(|held| held.start.max(item.start)..held.end.min(item.end));
                for part in parts.filter(|part| !is_the_hosts(id, part.clone())) {
                    visit(
                        Run::dense(part.clone()),
                        index * run.len + part.start - item.start,
                        place_of(id, &table[id]),
                    );
                }
            }
        }
        Ok(())
    }

    /// Under `FMIRROR_COHERENT` the host has every value.
    fn apart(&mut self) -> Option<&mut DeviceState> {
        self.0
            .as_deref_mut()
            .filter(|state| !state.context.device().is_shared() && !state.context.is_coherent())
    }

    pub(super) fn is_apart(&mut self) -> bool {
        self.apart().is_some()
    }

    /// Shows `visit` the values of some runs of the caller's object, about `most` bytes at a time, with the parts that they are of.
    pub(super) fn read_in_windows(
        &mut self,
        runs: impl Iterator<Item = Run>,
        most: usize,
        unit: usize,
        mut visit: impl FnMut(&[Run], &mut [u8]) -> Result<()>,
    ) -> Result<()> {
        let mut parts = runs.flat_map(|run| run.cut(most, unit)).peekable();
        let (mut window, mut bytes) = (Vec::new(), Vec::new());
        while parts.peek().is_some() {
            let mut len = 0;
            window.clear();
            while let Some(part) = parts.next_if(|part| len == 0 || len + part.bytes() <= most) {
                len += part.bytes();
                window.push(part);
            }
            bytes.resize(bytes.len().max(len), 0);
            let places = window.iter().scan(bytes.as_mut_ptr() as usize, |to, part| {
                Some((*part, std::mem::replace(to, *to + part.bytes())))
            });
            // SAFETY: a walk of the caller's object has found the runs, and the bytes have room for this window's.
            unsafe { self.read(places, None) }?;
            visit(&window, &mut bytes[..len])?;
        }
        Ok(())
    }

    /// Copies each run to its address: the device's values of what is mirrored, and else the host's.
    ///
    /// # Safety
    /// The runs must be live, and each address must have room for its run.
    pub(super) unsafe fn read(
        &mut self,
        runs: impl Iterator<Item = (Run, usize)>,
        checksums: Option<Arc<Checksums>>,
    ) -> Result<()> {
        let (mut spans, mut moves, mut cursor) = (Spans::default(), Vec::new(), ArrayCursor::default());
        let mut state = self.apart();
        for (run, to) in runs {
            // Most runs of a large object are its next array.
            if let Some(array) =
                (run.count == 1).then(|| cursor.next(&(run.address..run.address + run.len))).flatten()
            {
                let shift = array.device.wrapping_sub(array.host).wrapping_add(run.address).wrapping_sub(to);
                spans.push_or_extend(
                    Place { allocation: array.allocation, ..Place::shifted(shift) },
                    to..to + run.len,
                );
                continue;
            }
            let mut found = 0;
            let fetch = |part: Run, offset, place: Place| {
                let (to, device) = (to + offset, |host: usize| host.wrapping_add(place.shift));
                found += part.bytes();
                if part.count > 1 && part.len <= LONGEST_GATHERED {
                    let (from_pitch, to_pitch) = (part.stride, part.len as isize);
                    return moves.push(Move {
                        from: device(part.address),
                        to,
                        from_pitch,
                        to_pitch,
                        width: part.len,
                        rows: part.count,
                    });
                }
                for (item, to) in part.items().zip((to..).step_by(part.len)) {
                    let place = Place { shift: device(item.start).wrapping_sub(to), end: 0, ..place };
                    spans.push_or_extend(place, to..to + part.len);
                }
            };
            state
                .as_deref_mut()
                .map_or(Ok(()), |state| Self::locate(state, &mut cursor, run, Direction::ToHost, fetch))?;
            if found < run.bytes() {
                // SAFETY: passed on to the caller.
                unsafe { run.gather(to as *mut u8) };
            }
        }
        let Some(state) = state else { return Ok(()) };
        let mut schedule = Schedule::new(spans, Direction::ToHost);
        schedule.checksums = checksums;
        // SAFETY: the device's side lies in blocks or in what a directive has mapped, and the caller vouches for the host's.
        unsafe {
            state.copier.run(&schedule, None)?;
            state.context.engine.gather(&moves)
        }
    }

    /// Sends the runs to wherever the device has them, whoever owns them.
    ///
    /// # Safety
    /// They must be live, and hold no descriptor.
    pub unsafe fn write(&mut self, runs: impl Iterator<Item = Run>) -> Result<()> {
        let Some(state) = self.apart() else { return Ok(()) };
        let (mut spans, mut cursor) = (Spans::default(), ArrayCursor::default());
        for run in runs {
            Self::locate(state, &mut cursor, run, Direction::ToDevice, |part, _, place| {
                let start = part.span().start;
                spans.push_rows(place, start..start + part.len, part.count, part.stride.unsigned_abs(), false)
            })?;
        }
        // SAFETY: as in `read`.
        unsafe { state.copier.run(&Schedule::new(spans, Direction::ToDevice), None) }.map(drop)
    }
}
