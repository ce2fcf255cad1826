//! A runtime is about to carry out a directive. fmirror takes the clauses that concern mirrors, and leaves it the rest.

use super::list::{EditedList, MapList};
use crate::context;
use crate::error::Result;
use crate::ops::{self, Clause, Construct, Directive, EntryPoints, Fate, Remainder, Role};
use crate::runtime::wrappers;
use std::cell::RefCell;
use std::ops::Range;

/// What must last, and what is left to do, while the runtime does its share.
pub struct Pending {
    pub list: Option<EditedList>,
    remainder: Option<Remainder>,
}

/// This thread's open data regions, innermost last.
struct Regions {
    /// Where each one's ranges start in `returned`, and what is left to do at its end.
    open: Vec<(usize, Option<Box<Remainder>>)>,
    /// The memory that the regions will copy back. It may be mirrored by then.
    returned: Vec<Range<usize>>,
}

thread_local!(static REGIONS: RefCell<Regions> = const { RefCell::new(Regions { open: Vec::new(), returned: Vec::new() }) });

pub fn may_act() -> bool {
    wrappers::is_watching() && !context::is_held_by_this_thread()
}

/// `device` is `None` for the current one.
#[inline(always)]
pub fn before_directive(
    construct: Construct,
    device: Option<usize>,
    list: &mut MapList,
) -> Result<Option<Box<Pending>>> {
    match (construct, list.entry_points) {
        (Construct::Launch, _) => wrappers::note_launch(),
        (Construct::Enter, EntryPoints::Llvm) => wrappers::note_mapped(
            list.clauses().filter(|clause| clause.role == Role::Data).map(|clause| clause.range.start),
        ),
        _ => {}
    }
    let is_concerned = context::all().any(|context| ops::may_concern(context, construct, list.clauses()));
    let mut pending = if is_concerned && may_act() { share(construct, device, list)? } else { None };
    if construct == Construct::Region {
        let remainder = pending.as_mut().and_then(|pending| pending.remainder.take().map(Box::new));
        _ = REGIONS.try_with(|regions| {
            let regions = &mut *regions.borrow_mut();
            regions.open.push((regions.returned.len(), remainder));
            // A region that finds its memory mirrored did not map it, and so will not copy it back.
            let returned =
                list.clauses().filter(|clause| clause.from && !(is_concerned && is_mirrored(clause)));
            regions.returned.extend(returned.map(|clause| clause.range));
        });
    }
    Ok(pending)
}

fn is_mirrored(clause: &Clause) -> bool {
    context::holding(&clause.range, |_, _| ()).is_some()
}

#[inline(never)]
fn share(construct: Construct, device: Option<usize>, list: &mut MapList) -> Result<Option<Box<Pending>>> {
    if let Some(context) = context::first().filter(|first| first.next().is_none()) {
        if ops::suits_the_runtime(context, construct, list.entry_points, list.clauses()) {
            return Ok(None);
        }
        if ops::only_counts(context, construct, list.entry_points, list.clauses()) {
            return Ok(Some(Box::new(Pending { list: Some(EditedList::emptied()), remainder: None })));
        }
    }
    let directive =
        Directive { construct, entry_points: list.entry_points, device, clauses: list.all_clauses() };
    let Some((fates, remainder)) = ops::take_share(&directive)? else { return Ok(None) };
    let is_edited = fates.iter().any(|&fate| fate != Fate::Kept) || !remainder.stand_ins.is_empty();
    let list = is_edited.then(|| list.edit(construct, &fates, &remainder.stand_ins));
    Ok((list.is_some() || !remainder.is_empty())
        .then(|| Box::new(Pending { list, remainder: Some(remainder) })))
}

#[inline(always)]
pub fn before_region_end() -> Result<Option<Box<Pending>>> {
    let end = |regions: &RefCell<Regions>| {
        let regions = &mut *regions.borrow_mut();
        let (first, remainder) = regions.open.pop()?;
        let mut remainder = remainder.map(|remainder| *remainder);
        for range in regions.returned.drain(first..) {
            if may_act() {
                ops::protect_descriptors(&range, &mut remainder);
            }
        }
        remainder
    };
    let remainder = REGIONS.try_with(end).ok().flatten();
    Ok(remainder.map(|remainder| Box::new(Pending { list: None, remainder: Some(remainder) })))
}

impl Pending {
    pub fn finish(self) -> Result<()> {
        self.remainder.filter(|_| may_act()).map_or(Ok(()), Remainder::finish)
    }
}
