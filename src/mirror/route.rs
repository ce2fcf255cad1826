//! Routes: the schedules of earlier calls, kept so that an unchanged structure is only checked, not planned again.

use super::Options;
use super::block::RootKey;
use super::block_set::BlockSet;
use super::books::Books;
use super::load::Shipment;
use super::memcpy::KeptCopy;
use super::outline::Outline;
use super::park::{Berth, Parked};
use super::site::Turn;
use super::survey::{foreign_blocks, root_of};
use crate::device::Direction;
use crate::error::Result;
use crate::layout::Object;
use crate::plan::{BlockId, Plan, Selection};
use std::collections::VecDeque;

const MAX_ROUTES: usize = 32;
/// A smaller object is planned about as fast as it is checked.
const FEWEST_LINKS: usize = 8;

/// A route before its shipment is known.
pub struct Draft {
    pub key: RootKey,
    selection: Selection,
    arrays_only: bool,
    outline: Outline,
    pub blocks: BlockSet,
    foreign: Vec<BlockId>,
    /// Present if the mirror may be parked. The route lasts only while nothing else holds its blocks.
    pub berth: Option<Berth>,
    pub links: usize,
}

pub struct Route {
    pub draft: Draft,
    pub shipment: Shipment,
    /// Transfers and seconds that the blocks have not been credited with yet.
    unbooked: (u32, f32),
}

#[derive(Default)]
pub struct Routes {
    pub kept: Vec<Route>,
    pub copies: Vec<KeptCopy>,
    pub parked: Vec<Parked>,
    /// The latest objects that were mirrored with only their root published.
    pub arrivals: VecDeque<RootKey>,
}

impl Routes {
    pub fn position(&self, key: &RootKey, direction: Direction, options: &Options) -> Option<usize> {
        self.kept.iter().position(|Route { draft, shipment, .. }| {
            draft.key == *key
                && shipment.schedule.direction == direction
                && (&draft.selection, draft.arrays_only) == (&options.selection, options.arrays_only)
        })
    }

    /// Credits blocks with the transfers that routes have made.
    pub fn book(&mut self, books: &mut Books) {
        self.kept.iter_mut().for_each(|route| route.book(books));
    }

    pub fn forget_if_disturbed(&mut self, books: &mut Books) {
        if std::mem::take(&mut books.disturbed) {
            self.book(books);
            self.kept.clear();
            self.copies.clear();
            books.routed = BlockSet::default();
        }
    }
}

impl Route {
    fn book(&mut self, books: &mut Books) {
        if let (transfers @ 1.., seconds) = std::mem::take(&mut self.unbooked) {
            books.credit(&self.shipment.moved, transfers, seconds);
        }
    }
}

impl Turn {
    pub fn draft(&self, plan: &Plan, options: &Options, is_entry: bool) -> Option<Draft> {
        let (links, foreign) = (plan.link_count(), foreign_blocks(&self.site.books.read(), plan));
        // Debugging wants every call checked in full. Page locks come with the first update that is planned.
        if links < FEWEST_LINKS
            || self.site.config.debug
            || (is_entry && (self.site.pins() || !foreign.is_empty()))
        {
            return None;
        }
        let (outline, mut blocks) = (Outline::of(plan, self.site.engine.threads)?, BlockSet::default());
        plan.targets().for_each(|(_, link)| blocks.insert(link.block));
        let (key, selection, arrays_only) =
            (RootKey::of(&plan.root), options.selection.clone(), options.arrays_only);
        Some(Draft {
            key,
            selection,
            arrays_only,
            outline,
            blocks: blocks.tidy(),
            foreign,
            berth: None,
            links,
        })
    }

    /// Every block of the draft must be listed.
    pub fn keep_route(&mut self, mut draft: Draft, shipment: Shipment) {
        let (mut books, routes) = (self.site.books.write(), &mut self.state.routes);
        books.disturbed |= routes.kept.len() == MAX_ROUTES;
        routes.forget_if_disturbed(&mut books);
        books.add_routed(&std::mem::take(&mut draft.blocks));
        routes.kept.push(Route { draft, shipment, unbooked: (0, 0.0) });
    }

    /// Repeats an earlier update, if there is a route for it and the host's structure is as it was.
    pub fn follow_route(&mut self, object: &Object, direction: Direction, options: &Options) -> Result<bool> {
        if self.state.routes.kept.is_empty() || self.site.books.read().find(&object.span()).is_none() {
            return Ok(false);
        }
        let Some(index) = self.valid_route(&RootKey::of(&root_of(object)?), direction, options) else {
            return Ok(false);
        };
        self.travel(index, options).map(|()| true)
    }

    pub fn valid_route(&mut self, key: &RootKey, direction: Direction, options: &Options) -> Option<usize> {
        self.state.routes.forget_if_disturbed(&mut self.site.books.write());
        let index = self.state.routes.position(key, direction, options)?;
        if self.state.routes.kept[index].draft.outline.is_unchanged(self) {
            return Some(index);
        }
        self.state.routes.kept.swap_remove(index).book(&mut self.site.books.write());
        None
    }

    pub fn travel(&mut self, index: usize, options: &Options) -> Result<()> {
        self.check_foreign(&self.site.books.read(), &self.state.routes.kept[index].draft.foreign)?;
        let is_upload = self.state.routes.kept[index].shipment.schedule.direction == Direction::ToDevice;
        let queue = self.queue(options.queue.filter(|_| is_upload))?;
        let mut route = self.state.routes.kept.swap_remove(index);
        let carried = self.carry(&route.shipment.schedule, queue);
        carried.iter().for_each(|seconds| {
            route.unbooked = (route.unbooked.0.saturating_add(1), route.unbooked.1 + seconds)
        });
        self.state.routes.kept.push(route);
        carried.map(drop)
    }
}
