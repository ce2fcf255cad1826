//! Device values to the host.

use super::{release, shortcuts};
use crate::backend::Direction;
use crate::diagnostics::changes::Moved;
use crate::diagnostics::results;
use crate::error::Result;
use crate::host::walk::HostGraph;
use crate::run::context::{self, ContextGuard};
use crate::run::copy::{Download, LinkCheck, Transfer, download_list};
use crate::verbs::Options;

/// Moves the values, and nothing else.
pub fn fetch(
    guard: &mut ContextGuard,
    graph: &HostGraph,
    kind: Download,
    options: &Options,
) -> Result<Transfer> {
    let table = guard.table();
    let list = download_list(&table, graph, kind, options.arrays_only, options.selection.takes_everything());
    let moved = Moved::by(guard, &table, &list, &[]);
    let mut transfer = list.finish();
    drop(table);
    if results::checks_links() && !guard.context.device().is_shared() {
        // A region that maps a component by itself leaves its address behind in the link.
        let nulls = !context::platform()?.regions_map_components();
        transfer.links = LinkCheck::new(&guard.table(), graph, nulls);
        results::check_links(guard.context, &transfer.links)?;
    }
    if !matches!(kind, Download::Stale { .. }) {
        moved.check(guard, Direction::ToHost, Some(graph))?;
    }
    let seconds_per_byte = guard.copier.run(&transfer.schedule, None)?;
    moved.remember(guard, Direction::ToHost)?;
    match kind {
        // No report will show the blocks that go.
        Download::Unheld { .. } => guard.table_mut().mark_equal(&transfer.equal),
        _ => transfer.record(&mut guard.table_mut(), seconds_per_byte),
    }
    Ok(transfer)
}

/// For a mirror that stays. Like any call on a record, it ends that record's orphans.
pub fn download(
    guard: &mut ContextGuard,
    graph: &HostGraph,
    kind: Download,
    options: &Options,
) -> Result<()> {
    if guard.context.pins() {
        guard.memory.pin(graph);
    }
    let transfer = fetch(guard, graph, kind, options)?;
    if kind == Download::Everything {
        let foreign = guard.memory.foreign_blocks(&guard.table(), graph);
        shortcuts::keep(guard, graph, options, transfer, foreign);
    }
    let orphans = guard.table().orphans_due(graph);
    release::drop_roots(guard, &orphans)
}
