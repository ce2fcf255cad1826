//! A mapper names a record and then its members. The record has the one count, and the members say what is copied.

use super::{Clause, Role};
use std::cmp::Reverse;

/// The pieces of data that lie in no other, in the mapper's order. Each has those inside it, and itself, as its parts.
pub fn outermost(record: &Clause, parts: impl Iterator<Item = Clause>) -> Vec<Clause> {
    let bare = Clause { to: false, from: false, always: false, parts: Vec::new(), ..record.clone() };
    let mut all =
        Vec::from_iter(std::iter::once(bare).chain(parts).filter(|part| part.role == Role::Data).enumerate());
    all.sort_by_key(|(_, part)| (part.range.start, Reverse(part.range.end)));
    let mut outer: Vec<(usize, Clause)> = Vec::new();
    for (index, part) in all {
        if outer.last().is_none_or(|(_, last)| last.range.end < part.range.end) {
            outer.push((index, part.clone()));
        }
        let (_, last) = outer.last_mut().expect("one was just added");
        last.word = last.word.or(part.word.filter(|_| part.range.start == last.range.start));
        (last.to, last.from, last.always) =
            (last.to || part.to, last.from || part.from, last.always || part.always);
        last.parts.push(part);
    }
    outer.sort_by_key(|(index, _)| *index);
    outer.into_iter().map(|(_, clause)| clause).collect()
}
