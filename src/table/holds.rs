//! Who holds which bytes of which block.
//!
//! A block keeps its first holder itself. All others lie in one map, by the size class and the start of what
//! they hold, so that those which meet a range are found without visiting the rest.

use super::{Block, BlockFlags};
use crate::host::walk::{BlockId, NO_BLOCK, Region};
use std::collections::BTreeMap;
use std::ops::Range;

/// Names a `Root`. No number is used twice in a process.
pub type RootId = u64;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Holder {
    Root(RootId),
    /// The link at this offset in this block.
    Link(BlockId, usize),
}

/// A block, a size class, the start of the bytes, and their holder.
type Key = (BlockId, u32, usize, Holder);

const WHOLE_BLOCK: u32 = 0;
/// Up to this many holders are quicker to read through than to search.
const FEW: usize = 8;
const LEAST_HOLDER: Holder = Holder::Root(0);

#[derive(Default)]
pub struct Holds(BTreeMap<Key, Region>);

/// A region of class `c` is shorter than `1 << c` bytes.
fn key(id: BlockId, block: &Block, region: &Region, holder: Holder) -> Key {
    let class = if block.is_filled_by(region) { WHOLE_BLOCK } else { region.len.ilog2() + 1 };
    (id, class, region.start, holder)
}

impl Holds {
    #[inline(always)]
    pub fn add(&mut self, id: BlockId, block: &mut Block, region: &Region, holder: Holder) {
        block.holders += 1;
        if matches!(holder, Holder::Root(_)) {
            block.set(BlockFlags::HAS_HAD_ROOT, true);
        }
        match holder {
            Holder::Link(record, offset)
                if block.first_holder.0 == NO_BLOCK
                    && block.is_filled_by(region)
                    && offset <= u32::MAX as usize =>
            {
                block.first_holder = (record, offset as u32);
            }
            _ => _ = self.0.insert(key(id, block, region, holder), region.clone()),
        }
    }

    #[inline(always)]
    pub fn remove(&mut self, id: BlockId, block: &mut Block, region: &Region, holder: Holder) {
        block.holders -= 1;
        if holder == Holder::Link(block.first_holder.0, block.first_holder.1 as usize) {
            block.first_holder.0 = NO_BLOCK;
            if block.is_held() {
                self.promote(id, block);
            }
        } else {
            self.0.remove(&key(id, block, region, holder));
        }
    }

    /// Moves another link that holds all of a block into it, so that swapped pointers stay quick to find.
    fn promote(&mut self, id: BlockId, block: &mut Block) {
        let [least, most] =
            [0, BlockId::MAX].map(|record| (id, WHOLE_BLOCK, block.host, Holder::Link(record, 0)));
        if let Some((&key @ (.., Holder::Link(record, offset)), _)) = self.0.range(least..most).next()
            && let Ok(offset) = u32::try_from(offset)
        {
            self.0.remove(&key);
            block.first_holder = (record, offset);
        }
    }

    /// The holders whose bytes may meet `range`. Those of the whole block come first.
    pub fn meeting<'a>(
        &'a self,
        id: BlockId,
        block: &Block,
        range: Range<usize>,
    ) -> impl Iterator<Item = (Holder, Region)> + use<'a> {
        let (record, offset) = block.first_holder;
        let first = (record != NO_BLOCK)
            .then(|| (Holder::Link(record, offset as usize), Region::dense(block.range())));
        let class_from = move |least: u32| {
            let (key, _) = self.0.range((id, least, 0, LEAST_HOLDER)..).next()?;
            (key.0 == id).then_some(key.1)
        };
        let others = block.holders() - usize::from(first.is_some());
        let wanted = range.clone();
        // Most callers stop at the first holder, so the search waits until it is needed.
        let few = (1..=FEW).contains(&others).then_some(others).into_iter();
        let few = few.flat_map(move |others| self.0.range((id, 0, 0, LEAST_HOLDER)..).take(others));
        let few = few.filter(move |(_, region)| region.meets(&wanted));
        let classes = std::iter::successors((others > FEW).then(|| class_from(0)).flatten(), move |class| {
            class_from(class + 1)
        });
        let others = classes.flat_map(move |class| {
            let earliest = if class == WHOLE_BLOCK { 0 } else { range.start.saturating_sub(1 << class) };
            let range = range.clone();
            let near =
                self.0.range((id, class, earliest, LEAST_HOLDER)..(id, class, range.end, LEAST_HOLDER));
            near.filter(move |(_, region)| region.meets(&range))
        });
        first.into_iter().chain(few.chain(others).map(|(key, region)| (key.3, region.clone())))
    }

    /// The roots that hold as much as `region` does, from where it starts.
    pub fn roots_like<'a>(
        &'a self,
        id: BlockId,
        block: &Block,
        region: &Region,
    ) -> impl Iterator<Item = RootId> + use<'a> {
        let [least, most] = [0, RootId::MAX].map(|root| key(id, block, region, Holder::Root(root)));
        let found = block.is(BlockFlags::HAS_HAD_ROOT).then(|| self.0.range(least..));
        found.into_iter().flatten().take_while(move |(key, _)| **key <= most).filter_map(|(key, _)| match key
            .3
        {
            Holder::Root(root) => Some(root),
            Holder::Link(..) => None,
        })
    }
}
