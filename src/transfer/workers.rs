//! The packing threads. They inherit the process's affinity mask, and sleep when idle.
//!
//! A transfer can take less time than waking a thread does. So, unlike a general thread pool, this one
//! never waits for a worker that has not yet turned up, and its workers linger briefly after a job.

use parking_lot::{Mutex, RwLock};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicUsize, Ordering::SeqCst};
use std::thread::Thread;
use std::time::{Duration, Instant};

const LINGER: Duration = Duration::from_millis(1);

type Work<'a> = &'a (dyn Fn() + Sync);

static CREW: RwLock<Vec<Thread>> = RwLock::new(Vec::new());
static JOB: AtomicPtr<Work> = AtomicPtr::new(std::ptr::null_mut());
/// A serial number, shifted left by `WANTED_BITS`, plus how many workers the job wants.
static NOTICE: AtomicUsize = AtomicUsize::new(0);
const WANTED_BITS: u32 = 8;
const WANTED: usize = (1 << WANTED_BITS) - 1;
/// Workers that may be looking at `JOB`.
static INSIDE: AtomicUsize = AtomicUsize::new(0);
static PANICKED: AtomicBool = AtomicBool::new(false);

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

/// Each worker wakes four more, so that the caller wakes one and starts at once.
fn serve(index: usize) {
    let (mut seen, mut idle_since, mut spins) = (0, Instant::now(), 0);
    loop {
        let notice = NOTICE.load(SeqCst);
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
        CREW.read().iter().take(wanted).skip(4 * index + 1).take(4).for_each(Thread::unpark);
        INSIDE.fetch_add(1, SeqCst);
        // SAFETY: `run` keeps the job alive until it has withdrawn it and no worker is inside.
        if let Some(work) = unsafe { JOB.load(SeqCst).as_ref() } {
            PANICKED.fetch_or(catch_unwind(AssertUnwindSafe(work)).is_err(), SeqCst);
        }
        INSIDE.fetch_sub(1, SeqCst);
        (idle_since, spins) = (Instant::now(), 0);
    }
}

/// Withdraws the job, even if the caller's own share of it panics.
struct Posted;

impl Drop for Posted {
    fn drop(&mut self) {
        JOB.store(std::ptr::null_mut(), SeqCst);
        let mut spins = 0;
        while INSIDE.load(SeqCst) > 0 {
            relax(&mut spins);
        }
    }
}

/// Wakes all the workers of the posted job at once, for a caller that can do little without them.
pub fn hurry() {
    CREW.read().iter().take(NOTICE.load(SeqCst) & WANTED).for_each(Thread::unpark);
}

/// How many workers are helping now.
pub fn helpers() -> usize {
    INSIDE.load(SeqCst)
}

/// Runs `lead` on this thread, while up to `threads - 1` others run `help`. `lead` must be able to do it all.
pub fn run<T>(threads: usize, help: impl Fn() + Sync, lead: impl FnOnce() -> T) -> T {
    static POSTING: Mutex<()> = Mutex::new(());
    let Some(_posting) = (threads > 1).then(|| POSTING.try_lock()).flatten() else { return lead() };
    let mut crew = CREW.write();
    while crew.len() < threads - 1 {
        let index = crew.len();
        let Ok(worker) =
            std::thread::Builder::new().name(format!("fmirror-{index}")).spawn(move || serve(index))
        else {
            break;
        };
        crew.push(worker.thread().clone());
    }
    let first = crew.first().cloned();
    drop(crew);
    let mut job: Work = &help;
    let posted = Posted;
    JOB.store((&raw mut job).cast(), SeqCst);
    NOTICE.store(((NOTICE.load(SeqCst) >> WANTED_BITS) + 1) << WANTED_BITS | (threads - 1), SeqCst);
    first.iter().for_each(Thread::unpark);
    let outcome = lead();
    drop(posted);
    assert!(!PANICKED.swap(false, SeqCst), "a packing thread panicked");
    outcome
}
