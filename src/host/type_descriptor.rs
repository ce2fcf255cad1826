//! nvfortran's run-time description of a derived type: its name, its size and the list of its links.

use super::memory::{try_copy, word_in};
use super::{Attribute, Body, Element, Type};
use crate::error::{Error, Result, error};

const SIZE: usize = 3;
const LAYOUT_LIST: usize = 13;
const NAME: usize = 112;
const LONGEST_NAME: usize = 400;
const ENTRY_BYTES: usize = 56;
const MOST_ENTRIES: usize = 1 << 20;
/// Allocatable, array pointer, pointer to a derived type, recursive pointer. Other tags are not links.
const LINK_TAGS: &[u8] = b"TPDR";
/// An array's descriptor follows its address and its offset.
const ARRAY_DESCRIPTOR: usize = 16;

pub struct TypeDescriptor {
    /// The name as it is stored. It has no end mark, so other data may follow it here.
    text: String,
    pub scope: String,
    pub name: String,
    pub size: usize,
    links: Vec<ListedLink>,
}

pub struct ListedLink {
    offset: usize,
    element_len: usize,
    descriptor_offset: usize,
    /// The address of the declared type's descriptor, or zero.
    pub declared: usize,
    pub attribute: Attribute,
}

fn unreadable() -> Error {
    error!(
        UnknownType,
        "nvfortran's type descriptor is in an unknown form; call mirror_register, and report the output of fmirror-selftest"
    )
}

/// Splits a name off the front. One `$` follows it, and one more for each underscore in it.
fn split_name(text: &str) -> Option<(&str, &str)> {
    let (name, _) = text.split_once('$')?;
    let rest = text[name.len()..].strip_prefix(&"$".repeat(1 + name.matches('_').count()))?;
    (!name.is_empty()).then_some((name, rest))
}

/// The outermost scope and the type, from a name such as `master$tvertical_geom$$td`.
fn parse_name(text: &str) -> Option<(&str, &str)> {
    let (scope, mut rest) = split_name(text)?;
    loop {
        let name;
        (name, rest) = split_name(rest)?;
        if rest.starts_with("td") {
            return Some((scope, name));
        }
    }
}

impl TypeDescriptor {
    pub fn read(address: usize) -> Result<Self> {
        let header = try_copy(address, NAME).ok_or_else(unreadable)?;
        let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || b"_$".contains(byte);
        let letters = (address + NAME..).map_while(|at| try_copy(at, 1)?.pop().filter(is_in_name));
        let text: String = letters.take(LONGEST_NAME).map(char::from).collect();
        let (scope, name) = parse_name(&text).ok_or_else(unreadable)?;
        let (scope, name) = (scope.to_owned(), name.to_owned());
        let links = read_list(word_in(&header, LAYOUT_LIST))?;
        Ok(TypeDescriptor { text, scope, name, size: word_in(&header, SIZE), links })
    }

    pub fn title(&self) -> String {
        format!("{} of {}", self.name, self.scope)
    }

    pub fn is_called(&self, name: &str) -> bool {
        name.ends_with("$td") && self.text.starts_with(name) && parse_name(name).is_some()
    }

    pub fn link_at(&self, offset: usize) -> Option<&ListedLink> {
        self.links.iter().find(|link| link.offset == offset)
    }

    /// Refuses a layout from the debug information that the list contradicts.
    pub fn check(&self, ty: &Type) -> Result<()> {
        let disagreement = |place: String, what: &str| {
            Err(error!(
                UnknownType,
                "{}{place}: the debug information and nvfortran's type descriptor disagree on {what}; call \
                 mirror_register for this type, and report the output of fmirror-selftest",
                ty.name
            ))
        };
        if ty.size != self.size {
            return disagreement(String::new(), "its size");
        }
        for member in ty.members {
            let Body::Indirect(component) = &member.body else { continue };
            let place = format!("%{}", member.name);
            let Some(listed) = self.link_at(member.offset) else {
                // No real list with a scalar of intrinsic type has been seen, so one may be left out.
                if component.rank == 0 {
                    continue;
                }
                return disagreement(place, "whether it has a descriptor");
            };
            if component.rank > 0 && listed.descriptor_offset != member.offset + ARRAY_DESCRIPTOR {
                return disagreement(place, "where its descriptor lies");
            }
            if matches!(component.element, Element::Fixed(_, Some(len)) if len != listed.element_len) {
                return disagreement(place, "the length of its elements");
            }
        }
        // The list leaves out inline arrays. In classic flang its offsets are wrong two records down.
        let is_deep = ty.chains.iter().any(|chain| chain.len() > 2);
        let is_unknown = |link: &&ListedLink| link.offset >= ty.size || ty.slot_at(link.offset).is_none();
        match self.links.iter().find(is_unknown) {
            Some(link) if !is_deep || self.links.len() > ty.slots.len() => {
                disagreement(ty.path_to(link.offset, None), "whether it has a descriptor")
            }
            _ => Ok(()),
        }
    }
}

fn read_list(address: usize) -> Result<Vec<ListedLink>> {
    let mut links = Vec::new();
    if address == 0 {
        return Ok(links);
    }
    for start in (address..).step_by(ENTRY_BYTES).take(MOST_ENTRIES) {
        let tag = word_in(&try_copy(start, 8).ok_or_else(unreadable)?, 0);
        if tag == 0 {
            return Ok(links);
        }
        let entry = try_copy(start, ENTRY_BYTES).ok_or_else(unreadable)?;
        if LINK_TAGS.iter().any(|&known| tag == known.into()) {
            let [offset, element_len, descriptor_offset, declared] =
                [2, 3, 4, 6].map(|index| word_in(&entry, index));
            let attribute = Attribute::of(tag == b'T'.into());
            links.push(ListedLink { offset, element_len, descriptor_offset, declared, attribute });
        }
    }
    Err(unreadable())
}
