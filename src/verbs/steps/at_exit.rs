//! What happens to mirrors when the process ends.

use crate::diagnostics::{coherent, report, results, warnings};
use crate::error::{Result, Status};
use crate::plan::risks::{self, IF_UNBALANCED};
use crate::process;
use crate::run::context::{self, DeviceContext};
use crate::table::BlockFlags;
use std::sync::Once;

/// Call it once a device is open. Exit handlers run last to first, so this one then precedes the runtime's and the driver's.
pub fn register() {
    static STARTED: Once = Once::new();
    // SAFETY: the handler is a plain function of a library that is never unloaded.
    STARTED.call_once(|| _ = unsafe { libc::atexit(at_exit) });
}

extern "C" fn at_exit() {
    process::set_watching(false);
    if process::check_gpu_is_own().and(process::check_is_usable()).is_err() || warnings::is_stopping() {
        return;
    }
    if let Ok(Err(error)) = std::panic::catch_unwind(look_at_what_is_left)
        && error.status == Status::Warning
    {
        warnings::stop(&error);
    }
}

fn look_at_what_is_left() -> Result<()> {
    for mut state in context::all().filter_map(DeviceContext::try_lock) {
        if state.context.config.list_at_exit && !state.table.is_empty() {
            state.reveal_all()?;
            eprint!("fmirror: these mirrors are still alive at exit\n{}", report::everything(&state));
        }
        if state.context.is_coherent() {
            eprint!("{}", coherent::report(&mut state));
        }
        let table = &*state.table;
        let mut at_risk = Vec::new();
        // The stack is no longer the program's.
        for id in table
            .ids()
            .take_while(|_| risks::may_have_any(table, IF_UNBALANCED))
            .filter(|&id| !table[id].is(BlockFlags::LOCAL))
        {
            risks::add_withheld(table, id, table[id].range(), IF_UNBALANCED, &mut at_risk);
        }
        results::warn_of_risks(&mut state, &at_risk)?;
    }
    Ok(())
}
