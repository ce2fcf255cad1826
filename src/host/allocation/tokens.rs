//! From a type, or its name, to the compiler's run-time table of it. Only a symbol table leads there.

use super::ifx;
use crate::error::{Result, bail};
use crate::host::loaded::{self, UntilChanged};
use crate::host::{Category, Format, Key, Type, dwarf, registry, token};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use std::sync::Arc;

type Tables = Arc<[(&'static Type, usize)]>;

/// The types of one name, with their tables. The executable's come first, since they take the place of a library's.
fn tables_named(format: Format, name: &str) -> Tables {
    static KNOWN: UntilChanged<Arc<Mutex<FxHashMap<String, Tables>>>> = UntilChanged::empty();
    let known = KNOWN.get_or_read(Arc::default);
    if let Some(tables) = known.lock().get(name) {
        return tables.clone();
    }
    // gfortran shortens a long name to a digest.
    let stem = name.split('(').next().unwrap_or_default().to_lowercase();
    let is_table = |symbol: &str, _| match format {
        Format::Gfortran => symbol.split_once("__vtab_").is_some_and(|(_, rest)| {
            rest.to_lowercase().contains(&stem) || rest.bytes().all(|letter| letter.is_ascii_hexdigit())
        }),
        _ => {
            symbol.starts_with("_Q")
                && (symbol.contains("EXdtX") || symbol.contains("E.dt."))
                && symbol.contains(&stem)
        }
    };
    let read = |(_, table): (String, usize)| {
        let key = if format == Format::Flang {
            Key::Runtime(format, table)
        } else {
            token::at(format, table).ok()?.key()
        };
        Some((registry::resolve(key).ok().filter(|ty| ty.name.eq_ignore_ascii_case(name))?, table))
    };
    let symbols = loaded::all().into_iter().flat_map(|object| dwarf::find_symbols(&object, is_table));
    let tables: Tables = symbols.filter_map(read).collect();
    known.lock().insert(name.to_owned(), tables.clone());
    tables
}

/// `None` if the program has none, or is stripped and has not passed that type yet.
pub(super) fn table_of(format: Format, ty: &Type) -> Option<usize> {
    registry::table_of(format, ty).or_else(|| {
        tables_named(format, &ty.name)
            .iter()
            .find(|found| found.0.signature == ty.signature)
            .map(|found| found.1)
    })
}

/// The type of this name that a `class` component can have. Without a `declared` type it is `class(*)`.
pub fn type_named(format: Format, declared: Option<&Type>, name: &str) -> Result<&'static Type> {
    let mut found = registry::in_use();
    found.extend(Category::FORTRAN.into_iter().flat_map(|category| {
        let sizes = [1, 2, 4, 8, 16, 32].into_iter().filter(move |&size| category.name(size) == name);
        sizes.filter_map(move |size| registry::resolve(Key::Intrinsic(category, size)).ok())
    }));
    match format {
        Format::Gfortran | Format::Flang => {
            found.extend(tables_named(format, name).iter().map(|found| found.0))
        }
        _ => found.extend(ifx::learnt_types()),
    }
    let extends = |ty: &Type| {
        declared.is_none_or(|declared| ty.lineage().any(|one| one.signature == declared.signature))
    };
    found.retain(|ty| ty.name.eq_ignore_ascii_case(name) && extends(ty));
    found.sort_by_key(|ty| ty.signature);
    found.dedup_by_key(|ty| ty.signature);
    match found[..] {
        [only] => Ok(only),
        [] => bail!(
            UnknownType,
            "its stored type, {name}, is none that fmirror finds for it; allocate it with that type first, or name it in skip"
        ),
        _ => bail!(
            UnknownType,
            "several types have the name of its stored type, {name}; allocate it with the right one first"
        ),
    }
}
