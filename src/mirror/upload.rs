//! The calls that bring the device up to date with the host: they follow its structure, then move values.

use super::block::{Block, Share, Side};
use super::books::Books;
use super::commit::commit;
use super::load::{Load, Shipment};
use super::park;
use super::resolve::{Resolution, resolve};
use super::route::Draft;
use super::site::Turn;
use super::survey::{foreign_blocks, not_mirrored};
use super::{Options, Publish};
use crate::device::Direction;
use crate::error::{Error, Result, Status, bail};
use crate::layout::Object;
use crate::plan::{BlockId, Link, NO_BLOCK, Plan, Rule, State};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Upload {
    /// Adds a holder; copies what gains its first one.
    Enter,
    /// Copies every selected value.
    Update,
    /// Copies only what is new.
    Attach,
    /// Copies what is new, and what is stale; arrays only if they will be `read`.
    Refresh { read: bool },
}

impl Turn {
    pub fn upload(&mut self, object: &Object, kind: Upload, options: &Options) -> Result<()> {
        match self.try_upload(object, kind, options) {
            Err(Error { status: Status::OutOfMemory, .. }) if self.evict_parked()? => {
                self.try_upload(object, kind, options)
            }
            outcome => outcome,
        }
    }

    fn try_upload(&mut self, object: &Object, kind: Upload, options: &Options) -> Result<()> {
        let (site, queue) = (self.site, self.queue(options.queue)?);
        let books = site.books.read();
        let mut plan = self.walk(&books, object, &options.selection, kind == Upload::Enter)?;
        let resolution = resolve(&books, &mut plan, kind == Upload::Enter)?;
        if kind != Upload::Enter && plan.root.block == NO_BLOCK {
            return Err(not_mirrored(object));
        }
        if resolution.stale.iter().any(|&id| books.is_parked(id)) {
            drop(books);
            self.evict_parked()?;
            return self.try_upload(object, kind, options);
        }
        if books.len() + resolution.wanted.len() > site.config.max_blocks {
            bail!(Limit, "the device would hold over {} blocks; delete some mirrors", site.config.max_blocks);
        }
        let foreign = foreign_blocks(&books, &plan);
        self.check_foreign(&books, &foreign)?;
        if kind != Upload::Update {
            self.verify_if_debugging(&books, &plan)?;
        }
        let was_deep = plan.root.block != NO_BLOCK && books[plan.root.block].is(Block::DEEP);
        let deep = was_deep || (kind == Upload::Enter && options.publish == Publish::All);
        drop(books);

        self.site.engine.expect(resolution.wanted.iter().map(|wanted| wanted.range.len()).sum());
        self.unpublish(&resolution.stale, Vec::new());
        site.books.write().unlist(&resolution.stale);
        let new = self.place_plan(&mut plan, &resolution, deep)?;
        let sent = self.publish_plan(&mut plan, deep).and_then(|()| {
            self.poison_if_debugging(&new)?;
            let shipment = load(&site.books.read(), &plan, kind, options).ship(Direction::ToDevice);
            Ok((self.carry(&shipment.schedule, queue)?, shipment))
        });
        let (seconds, mut shipment): (f32, Shipment) = sent.inspect_err(|_| self.discard(&new))?;

        let is_all_new = resolution.absent.len() == plan.targets().count();
        let is_repeatable =
            kind == Upload::Update || (kind == Upload::Enter && is_all_new && options.copies_everything());
        let mut draft = is_repeatable
            .then(|| Draft::of(&site.books.read(), &plan, options, kind == Upload::Enter))
            .flatten();
        if let Some(draft) =
            draft.as_mut().filter(|draft| kind == Upload::Enter && !deep && draft.links >= park::FEWEST_LINKS)
        {
            draft.berth = self.berth(&new, &resolution);
        }
        let dropped = commit(&mut site.books.write(), plan, object, kind, &new);
        self.settle(&mut shipment, seconds);
        self.state.routes.forget_if_disturbed(&mut site.books.write());
        let freed = self.drop_holds(dropped);
        draft.into_iter().zip([shipment]).for_each(|(draft, shipment)| self.keep_route(draft, shipment));
        freed
    }

    /// Frees new blocks after a failure.
    fn discard(&mut self, new: &[BlockId]) {
        _ = self.site.engine.device.synchronize(None);
        let books = self.site.books.read();
        new.iter().filter(|&&id| books[id].is(Block::FOREIGN)).for_each(|&id| _ = self.put_back(&books, id));
        drop(books);
        self.release(new);
    }

