//! Warnings go to standard error, once for each cause and path. `FMIRROR_WARNINGS` silences them or makes them errors.

use crate::config::{Config, Warnings};
use crate::error::{Error, Result, bail};
use crate::host::call_site;
use parking_lot::Mutex;
use std::collections::BTreeSet;

/// `cause` ends with the remedy. As an error, the warning comes before the call has lost anything.
pub fn warn(config: &Config, path: &str, cause: &'static str) -> Result<()> {
    static GIVEN: Mutex<BTreeSet<(String, &str)>> = Mutex::new(BTreeSet::new());
    match config.warnings {
        Warnings::Error => bail!(Warning, "{path}: {cause}"),
        Warnings::On if GIVEN.lock().insert((without_subscripts(path), cause)) => {
            let place = call_site().map(|place| format!(" (at {place})"));
            eprintln!("fmirror: warning: {path}: {cause}{}", place.unwrap_or_default())
        }
        _ => {}
    }
    Ok(())
}

/// For an error where no call can return it. Standard error is not buffered, so the message is not lost.
pub fn stop(error: &Error) -> ! {
    eprintln!("fmirror: {error}");
    std::process::exit(1)
}

/// The records of one array share their warnings.
fn without_subscripts(path: &str) -> String {
    path.split(['(', ')']).step_by(2).collect()
}
