//! The calls that bring the device up to date with the host: they follow its structure, then move values.

use super::block::{Block, Share, Side};
use super::books::Books;
use super::commit::{commit, mark_uncopied};
use super::load::{Load, Shipment};
use super::resolve::{Resolution, Search};
use super::route::Draft;
use super::site::Turn;
use super::survey::{foreign_blocks, not_mirrored};
use super::{Options, Publish};
use crate::device::Direction;
use crate::error::{Result, bail};
use crate::layout::Object;
use crate::plan::{BlockId, Link, NO_BLOCK, Plan, Rule, State, table};
use parking_lot::RwLockReadGuard;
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
        self.retry_without_parked(|turn| turn.try_upload(object, kind, options))
    }

    fn try_upload(&mut self, object: &Object, kind: Upload, options: &Options) -> Result<()> {
        let (site, queue) = (self.site, self.queue(options.queue)?);
        let mut books = site.books.read();
        let mut plan = self.walk(&books, object, &options.selection, kind == Upload::Enter)?;
        let search = Search::new(&books, &mut plan, kind == Upload::Enter);
        if search.meets_parked(&books) {
            RwLockReadGuard::unlocked(&mut books, || self.evict_parked())?;
        }
        let resolution = search.resolve(&books, &mut plan)?;
        if kind != Upload::Enter && plan.root.block == NO_BLOCK {
            return Err(not_mirrored(object));
        }
        let (new_blocks, new_bytes) = resolution
            .wanted()
            .fold((0, 0), |(count, bytes), wanted| (count + 1, bytes + wanted.range.len()));
        if books.len() + new_blocks > site.config.max_blocks {
            bail!(Limit, "the device would hold over {} blocks; delete some mirrors", site.config.max_blocks);
        }
        let foreign = foreign_blocks(&books, &plan);
        self.check_foreign(&books, &foreign)?;
        let was_deep = plan.root.block != NO_BLOCK && books[plan.root.block].is(Block::DEEP);
        let deep = was_deep || (kind == Upload::Enter && options.publish == Publish::All);
        drop(books);

        if !options.selection.storage_only {
            site.engine.expect(new_bytes);
        }
        self.unpublish(&resolution.stale, Vec::new());
        site.books.write().unlist(&resolution.stale);
        let new = self.place_plan(&mut plan, &resolution, deep)?;
        let sent = self.publish_plan(&mut plan, deep, resolution.is_all_new.then_some(&new)).and_then(|()| {
            self.poison_if_debugging(&new)?;
            if kind != Upload::Enter && kind != Upload::Attach {
                self.pin(&plan);
            }
            let shipment = load(&site.books.read(), &plan, kind, options).ship();
            Ok((self.carry(&shipment.schedule, queue)?, shipment))
        });
        let (seconds, mut shipment): (f32, Shipment) = sent.inspect_err(|_| self.discard(&new))?;

        let is_repeatable = kind == Upload::Update
            || (kind == Upload::Enter && resolution.is_all_new && options.copies_everything());
        let mut draft = is_repeatable.then(|| self.draft(&plan, options, kind == Upload::Enter)).flatten();
        if let Some(draft) = draft.as_mut().filter(|_| kind == Upload::Enter && !deep) {
            draft.berth = self.berth(draft, &new, &resolution);
        }
        if options.selection.creates_anything() {
            mark_uncopied(&mut site.books.write(), &plan);
        }
        let dropped = commit(&mut site.books.write(), plan, object, kind, &new);
        self.settle(&mut shipment, seconds);
        self.state.routes.forget_if_disturbed(&mut site.books.write());
        let may_free = !dropped.is_empty();
        let freed = self.drop_holds(dropped);
        // Dropped holds may have freed a block of the plan.
        let is_whole =
            |draft: &Draft| !may_free || draft.blocks.iter().all(|id| site.books.read().is_listed(id));
        if let Some(draft) = draft.filter(is_whole) {
            self.keep_route(draft, shipment);
        }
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
        let mut words = table::with_room(new_scans.clone().map(|scan| scan.links.len()).sum());
        for scan in new_scans {
            words.extend(scan.links.iter().filter(|link| is_attachable(link, true)).map(|link| link.word));
        }
        words.sort();
        let new = self.place(blocks, &words, resolution.wanted().map(|wanted| wanted.targets[0].at))?;
        for (wanted, &id) in resolution.wanted().zip(&new) {
            for target in wanted.targets {
                let link = plan.link_mut(target.at);
                link.block = id;
                link.set(Link::CHANGED, true);
            }
        }
        let books = self.site.books.read();
        for index in 0..plan.scans.len() {
            let block = &books[plan.link(plan.scans[index].via).block];
            if block.is(Block::LISTED) || !(plan.scans[index].has_history || block.is(Block::PLACED)) {
                continue;
            }
            // Whatever history these records had belonged to a block that is gone.
            for link in &mut plan.scans[index].links {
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
    /// `all_new` lists the plan's blocks if all are new.
    fn publish_plan(&self, plan: &mut Plan, deep: bool, all_new: Option<&[BlockId]>) -> Result<()> {
        let site = self.site;
        match all_new {
            _ if !deep => self.publish([plan.root.block].into_iter())?,
            Some(new) => self.publish(new.iter().copied())?,
            None => self.publish(plan.targets().map(|(_, link)| link.block))?,
        }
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
        if deep && all_new.is_none() {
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
    let mut load = Load::new(books, plan, Direction::ToDevice);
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
    plan.targets().filter(|(_, link)| !link.has(Link::SCANNED)).for_each(|(_, link)| {
        let (id, is_array) = (link.block, link.is_to_array());
        let is_gained = link.has(Link::CHANGED) && !(is_array && link.has(Link::CREATE));
        let is_new = is_gained && !books[id].is(Block::LISTED | Block::FOREIGN) && !books[id].is_held();
        if is_new || (is_update && (is_array || !options.arrays_only)) {
            return load.add_data(id, &link.region, &Share::All);
        }
        if is_gained {
            with_gained(id, &mut |gained| load.add_data(id, &link.region, gained));
        }
        if matches!(kind, Upload::Refresh { read } if read || !is_array) {
            load.add_data(id, &link.region, &books[id].stale_on(Side::Device));
        }
    });
    load
}
