//! One error for all the bad pointers of an object, with a `skip` that leaves them out.

use super::{HostGraph, Position};
use crate::error::{BadPointer, Detail, Error, Status};
use crate::host::Type;
use crate::host::descriptor::UNDEFINED;
use rustc_hash::FxHashMap;

/// A path through more records than this is most likely along a list, and each node would get its own.
const DEEPEST_PATH: u32 = 8;

fn names_to(ty: &Type, offset: usize) -> Vec<&'static str> {
    let chain = ty.slot_at(offset).map_or(&[][..], |slot| &ty.chains[slot.chain]);
    chain.iter().filter(|member| !member.is_parent).map(|member| member.name.as_str()).collect()
}

/// The path to a link as `skip` takes it.
fn skip_path(graph: &HostGraph, mut at: Position) -> String {
    let is_deep = graph.runs[at.run as usize].depth > DEEPEST_PATH;
    let mut names = Vec::new();
    while at != Position::ROOT {
        let run = &graph.runs[at.run as usize];
        names.splice(..0, names_to(run.ty, graph.link(at).word - run.range().start));
        if is_deep {
            return format!("**%{}", names.join("%"));
        }
        at = run.via;
    }
    names.join("%")
}

/// The pointers of an array of records that share a path are listed once.
pub(super) fn gather(graph: &HostGraph, faults: Vec<(Position, Error)>) -> Vec<BadPointer> {
    let mut found: Vec<BadPointer> = Vec::new();
    let mut places = FxHashMap::default();
    for (at, error) in faults {
        let skip = skip_path(graph, at);
        let place = *places.entry(skip.clone()).or_insert_with(|| {
            let cause = error.message.trim_end_matches(UNDEFINED).trim_end_matches("; ").to_owned();
            found.push(BadPointer { path: graph.path_to(graph.link(at)), skip, cause, count: 0 });
            found.len() - 1
        });
        found[place].count += 1;
    }
    found
}

/// `skipped` has the call's own paths, which the new `skip` keeps.
pub fn error(pointers: Vec<BadPointer>, mut skipped: Vec<String>) -> Error {
    let more = |pointer: &BadPointer| match pointer.count {
        1 => String::new(),
        count => format!(" (and {} more like it)", count - 1),
    };
    let line = |pointer: &BadPointer| format!("  {}: {}{}\n", pointer.path, pointer.cause, more(pointer));
    let list = match &pointers[..] {
        [one] => format!("{}: {}; {UNDEFINED}{}. Give", one.path, one.cause, more(one)),
        _ => {
            let lines: String = pointers.iter().map(line).collect();
            format!(
                "these pointers are undefined or dangling:\n{lines}Nullify them (declare them with => null()), or give"
            )
        }
    };
    for pointer in &pointers {
        if !skipped.contains(&pointer.skip) {
            skipped.push(pointer.skip.clone());
        }
    }
    let message = format!("{list} pointers=mirror_inner, or skip=\"{}\"", skipped.join(", "));
    Error { status: Status::BadPointer, message, detail: Some(Box::new(Detail::BadPointers(pointers))) }
}
