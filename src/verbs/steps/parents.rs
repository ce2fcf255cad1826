//! Finds the mirrored records whose components now point at a call's object, though their links on the device do not.

use crate::error::Result;
use crate::host::Object;
use crate::host::walk::{BlockId, Link, Pointers, Purpose, Rule};
use crate::run::context::ContextGuard;
use crate::table::{LinkId, Table, Vacancy};

/// A link as the host has it now, and the block of its record.
pub struct Parent {
    pub record: BlockId,
    pub link: Link,
}

/// Whether an ordinary link on the device leads to the object already.
pub fn is_linked(table: &Table, id: BlockId, object: &Object) -> bool {
    table
        .holders(id, object.span())
        .any(|holder| table.root_of(holder).is_none() && !table.link_of(holder).has(Link::LATE))
}

pub fn find(guard: &ContextGuard, object: &Object, purpose: Purpose) -> Result<Vec<Parent>> {
    let parents = among_vacant_links(guard, object, purpose)?;
    // Without a parent this call is an error, so a long search is worth its time.
    let is_absent = || !object.span().is_empty() && guard.table().containing(&object.span()).is_none();
    if parents.is_empty() && purpose != Purpose::Enter && is_absent() {
        let links = guard.table_mut().any_links_to(object.view().first);
        return confirmed(&guard.table(), links, object, purpose);
    }
    Ok(parents)
}

/// The quick part of `find`. It misses a link whose old target was freed unseen.
pub fn among_vacant_links(guard: &ContextGuard, object: &Object, purpose: Purpose) -> Result<Vec<Parent>> {
    let table = guard.table();
    let block = table.containing(&object.span()).filter(|_| !object.span().is_empty());
    let vacancies: &[Vacancy] = match block {
        Some(id) if purpose != Purpose::Enter && (!table.has_retired() || is_linked(&table, id, object)) => {
            &[]
        }
        Some(_) if purpose != Purpose::Enter => &[Vacancy::Freed],
        Some(id) if is_linked(&table, id, object) => &[],
        _ => &[Vacancy::Freed, Vacancy::Unset],
    };
    if vacancies.is_empty() || table.is_empty() {
        return Ok(Vec::new());
    }
    drop(table);
    let view = object.view();
    let vacant = guard.table_mut().vacant_links_to(vacancies, object.ty()?, view.dims.len(), view.first);
    confirmed(&guard.table(), vacant, object, purpose)
}

fn confirmed(table: &Table, links: Vec<LinkId>, object: &Object, purpose: Purpose) -> Result<Vec<Parent>> {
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
    // Its address may be left over from an earlier record.
    let is_in_doubt = old.may_be_pointer() && old.rule.pointers() == Pointers::Inner;
    if is_in_doubt && !old.is_followed() && !old.has(Link::CUT) {
        return None;
    }
    let (mut link, _) = old.on_host()?;
    let is_entry = purpose == Purpose::Enter;
    // Only a copyin of the component itself overrides a `skip`.
    if !link.has_same_bytes(root) || link.state() != root.state() || (old.rule == Rule::SKIPPED && !is_entry)
    {
        return None;
    }
    link.inherit(Link::ATTACHED, old);
    link.set(Link::CHANGED, true);
    link.set(Link::SELECTS, link.is_to_links() && old.rule != Rule::SKIPPED);
    link.set(Link::LATE, is_entry);
    Some(Parent { record: at.0, link })
}
