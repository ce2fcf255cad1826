//! Finds where the program's kernels run, and opens that device with its runtime.

use super::anchors::Anchors;
use super::gomp::{Gomp, GompApi};
use super::openacc::{OpenAcc, OpenAccApi};
use super::openmp::{Associations, LookupApi, OpenMpRuntime};
use super::program::Program;
use super::{NoRuntime, Runtime};
use crate::config::{Config, DeviceChoice};
use crate::device::cuda::{self, Cuda, Driver};
use crate::device::openmp::{OpenMp, OpenMpApi};
use crate::device::symbols::Symbols;
use crate::device::{Device, host::Host};
use crate::error::{Result, bail, error};
use std::ffi::c_int;
use std::sync::atomic::{AtomicUsize, Ordering};

const GCC_NVIDIA: c_int = 5;
const UNSET: usize = usize::MAX;

/// The runtime of the program's directives, if they run on a device.
#[derive(Clone, Copy)]
enum Directives {
    None,
    Gcc { api: GompApi, acc: OpenAccApi, kind: c_int, omp: OpenMpApi },
    OpenAcc { acc: OpenAccApi, kind: c_int },
    OpenMp { omp: OpenMpApi, lookup: LookupApi },
}

pub struct Platform {
    config: &'static Config,
    program: Program,
    directives: Directives,
    /// Never `Auto`.
    choice: DeviceChoice,
    chosen: AtomicUsize,
}

fn find_directives(program: &Program, config: &Config) -> Directives {
    // All of a runtime's symbols come from one library, as libgomp's can shadow NVIDIA's.
    let nvidia = Symbols::of_loaded("libacchost.so");
    let gcc = Symbols::of_loaded("libgomp.so.1");
    let everything = Symbols::global();
    let standard = |symbols| {
        let acc = OpenAccApi::load(symbols)?;
        Some(Directives::OpenAcc { acc, kind: acc.device_type()? })
    };
    let with_gcc = |symbols| {
        let (api, acc, omp) =
            (GompApi::load(symbols)?, OpenAccApi::load(symbols)?, OpenMpApi::load(symbols)?);
        Some(Directives::Gcc { api, acc, kind: acc.device_type()?, omp })
    };
    let with_openmp = || {
        let omp = OpenMpApi::load(everything).filter(|omp| (omp.omp_get_num_devices)() > 0)?;
        Some(Directives::OpenMp { omp, lookup: LookupApi::load(everything)? })
    };
    let uses_gcc = program.openacc || program.gcc_target_regions || !program.llvm_offload;
    let wanted = program.openacc || program.openmp_devices || config.device == DeviceChoice::OpenMp;
    let found = match (nvidia, gcc.filter(|_| uses_gcc)) {
        _ if !wanted => None,
        (Some(symbols), _) => standard(symbols),
        (_, Some(symbols)) if config.standard_openacc => standard(symbols),
        (_, Some(symbols)) => {
            with_gcc(symbols).or_else(|| if program.openacc { None } else { with_openmp() })
        }
        _ => with_openmp(),
    };
    found.unwrap_or(Directives::None)
}

impl Platform {
    pub fn discover(config: &'static Config) -> Result<Self> {
        let program = Program::inspect();
        let directives = if config.device == DeviceChoice::Host {
            Directives::None
        } else {
            find_directives(&program, config)
        };
        let mut platform =
            Platform { config, program, directives, choice: config.device, chosen: AtomicUsize::new(UNSET) };
        if config.device == DeviceChoice::Auto {
            platform.choice = platform.follow_kernels();
        }
        if platform.count()? == 0 {
            bail!(
                NoDevice,
                "FMIRROR_DEVICE asks for a device that this program cannot reach; check the offload flags, or unset it"
            );
        }
        Ok(platform)
    }

    fn follow_kernels(&self) -> DeviceChoice {
        let program = &self.program;
        match self.directives {
            // Without -fopenacc or -fopenmp the directives are comments, and nothing shows that they were there.
            Directives::None if program.openacc || program.openmp_devices || !program.cuda => {
                DeviceChoice::Host
            }
            Directives::None if Driver::get().and_then(Driver::device_count).is_ok_and(|count| count > 0) => {
                DeviceChoice::Cuda
            }
            Directives::None => DeviceChoice::Host,
            _ if program.gcc_target_regions && !program.gcc_offload_image => DeviceChoice::Host,
            Directives::Gcc { kind: GCC_NVIDIA, .. } | Directives::OpenAcc { .. } => DeviceChoice::Cuda,
            Directives::OpenMp { .. } if self.cuda_owner(0).is_some() => DeviceChoice::Cuda,
            Directives::Gcc { .. } | Directives::OpenMp { .. } => DeviceChoice::OpenMp,
        }
    }

    fn openmp(&self) -> Option<OpenMpApi> {
        match self.directives {
            Directives::Gcc { omp, .. } | Directives::OpenMp { omp, .. } => Some(omp),
            _ => None,
        }
    }

    fn openacc(&self, number: usize) -> Option<OpenAcc> {
        match self.directives {
            Directives::Gcc { acc, kind, .. } | Directives::OpenAcc { acc, kind } => {
                Some(OpenAcc { api: acc, device_type: kind, number: number as c_int })
            }
            _ => None,
        }
    }

