//! `mirror_copyin` and `mirror_create` for modules. One that fails leaves no count behind.

use super::ledger::{Hold, Ledger, VariableCalls};
use super::targets::{follow, in_copying_order, target};
use super::variables::Selected;
use crate::error::{BadPointer, Detail, Error, Result, Status};
use crate::host::walk::{Pointers, faults};
use crate::verbs::Options;
use crate::verbs::verb::Verb;

pub fn enter(verb: Verb, ledger: &mut Ledger, variables: &[Selected], options: &Options) -> Result<()> {
    let mut order = in_copying_order(variables);
    let mut tries_left = order.len();
    loop {
        let mut entered = Vec::new();
        let mut bad_pointers = Vec::new();
        let mut failure = None;
        for (place, one) in order.iter().enumerate() {
            match enter_one(verb, ledger.entry(one.variable.address), one, options) {
                Ok(()) => entered.push(one.variable.address),
                Err(error) => match bad_pointers_in(&error, one) {
                    Some(found) => bad_pointers.extend(found),
                    None => {
                        failure = Some((place, error));
                        break;
                    }
                },
            }
        }
        if failure.is_none() && bad_pointers.is_empty() {
            return link_inner_pointers(&order, options);
        }
        entered.into_iter().rev().try_for_each(|address| end_last_copyin(ledger.entry(address)))?;
        match failure {
            // A record that came earlier points into this variable's arrays.
            Some((place, error)) if error.status == Status::Overlap && place > 0 && tries_left > 0 => {
                order[..=place].rotate_right(1)
            }
            Some((_, error)) => return Err(error),
            None => {
                return Err(
                    faults::error(bad_pointers, options.selection.skipped_paths()).within(verb.name())
                );
            }
        }
        tries_left -= 1;
    }
}

fn enter_one(verb: Verb, entry: &mut VariableCalls, one: &Selected, options: &Options) -> Result<()> {
    let Some(mut selection) = one.selection.clone() else {
        entry.copyins.push(None);
        return Ok(());
    };
    let object = target(one, selection.pointers).map_err(|error| error.within(verb.name()))?;
    if entry.has_moved(object.as_ref())? {
        follow(entry, object.as_ref(), options.queue)?;
    }
    selection.storage_only |= verb == Verb::Create;
    let options = Options { selection, ..options.clone() };
    if let Some(object) = object {
        verb.run(&object, options.clone())?;
        entry.hold = Hold::on(&object)?;
    }
    entry.variable.get_or_insert_with(|| one.variable.clone());
    entry.copyins.push(Some(options));
    Ok(())
}

/// With paths that start at the variable's name.
fn bad_pointers_in(error: &Error, one: &Selected) -> Option<Vec<BadPointer>> {
    let Detail::BadPointers(found) = error.detail.as_deref()? else { return None };
    let name = &one.variable.name;
    let from_name = |pointer: &BadPointer| {
        let skip = if pointer.path == *name { name.clone() } else { format!("{name}%{}", pointer.skip) };
        BadPointer { skip, ..pointer.clone() }
    };
    Some(found.iter().map(from_name).collect())
}

/// With `mirror_inner`, a record may point into a variable that was mirrored after it.
fn link_inner_pointers(order: &[&Selected], options: &Options) -> Result<()> {
    for one in
        order.iter().filter(|one| options.selection.pointers == Pointers::Inner && one.selection.is_some())
    {
        if let Some(object) =
            target(one, Pointers::Inner)?.filter(|object| object.ty().is_ok_and(|ty| !ty.slots.is_empty()))
        {
            Verb::Attach.run(&object, Options { queue: options.queue, ..Options::default() })?;
        }
    }
    Ok(())
}

fn end_last_copyin(entry: &mut VariableCalls) -> Result<()> {
    match (entry.copyins.pop().flatten(), entry.hold) {
        (Some(_), Some(hold)) => hold.let_go(1),
        _ => Ok(()),
    }
}
