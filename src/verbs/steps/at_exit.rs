//! What happens to mirrors when the process ends.

use crate::diagnostics::{report, results, warnings};
use crate::error::{Result, Status};
use crate::process;
use crate::run::context::{self, DeviceContext};
use std::sync::Once;

/// Call it once a device is open. Exit handlers run last to first, so this one then precedes the runtime's and the driver's.
pub fn watch() {
    static STARTED: Once = Once::new();
    // SAFETY: the handler is a plain function of a library that is never unloaded.
    STARTED.call_once(|| _ = unsafe { libc::atexit(at_exit) });
}

extern "C" fn at_exit() {
    process::set_watching(false);
    if process::check_gpu_is_own().and(process::check_locks_are_free()).is_err() {
        return;
    }
    if let Ok(Err(error)) = std::panic::catch_unwind(look_at_what_is_left)
        && error.status == Status::Warning
    {
        warnings::stop(&error);
    }
}

fn look_at_what_is_left() -> Result<()> {
    for mut guard in context::all().filter_map(DeviceContext::try_lock) {
        if guard.context.config.list_at_exit && !guard.table().is_empty() {
            guard.cache.credit_blocks();
            guard.table_mut().unfold();
            eprint!("fmirror: these mirrors are still alive at exit\n{}", report::everything(&guard));
        }
        let ids: Vec<_> = guard.table().ids().collect();
        results::check_abandoned(&guard, ids.into_iter())?;
    }
    Ok(())
}
