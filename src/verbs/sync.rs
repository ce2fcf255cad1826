//! `mirror_sync_device` and `mirror_sync_host`: move what is stale. A declared write makes the other side stale.

use super::options::Folding;
use super::steps::download::download;
use super::steps::upload::upload;
use super::steps::{call, survey};
use super::{Access, Options};
use crate::diagnostics::debug::OnDamage;
use crate::error::Result;
use crate::host::Object;
use crate::host::walk::{HostGraph, NO_BLOCK};
use crate::run::context::ContextGuard;
use crate::run::copy::{Download, Upload};
use crate::table::Mark;

pub fn sync_device(object: &Object, access: Access) -> Result<()> {
    let options = Options::default();
    call::on_its_device("mirror_sync_device", object, None, OnDamage::Refuse, |guard| {
        upload(guard, object, Upload::Refresh { read: access != Access::Write }, &options)?;
        if access != Access::Read && !object.span().is_empty() {
            declare_write(
                guard,
                &survey::for_download(guard, object, &options.selection, Folding::Unfold)?,
                Mark::StaleOnHost,
            );
        }
        Ok(())
    })
}

pub fn sync_host(object: &Object, access: Access) -> Result<()> {
    let options = Options::default();
    call::on_its_device("mirror_sync_host", object, None, OnDamage::Refuse, |guard| {
        if object.span().is_empty() {
            return Ok(());
        }
        let graph = survey::for_download(guard, object, &options.selection, Folding::Unfold)?;
        download(guard, &graph, Download::Stale { read: access != Access::Write }, &options)?;
        if access != Access::Read {
            declare_write(guard, &graph, Mark::StaleOnDevice);
        }
        Ok(())
    })
}

fn declare_write(guard: &ContextGuard, graph: &HostGraph, stale: Mark) {
    let mut table = guard.table_mut();
    for link in graph.targets().filter(|link| link.block != NO_BLOCK) {
        table.mark_written(link.block, &link.region, stale);
    }
}
