//! The types and the components that a header has.

use super::members::is_c_address;
use crate::host::{Body, Member, Type};
use rustc_hash::FxHashSet;

/// The types and all that they reach. One that is stored inside another comes before it.
pub fn in_order(roots: &[&'static Type]) -> Vec<&'static Type> {
    fn add(
        ty: &'static Type,
        seen: &mut FxHashSet<u32>,
        order: &mut Vec<&'static Type>,
        later: &mut Vec<&'static Type>,
    ) {
        if ty.is_intrinsic() || is_c_address(ty) || !seen.insert(ty.signature) {
            return;
        }
        for member in ty.members {
            match &member.body {
                Body::Inline(inner, _) => add(inner, seen, order, later),
                Body::Indirect(component) => {
                    later.extend(component.declared_type().and_then(|target| target.get().ok()))
                }
            }
        }
        order.push(ty);
    }
    let mut seen = FxHashSet::default();
    let mut order = Vec::new();
    let mut later = Vec::from_iter(roots.iter().rev().copied());
    while let Some(ty) = later.pop() {
        add(ty, &mut seen, &mut order, &mut later);
    }
    order
}

/// Inherited components are members like the others, as they are in Fortran.
pub fn components(ty: &Type) -> Vec<&Member> {
    let lineage = Vec::from_iter(ty.lineage());
    let members = lineage.into_iter().rev().flat_map(|ty| ty.members);
    members.filter(|member| !member.is_parent && !member.range().is_empty()).collect()
}
