//! Makes blocks for the targets that have none, and shows them to the runtime.

use crate::backend::{Move, Queue};
use crate::error::{Result, bail};
use crate::host::walk::{BlockId, HostGraph, Link, NO_BLOCK, Position, large};
use crate::host::walk::{LinkFlags, RecordRun, Region};
use crate::plan::upload::{Upload, UploadPlan};
use crate::plan::{Absent, describe_range};
use crate::run::context::DeviceState;
use crate::run::memory::{Holes, Unplaced};
use crate::table::{Block, Table};
use crate::table::{BlockFlags, Mark};

/// Blocks that are in the table, but not listed yet.
#[derive(Default)]
pub struct NewBlocks {
    pub unplaced: Unplaced,
    /// The start and the id of each, by rising start.
    pub by_address: Vec<(usize, BlockId)>,
}

impl NewBlocks {
    pub fn ids(&self) -> Vec<BlockId> {
        self.by_address.iter().map(|entry| entry.1).collect()
    }

    fn add(&mut self, table: &mut Table, block: Block) -> BlockId {
        let id = table.add(block);
        self.unplaced.push(id, block.len, block.is(BlockFlags::RECORDS));
        id
    }
}

#[inline]
fn flags_for(link: &Link, deep: bool) -> BlockFlags {
    let mut flags = BlockFlags::empty();
    flags.set(BlockFlags::DEEP, deep);
    flags.set(BlockFlags::RECORDS, link.has(LinkFlags::SCANNED));
    flags
}

/// Gives each absent target a block. Targets that overlap share one.
pub fn add_blocks(
    table: &mut Table,
    graph: &mut HostGraph,
    absent: &[Absent],
    deep: bool,
) -> Result<NewBlocks> {
    let mut new = NewBlocks::default();
    if absent.is_empty() {
        return Ok(new);
    }
    table.reserve(absent.len())?;
    new.unplaced = Unplaced::with_room(absent.len());
    let groups = alias_groups(absent);
    for aliases in &groups {
        let end = aliases.iter().map(|target| target.range.end).fold(0, usize::max);
        let flags = aliases
            .iter()
            .fold(BlockFlags::empty(), |flags, target| flags | flags_for(graph.link(target.at), deep));
        let id = new.add(table, Block::new(aliases[0].range.start..end, flags));
        aliases.iter().for_each(|target| graph.link_mut(target.at).block = id);
    }
    if graph.root.block == NO_BLOCK {
        graph.root.block =
            new.add(table, Block::new(graph.root.region.range(), flags_for(&graph.root, deep)));
    }
    if table[graph.root.block].is_new() {
        graph.mark_changed(Position::ROOT);
    }
    for index in 0..graph.runs.len() {
        let record = graph.block_of(&graph.runs[index]);
        let start = table[record].host;
        for link in
            graph.runs[index].links.iter_mut().filter(|link| link.is_target() && link.block == NO_BLOCK)
        {
            let flags = flags_for(link, deep);
            table.add_for((record, link.word - start), link, flags);
            new.unplaced.push(link.block, link.region.len, flags.contains(BlockFlags::RECORDS));
        }
    }
    large::reserve(&mut new.by_address, absent.len());
    new.by_address.extend(absent.iter().map(|target| (target.range.start, graph.link(target.at).block)));
    if !groups.is_empty() {
        new.by_address.dedup_by_key(|entry| entry.1);
    }
    Ok(new)
}

/// The groups of targets that overlap each other, in the order of the walk.
fn alias_groups(absent: &[Absent]) -> Vec<&[Absent]> {
    let mut groups = Vec::new();
    let mut first = 0;
    let mut end = 0;
    for (index, target) in absent.iter().enumerate() {
        if target.range.start >= end {
            if index - first > 1 {
                groups.push(&absent[first..index]);
            }
            first = index;
        }
        end = end.max(target.range.end);
    }
    groups.extend(Some(&absent[first..]).filter(|group| group.len() > 1));
    groups.sort_by_cached_key(|group| group.iter().map(|target| target.at).min());
    groups
}

