//! `mirror_check` and `mirror_report` for modules.

use super::ledger::Ledger;
use super::targets::{Found, find, never_copied};
use super::variables::{self, Selected};
use crate::diagnostics::difference::Tolerance;
use crate::error::Result;
use crate::host::walk::Selection;
use crate::verbs;
use crate::verbs::steps::{call, cpu_build};

/// What each variable has on the device, or why it has nothing.
fn look_at(call: &str, patterns: &str, selection: &Selection) -> Result<Vec<(Selected, Found)>> {
    call::named(call, None, || {
        let ledger = &mut Ledger::lock()?;
        let mut variables = variables::select(patterns, selection, None)?;
        variables.retain(|one| one.selection.is_some());
        variables.sort_by(|left, right| left.variable.name.cmp(&right.variable.name));
        let look = |one: Selected| match find(ledger.entry(one.variable.address), &one)? {
            Found::NeverCopied if call == "mirror_check" => Err(never_copied(&one.variable.name)),
            found => Ok((one, found)),
        };
        variables.into_iter().map(look).collect()
    })
    .or_else(cpu_build::forgive)
}

pub fn check(patterns: &str, selection: &Selection, tolerance: Option<Tolerance>) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    for (Selected { variable, selection, .. }, found) in look_at("mirror_check", patterns, selection)? {
        let name = variable.name;
        match found {
            Found::OnDevice(object) => {
                lines.extend(verbs::check(&object, selection.unwrap_or_default(), tolerance)?)
            }
            Found::Moved(_) => lines.push(format!(
                "{name}: its allocation changed since the last upload; call mirror_update_device on it, or mirror_attach on its module"
            )),
            _ => {}
        }
    }
    Ok(lines)
}

pub fn report(patterns: &str) -> Result<String> {
    let on_device = |(_, found)| if let Found::OnDevice(object) = found { Some(object) } else { None };
    verbs::report(&Vec::from_iter(
        look_at("mirror_report", patterns, &Selection::default())?.into_iter().filter_map(on_device),
    ))
}
