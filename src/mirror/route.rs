//! Routes: the schedules of earlier calls, kept so that an unchanged structure is only checked, not planned again.

use super::Options;
use super::block::{Block, RootKey};
use super::books::Books;
use super::load::{BlockSet, Shipment};
use super::memcpy::KeptCopy;
use super::park::{Berth, Parked};
use super::site::Turn;
use super::survey::{Around, foreign_blocks, root_of};
use crate::device::Direction;
use crate::error::Result;
use crate::layout::Object;
use crate::plan::{BlockId, Link, Plan, Residence, Rule, Selection, Surroundings};
use crate::transfer::workers;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

const MAX_ROUTES: usize = 32;
/// A smaller object is planned about as fast as it is checked.
const FEWEST_LINKS: usize = 8;
const DEEPEST: u32 = 64;
const LINKS_PER_TASK: usize = 512;
const LINKS_PER_THREAD: usize = 512;

/// Some links of a block, and the digest of their descriptors on the host.
#[derive(Clone)]
struct Check {
    block: BlockId,
    words: Range<usize>,
    digest: u64,
}

/// A route before its shipment is known.
pub struct Draft {
    pub key: RootKey,
    selection: Selection,
    arrays_only: bool,
    /// By depth.
    checks: Vec<Vec<Check>>,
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
}

impl Draft {
    pub fn of(books: &Books, plan: &Plan, options: &Options, is_entry: bool) -> Option<Draft> {
        let links = plan.scans.iter().map(|scan| scan.links.len()).sum();
        let depth = plan.scans.last()?.depth;
        if links < FEWEST_LINKS || depth > DEEPEST || plan.scans.iter().any(|scan| !scan.covered.is_empty()) {
            return None;
        }
        let (mut checks, mut blocks) = (vec![Vec::new(); depth as usize + 1], BlockSet::default());
        for scan in &plan.scans {
            let read = scan.links.split(|link| link.has(Link::PASSED) && link.rule != Rule::SKIPPED);
            for run in read.flat_map(|run| run.chunks(LINKS_PER_TASK)) {
                // SAFETY: the walk has just scanned these records.
                let (words, digest) = (run[0].word..run[run.len() - 1].word + 1, unsafe { digest(run) });
                checks[scan.depth as usize].push(Check { block: plan.link(scan.via).block, words, digest });
            }
        }
        plan.targets().for_each(|(_, link)| blocks.insert(link.block));
        let foreign = foreign_blocks(books, plan);
        if is_entry && !foreign.is_empty() {
            return None;
        }
        let (key, selection, arrays_only) =
            (RootKey::of(&plan.root), options.selection.clone(), options.arrays_only);
        Some(Draft {
            key,
            selection,
            arrays_only,
            checks,
            blocks: blocks.tidy(),
            foreign,
            berth: None,
            links,
        })
    }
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
            let sets = self
                .kept
                .drain(..)
                .map(|route| route.draft.blocks)
                .chain(self.copies.drain(..).map(|copy| copy.blocks));
            sets.for_each(|blocks| blocks.iter().for_each(|id| books[id].set(Block::ROUTED, false)));
        }
    }
}

impl Route {
    fn book(&mut self, books: &mut Books) {
        if let (transfers @ 1.., seconds) = std::mem::take(&mut self.unbooked) {
            self.shipment.moved.credit(books, transfers, seconds);
        }
    }
}

impl Turn {
    pub fn keep_route(&mut self, draft: Draft, shipment: Shipment) {
        let (mut books, routes) = (self.site.books.write(), &mut self.state.routes);
        // Debugging wants every call checked in full, and dropped holds may have freed a block of the plan.
        if self.site.config.debug || draft.blocks.iter().any(|id| !books.is_listed(id)) {
            return;
        }
        books.disturbed |= routes.kept.len() == MAX_ROUTES;
        routes.forget_if_disturbed(&mut books);
        draft.blocks.iter().for_each(|id| books[id].set(Block::ROUTED, true));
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
        if self.is_unchanged(&self.state.routes.kept[index].draft) {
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

    /// Compares depth by depth, since records may be read only once the link to them has proved unchanged.
    fn is_unchanged(&self, draft: &Draft) -> bool {
        let (books, heap, engine) = (&*self.site.books.read(), &self.state.heap, &self.site.engine);
        draft.checks.iter().all(|checks| {
            let (next, unchanged) = (AtomicUsize::new(0), AtomicBool::new(true));
            let threads = engine.threads.min(draft.links / LINKS_PER_THREAD).min(checks.len());
            let stride = (checks.len() * LINKS_PER_TASK / draft.links).max(1);
            let compare = || {
                let around = Around::new(books, heap, &*engine.device);
                while let Some(task) = checks.chunks(stride).nth(next.fetch_add(1, Ordering::Relaxed)) {
                    if !task.iter().all(|check| check.passes(books, &around)) {
                        return unchanged.store(false, Ordering::Relaxed);
                    }
                }
            };
            workers::run(threads, compare, compare);
            unchanged.into_inner()
        })
    }
}

impl Check {
    fn passes(&self, books: &Books, around: &Around) -> bool {
        let links = books[self.block].links_in(&self.words);
        let may_dangle = |link: &&Link| {
            link.is_followed() && link.component.is_some_and(|component| !component.allocatable)
        };
        // SAFETY: the records are the caller's object, or the target of a link that has proved unchanged.
        let found = unsafe { digest(links) };
        found == self.digest
            && links
                .iter()
                .filter(may_dangle)
                .all(|link| around.residence(&link.region.range()) == Residence::Host)
    }
}

/// # Safety
/// The records that hold the links must be readable.
unsafe fn digest(links: &[Link]) -> u64 {
    let read = links
        .iter()
        .filter(|link| link.rule != Rule::SKIPPED)
        .filter_map(|link| Some((link.component?, link.word)));
    // SAFETY: passed on to the caller.
    read.fold(0, |digest, (component, word)| unsafe { component.digest(word, digest) })
}
