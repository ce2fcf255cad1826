//! What happens to mirrors when the process forks or ends.

use crate::context::{self, DeviceContext};
use crate::diagnostics::{report, results, warnings};
use crate::error::{Result, Status};
use crate::runtime::wrappers;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

static IS_CHILD: AtomicBool = AtomicBool::new(false);

/// Call it once a device is open. Exit handlers run last to first, so this one then precedes the runtime's and the driver's.
pub fn watch() {
    static STARTED: Once = Once::new();
    // SAFETY: the handlers are plain functions of a library that is never unloaded.
    STARTED.call_once(|| unsafe {
        libc::atexit(at_exit);
        libc::pthread_atfork(None, None, Some(in_child));
    });
}

/// A child cannot use its parent's device, and may have inherited a held lock.
extern "C" fn in_child() {
    wrappers::stop_watching();
    IS_CHILD.store(true, Ordering::Relaxed);
}

extern "C" fn at_exit() {
    wrappers::stop_watching();
    if IS_CHILD.load(Ordering::Relaxed) {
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
