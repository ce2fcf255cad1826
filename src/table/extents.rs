//! The bytes that a copy covers, by block.

use super::{Block, BlockSet};
use crate::host::walk::{BlockId, Region};

#[derive(Default)]
pub struct Extents {
    pub(super) whole: BlockSet,
    pub(super) parts: Vec<(BlockId, Region)>,
}

impl Extents {
    #[inline(always)]
    pub fn add_whole(&mut self, id: BlockId) {
        self.whole.insert(id);
    }

    /// The blocks that it covers whole.
    pub fn whole(&self) -> impl Iterator<Item = BlockId> + '_ {
        self.whole.iter()
    }

    pub fn parts(&self) -> &[(BlockId, Region)] {
        &self.parts
    }

    pub fn add_blocks_to(&self, blocks: &mut BlockSet) {
        blocks.add_all(&self.whole);
        self.parts.iter().for_each(|part| blocks.insert(part.0));
    }

    #[inline]
    pub fn add(&mut self, id: BlockId, block: &Block, region: &Region) {
        if block.is_filled_by(region) {
            self.whole.insert(id);
        } else {
            self.parts.push((id, region.clone()));
        }
    }
}
