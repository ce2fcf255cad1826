//! A `DeviceContext` is one device with its runtime. Its `DeviceState` is the table, and all that only one call at a time may use.
//!
//! A call locks that state once. Only `mirror_memcpy` locks two: the host's or that of the lower device number first.

use super::owned_table::{self, OwnedTable, SharedTable};
use crate::backend::Device;
use crate::backend::runtime::discover::Platform;
use crate::backend::runtime::{Presence, Runtime};
use crate::config::{self, Config};
use crate::error::{Result, bail};
use crate::host::loaded;
use crate::host::walk::BlockId;
use crate::process;
use crate::run::cache::Cache;
use crate::run::copy::Copier;
use crate::run::memory::DeviceMemory;
use crate::run::transfer::Engine;
use crate::table::{BlockStarts, Snapshots, Table};
use parking_lot::{Mutex, MutexGuard, RwLock, RwLockReadGuard};
use std::cell::Cell;
use std::ops::Range;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock};

const MAX_DEVICES: usize = 64;

pub struct DeviceContext {
    pub number: usize,
    pub config: &'static Config,
    pub engine: &'static Engine,
    pub runtime: &'static dyn Runtime,
    /// Lock-free bitmap that `free` reads.
    pub starts: Arc<BlockStarts>,
    /// Whether the program has been given the device address of any record.
    pub has_given_records: AtomicBool,
    table: SharedTable,
    state: OnceLock<Mutex<DeviceState>>,
    next: OnceLock<&'static DeviceContext>,
}

pub struct DeviceState {
    pub context: &'static DeviceContext,
    pub table: OwnedTable,
    pub cache: Cache,
    pub memory: DeviceMemory,
    pub copier: Copier,
    pub snapshots: Snapshots,
}

pub type Locked = MutexGuard<'static, DeviceState>;

/// A value that is made on first use. If that fails, the next use tries again.
struct Lazy<T> {
    value: OnceLock<T>,
    making: Mutex<()>,
}

impl<T> Lazy<T> {
    const fn new() -> Self {
        Lazy { value: OnceLock::new(), making: Mutex::new(()) }
    }

    #[inline]
    fn get_or_make(&self, make: impl FnOnce() -> Result<T>) -> Result<&T> {
        if let Some(value) = self.value.get() {
            return Ok(value);
        }
        let _making = self.making.lock();
        match self.value.get() {
            Some(value) => Ok(value),
            None => make().map(|value| self.value.get_or_init(|| value)),
        }
    }
}

/// The host comes first, then each device by its number.
static BY_NUMBER: [Lazy<&DeviceContext>; MAX_DEVICES + 1] = [const { Lazy::new() }; MAX_DEVICES + 1];
/// The same contexts as a list, in the order in which they were opened.
static FIRST: OnceLock<&DeviceContext> = OnceLock::new();

/// Where the program's kernels run. That is found anew when a library is loaded or unloaded.
#[inline]
pub fn platform() -> Result<&'static Platform> {
    // Every call asks several times, so each thread keeps the answer and takes no lock.
    thread_local!(static LAST: Cell<Option<(u64, &'static Platform)>> = const { Cell::new(None) });
    let changes = loaded::changes();
    process::check_interception()?;
    match LAST.get() {
        Some((when, platform)) if when == changes => Ok(platform),
        _ => platform_after(changes).inspect(|platform| LAST.set(Some((changes, platform)))),
    }
}

#[cold]
fn platform_after(changes: u64) -> Result<&'static Platform> {
    static KNOWN: RwLock<Option<(u64, &Platform)>> = RwLock::new(None);
    let known = *KNOWN.read();
    let platform = match known {
        Some((when, platform)) if when == changes => return Ok(platform),
        Some((_, old)) => old.rediscover()?.map_or(old, |new| Box::leak(Box::new(new))),
        None => Box::leak(Box::new(Platform::discover(config::get()?)?)),
    };
    if platform.has_runtime()
        && all().any(|context| !context.device().is_shared() && !context.runtime.has_table())
    {
        bail!(
            NoDevice,
            "a library with directives was loaded after fmirror had opened the GPU without their runtime, so they \
             cannot find its mirrors; load that library before the first call of fmirror"
        );
    }
    *KNOWN.write() = Some((changes, platform));
    Ok(platform)
}

#[inline(always)]
pub fn first() -> Option<&'static DeviceContext> {
    FIRST.get().copied()
}

#[inline]
pub fn all() -> impl Iterator<Item = &'static DeviceContext> {
    std::iter::successors(first(), |context| context.next())
}

/// The context of the device that this thread's kernels run on.
pub fn current() -> Result<&'static DeviceContext> {
    numbered(platform()?.current()?)
}

/// The context of a device with memory of its own, if it is open.
#[inline]
pub fn of_gpu(number: usize) -> Option<&'static DeviceContext> {
    BY_NUMBER.get(number + 1)?.value.get().copied().filter(|context| !context.device().is_shared())
}

