//! Warnings go to standard error, once for each cause and path. `FMIRROR_WARNINGS` silences them or makes them errors.

use crate::config::{Config, Warnings};
use crate::error::{Error, Result, bail};
use crate::host::call_site;
use parking_lot::Mutex;
use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// `cause` ends with the remedy. As an error, the warning comes before the call has lost anything.
pub fn warn(config: &Config, path: &str, cause: &'static str) -> Result<()> {
    static GIVEN: Mutex<BTreeSet<(String, &str)>> = Mutex::new(BTreeSet::new());
    match config.warnings {
        Warnings::Error => bail!(Warning, "{path}: {cause}"),
        Warnings::On if GIVEN.lock().insert((without_subscripts(path), cause)) => {
            let place = call_site().map(|place| format!(" (at {place})"));
            let rank = config.rank.map(|rank| format!("rank {rank}: "));
            eprintln!(
                "fmirror: warning: {}{path}: {cause}{}",
                rank.unwrap_or_default(),
                place.unwrap_or_default()
            )
        }
        _ => {}
    }
    Ok(())
}

static IS_STOPPING: AtomicBool = AtomicBool::new(false);

/// For an error where no call can return it. The Fortran runtime closes the program's files on the way out.
pub fn stop(error: &Error) -> ! {
    IS_STOPPING.store(true, Relaxed);
    eprintln!("fmirror: {error}");
    // SAFETY: this may be inside an exit handler. The C library then runs the remaining handlers, where Rust's `exit` aborts.
    unsafe { libc::exit(1) }
}

pub fn is_stopping() -> bool {
    IS_STOPPING.load(Relaxed)
}

/// The records of one array share their warnings.
pub fn without_subscripts(path: &str) -> String {
    path.split(['(', ')']).step_by(2).collect()
}
