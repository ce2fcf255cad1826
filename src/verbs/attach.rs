//! `mirror_attach`: follows a change of structure, and leaves the values on the device alone.

use super::Options;
use super::steps::call;
use super::steps::upload::upload;
use crate::diagnostics::debug::OnDamage;
use crate::error::Result;
use crate::host::Object;
use crate::plan::upload::Upload;

pub fn attach(object: &Object, options: Options) -> Result<()> {
    call::on_its_device("mirror_attach", object, options.queue, OnDamage::Refuse, |state| {
        upload(state, object, Upload::Attach, &options)
    })
}
