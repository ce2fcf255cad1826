//! NVIDIA's runtime gets a directive as one call for each variable, between a start and an end.
//!
//! The meanings here are inferred from the values in compiled programs. An item that is not understood is left to the runtime,
//! and no argument is ever changed.

use super::call::{Call, Handler, of_the_program, or_stop};
use super::directives;
use crate::backend::runtime::seen::{self, Mapping};
use crate::diagnostics::results;
use crate::error::Result;
use crate::host::MAX_RANK;
use crate::host::memory::{try_copy, word_in};
use crate::run::context;
use crate::verbs::{self, Clause, Construct, Directive, EntryPoints, Fate, IfAbsent, Remainder, Role};
use std::cell::RefCell;
use std::ops::Range;

const ENTER_DATA: i32 = 4;
const EXIT_DATA: i32 = 5;
/// Any other kind is taken for a data region, which costs a kernel only time.
const KERNELS: [i32; 2] = [3, 16];

const MAY_ALLOCATE: usize = 0x100;
const TO: usize = 0x400;
const FROM: usize = 0x800;
const DELETE: usize = 0x4000;
/// Every flag that has been seen. The others say where a clause came from, and do not change what it means.
const SEEN: usize = 0x11_600a_6f00;
/// The first index, the stride, and the count twice.
const DIMENSION_BYTES: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    On,
    Off,
    Up,
    Down,
    Attach,
}

/// One variable of a directive.
struct Item {
    action: Action,
    rank: i32,
    host: usize,
    /// The word that points at it, or zero.
    link: usize,
    dimensions: usize,
    element_len: usize,
    flags: usize,
}

#[derive(Default)]
struct Thread {
    /// The kind of the directive that it has started, if that start was seen.
    kind: Option<i32>,
    /// What is left to do at the end of that directive.
    due: Vec<Remainder>,
    /// The same for the end of each data region or kernel that it is in.
    regions: Vec<Vec<Remainder>>,
}

thread_local!(static THREAD: RefCell<Thread> = RefCell::default());

fn with_thread<T: Default>(work: impl FnOnce(&mut Thread) -> T) -> T {
    THREAD.try_with(|thread| work(&mut thread.borrow_mut())).unwrap_or_default()
}

pub fn handler(name: &str) -> Option<Handler> {
    let handler: fn(&mut Call) -> usize = match name {
        "__pgi_uacc_dataenterstart2" | "__nvomp_dataenterstart" => |call| start(call, false),
        "__pgi_uacc_dataexitstart2" | "__nvomp_dataexitstart" => |call| start(call, true),
        "__pgi_uacc_dataonb" | "__nvomp_dataon" => |call| item(call, Item::mapped(call, Action::On, 14)),
        "__pgi_uacc_dataoffb2" | "__nvomp_dataoff" => |call| item(call, Item::mapped(call, Action::Off, 13)),
        // The second name was not seen, but follows from its partner.
        "__pgi_uacc_dataupa" | "__nvomp_dataup" => |call| item(call, Item::updated(call, Action::Up)),
        "__pgi_uacc_datadowna" | "__nvomp_datadown" => |call| item(call, Item::updated(call, Action::Down)),
        "__pgi_uacc_attach_asyncf" => |call| item(call, Item::attached(call)),
        "__pgi_uacc_dataenterdone"
        | "__nvomp_dataenterdone"
        | "__pgi_uacc_dataexitdone"
        | "__nvomp_dataexitdone" => done,
        _ => return None,
    };
    Some(of_the_program(handler))
}

impl Item {
    fn mapped(call: &Call, action: Action, flags: usize) -> Self {
        let [host, link, dimensions, element_len, flags] =
            [3, 4, 7, 8, flags].map(|argument| call.word(argument));
        Item { action, rank: call.int(6), host, link, dimensions, element_len, flags }
    }

    fn updated(call: &Call, action: Action) -> Self {
        let [host, dimensions, element_len, flags] = [3, 6, 7, 10].map(|argument| call.word(argument));
        Item { action, rank: call.int(5), host, link: 0, dimensions, element_len, flags }
    }

    fn attached(call: &Call) -> Self {
        Item {
            action: Action::Attach,
            rank: 0,
            host: 0,
            link: call.word(0),
            dimensions: 0,
            element_len: 0,
            flags: 0,
        }
    }

