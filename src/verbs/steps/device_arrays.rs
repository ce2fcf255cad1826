//! An array that the program has allocated on the device is its own mirror: it is present, and nothing moves.

use crate::backend;
use crate::error::{Error, Result, Status};
use crate::host::{Object, memory};
use crate::run::context;
use std::ops::Range;

/// The caller must have no device locked.
pub fn is_the_programs(span: &Range<usize>) -> bool {
    !span.is_empty()
        && !memory::is_in_heap(span)
        && backend::is_device_only(span.start)
        && !context::all().any(|context| context.lock_as_it_is().memory.is_in_a_mirror(span.start))
}

/// Forgives a call that has failed only because its object is such an array.
#[cold]
pub fn accept(object: &Object, error: Error) -> Result<()> {
    if error.status == Status::NotMirrored && is_the_programs(&object.span()) { Ok(()) } else { Err(error) }
}
