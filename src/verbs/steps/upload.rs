//! Brings the device up to date with the host: first its structure, then the values.
//!
//! The table learns of an upload only once it has arrived, so one that fails can be made again.

use super::place::{self, NewBlocks};
use super::survey::{self, Survey};
use super::{orphans, release, shortcuts};
use crate::backend::runtime::seen;
use crate::backend::{Direction, Move, Queue};
use crate::diagnostics::changes::{self, Moved};
use crate::diagnostics::debug;
use crate::error::{Error, Result, Status, bail};
use crate::host::walk::{BlockId, Columns, HostGraph, Link, NO_BLOCK, Purpose, RecordRun, Region, Selection};
use crate::host::{HostMemory, Object};
use crate::run::context::ContextGuard;
use crate::run::copy::{Transfer, Upload, upload_list};
use crate::run::memory::Holes;
use crate::table::{Block, Mark, Table};
use crate::verbs::options::Folding;
use crate::verbs::{Options, Publish};

/// The transfer of this many targets is ready before woken threads fall asleep again.
const SOON_PREPARED: usize = 1 << 14;

pub fn upload(guard: &mut ContextGuard, object: &Object, kind: Upload, options: &Options) -> Result<()> {
    with_all_memory(guard, |guard, holes| attempt(guard, object, kind, options, holes))
}

/// If `work` finds the device full, it runs again with all the memory that can be found.
pub fn with_all_memory<T>(
    guard: &mut ContextGuard,
    mut work: impl FnMut(&mut ContextGuard, Holes) -> Result<T>,
) -> Result<T> {
    match work(guard, Holes::IfWasteful) {
        Err(Error { status: Status::OutOfMemory, .. }) => {
            release::reclaim_retired(guard)?;
            work(guard, Holes::Always)
        }
        outcome => outcome,
    }
}

fn attempt(
    guard: &mut ContextGuard,
    object: &Object,
    kind: Upload,
    options: &Options,
    holes: Holes,
) -> Result<()> {
    let queue = guard.copier.queue(options.queue)?;
    let is_entry = kind == Upload::Enter;
    let purpose = if is_entry { Purpose::Enter } else { Purpose::Upload };
    let keeps_values = matches!(kind, Upload::Attach | Upload::Refresh { .. });
    let publishes_all =
        is_entry && options.publish == Publish::All && !guard.context.runtime.publishes_on_demand();
    let folding = if publishes_all { Folding::Unfold } else { folding_for(guard, kind, options, holes) };
    let mut survey = survey::for_upload(guard, object, options, purpose, keeps_values, folding)?;
    let foreign = guard.memory.foreign_blocks(&guard.table(), &survey.graph);
    guard.memory.check_still_mapped(&guard.table(), &foreign)?;
    let deep = publishes_all
        || is_under_a_deep_mirror(&guard.table(), &survey)
        || seen::is_awaited(survey.absent.iter().map(|target| target.range.clone()));
    if !options.selection.storage_only && survey.absent.len() <= SOON_PREPARED {
        let bytes = survey
            .absent
            .iter()
            .map(|target| target.range.len())
            .chain(survey.graph.columns().map(|columns| columns.bytes));
        guard.context.engine.expect(bytes.sum());
    }

    let mut new = place::add_blocks(&mut guard.table_mut(), &mut survey.graph, &survey.absent, deep);
    survey.parents.iter_mut().for_each(|parent| parent.link.block = survey.graph.root.block);
    let sent = place::allocate(guard, &mut survey.graph, &mut new, holes)
        .and_then(|()| place::publish(guard, &mut survey, deep, is_entry))
        .and_then(|()| send(guard, &survey, &new, kind, queue));
    let transfer = sent.inspect_err(|_| {
        let columns =
            survey.graph.runs.iter().filter(|run| !run.has_history).filter_map(|run| run.columns.as_deref());
        discard(guard, &new.ids(), columns)
    })?;

    if options.selection.creates_anything() {
        mark_uncopied(&mut guard.table_mut(), &survey.graph);
    }
    if matches!(kind, Upload::Update { .. }) && new.by_address.is_empty() {
        shortcuts::keep(guard, &survey.graph, options, transfer, foreign);
    }
    let root = survey.graph.root.block;
    commit(guard, survey, &new, object, kind)?;
    if is_entry && root != NO_BLOCK {
        guard.memory.keep_mapped(root);
        guard.memory.link_declared(root, object)?;
    }
    Ok(())
}

fn folding_for(guard: &ContextGuard, kind: Upload, options: &Options, holes: Holes) -> Folding {
    let may_make = guard.context.config.caches
        && !guard.context.config.debug
        && !guard.context.pins()
        && holes == Holes::IfWasteful;
    match kind {
        Upload::Enter if may_make && options.selection == Selection::default() => Folding::Make,
        Upload::Update { .. } => options.folding(),
        _ => Folding::Unfold,
    }
}

fn is_under_a_deep_mirror(table: &Table, survey: &Survey) -> bool {
    let blocks = survey.parents.iter().map(|parent| parent.record).chain([survey.graph.root.block]);
    { blocks }.any(|id| id != NO_BLOCK && table[id].is(Block::DEEP))
}

