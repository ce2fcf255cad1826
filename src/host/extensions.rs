//! The types that a `class` component could have, anywhere in the program.

use super::loaded::{self, UntilChanged};
use super::{Format, Key, Type, dwarf, probe, registry};
use std::sync::Arc;

/// Those that extend `declared`; without it, every derived type. Types that cannot be read are left out.
pub fn of(declared: Option<&Type>) -> Vec<&'static Type> {
    static EXTENSIONS: UntilChanged<Arc<[&Type]>> = UntilChanged::empty();
    static ALL: UntilChanged<Arc<[&Type]>> = UntilChanged::empty();
    let described =
        if declared.is_some() { &EXTENSIONS } else { &ALL }.get_or_read(|| read(declared.is_some()));
    let extends = |ty: &&Type| {
        declared
            .is_none_or(|declared| ty.lineage().skip(1).any(|parent| parent.signature == declared.signature))
    };
    // Registered types are described nowhere.
    let mut found = Vec::from_iter(described.iter().copied().chain(registry::in_use()).filter(extends));
    found.sort_by_key(|ty| ty.signature);
    found.dedup_by_key(|ty| ty.signature);
    found
}

fn read(only_extensions: bool) -> Arc<[&'static Type]> {
    match probe::compiler().map(|compiler| compiler.format) {
        None => Arc::default(),
        Some(Format::Flang) => {
            let is_type_table =
                |name: &str, _| name.starts_with("_Q") && (name.contains("EXdtX") || name.contains("E.dt."));
            let tables =
                loaded::all().into_iter().flat_map(|object| dwarf::find_symbols(&object, is_type_table));
            tables
                .filter_map(|(_, table)| registry::resolve(Key::Runtime(Format::Flang, table)).ok())
                .collect()
        }
        Some(format) => dwarf::derived_types(format, registry::resolve, only_extensions).into(),
    }
}
