//! Finds what loses its last holder, cycles included.
//!
//! First all records that the ending holders reach are taken to go. Then those that another holder keeps are taken back,
//! with all that they reach.

use crate::error::Result;
use crate::host::walk::{BlockId, Link, LinkFlags, Region, Rule};
use crate::table::{Counting, Holder, LinkId, Release, RootId, RootKind, Subset, Table};
use rustc_hash::FxHashSet;
use std::ops::Range;

/// Bytes in a block.
type Place = (BlockId, Region);

/// The holders that a verb ends, and those that it adds.
#[derive(Default)]
pub struct Ending {
    pub roots: Vec<RootId>,
    /// Links that become unallocated.
    pub cuts: Vec<LinkId>,
    /// Whether their targets were only a directive's, so that the next one to bring them is no resize.
    pub cuts_are_late: bool,
    /// The targets of links that the table has replaced already.
    pub dropped: Vec<Place>,
    /// A count that stays, and the rule that it gets.
    pub reselected: Option<(RootId, Rule)>,
    /// What new holders will keep.
    pub gained: Vec<Place>,
}

impl Ending {
    pub fn of_roots(roots: Vec<RootId>) -> Self {
        Ending { roots, ..Ending::default() }
    }
}

pub struct ReleasePlan {
    pub release: Release,
    /// What has lost a holder in the blocks that live on. Directives' holds on records are not among it.
    pub loosened: Vec<Place>,
    gained: Vec<Place>,
}

impl ReleasePlan {
    /// The bytes of `region` that nothing holds afterwards, of the holders that `counts` accepts.
    #[inline]
    pub fn unheld(
        &self,
        table: &Table,
        id: BlockId,
        region: &Region,
        counts: impl Fn(Holder) -> bool,
    ) -> Subset {
        if self.release.is_dead(id) {
            return Subset::All;
        }
        let unheld =
            table.unheld_by(id, region, |holder| counts(holder) && !self.release.ends(table, holder));
        let mut gained = gained_in(&self.gained, id).peekable();
        if unheld.is_nothing() || gained.peek().is_none() {
            return unheld;
        }
        let mut bytes = unheld.within(region.range());
        gained.flat_map(Region::runs).for_each(|run| bytes.remove(run));
        Subset::of(bytes)
    }
}

/// `gained` must be sorted by block.
fn gained_in(gained: &[Place], id: BlockId) -> impl Iterator<Item = &Region> {
    let own =
        gained[gained.partition_point(|place| place.0 < id)..].iter().take_while(move |place| place.0 == id);
    own.map(|place| &place.1)
}

pub fn plan(table: &Table, ending: &Ending) -> Result<ReleasePlan> {
    let mut gained = ending.gained.clone();
    gained.sort_by_key(|place| place.0);
    let ends_a_count = ending.roots.iter().any(|&root| table.root(root).count().is_some());
    let mut search = Search {
        table,
        gained,
        release: Release::default(),
        queue: Vec::new(),
        outer: Vec::new(),
        touched: Vec::new(),
        targets: Vec::new(),
        has_taken_back: false,
        to_narrow: (table.has_selections && ends_a_count).then(Vec::new),
    };
    ending.dropped.iter().for_each(|place| search.lose_holder(place.clone()));
    ending.cuts.iter().for_each(|&at| search.cut(at, ending.cuts_are_late));
    ending.roots.iter().for_each(|&root| search.end_root(root));
    if let Some((root, rule)) = ending.reselected {
        let mut link = table.root(root).link.clone();
        link.rule = rule;
        search.to_narrow = Some(vec![(link.block, link.region.clone())]);
        search.release.reselected = Some((root, link));
    }
    search.spread();
    search.narrow()?;
    loop {
        search.spread();
        search.tally();
        // An orphan goes with the record that it was a link of.
        let orphans = search.orphans();
        if orphans.is_empty() {
            return Ok(search.finish());
        }
        orphans.into_iter().for_each(|root| search.end_root(root));
    }
}

struct Search<'a> {
    table: &'a Table,
    gained: Vec<Place>,
    release: Release,
    /// Records that have lost a holder, and are still to be searched.
    queue: Vec<Place>,
    /// What the roots, the cut links and the replaced links held.
    outer: Vec<Place>,
    /// The blocks that have lost a holder, and may have others.
    touched: Vec<BlockId>,
    /// The target of each shared link that has just let go.
    targets: Vec<BlockId>,
    has_taken_back: bool,
    /// The records that were searched, if their selections may change.
    to_narrow: Option<Vec<Place>>,
}

