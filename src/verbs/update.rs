//! `mirror_update_device` and `mirror_update_host`: move every selected value.

use super::Options;
use super::steps::download::download;
use super::steps::upload::upload;
use super::steps::{call, shortcuts, survey, unmirrored};
use crate::backend::Direction;
use crate::diagnostics::debug::OnDamage;
use crate::error::Result;
use crate::host::Object;
use crate::run::copy::{Download, Upload};

pub fn update_device(object: &Object, options: Options) -> Result<()> {
    call::on_its_device("mirror_update_device", object, options.queue, OnDamage::Warn, |guard| {
        call::check_side(guard, object)?;
        if shortcuts::update(guard, object, Direction::ToDevice, &options)? {
            return Ok(());
        }
        let kind = Upload::Update {
            arrays_only: options.arrays_only,
            complete: options.selection.takes_everything(),
        };
        upload(guard, object, kind, &options)
            .or_else(|error| unmirrored::update(guard, object, Direction::ToDevice, &options, error))
    })
}

pub fn update_host(object: &Object, options: Options) -> Result<()> {
    call::on_its_device("mirror_update_host", object, options.queue, OnDamage::Refuse, |guard| {
        call::check_side(guard, object)?;
        call::wait_for(guard, options.queue)?;
        if object.span().is_empty() || shortcuts::update(guard, object, Direction::ToHost, &options)? {
            return Ok(());
        }
        match survey::for_download(guard, object, &options.selection, options.folding()) {
            Ok(graph) => download(guard, &graph, Download::Everything, &options),
            Err(error) => unmirrored::update(guard, object, Direction::ToHost, &options, error),
        }
    })
}
