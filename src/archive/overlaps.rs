//! Finds the targets that share memory, and the one among them that stands for that memory.

use crate::host::{Body, Type};
use std::cmp::Reverse;
use std::ops::Range;

/// The object itself has no descriptor.
pub const ROOT: usize = 0;

/// A target with bytes, as a first walk has found it.
pub struct Found {
    pub span: Range<usize>,
    pub word: usize,
    pub table: usize,
    pub ty: &'static Type,
    pub is_allocatable: bool,
    /// A digest of its extents and strides; zero if it is dense.
    pub pattern: u64,
}

pub struct Shared {
    pub span: Range<usize>,
    /// The descriptor of the component that brings the memory.
    pub owner: usize,
    /// No target has it all, so the owner brings the whole span besides.
    pub is_hull: bool,
}

/// How deeply records lie inside a type at its start.
fn depth(ty: &Type) -> usize {
    let inner = |ty: &&Type| {
        ty.members
            .first()
            .and_then(|first| if let Body::Inline(inner, _) = first.body { Some(inner) } else { None })
    };
    std::iter::successors(Some(ty), inner).count()
}

/// By rising address. The error is the table of a pointer that cannot be stored, and the cause.
pub fn find(mut found: Vec<Found>) -> Result<Vec<Shared>, (usize, &'static str)> {
    let order = Vec::from_iter(0..found.len());
    let mut found = Vec::from_iter(found.drain(..).zip(order));
    found.sort_by_key(|(one, _)| one.span.start);
    let mut end = 0;
    let groups = found.chunk_by(|(left, _), (right, _)| {
        end = end.max(left.span.end);
        right.span.start < end
    });
    groups.filter(|group| group.len() > 1).map(share).collect()
}

fn share(group: &[(Found, usize)]) -> Result<Shared, (usize, &'static str)> {
    let all = || group.iter().map(|(one, _)| one);
    let span = group[0].0.span.start..all().map(|one| one.span.end).fold(0, usize::max);
    let rank = |(one, order): &&(Found, usize)| {
        (
            one.word == ROOT,
            one.is_allocatable,
            one.span == span,
            one.pattern == 0,
            depth(one.ty),
            Reverse(*order),
        )
    };
    let best = &group.iter().max_by_key(rank).expect("a group has members").0;
    let culprit =
        all().filter(|one| one.word != ROOT).max_by_key(|one| one.span.len()).map_or(0, |one| one.table);
    let has_all = best.span == span
        && (best.pattern == 0 || best.word == ROOT || all().all(|one| one.pattern == best.pattern));
    if has_all {
        return Ok(Shared { span, owner: best.word, is_hull: false });
    }
    if best.word == ROOT || best.is_allocatable {
        return Err((culprit, "it leads to an array or a variable of which the object is only a part"));
    }
    let size = best.ty.size;
    let is_in_step = |one: &Found| {
        one.ty.signature == best.ty.signature && (one.span.start - span.start).is_multiple_of(size)
    };
    if span.len() % size == 0
        && all().all(|one| is_in_step(one) && (one.ty.is_intrinsic() || one.pattern == 0))
    {
        let first = &group.iter().min_by_key(|(_, order)| order).expect("a group has members").0;
        return Ok(Shared { span, owner: first.word, is_hull: true });
    }
    Err((
        culprit,
        "it overlaps another pointer's target, and the object does not have the array that holds both",
    ))
}
