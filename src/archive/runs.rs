//! Evenly spaced items of the host's memory, which a table holds one after another.

use crate::host::View;
use std::ops::Range;

#[derive(Clone, Copy)]
pub struct Run {
    pub address: usize,
    pub count: usize,
    pub stride: isize,
    /// The bytes of one item.
    pub len: usize,
}

impl Run {
    pub fn dense(range: Range<usize>) -> Run {
        Run { address: range.start, count: 1, stride: range.len() as isize, len: range.len() }
    }

    /// The elements of a view, in array element order.
    pub fn of(view: &View, mut visit: impl FnMut(Run)) {
        let (address, len) = (view.first, view.element_len);
        if view.is_contiguous() || view.is_empty() {
            return visit(Run { address, count: view.count(), stride: len as isize, len });
        }
        let mut outer = view.clone();
        let inner = outer.dims.remove(0);
        outer
            .elements()
            .for_each(|address| visit(Run { address, count: inner.extent, stride: inner.stride, len }));
    }

    /// The same component of each of its records.
    pub fn member(&self, offset: usize, len: usize) -> Run {
        Run { address: self.address + offset, len, ..*self }
    }

    /// Without its first items.
    pub fn after(self, items: usize) -> Run {
        Run { address: self.item(items), count: self.count - items, ..self }
    }

    /// As one item, if there are no gaps.
    pub fn joined(self) -> Run {
        if self.stride == self.len as isize {
            Run::dense(self.address..self.address + self.bytes())
        } else {
            self
        }
    }

    pub fn bytes(&self) -> usize {
        self.count * self.len
    }

    pub fn item(&self, index: usize) -> usize {
        self.address.wrapping_add_signed(self.stride.wrapping_mul(index as isize))
    }

    pub fn items(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        let run = *self;
        (0..run.count).map(move |index| run.item(index)..run.item(index) + run.len)
    }

    /// It must have an item.
    pub fn span(&self) -> Range<usize> {
        let last = self.item(self.count - 1);
        self.address.min(last)..self.address.max(last) + self.len
    }

    /// Its parts of about `most` bytes. An item is cut only at a multiple of `unit`.
    pub fn cut(self, most: usize, unit: usize) -> impl Iterator<Item = Run> {
        let (at_once, width) = ((most / self.len.max(1)).max(1), most.next_multiple_of(unit.max(1)));
        (0..self.count).step_by(at_once).flat_map(move |index| {
            (0..self.len).step_by(width).map(move |offset| Run {
                address: self.item(index) + offset,
                count: at_once.min(self.count - index),
                len: width.min(self.len - offset),
                ..self
            })
        })
    }

    /// # Safety
    /// Its items must be readable, and `to` must have room for them.
    pub unsafe fn gather(&self, to: *mut u8) {
        for (index, item) in self.items().enumerate() {
            // SAFETY: passed on to the caller.
            unsafe { to.add(index * self.len).copy_from_nonoverlapping(item.start as *const u8, self.len) };
        }
    }

    /// # Safety
    /// Its items must be the caller's to write.
    pub unsafe fn scatter(&self, bytes: &[u8]) {
        for (item, bytes) in self.items().zip(bytes[..self.bytes()].chunks(self.len.max(1))) {
            // SAFETY: passed on to the caller.
            unsafe { (item.start as *mut u8).copy_from(bytes.as_ptr(), self.len) };
        }
    }
}
