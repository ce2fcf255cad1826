//! The program is about to free or reallocate memory.

use crate::context::{self, DeviceContext};
use crate::error::Result;
use crate::ops;
use crate::runtime::wrappers;
use std::ops::Range;

/// Returns the work to do if the allocation may hold a block. Finding that out takes no lock.
///
/// # Safety
/// The address must be one that `free` would accept.
#[inline(always)]
pub unsafe fn before_free(address: usize) -> Option<impl FnOnce() -> Result<()>> {
    if address == 0 || !wrappers::is_watching() || context::all().next().is_none() {
        return None;
    }
    // SAFETY: passed on to the caller.
    let allocation = unsafe { wrappers::allocation_at(address) };
    concerned(&allocation).next()?;
    Some(move || {
        let contexts = concerned(&allocation).filter(|_| !context::is_held_by_this_thread());
        contexts.map(|context| ops::freed(context, allocation.clone())).fold(Ok(()), Result::and)
    })
}

#[inline(always)]
fn concerned(allocation: &Range<usize>) -> impl Iterator<Item = &'static DeviceContext> {
    context::all().filter(|context| context.watch.may_have_start_in(allocation.clone()))
}
