//! A type's layout in one line, such as `orbital energy:0+8:real(8) f:8+88:allocatable[2]real(8) :96`.
//! Headers hold these lines, so a change of the form makes those of older releases seem out of date.

use super::members::is_c_address;
use super::reach::components;
use crate::host::{Body, Element, Member, Type};

pub fn outline(ty: &Type) -> String {
    let members = String::from_iter(components(ty).into_iter().map(|member| word_for(member) + " "));
    format!("{} {members}:{}", ty.name.to_lowercase(), ty.size)
}

fn word_for(member: &Member) -> String {
    let name_of = |ty: &Type| if is_c_address(ty) { "address".to_owned() } else { ty.name.to_lowercase() };
    let form = match &member.body {
        Body::Inline(ty, view) => {
            String::from_iter(view.dims.iter().map(|dim| format!("[{}+{}]", dim.lower, dim.extent)))
                + &name_of(ty)
        }
        Body::Indirect(link) => {
            let sort = if link.allocatable { "allocatable" } else { "pointer" };
            let element = link.declared_type().and_then(|ty| ty.get().ok()).map(name_of).unwrap_or_default();
            let length = match &link.element {
                Element::Fixed(ty, Some(len)) if ty.get().is_ok_and(|ty| ty.size != *len) => {
                    format!("*{len}")
                }
                Element::Fixed(_, Some(_)) => String::new(),
                _ => "*".to_owned(),
            };
            format!("{sort}[{}]{element}{length}", link.rank)
        }
    };
    format!("{}:{}+{}:{form}", member.name, member.offset, member.range().len())
}

pub fn type_of(outline: &str) -> &str {
    outline.split(' ').next().unwrap_or_default()
}

/// The path of the first component at which `actual` departs, or the type's name if all of them agree.
pub fn first_difference(actual: &str, expected: &str) -> String {
    let word = actual.split(' ').zip(expected.split(' ')).find(|(left, right)| left != right);
    match word.and_then(|(word, _)| word.split(':').next()) {
        None | Some("") => type_of(actual).to_owned(),
        Some(component) => format!("{}%{component}", type_of(actual)),
    }
}
