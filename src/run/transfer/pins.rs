//! Page locks on the program's own arrays.
//!
//! The driver goes on using the old pages after an array is freed and its addresses are mapped again.
//! So each array is also locked with `mlock`, which the kernel forgets with the mapping, and which can be asked about.

use crate::backend::Device;
use crate::host::memory::page_size;
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::ops::Range;

/// Each array takes a copy of its own, so smaller ones do better packed together.
pub const SMALLEST_PINNED: usize = 512 << 10;

/// The arrays that should be page-locked, by their starts.
#[derive(Default)]
pub struct Pins(Mutex<BTreeMap<usize, Pin>>);

struct Pin {
    array: Range<usize>,
    /// Otherwise copies are still right, but the driver stages them itself.
    is_locked: bool,
}

pub(super) fn whole_pages(range: &Range<usize>) -> Range<usize> {
    range.start.next_multiple_of(page_size())..range.end / page_size() * page_size()
}

fn has_locked_page(pages: Range<usize>) -> bool {
    // SAFETY: with these flags the call changes nothing; it fails with EBUSY if a page is locked.
    let refused =
        unsafe { libc::msync(pages.start as *mut _, pages.len(), libc::MS_INVALIDATE | libc::MS_ASYNC) } != 0;
    refused && std::io::Error::last_os_error().raw_os_error() == Some(libc::EBUSY)
}

impl Pin {
    /// Allocators give memory back whole or from the top, so the two ends tell.
    fn is_intact(&self) -> bool {
        let pages = whole_pages(&self.array);
        [pages.start, pages.end - page_size()]
            .into_iter()
            .all(|page| has_locked_page(page..page + page_size()))
    }

    /// An array that someone else has locked is left alone, since it could not be guarded.
    fn lock(&mut self, device: &dyn Device) {
        let pages = whole_pages(&self.array);
        if has_locked_page(pages.clone()) {
            return;
        }
        // SAFETY: locking changes no contents.
        let is_guarded =
            unsafe { libc::mlock(pages.start as *const _, pages.len()) } == 0 && self.is_intact();
        self.is_locked = is_guarded && device.pin(self.array.clone(), false);
        if !self.is_locked {
            unguard(pages);
        }
    }

    fn unlock(&mut self, device: &dyn Device) {
        if std::mem::take(&mut self.is_locked) {
            device.unpin(self.array.start);
            unguard(whole_pages(&self.array));
        }
    }
}

fn unguard(pages: Range<usize>) {
    // SAFETY: unlocking changes no contents, and fails harmlessly on pages that are gone.
    unsafe { libc::munlock(pages.start as *const _, pages.len()) };
}

impl Pins {
    /// Returns whether the array is now page-locked.
    pub fn add(&self, device: &dyn Device, array: Range<usize>) -> bool {
        let mut pin = Pin { array, is_locked: false };
        pin.lock(device);
        pin.is_locked.then(|| self.0.lock().insert(pin.array.start, pin)).is_some()
    }

    /// Whether one of these locks, which may have outlived its pages, covers a byte of `range`.
    pub(super) fn meets(&self, range: &Range<usize>) -> bool {
        self.0.lock().range(..range.end).next_back().is_some_and(|(_, pin)| range.start < pin.array.end)
    }

    pub fn remove(&self, device: &dyn Device, start: usize) {
        self.0.lock().remove(&start).iter_mut().for_each(|pin| pin.unlock(device));
    }

    /// Unlocks the arrays whose pages have been given back, before anything else that lies there is copied.
    pub fn unlock_freed(&self, device: &dyn Device) {
        self.0.lock().values_mut().filter(|pin| !pin.is_intact()).for_each(|pin| pin.unlock(device));
    }

    /// Makes it safe for the driver to copy at `address`, by locking its array afresh if that has new pages.
    pub(super) fn renew(&self, device: &dyn Device, address: usize) {
        let mut pins = self.0.lock();
        let holder = pins.range_mut(..=address).next_back().map(|(_, pin)| pin);
        if let Some(pin) =
            holder.filter(|pin| pin.array.contains(&address) && !(pin.is_locked && pin.is_intact()))
        {
            pin.unlock(device);
            pin.lock(device);
        }
    }
}