impl Search<'_> {
    fn lose_holder(&mut self, place: Place) {
        self.touched.push(place.0);
        self.queue.extend(self.table[place.0].has_links().then(|| place.clone()));
        self.outer.push(place);
    }

    /// What a count added goes with it: the links that its copyin set, and its say in selections.
    fn end_root(&mut self, id: RootId) {
        let table = self.table;
        let root = table.root(id);
        let Link { block, ref region, .. } = root.link;
        if !self.release.roots.insert(id) {
            return;
        }
        if let RootKind::Count { promoted, .. } = &root.kind {
            let holders =
                table.has_late_links.then(|| table.holders(block, region.range())).into_iter().flatten();
            let is_its_late_link =
                |&at: &LinkId| table.link(at).has(LinkFlags::LATE) && table.link(at).region == *region;
            holders
                .filter_map(|holder| table.link_id(holder))
                .filter(is_its_late_link)
                .for_each(|at| self.cut(at, true));
            for &at in promoted.iter().filter(|at| table.has_link(**at)) {
                self.revise(at).set(LinkFlags::SELECTS, false);
            }
        }
        // A directive keeps no links alive, so there is nothing to search behind it.
        if root.is_a_directives() && table.has_components(block) {
            self.touched.push(block);
        } else {
            self.lose_holder((block, region.clone()));
        }
    }

    fn cut(&mut self, at: LinkId, is_late: bool) {
        let link = self.table.link(at);
        let is_new = self.release.cuts.insert(at, !is_late && !link.has(LinkFlags::LATE)).is_none();
        if is_new && link.is_followed() {
            self.lose_holder((link.block, link.region.clone()));
        }
    }

    fn revise(&mut self, at: LinkId) -> &mut Link {
        self.release.revised.entry(at).or_insert_with(|| self.table.link(at).clone())
    }

    fn link(&self, at: LinkId) -> &Link {
        self.release.revised.get(&at).unwrap_or_else(|| self.table.link(at))
    }

    fn remains(&self, holder: Holder) -> bool {
        !self.release.ends(self.table, holder)
    }

    /// Searches the queue, and then takes back what other holders keep.
    fn spread(&mut self) {
        let table = self.table;
        let mut kept_by_a_count = FxHashSet::default();
        let has_work = !self.queue.is_empty();
        while let Some(place) = self.queue.pop() {
            let (id, region) = &place;
            // A count keeps all that it reaches, so a back-pointer does not lead through the whole mirror.
            let is_kept = !table[*id].has_one_link()
                && table.whole_roots(*id).any(|root| self.remains(Holder::Root(root)));
            let is_news =
                if is_kept { kept_by_a_count.insert(place.clone()) } else { self.add_records(*id, region) };
            if let Some(searched) = self.to_narrow.as_mut().filter(|_| is_news) {
                searched.push(place);
            }
        }
        self.targets.sort();
        for links in std::mem::take(&mut self.targets).chunk_by(|left, right| left == right) {
            let are_all = links.len() == table[links[0]].holders() && self.gained.is_empty();
            if are_all { &mut self.release.dead } else { &mut self.touched }.push(links[0]);
        }
        self.touched.sort_unstable();
        self.touched.dedup();
        if has_work {
            self.take_back();
        }
    }

    /// Lets the links in some records go. Returns whether any of those records was not known to go.
    fn add_records(&mut self, id: BlockId, region: &Region) -> bool {
        let block = &self.table[id];
        let known = self.release.records.entry(id).or_default();
        let mut bytes = match std::mem::replace(known, Subset::All) {
            Subset::All => return false,
            Subset::Nothing if block.is_filled_by(region) => {
                self.let_go(id, block.range());
                return true;
            }
            Subset::Nothing => Default::default(),
            Subset::Within(bytes) => bytes,
        };
        let mut new = Vec::new();
        for run in region.runs() {
            new.extend(bytes.gaps(&run));
            bytes.insert(run);
        }
        *known = Subset::of(bytes);
        new.iter().for_each(|records| self.let_go(id, records.clone()));
        !new.is_empty()
    }

    #[inline]
    fn let_go(&mut self, id: BlockId, records: Range<usize>) {
        let table = self.table;
        for link in table.links_in(id, &records).iter().filter(|link| link.is_followed()) {
            let target = &table[link.block];
            if target.has_one_link() && self.gained.is_empty() {
                self.release.dead.push(link.block);
            } else {
                self.release.shared.push((id, link.word));
                self.targets.push(link.block);
            }
            if target.has_links() {
                self.queue.push((link.block, link.region.clone()));
            }
        }
    }

    fn take_back(&mut self) {
        let table = self.table;
        let mut kept = Vec::new();
        for &id in &self.touched {
            let Some(records) = self.release.records.get(&id) else { continue };
            records.clip(table[id].range(), |range| {
                let holds = table.holds(id, range.clone());
                let others = holds.filter(|(holder, _)| {
                    table.counts(*holder, Counting::NoDirectives) && self.remains(*holder)
                });
                for (_, held) in others {
                    let keeps_all =
                        held.strided.is_none() && held.start <= range.start && range.end <= held.range().end;
                    kept.push((id, held));
                    if keeps_all {
                        break;
                    }
                }
            });
        }
        kept.extend(self.gained.iter().cloned());
        let mut has_taken_back = false;
        while let Some((id, region)) = kept.pop() {
            let Some(records) = self.release.records.remove(&id) else { continue };
            let mut keep = |part: Range<usize>| {
                has_taken_back = true;
                let to_records = table.links_in(id, &part).iter().filter(|link| {
                    link.is_followed()
                        && table[link.block].has_links()
                        && !self.release.cuts.contains_key(&(id, link.word))
                });
                kept.extend(to_records.map(|link| (link.block, link.region.clone())));
            };
            if table[id].is_filled_by(&region) {
                records.clip(region.range(), keep);
                continue;
            }
            let mut bytes = match records {
                Subset::Within(bytes) => bytes,
                _ => records.within(table[id].range()),
            };
            for run in region.runs() {
                bytes
                    .overlapping(&run)
                    .for_each(|part| keep(part.start.max(run.start)..part.end.min(run.end)));
                bytes.remove(run);
            }
            self.release.records.extend((!bytes.is_empty()).then_some((id, Subset::Within(bytes))));
        }
        if has_taken_back {
            self.has_taken_back = true;
            let mut dead = std::mem::take(&mut self.release.dead);
            let is_back = |id| table[id].has_links() && !self.release.records.contains_key(&id);
            dead.retain(|&id| !is_back(id) && !self.is_held(id));
            self.release.dead = dead;
        }
    }

    fn is_held(&self, id: BlockId) -> bool {
        self.table.holders(id, self.table[id].range()).any(|holder| self.remains(holder))
            || gained_in(&self.gained, id).next().is_some()
    }

    /// Gives the surviving links among the searched records the selections that their remaining holders have.
    fn narrow(&mut self) -> Result<()> {
        let table = self.table;
        let mut queue = self.to_narrow.take().unwrap_or_default();
        while let Some((id, records)) = queue.pop() {
            if matches!(self.release.records.get(&id), Some(Subset::All)) {
                continue;
            }
            for link in
                table.links_in(id, &records.range()).iter().filter(|link| !link.has(LinkFlags::RELEASED))
            {
                let at = (id, link.word);
                if self.release.has_record_of(at) {
                    continue;
                }
                let link_of = |holder| match (table.link_id(holder), &self.release.reselected) {
                    _ if !self.remains(holder) => None,
                    (Some(at), _) => Some(self.link(at)),
                    (_, Some((root, link))) if holder == Holder::Root(*root) => Some(link),
                    _ => Some(table.link_of(holder)),
                };
                let Some(rule) = table.rule_at(at, link_of)?.filter(|&rule| rule != self.link(at).rule)
                else {
                    continue;
                };
                self.revise(at).rule = rule;
                if rule == Rule::SKIPPED && !link.has(LinkFlags::LATE) {
                    self.cut(at, false);
                } else if link.is_to_links() && !self.release.cuts.contains_key(&at) {
                    queue.push((link.block, link.region.clone()));
                }
            }
        }
        Ok(())
    }

    /// Completes the lists of dead blocks and released links.
    fn tally(&mut self) {
        let table = self.table;
        let unheld = Vec::from_iter(self.touched.iter().copied().filter(|&id| !self.is_held(id)));
        let release = &mut self.release;
        release.dead.extend(unheld);
        release.dead.sort();
        release.dead.dedup();
        let mut released = Vec::new();
        for (&id, records) in release.records.iter().filter(|(id, _)| !release.is_dead(**id)) {
            records.clip(table[id].range(), |range| {
                released.extend(table.links_in(id, &range).iter().map(|link| (id, link.word)))
            });
        }
        release.released = released;
    }

    fn orphans(&self) -> Vec<RootId> {
        let table = self.table;
        if !table.has_orphans() {
            return Vec::new();
        }
        let of_links =
            self.release.released.iter().flat_map(|&(id, word)| table.orphans_of(id, word..word + 1));
        let records = self.release.dead.iter().filter(|&&id| table[id].has_links());
        let orphans = of_links.chain(records.flat_map(|&id| table.orphans_of(id, table[id].range())));
        orphans.filter(|root| !self.release.roots.contains(root)).collect()
    }

    fn finish(self) -> ReleasePlan {
        let Search { table, gained, mut release, mut outer, has_taken_back, .. } = self;
        let mut shared = std::mem::take(&mut release.shared);
        if has_taken_back || !release.cuts.is_empty() {
            shared.retain(|&at| release.has_record_of(at) && !release.cuts.contains_key(&at));
            shared.sort();
            shared.dedup();
        }
        outer.retain(|place| !release.is_dead(place.0));
        let loosened = shared.iter().map(|&at| table.link(at)).filter(|link| !release.is_dead(link.block));
        outer.extend(loosened.map(|link| (link.block, link.region.clone())));
        release.shared = shared;
        ReleasePlan { release, loosened: outer, gained }
    }
}
