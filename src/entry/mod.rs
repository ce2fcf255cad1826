//! The one panic boundary. Every call and every hook enters fmirror through it.

mod traps;

use crate::config;
use crate::error::{Error, Result, error};
use crate::host::{call_site, names};
use crate::process::{self, Inside};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Turns a panic into an error, after which every call fails. It adds the rank and the place of the call to any error.
#[inline]
pub fn catch<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    process::check_is_usable()?;
    let _inside = Inside::enter();
    let _masked = traps::mask();
    let outcome = catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        process::note_panic();
        let cause =
            panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Err(error!(Internal, "a defect in fmirror ({}); please report it", cause.unwrap_or("unknown")))
    });
    names::forget();
    outcome.map_err(|error| {
        let rank = config::get().ok().and_then(|config| config.rank).map(|rank| format!("rank {rank}"));
        call_site().into_iter().chain(rank).fold(error, Error::within)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::Status;

    #[test]
    fn nothing_runs_after_a_panic() {
        let first = catch::<()>(|| panic!("on purpose")).unwrap_err();
        assert!(first.status == Status::Internal && first.message.contains("on purpose"));
        assert!(catch(|| Ok(())).unwrap_err().message.contains("an earlier call met a defect"));
    }
}
