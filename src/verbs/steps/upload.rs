//! Brings the device up to date with the host: first its structure, then the values.
//!
//! The table learns of an upload only once it has arrived, so one that fails can be made again.

use super::parents::{self, Parents};
use super::shortcuts;
use crate::backend::runtime::seen;
use crate::backend::{Direction, Queue};
use crate::diagnostics::changes::{self, Moved};
use crate::diagnostics::{debug, results};
use crate::error::{Error, Result, Status, bail};
use crate::host::walk::{NO_BLOCK, RecordRun, Rule};
use crate::host::{HostMemory, Object};
use crate::plan::download::not_mirrored;
use crate::plan::upload::{Upload, UploadPlan};
use crate::plan::{self, Outdated};
use crate::run::commit::mark_uncopied;
use crate::run::context::DeviceState;
use crate::run::copy::{Transfer, upload_list};
use crate::run::memory::Holes;
use crate::run::place::{self, NewBlocks};
use crate::run::walk::{Extent, Request};
use crate::run::{keep, kept::Kept};
use crate::table::{BlockFlags, Table};
use crate::verbs::{Options, Publish};

/// The transfer of this many targets is ready before woken threads fall asleep again.
const SOON_PREPARED: usize = 1 << 14;

pub fn upload(state: &mut DeviceState, object: &Object, kind: Upload, options: &Options) -> Result<()> {
    if let Some(keep) = &options.keep {
        keep.validate(object.ty()?)?;
    }
    let attempt = |state: &mut DeviceState, holes| {
        let queue = state.copier.queue(options.queue)?;
        let publishes_all = kind == Upload::Enter
            && options.publish == Publish::All
            && !state.context.runtime.publishes_on_demand();
        let extent = if publishes_all { Extent::Parts } else { extent_of(kind, options, holes) };
        let (mut plan, is_unlinked) = walk_and_plan(state, object, kind, options, extent)?;
        let foreign = state.memory.foreign_blocks(&state.table, &plan.graph);
        state.memory.check_still_mapped(&state.table, &foreign)?;
        results::warn_of_undecided(state, &plan.graph)?;
        results::warn_of_risks(state, &plan.risks)?;
        if options.only_plans {
            return Ok(());
        }

        let (new, transfer) = run(state, &mut plan, options, publishes_all, holes, queue)?;

        if options.selection.creates_anything() || plan.graph.root.rule.owners().is_some() {
            mark_uncopied(&mut state.table.write(), &plan.graph);
        }
        if matches!(kind, Upload::Update { .. }) && new.by_address.is_empty() {
            shortcuts::keep(state, &plan.graph, options, transfer, foreign);
        }
        state.memory.take_back_links(&plan.graph);
        let root = plan.graph.root.clone();
        let (count, outcome) = state.commit_upload(plan, &new, object.view());
        if let Some(count) =
            count.or_else(|| is_unlinked.then(|| state.table.count_of(&root))?).filter(|_| is_unlinked)
        {
            state.table.write().add_unlinked(count, kind.purpose());
        }
        if count.is_some() {
            state.memory.keep_mapped(&state.table, root.block);
            state.memory.link_declared(&state.table, root.block, object)?;
        }
        outcome
    };
    // To find more memory would free the values that are to be kept.
    if options.keep.is_some() { attempt(state, Holes::IfWasteful) } else { with_all_memory(state, attempt) }
}

/// If `work` finds the device full, it runs again with all the memory that can be found.
pub fn with_all_memory<T>(
    state: &mut DeviceState,
    mut work: impl FnMut(&mut DeviceState, Holes) -> Result<T>,
) -> Result<T> {
    match work(state, Holes::IfWasteful) {
        Err(Error { status: Status::OutOfMemory, .. }) => {
            state.reclaim_retired()?;
            work(state, Holes::Always)
        }
        outcome => outcome,
    }
}

fn extent_of(kind: Upload, options: &Options, holes: Holes) -> Extent {
    match kind {
        Upload::Enter if holes == Holes::IfWasteful && options.selection.is_default() => Extent::WholeAndNew,
        Upload::Update { .. } => options.extent(),
        _ => Extent::Parts,
    }
}

/// Also returns whether the search for the object's parents was put off.
fn walk_and_plan(
    state: &mut DeviceState,
    object: &Object,
    kind: Upload,
    options: &Options,
    mut extent: Extent,
) -> Result<(UploadPlan, bool)> {
    let (selection, purpose) = (&options.selection, kind.purpose());
    let mut outdated = Outdated::default();
    loop {
        let (parents, is_unlinked) = match &options.parents {
            Some(given) => (given.clone(), false),
            None => match parents::find(state, object, purpose, &outdated)? {
                Parents::Found(found) => (found, false),
                Parents::PutOff => (Vec::new(), true),
            },
        };
        let is_present =
            || state.table.containing(&object.span()).is_some_and(|id| !outdated.contains_key(&id));
        let named;
        let (rule, selection) = match parents.first() {
            _ if kind == Upload::Enter => (Rule::of(selection)?, selection),
            None if !object.span().is_empty() && !is_present() => return Err(not_mirrored(object)),
            None if !state.table.has_owners => (Rule::EVERYTHING, selection),
            parent => {
                named = match parent {
                    Some(parent) => plan::download::naming(parent.link.rule, selection),
                    None => plan::download::for_call(&state.table, object, selection)?,
                };
                (named.0, &named.1)
            }
        };
        let graph = state.walk(object, Request { selection, purpose, rule, extent }, &outdated)?;
        match plan::upload::plan(&state.table, graph, parents, kind, &mut outdated)? {
            Some(plan) if extent != Extent::WholeAndNew || state.can_enter_whole(&plan) => {
                return Ok((plan, is_unlinked));
            }
            _ => extent = Extent::Parts,
        }
        state.reveal_blocks(|id| outdated.contains_key(&id))?;
    }
}

