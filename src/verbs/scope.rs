//! `scope=`: the copyouts and deletes that are due when a scope is closed.

use super::verb::{Verb, on_object};
use super::{Options, modules};
use crate::error::{Result, bail};
use crate::host::Object;
use crate::host::walk::Link;
use crate::run::context::{self, DeviceContext};
use crate::table::RootId;
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

enum Subject {
    /// It may end before the scope does, as it does when its memory is freed.
    Count(&'static DeviceContext, RootId),
    Modules(String),
}

/// For each scope that has any, oldest first.
static DUE: Mutex<BTreeMap<u64, Vec<(Verb, Subject)>>> = Mutex::new(BTreeMap::new());

/// A number that no other scope has.
pub fn new() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    LAST.fetch_add(1, Relaxed) + 1
}

fn add(scope: u64, entered_by: Verb, subject: Subject) {
    let exit = if entered_by == Verb::Create { Verb::Delete } else { Verb::Copyout };
    DUE.lock().entry(scope).or_default().push((exit, subject));
}

/// For an object that has just been copied in or created.
pub fn add_object(scope: u64, entered_by: Verb, object: &Object) -> Result<()> {
    let context = context::of(&object.span())?;
    let table = context.table();
    let Some(block) = table.find(&object.span()).filter(|_| !object.span().is_empty()) else { return Ok(()) };
    let mut root = Link::to_object(object)?;
    root.block = block;
    table
        .count_of(&root)
        .into_iter()
        .for_each(|count| add(scope, entered_by, Subject::Count(context, count)));
    Ok(())
}

pub fn add_modules(scope: u64, entered_by: Verb, patterns: &str) {
    add(scope, entered_by, Subject::Modules(patterns.to_owned()));
}

/// Last first. After an error, that object and the earlier ones are still due.
pub fn close(scope: u64) -> Result<()> {
    let mut due = DUE.lock().remove(&scope).unwrap_or_default();
    while let Some((verb, subject)) = due.last() {
        if let Err(error) = release(*verb, subject) {
            DUE.lock().insert(scope, due);
            return Err(error.within("closing a mirror_scope"));
        }
        due.pop();
    }
    Ok(())
}

fn release(verb: Verb, subject: &Subject) -> Result<()> {
    match *subject {
        Subject::Modules(ref patterns) => modules::on_modules(verb, patterns, Options::default()),
        Subject::Count(context, count) => {
            let state = context.lock()?;
            let Some(root) = state.table.counted(count).map(|_| state.table.root(count)) else {
                return Ok(());
            };
            let Some(object) = root.link.ty.and_then(|ty| Object::checked(root.view(), ty)) else {
                bail!(
                    BadPointer,
                    "one of its objects cannot be read any more; close the scope before that goes"
                );
            };
            drop(state);
            on_object(verb, &object, Options::default())
        }
    }
}