/// The host's context, if it is open.
pub fn on_host() -> Option<&'static DeviceContext> {
    BY_NUMBER[0].value.get().copied()
}

/// Whether kernels on a device would not find the host's bytes in `range`, nor a copy of them.
pub fn is_apart_from_host(number: usize, range: &Range<usize>) -> Result<bool> {
    let context = numbered(Some(number))?;
    let device = context.device();
    let is_present = || context.runtime.lookup(std::slice::from_ref(range))[0] != Presence::Absent;
    Ok(!range.is_empty() && !device.is_shared() && !device.is_managed(range.start) && !is_present())
}

/// Waits for the kernels of every device, since any of them may use memory that the host shares.
pub fn wait_for_shared_memory() -> Result<()> {
    all().try_for_each(DeviceContext::wait_until_idle)
}

/// The context of a device, or of the host.
pub fn numbered(number: Option<usize>) -> Result<&'static DeviceContext> {
    let Some(context) = BY_NUMBER.get(number.map_or(0, |number| number + 1)) else {
        bail!(Limit, "only the first {MAX_DEVICES} devices can be used");
    };
    context.get_or_make(|| open(number)).copied()
}

fn open(number: Option<usize>) -> Result<&'static DeviceContext> {
    let config = config::get()?;
    let (device, runtime) = platform()?.open(number)?;
    if !device.is_shared() {
        process::note_gpu_opened();
    }
    let runtime: &dyn Runtime = Box::leak(runtime);
    let engine: &Engine = Box::leak(Box::new(Engine::new(device, config)));
    let starts = Arc::<BlockStarts>::default();
    let (table, shared) = owned_table::split(Table::new(starts.clone()));
    let context: &DeviceContext = Box::leak(Box::new(DeviceContext {
        number: number.unwrap_or(0),
        config,
        engine,
        runtime,
        starts,
        has_given_records: AtomicBool::new(false),
        table: shared,
        state: OnceLock::new(),
        next: OnceLock::new(),
    }));
    _ = context.state.set(Mutex::new(DeviceState {
        context,
        table,
        // Debugging wants every call checked in full.
        cache: Cache::new(&engine.workers, config.caches && !config.debug),
        memory: DeviceMemory::new(engine, runtime),
        copier: Copier::new(engine, runtime),
        snapshots: Snapshots::default(),
    }));
    let mut end = &FIRST;
    while end.set(context).is_err() {
        end = &end.wait().next;
    }
    Ok(context)
}

/// Asks each context, the current one first, until one answers.
#[inline(always)]
fn ask<T>(question: impl Fn(&'static DeviceContext) -> Option<T>) -> Option<T> {
    let first = first()?;
    if first.next().is_none() {
        return question(first);
    }
    current().into_iter().chain(all()).find_map(question)
}

/// Asks about the block in which `range` is present. `None` means that no device has it.
#[inline(always)]
pub fn holding<T>(range: &Range<usize>, answer: impl Fn(&DeviceContext, &Table, BlockId) -> T) -> Option<T> {
    ask(|context| {
        let table = context.table();
        table.find(range).map(|id| answer(context, &table, id))
    })
}

/// The context that has `range`, if only as an orphan, or else the current one.
pub fn of(range: &Range<usize>) -> Result<&'static DeviceContext> {
    let has_it = |context: &'static DeviceContext| {
        let table = context.table();
        let is_only_one = || all().nth(1).is_none();
        let has_it = table.containing(range).is_some()
            || (table.may_be_unrevealed(range) && (is_only_one() || table.is_unrevealed(range)));
        has_it.then_some(context)
    };
    ask(has_it).map_or_else(current, Ok)
}

impl DeviceContext {
    /// The context that was opened after this one.
    #[inline(always)]
    pub fn next(&self) -> Option<&'static DeviceContext> {
        self.next.get().copied()
    }

    /// The table may have deferred counts, and locals that are gone.
    pub fn lock_as_it_is(&'static self) -> Locked {
        self.state.wait().lock()
    }

    /// For use at exit, when another thread may never give up the lock.
    pub fn try_lock(&'static self) -> Option<Locked> {
        self.state.wait().try_lock()
    }

    #[inline]
    pub fn table(&self) -> RwLockReadGuard<'static, Table> {
        self.table.read()
    }

    pub fn device(&self) -> &'static dyn Device {
        &*self.engine.device
    }

    /// Waits for all copies and kernels. A device without streams leaves the queues to its runtime.
    pub fn wait_until_idle(&self) -> Result<()> {
        if !self.device().has_queues() {
            self.runtime.wait(None);
        }
        self.device().synchronize(None)
    }

    /// Whether it keeps snapshots of what it transfers.
    #[inline]
    pub fn remembers(&self) -> bool {
        self.config.remembers && !self.device().is_shared()
    }

    #[inline]
    pub fn is_coherent(&self) -> bool {
        self.config.coherent.is_some() && !self.device().is_shared()
    }

    pub fn pins(&self) -> bool {
        self.config.pins && self.device().can_pin()
    }
}