fn send(
    guard: &mut ContextGuard,
    survey: &Survey,
    new: &NewBlocks,
    kind: Upload,
    queue: Option<Queue>,
) -> Result<Transfer> {
    debug::poison(guard, new.by_address.iter().map(|entry| entry.1))?;
    if guard.context.pins() && matches!(kind, Upload::Update { .. } | Upload::Refresh { .. }) {
        guard.memory.pin(&survey.graph);
    }
    let is_polymorphic = |run: &&RecordRun| run.ty.slots.iter().any(|slot| slot.indirect.has_type_words());
    for run in survey.graph.runs.iter().filter(is_polymorphic) {
        guard.memory.place_types_of(&run.memory, &run.links)?;
    }
    let mut parents = Vec::new();
    for parent in &survey.parents {
        let Some(records) = HostMemory::checked(guard.table()[parent.record].range()) else {
            bail!(
                BadPointer,
                "{}: its record was freed during the call",
                guard.table().path_to_link(parent.link.word)
            );
        };
        guard.memory.place_types_of(&records, std::slice::from_ref(&parent.link))?;
        parents.push((parent, records));
    }
    let table = guard.table();
    let mut list = upload_list(&table, &survey.graph, kind);
    for (parent, records) in parents {
        list.add_link(parent.record, &records, &parent.link);
    }
    let moved = Moved::by(guard, &table, &list, &new.by_address);
    let transfer = list.finish();
    drop(table);
    changes::note_new(guard, &new.by_address, &moved)?;
    if matches!(kind, Upload::Update { .. }) {
        moved.check(guard, Direction::ToDevice, None)?;
    }
    let seconds_per_byte = guard.copier.run(&transfer.schedule, queue)?;
    moved.remember(guard, Direction::ToDevice)?;
    transfer.record(&mut guard.table_mut(), seconds_per_byte);
    carry_over(guard, &survey.superseded, new, queue)?;
    Ok(transfer)
}

/// Copies the device values of superseded blocks into the new blocks that have their bytes.
fn carry_over(
    guard: &mut ContextGuard,
    superseded: &[BlockId],
    new: &NewBlocks,
    queue: Option<Queue>,
) -> Result<()> {
    let mut table = guard.table_mut();
    let mut moves = Vec::new();
    for &old in superseded {
        for run in table.held_runs(old) {
            let first = new.by_address.partition_point(|entry| entry.0 <= run.start).saturating_sub(1);
            for &(_, id) in new.by_address[first..].iter().take_while(|entry| entry.0 < run.end) {
                let shared = run.start.max(table[id].host)..run.end.min(table[id].range().end);
                if shared.is_empty() {
                    continue;
                }
                moves.push(Move::dense(
                    table[old].device_address(shared.start),
                    table[id].device_address(shared.start),
                    shared.len(),
                ));
                for mark in Mark::ALL {
                    table
                        .marked(old, mark, &shared)
                        .clip(shared.clone(), |part| table.mark(id, &Region::dense(part), mark, true));
                }
            }
        }
    }
    drop(table);
    if moves.is_empty() || guard.context.device().is_shared() {
        return Ok(());
    }
    // Kernels on any queue may still be writing the old block.
    guard.context.wait_until_idle()?;
    guard.copier.copy_within(&moves, queue)
}

/// Frees new blocks after a failure.
pub fn discard<'a>(guard: &mut ContextGuard, new: &[BlockId], columns: impl Iterator<Item = &'a Columns>) {
    _ = guard.context.wait_until_idle();
    let owners = &mut **guard;
    columns.for_each(|columns| owners.memory.free_columns(columns));
    _ = owners.memory.free(new, &owners.copier);
}

/// New storage that was not copied into is stale on the device.
fn mark_uncopied(table: &mut Table, graph: &HostGraph) {
    let is_created = |link: &Link| link.has(Link::CREATE) && link.is_to_array();
    let created = graph.targets().filter(|link| is_created(link));
    // Where two views of an array disagree, the copied one wins.
    let copied = graph.targets().filter(|link| !is_created(link));
    for link in created.chain(copied) {
        if table[link.block].is_new() && !table[link.block].is(Block::FOREIGN) {
            table.mark(link.block, &link.region, Mark::StaleOnDevice, is_created(link));
        }
    }
}

/// Writes the new structure into the table, and frees what it no longer has.
#[tracing::instrument(level = "debug", target = "fmirror", skip_all)]
fn commit(
    guard: &mut ContextGuard,
    survey: Survey,
    new: &NewBlocks,
    object: &Object,
    kind: Upload,
) -> Result<()> {
    let Survey { graph, parents, .. } = survey;
    let mut table = guard.table_mut();
    let mut ended = table.orphans_due(&graph);
    ended.extend(table.orphans_relinked(&graph));
    table.list(&new.by_address);
    let root = graph.root.clone();
    let mut changes = table.commit(graph);
    let counted = if kind == Upload::Enter && root.is_followed() {
        table.count_up(root, object.view(), std::mem::take(&mut changes.promoted))
    } else {
        Ok(())
    };
    for parent in parents {
        table.replace_link(parent.record, parent.link, &mut changes);
    }
    table.drop_swapped(&mut changes.lost);
    drop(table);
    if kind == Upload::Attach && !changes.lost.is_empty() {
        orphans::keep(guard, &changes.lost, &ended);
    }
    counted.and(release::drop_replaced(guard, changes.lost, &ended))
}
