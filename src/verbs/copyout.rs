//! `mirror_copyout` and `mirror_delete`: count down, and free what loses its last holder.

use super::options::Folding;
use super::steps::download::fetch;
use super::steps::exit::{self, Exit};
use super::steps::release::release;
use super::steps::{call, orphans, survey};
use super::{Options, locate};
use crate::diagnostics::debug::OnDamage;
use crate::error::Result;
use crate::host::Object;
use crate::host::walk::{HostGraph, NO_BLOCK};
use crate::run::context::ContextGuard;
use crate::run::copy::Download;
use crate::table::Mark;

pub fn copyout(object: &Object, options: Options) -> Result<()> {
    call::on_its_device("mirror_copyout", object, options.queue, OnDamage::Refuse, |guard| {
        call::check_side(guard, object)?;
        call::wait_for(guard, options.queue)?;
        copyout_under(guard, object, &options)
    })
}

pub(super) fn copyout_under(guard: &mut ContextGuard, object: &Object, options: &Options) -> Result<()> {
    if object.span().is_empty() {
        return Ok(());
    }
    orphans::take_up(guard, object.span())?;
    let Some(id) = guard.table().find(&object.span()) else {
        return Err(survey::absent_root(guard, object));
    };
    let exit = exit::plan(guard, id, object, options.finalize)?;
    match exit {
        Exit::CountDown(count) => {
            options.selection.validate(object.ty()?)?;
            // Nothing moves, so a structure that has changed is no error.
            if let Ok((graph, _)) = survey::as_on_device(guard, object, &options.selection, Folding::Unfold) {
                mark_withheld(guard, &graph, options);
            }
            guard.table_mut().count_down(count);
            Ok(())
        }
        Exit::Release { mut roots, cuts, stays } => {
            let graph = survey::for_download(guard, object, &options.selection, options.folding())?;
            // Orphaned records must not count as holders of what they share with this object.
            roots.extend(guard.table().orphaned_records());
            release(guard, &roots, &cuts, |guard| {
                mark_withheld(guard, &graph, options);
                fetch(guard, &graph, Download::Unheld { and_root: stays }, options).map(drop)
            })
        }
    }
}

/// Marks the selected bytes that something else still holds. A download clears the mark.
fn mark_withheld(guard: &ContextGuard, graph: &HostGraph, options: &Options) {
    let mut table = guard.table_mut();
    for links in graph.link_lists() {
        for link in links.iter().filter(|link| link.block != NO_BLOCK) {
            if table[link.block].is_held()
                && link.is_target()
                && (link.is_to_array() || options.copies_everything())
            {
                table.mark(link.block, &link.region, Mark::Withheld, true);
            }
        }
    }
}

pub fn delete(object: &Object, options: Options) -> Result<()> {
    if object.span().is_empty() || locate(object.view())?.is_none() {
        return call::named("mirror_delete", None, || Ok(()));
    }
    call::on_its_device("mirror_delete", object, options.queue, OnDamage::Warn, |guard| {
        call::wait_for(guard, options.queue)?;
        delete_under(guard, object, options.finalize)
    })
}

pub(super) fn delete_under(guard: &mut ContextGuard, object: &Object, finalize: bool) -> Result<()> {
    let Some(id) = guard.table().find(&object.span()) else { return Ok(()) };
    let exit = exit::plan(guard, id, object, finalize)?;
    match exit {
        Exit::CountDown(count) => {
            guard.table_mut().count_down(count);
            Ok(())
        }
        Exit::Release { roots, cuts, .. } => release(guard, &roots, &cuts, |_| Ok(())),
    }
}
