//! The one panic boundary. Every call and every hook enters fmirror through it.

mod traps;

use crate::error::{Error, Result, error};
use crate::host::{call_site, names};
use crate::process::{self, Inside};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Turns a panic into an error, and adds the place of the call to any error.
#[inline]
pub fn catch<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    process::check_locks_are_free()?;
    let _inside = Inside::enter();
    let _masked = traps::mask();
    let outcome = catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let cause =
            panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Err(error!(Internal, "a defect in fmirror ({}); please report it", cause.unwrap_or("unknown")))
    });
    names::forget();
    outcome.map_err(|error| call_site().into_iter().fold(error, Error::within))
}
