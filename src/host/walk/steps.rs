//! What the selections do at each slot of a type, worked out once for each walk.

use super::{Owners, Rule, Selection};
use crate::error::Result;
use crate::host::{Body, Member, PlainArray, Type};
use rangemap::RangeSet;
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::collections::hash_map::Entry;
use std::ops::Range;
use std::rc::Rc;

pub struct Steps {
    /// One for each of the type's chains.
    pub chains: Vec<Step>,
    /// The selected values within one record.
    pub value_bytes: Vec<Range<usize>>,
    /// Whether their owners keep any from moving.
    pub holds_back: bool,
}

#[derive(Clone, Copy)]
pub struct Step {
    /// The lasting selection that the path to the record gives this slot.
    pub inherited: Rule,
    /// The call's own selection beyond the slot; `None` if the call leaves the slot out.
    pub filter: Option<Filter>,
    pub storage_only: bool,
    pub plain_array: Option<PlainArray>,
    pub has_owners: bool,
}

/// Names a state of the call's selection.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Filter(u32);

impl Filter {
    pub const EVERYTHING: Filter = Filter(0);
}

pub struct StepTable {
    is_download: bool,
    filters: Vec<Selection>,
    known: FxHashMap<(*const Type, Rule, Filter), Rc<Steps>>,
}

impl StepTable {
    pub fn new(is_download: bool) -> Self {
        StepTable { is_download, filters: vec![Selection::default()], known: FxHashMap::default() }
    }

    pub fn filter(&mut self, selection: Selection) -> Filter {
        let known = self.filters.iter().position(|known| *known == selection);
        Filter(known.unwrap_or_else(|| {
            self.filters.push(selection);
            self.filters.len() - 1
        }) as u32)
    }

    pub fn selection(&self, filter: Filter) -> &Selection {
        &self.filters[filter.0 as usize]
    }

    pub fn steps(&mut self, ty: &'static Type, rule: Rule, filter: Filter) -> Result<Rc<Steps>> {
        // Most calls select everything. Working that out anew would be a tenth of a call on one record.
        thread_local!(static OF_EVERYTHING: RefCell<FxHashMap<*const Type, Rc<Steps>>> = RefCell::default());
        if let Some(steps) = self.known.get(&(ty, rule, filter)) {
            return Ok(steps.clone());
        }
        if rule == Rule::EVERYTHING && filter == Filter::EVERYTHING {
            let kept = OF_EVERYTHING.try_with(|kept| match kept.borrow_mut().entry(ty) {
                Entry::Occupied(steps) => Ok(steps.get().clone()),
                Entry::Vacant(place) => Ok(place.insert(self.work_out(ty, rule, filter)?).clone()),
            });
            if let Ok(steps) = kept {
                return steps;
            }
        }
        let steps = self.work_out(ty, rule, filter)?;
        self.known.insert((ty, rule, filter), steps.clone());
        Ok(steps)
    }

    fn work_out(&mut self, ty: &'static Type, rule: Rule, filter: Filter) -> Result<Rc<Steps>> {
        let selection = self.selection(filter).clone();
        let mut chains = Vec::with_capacity(ty.chains.len());
        for chain in &ty.chains {
            let inner = along(&selection, rule.owners(), chain);
            let inherited = rule.along(chain)?;
            let plain_array = match chain.last().map(|member| &member.body) {
                Some(Body::Indirect(component)) => component.as_plain_array(),
                _ => None,
            };
            chains.push(Step {
                inherited,
                has_owners: inherited.owners().is_some(),
                storage_only: inner.as_ref().is_some_and(|inner| inner.storage_only),
                filter: inner.map(|inner| self.filter(inner)),
                plain_array,
            });
        }
        let mut value_bytes = selection.value_bytes(ty, ty.size);
        if self.is_download && !selection.has_only() && rule != Rule::EVERYTHING {
            let skipped = rule.skipped_values(ty);
            value_bytes = value_bytes.iter().flat_map(|values| skipped.gaps(values)).collect();
        }
        let held_back = rule
            .owners()
            .map_or_else(RangeSet::new, |owners| held_back(&selection, owners, ty, self.is_download));
        value_bytes = value_bytes.iter().flat_map(|values| held_back.gaps(values)).collect();
        Ok(Rc::new(Steps { chains, value_bytes, holds_back: !held_back.is_empty() }))
    }
}

/// The selection and the owners inside a member. Where a path of `only` ends, the call names what has the owner there.
fn enter(selection: &Selection, owners: &Owners, member: &Member) -> Option<(Selection, Owners)> {
    let (mut inner, owners) = (selection.enter(member)?, owners.enter(member));
    if selection.has_only() && !inner.has_only() {
        inner.named |= owners.owner;
    }
    Some((inner, owners))
}

fn along(selection: &Selection, owners: Option<&Owners>, chain: &[&Member]) -> Option<Selection> {
    let Some(owners) = owners else { return selection.along(chain) };
    let inner = chain.iter().try_fold((selection.clone(), owners.clone()), |(selection, owners), member| {
        enter(&selection, &owners, member)
    });
    inner.map(|(selection, _)| selection)
}

/// The values in a record that their owners keep from moving.
fn held_back(selection: &Selection, owners: &Owners, ty: &Type, is_download: bool) -> RangeSet<usize> {
    if !selection.has_only() {
        return owners.bytes(ty, &|owner| !selection.moves(owner, is_download));
    }
    let mut bytes = RangeSet::new();
    for member in ty.members {
        let (Body::Inline(inner, view), Some((selection, owners))) =
            (&member.body, enter(selection, owners, member))
        else {
            continue;
        };
        let inside = held_back(&selection, &owners, inner, is_download);
        for start in view.elements().take_while(|_| !inside.is_empty()).map(|element| member.offset + element)
        {
            bytes.extend(inside.iter().map(|run| start + run.start..start + run.end));
        }
    }
    bytes
}
