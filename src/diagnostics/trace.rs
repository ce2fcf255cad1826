//! `FMIRROR_LOG` and NVTX ranges. Both cost one test when they are off.
//! Each call is a span at level `info`, and its steps are spans at level `debug`.

use crate::config::{self, Config};
use crate::error::Result;
use crate::host::Object;
use crate::run::context;
use crate::run::copy::bytes_moved_by_this_thread;
use std::sync::Once;
use tracing::field::Empty;
use tracing_subscriber::EnvFilter;
use tracing_subscriber::fmt::format::FmtSpan;

fn start_logging(config: &Config) {
    if let Some(filter) = &config.log {
        let subscriber = tracing_subscriber::fmt().with_env_filter(EnvFilter::new(filter));
        _ = subscriber.with_span_events(FmtSpan::CLOSE).with_writer(std::io::stderr).try_init();
    }
}

fn path_of(object: &Object) -> Option<String> {
    let span = object.span();
    context::holding(&span, |_, table, _| table.path_to(span.start, object.ty().ok(), object.is_array()))
}

/// Runs one call of the interface in a span, which is logged with its time when it closes.
#[inline]
pub fn traced<T>(call: &str, object: Option<&Object>, work: impl FnOnce() -> Result<T>) -> Result<T> {
    static STARTED: Once = Once::new();
    let config = config::get()?;
    if config.log.is_none() && !config.profiler_attached {
        return work();
    }
    STARTED.call_once(|| start_logging(config));
    // A path takes a look at the debug information, which a profile should not show.
    let object = object.filter(|_| config.log.is_some());
    let path = object.and_then(path_of);
    let moved = bytes_moved_by_this_thread();
    let span = tracing::info_span!(target: "fmirror", "call", message = %call, path = Empty, bytes = Empty, rank = Empty);
    config.profiler_attached.then(|| nvtx::range_push!("{call}"));
    let outcome = span.in_scope(work);
    config.profiler_attached.then(|| nvtx::range_pop!());
    span.record("path", path.or_else(|| object.and_then(path_of)).or_else(|| object.map(Object::describe)));
    span.record("bytes", bytes_moved_by_this_thread().wrapping_sub(moved));
    span.record("rank", config.rank);
    if let Err(error) = &outcome {
        tracing::warn!(target: "fmirror", parent: &span, "{call} failed: {error}");
    }
    outcome
}
