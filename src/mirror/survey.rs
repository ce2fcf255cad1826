//! Walks a host object against the books of a site.

use super::block::Block;
use super::books::Books;
use super::heap::Heap;
use super::site::Turn;
use crate::device::Device;
use crate::error::{Error, Result, bail, error};
use crate::layout::Object;
use crate::layout::descriptor::UNDEFINED;
use crate::layout::memory::{self, PAGE};
use crate::plan::{BlockId, Link, NO_BLOCK, Plan, Residence, Rule, Selection, Surroundings, Walk};
use std::cell::Cell;
use std::ops::Range;

pub struct Around<'a> {
    books: &'a Books,
    heap: &'a Heap,
    device: &'a dyn Device,
    /// The pages of the last target that was found readable.
    checked: Cell<(usize, usize)>,
}

impl<'a> Around<'a> {
    pub fn new(books: &'a Books, heap: &'a Heap, device: &'a dyn Device) -> Self {
        Around { books, heap, device, checked: Cell::new((0, 0)) }
    }
}

impl Surroundings for Around<'_> {
    fn history(&self, records: Range<usize>) -> &[Link] {
        let block = self.books.containing(&records).filter(|&id| !self.books.is_parked(id));
        block.map_or(&[], |id| self.books[id].links_in(&records))
    }

    fn residence(&self, range: &Range<usize>) -> Residence {
        let (low, high) = self.checked.get();
        if self.heap.owns(range.start) {
            return Residence::Device;
        }
        if (low <= range.start && range.end <= high) || memory::is_in_heap(range) {
            return Residence::Host;
        }
        if self.books.containing(range).is_some_and(|id| self.books[id].is(Block::DEVICE_ONLY)) {
            return Residence::Host;
        }
        if self.device.owns(range.start) {
            return Residence::Device;
        }
        if !memory::is_readable(range.clone()) {
            return Residence::Unreadable;
        }
        self.checked.set((range.start / PAGE * PAGE, range.end.next_multiple_of(PAGE)));
        Residence::Host
    }
}

/// The link that a call's object would be the target of.
pub fn root_of(object: &Object) -> Result<Link> {
    let mut root = Link::null(0, None, Rule::EVERYTHING);
    root.point_at(object.view(), object.ty()?)?;
    Ok(root)
}

/// An object's type and shape, such as `real(8) array (3,4)`.
pub fn describe(object: &Object) -> String {
    let name = object.ty().map_or("unknown", |ty| &ty.name);
    if object.view().dims.is_empty() {
        format!("{name} scalar")
    } else {
        format!("{name} array {}", object.view().shape())
    }
}

pub fn not_mirrored(object: &Object) -> Error {
    error!(
        NotMirrored,
        "the {} is not on the device; call mirror_copyin first, or mirror_update_device on its parent if it was \
         reallocated (an expression or a section like b(:)%k arrives as a temporary, which is never on the device)",
        describe(object)
    )
}

/// The foreign blocks that a plan uses.
pub fn foreign_blocks(books: &Books, plan: &Plan) -> Vec<BlockId> {
    if !books.has_foreign() {
        return Vec::new();
    }
    let is_foreign = |&id: &BlockId| id != NO_BLOCK && books[id].is(Block::FOREIGN);
    let mut ids: Vec<_> = plan.targets().map(|(_, link)| link.block).filter(is_foreign).collect();
    ids.sort();
    ids.dedup();
    ids
}

impl Turn {
    pub fn walk(&self, books: &Books, object: &Object, selection: &Selection, widens: bool) -> Result<Plan> {
        let around = Around::new(books, &self.state.heap, &*self.site.engine.device);
        object.ty()?;
        match widens.then(|| around.residence(&object.span())) {
            Some(Residence::Device) => bail!(
                InvalidArgument,
                "the {} is device memory already; pass its host name",
                describe(object)
            ),
            Some(Residence::Unreadable) => {
                bail!(BadPointer, "the {} cannot be read; {UNDEFINED}", describe(object))
            }
            None if books.find(&object.span()).is_none() => return Err(not_mirrored(object)),
            _ => {}
        }
        Walk { selection, widens, max_links: self.site.config.max_blocks, surroundings: &around }.plan(object)
    }
}
