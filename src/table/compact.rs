//! The columns of one block, and which of their chunks have been expanded.

use crate::host::walk::{BlockId, ByteRun, Columns};
use std::ops::Range;
use std::sync::Arc;

pub(super) struct Compact {
    pub id: BlockId,
    pub columns: Arc<Columns>,
    /// For each chunk.
    pub is_expanded: Vec<bool>,
    /// How many links and leaves the other chunks have.
    pub links: usize,
    pub leaves: usize,
    /// How many links searches and insertions have handled.
    pub work: usize,
}

pub fn meet(left: &Range<usize>, right: &Range<usize>) -> bool {
    left.start < right.end && right.start < left.end
}

impl Compact {
    /// The runs of chunks among these that are not expanded.
    pub fn runs(&self, chunks: Range<usize>) -> Vec<Range<usize>> {
        let mut next = chunks.start;
        let alike = self.is_expanded[chunks].chunk_by(|left, right| left == right).map(|run| {
            next += run.len();
            (run[0], next - run.len()..next)
        });
        alike.filter_map(|(is_expanded, run)| (!is_expanded).then_some(run)).collect()
    }

    pub fn all_runs(&self) -> Vec<Range<usize>> {
        self.runs(0..self.is_expanded.len())
    }

    pub fn leaves_of(&self, chunks: &Range<usize>) -> Range<usize> {
        self.columns.chunks[chunks.start].leaves.start..self.columns.chunks[chunks.end - 1].leaves.end
    }

    /// The leaves of each chunk that could share a byte with `range`, with that chunk's number.
    pub fn near<'a>(&'a self, range: &'a Range<usize>) -> impl Iterator<Item = (usize, &'a [ByteRun])> {
        let chunks = if self.columns.meets(range) { &self.columns.chunks[..] } else { &[] };
        let near = chunks
            .iter()
            .enumerate()
            .filter(|(number, chunk)| meet(&chunk.hull, range) && !self.is_expanded[*number]);
        near.map(|(number, chunk)| (number, &self.columns.leaves.runs[chunk.leaves.clone()]))
    }
}
