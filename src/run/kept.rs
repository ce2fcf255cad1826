//! The values that `keep` copies within the device.

use crate::backend::Move;
use crate::host::walk::BlockId;
use rangemap::RangeSet;
use rustc_hash::FxHashMap;

#[derive(Default)]
pub struct Kept {
    pub moves: Vec<Move>,
    /// The host bytes of the new blocks that those fill, and the upload therefore leaves out.
    pub bytes: FxHashMap<BlockId, RangeSet<usize>>,
    /// The blocks that they read.
    pub sources: Vec<BlockId>,
}
