//! The scan of one run of records, and its quick way for the slots that need no decision.

use super::steps::Filter;
use super::{Link, LinkFlags, RecordRun, Rule};
use crate::error::Error;
use crate::host::Slot;

pub struct Scan<'a> {
    pub run: &'a RecordRun,
    /// The link that leads to the records.
    pub via: &'a Link,
    /// The links that the device has for the slots which are still to be read.
    pub history: &'a [Link],
    pub links: Vec<Link>,
    pub has_changes: bool,
    /// The links that are null on the device although they are not on the host, by their positions.
    pub dropped: Vec<(u32, Dropped)>,
    /// The positions of the links whose targets must be scanned in turn.
    pub deeper: Vec<(u32, Filter)>,
}

pub enum Dropped {
    /// As `pointers=` asks.
    AsAsked,
    /// The same, but it could be an allocatable.
    Undecided,
    /// The call will fail for this cause.
    Fault(Error),
}

/// The address of a record, and its next slot.
pub struct Cursor {
    pub record: usize,
    pub slot: usize,
}

impl<'a> Scan<'a> {
    /// Adds links while they are null or plain arrays, and are either new to the device or unchanged.
    /// Returns the first other slot, with the cursor just past it; `None` at the end of the run.
    #[inline(never)]
    pub fn read_quickly(&mut self, cursor: &mut Cursor) -> Option<&'a Slot> {
        let RecordRun { memory, ty, steps, covered, is_doubted, .. } = self.run;
        if ty.slots.is_empty() {
            return None;
        }
        let Cursor { mut record, slot: mut next } = *cursor;
        let mut history = self.history;
        let is_new = history.is_empty();
        let end = memory.range().end;
        let count = self.links.len();
        let other = loop {
            let Some(slot) = ty.slots.get(next) else {
                record += ty.size;
                next = 0;
                if record < end { continue } else { break None }
            };
            next += 1;
            let step = &steps.chains[slot.chain];
            if step.filter.is_none()
                || step.inherited == Rule::SKIPPED
                || step.has_owners
                || !covered.is_empty()
            {
                break Some(slot);
            }
            let word = record + slot.offset;
            let descriptor = slot.indirect.descriptor(memory, word);
            let Some(mut link) = Link::read_quickly(
                word,
                slot.indirect,
                descriptor,
                step.plain_array.as_ref().filter(|_| !is_doubted),
                step.inherited,
            ) else {
                break Some(slot);
            };
            match history.split_first() {
                None if is_new => link.set(LinkFlags::CHANGED, true),
                Some((old, rest)) if link.continues(old) => {
                    link.block = old.block;
                    link.inherit(LinkFlags::ATTACHED, old);
                    link.set(LinkFlags::WAS_FOLLOWED, link.is_followed());
                    history = rest;
                }
                _ => break Some(slot),
            }
            link.set(LinkFlags::CREATE, step.storage_only);
            self.links.push(link);
        };
        self.has_changes |= is_new && self.links.len() > count;
        self.history = history;
        *cursor = Cursor { record, slot: next };
        other
    }
}

/// Drops the links up to `word` from `history`, and returns the one at `word` if it is a descriptor of this size.
#[inline(always)]
pub fn take_history<'a>(history: &mut &'a [Link], word: usize, size: usize) -> Option<&'a Link> {
    while let Some((old, rest)) = history.split_first().filter(|(old, _)| old.word <= word) {
        *history = rest;
        if old.word == word {
            let fits = old.component.is_some_and(|component| component.size == size);
            return (fits && !old.has(LinkFlags::RELEASED)).then_some(old);
        }
    }
    None
}
