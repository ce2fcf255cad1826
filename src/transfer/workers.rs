//! The packing threads. They inherit the process's affinity mask, and sleep when idle.

use crate::config;
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::sync::LazyLock;

fn pool() -> Option<&'static ThreadPool> {
    static POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
        let builder = ThreadPoolBuilder::new().num_threads(config::get().ok()?.threads.max(2) - 1);
        builder.thread_name(|index| format!("fmirror-{index}")).build().ok()
    });
    POOL.as_ref()
}

/// Runs `work` on up to `threads` threads at once, this one among them.
pub fn run(threads: usize, work: impl Fn() + Sync) {
    fn spread<'scope>(scope: &rayon::Scope<'scope>, threads: usize, work: &'scope (impl Fn() + Sync)) {
        // Waking a thread takes a system call, so those already awake share the waking.
        let (left, right) = ((threads - 1).div_ceil(2), (threads - 1) / 2);
        for share in [left, right].into_iter().filter(|&share| share > 0) {
            scope.spawn(move |scope| spread(scope, share, work));
        }
        work();
    }
    match (threads > 1).then(pool).flatten() {
        Some(pool) => pool.in_place_scope(|scope| spread(scope, threads, &work)),
        None => work(),
    }
}
