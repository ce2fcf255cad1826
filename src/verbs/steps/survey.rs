//! Walks a call's object, and finds the blocks that its targets have.

use super::folding;
use super::liveness::Verdict;
use super::parents::{self, Parent};
use super::resolve::{Absent, History, resolve};
use super::{orphans, release};
use crate::diagnostics::results;
use crate::error::{Error, Result, bail, error};
use crate::host::Object;
use crate::host::descriptor::UNDEFINED;
use crate::host::walk::{
    BlockId, HostGraph, Link, NO_BLOCK, Position, Purpose, Residence, Rule, Selection, Surroundings, Walk,
};
use crate::run::context::ContextGuard;
use crate::run::memory::Around;
use crate::verbs::options::{Folding, Options};

const REALLOCATED: &str = "it was reallocated or pointed elsewhere since the last upload; call mirror_update_device or \
                           mirror_attach on its parent first, or name it in skip";

/// What an upload has to do to the structure on the device.
pub struct Survey {
    pub graph: HostGraph,
    /// The targets that need blocks, by rising address.
    pub absent: Vec<Absent>,
    /// The links outside the graph that must come to point at its root.
    pub parents: Vec<Parent>,
    /// Retired blocks whose device values still hold for the new blocks in their place.
    pub superseded: Vec<BlockId>,
}

pub fn not_mirrored(object: &Object) -> Error {
    error!(
        NotMirrored,
        "the {} is not on the device; call mirror_copyin first, or mirror_update_device on its parent if it was \
         reallocated (an expression or a section like b(:)%k arrives as a temporary, which is never on the device)",
        object.describe()
    )
}

/// Unfolds the table's columns if the graph needs more of them than they can give.
#[tracing::instrument(level = "debug", target = "fmirror", skip_all)]
pub fn walk(
    guard: &ContextGuard,
    object: &Object,
    selection: &Selection,
    purpose: Purpose,
    rule: Rule,
    folding: Folding,
) -> Result<HostGraph> {
    loop {
        let table = guard.table();
        let around = Around::new(&table, &guard.memory);
        match (purpose == Purpose::Enter && !object.span().is_empty())
            .then(|| around.residence(&object.span()))
        {
            Some(Residence::Device) => bail!(
                InvalidArgument,
                "the {} is device memory already; pass its host name",
                object.describe()
            ),
            Some(Residence::Unreadable) => {
                bail!(BadPointer, "the {} cannot be read; {UNDEFINED}", object.describe())
            }
            _ => {}
        }
        let folds = folding == Folding::Make;
        let graph = Walk {
            selection,
            purpose,
            rule,
            folds,
            max_links: guard.context.config.max_blocks,
            surroundings: &around,
        }
        .run(object)?;
        drop(table);
        if folding::can_keep(guard, &graph, folding) {
            return Ok(graph);
        }
        folding::unfold(guard)?;
    }
}

/// Blocks in the way that are no longer current are retired, and the walk then starts again without their history.
/// With `keeps_values`, the call is meant to leave the values on the device alone.
pub fn for_upload(
    guard: &mut ContextGuard,
    object: &Object,
    options: &Options,
    purpose: Purpose,
    keeps_values: bool,
    mut folding: Folding,
) -> Result<Survey> {
    let selection = &options.selection;
    let mut history = History::Trusted;
    let mut superseded = Vec::new();
    loop {
        let mut parents = match options.parent {
            Some(at) => Vec::from_iter(parents::named(&guard.table(), at, object)?),
            None => parents::find(guard, object, purpose)?,
        };
        let rule = match (purpose, parents.first()) {
            (Purpose::Enter, _) => Rule::of(vec![selection.lasting()])?,
            (_, Some(parent)) => parent.link.rule,
            _ if object.span().is_empty() || guard.table().containing(&object.span()).is_some() => {
                Rule::EVERYTHING
            }
            _ => return Err(not_mirrored(object)),
        };
        let mut graph = walk(guard, object, selection, purpose, rule, folding)?;
        let resolution = resolve(&guard.table(), &mut graph, purpose, history)?;
        if folding == Folding::Make
            && graph.leaf_count() > 0
            && !(parents.is_empty() && folding::can_make(guard, &graph, &resolution))
        {
            folding = Folding::Unfold;
            continue;
        }
        if resolution.outdated.is_empty() {
            results::warn_of_undecided(guard, &graph)?;
            for at in resolution.in_orphans {
                revive(guard, &graph, at, parents.is_empty())?;
            }
            parents.retain(|parent| !graph.runs.iter().any(|run| run.range().contains(&parent.link.word)));
            return Ok(Survey { graph, absent: resolution.absent, parents, superseded });
        }
        superseded.extend(retire_outdated(guard, &resolution.outdated, keeps_values)?);
        history = History::Doubted;
    }
}

