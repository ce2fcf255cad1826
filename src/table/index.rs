//! Blocks by host address: a sorted list in short pieces.
//! A `BTreeMap` takes several times as long to enter or remove the 100,000 blocks of one call.

use crate::host::walk::BlockId;

/// A piece that grows to twice this length is cut in two.
const PIECE: usize = 128;

/// The start of a block, and its id.
pub type IndexEntry = (usize, BlockId);

#[derive(Default)]
pub struct Index {
    /// The first start in each piece. No piece is empty.
    firsts: Vec<usize>,
    pieces: Vec<Vec<IndexEntry>>,
    len: usize,
}

impl Index {
    /// The piece in which a block that starts at `address` belongs.
    #[inline]
    fn piece_of(&self, address: usize) -> usize {
        self.firsts.partition_point(|&first| first <= address).saturating_sub(1)
    }

    /// The last block that starts at or before `address`.
    #[inline(always)]
    pub fn at_or_before(&self, address: usize) -> Option<BlockId> {
        // The stack lies above all other blocks, and most entries of a directive are there.
        let &(last, id) = self.pieces.last()?.last()?;
        if address >= last { Some(id) } else { self.search(address) }
    }

    #[inline]
    fn search(&self, address: usize) -> Option<BlockId> {
        let piece = self.pieces.get(self.piece_of(address))?;
        piece[..piece.partition_point(|entry| entry.0 <= address)].last().map(|entry| entry.1)
    }

    /// The blocks from the last one that starts at or before `address` onwards.
    #[inline]
    pub fn onwards(&self, address: usize) -> impl Iterator<Item = BlockId> + '_ {
        let mut later = self.pieces[self.piece_of(address)..].iter();
        let first = later.next().map_or(&[][..], Vec::as_slice);
        let mut entries = first[first.partition_point(|entry| entry.0 <= address).saturating_sub(1)..].iter();
        // Every entry of every directive comes here, and a chain of flattened pieces takes several times as long to set up.
        std::iter::from_fn(move || {
            if entries.len() == 0 {
                entries = later.next()?.iter();
            }
            entries.next().map(|entry| entry.1)
        })
    }

    /// `entries` must rise.
    pub fn insert(&mut self, mut entries: &[IndexEntry]) {
        self.len += entries.len();
        while let Some(&(start, _)) = entries.first() {
            let at = self.piece_of(start);
            let next_first = self.firsts.get(at + 1);
            let (here, later) = entries
                .split_at(entries.partition_point(|entry| next_first.is_none_or(|&next| entry.0 < next)));
            self.insert_into(at, here);
            entries = later;
        }
    }

    fn insert_into(&mut self, at: usize, entries: &[IndexEntry]) {
        let Some(piece) = self.pieces.get_mut(at) else { return self.replace(0..0, entries) };
        if let [entry] = entries {
            piece.insert(piece.partition_point(|other| other.0 < entry.0), *entry);
        } else {
            piece.extend_from_slice(entries);
            piece.sort_by_key(|entry| entry.0);
        }
        self.firsts[at] = piece[0].0;
        if piece.len() >= 2 * PIECE {
            let long = std::mem::take(piece);
            self.replace(at..at + 1, &long);
        }
    }

    fn replace(&mut self, pieces: std::ops::Range<usize>, entries: &[IndexEntry]) {
        self.firsts.splice(pieces.clone(), entries.chunks(PIECE).map(|piece| piece[0].0));
        self.pieces.splice(pieces, entries.chunks(PIECE).map(<[IndexEntry]>::to_vec));
    }

    /// The block must be present.
    pub fn remove(&mut self, start: usize) {
        let at = self.piece_of(start);
        let piece = &mut self.pieces[at];
        piece.remove(piece.partition_point(|entry| entry.0 < start));
        self.len -= 1;
        match piece.first() {
            Some(first) => self.firsts[at] = first.0,
            None => {
                self.firsts.remove(at);
                self.pieces.remove(at);
            }
        }
    }

    /// Whether one `retain` is cheaper than `count` removals.
    pub fn prefers_retain(&self, count: usize) -> bool {
        count > self.len / 16
    }

    pub fn retain(&mut self, keep: impl Fn(BlockId) -> bool) {
        self.pieces.iter_mut().for_each(|piece| piece.retain(|entry| keep(entry.1)));
        self.pieces.retain(|piece| !piece.is_empty());
        self.firsts = self.pieces.iter().map(|piece| piece[0].0).collect();
        self.len = self.pieces.iter().map(Vec::len).sum();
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
            let mut index = Index::default();
            let mut model = BTreeSet::new();
            for batch in batches {
                if batch.len() % 2 == 0 {
                    index.retain(|id| !batch.contains(&(id as usize)));
                } else {
                    batch.intersection(&model).for_each(|&start| index.remove(start));
                }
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
