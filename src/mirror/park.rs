//! Parking: a deleted mirror of many small blocks keeps its plan and its device memory, within a small
//! allowance, so that an object which is mapped on every call is only checked and copied.

use super::block::{Block, RootKey};
use super::load::BlockSet;
use super::site::Turn;
use super::survey::root_of;
use super::{Options, Publish};
use crate::device::Direction;
use crate::error::Result;
use crate::layout::Object;
use crate::plan::Link;
use crate::runtime::Presence;
use std::ops::Range;

const ALLOWANCE: usize = 64 << 20;
const FEWEST_LINKS: usize = 1024;

pub struct Parked {
    root: Link,
    blocks: BlockSet,
    /// The ranges that a directive could map in the meantime.
    exposed: Vec<Range<usize>>,
    pub bytes: usize,
}

impl super::route::Routes {
    pub fn can_park(&self, key: &RootKey) -> bool {
        self.kept.iter().any(|route| {
            let draft = &route.draft;
            draft.key == *key
                && draft.exposed.is_some()
                && draft.links >= FEWEST_LINKS
                && route.shipment.schedule.bytes <= ALLOWANCE
        })
    }
}

impl Turn {
    /// Parks a mirror that has lost its last count, if nothing else uses its blocks.
    pub fn park(&mut self, root: &Link) -> Result<bool> {
        let (site, key) = (self.site, RootKey::of(root));
        self.state.routes.forget_if_disturbed(&mut site.books.write());
        let routes = &self.state.routes;
        let Some(route) =
            routes.position(&key, Direction::ToDevice, &Options::default()).filter(|_| routes.can_park(&key))
        else {
            return Ok(false);
        };
        let draft = &routes.kept[route].draft;
        let books = site.books.read();
        let bytes = draft.blocks.iter().map(|id| books[id].len).sum::<usize>();
        if books[root.block].is(Block::DEEP)
            || bytes + routes.parked.iter().map(|parked| parked.bytes).sum::<usize>() > ALLOWANCE
        {
            return Ok(false);
        }
        drop(books);
        let parked = Parked {
            root: root.clone(),
            blocks: draft.blocks.clone(),
            exposed: draft.exposed.clone().unwrap_or_default(),
            bytes,
        };
        site.engine.device.synchronize(None)?;
        self.unpublish(&[root.block], Vec::new());
        self.set_parked(&parked, true);
        self.state.routes.parked.push(parked);
        Ok(true)
    }

    fn set_parked(&self, parked: &Parked, on: bool) {
        let mut books = self.site.books.write();
        parked.blocks.iter().for_each(|id| books[id].set(Block::PARKED, on));
        let mirrors = &mut books[parked.root.block].rare_mut().mirrors;
        mirrors.entry(RootKey::of(&parked.root)).and_modify(|mirror| mirror.count = u64::from(!on));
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
            .lookup(&self.state.routes.parked[at].exposed)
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

    /// Frees every parked mirror. Returns whether there was one.
    pub fn evict_parked(&mut self) -> Result<bool> {
        let roots: Vec<_> = self.state.routes.parked.drain(..).map(|parked| parked.root).collect();
        roots.iter().for_each(|root| self.site.books.write()[root.block].rare_mut().mirrors.clear());
        let any = !roots.is_empty();
        self.drop_holds(roots).map(|()| any)
    }
}
