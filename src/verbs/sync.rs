//! `mirror_sync_device` and `mirror_sync_host`: move what is stale. A declared write makes the other side stale.

use super::steps::call;
use super::steps::download::{download, walk_and_plan};
use super::steps::upload::upload;
use super::{Access, Options};
use crate::diagnostics::debug::OnDamage;
use crate::error::Result;
use crate::host::Object;
use crate::host::walk::{HostGraph, LinkFlags, NO_BLOCK};
use crate::plan::upload::Upload;
use crate::run::context::DeviceState;
use crate::run::copy::Download;
use crate::run::walk::Extent;
use crate::table::Mark;

pub fn sync_device(object: &Object, options: &Options) -> Result<()> {
    let access = options.access;
    let options = Options {
        only_plans: options.only_plans,
        selection: options.selection.clone(),
        ..Options::default()
    };
    call::on_its_device("mirror_sync_device", object, None, OnDamage::Refuse, |state| {
        upload(
            state,
            object,
            Upload::Refresh { read: access != Access::Write, complete: options.selection.takes_everything() },
            &options,
        )?;
        if access != Access::Read && !options.only_plans && !object.span().is_empty() {
            let plan = walk_and_plan(state, object, &options.selection, Extent::Parts)?;
            declare_write(state, &plan.graph, Mark::StaleOnHost);
        }
        Ok(())
    })
}

pub fn sync_host(object: &Object, options: &Options) -> Result<()> {
    let access = options.access;
    let options = Options {
        only_plans: options.only_plans,
        selection: options.selection.clone(),
        ..Options::default()
    };
    call::on_its_device("mirror_sync_host", object, None, OnDamage::Refuse, |state| {
        if object.span().is_empty() {
            return Ok(());
        }
        let plan = walk_and_plan(state, object, &options.selection, Extent::Parts)?;
        download(state, &plan, Download::Stale { read: access != Access::Write }, &options)?;
        if access != Access::Read && !options.only_plans {
            declare_write(state, &plan.graph, Mark::StaleOnDevice);
        }
        Ok(())
    })
}

fn declare_write(state: &mut DeviceState, graph: &HostGraph, stale: Mark) {
    let mut table = state.table.write();
    for link in graph.targets().filter(|link| link.block != NO_BLOCK && !link.has(LinkFlags::UNSELECTED)) {
        table.mark_written(link.block, &link.region, stale);
    }
}
