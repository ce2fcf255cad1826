//! What the hooks have seen the program give its runtime. No runtime can be asked these things.

use super::{Presence, declared};
use crate::process;
use parking_lot::Mutex;
use rangemap::RangeSet;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

static HAS_LAUNCHED: AtomicBool = AtomicBool::new(false);
static LAUNCHES: AtomicU32 = AtomicU32::new(0);
static HAS_GIVEN_ADDRESSES: AtomicBool = AtomicBool::new(false);
static CAME_LATE: AtomicBool = AtomicBool::new(false);
/// Where the ranges start that directives have mapped, and how many enters each has that no exit has matched.
/// Some may have ended all the same, so the runtime has the last word.
static MAPPED: Mutex<BTreeMap<usize, usize>> = Mutex::new(BTreeMap::new());
/// What deferred directives name. The runtime looks it up when their dependences are met, and no hook sees that.
static DEFERRED: Mutex<Option<RangeSet<usize>>> = Mutex::new(None);

#[inline]
pub fn note_launch() {
    HAS_LAUNCHED.store(true, Relaxed);
    note_write();
}

/// For what may change values on a device, as a kernel does.
#[inline]
pub fn note_write() {
    _ = LAUNCHES.fetch_update(Relaxed, Relaxed, |count| count.checked_add(1));
}

/// It stops at the largest number.
#[inline]
pub fn launches() -> u32 {
    LAUNCHES.load(Relaxed)
}

#[inline]
pub fn may_have_launched() -> bool {
    HAS_LAUNCHED.load(Relaxed) || !process::is_watching()
}

/// The program has a device address, which it may give to kernels that no hook sees.
#[inline]
pub fn note_address_given() {
    if !HAS_GIVEN_ADDRESSES.load(Relaxed) {
        HAS_GIVEN_ADDRESSES.store(true, Relaxed);
    }
}

pub fn saw_every_launch() -> bool {
    process::is_watching() && !HAS_GIVEN_ADDRESSES.load(Relaxed)
}

/// The program was running before fmirror was loaded.
pub fn note_late_start() {
    CAME_LATE.store(true, Relaxed);
}

/// Whether every directive so far has passed a hook.
pub fn saw_all() -> bool {
    process::is_watching() && !CAME_LATE.load(Relaxed)
}

#[derive(Clone, Copy)]
pub enum Mapping {
    Entered,
    Exited,
    /// Its end is not followed, as for a data region.
    Uncounted,
}

/// Call it once the runtime has done so.
pub fn note_mapped(starts: impl Iterator<Item = usize>, mapping: Mapping) {
    const UNCOUNTED: usize = usize::MAX;
    let mut starts = starts.peekable();
    if starts.peek().is_none() {
        return;
    }
    let _inside = process::Inside::enter();
    let mut mapped = MAPPED.lock();
    for start in starts {
        match (mapping, mapped.entry(start)) {
            (Mapping::Uncounted, entry) => *entry.or_default() = UNCOUNTED,
            (Mapping::Entered, entry) => {
                _ = entry.and_modify(|count| *count = count.saturating_add(1)).or_insert(1)
            }
            (Mapping::Exited, Entry::Occupied(count)) if *count.get() == 1 => _ = count.remove(),
            (Mapping::Exited, entry) => {
                _ = entry.and_modify(|count| *count -= usize::from(*count != UNCOUNTED))
            }
        }
    }
}

pub fn note_deferred(ranges: impl Iterator<Item = Range<usize>>) {
    let _inside = process::Inside::enter();
    DEFERRED.lock().get_or_insert_default().extend(ranges);
}

/// Whether a deferred directive may come to look for any of these ranges.
pub fn is_awaited(mut ranges: impl Iterator<Item = Range<usize>>) -> bool {
    DEFERRED.lock().as_ref().is_some_and(|deferred| ranges.any(|range| deferred.overlaps(&range)))
}

/// Finds rising ranges in a present table. `device_address` gives zero for a byte that is absent.
/// If the hooks know all of the runtime's entry points, one look can clear many ranges.
pub(super) fn look_up(
    ranges: &[Range<usize>],
    knows_entry_points: bool,
    device_address: impl Fn(usize) -> usize,
) -> Vec<Presence> {
    let search = Search {
        device_address: &device_address,
        declared: &declared::variables(),
        saw_all: knows_entry_points && saw_all(),
    };
    let mut found = Vec::with_capacity(ranges.len());
    search.bisect(ranges, &mut found);
    found
}

struct Search<'a> {
    device_address: &'a dyn Fn(usize) -> usize,
    declared: &'a [declared::Variable],
    saw_all: bool,
}

impl Search<'_> {
    fn bisect(&self, ranges: &[Range<usize>], found: &mut Vec<Presence>) {
        match ranges {
            [] => {}
            [only] => found.push(self.presence(only)),
            [first, .., last]
                if self.saw_all && self.presence(&(first.start..last.end)) == Presence::Absent =>
            {
                found.extend(ranges.iter().map(|_| Presence::Absent))
            }
            _ => ranges.chunks(ranges.len().div_ceil(2)).for_each(|half| self.bisect(half, found)),
        }
    }

    fn presence(&self, range: &Range<usize>) -> Presence {
        match ((self.device_address)(range.start), (self.device_address)(range.end - 1)) {
            (0, 0) if !self.has_mapped_inside(range) => Presence::Absent,
            (first, last) if first != 0 && last == first + range.len() - 1 => Presence::At(first),
            _ => Presence::Partial,
        }
    }

    fn has_mapped_inside(&self, range: &Range<usize>) -> bool {
        let is_mapped = |start| (self.device_address)(start) != 0;
        let mut mapped = MAPPED.lock();
        while let Some((&start, _)) = mapped.range(range.clone()).next() {
            if is_mapped(start) {
                return true;
            }
            mapped.remove(&start);
        }
        self.declared
            .iter()
            .any(|variable| range.contains(&variable.memory.start) && is_mapped(variable.memory.start))
    }
}
