//! Looks for the mirrored records whose components now point at a call's object.
//!
//! A call is given a component's data, not its descriptor, so only a search of the host's records can tell. Among many
//! vacant links that search is put off until something could see a record, and then serves all the arrays that wait.

use crate::backend::runtime::seen;
use crate::error::Result;
use crate::host::Object;
use crate::host::walk::{Link, Purpose};
use crate::plan::Outdated;
use crate::plan::parents::{Parent, confirmed, to_search};
use crate::run::context::DeviceState;
use crate::table::ReadLists;
use std::sync::atomic::Ordering::Relaxed;

pub enum Parents {
    Found(Vec<Parent>),
    PutOff,
}

pub fn find(
    state: &mut DeviceState,
    object: &Object,
    purpose: Purpose,
    outdated: &Outdated,
) -> Result<Parents> {
    let (span, view) = (object.span(), object.view());
    let block = state.table.containing(&span).filter(|id| !span.is_empty() && !outdated.contains_key(id));
    let vacancies = to_search(&state.table, block, object, purpose);
    let mut links = Vec::new();
    if !vacancies.is_empty() {
        let mut root = Link::to_object(object)?;
        let will_have_a_count = purpose == Purpose::Enter
            || block.is_some_and(|id| {
                root.block = id;
                state.table.count_of(&root).is_some()
            });
        let can_wait =
            will_have_a_count && !span.is_empty() && outdated.is_empty() && object.ty()?.slots.is_empty();
        let can_wait = can_wait && sees_every_use_of_records(state);
        let mut table = state.table.write();
        if can_wait && table.has_many_vacancies(object.ty()?, view.dims.len()) {
            return Ok(Parents::PutOff);
        }
        links = table.vacant_links_to(
            vacancies,
            object.ty()?,
            view.dims.len(),
            view.first,
            &mut ReadLists::default(),
        )?;
    }
    // A link to an outdated block is about to be vacant, and one in such a block to go.
    let table = &*state.table;
    let holders =
        outdated.keys().filter(|_| block.is_none()).flat_map(|&id| table.holders(id, table[id].range()));
    links.extend(holders.filter_map(|holder| table.link_id(holder)));
    links.retain(|at| !outdated.contains_key(&at.0));
    let parents = confirmed(table, links, object, purpose)?;
    // Without a parent this call is an error, so a long search is worth its time.
    if parents.is_empty() && purpose != Purpose::Enter && !span.is_empty() && block.is_none() {
        let links = state.table.write().any_links_to(view.first)?;
        return confirmed(&state.table, links, object, purpose).map(Parents::Found);
    }
    Ok(Parents::Found(parents))
}

fn sees_every_use_of_records(state: &DeviceState) -> bool {
    state.context.runtime.publishes_on_demand()
        && seen::saw_all()
        && !state.context.has_given_records.load(Relaxed)
        && !state.memory.has_declared()
}

/// Searches at once, but only the vacant links. It misses one whose old target was freed unseen.
pub fn among_vacant_links(
    state: &mut DeviceState,
    object: &Object,
    purpose: Purpose,
    read_already: &mut ReadLists,
) -> Result<Vec<Parent>> {
    let (span, view) = (object.span(), object.view());
    let vacancies =
        to_search(&state.table, state.table.containing(&span).filter(|_| !span.is_empty()), object, purpose);
    if vacancies.is_empty() {
        return Ok(Vec::new());
    }
    let links = state.table.write().vacant_links_to(
        vacancies,
        object.ty()?,
        view.dims.len(),
        view.first,
        read_already,
    )?;
    confirmed(&state.table, links, object, purpose)
}
