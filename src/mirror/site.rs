//! A site is one device with its runtime and its books.
//!
//! Calls that change a site or move data take turns. Look-ups need only the read lock on the books,
//! which no call holds for writing while data moves.

use super::books::Books;
use super::heap::Heap;
use super::route::Routes;
use crate::config::{self, Config};
use crate::device::{Direction, Queue};
use crate::error::{Result, bail};
use crate::runtime::Runtime;
use crate::runtime::discover::Platform;
use crate::transfer::Engine;
use parking_lot::{Mutex, MutexGuard, RwLock};
use rustc_hash::FxHashMap;
use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

const MAX_DEVICES: usize = 64;
/// OpenACC's `acc_async_noval` and `acc_async_sync`.
const DEFAULT_QUEUE: i32 = -1;
const NO_QUEUE: i32 = -2;

pub struct Site {
    pub number: usize,
    pub config: &'static Config,
    pub engine: Engine,
    pub runtime: Box<dyn Runtime>,
    pub books: RwLock<Books>,
    state: Mutex<State>,
}

/// What only the call whose turn it is may touch.
#[derive(Default)]
pub struct State {
    pub heap: Heap,
    pub routes: Routes,
    queues: FxHashMap<i32, Queue>,
    pub totals: Totals,
}

#[derive(Default, Clone, Copy)]
pub struct Totals {
    pub uploaded: usize,
    pub downloaded: usize,
    pub copied: usize,
}

impl Totals {
    pub fn add(&mut self, direction: Direction, bytes: usize) {
        super::trace::count_bytes(bytes);
        match direction {
            Direction::ToDevice => self.uploaded += bytes,
            Direction::ToHost => self.downloaded += bytes,
            Direction::OnDevice => self.copied += bytes,
        }
    }
}

pub struct Turn {
    pub site: &'static Site,
    pub state: MutexGuard<'static, State>,
}

/// The host comes first, then each device by its number.
static SITES: [OnceLock<&Site>; MAX_DEVICES + 1] = [const { OnceLock::new() }; MAX_DEVICES + 1];
static FIRST: OnceLock<&'static Site> = OnceLock::new();
static SEVERAL: AtomicBool = AtomicBool::new(false);

/// Runs `make` until it first succeeds, one thread at a time.
fn get_or_make<T>(cell: &'static OnceLock<T>, make: impl FnOnce() -> Result<T>) -> Result<&'static T> {
    static MAKING: Mutex<()> = Mutex::new(());
    if let Some(value) = cell.get() {
        return Ok(value);
    }
    let _making = MAKING.lock();
    cell.get().map_or_else(|| make().map(|value| cell.get_or_init(|| value)), Ok)
}

pub fn platform() -> Result<&'static Platform> {
    static PLATFORM: OnceLock<Platform> = OnceLock::new();
    get_or_make(&PLATFORM, || Platform::discover(config::get()?))
}

pub fn all() -> Vec<&'static Site> {
    SITES.iter().filter_map(OnceLock::get).copied().collect()
}

/// The site of the device that this thread's kernels run on.
pub fn current() -> Result<&'static Site> {
    let platform = platform()?;
    let number = platform.current()?;
    let Some(cell) = SITES.get(number.map_or(0, |number| number + 1)) else {
        bail!(Limit, "only the first {MAX_DEVICES} devices can be used");
    };
    let open = || {
        let ((device, runtime), config) = (platform.open(number)?, config::get()?);
        let (engine, number) = (Engine::new(device, config.threads), number.unwrap_or(0));
        let site: &Site = Box::leak(Box::new(Site {
            number,
            config,
            engine,
            runtime,
            books: RwLock::default(),
            state: Mutex::default(),
        }));
        SEVERAL.store(FIRST.set(site).is_err(), Ordering::Release);
        Ok(site)
    };
    get_or_make(cell, open).copied()
}

/// The site that has `range`, the current one first. `None` means that none has it.
#[inline(always)]
pub fn holding<T>(
    range: &Range<usize>,
    answer: impl Fn(&'static Site, &Books, crate::plan::BlockId) -> T,
) -> Option<T> {
    let ask = |site: &'static Site| {
        let books = site.books.read();
        books.find(range).map(|id| answer(site, &books, id))
    };
    if !SEVERAL.load(Ordering::Acquire) {
        return ask(FIRST.get()?);
    }
    current().into_iter().chain(all()).find_map(ask)
}

/// The site that has `range`, or else the current one.
pub fn of(range: &Range<usize>) -> Result<&'static Site> {
    holding(range, |site, _, _| site).map_or_else(current, Ok)
}

impl Site {
    pub fn turn(&'static self) -> Turn {
        Turn { site: self, state: self.state.lock() }
    }

    /// For use at exit, when another thread may never give up its turn.
    pub fn try_turn(&'static self) -> Option<Turn> {
        Some(Turn { site: self, state: self.state.try_lock()? })
    }

    pub fn pins(&self) -> bool {
        self.config.pins && self.engine.device.can_pin()
    }

    pub fn is_shared(&self) -> bool {
        self.engine.device.is_shared()
    }
}

/// `None` if the number means no queue at all.
pub fn checked_queue(number: Option<i32>) -> Result<Option<i32>> {
    match number {
        Some(NO_QUEUE) => Ok(None),
        Some(..DEFAULT_QUEUE) => {
            bail!(InvalidArgument, "async is negative; give an OpenACC queue number, from 0")
        }
        _ => Ok(number),
    }
}

impl Turn {
    /// The stream on which a call's copies go. A device without streams waits for the queue here.
    pub fn queue(&mut self, number: Option<i32>) -> Result<Option<Queue>> {
        let (Some(number), Site { engine, runtime, .. }) = (checked_queue(number)?, self.site) else {
            return Ok(None);
        };
        if !engine.device.has_queues() {
            runtime.wait(Some(number));
            return Ok(None);
        }
        if let Some(queue) = runtime.queue(number, &|| engine.device.new_queue())? {
            return Ok(Some(queue));
        }
        if !self.state.queues.contains_key(&number) {
            self.state.queues.extend(engine.device.new_queue()?.map(|queue| (number, queue)));
        }
        Ok(self.state.queues.get(&number).copied())
    }

    /// Waits for the earlier work on a queue, without holding up the calls of other threads.
    pub fn wait_for(&mut self, number: Option<i32>) -> Result<()> {
        let (queue, device) = (self.queue(number)?, &self.site.engine.device);
        queue
            .map_or(Ok(()), |queue| MutexGuard::unlocked(&mut self.state, || device.synchronize(Some(queue))))
    }
}
