//! What the decoders share: fmirror's part of a directive comes before the runtime's, and what remains comes after it.

use super::call::{Call, or_stop};
use crate::backend::runtime::seen::{self, Mapping};
use crate::error::Result;
use crate::run::context;
use crate::verbs::{self, Clause, Construct, Directive, Fate, Remainder, Role};
use std::cell::RefCell;
use std::ops::Range;

/// This thread's open data regions, innermost last.
struct Regions {
    /// Where each one's ranges start in `returned`, and what is left to do at its end.
    open: Vec<(usize, Option<Remainder>)>,
    /// The memory that the regions will copy back. It may be mirrored by then.
    returned: Vec<Range<usize>>,
}

thread_local!(static REGIONS: RefCell<Regions> = const { RefCell::new(Regions { open: Vec::new(), returned: Vec::new() }) });

pub fn may_concern_a_mirror(directive: &Directive) -> bool {
    context::all().any(|context| verbs::may_concern(context, directive))
}

/// `None` if the runtime is to carry the directive out as it is.
/// `relate` adds what each entry learns from the others, which only a directive on a mirror needs.
#[inline(always)]
pub fn before_runtime(
    directive: &mut Directive,
    relate: impl FnOnce(&mut [Clause]),
) -> Option<(Vec<Fate>, Remainder)> {
    if directive.construct == Construct::Launch {
        seen::note_launch();
    }
    context::first()?;
    or_stop(|| before_runtime_inside(directive, relate))
}

/// The same for a caller that is inside fmirror already.
#[inline(always)]
pub fn before_runtime_inside(
    directive: &mut Directive,
    relate: impl FnOnce(&mut [Clause]),
) -> Result<Option<(Vec<Fate>, Remainder)>> {
    // An update seldom says whose component it names, which matters if that was reallocated.
    if directive.construct == Construct::Update {
        for data in
            directive.clauses.iter_mut().filter(|clause| clause.role == Role::Data && clause.word.is_none())
        {
            data.word = verbs::link_to_reallocated(&data.range);
        }
    }
    if !may_concern_a_mirror(directive) {
        return Ok(None);
    }
    relate(&mut directive.clauses);
    verbs::before_runtime(directive)
}

/// For when the runtime has done its part.
pub fn finish(directive: &Directive, taken: Option<(Vec<Fate>, Remainder)>) {
    let (fates, remainder) = taken.unzip();
    let is_left = |(index, _): &(usize, _)| fates.as_ref().is_none_or(|fates| fates[*index] != Fate::Dropped);
    let left = || directive.clauses.iter().enumerate().filter(is_left).map(|(_, clause)| clause);
    let mapping = match directive.construct {
        Construct::Enter => Some(Mapping::Entered),
        Construct::Exit => Some(Mapping::Exited),
        Construct::Region | Construct::Associate => Some(Mapping::Uncounted),
        Construct::Launch | Construct::Update | Construct::Query => None,
    };
    if let Some(mapping) = mapping {
        let data =
            left().flat_map(Clause::pieces).filter(|piece| matches!(piece.role, Role::Data | Role::Empty));
        seen::note_mapped(data.map(|piece| piece.range.start), mapping);
    }
    if directive.construct != Construct::Region {
        return finish_remainder(remainder);
    }
    // A region that finds its memory mirrored did not map it, and so will not copy it back.
    let is_mirrored =
        |range| fates.is_some() && or_stop(|| Ok(context::holding(range, |_, _, _| ()).is_some()));
    let returned = left().filter(|clause| clause.from && !is_mirrored(&clause.range));
    _ = REGIONS.try_with(|regions| {
        let regions = &mut *regions.borrow_mut();
        regions.open.push((regions.returned.len(), remainder));
        regions.returned.extend(returned.map(|clause| clause.range.clone()));
    });
}

#[inline(always)]
fn finish_remainder(remainder: Option<Remainder>) {
    if let Some(remainder) = remainder.filter(|remainder| !remainder.is_empty()) {
        or_stop(|| remainder.finish());
    }
}

pub fn end_region(call: &mut Call) -> usize {
    let end = |regions: &RefCell<Regions>| {
        let regions = &mut *regions.borrow_mut();
        let (first, mut remainder) = regions.open.pop()?;
        if regions.returned.len() > first {
            or_stop(|| {
                regions
                    .returned
                    .drain(first..)
                    .for_each(|range| verbs::protect_descriptors(&range, &mut remainder));
                Ok(())
            });
        }
        remainder
    };
    let remainder = REGIONS.try_with(end).ok().flatten();
    let result = call.forward();
    finish_remainder(remainder);
    result
}
