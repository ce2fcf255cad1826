//! The program's modules and their variables.

use super::dwarf::{self, Modules};
use super::loaded::UntilChanged;
use super::types::Listed;
use super::{Body, Category, Format, Indirect, Key, Member, Type, Variable, View, loaded, probe, registry};
use crate::error::{Result, bail};
use parking_lot::Mutex;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

const BY_HAND: &str = "pass each variable to a call of its own";

/// Reading them takes a pass over all debug information, so that is done once for the files that are loaded.
pub fn described() -> Result<Arc<Modules>> {
    static KNOWN: UntilChanged<Arc<Modules>> = UntilChanged::empty();
    let format = probe::probed()?.format;
    if format == Format::Flang {
        bail!(UnknownType, "flang does not describe the variables of its modules; {BY_HAND}");
    }
    Ok(KNOWN.get_or_read(|| read(format)))
}

fn read(format: Format) -> Arc<Modules> {
    let mut all = Modules::new();
    // A file that cannot be read counts as one without debug information.
    for modules in
        loaded::all().iter().filter_map(|object| dwarf::modules_of(object, format, registry::resolve).ok())
    {
        for (name, variables) in modules.into_iter().filter(|(name, _)| !is_fmirrors(name)) {
            all.entry(name).or_insert(variables);
        }
    }
    Arc::new(all)
}

fn is_fmirrors(module: &str) -> bool {
    module == "fmirror" || module.starts_with("fmirror_")
}

/// The modules that have variables, going by the symbols of gfortran and ifx.
pub fn with_symbols() -> Arc<BTreeSet<String>> {
    static KNOWN: UntilChanged<Arc<BTreeSet<String>>> = UntilChanged::empty();
    let read = || {
        let mut modules = BTreeSet::new();
        for object in loaded::all() {
            let is_variable =
                |symbol: &str, address| module_of(symbol).is_some() && object.is_writable(address);
            let symbols = dwarf::find_symbols(&object, is_variable);
            modules.extend(symbols.iter().filter_map(|(symbol, _)| module_of(symbol)).map(str::to_owned));
        }
        Arc::new(modules)
    };
    KNOWN.get_or_read(read)
}

fn module_of(symbol: &str) -> Option<&str> {
    let (module, name) = match probe::compiler()?.format {
        Format::Gfortran => symbol.strip_prefix("__")?.split_once("_MOD_")?,
        Format::Ifx => symbol.strip_suffix('_')?.split_once("_mp_")?,
        _ => return None,
    };
    let is_a_name =
        |text: &str| !text.starts_with('_') && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    (is_a_name(module) && is_a_name(name) && !is_fmirrors(module)).then_some(module)
}

/// A record with a member for each variable, in that order, against which paths are matched. Its offsets mean nothing.
pub fn as_record(name: &str, variables: &[Variable]) -> Result<&'static Type> {
    // Layouts are never freed.
    static KNOWN: Mutex<BTreeMap<(u64, String), &Type>> = Mutex::new(BTreeMap::new());
    let key = (loaded::changes(), name.to_owned());
    if let Some(ty) = KNOWN.lock().get(&key) {
        return Ok(ty);
    }
    let byte = registry::resolve(Key::Intrinsic(Category::Bits, 1))?;
    let mut members: Vec<Member> = Vec::new();
    for variable in variables {
        let body = match variable.body.clone() {
            Ok(Body::Inline(ty, _)) => Body::Inline(ty, View::scalar(0, ty.size)),
            Ok(Body::Indirect(indirect)) => Body::Indirect(Indirect { length_at: None, ..indirect }),
            Err(_) => Body::Inline(byte, View::scalar(0, 1)),
        };
        members.push(Member::new(&variable.name, members.last().map_or(0, |last| last.range().end), body));
    }
    let ty = Type::record(
        name.to_owned(),
        members.last().map_or(0, |last| last.range().end),
        members,
        Listed::Some,
    )?;
    Ok(KNOWN.lock().entry(key).or_insert(ty))
}
