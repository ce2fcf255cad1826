//! Blocks by host address: a sorted list in short pieces.
//! A `BTreeMap` takes several times as long to enter or remove the 100,000 blocks of one call.

use crate::plan::{BlockId, table};
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

const LEAF: usize = 256;
/// How far from its guess a search looks before it falls back on bisection.
const NEAR: usize = 8;

/// How far a corrected guess is mostly off.
const DOUBT: usize = 2;
/// One correction of the guess serves this many places.
const STRETCH: usize = 16;

type Entry = (usize, BlockId);

struct Leaf {
    starts: Box<[usize]>,
    ids: Box<[BlockId]>,
    /// Entries for each byte. A good guess saves cache misses, which are most of a scattered look-up.
    density: f32,
    /// How far entries of unequal size lie from where the density puts them.
    corrections: [i8; 2 * LEAF / STRETCH],
    /// Whether the density alone finds every entry.
    is_even: bool,
    /// Present if the ids count up from it, as those of one call mostly do.
    first_id: Option<BlockId>,
}

#[derive(Default)]
pub struct Index {
    firsts: Vec<usize>,
    leaves: Vec<Leaf>,
    /// The leaf of the last look-up, since the next is mostly close by.
    recent: AtomicUsize,
}

impl Leaf {
    fn new(entries: &[Entry]) -> Self {
        let (first, last) = (entries[0], entries[entries.len() - 1]);
        let mut leaf = Leaf {
            corrections: Default::default(),
            is_even: true,
            starts: entries.iter().map(|entry| entry.0).collect(),
            ids: entries.iter().map(|entry| entry.1).collect(),
            density: (entries.len() - 1) as f32 / (last.0 - first.0).max(1) as f32,
            first_id: entries.iter().zip(first.1..).all(|(entry, id)| entry.1 == id).then_some(first.1),
        };
        for (place, entry) in entries.iter().enumerate() {
            let even = leaf.even_place(entry.0 - first.0);
            leaf.is_even &= even == place;
            if even % STRETCH <= STRETCH / 2 {
                leaf.corrections[even / STRETCH] = (place as isize - even as isize).clamp(-128, 127) as i8;
            }
        }
        leaf
    }

    fn entries(&self) -> impl Iterator<Item = Entry> + '_ {
        self.starts.iter().copied().zip(self.ids.iter().copied())
    }

    /// The place of the entry `offset` past the first, if the entries are evenly spaced.
    #[inline]
    fn even_place(&self, offset: usize) -> usize {
        ((offset as i64 as f32 * self.density + 0.5) as u32 as usize).min(self.starts.len() - 1)
    }

    #[inline]
    fn likely_place(&self, offset: usize) -> usize {
        let even = self.even_place(offset);
        even.saturating_add_signed(self.corrections[even / STRETCH].into()).min(self.starts.len() - 1)
    }

    /// The last entry that starts at or before `address`, which lies `offset` past the first.
    #[inline]
    fn place_of(&self, address: usize, offset: usize) -> usize {
        let (starts, last) = (&self.starts, self.starts.len() - 1);
        let mut place = self.likely_place(offset);
        for _ in 0..NEAR {
            if starts[place] > address {
                place -= 1;
            } else if place < last && starts[place + 1] <= address {
                place += 1;
            } else {
                return place;
            }
        }
        starts.partition_point(|&start| start <= address) - 1
    }
}

impl Index {
    #[inline]
    fn leaf_of(&self, address: usize) -> usize {
        let recent = self.recent.load(Ordering::Relaxed);
        if self.firsts.get(recent..recent + 2).is_some_and(|pair| pair[0] <= address && address < pair[1]) {
            return recent;
        }
        let at = self.firsts.partition_point(|&first| first <= address).saturating_sub(1);
        self.recent.store(at, Ordering::Relaxed);
        at
    }

    /// The leaf and the place in it of the last block that starts at or before `address`.
    #[inline]
    fn find(&self, address: usize) -> Option<(usize, usize)> {
        let at = self.leaf_of(address);
        Some((at, self.leaves.get(at)?.place_of(address, address.checked_sub(self.firsts[at])?)))
    }

    /// Blocks, rising, among which one probably starts at `address`; found without reading a leaf's entries.
    #[inline]
    pub fn guess(&self, address: usize) -> Option<Range<BlockId>> {
        let at = self.leaf_of(address);
        let leaf = self.leaves.get(at)?;
        let (first, offset) = (leaf.first_id?, address.checked_sub(self.firsts[at])?);
        if leaf.is_even {
            let id = first + leaf.even_place(offset) as BlockId;
            return Some(id..id + 1);
        }
        let place = leaf.likely_place(offset);
        Some(
            first + place.saturating_sub(DOUBT) as BlockId
                ..first + leaf.starts.len().min(place + DOUBT + 1) as BlockId,
        )
    }