    /// Its bytes, if it is a scalar or a whole contiguous array.
    fn range(&self) -> Option<Range<usize>> {
        let rank = usize::try_from(self.rank).ok().filter(|&rank| rank <= MAX_RANK)?;
        let dimensions =
            if rank == 0 { Vec::new() } else { try_copy(self.dimensions, rank * DIMENSION_BYTES)? };
        let mut elements = 1usize;
        for dimension in dimensions.chunks(DIMENSION_BYTES) {
            let [first, stride, count, extent] = [0, 1, 2, 3].map(|index| word_in(dimension, index));
            if first != 0 || count != extent || (stride != elements && count > 1) {
                return None;
            }
            elements = elements.checked_mul(count)?;
        }
        Some(self.host..self.host.checked_add(elements.checked_mul(self.element_len)?)?)
    }

    /// The data first, then its link.
    fn clauses(&self, construct: Construct) -> Option<Vec<Clause>> {
        let link = Clause::new(Role::Link, self.link, 8);
        if self.action == Action::Attach {
            return Some(vec![link]);
        }
        let has = |flag: usize| self.flags & flag != 0;
        let range = self.range()?;
        let data =
            Clause::new(if range.is_empty() { Role::Other } else { Role::Data }, range.start, range.len());
        let data = match construct {
            Construct::Update => Clause {
                to: self.action == Action::Up,
                from: self.action == Action::Down,
                if_absent: IfAbsent::Fail,
                ..data
            },
            _ if has(!SEEN) => return None,
            Construct::Exit => Clause { from: has(FROM), finalize: has(DELETE), ..data },
            _ => Clause {
                to: has(TO),
                from: has(FROM),
                if_absent: if has(MAY_ALLOCATE) { IfAbsent::Map } else { IfAbsent::Fail },
                word: Some(self.link).filter(|&word| word != 0),
                ..data
            },
        };
        Some(vec![data, link])
    }
}

fn start(call: &mut Call, is_exit: bool) -> usize {
    let kind = call.int(9);
    with_thread(|thread| {
        thread.kind = Some(kind);
        match kind {
            ENTER_DATA | EXIT_DATA => {}
            _ if is_exit => thread.due = thread.regions.pop().unwrap_or_default(),
            _ => thread.regions.push(Vec::new()),
        }
    });
    call.forward()
}

fn item(call: &mut Call, item: Item) -> usize {
    let result = if or_stop(|| before_runtime(&item)) { call.forward() } else { 0 };
    if item.action == Action::On {
        seen::note_mapped([item.host].into_iter(), Mapping::Uncounted);
    }
    result
}

/// Returns whether the runtime is to get the item.
fn before_runtime(item: &Item) -> Result<bool> {
    let kind = with_thread(|thread| thread.kind);
    let construct = match (item.action, kind) {
        (Action::Up | Action::Down, _) => Construct::Update,
        (Action::On | Action::Attach, Some(ENTER_DATA)) => Construct::Enter,
        (Action::Off, Some(EXIT_DATA)) => Construct::Exit,
        (Action::Off, _) => return Ok(end_of_region(item, kind.is_some())),
        (_, Some(kind)) if !KERNELS.contains(&kind) => Construct::Region,
        _ => Construct::Launch,
    };
    let is_standalone = !matches!(construct, Construct::Launch | Construct::Region);
    if !is_standalone {
        seen::note_launch();
    }
    if context::first().is_none() {
        return Ok(true);
    }
    let Some(clauses) = item.clauses(construct) else {
        if is_standalone {
            results::warn_of_unread_clause(item.host, construct == Construct::Update)?;
        }
        return Ok(true);
    };
    let mut directive = Directive { construct, entry_points: EntryPoints::Nvidia, device: None, clauses };
    let Some((fates, remainder)) = directives::before_runtime_inside(&mut directive, |_| {})? else {
        return Ok(true);
    };
    match construct {
        Construct::Update => remainder.finish()?,
        Construct::Launch | Construct::Query | Construct::Associate => {}
        Construct::Region => {
            _ = with_thread(|thread| thread.regions.last_mut().map(|due| due.push(remainder)))
        }
        // The runtime may put off its own copies until the directive's end.
        Construct::Enter | Construct::Exit => with_thread(|thread| thread.due.push(remainder)),
    }
    // The program needs the device addresses that the runtime gives a region.
    Ok(!is_standalone || fates[0] != Fate::Dropped)
}

/// The runtime keeps such an item, and may copy records back with the device's links in them.
fn end_of_region(item: &Item, is_end_seen: bool) -> bool {
    let mut remainder = None;
    if let Some(range) = item.range().filter(|_| item.flags & FROM != 0 && is_end_seen) {
        verbs::protect_descriptors(&range, &mut remainder);
    }
    with_thread(|thread| thread.due.extend(remainder));
    true
}

fn done(call: &mut Call) -> usize {
    let result = call.forward();
    let due = with_thread(|thread| {
        thread.kind = None;
        std::mem::take(&mut thread.due)
    });
    or_stop(|| due.into_iter().try_for_each(Remainder::finish));
    result
}
