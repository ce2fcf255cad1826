//! What fmirror does for a directive after the runtime has done its part, and has met the directive's dependences.

use super::launch::StandIn;
use super::values::move_values;
use super::{Clause, Construct, exit};
use crate::backend::Direction;
use crate::error::Result;
use crate::host::memory::try_copy;
use crate::run::context::{self, DeviceContext};
use crate::table::{BlockFlags, Subset};
use crate::verbs::steps::{call, watched};
use std::ops::Range;

pub enum Step {
    Move(Range<usize>, Subset, Direction),
    Exit {
        clause: Clause,
        is_region: bool,
    },
    /// For `FMIRROR_COHERENT`, after a kernel.
    Reconcile,
    /// The end of a region whose count may still be deferred.
    DeferredExit(Clause),
    /// The runtime may copy records back whole. These are the host's descriptors in them, by address.
    Restore(Range<usize>, Vec<(usize, Vec<u8>)>),
}

pub struct Remainder {
    pub(super) context: &'static DeviceContext,
    pub(super) construct: Construct,
    pub(super) steps: Vec<Step>,
    pub stand_ins: Vec<StandIn>,
}

impl Remainder {
    pub(super) fn new(context: &'static DeviceContext, construct: Construct) -> Self {
        Remainder { context, construct, steps: Vec::new(), stand_ins: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    pub fn finish(mut self) -> Result<()> {
        self.steps.retain(|step| match step {
            Step::DeferredExit(clause) => {
                !self.context.lock_as_it_is().table.write().deferred.take_back(clause.range.clone(), true)
            }
            _ => true,
        });
        if self.is_empty() {
            return Ok(());
        }
        call::named(self.construct.name(), None, || {
            let state = &mut *self.context.lock()?;
            for step in self.steps {
                match step {
                    Step::Move(range, subset, direction) => move_values(state, &range, &subset, direction)?,
                    Step::Exit { clause, is_region } => exit::exit(state, &clause, is_region)?,
                    Step::Reconcile => watched::after_kernel(state)?,
                    Step::DeferredExit(clause) => exit::exit(state, &clause, true)?,
                    Step::Restore(range, descriptors) => {
                        state.context.wait_until_idle()?;
                        for (address, bytes) in descriptors {
                            // SAFETY: the runtime has overwritten these descriptors, and this restores them.
                            unsafe {
                                (address as *mut u8).copy_from_nonoverlapping(bytes.as_ptr(), bytes.len())
                            };
                        }
                        // The mirror's count has kept the runtime from copying.
                        let is_kept =
                            state.table.find(&range).is_some_and(|id| state.memory.keeps_mapped(id));
                        if is_kept {
                            move_values(state, &range, &Subset::All, Direction::ToHost)?;
                        }
                    }
                }
            }
            Ok(())
        })
    }
}

/// Whether a range has mirrored records in memory that a directive mapped.
#[inline]
fn has_foreign_records(context: &DeviceContext, range: &Range<usize>) -> bool {
    let table = context.table();
    table.overlapping(range.clone()).any(|id| table[id].is(BlockFlags::FOREIGN) && table[id].has_links())
}

pub(super) fn restoring(context: &DeviceContext, range: &Range<usize>) -> Step {
    let table = context.table();
    let descriptors = table.overlapping(range.clone()).flat_map(|id| table.descriptors_in(id, range));
    let saved = descriptors.filter_map(|bytes| Some((bytes.start, try_copy(bytes.start, bytes.len())?)));
    Step::Restore(range.clone(), saved.collect())
}

/// For a data region that is about to copy such records back, with the device's links in them.
pub fn protect_descriptors(range: &Range<usize>, remainder: &mut Option<Remainder>) {
    if let Some(context) = context::all().find(|context| has_foreign_records(context, range)) {
        let remainder = remainder.get_or_insert_with(|| Remainder::new(context, Construct::Region));
        remainder.steps.push(restoring(context, range));
    }
}
