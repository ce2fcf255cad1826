//! NVIDIA's runtime gets a directive as one call for each variable, between a start and an end.
//!
//! The meanings here are inferred from the values in compiled programs. An item that is not understood is left to the runtime.

use super::directives::may_act;
use crate::context;
use crate::diagnostics::results;
use crate::error::Result;
use crate::layout::MAX_RANK;
use crate::layout::memory::{try_copy, word_in};
use crate::ops::{self, Clause, Construct, Directive, EntryPoints, Fate, Remainder, Role};
use crate::runtime::wrappers;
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

/// `wrappers/nvidia.h` lists these in the same order.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Eq)]
#[allow(dead_code, reason = "the wrappers make these")]
enum Action {
    On,
    Off,
    Up,
    Down,
    Attach,
}

/// One variable of a directive.
#[repr(C)]
pub struct Item {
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

impl Item {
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
        let link = Clause::new(Role::Link, self.link..self.link.checked_add(8)?);
        if self.action == Action::Attach {
            return Some(vec![link]);
        }
        let has = |flag: usize| self.flags & flag != 0;
        let data = Clause::new(Role::Data, self.range()?);
        let data = match construct {
            Construct::Update => {
                Clause { to: self.action == Action::Up, from: self.action == Action::Down, ..data }
            }
            _ if has(!SEEN) => return None,
            Construct::Exit => Clause { from: has(FROM), is_forced: has(DELETE), ..data },
            _ => Clause {
                to: has(TO),
                from: has(FROM),
                is_forced: !has(MAY_ALLOCATE),
                word: Some(self.link).filter(|&word| word != 0),
                ..data
            },
        };
        Some(vec![data, link])
    }
}

pub fn start(kind: i32, is_exit: bool) {
    with_thread(|thread| {
        thread.kind = Some(kind);
        match kind {
            ENTER_DATA | EXIT_DATA => {}
            _ if is_exit => thread.due = thread.regions.pop().unwrap_or_default(),
            _ => thread.regions.push(Vec::new()),
        }
    });
}

/// Returns whether the runtime is to get the item.
pub fn item(item: &Item) -> Result<bool> {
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
        wrappers::note_launch();
    }
    if item.action == Action::On {
        wrappers::note_mapped([item.host].into_iter());
    }
    if context::first().is_none() || !may_act() {
        return Ok(true);
    }
    let Some(mut clauses) = item.clauses(construct) else {
        if is_standalone {
            results::warn_of_unread_clause(item.host, construct == Construct::Update)?;
        }
        return Ok(true);
    };
    // An update does not say whose component it names, which matters if that was reallocated.
    if let Some(word) =
        (construct == Construct::Update).then(|| ops::link_to_reallocated(item.host)).flatten()
    {
        clauses[0].word = Some(word);
        clauses[0].is_forced = true;
        clauses[1] = Clause::new(Role::Link, word..word + 8);
    }
    if !context::all().any(|context| ops::may_concern(context, construct, clauses.iter().cloned())) {
        return Ok(true);
    }
    let directive = Directive { construct, entry_points: EntryPoints::Nvidia, device: None, clauses };
    let Some((fates, remainder)) = ops::take_share(&directive)? else { return Ok(true) };
    match construct {
        Construct::Update => remainder.finish()?,
        Construct::Launch => {}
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
    if let Some(range) = item.range().filter(|_| item.flags & FROM != 0 && is_end_seen && may_act()) {
        ops::protect_descriptors(&range, &mut remainder);
    }
    with_thread(|thread| thread.due.extend(remainder));
    true
}

pub fn done() -> Result<()> {
    let due = with_thread(|thread| {
        thread.kind = None;
        std::mem::take(&mut thread.due)
    });
    due.into_iter().filter(|_| may_act()).try_for_each(Remainder::finish)
}
