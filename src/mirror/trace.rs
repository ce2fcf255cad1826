//! `FMIRROR_LOG`, NVTX ranges and the list at exit. All of it costs one test when it is off.

use super::site;
use super::survey::describe;
use crate::config::{self, Config};
use crate::error::Result;
use crate::layout::Object;
use std::sync::Once;
use std::time::Instant;
use tracing_subscriber::EnvFilter;

fn start(config: &Config) {
    if let Some(filter) = &config.log {
        let subscriber = tracing_subscriber::fmt().with_env_filter(EnvFilter::new(filter));
        _ = subscriber.with_writer(std::io::stderr).try_init();
    }
    if config.list_at_exit {
        // SAFETY: the handler is a plain function of a library that is never unloaded.
        unsafe { libc::atexit(list_at_exit) };
    }
}

extern "C" fn list_at_exit() {
    _ = std::panic::catch_unwind(|| {
        for mut turn in
            site::all().into_iter().filter_map(site::Site::try_turn).filter(site::Turn::has_mirrors)
        {
            eprint!(
                "fmirror: these mirrors are still alive at exit\n{}",
                turn.report(None).unwrap_or_default()
            );
        }
    });
}

fn path_of(object: &Object) -> Option<String> {
    let (span, is_array) = (object.span(), !object.view().dims.is_empty());
    site::holding(&span, |_, books, _| books.path_to(span.start, object.ty().ok(), is_array))
}

thread_local!(static MOVED: std::cell::Cell<usize> = const { std::cell::Cell::new(0) });

pub fn count_bytes(bytes: usize) {
    MOVED.set(MOVED.get().wrapping_add(bytes));
}

/// Runs one call of the interface, and puts its name in front of any error.
#[inline]
pub fn traced<T>(call: &str, object: Option<&Object>, work: impl FnOnce() -> Result<T>) -> Result<T> {
    static STARTED: Once = Once::new();
    let config = config::get().map_err(|error| error.within(call))?;
    STARTED.call_once(|| start(config));
    if config.log.is_none() && !config.profiler_attached {
        return work().map_err(|error| error.within(call));
    }
    let (before, moved, started) = (object.and_then(path_of), MOVED.get(), Instant::now());
    config.profiler_attached.then(|| nvtx::range_push!("{call}"));
    let outcome = work();
    config.profiler_attached.then(|| nvtx::range_pop!());
    let (bytes, ms) =
        (MOVED.get().wrapping_sub(moved), (started.elapsed().as_secs_f64() * 1e6).round() / 1e3);
    let path = before.or_else(|| object.and_then(path_of)).or_else(|| object.map(describe));
    match &outcome {
        Ok(_) => tracing::info!(target: "fmirror", path, bytes, ms, rank = config.rank, "{call}"),
        Err(error) => tracing::warn!(target: "fmirror", path, rank = config.rank, "{call} failed: {error}"),
    }
    outcome.map_err(|error| error.within(call))
}
