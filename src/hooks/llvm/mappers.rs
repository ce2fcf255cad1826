//! A mapper is a function of the program that names an entry's parts to the runtime. fmirror calls it first, to learn them.

use super::flags;
use crate::hooks::call::{Call, Handler};
use crate::verbs::{Clause, Fate, Role};
use std::cell::Cell;

type Mapper =
    unsafe extern "C" fn(handle: usize, base: usize, host: usize, size: usize, kind: u64, name: usize);

/// The base, the address, the size and the kind of an entry.
pub type Entry = [usize; 4];

/// An entry of whose parts the runtime is to get only some.
pub struct Narrowed {
    pub entry: Entry,
    pub mapper: usize,
    pub needed: Vec<bool>,
}

thread_local! {
    static PARTS: Cell<*mut Vec<Clause>> = const { Cell::new(std::ptr::null_mut()) };
    static NARROWED: Cell<*const [Narrowed]> = const { Cell::new(&[]) };
    /// For the parts that the running mapper has yet to name.
    static NEEDED: Cell<*const [bool]> = const { Cell::new(&[]) };
}

/// # Safety
/// The mapper must be the entry's.
unsafe fn run(mapper: usize, handle: usize, [base, host, size, kind]: Entry, name: usize) {
    // SAFETY: it reads only what the runtime would make it read, and hands the handle to the hooks below.
    unsafe { std::mem::transmute::<usize, Mapper>(mapper)(handle, base, host, size, kind as u64, name) };
}

/// # Safety
/// As for `run`.
pub unsafe fn parts(mapper: usize, entry: Entry) -> Vec<Clause> {
    let mut parts = Vec::new();
    PARTS.set(&raw mut parts);
    // SAFETY: passed on to the caller.
    unsafe { run(mapper, PARTS.get() as usize, entry, 0) };
    PARTS.set(std::ptr::null_mut());
    parts
}

impl Narrowed {
    /// What takes the place of its mapper, within `with`.
    pub fn stand_in(&self) -> usize {
        if self.needed.is_empty() { 0 } else { name_needed_parts as Mapper as usize }
    }

    /// # Safety
    /// As for `run`.
    pub unsafe fn parts(&self) -> Vec<Clause> {
        // SAFETY: passed on to the caller.
        let all = if self.needed.is_empty() { Vec::new() } else { unsafe { parts(self.mapper, self.entry) } };
        let needed =
            all.into_iter().zip(&self.needed).filter_map(|(part, &is_needed)| is_needed.then_some(part));
        needed.filter(|part| part.role != Role::Other || part.word.is_some()).collect()
    }
}

pub fn with<T>(narrowed: &[Narrowed], work: impl FnOnce() -> T) -> T {
    let outer = NARROWED.replace(narrowed);
    let result = work();
    NARROWED.set(outer);
    result
}

unsafe extern "C" fn name_needed_parts(
    handle: usize,
    base: usize,
    host: usize,
    size: usize,
    kind: u64,
    name: usize,
) {
    // SAFETY: the runtime calls this on the thread that is inside `with`, for an entry whose mapper it replaces.
    unsafe {
        let Some(narrowed) = (*NARROWED.get()).iter().find(|known| known.entry[1..3] == [host, size]) else {
            return;
        };
        NEEDED.set(&narrowed.needed[..]);
        run(narrowed.mapper, handle, [base, host, size, kind as usize], name);
        NEEDED.set(&[]);
    }
}

pub fn handler(name: &str) -> Option<Handler> {
    let handler: fn(&mut Call) -> usize = match name {
        "__tgt_push_mapper_component" => push,
        "__tgt_mapper_num_components" => count,
        _ => return None,
    };
    Some(Box::new(handler))
}

fn count(call: &mut Call) -> usize {
    // SAFETY: the pointer is set only while `parts` waits for the mapper, on this thread.
    unsafe { PARTS.get().as_ref() }.map_or_else(|| call.forward(), Vec::len)
}

fn push(call: &mut Call) -> usize {
    let kind = call.word(4) as u64;
    // SAFETY: each pointer is set only while its owner waits for the mapper, on this thread.
    let (parts, needed) = unsafe { (PARTS.get().as_mut(), &*NEEDED.get()) };
    if let Some(parts) = parts {
        parts.push(flags::clause(call.word(1), call.word(2), call.word(3), kind));
        return 0;
    }
    if let Some((&is_needed, rest)) = needed.split_first() {
        NEEDED.set(rest);
        call.set(4, flags::edited(kind, if is_needed { Fate::Kept } else { Fate::Dropped }) as usize);
    }
    call.forward()
}
