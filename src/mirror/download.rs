//! Device values to the host. Only what the object reaches now is written, and never a descriptor.

use super::Options;
use super::block::{Block, Share, Side};
use super::books::Books;
use super::load::Load;
use super::resolve::Search;
use super::site::Turn;
use super::survey::{foreign_blocks, not_mirrored};
use crate::device::Direction;
use crate::error::{Result, bail};
use crate::layout::Object;
use crate::plan::{BlockId, Link, NO_BLOCK, Plan};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Download {
    Everything,
    /// What nothing holds any more.
    Unheld,
    /// What is stale; arrays only if they will be `read`.
    Stale {
        read: bool,
    },
}

impl Turn {
    /// Walks a mirrored object. Components that never reached the device are left without a block.
    pub fn plan_download(&self, object: &Object, options: &Options) -> Result<Plan> {
        let books = self.site.books.read();
        let mut plan = self.walk(&books, object, &options.selection, false)?;
        let resolution = Search::new(&books, &mut plan, false).resolve(&books, &mut plan)?;
        if plan.root.block == NO_BLOCK {
            return Err(not_mirrored(object));
        }
        if let Some(link) = resolution
            .absent
            .iter()
            .map(|target| plan.link(target.at))
            .find(|link| link.has(Link::WAS_FOLLOWED))
        {
            bail!(
                NotMirrored,
                "{}: it was reallocated or pointed elsewhere since the last upload; call mirror_update_device or \
                 mirror_attach on its parent first, or name it in skip",
                plan.path_to(link)
            );
        }
        self.check_foreign(&books, &foreign_blocks(&books, &plan))?;
        Ok(plan)
    }

    pub fn download(&mut self, plan: &Plan, kind: Download, options: &Options) -> Result<()> {
        let site = self.site;
        if kind != Download::Unheld {
            self.pin(plan);
        }
        let mut shipment = load(&site.books.read(), plan, kind, options).ship();
        let seconds = self.carry(&shipment.schedule, None)?;
        self.settle(&mut shipment, seconds);
        if kind == Download::Unheld {
            return Ok(());
        }
        let orphans = site.books.write().take_orphans(|_, orphan| plan.covers(orphan.link.word));
        if kind == Download::Everything
            && orphans.is_empty()
            && plan.is_as_booked
            && let Some(draft) = self.draft(plan, options, false)
        {
            self.keep_route(draft, shipment);
        }
        self.drop_holds(orphans)
    }
}

fn load<'a>(books: &'a Books, plan: &Plan, kind: Download, options: &Options) -> Load<'a> {
    let mut load = Load::new(books, plan, Direction::ToHost);
    let mut partly_held = FxHashMap::default();
    let mut with_share = |id: BlockId, add: &mut dyn FnMut(&Share)| match kind {
        _ if id == NO_BLOCK => {}
        Download::Everything => add(&Share::All),
        Download::Stale { .. } => add(&books[id].stale_on(Side::Host)),
        // Whoever mapped foreign memory decides when its values return, unless it is the object itself.
        Download::Unheld if books[id].is(Block::FOREIGN) && id != plan.root.block => {}
        Download::Unheld if !books[id].is_held() => add(&Share::All),
        Download::Unheld => add(partly_held.entry(id).or_insert_with(|| books[id].unheld())),
    };
    for scan in plan.scans.iter().filter(|_| !options.arrays_only) {
        let id = plan.link(scan.via).block;
        with_share(id, &mut |share| load.add_values(id, scan, share, options.selection.takes_everything()));
    }
    let is_wanted = |link: &Link| match link.is_to_array() {
        _ if link.has(Link::SCANNED) || link.block == NO_BLOCK => false,
        true => kind != Download::Stale { read: false },
        false => !options.arrays_only,
    };
    plan.targets().filter(|(_, link)| is_wanted(link)).for_each(|(_, link)| match kind {
        Download::Everything => load.add_data(link.block, &link.region, &Share::All),
        _ => with_share(link.block, &mut |share| load.add_data(link.block, &link.region, share)),
    });
    load
}
