//! What a variable holds now, against what the ledger has counted.

use super::ledger::{Hold, VariableCalls};
use super::variables::Selected;
use crate::error::{BadPointer, Error, Result, error};
use crate::host::walk::{Pointers, faults};
use crate::host::{HostMemory, Object};
use crate::run::context;
use crate::table::BlockFlags;
use crate::verbs::steps::device_arrays;
use crate::verbs::verb::Verb;
use crate::verbs::{self, Options};

/// What a call works on for a variable. Arrays that exist only on the device need nothing.
pub fn target(one: &Selected, pointers: Pointers) -> Result<Option<Object>> {
    let Some(object) = one.object()? else { return Ok(None) };
    let span = object.span();
    let is_device_only = context::holding(&span, |_, table, id| table[id].is(BlockFlags::DEVICE_ONLY));
    if is_device_only == Some(true) || device_arrays::is_the_programs(&span) {
        return Ok(None);
    }
    match pointers {
        _ if !one.is_pointer() => Ok(Some(object)),
        Pointers::Inner if !verbs::is_present(object.view())? => Ok(None),
        _ if HostMemory::checked(span).is_some() => Ok(Some(object)),
        Pointers::All => {
            let name = one.variable.name.clone();
            let cause = "it points at memory that cannot be read".to_owned();
            Err(faults::error(
                vec![BadPointer { path: name.clone(), skip: name, count: 1, cause }],
                Vec::new(),
            ))
        }
        _ => Ok(None),
    }
}

/// Puts all of an entry's counts on the variable's present target, and takes them off the one that it had.
pub fn follow(entry: &mut VariableCalls, object: Option<&Object>, queue: Option<i32>) -> Result<()> {
    let mut hold = None;
    if let Some(object) = object {
        for (made, options) in entry.taken().enumerate() {
            let verb = if options.selection.storage_only { Verb::Create } else { Verb::Copyin };
            verb.run(object, Options { queue, ..options.clone() })
                .inspect_err(|_| _ = hold.map(|hold: Hold| hold.let_go(made)))?;
            hold = Hold::on(object)?;
        }
    }
    let times = entry.taken().count();
    std::mem::replace(&mut entry.hold, hold).map_or(Ok(()), |old| old.let_go(times))
}

/// Device addresses never move, so an array must come before the pointers into it.
pub fn in_copying_order(variables: &[Selected]) -> Vec<&Selected> {
    let mut order = Vec::from_iter(variables);
    order.sort_by_cached_key(|one| {
        let object = one.selection.as_ref().and_then(|_| one.object().ok()?);
        let has_links =
            object.as_ref().is_some_and(|object| object.ty().is_ok_and(|ty| !ty.slots.is_empty()));
        (one.is_pointer(), has_links, std::cmp::Reverse(object.map(|object| object.span().len())))
    });
    order
}

/// What a later call finds of a variable.
pub enum Found {
    /// It has no target, or a copyin left it out.
    Nothing,
    OnDevice(Object),
    /// A copyin took it, and it has been allocated, freed or pointed elsewhere since.
    Moved(Option<Object>),
    NeverCopied,
}

impl Found {
    pub fn on_device(&self) -> Option<&Object> {
        if let Found::OnDevice(object) = self { Some(object) } else { None }
    }
}

pub fn find(entry: &VariableCalls, one: &Selected) -> Result<Found> {
    let is_taken = entry.taken().next().is_some();
    let pointers = entry.taken().map(|options| options.selection.pointers).min();
    let object = match target(one, pointers.unwrap_or(Pointers::Valid)) {
        Err(_) if !is_taken && !entry.copyins.is_empty() => None,
        found => found?,
    };
    Ok(match object {
        _ if entry.has_moved(object.as_ref())? => Found::Moved(object),
        Some(object) if is_taken || verbs::is_present(object.view())? => Found::OnDevice(object),
        Some(_) if entry.copyins.is_empty() => Found::NeverCopied,
        _ => Found::Nothing,
    })
}

pub fn never_copied(name: &str) -> Error {
    error!(NotMirrored, "{name}: it is not on the device; call mirror_copyin on its module first")
}
