//! What `FMIRROR_DEBUG=2` and `FMIRROR_COHERENT` do around kernels and calls. The first warns where the second repairs.

use super::upload::upload;
use crate::diagnostics::warnings::without_subscripts;
use crate::diagnostics::{changes, coherent};
use crate::error::{Result, bail};
use crate::host::walk::{BlockId, HostGraph, Link, LinkFlags, NO_BLOCK, Purpose, Rule, Selection};
use crate::host::{Object, call_site};
use crate::plan::Outdated;
use crate::plan::upload::Upload;
use crate::process;
use crate::run::context::{self, DeviceState};
use crate::run::walk::{Extent, Request};
use crate::table::{BlockFlags, Lacked, Remedy, Table};
use crate::verbs::Options;
use std::ops::Range;

/// The mode must see every kernel.
pub fn check_is_possible(state: &DeviceState) -> Result<()> {
    let cause = match state.context.is_coherent() {
        false => return Ok(()),
        true if !process::is_watching() => "interception is off",
        true if !context::platform()?.has_directives() => {
            "the program has no OpenACC or OpenMP kernels, and others cannot be seen"
        }
        true if !state.context.runtime.publishes_on_demand() => "the launches of this runtime cannot be seen",
        true => return Ok(()),
    };
    bail!(
        Environment,
        "FMIRROR_COHERENT cannot work, as {cause}; unset it, and use FMIRROR_DEBUG=2 and mirror_check"
    )
}

/// The blocks that the device's links lead to from some host memory.
fn reached_from(table: &Table, range: &Range<usize>) -> Vec<BlockId> {
    table.overlapping(range.clone()).flat_map(|id| table.reach(id, range.clone(), |_| true)).collect()
}

/// Before a call or a directive moves values, and after it has made storage or written on the device.
#[inline]
pub fn reconcile(state: &mut DeviceState, range: &Range<usize>) -> Result<()> {
    if !state.context.is_coherent() {
        return Ok(());
    }
    coherent::reconcile(state, &reached_from(&state.table, range))
}

/// For a copy on the device, which reads its source as a kernel would.
pub fn before_copy(state: &mut DeviceState, source: &Range<usize>) {
    if state.context.is_coherent() {
        coherent::list_unsent(state, &reached_from(&state.table, source));
    }
}

/// The links of records on the device that the host has changed.
fn changed_links<'a>(table: &'a Table, graph: &'a HostGraph) -> impl Iterator<Item = &'a Link> {
    let links = graph.runs.iter().filter(|run| run.has_history).flat_map(|run| &run.links);
    links.filter(|link| {
        link.has(LinkFlags::CHANGED)
            || (link.is_target() && link.block != NO_BLOCK && table.is_retired(link.block))
    })
}

/// Finds a forgotten attach in an object, if its graph `is_used`. Returns whether it has repaired one.
pub fn follow(
    state: &mut DeviceState,
    object: &Object,
    is_used: impl Fn(&HostGraph) -> bool,
) -> Result<bool> {
    let request = Request {
        selection: &Selection::default(),
        purpose: Purpose::Upload,
        rule: Rule::EVERYTHING,
        extent: Extent::Parts,
    };
    // A pointer that dangles is the next call's to report. The kernel may not use it.
    let Some(graph) = state.walk(object, request, &Outdated::default()).ok().filter(is_used) else {
        return Ok(false);
    };
    if !state.context.is_coherent() {
        let mut replaced = changed_links(&state.table, &graph)
            .filter(|link| link.is_followed() && link.has(LinkFlags::WAS_FOLLOWED));
        return replaced
            .next()
            .map_or(Ok(()), |link| changes::warn_of_forgotten_attach(state, &graph.path_to(link)))
            .map(|()| false);
    }
    let mut paths = Vec::from_iter(
        changed_links(&state.table, &graph).map(|link| without_subscripts(&graph.path_to(link))),
    );
    paths.retain(|path| coherent::covers(state, || path.clone()));
    if paths.is_empty() {
        return Ok(false);
    }
    upload(state, object, Upload::Attach, &Options::default())?;
    let place = call_site();
    paths.into_iter().for_each(|path| {
        state.snapshots.add_lacked(Lacked { path, remedy: Remedy::Attach, place: place.clone() })
    });
    reconcile(state, &object.span()).map(|()| true)
}

/// For a kernel that names these ranges, before its clauses are looked up.
pub fn follow_for_kernel(state: &mut DeviceState, named: &[Range<usize>]) -> Result<()> {
    let counts =
        state.table.roots().into_iter().filter(|root| root.count().is_some() && root.link.is_to_links());
    let objects = Vec::from_iter(counts.filter_map(|root| Object::checked(root.view(), root.link.ty?)));
    for object in objects {
        let is_declared = state.table.find(&object.span()).is_some_and(|id| state.memory.is_declared(id));
        let is_named = |graph: &HostGraph| {
            graph.targets().any(|link| named.iter().any(|range| link.region.meets(range)))
        };
        follow(state, &object, |graph| is_declared || is_named(graph))?;
    }
    Ok(())
}

/// For a kernel that reaches what lies behind these ranges, once its clauses have been carried out.
pub fn before_kernel(state: &mut DeviceState, reached: &[Range<usize>]) -> Result<()> {
    if !state.context.is_coherent() {
        return reached.iter().try_for_each(|range| changes::check_launch(state, range));
    }
    after_kernel(state)?;
    let table = &*state.table;
    let declared = table
        .ids()
        .filter(|&id| table[id].is(BlockFlags::LISTED) && state.memory.is_declared(id))
        .map(|id| table[id].range());
    let mut ids =
        Vec::from_iter(reached.iter().cloned().chain(declared).flat_map(|range| reached_from(table, &range)));
    ids.sort_unstable();
    ids.dedup();
    coherent::list_unsent(state, &ids);
    Ok(())
}

/// Through `attach` pointers and device addresses a kernel may write any block.
pub fn after_kernel(state: &mut DeviceState) -> Result<()> {
    coherent::reconcile(state, &Vec::from_iter(state.table.ids()))
}
