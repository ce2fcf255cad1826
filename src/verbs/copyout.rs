//! `mirror_copyout` and `mirror_delete`: count down, and free what loses its last holder.

use super::steps::download::{self, Fetch};
use super::steps::{call, late_links, release};
use super::{Options, is_present};
use crate::diagnostics::debug::OnDamage;
use crate::diagnostics::results;
use crate::error::Result;
use crate::host::Object;
use crate::host::walk::{BlockId, HostGraph, Link, LinkFlags, NO_BLOCK};
use crate::plan::exit::{self, Exit};
use crate::plan::risks::{self, IF_BALANCED, IF_UNBALANCED};
use crate::run::context::DeviceState;
use crate::run::copy::Download;
use crate::run::walk::Extent;
use crate::table::{Mark, Release, Table};

pub fn copyout(object: &Object, options: Options) -> Result<()> {
    call::on_its_device("mirror_copyout", object, options.queue, OnDamage::Refuse, |state| {
        call::check_side(state, object)?;
        call::wait_for(state, options.queue)?;
        copyout_under(state, object, &options)
    })
}

pub(super) fn copyout_under(state: &mut DeviceState, object: &Object, options: &Options) -> Result<()> {
    if object.span().is_empty() {
        return Ok(());
    }
    let Some(id) = state.table.containing(&object.span()) else {
        return Err(download::absent_root(state, object));
    };
    let exit = plan_exit(state, id, object, options.finalize)?;
    let marks = if exit.is_balanced(&state.table) { IF_BALANCED } else { IF_UNBALANCED };
    let (mut ending, stays) = match exit {
        Exit::Release { ending, stays } => (ending, stays),
        Exit::CountDown(count) => {
            options.selection.validate(object.ty()?)?;
            if options.only_plans {
                return Ok(());
            }
            // Nothing moves, so a structure that has changed is no error.
            let plan = download::as_on_device(state, object, &options.selection, Extent::Parts).ok();
            state.count_down(count)?;
            let Some(plan) = plan else { return Ok(()) };
            mark_what_stays(
                &mut state.table.write(),
                &plan.graph,
                &Release::default(),
                options,
                Mark::LeftToCaller,
            );
            return download::take_up_orphans(state, &plan);
        }
    };
    if state.context.is_coherent() {
        // That may repair links, which the release must know.
        download::walk_and_plan(state, object, &options.selection, options.extent())?;
    }
    // The release may reveal links, which the walk must then see, and the reverse.
    let mut release = state.plan_release(&ending)?;
    let planned_at = state.table.write().tick();
    let plan = download::walk_and_plan(state, object, &options.selection, options.extent())?;
    let taken_up = plan.taken_up(&state.table);
    // Orphaned records must not count as holders of what they share with this object.
    let orphans = Vec::from_iter(
        state.table.orphaned_records().into_iter().filter(|orphan| !taken_up.contains(orphan)),
    );
    if !orphans.is_empty() || state.table.has_changed_since(planned_at) {
        ending.roots.extend(orphans);
        release = state.plan_release(&ending)?;
    }
    let kind = Download::Unheld { plan: &release, taken_up: &taken_up, and_root: stays };
    let fetch = Fetch::prepare(state, &plan.graph, kind, options)?;
    let at_risk = risks::without(risks::of_release(&state.table, &release, marks), &fetch.transfer.equal);
    results::warn_of_risks(state, &at_risk)?;
    if options.only_plans {
        return Ok(());
    }

    fetch.run(state)?;
    state.unlink(&release.release)?;

    mark_what_stays(&mut state.table.write(), &plan.graph, &release.release, options, Mark::Withheld);
    state.table.write().mark_equal(&fetch.transfer.equal);
    state.commit_release(release.release).and(download::take_up_orphans(state, &plan))
}

fn plan_exit(state: &mut DeviceState, id: BlockId, object: &Object, finalize: bool) -> Result<Exit> {
    let mut root = Link::to_object(object)?;
    root.block = id;
    let count = state.table.count_of(&root);
    match count {
        // A link to a freed array would go on pointing there.
        Some(count) if state.table.has_retired() && state.table.unlinked().contains_key(&count) => {
            late_links::set(state)?
        }
        Some(_) => {}
        None => state.reveal_links(&object.span())?,
    }
    exit::plan(&state.table, &root, count, object.is_array(), finalize)
}

/// Marks the selected bytes that something else still holds. A download clears the mark.
fn mark_what_stays(table: &mut Table, graph: &HostGraph, release: &Release, options: &Options, mark: Mark) {
    for links in graph.link_lists() {
        for link in links.iter().filter(|link| link.block != NO_BLOCK && !release.is_dead(link.block)) {
            if link.is_target()
                && !link.has(LinkFlags::UNSELECTED)
                && (link.is_to_array() || options.copies_everything())
            {
                table.mark(link.block, &link.region, mark, true);
            }
        }
    }
}

pub fn delete(object: &Object, options: Options) -> Result<()> {
    if object.span().is_empty() || !is_present(object.view())? {
        return call::named("mirror_delete", None, || Ok(()));
    }
    call::on_its_device("mirror_delete", object, options.queue, OnDamage::Warn, |state| {
        call::wait_for(state, options.queue)?;
        delete_under(state, object, &options)
    })
}

pub(super) fn delete_under(state: &mut DeviceState, object: &Object, options: &Options) -> Result<()> {
    let Some(id) = state.table.find(&object.span()) else { return Ok(()) };
    let exit = plan_exit(state, id, object, options.finalize)?;
    let marks = if exit.is_balanced(&state.table) { IF_BALANCED } else { IF_UNBALANCED };
    match exit {
        Exit::CountDown(_) if options.only_plans => Ok(()),
        Exit::Release { ending, .. } if options.only_plans => release::warn(state, &ending, marks),
        Exit::CountDown(count) => state.count_down(count),
        Exit::Release { ending, .. } => release::release(state, &ending, marks),
    }
}
