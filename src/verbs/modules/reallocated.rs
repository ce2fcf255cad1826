//! `FMIRROR_COHERENT` follows a module's reallocated arrays before each kernel, as an attach on the module would.

use super::ledger::Ledger;
use super::targets::{Found, find, follow};
use super::variables::Selected;
use crate::diagnostics::coherent;
use crate::error::Result;
use crate::host::call_site;
use crate::run::context::DeviceContext;
use crate::table::{Lacked, Remedy};
use crate::verbs;

/// The device must not be locked.
pub fn follow_reallocated(context: &'static DeviceContext) -> Result<()> {
    let mut ledger = Ledger::lock()?;
    for entry in ledger.entries() {
        let Some(variable) = entry.variable.clone() else { continue };
        let one = Selected { variable, selection: None, keep: None };
        // A pointer that dangles is the next call's to report. The kernel may not use it.
        let Ok(Found::Moved(Some(object))) = find(entry, &one) else { continue };
        let path = one.variable.name;
        if !coherent::covers(&context.lock_as_it_is(), || path.clone()) {
            continue;
        }
        let is_lacked = !verbs::is_present(object.view())?;
        follow(entry, Some(&object), None)?;
        if is_lacked {
            let lacked = Lacked { path, remedy: Remedy::Attach, place: call_site() };
            context.lock_as_it_is().snapshots.add_lacked(lacked);
        }
    }
    Ok(())
}
