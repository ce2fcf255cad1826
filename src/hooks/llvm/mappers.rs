//! A mapper is a function of the program that names an entry's parts to the runtime. fmirror calls it first, to learn them.

use super::flags;
use crate::hooks::call::{Call, Handler};
use crate::verbs::Clause;
use std::cell::Cell;

type Mapper =
    unsafe extern "C" fn(handle: usize, base: usize, host: usize, size: usize, kind: u64, name: usize);

thread_local!(static PARTS: Cell<*mut Vec<Clause>> = const { Cell::new(std::ptr::null_mut()) });

/// # Safety
/// The mapper must be the entry's.
pub unsafe fn parts(mapper: usize, base: usize, host: usize, size: usize, kind: u64) -> Vec<Clause> {
    let mut parts = Vec::new();
    PARTS.set(&raw mut parts);
    // SAFETY: it reads only what the runtime is about to make it read, and hands the handle to the hooks below.
    unsafe { std::mem::transmute::<usize, Mapper>(mapper)(PARTS.get() as usize, base, host, size, kind, 0) };
    PARTS.set(std::ptr::null_mut());
    parts
}

pub fn handler(name: &str) -> Option<Handler> {
    let work: fn(&Call, &mut Vec<Clause>) = match name {
        "__tgt_push_mapper_component" => |call, parts| {
            parts.push(flags::clause(call.word(1), call.word(2), call.word(3), call.word(4) as u64))
        },
        "__tgt_mapper_num_components" => |_, _| {},
        _ => return None,
    };
    Some(Box::new(move |call| {
        // SAFETY: the pointer is set only while `parts` waits for the mapper, on this thread.
        let Some(parts) = (unsafe { PARTS.get().as_mut() }) else { return call.forward() };
        work(call, parts);
        parts.len()
    }))
}
