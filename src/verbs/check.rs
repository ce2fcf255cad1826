//! `mirror_check`: one line for each component that differs between the host and the device.

use super::steps::{call, cpu_build, download};
use crate::diagnostics::check::differences;
use crate::diagnostics::debug::OnDamage;
use crate::diagnostics::difference::Tolerance;
use crate::error::Result;
use crate::host::Object;
use crate::host::walk::{Owner, Selection};
use crate::run::walk::Extent;

pub fn check(object: &Object, mut selection: Selection, tolerance: Option<Tolerance>) -> Result<Vec<String>> {
    // Only what is `scratch` may differ.
    selection.named = Owner::INPUT | Owner::OUTPUT;
    let mut lines = Vec::new();
    call::on_its_device("mirror_check", object, None, OnDamage::Ignore, |state| {
        if !object.span().is_empty() {
            let plan = download::as_on_device(state, object, &selection, Extent::Parts)?;
            lines = differences(state, &plan.graph, tolerance)?;
        }
        Ok(())
    })
    .or_else(cpu_build::forgive)?;
    Ok(lines)
}
