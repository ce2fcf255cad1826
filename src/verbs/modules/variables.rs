//! The variables that a list of module names and a call's paths select.

use crate::error::{Error, Result, bail, error};
use crate::host::walk::Selection;
use crate::host::walk::path::glob_matches;
use crate::host::{Attribute, Body, Object, Variable, modules};

pub struct Selected {
    pub variable: Variable,
    /// `None` if the paths leave the variable out.
    pub selection: Option<Selection>,
    pub keep: Option<Selection>,
}

impl Selected {
    /// Its values; `None` if it is unallocated or null, or has no elements.
    pub fn object(&self) -> Result<Option<Object>> {
        let object = || match self.variable.values()? {
            Some((view, _)) if view.is_empty() => Ok(None),
            Some((view, ty)) => {
                // SAFETY: the program names this memory by its module, as it would by passing the variable.
                // A copyin checks that it can be read, and no other call reads what the device does not have.
                unsafe { Object::of_type(view, ty) }.map(Some)
            }
            None => Ok(None),
        };
        object().map_err(|error: Error| error.within(&self.variable.name))
    }

    /// Whether it is, or holds, an allocatable or a pointer.
    pub fn has_allocations(&self) -> bool {
        !matches!(&self.variable.body, Ok(Body::Inline(ty, _)) if ty.slots.is_empty())
    }

    pub fn is_pointer(&self) -> bool {
        matches!(&self.variable.body, Ok(Body::Indirect(indirect)) if indirect.attribute == Attribute::Pointer)
    }
}

pub fn select(patterns: &str, selection: &Selection, keep: Option<&Selection>) -> Result<Vec<Selected>> {
    let mut variables = matching(patterns)?;
    let record = modules::as_record(patterns.trim(), &variables)?;
    selection.validate(record)?;
    keep.map(|keep| keep.validate(record)).transpose()?;
    let select_in = |(variable, member)| Selected {
        variable,
        selection: selection.for_variable(member),
        keep: keep.and_then(|keep| keep.for_variable(member)),
    };
    let mut selected = Vec::from_iter(variables.drain(..).zip(record.members).map(select_in));
    // Variables in one common block or equivalence come under each name. One that is selected stands for all.
    selected.sort_by_key(|one| {
        (one.variable.address, one.selection.is_none(), std::cmp::Reverse(one.variable.size()))
    });
    selected.dedup_by_key(|one| one.variable.address);
    Ok(selected)
}

/// Those that the paths take, each with its own part of them.
pub fn selected(
    patterns: &str,
    selection: &Selection,
) -> Result<impl Iterator<Item = (Variable, Selection)>> {
    Ok(select(patterns, selection, None)?.into_iter().filter_map(|one| Some((one.variable, one.selection?))))
}

fn matching(patterns: &str) -> Result<Vec<Variable>> {
    let text = patterns.replace(char::is_whitespace, "").to_lowercase();
    let patterns = Vec::from_iter(text.split(',').filter(|pattern| !pattern.is_empty()));
    if patterns.is_empty() {
        bail!(BadPath, "module is empty; give the names of modules, joined by commas");
    }
    let described = modules::described()?;
    let is_named = |module: &str| patterns.iter().any(|pattern| glob_matches(pattern, module));
    let with_symbols = modules::with_symbols();
    if let Some(module) =
        with_symbols.iter().find(|module| is_named(module) && !described.contains_key(*module))
    {
        bail!(
            UnknownType,
            "module {module} has no debug information; compile it with -g, or pass each variable to a call of its own"
        );
    }
    if let Some(pattern) =
        patterns.iter().find(|pattern| !described.keys().any(|module| glob_matches(pattern, module)))
    {
        let nearest = described.keys().min_by_key(|module| strsim::damerau_levenshtein(module, pattern));
        return Err(match nearest {
            Some(nearest) => error!(BadPath, "'{pattern}' matches no module; did you mean '{nearest}'?"),
            None => error!(
                UnknownType,
                "'{pattern}' matches no module, as the program describes none; compile it with -g and do not strip it"
            ),
        });
    }
    Ok(described
        .iter()
        .filter(|(module, _)| is_named(module))
        .flat_map(|(_, variables)| variables.clone())
        .collect())
}
