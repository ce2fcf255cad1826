//! Parking: a deleted mirror keeps its plan and its device memory, within an allowance,
//! so that an object which is mapped on every call is only checked and copied.

use super::block::{Block, RootKey};
use super::resolve::Resolution;
use super::route::{Draft, Routes};
use super::site::Turn;
use super::survey::root_of;
use super::{Options, Publish};
use crate::device::Direction;
use crate::error::{Error, Result, Status};
use crate::layout::Object;
use crate::plan::{BlockId, Link};
use crate::runtime::Presence;
use std::ops::Range;

const ALLOWANCE: usize = 256 << 20;
/// An object that is costly to plan and cheap to keep is parked the first time.
const MANY_LINKS: usize = 1024;
const CHEAP: usize = ALLOWANCE / 4;
/// Any other must have come back once, and be large enough for its allocation to be slow.
const COSTLY: usize = 1 << 20;
const REMEMBERED: usize = 16;

/// The memory of a mirror that has its slabs to itself.
#[derive(Clone)]
pub struct Berth {
    slabs: Vec<u32>,
    /// The host ranges that a directive could map in the meantime.
    exposed: Vec<Range<usize>>,
    bytes: usize,
}

pub struct Parked {
    root: Link,
    berth: Berth,
}

impl Routes {
    pub fn parked_bytes(&self) -> usize {
        self.parked.iter().map(|parked| parked.berth.bytes).sum()
    }
}

impl Turn {
    /// The berth of a mirror that is all new, if it will be worth parking.
    pub fn berth(&mut self, draft: &Draft, new: &[BlockId], resolution: &Resolution) -> Option<Berth> {
        let arrivals = &mut self.state.routes.arrivals;
        let is_back = arrivals.contains(&draft.key);
        if !is_back {
            arrivals.truncate(REMEMBERED - 1);
            arrivals.push_front(draft.key.clone());
        }
        if !is_back && draft.links < MANY_LINKS {
            return None;
        }
        let books = self.site.books.read();
        let (mut slabs, mut bytes) = (Vec::new(), 0);
        for block in new.iter().map(|&id| &books[id]) {
            bytes += block.len + usize::from(block.padding);
            slabs.extend(Some(block.slab).filter(|slab| !slabs.contains(slab)));
        }
        let exposed = resolution.wanted().filter(|wanted| wanted.has_other_names).map(|wanted| wanted.range);
        let is_alone = slabs.iter().map(|&slab| self.state.heap.live_in(slab)).sum::<usize>() == bytes;
        let repays = (draft.links >= MANY_LINKS && bytes <= CHEAP)
            || (is_back && (COSTLY..=ALLOWANCE).contains(&bytes));
        (is_alone && repays).then(|| Berth { slabs, exposed: exposed.collect(), bytes })
    }

    /// The berth of a mirror that is about to lose its last count, if it can be parked.
    pub fn free_berth(&mut self, root: &Link) -> Option<Berth> {
        let routes = &mut self.state.routes;
        routes.forget_if_disturbed(&mut self.site.books.write());
        let route = routes.position(&RootKey::of(root), Direction::ToDevice, &Options::default())?;
        let has_room = |berth: &Berth| berth.bytes + routes.parked_bytes() <= ALLOWANCE;
        routes.kept[route]
            .draft
            .berth
            .clone()
            .filter(|berth| has_room(berth) && !self.site.books.read()[root.block].is(Block::DEEP))
    }

    pub fn park(&mut self, root: Link, berth: Berth) -> Result<()> {
        self.site.engine.device.synchronize(None)?;
        self.unpublish(&[root.block], Vec::new());
        let parked = Parked { root, berth };
        self.set_parked(&parked, true);
        self.state.routes.parked.push(parked);
        Ok(())
    }

    fn set_parked(&self, Parked { root, berth }: &Parked, on: bool) {
        let mut books = self.site.books.write();
        books.parked_slabs.retain(|slab| !berth.slabs.contains(slab));
        books.parked_slabs.extend(berth.slabs.iter().filter(|_| on));
        books[root.block]
            .rare_mut()
            .mirrors
            .entry(RootKey::of(root))
            .and_modify(|mirror| mirror.count = u64::from(!on));
    }

    /// Brings back a parked mirror of this very object, with fresh values.
    pub fn revive(&mut self, object: &Object, options: &Options) -> Result<bool> {
        if self.state.routes.parked.is_empty()
            || options.publish == Publish::All
            || !options.copies_everything()
        {
            return Ok(false);
        }
        let key = RootKey::of(&root_of(object)?);
        let Some(at) = self.state.routes.parked.iter().position(|parked| RootKey::of(&parked.root) == key)
        else {
            return Ok(false);
        };
        let is_free = self
            .site
            .runtime
            .lookup(&self.state.routes.parked[at].berth.exposed)
            .iter()
            .all(|&at| at == Presence::Absent);
        let Some(route) = self.valid_route(&key, Direction::ToDevice, options).filter(|_| is_free) else {
            return Ok(false);
        };
        self.travel(route, options)?;
        self.publish([self.state.routes.parked[at].root.block].into_iter())?;
        let parked = self.state.routes.parked.swap_remove(at);
        self.set_parked(&parked, false);
        Ok(true)
    }

    /// Runs `work` again if it ran out of memory while mirrors were parked.
    pub fn retry_without_parked(&mut self, work: impl Fn(&mut Turn) -> Result<()>) -> Result<()> {
        match work(self) {
            Err(Error { status: Status::OutOfMemory, .. }) if self.evict_parked()? => work(self),
            outcome => outcome,
        }
    }

    /// Frees every parked mirror. Returns whether there was one.
    pub fn evict_parked(&mut self) -> Result<bool> {
        let roots: Vec<_> = self.state.routes.parked.drain(..).map(|parked| parked.root).collect();
        roots.iter().for_each(|root| self.site.books.write()[root.block].rare_mut().mirrors.clear());
        self.site.books.write().parked_slabs.clear();
        let any = !roots.is_empty();
        self.drop_holds(roots).map(|()| any)
    }
}