    /// The CUDA context and device behind one of the runtime's devices, learnt from a trial allocation.
    fn cuda_owner(&self, number: usize) -> Option<(usize, usize)> {
        let owner = |address| cuda::owner_of(Driver::get().ok()?, address);
        if let Some(acc) = self.openacc(number) {
            return acc.on_device(|| {
                let address = Some((acc.api.acc_malloc)(8)).filter(|&address| address != 0)?;
                let found = owner(address);
                // SAFETY: the address came from acc_malloc just above.
                unsafe { (acc.api.acc_free)(address) };
                found
            });
        }
        let device = OpenMp::new(self.openmp()?, number);
        let address = device.allocate(8).ok()?;
        let found = owner(address);
        device.free(address).ok().and(found)
    }

    pub fn count(&self) -> Result<usize> {
        Ok(match (self.choice, self.openacc(0), self.openmp()) {
            (DeviceChoice::Host, ..) => 1,
            (DeviceChoice::OpenMp, _, omp) => omp.map_or(0, |omp| (omp.omp_get_num_devices)() as usize),
            (_, Some(acc), _) => (acc.api.acc_get_num_devices)(acc.device_type) as usize,
            (_, _, Some(omp)) => (omp.omp_get_num_devices)() as usize,
            _ => Driver::get()?.device_count()?,
        })
    }

    /// The device that this thread's kernels run on; `None` for the host.
    pub fn current(&self) -> Result<Option<usize>> {
        if self.choice == DeviceChoice::Host {
            return Ok(None);
        }
        if let Some(acc) = self.openacc(0).filter(|_| self.program.openacc || self.openmp().is_none()) {
            let on_host = (acc.api.acc_get_device_type)() != acc.device_type;
            return Ok((!on_host).then(|| (acc.api.acc_get_device_num)(acc.device_type) as usize));
        }
        if let Some(omp) = self.openmp() {
            let number = (omp.omp_get_default_device)();
            return Ok((0..(omp.omp_get_num_devices)()).contains(&number).then_some(number as usize));
        }
        if self.chosen.load(Ordering::Relaxed) == UNSET {
            let by_rank = self.config.local_rank.unwrap_or(0) % self.count()?;
            return Ok(Some(Driver::get()?.current_device().unwrap_or(by_rank)));
        }
        Ok(Some(self.chosen.load(Ordering::Relaxed)))
    }

    /// Selects a device for fmirror and for the directives alike. The host device takes any number.
    pub fn select(&self, number: i32) -> Result<()> {
        let count = if self.choice == DeviceChoice::Host { i32::MAX } else { self.count()? as i32 };
        if !(0..count).contains(&number) {
            bail!(
                NoDevice,
                "there is no device {number}; this process sees {}, numbered from 0",
                self.count()?
            );
        }
        if self.choice != DeviceChoice::Host {
            self.chosen.store(number as usize, Ordering::Relaxed);
            self.openacc(0).inspect(|acc| (acc.api.acc_set_device_num)(number, acc.device_type));
            self.openmp().inspect(|omp| (omp.omp_set_default_device)(number));
        }
        Ok(())
    }

    pub fn has_directives(&self) -> bool {
        self.program.openacc || self.program.openmp_devices
    }

    /// Whether kernels map components on their own, so that all must be published.
    pub fn has_openmp_regions(&self) -> bool {
        self.program.gcc_target_regions || matches!(self.directives, Directives::OpenMp { .. })
    }

    pub fn open(&self, number: Option<usize>) -> Result<(Box<dyn Device>, Box<dyn Runtime>)> {
        let Some(number) = number else { return Ok((Box::new(Host), Box::new(NoRuntime))) };
        let associations = |api| Associations { api, number: number as c_int };
        let runtime: Box<dyn Runtime> = match (self.directives, self.openacc(number)) {
            (Directives::Gcc { api, omp, .. }, Some(acc)) => {
                Box::new(Gomp { api, acc, associations: associations(omp), anchors: Anchors::new()? })
            }
            (Directives::OpenMp { omp, lookup }, _) => {
                Box::new(OpenMpRuntime { associations: associations(omp), lookup })
            }
            (_, Some(acc)) => Box::new(acc),
            _ => Box::new(NoRuntime),
        };
        let device: Box<dyn Device> = match (
            self.openmp().filter(|_| self.choice == DeviceChoice::OpenMp),
            self.directives,
        ) {
            (Some(omp), _) => Box::new(OpenMp::new(omp, number)),
            (_, Directives::None) => Box::new(Cuda::open(Driver::get()?, number, None)?),
            _ => {
                let (driver, owner) = (Driver::get()?, self.cuda_owner(number));
                let (context, ordinal) = owner.ok_or_else(|| {
                    error!(NoDevice, "the program's device {number} is full or not a CUDA device; free it, or unset FMIRROR_DEVICE")
                })?;
                Box::new(Cuda::open(driver, ordinal, Some(context))?)
            }
        };
        Ok((device, runtime))
    }
}
