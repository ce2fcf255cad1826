//! `mirror_update_device` and `mirror_update_host`: move every selected value.

use super::Options;
use super::steps::download::{download, walk_and_plan};
use super::steps::upload::upload;
use super::steps::{call, shortcuts, unmirrored};
use crate::backend::Direction;
use crate::diagnostics::debug::OnDamage;
use crate::error::{Result, Status};
use crate::host::Object;
use crate::plan::upload::Upload;
use crate::run::copy::Download;

pub fn update_device(object: &Object, options: Options) -> Result<()> {
    call::on_its_device("mirror_update_device", object, options.queue, OnDamage::Warn, |state| {
        call::check_side(state, object)?;
        if shortcuts::update(state, object, Direction::ToDevice, &options)? {
            return Ok(());
        }
        let kind = Upload::Update {
            arrays_only: options.arrays_only,
            complete: options.selection.takes_everything(),
        };
        upload(state, object, kind, &options).or_else(|error| {
            let is_done = error.status == Status::NotMirrored
                && unmirrored::update(state, object, Direction::ToDevice, &options)?;
            if is_done { Ok(()) } else { Err(error) }
        })
    })
}

pub fn update_host(object: &Object, options: Options) -> Result<()> {
    call::on_its_device("mirror_update_host", object, options.queue, OnDamage::Refuse, |state| {
        call::check_side(state, object)?;
        call::wait_for(state, options.queue)?;
        if object.span().is_empty() || shortcuts::update(state, object, Direction::ToHost, &options)? {
            return Ok(());
        }
        if unmirrored::update(state, object, Direction::ToHost, &options)? {
            return Ok(());
        }
        let plan = walk_and_plan(state, object, &options.selection, options.extent())?;
        download(state, &plan, Download::Everything, &options)
    })
}
