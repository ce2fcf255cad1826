//! The packing threads of one device. They run on the process's cores, and sleep when idle.
//!
//! A transfer can take less time than waking a thread does. So, unlike a general thread pool, this one
//! never waits for a worker that has not yet turned up, and its workers linger briefly after a job.

use super::cores;
use crate::error::{Result, bail};
use crate::process;
use parking_lot::{Mutex, RwLock};
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicUsize};
use std::thread::Thread;
use std::time::{Duration, Instant};

const LINGER: Duration = Duration::from_millis(1);
const WANTED_BITS: u32 = 8;
const WANTED: usize = (1 << WANTED_BITS) - 1;

type Work<'a> = &'a (dyn Fn() + Sync);

pub struct Workers {
    /// The most threads for one job, the caller included.
    threads: usize,
    /// The process that the threads belong to.
    maker: u32,
    board: Arc<Board>,
    /// Held while a job is posted.
    posting: Mutex<()>,
}

/// Where the caller posts a job for the workers.
#[derive(Default)]
struct Board {
    workers: RwLock<Vec<Thread>>,
    job: AtomicPtr<Work<'static>>,
    /// A serial number, shifted left by `WANTED_BITS`, plus how many workers the job wants.
    notice: AtomicUsize,
    /// Workers that may be looking at `job`.
    inside: AtomicUsize,
    has_panicked: AtomicBool,
}

/// One step of a busy wait. A long wait, as for a kernel ahead in the queue, ends up sleeping.
pub fn relax(spins: &mut u32) {
    *spins = spins.saturating_add(1);
    match *spins {
        100_000.. => std::thread::sleep(Duration::from_micros(50)),
        // Yielding lets ranks that share a core take turns.
        count if count.is_multiple_of(64) => std::thread::yield_now(),
        _ => std::hint::spin_loop(),
    }
}

impl Board {
    /// Each worker wakes four more, so that the caller wakes one and starts at once.
    fn serve(&self, index: usize) {
        let mut seen = 0;
        let mut idle_since = Instant::now();
        let mut spins = 0;
        loop {
            let notice = self.notice.load(SeqCst);
            let wanted = notice & WANTED;
            if notice == seen || index >= wanted {
                if idle_since.elapsed() > LINGER {
                    std::thread::park()
                } else {
                    relax(&mut spins)
                }
                continue;
            }
            seen = notice;
            self.workers.read().iter().take(wanted).skip(4 * index + 1).take(4).for_each(Thread::unpark);
            self.inside.fetch_add(1, SeqCst);
            // SAFETY: `run` keeps the job alive until it has withdrawn it and no worker is inside.
            if let Some(work) = unsafe { self.job.load(SeqCst).as_ref() } {
                self.has_panicked.fetch_or(catch_unwind(AssertUnwindSafe(work)).is_err(), SeqCst);
            }
            self.inside.fetch_sub(1, SeqCst);
            idle_since = Instant::now();
            spins = 0;
        }
    }
}

/// Withdraws the job, even if the caller's own part of it panics.
struct Posted<'a>(&'a Board);

impl Drop for Posted<'_> {
    fn drop(&mut self) {
        self.0.job.store(std::ptr::null_mut(), SeqCst);
        let mut spins = 0;
        while self.0.inside.load(SeqCst) > 0 {
            relax(&mut spins);
        }
    }
}

impl Workers {
    pub fn new(threads: usize) -> Self {
        Workers { threads, maker: std::process::id(), board: Arc::default(), posting: Mutex::new(()) }
    }

    pub fn threads(&self) -> usize {
        self.threads
    }

    /// Wakes all the workers of the posted job at once, for a caller that can do little without them.
    pub fn hurry(&self) {
        self.board
            .workers
            .read()
            .iter()
            .take(self.board.notice.load(SeqCst) & WANTED)
            .for_each(Thread::unpark);
    }

    /// How many workers are helping now.
    pub fn helpers(&self) -> usize {
        self.board.inside.load(SeqCst)
    }

    /// Whether a worker has dropped its part of the posted job. The caller must then stop waiting for it.
    pub fn has_panicked(&self) -> bool {
        self.board.has_panicked.load(Relaxed)
    }

    /// Starts the workers that are missing, as far as the system allows, and returns the first.
    fn spawn_workers(&self, count: usize) -> Option<Thread> {
        let mut workers = self.board.workers.write();
        for index in workers.len()..count {
            let board = self.board.clone();
            let builder = std::thread::Builder::new().name(format!("fmirror-{index}"));
            let Ok(worker) = builder.spawn(move || board.serve(index)) else { break };
            cores::set_free(&worker);
            workers.push(worker.thread().clone());
        }
        workers.first().cloned()
    }

    /// Runs `lead` on this thread, while up to `threads - 1` others run `help`. `lead` must be able to do it all.
    pub fn run<T>(&self, threads: usize, help: impl Fn() + Sync, lead: impl FnOnce() -> T) -> Result<T> {
        let wanted = threads.min(self.threads).saturating_sub(1);
        // The workers of a forked child's parent are not there.
        if wanted == 0 || (process::is_child() && self.maker != std::process::id()) {
            return Ok(lead());
        }
        let _posting = self.posting.lock();
        let first = self.spawn_workers(wanted);
        let board = &*self.board;
        let mut job: Work = &help;
        let posted = Posted(board);
        board.job.store((&raw mut job).cast(), SeqCst);
        let serial = (board.notice.load(SeqCst) >> WANTED_BITS) + 1;
        board.notice.store(serial << WANTED_BITS | wanted, SeqCst);
        first.iter().for_each(Thread::unpark);
        let outcome = lead();
        drop(posted);
        if board.has_panicked.swap(false, SeqCst) {
            bail!(Internal, "a defect in fmirror (a packing thread panicked); please report it");
        }
        Ok(outcome)
    }

    /// Hands `work` the numbers below `items`, `stride` at a time, on up to `threads` threads.
    pub fn in_parallel(
        &self,
        threads: usize,
        items: usize,
        stride: usize,
        work: impl Fn(Range<usize>) + Sync,
    ) -> Result<()> {
        let next = AtomicUsize::new(0);
        let take_turns = || {
            let starts = std::iter::repeat_with(|| next.fetch_add(stride, Relaxed));
            starts
                .take_while(|&start| start < items)
                .for_each(|start| work(start..items.min(start + stride)));
        };
        self.run(threads.min(items), take_turns, take_turns)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::Status;

    #[test]
    fn a_panic_in_a_worker_is_an_error_and_the_workers_go_on() {
        let workers = Workers::new(2);
        let wait_for_the_panic = || {
            while !workers.has_panicked() {
                std::thread::yield_now();
            }
        };
        let outcome = workers.run(2, || panic!("in a worker"), wait_for_the_panic);
        assert_eq!(outcome.unwrap_err().status, Status::Internal);

        let sum = AtomicUsize::new(0);
        workers.in_parallel(2, 100, 7, |numbers| _ = sum.fetch_add(numbers.sum(), Relaxed)).unwrap();
        assert_eq!(sum.into_inner(), 4950);
    }
}