/// Finds the new blocks device memory: a directive's, if one has mapped them, or else fmirror's own.
#[tracing::instrument(level = "debug", target = "fmirror", skip_all)]
pub fn allocate(
    state: &mut DeviceState,
    graph: &mut HostGraph,
    new: &mut NewBlocks,
    holes: Holes,
) -> Result<()> {
    if new.by_address.is_empty() {
        return Ok(());
    }
    if state.table.len() + graph.array_count() > state.context.config.max_blocks {
        bail!(
            Limit,
            "the device would hold over {} allocations; delete some mirrors",
            state.context.config.max_blocks
        );
    }
    if let Some(id) = state.memory.adopt_mapped(&mut state.table, &new.ids(), &mut new.unplaced) {
        let path = graph.path_to(graph.targets().find(|link| link.block == id).unwrap_or(&graph.root));
        let range = describe_range(&state.table[id].range());
        bail!(
            Overlap,
            "{path}: a directive has mapped only part of it ({range}); remove that directive, or map all of it"
        );
    }
    for arrays in graph.runs.iter_mut().filter_map(RecordRun::new_arrays) {
        state.memory.allocate_list(arrays)?;
    }
    state.memory.allocate(&mut state.table, &mut new.unplaced, holes)
}

/// Enters the root in the present table or, if the mirror is `deep`, every target, and attaches their links.
#[tracing::instrument(level = "debug", target = "fmirror", skip_all)]
pub fn publish(state: &mut DeviceState, plan: &mut UploadPlan, deep: bool) -> Result<()> {
    let is_entry = plan.kind == Upload::Enter;
    let UploadPlan { graph, parents, .. } = plan;
    if !is_entry && graph.is_unchanged() && parents.is_empty() {
        return Ok(());
    }
    let changed = graph.runs.iter().filter(|run| run.has_history && run.has_changes);
    let changed = changed.map(|run| graph.block_of(run)).chain(parents.iter().map(|parent| parent.record));
    state.memory.publish_afresh(&state.table, changed)?;
    for run in &graph.runs {
        state.memory.save_words(&state.table, graph.block_of(run), &run.links, &state.copier)?;
    }
    for parent in parents.iter() {
        state.memory.save_words(
            &state.table,
            parent.record,
            std::slice::from_ref(&parent.link),
            &state.copier,
        )?;
    }
    if !deep {
        let root = Some(graph.root.block).filter(|&id| is_entry && id != NO_BLOCK);
        return state.memory.publish(&mut state.table, Vec::from_iter(root));
    }
    let table = &*state.table;
    let mut unfinished = Vec::new();
    graph.for_each_target(|_, link| {
        let block = &table[link.block];
        if !block.is(BlockFlags::PUBLISHED) || !block.is(BlockFlags::DEEP) {
            unfinished.push(link.block);
        }
    });
    let in_deep_records: Vec<_> =
        parents.iter().map(|parent| table[parent.record].is(BlockFlags::DEEP)).collect();
    state.memory.publish(&mut state.table, unfinished.clone())?;
    for id in unfinished {
        state.table.write().edit(id).set(BlockFlags::DEEP, true);
    }

    let mut words = Vec::new();
    let mut attach = |link: &mut Link| {
        let is_due = !link.has(LinkFlags::ATTACHED) && link.is_target();
        if is_due {
            // The runtime overwrites the word, so it must be sent again.
            link.set(LinkFlags::ATTACHED | LinkFlags::CHANGED, true);
            words.push(link.word);
        }
        is_due
    };
    for run in &mut graph.runs {
        for link in &mut run.links {
            run.has_changes |= attach(link);
        }
    }
    for (parent, _) in parents.iter_mut().zip(in_deep_records).filter(|(_, is_deep)| *is_deep) {
        attach(&mut parent.link);
    }
    if !words.is_empty() {
        state.context.runtime.attach(&words);
    }
    Ok(())
}

/// Copies the device values of superseded blocks into the new blocks that have their bytes.
pub fn carry_over(
    state: &mut DeviceState,
    superseded: &[BlockId],
    new: &NewBlocks,
    queue: Option<Queue>,
) -> Result<()> {
    if superseded.is_empty() {
        return Ok(());
    }
    let mut table = state.table.write();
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
    if moves.is_empty() || state.context.device().is_shared() {
        return Ok(());
    }
    // Kernels on any queue may still be writing the old block.
    state.context.wait_until_idle()?;
    // SAFETY: each move is from one block of the table to another.
    unsafe { state.copier.copy_within(&moves, queue) }
}

/// Frees new blocks after a failure, with the arrays of their graph that have none.
pub fn discard(state: &mut DeviceState, mut new: Vec<BlockId>, runs: &[RecordRun]) {
    _ = state.context.wait_until_idle();
    for arrays in runs.iter().filter(|run| !run.has_history).filter_map(RecordRun::arrays) {
        state.memory.free_from_list(arrays, 0..arrays.runs.len());
    }
    new.sort_unstable();
    _ = state.memory.free(&state.table, &new, &state.copier);
    state.table.write().remove(&new);
    state.memory.free_type_tables_if_unused(&mut state.table);
}
