//! Decides whether the host still uses a block's memory for what was mirrored.

use super::block::Block;
use super::books::Books;
use crate::layout::{View, memory};
use crate::plan::{BlockId, Link, Rule};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::OnceCell;

const LONGEST_HINT_CHAIN: usize = 64;

pub struct Liveness<'a> {
    books: &'a Books,
    verdicts: FxHashMap<BlockId, bool>,
    reached: OnceCell<FxHashSet<BlockId>>,
}

impl<'a> Liveness<'a> {
    pub fn new(books: &'a Books) -> Self {
        Liveness { books, verdicts: FxHashMap::default(), reached: OnceCell::new() }
    }

    /// Takes the caller's word that a block is live.
    pub fn vouch_for(&mut self, id: BlockId) {
        self.verdicts.insert(id, true);
    }

    pub fn is_decided(&self, id: BlockId) -> bool {
        self.verdicts.contains_key(&id)
    }

    pub fn is_live(&mut self, id: BlockId) -> bool {
        if let Some(&verdict) = self.verdicts.get(&id) {
            return verdict;
        }
        let verdict = self.books.is_in_use(id)
            && (self.hints_lead_to_a_mirror(id)
                || self.reached.get_or_init(|| reached_on_host(self.books)).contains(&id));
        self.verdicts.insert(id, verdict);
        verdict
    }

    fn hints_lead_to_a_mirror(&self, mut id: BlockId) -> bool {
        for _ in 0..LONGEST_HINT_CHAIN {
            if is_root(&self.books[id]) || self.verdicts.get(&id) == Some(&true) {
                return true;
            }
            match self.books.referrer(id) {
                Some((holder, link)) if link.view_on_host().is_some() => id = holder,
                _ => break,
            }
        }
        false
    }
}

fn is_root(block: &Block) -> bool {
    block.is(Block::DEVICE_ONLY) || block.mirrors().next().is_some()
}

/// The blocks that some mirror still reaches on the host, even if by another component than before.
fn reached_on_host(books: &Books) -> FxHashSet<BlockId> {
    let mut queue: Vec<_> = books.ids().filter(|&id| is_root(&books[id])).collect();
    let mut reached: FxHashSet<_> = queue.iter().copied().collect();
    while let Some(id) = queue.pop() {
        let links = books[id].links();
        if links.is_empty() || !memory::is_readable(books[id].range()) {
            continue;
        }
        for link in links.iter().filter(|link| link.rule != Rule::SKIPPED) {
            let mut now = Link::null(link.word, link.component, link.rule);
            // SAFETY: the block was just found readable.
            if unsafe { now.read_host(&mut View::default()) }.is_err() || !now.is_followed() {
                continue;
            }
            let is_unchanged = link.is_followed() && now.region == link.region;
            let target = if is_unchanged {
                Some(link.block)
            } else {
                books.containing(&now.region.range()).filter(|&id| books[id].is_named_by(&now))
            };
            queue.extend(target.filter(|&target| books[target].is(Block::LISTED) && reached.insert(target)));
        }
    }
    reached
}
