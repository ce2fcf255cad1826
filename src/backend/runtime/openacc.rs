//! Any OpenACC runtime, through standard calls alone. NVIDIA's compilers use this.

use super::{Presence, QueueNumbers, Runtime, seen};
use crate::backend::Queue;
use crate::backend::symbols::function_table;
use crate::error::Result;
use crate::process::{self, Inside};
use std::ffi::c_int;
use std::ops::Range;

const ACC_DEVICE_HOST: c_int = 2;
const NVHPC_NVIDIA: c_int = 4;
pub const GCC_NVIDIA: c_int = 5;
const GCC_RADEON: c_int = 8;

function_table!(
    /// The OpenACC routines, with addresses as integers. A queue has 64 bits in NVIDIA's and 32 in GCC's; 64 suit both.
    OpenAccApi {
        acc_get_device_type: extern "C" fn() -> c_int,
        acc_get_num_devices: extern "C" fn(c_int) -> c_int,
        acc_get_device_num: extern "C" fn(c_int) -> c_int,
        acc_set_device_num: extern "C" fn(c_int, c_int),
        acc_is_present: extern "C" fn(usize, usize) -> c_int,
        acc_deviceptr: extern "C" fn(usize) -> usize,
        acc_malloc: extern "C" fn(usize) -> usize,
        acc_free: unsafe extern "C" fn(usize),
        acc_map_data: extern "C" fn(usize, usize, usize),
        acc_unmap_data: extern "C" fn(usize),
        acc_create: extern "C" fn(usize, usize) -> usize,
        acc_delete: extern "C" fn(usize, usize),
        acc_attach: unsafe extern "C" fn(usize),
        acc_detach: unsafe extern "C" fn(usize),
        acc_get_cuda_stream: extern "C" fn(i64) -> usize,
        acc_set_cuda_stream: extern "C" fn(i64, usize),
        acc_wait: extern "C" fn(i64),
        acc_wait_all: extern "C" fn(),
    }
);

impl OpenAccApi {
    /// The type of device that kernels can run on, even while the program has selected the host.
    pub fn device_type(&self, is_gcc: bool) -> Option<c_int> {
        let known: &[c_int] = if is_gcc { &[GCC_NVIDIA, GCC_RADEON] } else { &[NVHPC_NVIDIA] };
        let mut types = [(self.acc_get_device_type)()].into_iter().chain(known.iter().copied());
        types.find(|&kind| kind > ACC_DEVICE_HOST && (self.acc_get_num_devices)(kind) > 0)
    }
}

#[derive(Clone, Copy)]
pub struct OpenAcc {
    pub api: OpenAccApi,
    pub device_type: c_int,
    pub number: c_int,
    pub is_gcc: bool,
    /// For a program that has only OpenMP directives, and so has made no choice in OpenACC.
    pub default_device: Option<extern "C" fn() -> c_int>,
}

impl OpenAcc {
    /// Runs `work` with this device selected, and leaves the calling thread's choice as it was.
    pub fn on_device<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        let select = |number| (self.api.acc_set_device_num)(number, self.device_type);
        let kind = (self.api.acc_get_device_type)();
        let current =
            self.default_device.map_or_else(|| (self.api.acc_get_device_num)(self.device_type), |ask| ask());
        if kind == self.device_type && current == self.number {
            // This gives the thread the state that GCC's calls assume.
            select(current);
            return work();
        }
        // Switching this thread would make GCC forget its open data regions.
        let outcome = std::thread::scope(|scope| {
            let helper = scope.spawn(|| {
                let _inside = Inside::enter();
                select(self.number);
                work()
            });
            helper.join()
        });
        // The helper's choice has become the default for new threads.
        if kind != self.device_type {
            (self.api.acc_set_device_num)(0, kind);
        } else if self.default_device.is_none() {
            select(current);
        }
        outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

impl Runtime for OpenAcc {
    fn name(&self) -> &'static str {
        "OpenACC"
    }

    fn lookup(&self, ranges: &[Range<usize>]) -> Vec<Presence> {
        self.on_device(|| {
            let mut found = seen::look_up(ranges, self.is_gcc, |host| (self.api.acc_deviceptr)(host));
            // Its two ends may lie in two entries.
            for (presence, range) in found.iter_mut().zip(ranges) {
                if *presence != Presence::Absent && (self.api.acc_is_present)(range.start, range.len()) == 0 {
                    *presence = Presence::Partial;
                }
            }
            found
        })
    }

    /// Not all of the entry points that nvfortran calls are known.
    fn publishes_on_demand(&self) -> bool {
        false
    }

    fn publish(&self, blocks: &[(Range<usize>, usize)]) -> Result<()> {
        self.on_device(|| {
            blocks.iter().for_each(|(host, device)| (self.api.acc_map_data)(host.start, *device, host.len()))
        });
        Ok(())
    }

    fn withdraw(&self, published: &[Range<usize>]) {
        self.on_device(|| published.iter().for_each(|host| (self.api.acc_unmap_data)(host.start)));
    }

    fn attach(&self, words: &[usize]) {
        // SAFETY: each word is a descriptor in a live host record.
        self.on_device(|| words.iter().for_each(|&word| unsafe { (self.api.acc_attach)(word) }));
    }

    fn detach(&self, words: &[usize]) {
        // SAFETY: each word lies in a host record that the program still has mapped.
        self.on_device(|| words.iter().for_each(|&word| unsafe { (self.api.acc_detach)(word) }));
    }

    fn retain(&self, range: &Range<usize>) -> bool {
        self.on_device(|| (self.api.acc_create)(range.start, range.len())) != 0
    }

    fn let_go(&self, range: &Range<usize>) {
        self.on_device(|| (self.api.acc_delete)(range.start, range.len()));
    }

    fn follows_default_stream(&self) -> bool {
        self.is_gcc
    }

    fn queue_numbers(&self) -> QueueNumbers {
        if self.is_gcc { QueueNumbers::Gcc } else { QueueNumbers::Llvm }
    }

    fn queue(&self, number: i32, create: &dyn Fn() -> Result<Option<Queue>>) -> Result<Option<Queue>> {
        let known = self.on_device(|| (self.api.acc_get_cuda_stream)(number.into()));
        if known != 0 {
            return Ok(Some(Queue(known)));
        }
        let created = create()?;
        self.on_device(|| created.map(|queue| (self.api.acc_set_cuda_stream)(number.into(), queue.0)));
        Ok(created)
    }

    fn wait(&self, number: Option<i32>) {
        self.on_device(|| {
            number.map_or_else(|| (self.api.acc_wait_all)(), |number| (self.api.acc_wait)(number.into()))
        });
    }
}

/// The queues of whichever device the calling thread has selected, the host included.
pub struct CurrentQueues {
    pub api: OpenAccApi,
    pub is_gcc: bool,
}

impl CurrentQueues {
    pub fn wait(&self, number: Option<i32>) {
        // A child may run directives on the host, and needs the runtime's locks for that.
        process::holding_off_forks(|| {
            let device_type = (self.api.acc_get_device_type)();
            let current = (self.api.acc_get_device_num)(device_type);
            OpenAcc {
                api: self.api,
                device_type,
                number: current,
                is_gcc: self.is_gcc,
                default_device: None,
            }
            .wait(number);
        });
    }
}
