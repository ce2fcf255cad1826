//! The state of the whole process: whether its calls are intercepted, which threads are inside fmirror, and whether it was forked.

use crate::error::{Error, Result, bail};
use std::cell::Cell;
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{LockResult, OnceLock, RwLock, RwLockWriteGuard};

static IS_WATCHING: AtomicBool = AtomicBool::new(false);
static INTERCEPTION_FAILURE: OnceLock<Error> = OnceLock::new();
static THREADS_INSIDE: AtomicUsize = AtomicUsize::new(0);
static HAS_OPENED_A_GPU: AtomicBool = AtomicBool::new(false);
/// The standard library's lock keeps no list of waiters that a child could find half changed.
static FORKING: RwLock<()> = RwLock::new(());
static IS_CHILD: AtomicBool = AtomicBool::new(false);
static INHERITED_A_GPU: AtomicBool = AtomicBool::new(false);
static HAS_PANICKED: AtomicBool = AtomicBool::new(false);
static INHERITED_LOCKS: AtomicBool = AtomicBool::new(false);

thread_local!(static IS_INSIDE: Cell<bool> = const { Cell::new(false) });

/// Whether the hooks see the program's frees and directives, and may act on them.
#[inline(always)]
pub fn is_watching() -> bool {
    IS_WATCHING.load(Relaxed)
}

pub fn set_watching(is_on: bool) {
    IS_WATCHING.store(is_on, Relaxed);
}

pub fn note_interception_failure(error: Error) {
    _ = INTERCEPTION_FAILURE.set(error);
}

pub fn check_interception() -> Result<()> {
    INTERCEPTION_FAILURE.get().cloned().map_or(Ok(()), Err)
}

/// While this lives, the hooks pass on whatever its thread calls: fmirror uses the runtimes too.
pub struct Inside {
    is_outermost: bool,
}

impl Inside {
    #[inline(always)]
    pub fn enter() -> Self {
        let is_outermost = !IS_INSIDE.replace(true);
        if is_outermost {
            THREADS_INSIDE.fetch_add(1, Relaxed);
        }
        Inside { is_outermost }
    }
}

impl Drop for Inside {
    #[inline(always)]
    fn drop(&mut self) {
        if self.is_outermost {
            THREADS_INSIDE.fetch_sub(1, Relaxed);
            IS_INSIDE.set(false);
        }
    }
}

#[inline(always)]
pub fn is_inside() -> bool {
    IS_INSIDE.get()
}

pub fn note_gpu_opened() {
    HAS_OPENED_A_GPU.store(true, Relaxed);
}

/// Makes a `fork` of another thread wait for `work`. It is for the locks of other libraries that a child would inherit as held.
#[inline]
pub fn holding_off_forks<T>(work: impl FnOnce() -> T) -> T {
    thread_local!(static IS_HOLDING: Cell<bool> = const { Cell::new(false) });
    let was_holding = IS_HOLDING.replace(true);
    let _held = (!was_holding).then(|| FORKING.read());
    let result = work();
    IS_HOLDING.set(was_holding);
    result
}

pub fn watch_forks() {
    type Held = Option<LockResult<RwLockWriteGuard<'static, ()>>>;
    thread_local!(static HELD: ManuallyDrop<Cell<Held>> = const { ManuallyDrop::new(Cell::new(None)) });
    extern "C" fn before() {
        HELD.with(|held| held.set(Some(FORKING.write())));
    }
    extern "C" fn in_parent() {
        HELD.with(|held| held.set(None));
    }
    extern "C" fn in_child() {
        in_parent();
        IS_CHILD.store(true, Relaxed);
        INHERITED_A_GPU.store(HAS_OPENED_A_GPU.load(Relaxed), Relaxed);
        INHERITED_LOCKS.store(THREADS_INSIDE.load(Relaxed) > 0, Relaxed);
        IS_WATCHING.fetch_and(check_gpu_is_own().is_ok() && !INHERITED_LOCKS.load(Relaxed), Relaxed);
    }
    // SAFETY: the handlers use only atomics and one lock, and this library is never unloaded.
    unsafe { libc::pthread_atfork(Some(before), Some(in_parent), Some(in_child)) };
}

/// A child has none of its parent's other threads.
pub fn is_child() -> bool {
    IS_CHILD.load(Relaxed)
}

pub fn note_panic() {
    HAS_PANICKED.store(true, Relaxed);
}

/// Fails if the tables may be half changed: by a panic, or by a thread that was inside fmirror at a fork.
#[inline(always)]
pub fn check_is_usable() -> Result<()> {
    if HAS_PANICKED.load(Relaxed) {
        bail!(
            Internal,
            "an earlier call met a defect in fmirror, so its mirrors cannot be trusted; restart the program"
        );
    }
    if INHERITED_LOCKS.load(Relaxed) {
        bail!(
            NoDevice,
            "this process was forked while another thread was inside fmirror, so its mirrors are half changed; \
             fork while no call is under way, or start the child with exec"
        );
    }
    Ok(())
}

#[inline]
pub fn check_gpu_is_own() -> Result<()> {
    if INHERITED_A_GPU.load(Relaxed) {
        bail!(
            NoDevice,
            "this process was forked after its parent had opened the GPU, and no driver allows that; \
             fork before the first call of fmirror, or start the child with exec"
        );
    }
    Ok(())
}
