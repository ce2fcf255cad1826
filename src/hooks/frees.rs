//! The program is about to free or reallocate memory.

use super::allocators::{self, Sizing};
use crate::context;
use crate::error::Result;
use crate::layout::memory::PAGE;
use crate::ops;
use crate::runtime::wrappers;
use std::ops::Range;

/// The allocation at an address, if a block may lie in it. This runs in every `free`, and takes no lock.
///
/// # Safety
/// The address must be one that `free` would accept.
#[inline(always)]
pub unsafe fn watched_allocation(address: usize) -> Option<Range<usize>> {
    if address == 0 || !wrappers::is_watching() {
        return None;
    }
    let mut context = context::first()?;
    // SAFETY: passed on to the caller.
    let allocation = unsafe { wrappers::allocation_at(address) };
    while !context.watch.may_have_start_in(allocation.clone()) {
        context = context.next()?;
    }
    Some(allocation)
}

/// As `watched_allocation`, for the allocator of a Fortran runtime.
///
/// # Safety
/// As for `take_allocation`, unless the address is null.
pub unsafe fn watched_fortran_allocation(address: usize, sizing: Sizing) -> Option<Range<usize>> {
    // An array without elements may have a small number for its address.
    if address < PAGE
        || !wrappers::is_watching()
        || !(matches!(sizing, Sizing::Noted) || context::first().is_some())
    {
        return None;
    }
    // SAFETY: passed on to the caller.
    let allocation = unsafe { allocators::take_allocation(address, sizing) };
    context::all().any(|context| context.watch.may_have_start_in(allocation.clone())).then_some(allocation)
}

pub fn before_free(allocation: Range<usize>) -> Result<()> {
    if context::is_held_by_this_thread() {
        return Ok(());
    }
    let concerned = context::all().filter(|context| context.watch.may_have_start_in(allocation.clone()));
    concerned.map(|context| ops::freed(context, allocation.clone())).fold(Ok(()), Result::and)
}
