//! Matches the targets of a graph with the blocks on the device. It changes nothing in the table.

use super::liveness::{Liveness, Outdated, Verdict};
use crate::error::{Error, Result, error};
use crate::host::walk::{BlockId, HostGraph, Link, LinkFlags, NO_BLOCK, Position, Purpose, large};
use crate::table::{BlockFlags, Counting, Table};
use std::ops::Range;

/// A target that has no block.
pub struct Absent {
    pub range: Range<usize>,
    pub at: Position,
}

#[derive(Default)]
pub struct Resolution {
    /// By rising address.
    pub absent: Vec<Absent>,
    /// The blocks in the way that are not current.
    pub outdated: Vec<(BlockId, Verdict)>,
    /// The targets that lie in orphans.
    pub in_orphans: Vec<Position>,
}

/// Gives every target that lies in a current block its id. The `outdated` blocks count as absent.
pub fn resolve(
    table: &Table,
    graph: &mut HostGraph,
    purpose: Purpose,
    outdated: &Outdated,
) -> Result<Resolution> {
    let mut open = Vec::new();
    let mut reopened = Vec::new();
    let may_be_retired = table.has_retired();
    large::reserve(
        &mut open,
        graph.runs.iter().filter(|run| !run.has_history).map(|run| run.links.len()).sum::<usize>() + 1,
    );
    graph.for_each_target(|at, link| {
        if link.block != NO_BLOCK {
            // An unchanged link may have come from the records of an outdated block.
            if outdated.is_empty() && !(may_be_retired && table[link.block].is(BlockFlags::RETIRED)) {
                return;
            }
            reopened.push((at, link.block));
        }
        open.push(Absent { range: link.region.range(), at });
    });
    for &(at, _) in &reopened {
        graph.link_mut(at).block = NO_BLOCK;
    }
    open.sort_by_key(|target| target.range.start);

    let mut resolution = Resolution::default();
    let mut overlaps = overlaps(table, &open);
    overlaps.retain(|(id, _)| !outdated.contains_key(id));
    if !overlaps.is_empty() {
        let ranges = overlaps.iter().map(|&(id, _)| table[id].range());
        let hull =
            ranges.reduce(|all, next| all.start.min(next.start)..all.end.max(next.end)).unwrap_or_default();
        assign_blocks(
            table,
            graph,
            Liveness::new(table, purpose, outdated, hull),
            &overlaps,
            &mut resolution,
        )?;
        open.retain(|target| graph.link(target.at).block == NO_BLOCK);
    }
    for (at, before) in reopened {
        if graph.link(at).block != before {
            graph.mark_changed(at);
        }
    }
    resolution.absent = open;
    Ok(resolution)
}

/// Each listed block that a target overlaps, with that target, by block. `targets` must rise.
fn overlaps(table: &Table, targets: &[Absent]) -> Vec<(BlockId, Position)> {
    let mut found = Vec::new();
    let mut clear_until = 0;
    for target in targets {
        if target.range.end > clear_until {
            clear_until = table.after(target.range.start).next().map_or(usize::MAX, |id| table[id].host);
            if target.range.end > clear_until {
                found.extend(table.overlapping(target.range.clone()).map(|id| (id, target.at)));
            }
        }
    }
    found.sort_by_key(|overlap| overlap.0);
    found
}

fn assign_blocks(
    table: &Table,
    graph: &mut HostGraph,
    mut liveness: Liveness,
    overlaps: &[(BlockId, Position)],
    resolution: &mut Resolution,
) -> Result<()> {
    let by_block = || overlaps.chunk_by(|left, right| left.0 == right.0);
    let targets =
        |group: &[(BlockId, Position)]| Vec::from_iter(group.iter().map(|overlap| graph.link(overlap.1)));
    let purpose = liveness.purpose;
    let verdicts: Vec<_> = by_block().map(|group| liveness.verdict(group[0].0, &targets(group))).collect();
    let mut straddling = None;
    for (group, verdict) in by_block().zip(verdicts) {
        if verdict != Verdict::Current {
            resolution.outdated.push((group[0].0, verdict));
            continue;
        }
        for &(id, at) in group {
            let link = graph.link_mut(at);
            // A pointer that has moved to bytes which were never sent has nothing to fetch.
            let is_unsent = || {
                purpose == Purpose::Download
                    && at != Position::ROOT
                    && !table.unheld(id, &link.region, Counting::All).is_nothing()
            };
            if !table[id].contains(&link.region.range()) {
                straddling.get_or_insert((id, at));
            } else if !is_unsent() {
                link.block = id;
                resolution.in_orphans.extend(table[id].is(BlockFlags::ORPHAN).then_some(at));
            }
        }
    }
    match straddling {
        // A download says of such a link that it has changed.
        Some((id, at)) if !(purpose == Purpose::Download && graph.link(at).has(LinkFlags::WAS_FOLLOWED)) => {
            Err(straddles(table, graph, graph.link(at), id))
        }
        _ => Ok(()),
    }
}

pub fn describe_range(range: &Range<usize>) -> String {
    format!("{} bytes from {:#x}", range.len(), range.start)
}

fn straddles(table: &Table, graph: &HostGraph, link: &Link, id: BlockId) -> Error {
    let path = graph.path_to(link);
    let other = table.path_to_array(table[id].host);
    let mut holders = table.holders(id, table[id].range()).map(|holder| table.link_of(holder));
    error!(
        Overlap,
        "{path}: it only partly overlaps memory that is on the device ({other}), and device addresses never move; \
         mirror the enclosing array first, or delete the other mirror. {path} is {}, and {other} is {}",
        describe_range(&link.region.range()),
        describe_range(&table[id].range())
    )
    .through_pointer(link.may_be_pointer() || holders.any(Link::may_be_pointer))
}
