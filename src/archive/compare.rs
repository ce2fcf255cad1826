//! `mirror_check` against a stored object: one line for each path that differs.

use super::index::{Archive, Kind};
use super::matching::{Link, Matching, Placed, Visitor};
use super::mirror::Mirror;
use super::parts::{Subject, read_link};
use crate::diagnostics::difference::{Tally, Tolerance};
use crate::error::Result;
use crate::host::{Attribute, Body, Indirect, Type, View};
use std::collections::BTreeMap;

const WINDOW: usize = 8 << 20;

/// An array of records, and the descriptor that leads to it in an earlier one.
struct Holder {
    view: View,
    ty: &'static Type,
    from: (usize, usize),
}

struct Structure<'a> {
    mirror: &'a Mirror<'a>,
    holders: Vec<Holder>,
    /// For each table of bounds: its component, and the first that differs with how many do.
    components: BTreeMap<usize, Indirect>,
    differing: BTreeMap<usize, ((usize, usize), String, usize)>,
}

fn describe(target: Option<(&str, &View)>) -> String {
    let Some((name, view)) = target else { return "not allocated".into() };
    let bounds = Vec::from_iter(
        view.dims.iter().map(|dim| format!("{}:{}", dim.lower, dim.lower + dim.extent as i64 - 1)),
    );
    let length =
        if name.starts_with("character") { format!(" of {} bytes", view.element_len) } else { String::new() };
    if bounds.is_empty() {
        format!("{name}{length}")
    } else {
        format!("{name}{length} ({})", bounds.join(","))
    }
    .to_lowercase()
}

impl Visitor for Structure<'_> {
    fn link(&mut self, matching: &mut Matching, link: &Link) -> Result<()> {
        let Link { part, component, word, holder, .. } = *link;
        if self.mirror.only_attaches(word) || self.mirror.leads_to_scratch(word) {
            return Ok(());
        }
        let mut view = View::default();
        // SAFETY: the record is the caller's object, or a target that was found readable.
        let present =
            unsafe { read_link(component, part.attribute, word, &mut view) }?.map(|present| present.0);
        let stored = match (&link.stored, present) {
            (None, None) => return Ok(()),
            // The values of a shared target are compared where it lies.
            (Some(stored), Some(_)) if stored.alias.is_some() => return Ok(()),
            (Some(stored), _) if stored.alias.is_some() => "associated".into(),
            (None, _) => describe(None),
            (Some(stored), _) => {
                let ty = matching.type_for(link, stored.table, present)?;
                let wanted = matching.view_for(component, &stored.row, ty)?;
                let bounds = |view: &View| {
                    Vec::from_iter(
                        view.dims.iter().map(|dim| (dim.lower * i64::from(dim.extent > 0), dim.extent)),
                    )
                };
                if present.is_some_and(|present| present.signature == ty.signature)
                    && (view.element_len, bounds(&view)) == (wanted.element_len, bounds(&wanted))
                {
                    let first = stored.row[1] as usize;
                    matching.claim(stored.table, first, ty, &view)?;
                    let from = if ty.is_intrinsic() { [holder, word] } else { [self.holders.len(), 0] };
                    matching.place(stored.table, first, ty, &part.selection, &view, from);
                    self.components.entry(stored.table).or_insert_with(|| component.clone());
                    self.holders.extend((!ty.is_intrinsic()).then_some(Holder {
                        view,
                        ty,
                        from: (holder, word),
                    }));
                    return Ok(());
                }
                describe(Some((&ty.name, &wanted)))
            }
        };
        let text = || format!("here {}, stored {stored}", describe(present.map(|ty| (&*ty.name, &view))));
        self.differing.entry(link.table).or_insert_with(|| ((holder, word), text(), 0)).2 += 1;
        Ok(())
    }
}