/// A link of the graph will hold the orphan. Only a root without parents has nothing to hold it.
fn revive(guard: &ContextGuard, graph: &HostGraph, at: Position, has_no_parents: bool) -> Result<()> {
    let link = graph.link(at);
    if at == Position::ROOT && has_no_parents {
        orphans::take_up(guard, link.region.range())
    } else {
        orphans::revive(guard, link.block)
    }
}

/// Returns the superseded blocks, whose memory is left for the caller to copy from.
fn retire_outdated(
    guard: &mut ContextGuard,
    outdated: &[(BlockId, Verdict)],
    keeps_values: bool,
) -> Result<Vec<BlockId>> {
    let those = |wanted: &dyn Fn(Verdict) -> bool| {
        Vec::from_iter(outdated.iter().filter(|block| wanted(block.1)).map(|block| block.0))
    };
    let is_carried_over = |verdict| verdict == Verdict::Superseded && keeps_values;
    results::check_replaced(guard, &those(&|verdict| verdict == Verdict::MovedOut))?;
    let roots = release::retire_keeping_roots(guard, &those(&|verdict| !is_carried_over(verdict)));
    let superseded = those(&is_carried_over);
    release::retire_keeping_roots(guard, &superseded);
    release::drop_roots(guard, &roots)?;
    let table = guard.table();
    Ok(superseded.into_iter().filter(|&id| table.is_retired(id)).collect())
}

/// Components that never reached the device are left without a block, and so are those that have changed since.
pub fn as_on_device(
    guard: &ContextGuard,
    object: &Object,
    selection: &Selection,
    folding: Folding,
) -> Result<(HostGraph, Vec<Absent>)> {
    if guard.table().containing(&object.span()).is_none() {
        return Err(absent_root(guard, object));
    }
    let mut graph = walk(guard, object, selection, Purpose::Download, Rule::EVERYTHING, folding)?;
    let mut resolution = resolve(&guard.table(), &mut graph, Purpose::Download, History::Trusted)?;
    if !resolution.outdated.is_empty() {
        resolution = resolve(&guard.table(), &mut graph, Purpose::Download, History::Doubted)?;
    }
    if graph.root.block == NO_BLOCK {
        return Err(absent_root(guard, object));
    }
    // A download that is about to be refused must change nothing.
    let has_changed = resolution.absent.iter().any(|target| graph.link(target.at).has(Link::WAS_FOLLOWED));
    for at in resolution.in_orphans.into_iter().filter(|_| !has_changed) {
        orphans::take_up(guard, graph.link(at).region.range())?;
    }
    let table = guard.table();
    guard.memory.check_still_mapped(&table, &guard.memory.foreign_blocks(&table, &graph))?;
    Ok((graph, resolution.absent))
}

/// As `as_on_device`, but a component that was reallocated is an error.
pub fn for_download(
    guard: &ContextGuard,
    object: &Object,
    selection: &Selection,
    folding: Folding,
) -> Result<HostGraph> {
    let (graph, absent) = as_on_device(guard, object, selection, folding)?;
    for link in absent.iter().map(|target| graph.link(target.at)) {
        if link.has(Link::WAS_FOLLOWED) {
            let error = error!(NotMirrored, "{}: {REALLOCATED}", graph.path_to(link));
            return Err(error.through_pointer(link.may_be_pointer()));
        }
        if link.is_allocatable() && guard.memory.is_mapped(&link.region.range()) {
            results::warn_of_late_map(guard, &graph.path_to(link))?;
        }
    }
    Ok(graph)
}

/// The error for a download of an absent object. It gives the path, if it is a component of a mirror.
pub fn absent_root(guard: &ContextGuard, object: &Object) -> Error {
    let links = guard.table_mut().any_links_to(object.view().first);
    let table = guard.table();
    let was_reallocated =
        |link: &Link| link.is_followed() && (table.is_retired(link.block) || !link.is_intact());
    match links.into_iter().find(|&at| was_reallocated(table.link(at))) {
        Some((_, word)) => error!(NotMirrored, "{}: {REALLOCATED}", table.path_to_link(word)),
        _ => not_mirrored(object),
    }
}