/// Makes the new blocks, and moves the bytes. If it fails, it takes those blocks away again.
fn run(
    state: &mut DeviceState,
    plan: &mut UploadPlan,
    options: &Options,
    publishes_all: bool,
    holes: Holes,
    queue: Option<Queue>,
) -> Result<(NewBlocks, Transfer)> {
    let deep = publishes_all
        || is_under_a_deep_mirror(&state.table, plan)
        || seen::is_awaited(plan.absent.iter().map(|target| target.range.clone()));
    if !options.selection.storage_only && plan.absent.len() <= SOON_PREPARED {
        let bytes = plan.absent.iter().map(|target| target.range.len());
        state.context.engine.expect(bytes.chain(plan.graph.arrays().map(|arrays| arrays.bytes)).sum());
    }
    let mut new = place::add_blocks(&mut state.table.write(), &mut plan.graph, &plan.absent, deep)?;
    plan.parents.iter_mut().for_each(|parent| parent.link.block = plan.graph.root.block);
    state.withdraw(&plan.outdated);
    let sent = place::allocate(state, &mut plan.graph, &mut new, holes)
        .and_then(|()| place::publish(state, plan, deep))
        .and_then(|()| {
            // A device that shares the host's memory has no values of its own.
            let paths = options.keep.as_ref().filter(|_| !state.context.device().is_shared());
            paths.map_or(Ok(Kept::default()), |paths| keep::find(state, &plan.graph, paths))
        })
        .and_then(|kept| send(state, plan, &new, kept, queue));
    if sent.is_err() {
        place::discard(state, new.ids(), &plan.graph.runs);
        _ = state.memory.publish_again(&mut state.table, &plan.outdated, &state.copier);
    }
    Ok((new, sent?))
}

fn is_under_a_deep_mirror(table: &Table, plan: &UploadPlan) -> bool {
    let mut blocks = plan.parents.iter().map(|parent| parent.record).chain([plan.graph.root.block]);
    blocks.any(|id| id != NO_BLOCK && table[id].is(BlockFlags::DEEP))
}

fn send(
    state: &mut DeviceState,
    plan: &UploadPlan,
    new: &NewBlocks,
    mut kept: Kept,
    queue: Option<Queue>,
) -> Result<Transfer> {
    for &id in &kept.sources {
        // Their results live on.
        state.snapshots.get_mut(id).into_iter().for_each(|snapshot| snapshot.owed.down.clear());
    }
    // The host has every value then, and may have changed some since.
    if state.context.is_coherent() {
        kept = Kept::default();
    }
    debug::poison(state, new.by_address.iter().map(|entry| entry.1))?;
    if state.context.pins() && matches!(plan.kind, Upload::Update { .. } | Upload::Refresh { .. }) {
        state.memory.pin(&mut state.table, &plan.graph);
    }
    let is_polymorphic = |run: &&RecordRun| run.ty.slots.iter().any(|slot| slot.indirect.has_type_words());
    for run in plan.graph.runs.iter().filter(is_polymorphic) {
        state.memory.place_types_of(&mut state.table, &run.memory, &run.links)?;
    }
    let mut parents = Vec::new();
    for parent in &plan.parents {
        let Some(records) = HostMemory::checked(state.table[parent.record].range()) else {
            bail!(
                BadPointer,
                "{}: its parent was freed during the call",
                state.table.path_to_link(parent.link.word)
            );
        };
        state.memory.place_types_of(&mut state.table, &records, std::slice::from_ref(&parent.link))?;
        parents.push((parent, records));
    }
    let mut list = upload_list(&state.table, plan, &kept);
    for (parent, records) in parents {
        list.add_link(parent.record, &records, &parent.link);
    }
    let moved = Moved::by(state, &list, &new.by_address);
    let mut transfer = list.finish();
    transfer.has_old_blocks =
        plan.graph.root.block != NO_BLOCK && !state.table[plan.graph.root.block].is_new();
    changes::note_new(state, &new.by_address, &moved)?;
    if matches!(plan.kind, Upload::Update { .. }) {
        moved.check(state, Direction::ToDevice)?;
    }
    // SAFETY: the list is of this call's walk, and of the table as it is now.
    let seconds_per_byte = unsafe { state.copier.run(&transfer.schedule, queue) }?;
    moved.remember(state, Direction::ToDevice)?;
    transfer.record(&mut state.table.write(), seconds_per_byte);
    if !kept.moves.is_empty() {
        // SAFETY: each move is from an old block of the table to a new one.
        unsafe { state.copier.copy_within(&kept.moves, queue) }?;
    }
    place::carry_over(state, &plan.superseded, new, queue)?;
    Ok(transfer)
}
