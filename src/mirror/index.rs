//! Blocks by host address: a sorted list in short pieces.
//! A `BTreeMap` takes several times as long to enter or remove the 100,000 blocks of one call.

use crate::plan::BlockId;
use std::sync::atomic::{AtomicUsize, Ordering};

const LEAF: usize = 256;

#[derive(Default)]
struct Leaf {
    starts: Vec<usize>,
    ids: Vec<BlockId>,
}

#[derive(Default)]
pub struct Index {
    firsts: Vec<usize>,
    leaves: Vec<Leaf>,
    /// The leaf and the place in it of the last look-up, since the next is mostly close by.
    recent: AtomicUsize,
}

impl Index {
    fn leaf_of(&self, address: usize) -> usize {
        self.firsts.partition_point(|&first| first <= address).saturating_sub(1)
    }

    /// The last block that starts at or before `address`.
    #[inline]
    pub fn at_or_before(&self, address: usize) -> Option<BlockId> {
        let recent = self.recent.load(Ordering::Relaxed);
        let is_between = |pair: &[usize]| pair[0] <= address && address < pair[1];
        let (near, place) = (recent / (2 * LEAF), recent % (2 * LEAF));
        let at = if self.firsts.get(near..near + 2).is_some_and(is_between) {
            near
        } else {
            self.leaf_of(address)
        };
        let leaf = self.leaves.get(at)?;
        let nearby =
            (place..place + 2).find(|&place| leaf.starts.get(place..place + 2).is_some_and(is_between));
        let place =
            nearby.or_else(|| leaf.starts.partition_point(|&start| start <= address).checked_sub(1))?;
        self.recent.store(at * 2 * LEAF + place, Ordering::Relaxed);
        leaf.ids.get(place).copied()
    }

    /// The blocks from the last one that starts at or before `address` onwards.
    pub fn onwards(&self, address: usize) -> impl Iterator<Item = BlockId> + '_ {
        let leaves = &self.leaves[self.leaf_of(address)..];
        let skip = leaves
            .first()
            .map_or(0, |leaf| leaf.starts.partition_point(|&start| start <= address).saturating_sub(1));
        leaves
            .iter()
            .enumerate()
            .flat_map(move |(at, leaf)| &leaf.ids[if at == 0 { skip } else { 0 }..])
            .copied()
    }

    /// `entries` must rise.
    pub fn insert(&mut self, entries: &[(usize, BlockId)]) {
        self.rewrite(
            entries,
            |entry| entry.0,
            |merged, entries| {
                merged.extend_from_slice(entries);
                merged.sort_by_key(|entry| entry.0);
            },
        );
    }

    /// `starts` must rise, and all be present.
    pub fn remove(&mut self, starts: &[usize]) {
        self.rewrite(
            starts,
            |&start| start,
            |kept, starts| {
                let mut starts = starts.iter().peekable();
                kept.retain(|entry| starts.next_if_eq(&&entry.0).is_none());
            },
        );
    }

    /// Applies `change` to each leaf that some of `items` fall in, from the last to the first.
    fn rewrite<T>(
        &mut self,
        mut items: &[T],
        address: impl Fn(&T) -> usize,
        change: impl Fn(&mut Vec<(usize, BlockId)>, &[T]),
    ) {
        let mut entries = Vec::new();
        while let Some(last) = items.last() {
            let at = self.leaf_of(address(last));
            let (earlier, here) = items.split_at(if at == 0 {
                0
            } else {
                items.partition_point(|item| address(item) < self.firsts[at])
            });
            let replaced = at..self.leaves.len().min(at + 1);
            entries.clear();
            entries.extend(
                self.leaves[replaced.clone()]
                    .iter()
                    .flat_map(|leaf| leaf.starts.iter().copied().zip(leaf.ids.iter().copied())),
            );
            change(&mut entries, here);
            let pieces = entries.chunks(if entries.len() <= 2 * LEAF { 2 * LEAF } else { LEAF });
            self.firsts.splice(replaced.clone(), pieces.clone().map(|piece| piece[0].0));
            self.leaves.splice(
                replaced,
                pieces.map(|piece| Leaf {
                    starts: piece.iter().map(|entry| entry.0).collect(),
                    ids: piece.iter().map(|entry| entry.1).collect(),
                }),
            );
            items = earlier;
        }
    }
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
                    prop_assert_eq!(index.at_or_before(address), model.range(..=address).next_back().map(|&start| start as BlockId));
                }
            }
        }
    }
}
