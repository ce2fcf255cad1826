//! The breadth-first walk of a host object. Each record is scanned once, by its shortest path.

use super::scan::{Step, Steps};
use super::{Link, Plan, Position, Rule, Scan, Selection, State, table};
use crate::error::{Result, bail};
use crate::layout::descriptor::UNDEFINED;
use crate::layout::{Object, Type, View};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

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
    fn residence(&self, range: &Range<usize>) -> Residence;
}

pub struct Walk<'a> {
    pub selection: &'a Selection,
    /// Whether the selection is added to the lasting one, and does not just narrow this call.
    pub widens: bool,
    pub max_links: usize,
    pub surroundings: &'a dyn Surroundings,
}

impl Walk<'_> {
    pub fn plan(&self, object: &Object) -> Result<Plan> {
        let ty = object.ty()?;
        let undecided = self.selection.validate(ty)?;
        let rule = if self.widens { Rule::of(vec![self.selection.lasting()])? } else { Rule::EVERYTHING };
        let mut root = Link::null(0, None, rule);
        root.point_at(object.view(), ty)?;
        root.set(Link::CHANGED, self.widens);
        root.set(Link::CREATE, self.selection.storage_only);
        let mut walker = Walker {
            walk: self,
            plan: Plan {
                root,
                scans: Vec::new(),
                is_as_booked: !self.widens,
                root_view: object.view().clone(),
            },
            filters: vec![self.selection.clone()],
            steps: FxHashMap::default(),
            scanned: BTreeMap::new(),
            links: 0,
        };
        walker.queue(Position::ROOT, 0, 0)?;
        let mut next = 0;
        while next < walker.plan.scans.len() {
            walker.scan(next)?;
            next += 1;
        }
        let plan = walker.plan;
        if !undecided.is_empty() {
            let extensions = dynamic_types(&plan);
            if let Some(path) = undecided.iter().find(|path| !extensions.iter().any(|ty| path.ends_in(ty))) {
                return Err(path.unmatched(ty));
            }
        }
        Ok(plan)
    }
}

/// The types met that differ from their component's declared type.
fn dynamic_types(plan: &Plan) -> Vec<&'static Type> {
    let mut seen = FxHashSet::default();
    let extension = |link: &Link| {
        let declared = link.component?.declared_type().and_then(|ty| ty.get().ok());
        link.ty.filter(|ty| declared.is_none_or(|declared| declared.signature != ty.signature))
    };
    plan.links().filter_map(|(_, link)| extension(link)).filter(|ty| seen.insert(ty.signature)).collect()
}

struct Walker<'a> {
    walk: &'a Walk<'a>,
    plan: Plan,
    /// The states of the call's selection met so far.
    filters: Vec<Selection>,
    steps: FxHashMap<(*const Type, Rule, usize), Rc<Steps>>,
    /// The ranges of all scans, start to end.
    scanned: BTreeMap<usize, usize>,
    links: usize,
}

