//! Decides whether an entry of the debug information is a type that the program has registered.
//!
//! A component's type is known only by such an entry, which every compilation unit repeats and which names no module.

use super::{Body, Format, Key, Resolver, Type, drafts, dwarf};
use rustc_hash::FxHashSet;

/// The key under which the type of `key` was registered. `reflected` must ignore registrations.
pub fn registered_as(key: Key, reflected: Resolver) -> Option<Key> {
    let Key::Dwarf(_) = key else { return None };
    let is_alike = |other: Key| are_alike(key, other, reflected, &mut FxHashSet::default());
    let registered = drafts::fortran_keys().into_iter().find(|&registered| is_alike(registered))?;
    // With a twin in another module the entry could be either, and the compiler's description suits both.
    let is_unregistered_twin = |twin: Key| drafts::size_of(twin).is_none() && is_alike(twin);
    let has_twin = match registered {
        Key::Runtime(Format::Gfortran, vtab) => dwarf::namesakes_of(vtab)
            .into_iter()
            .any(|twin| is_unregistered_twin(Key::Runtime(Format::Gfortran, twin))),
        _ => false,
    };
    (!has_twin).then_some(registered)
}

/// Whether two types are alike at every depth. Pairs in `assumed` are being compared further up.
fn are_alike(left: Key, right: Key, reflected: Resolver, assumed: &mut FxHashSet<(Key, Key)>) -> bool {
    if left == right || !assumed.insert((left, right)) {
        return true;
    }
    let (Ok(left), Ok(right)) = (reflected(left), reflected(right)) else { return false };
    left.signature == right.signature
        && declared_types(left)
            .zip(declared_types(right))
            .all(|(left, right)| are_alike(left, right, reflected, assumed))
}

/// The declared types of the allocatable and pointer components, which a signature leaves out.
fn declared_types(ty: &Type) -> impl Iterator<Item = Key> {
    ty.chains.iter().filter_map(|chain| match &chain.last()?.body {
        Body::Indirect(component) => component.declared_type().map(|declared| declared.key),
        Body::Inline(..) => None,
    })
}
