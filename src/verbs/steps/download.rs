//! Device values to the host.

use super::{release, shortcuts, watched};
use crate::backend::Direction;
use crate::diagnostics::changes::Moved;
use crate::diagnostics::results;
use crate::error::{Error, Result, error};
use crate::host::Object;
use crate::host::walk::{HostGraph, Link, Purpose, Selection};
use crate::plan::download::{DownloadPlan, REALLOCATED, not_mirrored};
use crate::plan::release::Ending;
use crate::plan::risks::{self, IF_BALANCED};
use crate::plan::{self, Outdated};
use crate::run::context::{self, DeviceState};
use crate::run::copy::{Download, LinkCheck, Transfer, download_list};
use crate::run::walk::{Extent, Request};
use crate::verbs::Options;

/// Components that have changed since the last upload are left without a block.
pub fn as_on_device(
    state: &mut DeviceState,
    object: &Object,
    selection: &Selection,
    extent: Extent,
) -> Result<DownloadPlan> {
    if state.table.containing(&object.span()).is_none() {
        return Err(absent_root(state, object));
    }
    let (rule, ref selection) = plan::download::for_call(&state.table, object, selection)?;
    let graph = state.walk(
        object,
        Request { selection, purpose: Purpose::Download, rule, extent },
        &Outdated::default(),
    )?;
    let Some(plan) = plan::download::plan(&state.table, graph)? else {
        return Err(absent_root(state, object));
    };
    state.memory.check_still_mapped(&state.table, &state.memory.foreign_blocks(&state.table, &plan.graph))?;
    Ok(plan)
}

/// As `as_on_device`, but a component that was reallocated is an error.
pub fn walk_and_plan(
    state: &mut DeviceState,
    object: &Object,
    selection: &Selection,
    extent: Extent,
) -> Result<DownloadPlan> {
    let mut plan = as_on_device(state, object, selection, extent)?;
    if state.context.is_coherent()
        && plan.check_unchanged().is_err()
        && watched::follow(state, object, |_| true)?
    {
        plan = as_on_device(state, object, selection, extent)?;
    }
    plan.check_unchanged()?;
    for link in plan.absent.iter().map(|target| plan.graph.link(target.at)) {
        if link.is_allocatable() && state.memory.is_mapped(&link.region.range()) {
            results::warn_of_late_map(state, &plan.graph.path_to(link))?;
        }
    }
    Ok(plan)
}

/// The error for a download of an absent object. It gives the path, if it is a component of a mirror.
pub fn absent_root(state: &mut DeviceState, object: &Object) -> Error {
    let links = state.table.write().any_links_to(object.view().first).unwrap_or_default();
    let table = &*state.table;
    let was_reallocated =
        |link: &Link| link.is_followed() && (table.is_retired(link.block) || !link.is_intact());
    match links.into_iter().find(|&at| was_reallocated(table.link(at))) {
        Some((_, word)) => error!(NotMirrored, "{}: {REALLOCATED}", table.path_to_link(word)),
        _ => not_mirrored(object),
    }
}

/// A download that has passed its checks, and has not moved anything yet.
pub struct Fetch {
    pub transfer: Transfer,
    moved: Moved,
}

impl Fetch {
    pub fn prepare(
        state: &mut DeviceState,
        graph: &HostGraph,
        kind: Download,
        options: &Options,
    ) -> Result<Fetch> {
        let list = download_list(
            &state.table,
            graph,
            kind,
            options.arrays_only,
            options.selection.takes_everything(),
        );
        let moved = Moved::by(state, &list, &[]);
        let mut transfer = list.finish();
        if results::checks_links() && !state.context.device().is_shared() {
            // A region that maps a component by itself leaves its address behind in the link.
            let nulls = !context::platform()?.regions_map_components();
            transfer.links = LinkCheck::new(&state.table, graph, nulls);
            results::check_links(state.context, &state.table, &transfer.links)?;
        }
        if !matches!(kind, Download::Stale { .. }) {
            moved.check(state, Direction::ToHost)?;
        }
        Ok(Fetch { transfer, moved })
    }

    /// Returns the seconds that each byte took. No block may have gone since it was prepared.
    pub fn run(&self, state: &mut DeviceState) -> Result<f32> {
        // SAFETY: the list is of this call's walk, and of blocks that the table still has.
        let seconds_per_byte = unsafe { state.copier.run(&self.transfer.schedule, None) }?;
        self.moved.remember(state, Direction::ToHost)?;
        Ok(seconds_per_byte)
    }
}

/// Makes the orphans present again that a download has reached.
pub fn take_up_orphans(state: &mut DeviceState, plan: &DownloadPlan) -> Result<()> {
    plan.in_orphans.iter().try_for_each(|&at| state.take_up(&plan.graph.link(at).region.range()))
}

/// For a mirror that stays. Like any call on a record, it ends that record's orphans.
pub fn download(
    state: &mut DeviceState,
    plan: &DownloadPlan,
    kind: Download,
    options: &Options,
) -> Result<()> {
    let graph = &plan.graph;
    let mut orphans = state.table.orphans_due(graph);
    if !orphans.is_empty() {
        let taken_up = plan.taken_up(&state.table);
        orphans.retain(|orphan| !taken_up.contains(orphan));
    }
    let ending = Ending::of_roots(orphans);
    if !ending.roots.is_empty() && risks::may_have_any(&state.table, IF_BALANCED) {
        release::warn(state, &ending, IF_BALANCED)?;
    }
    if state.context.pins() {
        state.memory.pin(&mut state.table, graph);
    }
    let fetch = Fetch::prepare(state, graph, kind, options)?;
    if options.only_plans {
        return Ok(());
    }

    let seconds_per_byte = fetch.run(state)?;

    fetch.transfer.record(&mut state.table.write(), seconds_per_byte);
    take_up_orphans(state, plan)?;
    if matches!(kind, Download::Everything) {
        let foreign = state.memory.foreign_blocks(&state.table, graph);
        shortcuts::keep(state, graph, options, fetch.transfer, foreign);
    }
    state.release_regardless(&ending)
}
