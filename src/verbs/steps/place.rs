//! Makes blocks for the targets that have none, and shows them to the runtime.

use super::resolve::{Absent, describe_range};
use super::survey::Survey;
use crate::error::{Result, bail};
use crate::host::walk::{BlockId, HostGraph, Link, NO_BLOCK, Position, large};
use crate::run::context::ContextGuard;
use crate::run::memory::{Holes, Unplaced};
use crate::table::{Block, Table};
use std::sync::Arc;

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
        self.unplaced.push(id, block.len, block.is(Block::RECORDS));
        id
    }
}

#[inline]
fn flags_for(link: &Link, deep: bool) -> u16 {
    (if deep { Block::DEEP } else { 0 }) | if link.has(Link::SCANNED) { Block::RECORDS } else { 0 }
}

/// Gives each absent target a block. Targets that overlap share one.
pub fn add_blocks(table: &mut Table, graph: &mut HostGraph, absent: &[Absent], deep: bool) -> NewBlocks {
    let mut new = NewBlocks::default();
    if absent.is_empty() {
        return new;
    }
    table.reserve(absent.len());
    new.unplaced = Unplaced::with_room(absent.len());
    let groups = alias_groups(absent);
    for aliases in &groups {
        let end = aliases.iter().map(|target| target.range.end).fold(0, usize::max);
        let flags = aliases.iter().fold(0, |flags, target| flags | flags_for(graph.link(target.at), deep));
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
            new.unplaced.push(link.block, link.region.len, flags & Block::RECORDS != 0);
        }
    }
    large::reserve(&mut new.by_address, absent.len());
    new.by_address.extend(absent.iter().map(|target| (target.range.start, graph.link(target.at).block)));
    if !groups.is_empty() {
        new.by_address.dedup_by_key(|entry| entry.1);
    }
    new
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
    guard: &mut ContextGuard,
    graph: &mut HostGraph,
    new: &mut NewBlocks,
    holes: Holes,
) -> Result<()> {
    if new.by_address.is_empty() {
        return Ok(());
    }
    let table = guard.table();
    if table.len() + graph.leaf_count() > guard.context.config.max_blocks {
        bail!(
            Limit,
            "the device would hold over {} blocks; delete some mirrors",
            guard.context.config.max_blocks
        );
    }
    drop(table);
    if let Some(id) = guard.memory.adopt_mapped(&new.ids(), &mut new.unplaced) {
        let path = graph.path_to(graph.targets().find(|link| link.block == id).unwrap_or(&graph.root));
        let range = describe_range(&guard.table()[id].range());
        bail!(
            Overlap,
            "{path}: a directive has mapped only part of it ({range}); remove that directive, or map all of it"
        );
    }
    for columns in graph.runs.iter_mut().filter_map(|run| Arc::get_mut(run.columns.as_mut()?)) {
        guard.memory.allocate_columns(columns)?;
    }
    guard.memory.allocate(&mut new.unplaced, holes)
}

/// Enters the root in the present table or, if the mirror is `deep`, every target, and attaches their links.
#[tracing::instrument(level = "debug", target = "fmirror", skip_all)]
pub fn publish(guard: &mut ContextGuard, survey: &mut Survey, deep: bool, is_entry: bool) -> Result<()> {
    let Survey { graph, parents, .. } = survey;
    if !is_entry && graph.is_unchanged() && parents.is_empty() {
        return Ok(());
    }
    let changed = graph.runs.iter().filter(|run| run.has_history && run.has_changes);
    let changed = changed.map(|run| graph.block_of(run)).chain(parents.iter().map(|parent| parent.record));
    guard.memory.publish_afresh(changed)?;
    let owners = &mut **guard;
    for run in &graph.runs {
        owners.memory.save_words(graph.block_of(run), &run.links, &owners.copier)?;
    }
    for parent in parents.iter() {
        owners.memory.save_words(parent.record, std::slice::from_ref(&parent.link), &owners.copier)?;
    }
    if !deep {
        let root = Some(graph.root.block).filter(|&id| is_entry && id != NO_BLOCK);
        return guard.memory.publish(root.into_iter());
    }
    let table = guard.table();
    let mut unfinished = Vec::new();
    graph.for_each_target(|_, link| {
        let block = &table[link.block];
        if !block.is(Block::PUBLISHED) || !block.is(Block::DEEP) {
            unfinished.push(link.block);
        }
    });
    let in_deep_records: Vec<_> = parents.iter().map(|parent| table[parent.record].is(Block::DEEP)).collect();
    drop(table);
    guard.memory.publish(unfinished.iter().copied())?;
    for id in unfinished {
        guard.table_mut().edit(id).set(Block::DEEP, true);
    }

    let mut words = Vec::new();
    let mut attach = |link: &mut Link| {
        let is_due = !link.has(Link::ATTACHED) && link.is_target();
        if is_due {
            // The runtime overwrites the word, so it must be sent again.
            link.set(Link::ATTACHED | Link::CHANGED, true);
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
        guard.context.runtime.attach(&words);
    }
    Ok(())
}