impl Walker<'_> {
    fn steps(&mut self, ty: &'static Type, rule: Rule, filter: usize) -> Result<Rc<Steps>> {
        if let Some(steps) = self.steps.get(&(ty, rule, filter)) {
            return Ok(steps.clone());
        }
        let selection = self.filters[filter].clone();
        let mut chains = Vec::with_capacity(ty.chains.len());
        for chain in &ty.chains {
            let inner = selection.along(chain);
            let storage_only = inner.as_ref().is_some_and(|inner| inner.storage_only);
            let filter = inner.map(|inner| self.filter_index(inner));
            chains.push(Step { inherited: rule.along(chain)?, filter, storage_only });
        }
        let steps = Rc::new(Steps { chains, value_bytes: selection.value_bytes(ty, ty.size) });
        self.steps.insert((ty, rule, filter), steps.clone());
        Ok(steps)
    }

    /// Whether a target is more than plain bytes to this call.
    #[inline]
    fn needs_scan(&self, link: &Link, filter: usize) -> bool {
        let narrows = || !self.walk.widens && !self.filters[filter].takes_everything();
        link.is_followed()
            && link.ty.is_some_and(|ty| {
                !ty.is_intrinsic() && link.region.len >= ty.size && (!ty.slots.is_empty() || narrows())
            })
    }

    /// Adds scans for those records of a link's target that have none yet.
    fn queue(&mut self, via: Position, filter: usize, depth: u32) -> Result<()> {
        let link = self.plan.link(via);
        let (true, Some(ty)) = (self.needs_scan(link, filter), link.ty) else { return Ok(()) };
        let (rule, runs) = (link.rule, link.region.runs());
        self.plan.link_mut(via).set(Link::SCANNED, true);
        let steps = self.steps(ty, rule, filter)?;
        for run in runs {
            let mut start = run.start;
            while start < run.end {
                let before = self.scanned.range(..=start).next_back().filter(|(_, end)| **end > start);
                let taken = before
                    .or_else(|| self.scanned.range(start..run.end).next())
                    .map(|(&start, &end)| start..end);
                let taken = taken.unwrap_or(run.end..run.end);
                let mut covered = Vec::new();
                let count = if taken.start >= start + ty.size {
                    (taken.start - start) / ty.size
                } else if taken.start <= start && taken.end >= start + ty.size {
                    start += (taken.end - start) / ty.size * ty.size;
                    continue;
                } else {
                    // A pointer reached a part of this record first.
                    covered.extend(
                        self.scanned.range(taken.start..start + ty.size).map(|(&start, &end)| start..end),
                    );
                    covered.iter().for_each(|part| _ = self.scanned.remove(&part.start));
                    1
                };
                let end = start + count * ty.size;
                let whole = covered
                    .iter()
                    .fold(start..end, |whole, part| whole.start.min(part.start)..whole.end.max(part.end));
                self.scanned.insert(whole.start, whole.end);
                self.links = self.links.saturating_add(count.saturating_mul(ty.slots.len()));
                if self.links > self.walk.max_links {
                    let (path, most) = (self.plan.path_to(self.plan.link(via)), self.walk.max_links);
                    bail!(
                        Limit,
                        "{path}: the object has over {most} allocatable and pointer components; mirror less of it"
                    );
                }
                let (covered, steps) = (covered.into(), steps.clone());
                self.plan.scans.push(Scan {
                    start,
                    count,
                    ty,
                    via,
                    depth,
                    links: Vec::new(),
                    has_history: false,
                    covered,
                    steps,
                });
                start = end;
            }
        }
        Ok(())
    }

    fn scan(&mut self, index: usize) -> Result<()> {
        let scan = &self.plan.scans[index];
        let (ty, depth, parent) = (scan.ty, scan.depth, self.plan.link(scan.via));
        // A fresh allocation may sit where another was, so the selection that the old one had must not narrow it.
        let is_fresh =
            parent.has(Link::CHANGED) && parent.component.is_some_and(|component| component.allocatable);
        let mut history = self.walk.surroundings.history(scan.range()).iter().peekable();
        let has_history = history.len() > 0;
        let (mut links, mut deeper) = (table::with_room(scan.count * ty.slots.len()), Vec::new());
        let (mut view, mut has_changes) = (View::default(), false);
        for record in scan.range().step_by(ty.size) {
            for slot in &ty.slots {
                let (word, step) = (record + slot.offset, scan.steps.chains[slot.chain]);
                if scan.covered.iter().any(|part| part.contains(&word)) {
                    continue;
                }
                while history.next_if(|old| old.word < word).is_some() {}
                let fits = |old: &&Link| {
                    old.word == word && old.component.is_some_and(|old| old.size == slot.indirect.size)
                };
                let old = history.next_if(fits);
                let position = links.len();
                links.push(Link::null(word, Some(slot.indirect), step.inherited));
                let link = &mut links[position];
                if let Err(error) = self.visit(link, old, step, is_fresh, &mut view) {
                    return Err(error.within(self.plan.path_to(link)));
                }
                has_changes |= link.has(Link::CHANGED);
                if !link.has(Link::PASSED) && self.needs_scan(link, step.filter.unwrap_or(0)) {
                    deeper.push((position as u32, step.filter));
                }
            }
        }
        self.plan.is_as_booked &= !has_changes;
        let scan = &mut self.plan.scans[index];
        (scan.links, scan.has_history) = (links, has_history);
        for (link, filter) in deeper {
            let filter = filter.unwrap_or_else(|| self.filter_index(Selection::default()));
            self.queue(Position { scan: index as u32, link }, filter, depth + 1)?;
        }
        Ok(())
    }

    fn filter_index(&mut self, filter: Selection) -> usize {
        self.filters.iter().position(|known| *known == filter).unwrap_or_else(|| {
            self.filters.push(filter);
            self.filters.len() - 1
        })
    }

    #[inline(always)]
    fn visit(
        &self,
        link: &mut Link,
        old: Option<&Link>,
        step: Step,
        is_fresh: bool,
        view: &mut View,
    ) -> Result<()> {
        if let Some(old) = old {
            link.rule =
                if self.walk.widens || is_fresh { old.rule.widened(step.inherited)? } else { old.rule };
            if step.filter.is_none() || link.rule == Rule::SKIPPED {
                *link = old.clone();
                link.set(!Link::ATTACHED & !Link::SCANNED, false);
                link.set(Link::PASSED, true);
                return Ok(());
            }
        }
        // The paths of an update narrow its copy, not the structure of records that are new to the device.
        if link.rule != Rule::SKIPPED && (step.filter.is_some() || !self.walk.widens) {
            // SAFETY: the record belongs to the caller's object, or to a target that was checked here.
            unsafe { link.read_host(view) }?;
        }
        if link.is_followed() && link.may_be_pointer() {
            match self.walk.surroundings.residence(&link.region.range()) {
                Residence::Host => {}
                Residence::Device => link.state = State::Device,
                Residence::Unreadable => {
                    bail!(BadPointer, "it points at memory that cannot be read; {UNDEFINED}")
                }
            }
        }
        link.set(Link::CREATE, step.storage_only);
        match old {
            Some(old) if old.state == link.state && old.has_same_target(link) => link.block = old.block,
            _ => link.set(Link::CHANGED, true),
        }
        link.set(Link::ATTACHED, old.is_some_and(|old| old.has(Link::ATTACHED)));
        link.set(Link::WAS_FOLLOWED, old.is_some_and(Link::is_followed));
        Ok(())
    }
}
