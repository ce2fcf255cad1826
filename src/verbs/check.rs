//! `mirror_check`: one line for each component that differs between the host and the device.

use super::options::Folding;
use super::steps::{call, cpu_build, survey};
use crate::diagnostics::check::differences;
use crate::diagnostics::debug::OnDamage;
use crate::error::Result;
use crate::host::Object;
use crate::host::walk::Selection;

pub fn check(object: &Object) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    call::on_its_device("mirror_check", object, None, OnDamage::Ignore, |guard| {
        if !object.span().is_empty() {
            let (graph, _) = survey::as_on_device(guard, object, &Selection::default(), Folding::Unfold)?;
            lines = differences(guard, &graph)?;
        }
        Ok(())
    })
    .or_else(cpu_build::forgive)?;
    Ok(lines)
}
