//! GCC's libgomp, whose one table serves OpenACC and OpenMP.
//!
//! libgomp itself allocates published blocks: on a range that is merely associated, a user's left-over
//! `enter data` fails an assertion. One data region makes one allocation for many blocks, and
//! `acc_create` keeps each alive when the region ends.

use super::anchors::Anchors;
use super::gomp_list::MapList;
use super::openacc::OpenAcc;
use super::openmp::Associations;
use super::{Anchor, Presence, Request, Runtime};
use crate::device::Queue;
use crate::device::symbols::function_table;
use crate::error::{Result, bail};
use std::ffi::c_int;
use std::ops::Range;

/// The flags that the compiler passes for a plain data region.
const DEFAULT_FLAGS: c_int = -1;
/// libgomp takes this much stack for each entry of a list.
const STACK_PER_ENTRY: usize = 16;
const SPARE_STACK: usize = 256 << 10;
/// Releasing visits each entry three times, so it takes no more at once than stay in the cache.
const RELEASED_AT_ONCE: usize = 2048;
/// No heap object fits in a smaller gap between two allocations.
const ALLOCATOR_GAP: usize = 24;

function_table!(GompApi {
    GOACC_data_start: unsafe extern "C" fn(c_int, usize, *mut usize, *mut usize, *mut u16),
    GOACC_data_end: unsafe extern "C" fn(),
    acc_delete_finalize: extern "C" fn(usize, usize),
});

pub struct Gomp {
    pub api: GompApi,
    pub acc: OpenAcc,
    pub associations: Associations,
    pub anchors: Anchors,
}

impl Gomp {
    /// Runs `body` inside a data region.
    fn in_region<T: Send>(&self, mut list: MapList, body: impl FnOnce() -> T + Send) -> T {
        let stack = list.hosts.len() * STACK_PER_ENTRY + SPARE_STACK;
        // SAFETY: the three arrays have one length, entries that copy name live records, and the region is closed again.
        self.acc.on_device(|| unsafe {
            stacker::maybe_grow(stack, stack, || {
                let (hosts, sizes, kinds) =
                    (list.hosts.as_mut_ptr(), list.sizes.as_mut_ptr(), list.kinds.as_mut_ptr());
                (self.api.GOACC_data_start)(DEFAULT_FLAGS, list.hosts.len(), hosts, sizes, kinds);
            });
            let result = body();
            (self.api.GOACC_data_end)();
            result
        })
    }

    /// Inside a region that attached these words: their counters pass one, so nothing is copied.
    fn hold(&self, words: &[usize]) {
        // SAFETY: each word is a descriptor in a live host record.
        words.iter().for_each(|&word| unsafe { (self.acc.api.acc_attach)(word) });
    }

    /// An association is refused on any overlap, which no query reports.
    fn is_untouched(&self, range: &Range<usize>) -> bool {
        let accepted = self.associations.add(range, 1);
        if accepted {
            self.associations.remove(range);
        }
        accepted
    }

    fn look_up_neighbours(&self, ranges: &[Range<usize>], found: &mut Vec<Presence>) {
        match ranges {
            [first, .., last] if self.is_untouched(&(first.start..last.end)) => {
                found.extend(ranges.iter().map(|_| Presence::Absent))
            }
            [only] if self.is_untouched(only) => found.push(Presence::Absent),
            [only] => found.push(
                Some(self.acc.presence(only))
                    .filter(|&at| at != Presence::Absent)
                    .unwrap_or(Presence::Partial),
            ),
            _ => {
                ranges.chunks(ranges.len().div_ceil(2)).for_each(|half| self.look_up_neighbours(half, found))
            }
        }
    }
}

impl Anchor {
    fn range(&self) -> Range<usize> {
        self.0..self.0 + 1
    }
}

impl Runtime for Gomp {
    fn name(&self) -> &'static str {
        "libgomp"
    }

    fn lookup(&self, ranges: &[Range<usize>]) -> Vec<Presence> {
        self.acc.on_device(|| {
            let mut found = Vec::with_capacity(ranges.len());
            for neighbours in ranges.chunk_by(|left, right| right.start - left.end < ALLOCATOR_GAP) {
                self.look_up_neighbours(neighbours, &mut found);
            }
            found
        })
    }

    fn allocates(&self) -> bool {
        true
    }

    fn place(&self, requests: &[Request], words: &[usize]) -> Result<(usize, Anchor)> {
        let anchor = self.anchors.take()?;
        let list = MapList::placing(anchor.range().start, requests, words, self.anchors.spare());
        let keep = |host: &Range<usize>| (self.acc.api.acc_create)(host.start, host.len());
        let (base, misplaced) = self.in_region(list, || {
            let base = keep(&anchor.range());
            let misplaced =
                requests.iter().filter(|request| keep(&request.host) != base + request.offset).count();
            requests.iter().for_each(|request| self.hold(&words[request.links.clone()]));
            (base, misplaced)
        });
        if misplaced > 0 {
            self.release(
                &requests.iter().map(|request| request.host.clone()).collect::<Vec<_>>(),
                vec![anchor],
                false,
            );
            bail!(
                Device,
                "libgomp did not lay out an allocation as expected; set FMIRROR_RUNTIME=openacc and report it"
            );
        }
        Ok((base, anchor))
    }

    fn release(&self, placed: &[Range<usize>], anchors: Vec<Anchor>, finalize: bool) {
        let delete = if finalize { self.api.acc_delete_finalize } else { self.acc.api.acc_delete };
        // The region's end frees them; a plain `acc_delete` would scan the allocation's whole list each time.
        let anchored: Vec<_> = anchors.iter().map(Anchor::range).collect();
        let (early, last) = placed.split_at(placed.len() / RELEASED_AT_ONCE * RELEASED_AT_ONCE);
        let last = [last, &anchored].concat();
        for ranges in early.chunks(RELEASED_AT_ONCE).chain([&last[..]]).filter(|ranges| !ranges.is_empty()) {
            self.in_region(MapList::present(ranges), || {
                ranges.iter().for_each(|host| delete(host.start, host.len()))
            });
        }
        self.anchors.give(anchors);
    }

    fn publish(&self, blocks: &[(Range<usize>, usize)]) -> Result<()> {
        self.associations.add_all(blocks)
    }

    fn withdraw(&self, published: &[Range<usize>]) {
        self.associations.remove_all(published);
    }

    fn attach(&self, words: &[usize]) {
        let mut list = MapList::with_room(words.len());
        list.push_attaches(words);
        self.in_region(list, || self.hold(words));
    }

    fn attaches_anything(&self) -> bool {
        true
    }

    fn detach(&self, words: &[usize]) {
        self.acc.detach(words);
    }

    fn follows_default_stream(&self) -> bool {
        true
    }

    fn retain(&self, range: &Range<usize>) -> bool {
        self.acc.retain(range)
    }

    fn let_go(&self, range: &Range<usize>) {
        self.acc.let_go(range);
    }

    fn queue(&self, number: i32, create: &dyn Fn() -> Result<Option<Queue>>) -> Result<Option<Queue>> {
        self.acc.queue(number, create)
    }

    fn wait(&self, number: Option<i32>) {
        self.acc.wait(number);
    }
}