    /// The last block that starts at or before `address`.
    #[inline]
    pub fn at_or_before(&self, address: usize) -> Option<BlockId> {
        let (at, place) = self.find(address)?;
        let leaf = &self.leaves[at];
        Some(leaf.first_id.map_or_else(|| leaf.ids[place], |first| first + place as BlockId))
    }

    /// The blocks from the last one that starts at or before `address` onwards.
    pub fn onwards(&self, address: usize) -> impl Iterator<Item = BlockId> + '_ {
        let (first, place) = self.find(address).unwrap_or((0, 0));
        let leaves = self.leaves[first..].iter().enumerate();
        leaves.flat_map(move |(at, leaf)| &leaf.ids[if at == 0 { place } else { 0 }..]).copied()
    }

    /// `entries` must rise.
    pub fn insert(&mut self, entries: &[Entry]) {
        self.rewrite(
            entries,
            |entry| entry.0,
            |leaf, entries, leaves| {
                let Some(leaf) = leaf else { return cut(entries, leaves) };
                let mut merged = table::with_room(leaf.ids.len() + entries.len());
                merged.extend(leaf.entries());
                merged.extend_from_slice(entries);
                merged.sort_by_key(|entry| entry.0);
                cut(&merged, leaves);
            },
        );
    }

    /// `starts` must rise, and all be present.
    pub fn remove(&mut self, starts: &[usize]) {
        self.rewrite(
            starts,
            |&start| start,
            |leaf, starts, leaves| {
                let Some(leaf) = leaf.filter(|leaf| leaf.ids.len() > starts.len()) else { return };
                let mut starts = starts.iter().peekable();
                cut(
                    &Vec::from_iter(leaf.entries().filter(|entry| starts.next_if_eq(&&entry.0).is_none())),
                    leaves,
                );
            },
        );
    }

    /// Has `change` replace each leaf that some of `items` fall in. An empty index offers it no leaf.
    fn rewrite<T>(
        &mut self,
        mut items: &[T],
        address: impl Fn(&T) -> usize,
        change: impl Fn(Option<Leaf>, &[T], &mut Vec<Leaf>),
    ) {
        let (Some(first), Some(last)) = (items.first(), items.last()) else { return };
        let span = self.leaf_of(address(first))..self.leaves.len().min(self.leaf_of(address(last)) + 1);
        let mut leaves = Vec::new();
        if span.is_empty() {
            change(None, items, &mut leaves);
        }
        for (leaf, at) in self.leaves.drain(span.clone()).zip(span.clone()) {
            let is_here = |item: &T| self.firsts.get(at + 1).is_none_or(|&next| address(item) < next);
            let (here, later) = items.split_at(items.partition_point(is_here));
            if here.is_empty() {
                leaves.push(leaf)
            } else {
                change(Some(leaf), here, &mut leaves)
            }
            items = later;
        }
        self.firsts.splice(span.clone(), leaves.iter().map(|leaf| leaf.starts[0]));
        self.leaves.splice(span.start..span.start, leaves);
    }
}

fn cut(entries: &[Entry], leaves: &mut Vec<Leaf>) {
    leaves.extend(entries.chunks(if entries.len() <= 2 * LEAF { 2 * LEAF } else { LEAF }).map(Leaf::new));
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use std::collections::BTreeSet;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn agrees_with_a_sorted_set(batches in prop::collection::vec(prop::collection::btree_set(0..3000usize, 0..1200), 1..8)) {
            let (mut index, mut model) = (Index::default(), BTreeSet::new());
            for batch in batches {
                index.remove(&Vec::from_iter(&batch & &model));
                index.insert(&Vec::from_iter(batch.difference(&model).map(|&start| (start, start as BlockId))));
                model = &model ^ &batch;
                prop_assert!(index.onwards(0).eq(model.iter().map(|&start| start as BlockId)));
                for address in (0..3000).step_by(7) {
                    prop_assert!(index.guess(address).is_none_or(|mut ids| ids.all(|id| model.contains(&(id as usize)))));
                    prop_assert_eq!(index.at_or_before(address), model.range(..=address).next_back().map(|&start| start as BlockId));
                }
            }
        }
    }
}
