//! The verbs, for whole modules.

use super::enter::enter;
use super::ledger::{Hold, Ledger};
use super::targets::{Found, find, follow, in_copying_order, never_copied};
use super::variables::{self, Selected};
use crate::error::{Result, Status, error};
use crate::host::Object;
use crate::host::walk::Selection;
use crate::verbs::Options;
use crate::verbs::steps::call;
use crate::verbs::verb::Verb;

const MOVED: &str = "it was reallocated or pointed elsewhere since the last upload; call mirror_attach on its module first, or name it in skip";

pub fn on_modules(verb: Verb, patterns: &str, options: Options) -> Result<()> {
    verb.retry_without_bad_pointers(options, |options| {
        let variables = call::named(verb.name(), None, || {
            variables::select(patterns, &options.selection, options.keep.as_ref())
        })?;
        let ledger = &mut Ledger::lock()?;
        match verb {
            Verb::Copyin | Verb::Create => enter(verb, ledger, &variables, &options),
            Verb::Copyout | Verb::Delete => exit(verb, ledger, &variables, &options),
            _ => update(verb, ledger, &variables, &options),
        }
    })
}

/// Refuses, before anything moves, a selected variable that the call cannot work on.
fn find_all<'a>(
    verb: Verb,
    ledger: &mut Ledger,
    variables: impl IntoIterator<Item = &'a Selected>,
    options: &Options,
) -> Result<Vec<(&'a Selected, Found)>> {
    let look = |one: &'a Selected| {
        let entry = ledger.entry(one.variable.address);
        let is_wanted = one.selection.is_some() && verb != Verb::Delete;
        let name = &one.variable.name;
        match find(entry, one) {
            Ok(Found::NeverCopied) if is_wanted && !options.if_present => Err(never_copied(name)),
            Ok(Found::Moved(Some(_)))
                if is_wanted && !verb.follows() && entry.hold.is_some() && !options.if_present =>
            {
                Err(error!(NotMirrored, "{name}: {MOVED}").through_pointer(one.is_pointer()))
            }
            Err(_) if !is_wanted => Ok((one, Found::Moved(None))),
            found => Ok((one, found?)),
        }
    };
    variables.into_iter().map(look).collect::<Result<_>>().map_err(|error| error.within(verb.name()))
}

/// The verb and the options for a variable that is on the device; `None` if the call leaves it alone.
fn call_for(verb: Verb, one: &Selected, options: &Options) -> Option<(Verb, Options)> {
    // `arrays_only` spares a module's scalars and fixed arrays, as it does a record's.
    match one.selection.clone().filter(|_| !options.arrays_only || one.has_allocations()) {
        Some(selection) => Some((verb, Options { selection, keep: one.keep.clone(), ..options.clone() })),
        None if matches!(verb, Verb::Copyout | Verb::Delete) => {
            Some((Verb::Delete, Options { selection: Selection::default(), ..options.clone() }))
        }
        None => None,
    }
}

/// Plans the call on each variable, so that an error in a later one comes before an earlier one has moved.
fn plan_all<'a>(
    verb: Verb,
    objects: impl Iterator<Item = (&'a Selected, &'a Object)>,
    options: &Options,
) -> Result<()> {
    for (one, object) in objects {
        match call_for(verb, one, options)
            .map(|(verb, options)| verb.run(object, Options { only_plans: true, ..options }))
        {
            // An earlier variable may yet give up the memory that is in the way.
            Some(Err(error)) if error.status != Status::Overlap => return Err(error),
            _ => {}
        }
    }
    Ok(())
}

fn update(verb: Verb, ledger: &mut Ledger, variables: &[Selected], options: &Options) -> Result<()> {
    let selected = in_copying_order(variables).into_iter().filter(|one| one.selection.is_some());
    let found = find_all(verb, ledger, selected, options)?;
    plan_all(verb, found.iter().filter_map(|(one, found)| Some((*one, found.on_device()?))), options)?;
    for (one, found) in found {
        let object = match found {
            Found::OnDevice(object) => Some(object),
            Found::Moved(Some(_)) if one.keep.as_ref().is_some_and(|keep| !keep.has_only()) => {
                let cause = "its mirror went when it was freed, so there is nothing to keep; make it a component, or call mirror_update_host first";
                return Err(error!(NotMirrored, "{}: {}: {cause}", verb.name(), one.variable.name));
            }
            Found::Moved(object) if verb.follows() => {
                follow(ledger.entry(one.variable.address), object.as_ref(), options.queue)?;
                object
            }
            _ => None,
        };
        if let Some((object, (verb, options))) = object.zip(call_for(verb, one, options)) {
            verb.run(&object, options)?;
        }
    }
    Ok(())
}

fn exit(verb: Verb, ledger: &mut Ledger, variables: &[Selected], options: &Options) -> Result<()> {
    let mut exits = Vec::new();
    for (one, found) in find_all(verb, ledger, in_copying_order(variables).into_iter().rev(), options)? {
        let entry = ledger.entry(one.variable.address);
        let ended = if options.finalize { 0 } else { entry.copyins.len().saturating_sub(1) };
        let counts = entry.copyins[ended..].iter().flatten().count();
        let object = match found {
            // What no module call has counted may be another's, such as the target of a pointer.
            Found::OnDevice(object)
                if counts > 0 || (entry.copyins.is_empty() && Hold::on(&object)?.is_some()) =>
            {
                Some(object)
            }
            _ => None,
        };
        exits.push((one, object, ended, counts));
    }
    plan_all(verb, exits.iter().filter_map(|(one, object, ..)| Some((*one, object.as_ref()?))), options)?;
    for (one, object, ended, counts) in exits {
        let entry = ledger.entry(one.variable.address);
        match object.zip(call_for(verb, one, options)) {
            Some((object, (verb, options))) if counts > 0 || Hold::on(&object)?.is_some() => {
                verb.run(&object, options)?
            }
            _ => entry.hold.map_or(Ok(()), |hold| hold.let_go(counts))?,
        }
        entry.copyins.truncate(ended);
        entry.hold.take_if(|_| ended == 0);
    }
    Ok(())
}
