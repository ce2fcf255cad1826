//! The verbs, for whole modules.

use super::enter::enter;
use super::ledger::{Hold, Ledger};
use super::targets::{Found, find, follow, in_copying_order, never_copied};
use super::variables::{self, Selected};
use crate::error::{Result, error};
use crate::host::walk::Selection;
use crate::verbs::Options;
use crate::verbs::steps::call;
use crate::verbs::verb::Verb;

const MOVED: &str = "it was reallocated or pointed elsewhere since the last upload; call mirror_update_device on its module first, or name it in skip";

pub fn on_modules(verb: Verb, patterns: &str, options: Options) -> Result<()> {
    verb.sparing_a_cpu_build(options, |options| {
        let variables = call::named(verb.name(), None, || variables::select(patterns, &options.selection))?;
        let ledger = &mut Ledger::lock()?;
        match verb {
            Verb::Copyin | Verb::Create => enter(verb, ledger, &variables, &options),
            Verb::Copyout | Verb::Delete => exit(verb, ledger, &variables, &options),
            _ => update(verb, ledger, &variables, &options),
        }
    })
}

/// Refuses, before anything moves, a selected variable that the call cannot work on.
fn survey<'a>(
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

fn update(verb: Verb, ledger: &mut Ledger, variables: &[Selected], options: &Options) -> Result<()> {
    let selected = in_copying_order(variables).into_iter().filter(|one| one.selection.is_some());
    for (one, found) in survey(verb, ledger, selected, options)? {
        let selection = one.selection.clone().unwrap_or_default();
        let object = match found {
            Found::OnDevice(object) => Some(object),
            Found::Moved(object) if verb.follows() => {
                follow(ledger.entry(one.variable.address), object.as_ref(), options.queue)?;
                object
            }
            _ => None,
        };
        // `arrays_only` spares a module's scalars and fixed arrays, as it does a record's.
        if let Some(object) = object.filter(|_| !options.arrays_only || one.has_allocations()) {
            verb.run(&object, Options { selection, ..options.clone() })?;
        }
    }
    Ok(())
}

fn exit(verb: Verb, ledger: &mut Ledger, variables: &[Selected], options: &Options) -> Result<()> {
    for (one, found) in survey(verb, ledger, in_copying_order(variables).into_iter().rev(), options)? {
        let entry = ledger.entry(one.variable.address);
        let ended = if options.finalize { 0 } else { entry.copyins.len().saturating_sub(1) };
        let counts = entry.copyins[ended..].iter().flatten().count();
        match found {
            // What no module call has counted may be another's, such as the target of a pointer.
            Found::OnDevice(object)
                if counts > 0 || (entry.copyins.is_empty() && Hold::on(&object)?.is_some()) =>
            {
                match one.selection.clone().filter(|_| !options.arrays_only || one.has_allocations()) {
                    Some(selection) => verb.run(&object, Options { selection, ..options.clone() })?,
                    None => Verb::Delete
                        .run(&object, Options { selection: Selection::default(), ..options.clone() })?,
                }
            }
            _ => entry.hold.map_or(Ok(()), |hold| hold.let_go(counts))?,
        }
        entry.copyins.truncate(ended);
        entry.hold.take_if(|_| ended == 0);
    }
    Ok(())
}