    /// Makes a block for each wanted range, and gives the plan's links their ids.
    fn place_plan(&mut self, plan: &mut Plan, resolution: &Resolution, deep: bool) -> Result<Vec<BlockId>> {
        let blocks = self.new_blocks(plan, resolution, deep)?;
        let attaches_now = deep && self.site.runtime.allocates();
        let new_scans =
            plan.scans.iter().filter(|scan| attaches_now && plan.link(scan.via).block == NO_BLOCK);
        let mut words: Vec<_> = new_scans
            .flat_map(|scan| &scan.links)
            .filter(|link| is_attachable(link, true))
            .map(|link| link.word)
            .collect();
        words.sort();
        let ranks: Vec<_> =
            resolution.wanted.iter().map(|wanted| resolution.absent[wanted.links.start as usize]).collect();
        let new = self.place(blocks, &words, &ranks)?;
        for (wanted, &id) in resolution.wanted.iter().zip(&new) {
            for &at in &resolution.absent[wanted.links.start as usize..wanted.links.end as usize] {
                let link = plan.link_mut(at);
                link.block = id;
                link.set(Link::CHANGED, true);
            }
        }
        let books = self.site.books.read();
        for index in 0..plan.scans.len() {
            let block = &books[plan.link(plan.scans[index].via).block];
            // Whatever history these records had belonged to a block that is gone.
            for link in plan.scans[index].links.iter_mut().filter(|_| !block.is(Block::LISTED)) {
                if link.has(Link::PASSED) {
                    link.clear();
                }
                link.set(Link::PASSED, false);
                link.set(Link::CHANGED, true);
                link.set(Link::ATTACHED, block.is(Block::PLACED) && is_attachable(link, true));
            }
        }
        Ok(new)
    }

    /// Enters the plan's blocks in the runtime's table, and attaches the links that are not attached yet.
    fn publish_plan(&self, plan: &mut Plan, deep: bool) -> Result<()> {
        let site = self.site;
        self.publish(plan.targets().take(if deep { usize::MAX } else { 1 }).map(|(_, link)| link.block))?;
        let (mut words, anything) = (Vec::new(), site.runtime.attaches_anything());
        for index in 0..plan.scans.len() {
            let id = plan.link(plan.scans[index].via).block;
            if site.books.read()[id].is(Block::FOREIGN) {
                self.save_words(id, &plan.scans[index].links)?;
            }
            for link in plan.scans[index]
                .links
                .iter_mut()
                .filter(|link| deep && !link.has(Link::ATTACHED) && is_attachable(link, anything))
            {
                // The runtime overwrites the word, so it must be sent again.
                link.set(Link::ATTACHED | Link::CHANGED, true);
                words.push(link.word);
            }
        }
        if !words.is_empty() {
            site.runtime.attach(&words);
        }
        if deep {
            let mut books = site.books.write();
            plan.targets().for_each(|(_, link)| books[link.block].set(Block::DEEP, true));
        }
        Ok(())
    }
}

#[inline]
fn is_attachable(link: &Link, anything: bool) -> bool {
    !link.has(Link::PASSED) && (link.is_followed() || (anything && link.state != State::Null))
}

fn load<'a>(books: &'a Books, plan: &Plan, kind: Upload, options: &Options) -> Load<'a> {
    let mut load = Load::new(books, plan.scans.iter().map(|scan| scan.links.len() + 1).sum());
    let mut partly_held = FxHashMap::default();
    // The bytes that gain their first holder. Foreign memory has its values already, unless it is the object itself.
    let mut with_gained = |id: BlockId, add: &mut dyn FnMut(&Share)| match &books[id] {
        block if block.is(Block::FOREIGN) && id != plan.root.block => add(&Share::Nothing),
        block if !block.is_held() => add(&Share::All),
        block => add(partly_held.entry(id).or_insert_with(|| block.unheld())),
    };
    let is_update = kind == Upload::Update;
    for scan in &plan.scans {
        let id = plan.link(scan.via).block;
        let is_new = !books[id].is_held() && (id == plan.root.block || !books[id].is(Block::FOREIGN));
        let sends_values = is_update && !options.arrays_only;
        let complete = options.selection.takes_everything();
        if is_new || (sends_values && complete && !scan.links.iter().any(|link| link.has(Link::PASSED))) {
            load.add_records(id, scan, &Share::All);
        } else {
            with_gained(id, &mut |gained| load.add_records(id, scan, gained));
            match kind {
                Upload::Refresh { .. } => load.add_values(id, scan, &books[id].stale_on(Side::Device), true),
                _ if sends_values => load.add_values(id, scan, &Share::All, complete),
                _ => {}
            }
            let is_others = |link: &Link| link.rule == Rule::SKIPPED && books[id].is(Block::FOREIGN);
            load.add_descriptors(id, scan, |link| {
                !link.has(Link::PASSED) && !is_others(link) && (is_update || link.has(Link::CHANGED))
            });
        }
        load.add_patches(id, scan.links.iter());
    }
    for (_, link) in plan.targets().filter(|(_, link)| !link.has(Link::SCANNED)) {
        let is_array = link.ty.is_some_and(|ty| ty.is_intrinsic());
        if is_update && (is_array || !options.arrays_only) {
            load.add_data(link.block, &link.region, &Share::All);
            continue;
        }
        if link.has(Link::CHANGED) && !(is_array && link.has(Link::CREATE)) {
            with_gained(link.block, &mut |gained| load.add_data(link.block, &link.region, gained));
        }
        if matches!(kind, Upload::Refresh { read } if read || !is_array) {
            load.add_data(link.block, &link.region, &books[link.block].stale_on(Side::Device));
        }
    }
    load
}
