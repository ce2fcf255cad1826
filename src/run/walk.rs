//! Walks a call's object, and expands the columns that it needs as links and blocks. That changes only the speed.

use super::cache::is_as_read;
use super::context::DeviceState;
use super::memory::Around;
use crate::error::{Result, bail};
use crate::host::Object;
use crate::host::descriptor::UNDEFINED;
use crate::host::walk::{
    BlockId, Columns, HostGraph, LinkFlags, NO_BLOCK, Position, Purpose, RecordRun, Residence, Rule,
    Selection, Surroundings, Walk,
};
use crate::plan::Outdated;
use crate::plan::upload::UploadPlan;
use crate::table::Table;
use rangemap::RangeSet;
use std::ops::Range;

/// Every look-up that misses goes through the list of columns.
const MOST_COLUMNS: usize = 64;
/// With more blocks between its leaves, an object costs as much to check as to enter in full.
const MOST_OBSTACLES: usize = 4096;

/// How much of an array of records a call moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    /// It needs a link for every component that it reaches.
    Parts,
    /// It moves all of their bytes.
    Whole,
    /// It sends all of a new object.
    WholeAndNew,
}

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub selection: &'a Selection,
    pub purpose: Purpose,
    /// The lasting selection of the object itself.
    pub rule: Rule,
    pub extent: Extent,
}

impl DeviceState {
    /// Makes sure that `range` has a block, if it is on the device.
    #[inline]
    pub fn reveal(&mut self, range: &Range<usize>) -> Result<()> {
        if self.table.may_be_unrevealed(range) && self.table.containing(range).is_none() {
            self.table.write().expand_leaves(range)?;
        }
        Ok(())
    }

    /// Makes sure that the mirrored records in `range` have their links.
    #[inline]
    pub fn reveal_links(&mut self, range: &Range<usize>) -> Result<()> {
        if self.table.column_count() > 0 {
            self.table.write().expand_records(range)?;
        }
        Ok(())
    }

    /// The same for all the records that those reach on the device.
    pub fn reveal_behind(&mut self, range: &Range<usize>) -> Result<()> {
        self.reveal_links(range)?;
        let Some(id) = self.table.containing(range).filter(|_| self.table.column_count() > 0) else {
            return Ok(());
        };
        let mut reached = self.table.reach(id, range.clone(), |_| true);
        reached.retain(|&other| other != id);
        self.reveal_blocks(|id| reached.binary_search(&id).is_ok()).map(drop)
    }

    /// The same for all the records of the blocks that are `wanted`. Returns whether any lacked its links.
    #[inline]
    pub fn reveal_blocks(&mut self, wanted: impl Fn(BlockId) -> bool) -> Result<bool> {
        Ok(self.table.column_count() > 0 && self.table.write().expand_columns(|id, _| wanted(id))?)
    }

    /// The same for every record.
    pub fn reveal_all(&mut self) -> Result<()> {
        self.cache.credit_blocks(&mut self.table);
        self.reveal_blocks(|_| true).map(drop)
    }

    #[tracing::instrument(level = "debug", target = "fmirror", skip_all)]
    pub fn walk(&mut self, object: &Object, request: Request, outdated: &Outdated) -> Result<HostGraph> {
        let Request { selection, purpose, rule, extent } = request;
        loop {
            let around = Around::new(&self.table, &self.memory).without(outdated);
            match (purpose == Purpose::Enter && !object.span().is_empty())
                .then(|| around.residence(&object.span()))
            {
                Some(Residence::Device) => {
                    bail!(
                        InvalidArgument,
                        "the {} is device memory already; pass its host name",
                        object.describe()
                    )
                }
                Some(Residence::Unreadable) => {
                    bail!(BadPointer, "the {} cannot be read; {UNDEFINED}", object.describe())
                }
                _ => {}
            }
            let config = self.context.config;
            let makes_columns =
                extent == Extent::WholeAndNew && config.caches && !config.debug && !self.context.pins();
            let max_links = config.max_blocks;
            let graph = Walk { selection, purpose, rule, makes_columns, max_links, surroundings: &around }
                .run(object)?;
            if self.table.column_count() == 0 || !self.expand_for(&graph, extent)? {
                return Ok(graph);
            }
        }
    }

    /// Returns whether it has expanded anything, which the graph then lacks.
    fn expand_for(&mut self, graph: &HostGraph, extent: Extent) -> Result<bool> {
        let is_as_before = |run: &RecordRun, columns: &Columns| {
            extent == Extent::Whole
                && !self.table.containing(&run.range()).is_some_and(|id| self.table[id].has_links())
                && (&columns.records, columns.ty.signature) == (&run.range(), run.ty.signature)
                && !graph.link(run.via).has(LinkFlags::CHANGED | LinkFlags::RESELECTED)
                && run
                    .as_read()
                    .is_some_and(|read| is_as_read(&read, &run.memory, &self.context.engine.workers))
        };
        let (mut records, mut leaves, mut hulls) = (Vec::new(), Vec::new(), Vec::new());
        for (run, columns) in graph.runs.iter().filter_map(|run| Some((run, run.columns.as_ref()?))) {
            if !run.has_history {
                hulls.push(columns.leaves.hull.clone());
            } else if !is_as_before(run, columns) {
                records.push(run.range());
            }
        }
        graph.for_each_target(|at, link| {
            if at != Position::ROOT && (link.block == NO_BLOCK || self.table.is_retired(link.block)) {
                records.push(link.region.range());
                leaves.push(link.region.range());
            }
        });
        let mut table = self.table.write();
        let mut has_expanded =
            table.expand_columns(|_, columns| hulls.iter().any(|hull| columns.meets(hull)))?;
        for range in records {
            has_expanded |= table.expand_records(&range)?;
        }
        for range in leaves {
            has_expanded |= table.expand_leaves(&range)?;
        }
        Ok(has_expanded)
    }

    /// Whether the columns that a walk has made can be used: no other name leads to their records or their leaves.
    pub fn can_enter_whole(&self, plan: &UploadPlan) -> bool {
        let UploadPlan { graph, absent, .. } = plan;
        let is_usable = |run: &RecordRun, columns: &Columns| {
            let names_of_records = absent.iter().filter(|target| {
                target.range.start < columns.records.end && columns.records.start < target.range.end
            });
            let others = absent
                .iter()
                .filter(|target| target.at == Position::ROOT || !graph.link(target.at).is_allocatable());
            names_of_records.map(|target| (target.at, &target.range)).eq([(run.via, &columns.records)])
                && is_clear_of(&self.table, columns, others.map(|target| target.range.clone()))
                && self.memory.can_place(run.range(), &columns.leaves)
        };
        graph.array_count() == 0
            || (graph.targets().count() == absent.len()
                && plan.outdated.is_empty()
                && plan.parents.is_empty()
                && self.table.column_count() + graph.arrays().count() <= MOST_COLUMNS
                && graph
                    .runs
                    .iter()
                    .all(|run| run.columns.as_ref().is_none_or(|columns| is_usable(run, columns))))
    }
}

/// Whether no leaf shares a byte with a listed block or with one of `targets`.
fn is_clear_of(table: &Table, columns: &Columns, targets: impl Iterator<Item = Range<usize>>) -> bool {
    let blocks = table.overlapping(columns.leaves.hull.clone()).map(|id| table[id].range());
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
    obstacles.is_empty() || columns.leaves.runs.iter().all(|leaf| is_clear(leaf.range()))
}
