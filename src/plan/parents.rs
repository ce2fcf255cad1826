//! The mirrored records whose components now point at a call's object, though their links on the device do not.

use crate::error::Result;
use crate::host::Object;
use crate::host::walk::{BlockId, Link, LinkFlags, Pointers, Purpose, Rule};
use crate::table::{LinkId, Table, Vacancy};

/// A link as the host has it now, and the block of its record.
#[derive(Clone)]
pub struct Parent {
    pub record: BlockId,
    pub link: Link,
}

/// Whether an ordinary link on the device leads to the object already.
pub fn is_linked(table: &Table, id: BlockId, object: &Object) -> bool {
    table
        .holders(id, object.span())
        .any(|holder| table.root_of(holder).is_none() && !table.link_of(holder).has(LinkFlags::LATE))
}

/// The kinds of link among which a parent could be. `block` is the one that holds the object.
pub fn to_search(
    table: &Table,
    block: Option<BlockId>,
    object: &Object,
    purpose: Purpose,
) -> &'static [Vacancy] {
    match block {
        _ if table.is_empty() => &[],
        Some(_) if purpose != Purpose::Enter && !table.has_retired() => &[],
        Some(id) if is_linked(table, id, object) => &[],
        Some(_) if purpose != Purpose::Enter => &[Vacancy::Freed],
        _ => &[Vacancy::Freed, Vacancy::Unset],
    }
}

/// Those of the links that lead to exactly the object on the host.
pub fn confirmed(
    table: &Table,
    links: Vec<LinkId>,
    object: &Object,
    purpose: Purpose,
) -> Result<Vec<Parent>> {
    let root = Link::to_object(object)?;
    Ok(links.into_iter().filter_map(|at| parent(table, at, &root, purpose)).collect())
}

/// For a directive, which names the link. Like a copyin, it overrides a `skip`.
pub fn named(table: &Table, at: LinkId, object: &Object) -> Result<Option<Parent>> {
    let purpose = if table.link(at).rule == Rule::SKIPPED { Purpose::Enter } else { Purpose::Upload };
    Ok(parent(table, at, &Link::to_object(object)?, purpose))
}

fn parent(table: &Table, at: LinkId, root: &Link, purpose: Purpose) -> Option<Parent> {
    let old = table.link(at);
    if old.only_attaches() {
        return None;
    }
    // Its address may be left over from an earlier record.
    let is_in_doubt = old.may_be_pointer() && old.rule.pointers() == Pointers::Inner;
    if is_in_doubt && !old.is_followed() && !old.has(LinkFlags::CUT) {
        return None;
    }
    let (mut link, _) = old.on_host()?;
    let is_entry = purpose == Purpose::Enter;
    // Only a copyin of the component itself overrides a `skip`.
    if !link.has_same_bytes(root) || link.state() != root.state() || (old.rule == Rule::SKIPPED && !is_entry)
    {
        return None;
    }
    link.inherit(LinkFlags::ATTACHED, old);
    link.set(LinkFlags::CHANGED, true);
    link.set(LinkFlags::SELECTS, link.is_to_links() && old.rule != Rule::SKIPPED);
    link.set(LinkFlags::LATE, is_entry);
    Some(Parent { record: at.0, link })
}
