//! Decides when columns may stand in for links and blocks. That changes only the speed.
//!
//! They are made when an object that shares nothing is copied in whole, and last while it is only copied whole.

use super::resolve::Resolution;
use crate::error::Result;
use crate::host::walk::{Columns, HostGraph, Link, Position, RecordRun, large};
use crate::run::cache::columns_match_host;
use crate::run::context::ContextGuard;
use crate::table::Table;
use crate::verbs::options::Folding;
use rangemap::RangeSet;
use std::ops::Range;

/// Every look-up that misses goes through the list of columns.
const MOST_COLUMNS: usize = 64;
/// With more blocks between its leaves, an object costs as much to check as to enter in full.
const MOST_OBSTACLES: usize = 4096;

/// Unfolds all columns if `range` could lie in one of their leaves.
#[inline]
pub fn reveal(guard: &ContextGuard, range: &Range<usize>) {
    let table = guard.table();
    if table.may_be_in_columns(range) && table.containing(range).is_none() {
        drop(table);
        guard.table_mut().unfold();
    }
}

/// Whether the columns in the table can stay as they are for a call on this graph.
pub fn can_keep(guard: &ContextGuard, graph: &HostGraph, folding: Folding) -> bool {
    let table = guard.table();
    if !table.has_columns() {
        return true;
    }
    let is_as_folded = |run: &RecordRun| match run.columns.as_ref().filter(|_| run.has_history) {
        Some(columns) => {
            let is_same_run = columns.records == run.range() && columns.ty.signature == run.ty.signature;
            folding == Folding::Keep
                && is_same_run
                && columns_match_host(columns, &run.memory, &guard.context.engine.workers)
        }
        None => true,
    };
    let is_apart =
        |range: Range<usize>| !table.may_be_in_columns(&range) && table.overlapping(range).next().is_none();
    let changes_nothing_else = match folding {
        Folding::Make => {
            graph.targets().all(|link| is_apart(link.region.range()))
                && graph.columns().all(|columns| !table.may_be_in_columns(&columns.hull))
        }
        _ => {
            graph.is_unchanged()
                && !graph.root.has(Link::CHANGED)
                && !(table.has_retired() && graph.targets().any(|link| table.is_retired(link.block)))
        }
    };
    changes_nothing_else && graph.runs.iter().all(is_as_folded)
}

/// Whether the columns that a walk has made can be used: no other name leads to their records or their leaves.
pub fn can_make(guard: &ContextGuard, graph: &HostGraph, resolution: &Resolution) -> bool {
    let table = guard.table();
    let is_all_new = graph.targets().count() == resolution.absent.len() && resolution.outdated.is_empty();
    let is_usable = |run: &RecordRun, columns: &Columns| {
        let names_of_records = resolution.absent.iter().filter(|target| {
            target.range.start < columns.records.end && columns.records.start < target.range.end
        });
        let others = resolution
            .absent
            .iter()
            .filter(|target| target.at == Position::ROOT || !graph.link(target.at).is_allocatable());
        names_of_records.map(|target| (target.at, &target.range)).eq([(run.via, &columns.records)])
            && is_clear_of(&table, columns, others.map(|target| target.range.clone()))
            && guard.memory.can_place(columns)
    };
    is_all_new
        && table.column_count() + graph.columns().count() <= MOST_COLUMNS
        && graph.runs.iter().all(|run| run.columns.as_ref().is_none_or(|columns| is_usable(run, columns)))
}

/// Whether no leaf shares a byte with a listed block or with one of `targets`.
fn is_clear_of(table: &Table, columns: &Columns, targets: impl Iterator<Item = Range<usize>>) -> bool {
    let blocks = table.overlapping(columns.hull.clone()).map(|id| table[id].range());
    let obstacles: Vec<_> =
        blocks.chain(targets.filter(|range| columns.meets(range))).take(MOST_OBSTACLES + 1).collect();
    if obstacles.len() > MOST_OBSTACLES {
        return false;
    }
    let obstacles = Vec::from_iter(RangeSet::from_iter(obstacles));
    let is_clear = |leaf: Range<usize>| {
        obstacles
            .get(obstacles.partition_point(|other| other.end <= leaf.start))
            .is_none_or(|next| leaf.end <= next.start)
    };
    obstacles.is_empty() || columns.leaves.iter().all(|leaf| is_clear(leaf.range()))
}

/// Unfolds the table's columns, if the host has room for their links.
pub fn unfold(guard: &ContextGuard) -> Result<()> {
    let mut table = guard.table_mut();
    large::ensure_room(table.leaf_count() * large::BYTES_PER_LINK)?;
    table.unfold();
    Ok(())
}
