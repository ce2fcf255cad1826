//! Map lists for `GOACC_data_start`, the entry point that GCC compiles a data region to.

use super::Request;
use crate::layout::HostMemory;
use crate::walk::large;
use std::ops::Range;

const ALLOC: u16 = 0x00;
const TO: u16 = 0x01;
const STRUCT: u16 = 0x1c;
const ATTACH: u16 = 0x50;

/// libgomp gathers the copies into adjacent `to` entries of up to this size, attaches included, into one.
const GATHERED: usize = 32 << 10;
/// With fewer links, one small copy each costs less than an allocation of their own.
const MANY_LINKS: usize = 16;

pub struct MapList {
    pub hosts: Vec<usize>,
    pub sizes: Vec<usize>,
    pub kinds: Vec<u16>,
}

/// Such a block must end its allocation for its attaches to be gathered.
pub fn is_large_and_linked(bytes: usize, links: usize) -> bool {
    bytes > GATHERED && links >= MANY_LINKS
}

impl MapList {
    pub fn with_room(entries: usize) -> Self {
        MapList {
            hosts: large::with_room(entries),
            sizes: large::with_room(entries),
            kinds: large::with_room(entries),
        }
    }

    #[inline]
    fn push(&mut self, host: usize, size: usize, kind: u16, align: usize) {
        self.hosts.push(host);
        self.sizes.push(size);
        self.kinds.push(kind | (align.trailing_zeros() as u16) << 8);
    }

    pub fn present(ranges: &[Range<usize>]) -> Self {
        let mut list = MapList::with_room(ranges.len());
        ranges.iter().for_each(|range| list.push(range.start, range.len(), ALLOC, 1));
        list
    }

    /// A user's `enter data` on a present block also counts up the next two entries of its list.
    fn push_block(&mut self, request: &Request, kind: u16) {
        self.push(request.host.start, request.host.len(), kind, request.align);
        (0..2).for_each(|_| self.push(0, 0, ALLOC, 1));
    }

    /// The anchor byte, then each block at its offset. Gaps get host addresses from `spare` on.
    pub fn placing(anchor: usize, requests: &[Request], words: &[usize], mut spare: usize) -> Self {
        let entries = requests
            .iter()
            .map(|request| 4 + request.links.len() + request.host.len() / GATHERED)
            .sum::<usize>();
        let (mut list, mut end) = (MapList::with_room(entries + 3), 1usize);
        list.push(anchor, 1, TO, 256);
        for (index, request) in requests.iter().enumerate() {
            let mut request = request.clone();
            let aligned = end.next_multiple_of(request.align);
            if request.offset > aligned {
                list.push(spare, request.offset - aligned, ALLOC, request.align);
                spare += request.offset - aligned;
                request.align = 1;
            }
            if index + 1 == requests.len() && is_large_and_linked(request.host.len(), request.links.len()) {
                list.push_in_windows(&request, &words[request.links.clone()]);
            } else {
                list.push_block(
                    &request,
                    if request.links.is_empty() || request.host.len() > GATHERED { ALLOC } else { TO },
                );
            }
            end = request.offset + request.host.len();
        }
        requests.iter().for_each(|request| list.push_attaches(&words[request.links.clone()]));
        list
    }

    /// Lists the block as a structure whose first member is all of it. The further members are
    /// windows on its links: they map nothing new, but mark those bytes for gathering.
    fn push_in_windows(&mut self, request: &Request, words: &[usize]) {
        let header = self.hosts.len();
        self.push(request.host.start, 0, STRUCT, request.align);
        self.push_block(request, ALLOC);
        let mut covered = request.host.start;
        for &word in words {
            if word >= covered {
                covered = request.host.end.min(word + GATHERED);
                self.push(word, covered - word, TO, 1);
            }
        }
        if covered < request.host.end {
            self.push(request.host.end - 1, 1, ALLOC, 1);
        }
        self.sizes[header] = self.hosts.len() - header - 1;
    }

    /// The bias makes each link's own record its target, which is always present and quick to find.
    pub fn push_attaches(&mut self, words: &[usize]) {
        for &word in words {
            // SAFETY: each word is a descriptor in a live host record.
            let target = unsafe { HostMemory::new(word..word + 8) }.word(word);
            self.push(word, word.wrapping_sub(target), ATTACH, 1);
        }
    }
}
