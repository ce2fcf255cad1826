//! The breadth-first walk of a host object. Each record is scanned once, by its shortest path.

use super::inner::OwnStorage;
use super::scan::{Cursor, Dropped, Scan, take_history};
use super::steps::{Filter, Step, StepTable};
use super::{
    Columns, HostGraph, Link, LinkFlags, Pointers, Position, RecordRun, Rule, Selection, State, Storage,
    faults, large,
};
use crate::error::{Error, Result, Status, bail};
use crate::host::descriptor::UNDEFINED;
use crate::host::{Attribute, HostMemory, Object, Slot, View, attributes};
use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

/// Fewer links cost less than the allocation that columns have to themselves.
const FEWEST_IN_COLUMNS: usize = 512;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Residence {
    Host,
    Device,
    Unreadable,
}

/// What the walk must ask of the world outside the object.
pub trait Surroundings {
    /// The links that the device has for these records, by rising address.
    fn history(&self, records: Range<usize>) -> &[Link];
    /// The columns that stand for any of these records.
    fn columns(&self, records: Range<usize>) -> Option<Arc<Columns>>;
    /// What the counts and links that lead to the descriptor at `word` select there, `except` one link.
    fn other_rules(&self, word: usize, except: usize) -> Result<Option<Rule>>;
    fn residence(&self, range: &Range<usize>) -> Residence;
    /// The mirrored values that hold all of `range`.
    fn mirrored(&self, range: &Range<usize>) -> Option<Storage>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// The call's selection is added to the lasting one.
    Enter,
    /// The device is to follow the host's structure. The selection narrows only this call.
    Upload,
    /// The structure on the device stays as it is.
    Download,
}

pub struct Walk<'a> {
    pub selection: &'a Selection,
    pub purpose: Purpose,
    /// The lasting selection of the object itself.
    pub rule: Rule,
    /// Whether large runs that are new to the device are read as columns.
    pub makes_columns: bool,
    pub max_links: usize,
    pub surroundings: &'a dyn Surroundings,
}

impl Walk<'_> {
    pub fn run(&self, object: &Object) -> Result<HostGraph> {
        let ty = object.ty()?;
        let undecided = self.selection.validate(ty)?;
        let Walker { graph, faults, .. } = self.walk(object, true)?;
        if !faults.is_empty() {
            return Err(faults::error(faults::gather(&graph, faults), self.selection.skipped_paths()));
        }
        // By now the object's own dynamic types are known too, even if the program does not describe them.
        if let Some(path) = undecided.iter().find(|path| !path.matches_in_extensions(ty)) {
            return Err(path.unmatched(ty));
        }
        Ok(graph)
    }

    fn walk<'a>(&'a self, object: &'a Object, follows_pointers: bool) -> Result<Walker<'a>> {
        let mut root = Link::to_object(object)?;
        root.rule = self.rule;
        root.set(LinkFlags::CHANGED, self.purpose == Purpose::Enter);
        root.set(LinkFlags::CREATE, self.selection.storage_only);
        let graph = HostGraph {
            root,
            runs: Vec::new(),
            has_dropped: false,
            undecided: Vec::new(),
            root_view: object.view().clone(),
        };
        let mut walker = Walker {
            walk: self,
            graph,
            steps: StepTable::new(self.purpose == Purpose::Download),
            scanned: BTreeMap::new(),
            links: 0,
            object,
            follows_pointers,
            own_storage: OnceCell::new(),
            faults: Vec::new(),
        };
        let filter = walker.steps.filter(self.selection.without_owners());
        let mut root = walker.graph.root.clone();
        walker.apply_owner(&mut root, filter);
        walker.graph.root = root;
        if walker.needs_scan(&walker.graph.root, filter) {
            walker.queue(Position::ROOT, filter, 0)?;
        }
        let mut next = 0;
        while next < walker.graph.runs.len() {
            walker.scan(next)?;
            next += 1;
        }
        Ok(walker)
    }
}

struct Walker<'a> {
    walk: &'a Walk<'a>,
    graph: HostGraph,
    steps: StepTable,
    /// The ranges of all runs, start to end.
    scanned: BTreeMap<usize, usize>,
    links: usize,
    object: &'a Object,
    /// False in the walk that finds the object's own storage.
    follows_pointers: bool,
    own_storage: OnceCell<Result<OwnStorage>>,
    faults: Vec<(Position, Error)>,
}