/// The path within an array of `ty` to an address, with every subscript.
fn path_in(view: &View, ty: &Type, address: usize) -> String {
    let (subscripts, offset) = view.locate(address);
    match ty.member_at(offset) {
        Some((member, inside)) => {
            let name = if member.is_parent { String::new() } else { format!("%{}", member.name) };
            let Body::Inline(ty, view) = &member.body else { return subscripts + &name };
            subscripts + &name + &path_in(&View { first: 1, ..view.clone() }, ty, 1 + inside)
        }
        None => subscripts,
    }
}

fn path_to(subject: &Subject, holders: &[Holder], (mut holder, mut address): (usize, usize)) -> String {
    let mut path = String::new();
    while holder != 0 {
        path.insert_str(0, &path_in(&holders[holder].view, holders[holder].ty, address));
        (holder, address) = holders[holder].from;
    }
    let variable = subject
        .variables
        .iter()
        .flatten()
        .filter(|part| part.offset <= address)
        .max_by_key(|part| part.offset);
    match variable.map(|part| (part, &*part.body)) {
        Some((part, Body::Inline(ty, view))) => format!(
            "{}{}{path}",
            part.name,
            path_in(&View { first: part.offset, ..view.clone() }, ty, address)
        ),
        Some((part, _)) => format!("{}{path}", part.name),
        None => subject.name() + &path_in(&subject.view, subject.ty, address) + &path,
    }
}

pub fn compare(
    subject: &Subject,
    archive: &Archive,
    mirror: &mut Mirror,
    tolerance: Tolerance,
) -> Result<Vec<String>> {
    let holders = vec![Holder { view: subject.view.clone(), ty: subject.ty, from: (0, 0) }];
    let mut structure =
        Structure { mirror, holders, components: BTreeMap::new(), differing: BTreeMap::new() };
    let matching = Matching::run(subject, archive, &mut structure)?;
    let Structure { holders, components, differing, .. } = structure;
    let mut lines = Vec::new();
    for (table, (ty, places, _)) in matching.tables.iter().enumerate() {
        if let Some((at, text, count)) = differing.get(&table) {
            lines.push(format!(
                "{}: {text} ({count} of {} differ)",
                path_to(subject, &holders, *at),
                archive.tables[table].count
            ));
        }
        let Some(ty) = ty.filter(|_| archive.tables[table].kind == Kind::Values) else { continue };
        let places = Vec::from_iter(places.iter().filter(|place| !mirror.is_scratch(&place.run)));
        let (mut tally, mut scratch) = (Tally::new(), Vec::new());
        let (mut number, mut done) = (0, 0);
        mirror.read_in_windows(places.iter().map(|place| place.run), WINDOW, ty.size, |parts, bytes| {
            let mut found = &*bytes;
            for part in parts {
                let first = places[number].first + done;
                let stored = archive.source.bytes(table, first..first + part.bytes(), &mut scratch)?;
                let addresses = part.items().flat_map(|item| item.step_by(ty.size));
                for (address, (found, stored)) in
                    addresses.zip(found.chunks(ty.size).zip(stored.chunks(ty.size)))
                {
                    tally.add(ty, Some(tolerance), (number, address), found, stored);
                }
                found = &found[part.bytes()..];
                done += part.bytes();
                (number, done) =
                    if done == places[number].run.bytes() { (number + 1, 0) } else { (number, done) };
            }
            Ok(())
        })?;
        let name = |(number, address): (usize, usize)| {
            let &Placed { holder, word, .. } = places[number];
            let Some(component) = components.get(&table).filter(|_| word != 0) else {
                return path_to(subject, &holders, (holder, address));
            };
            let mut view = View::default();
            // SAFETY: the walk has just read this descriptor.
            _ = unsafe { read_link(component, Attribute::Either, word, &mut view) };
            path_to(subject, &holders, (holder, word)) + &view.locate(address).0
        };
        if let Some((at, found, stored)) = &tally.first {
            let count = places.iter().map(|place| place.run.bytes() / ty.size).sum::<usize>();
            lines.push(format!(
                "{}: here {found}, stored {stored} ({} of {count} differ){}",
                name(*at),
                tally.differing,
                tally.summary(name)
            ));
        }
    }
    Ok(lines)
}
