//! Declared writes, which make the other side stale.

use super::block::Side;
use super::site::Turn;
use crate::plan::{NO_BLOCK, Plan};

impl Turn {
    pub fn mark_stale(&mut self, plan: &Plan, side: Side) {
        let mut books = self.site.books.write();
        for (_, link) in plan.targets().filter(|(_, link)| link.block != NO_BLOCK) {
            link.region.runs().into_iter().for_each(|run| books.disturb(link.block).mark(run, Some(side)));
        }
        self.state.routes.forget_if_disturbed(&mut books);
    }
}