impl Walker<'_> {
    /// Whether its owner keeps all of a link's target from moving.
    #[inline]
    fn is_held_back(&self, link: &Link, filter: Filter) -> bool {
        let moves = |owner| self.steps.selection(filter).moves(owner, self.walk.purpose == Purpose::Download);
        link.rule.owners().is_some_and(|owners| owners.is_uniform() && !moves(owners.owner))
    }

    #[inline]
    fn apply_owner(&self, link: &mut Link, filter: Filter) {
        if !link.is_to_links() && self.is_held_back(link, filter) {
            link.set(LinkFlags::UNSELECTED | LinkFlags::CREATE, true);
        }
    }

    /// Whether a target is more than plain bytes to this call.
    #[inline]
    fn needs_scan(&self, link: &Link, filter: Filter) -> bool {
        let narrows =
            || self.walk.purpose != Purpose::Enter && !self.steps.selection(filter).takes_everything();
        let has_several_owners = || link.rule.owners().is_some_and(|owners| !owners.is_uniform());
        let skips_values =
            |ty| self.walk.purpose == Purpose::Download && !link.rule.skipped_values(ty).is_empty();
        link.is_target()
            && link.ty.is_some_and(|ty| {
                !ty.is_intrinsic()
                    && (1..=link.region.len).contains(&ty.size)
                    && (!ty.slots.is_empty()
                        || (narrows() && !link.has(LinkFlags::UNSELECTED))
                        || skips_values(ty)
                        || has_several_owners())
            })
    }

    /// Adds runs for those records of a link's target that have none yet.
    fn queue(&mut self, via: Position, filter: Filter, depth: u32) -> Result<()> {
        let is_from_doubted = self.graph.runs.get(via.run as usize).is_some_and(|run| run.is_doubted);
        let link = self.graph.link_mut(via);
        link.set(LinkFlags::SCANNED, true);
        let is_doubted =
            is_from_doubted || (link.may_be_pointer() && link.rule.pointers() == Pointers::Valid);
        let Some(ty) = link.ty else { return Ok(()) };
        let steps = self.steps.steps(ty, link.rule, filter)?;
        for mut rest in link.region.runs() {
            while let Some((records, covered)) = self.claim(&mut rest, ty.size) {
                let count = records.len() / ty.size;
                self.count_links(count.saturating_mul(ty.slots.len()), via)?;
                self.graph.runs.push(RecordRun {
                    // SAFETY: the records are the caller's object, or a target that `visit` has checked.
                    memory: unsafe { HostMemory::new(records) },
                    count,
                    ty,
                    via,
                    depth,
                    links: Vec::new(),
                    columns: None,
                    has_history: false,
                    has_changes: false,
                    covered: covered.into(),
                    is_doubted,
                    steps: steps.clone(),
                });
            }
        }
        Ok(())
    }

    /// Takes the next records of `size` bytes out of `rest` that no run has. A pointer may have reached
    /// parts of a record first: that record then comes alone, with those parts.
    fn claim(&mut self, rest: &mut Range<usize>, size: usize) -> Option<(Range<usize>, Vec<Range<usize>>)> {
        while rest.start < rest.end {
            let start = rest.start;
            let last_in = |end| self.scanned.range(..end).next_back().filter(|(_, end)| **end > start);
            let first = || last_in(start + 1).or_else(|| self.scanned.range(rest.clone()).next());
            let taken =
                last_in(rest.end).and_then(|last| if *last.0 <= start { Some(last) } else { first() });
            let taken = taken.map_or(rest.end..rest.end, |(&start, &end)| start..end);
            if taken.start <= start && taken.end >= start + size {
                rest.start += (taken.end - start) / size * size;
                continue;
            }
            let free_records = taken.start.saturating_sub(start) / size;
            rest.start += free_records.max(1) * size;
            let mut whole = start..rest.start;
            let mut covered = Vec::new();
            if free_records == 0 {
                covered.extend(self.scanned.range(taken.start..rest.start).map(|(&start, &end)| start..end));
            }
            for part in &covered {
                self.scanned.remove(&part.start);
                whole = whole.start.min(part.start)..whole.end.max(part.end);
            }
            self.scanned.insert(whole.start, whole.end);
            return Some((start..rest.start, covered));
        }
        None
    }

    fn count_links(&mut self, links: usize, via: Position) -> Result<()> {
        let before = self.links;
        self.links = self.links.saturating_add(links);
        if self.links > self.walk.max_links {
            let path = self.graph.path_to(self.graph.link(via));
            bail!(
                Limit,
                "{path}: the object has over {} allocatable and pointer components; mirror less of it",
                self.walk.max_links
            );
        }
        // Asking at each doubling costs little, and comes before any table has grown.
        if self.links.leading_zeros() < before.leading_zeros() {
            let expected = if links > before { self.links } else { 2 * self.links };
            large::ensure_room(expected * large::BYTES_PER_LINK)
                .map_err(|error| error.within(self.graph.path_to(self.graph.link(via))))?;
        }
        Ok(())
    }

    fn scan(&mut self, index: usize) -> Result<()> {
        let run = &self.graph.runs[index];
        let via = self.graph.link(run.via);
        let history = self.walk.surroundings.history(run.range());
        let is_worth_columns = self.walk.makes_columns
            && history.is_empty()
            && run.covered.is_empty()
            && run.count * run.ty.slots.len() >= FEWEST_IN_COLUMNS;
        let known = self.walk.surroundings.columns(run.range());
        let has_history = known.is_some() || !history.is_empty();
        if let Some(columns) =
            known.or_else(|| is_worth_columns.then(|| Columns::read(&run.memory, run.ty))?.map(Arc::new))
        {
            let run = &mut self.graph.runs[index];
            run.columns = Some(columns);
            run.has_history = has_history;
            run.has_changes = !has_history;
            let via = run.via;
            if !has_history {
                self.mark_selecting(via);
            }
            return Ok(());
        }
        let links = large::with_room(run.count * run.ty.slots.len());
        let mut scan =
            Scan { run, via, history, links, has_changes: false, dropped: Vec::new(), deeper: Vec::new() };
        let mut cursor = Cursor { record: run.range().start, slot: 0 };
        while let Some(slot) = scan.read_quickly(&mut cursor) {
            self.read_slot(&mut scan, cursor.record + slot.offset, slot)?;
        }
        let Scan { mut links, has_changes, deeper, dropped, .. } = scan;
        if via.has(LinkFlags::UNSELECTED) {
            links.iter_mut().for_each(|link| link.set(LinkFlags::UNSELECTED, true));
        }
        let selects = match (self.walk.purpose, links.first()) {
            (Purpose::Enter, _) => true,
            (Purpose::Upload, Some(first)) if via.has(LinkFlags::CHANGED) => {
                via.is_allocatable()
                    || !has_history
                    || self.walk.surroundings.other_rules(first.word, via.word)?.is_none()
            }
            _ => false,
        };
        let run = &mut self.graph.runs[index];
        run.links = links;
        run.has_history = has_history;
        run.has_changes = has_changes;
        let RecordRun { via, depth, .. } = *run;
        if selects {
            self.mark_selecting(via);
        }
        dropped
            .into_iter()
            .for_each(|(link, why)| self.note_dropped(Position { run: index as u32, link }, why));
        deeper.into_iter().try_for_each(|(link, filter)| {
            self.queue(Position { run: index as u32, link }, filter, depth + 1)
        })
    }

    fn note_dropped(&mut self, at: Position, why: Dropped) {
        self.graph.has_dropped = true;
        let component = |at| self.graph.link(at).component.map(std::ptr::from_ref);
        match why {
            Dropped::Fault(error) => self.faults.push((at, error)),
            Dropped::Undecided
                if self.graph.undecided.iter().all(|&other| component(other) != component(at)) =>
            {
                self.graph.undecided.push(at)
            }
            _ => {}
        }
    }

    /// Adds the link of any slot.
    fn read_slot(&self, scan: &mut Scan, word: usize, slot: &Slot) -> Result<()> {
        if scan.run.covered.iter().any(|part| part.contains(&word)) {
            return Ok(());
        }
        let step = &scan.run.steps.chains[slot.chain];
        let old = take_history(&mut scan.history, word, slot.indirect.size);
        let rule = match old {
            Some(old) => self.rule_for(old, step.inherited, scan.via)?,
            None => step.inherited,
        };
        let mut link = Link::null(word, Some(slot.indirect), rule);
        let dropped = self
            .visit(&mut link, old, step, scan.run, slot)
            .map_err(|error| error.within(self.graph.path_to(&link)))?;
        scan.dropped.extend(dropped.map(|why| (scan.links.len() as u32, why)));
        scan.has_changes |= link.has(LinkFlags::CHANGED | LinkFlags::RESELECTED);
        let filter = step.filter.unwrap_or(Filter::EVERYTHING);
        if self.needs_scan(&link, filter) {
            scan.deeper.push((scan.links.len() as u32, filter));
        }
        scan.links.push(link);
        Ok(())
    }

    fn mark_selecting(&mut self, via: Position) {
        let is_news = !self.graph.link(via).has(LinkFlags::SELECTS);
        self.graph.link_mut(via).set(LinkFlags::SELECTS, true);
        if let Some(run) = self.graph.runs.get_mut(via.run as usize) {
            run.has_changes |= is_news;
        }
    }

    /// The lasting selection of a link that the device has already. `via` leads to its record.
    #[inline(always)]
    fn rule_for(&self, old: &Link, inherited: Rule, via: &Link) -> Result<Rule> {
        let is_new_path = via.has(LinkFlags::CHANGED | LinkFlags::RESELECTED) && via.component.is_some();
        match self.walk.purpose {
            _ if old.rule == inherited => Ok(inherited),
            Purpose::Download => Ok(old.rule),
            Purpose::Upload if !is_new_path => Ok(old.rule),
            Purpose::Enter if !is_new_path => old.rule.widened(inherited),
            _ => self.rule_on_new_path(old.word, inherited, via),
        }
    }

    /// A selection belongs to a path, so what the record's address had before does not count.
    fn rule_on_new_path(&self, word: usize, inherited: Rule, via: &Link) -> Result<Rule> {
        let widens =
            self.walk.purpose == Purpose::Enter || via.is_allocatable() || via.has(LinkFlags::SELECTS);
        match self.walk.surroundings.other_rules(word, via.word)? {
            None => Ok(inherited),
            Some(others) if widens => others.widened(inherited),
            // One more pointer to a mirrored record cannot undo a `skip`.
            Some(others) => Ok(others),
        }
    }

    /// Reads one link from the host, and compares it with `old`, which is what the device has.
    #[inline(always)]
    fn visit(
        &self,
        link: &mut Link,
        old: Option<&Link>,
        step: &Step,
        run: &RecordRun,
        slot: &Slot,
    ) -> Result<Option<Dropped>> {
        let is_skipped = link.rule == Rule::SKIPPED;
        let is_download = self.walk.purpose == Purpose::Download;
        // A pointer that holds its target already goes on doing so.
        let attaches = link.only_attaches()
            && !old.is_some_and(Link::is_followed)
            && (slot.indirect.attribute == Attribute::Pointer
                || attributes::of_slot(run.ty, slot) != Attribute::Allocatable);
        let is_left_out =
            step.filter.is_none_or(|filter| is_download && (attaches || self.is_held_back(link, filter)));
        if let Some(old) = old.filter(|old| old.rule == link.rule && (is_skipped || is_left_out)) {
            *link = old.clone();
            link.set(!LinkFlags::LASTING, false);
            link.set(LinkFlags::PASSED, true);
            return Ok(None);
        }
        // The paths of an update narrow its copy, not the structure of records that are new to the device.
        let is_narrowed = || self.walk.purpose == Purpose::Enter || self.walk.selection.narrows_new_records;
        let is_read = !is_skipped && (step.filter.is_some() || old.is_some() || !is_narrowed());
        let dropped = if is_read && !attaches { self.read(link, old, run, slot)? } else { None };
        if is_read && attaches {
            // Nothing is read through it, so one that was never set is only null.
            if link.read_host(&run.memory, &mut View::default()).is_err() || !link.is_followed() {
                link.clear();
            }
            link.set(LinkFlags::ATTACH_POINTER, link.is_followed());
            link.set_state(State::Null);
        }
        if dropped.is_some() {
            link.clear();
        }
        link.set(LinkFlags::CREATE, step.storage_only);
        link.set(LinkFlags::UNSELECTED, step.filter.is_none());
        if let Some(filter) = step.filter {
            self.apply_owner(link, filter);
        }
        let Some(old) = old else {
            link.set(LinkFlags::CHANGED, true);
            return Ok(dropped);
        };
        if old.state() == link.state() && old.has_same_target(link) {
            link.block = old.block;
            link.inherit(LinkFlags::SELECTS, old);
        } else {
            link.set(LinkFlags::CHANGED, true);
        }
        // An upload of the parent makes a late link an ordinary one.
        let is_adopted = old.has(LinkFlags::LATE) && self.walk.purpose != Purpose::Download;
        link.set(LinkFlags::RESELECTED, link.rule != old.rule || is_adopted);
        link.inherit(LinkFlags::ATTACHED, old);
        link.set(LinkFlags::WAS_FOLLOWED, old.is_followed());
        Ok(dropped)
    }

    /// Reads the host's descriptor into the link, and says if the device is not to have it.
    #[inline(always)]
    fn read(
        &self,
        link: &mut Link,
        old: Option<&Link>,
        run: &RecordRun,
        slot: &Slot,
    ) -> Result<Option<Dropped>> {
        if !slot.indirect.format.is_allocated(slot.indirect.descriptor(&run.memory, link.word)) {
            return Ok(None);
        }
        let is_checked = link.may_be_pointer() || run.is_doubted;
        let pointers = if is_checked { link.rule.pointers() } else { Pointers::All };
        if pointers == Pointers::Inner {
            let attribute = attributes::of_slot(run.ty, slot);
            if attribute != Attribute::Allocatable {
                let why = if attribute == Attribute::Either { Dropped::Undecided } else { Dropped::AsAsked };
                // A pointer that was left out gets no download, whatever has been mirrored since where it points.
                let stays_out =
                    self.walk.purpose == Purpose::Download && old.is_none_or(|old| !old.is_followed());
                let is_inner = self.follows_pointers && !stays_out && self.read_inner(link, &run.memory)?;
                return Ok((!is_inner).then_some(if stays_out { Dropped::AsAsked } else { why }));
            }
        }
        match link.read_host(&run.memory, &mut View::default()).and_then(|()| self.check(link, is_checked)) {
            Ok(()) => Ok(None),
            Err(error) if error.status != Status::BadPointer => Err(error),
            Err(_) if pointers == Pointers::Valid => Ok(Some(Dropped::AsAsked)),
            Err(error) => Ok(Some(Dropped::Fault(error))),
        }
    }

    #[inline(always)]
    fn check(&self, link: &mut Link, is_checked: bool) -> Result<()> {
        if link.is_followed() && is_checked {
            match self.walk.surroundings.residence(&link.region.range()) {
                Residence::Host => {}
                Residence::Device => link.set_state(State::Device),
                Residence::Unreadable => {
                    bail!(BadPointer, "it points at memory that cannot be read; {UNDEFINED}")
                }
            }
        }
        Ok(())
    }

    /// Returns whether the pointer leads into the object's own storage or into mirrored memory.
    fn read_inner(&self, link: &mut Link, records: &HostMemory) -> Result<bool> {
        let mut view = View::default();
        let (Ok(()), Some(ty)) = (link.read_host(records, &mut view), link.ty) else { return Ok(false) };
        // A pointer to no elements is associated all the same, if its address is a known one.
        let range = link.region.start..link.region.start + link.region.len.max(1);
        let find_own = || self.walk.walk(self.object, false).map(|walker| OwnStorage::of(&walker.graph));
        let own = self.own_storage.get_or_init(find_own).as_ref().map_err(Error::clone)?;
        let storage = own.around(&range).cloned().or_else(|| self.walk.surroundings.mirrored(&range));
        Ok(storage.is_some_and(|storage| !link.is_followed() || storage.admits(&link.region, &view, ty)))
    }
}
