//! `mirror_copyin` and `mirror_create`: add a count, and send what is not on the device yet.

use super::steps::upload::upload;
use super::steps::{at_exit, call, device_arrays, managed, watched};
use super::{Options, Publish};
use crate::diagnostics::debug::OnDamage;
use crate::error::Result;
use crate::host::Object;
use crate::plan::upload::Upload;
use crate::run::context;

pub fn copyin(object: &Object, options: Options) -> Result<()> {
    enter("mirror_copyin", object, options)
}

pub fn create(object: &Object, mut options: Options) -> Result<()> {
    options.selection.storage_only = true;
    enter("mirror_create", object, options)
}

fn enter(name: &str, object: &Object, mut options: Options) -> Result<()> {
    call::named(name, Some(object), || {
        if object.is_allocated() && device_arrays::is_the_programs(&object.span()) {
            return Ok(());
        }
        object.ty()?;
        let current = context::current()?;
        let is_managed = !object.span().is_empty() && current.device().is_managed(object.span().start);
        let context = if is_managed { context::numbered(None)? } else { current };
        let state = &mut call::lock_for(context, name, object, OnDamage::Refuse)?;
        if is_managed {
            managed::check_components(state, current.device(), object, &options)?;
        }
        watched::check_is_possible(state)?;
        at_exit::register();
        // Such regions map components themselves, and would make second copies of unpublished ones.
        if context::platform()?.regions_map_components() {
            options.publish = Publish::All;
        }
        upload(state, object, Upload::Enter, &options)?;
        watched::reconcile(state, &object.span())
    })
}
