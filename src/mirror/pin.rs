//! `FMIRROR_PIN`: large arrays that are updated are page-locked, and then move without staging.

use super::block::Block;
use super::site::Turn;
use crate::plan::{Link, NO_BLOCK, Plan};
use crate::transfer::SMALLEST_PINNED;

impl Turn {
    /// Page-locks the mirrored blocks in which the plan has large, unbroken targets without links.
    pub fn pin(&self, plan: &Plan) {
        let (site, engine) = (self.site, &self.site.engine);
        if !site.pins() {
            return;
        }
        let repays = |link: &Link| {
            link.block != NO_BLOCK
                && link.region.len >= SMALLEST_PINNED
                && link.region.strided.is_none()
                && !link.has(Link::SCANNED)
        };
        for (_, link) in plan.targets().filter(|(_, link)| repays(link)) {
            let books = site.books.read();
            let (block, range) = (&books[link.block], books[link.block].range());
            let is_candidate = !block.is(Block::PINNED | Block::FOREIGN | Block::DEVICE_ONLY);
            drop(books);
            if is_candidate && engine.pins.add(&*engine.device, range) {
                site.books.write()[link.block].set(Block::PINNED, true);
            }
        }
    }
}
