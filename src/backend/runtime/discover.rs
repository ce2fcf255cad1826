//! Finds where the program's kernels run, and opens that device with its runtime.

use super::Runtime;
use super::directives::{self, Directives};
use super::gomp::Gomp;
use super::none::NoRuntime;
use super::openacc::{GCC_NVIDIA, OpenAcc};
use super::openmp::{Associations, OpenMpRuntime};
use super::program::Program;
use crate::backend::cuda::{self, Cuda, Driver};
use crate::backend::openmp::{OpenMp, OpenMpApi};
use crate::backend::{Device, host::Host};
use crate::config::{Config, DeviceChoice};
use crate::error::{Result, bail, error};
use crate::host::probe;
use std::ffi::c_int;
use std::sync::atomic::{AtomicUsize, Ordering};

const UNSET: usize = usize::MAX;

pub struct Platform {
    config: &'static Config,
    program: Program,
    directives: Directives,
    /// Never `Auto`.
    choice: DeviceChoice,
    chosen: AtomicUsize,
}

impl Platform {
    pub fn discover(config: &'static Config) -> Result<Self> {
        Self::of(Program::inspect(), config)
    }

    /// The platform anew, if a library with other kinds of kernels has been loaded since this one was found.
    pub fn rediscover(&self) -> Result<Option<Self>> {
        let program = Program::inspect();
        if program == self.program {
            return Ok(None);
        }
        let platform = Self::of(program, self.config)?;
        platform.chosen.store(self.chosen.load(Ordering::Relaxed), Ordering::Relaxed);
        Ok(Some(platform))
    }

    pub fn has_runtime(&self) -> bool {
        !matches!(self.directives, Directives::None)
    }

    fn of(program: Program, config: &'static Config) -> Result<Self> {
        let is_host = config.device == DeviceChoice::Host || program.managed;
        let directives = if is_host { Directives::None } else { directives::find(&program, config)? };
        let mut platform =
            Platform { config, program, directives, choice: config.device, chosen: AtomicUsize::new(UNSET) };
        if is_host {
            platform.choice = DeviceChoice::Host;
        } else if config.device == DeviceChoice::Auto {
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
            _ if program.hip && !program.cuda && !self.has_directives() => DeviceChoice::OpenMp,
            _ if program.gcc_target_regions && !program.gcc_offload_image => DeviceChoice::Host,
            Directives::Gcc { kind: GCC_NVIDIA, .. } | Directives::OpenAcc { .. } => DeviceChoice::Cuda,
            Directives::OpenMp { .. } if self.cuda_owner(self.openmp_device(None).unwrap_or(0)).is_some() => {
                DeviceChoice::Cuda
            }
            Directives::Gcc { .. } | Directives::OpenMp { .. } => DeviceChoice::OpenMp,
        }
    }

    fn openmp(&self) -> Option<OpenMpApi> {
        self.directives.openmp()
    }

    fn openacc(&self, number: usize) -> Option<OpenAcc> {
        let (api, device_type, is_gcc) = match self.directives {
            Directives::Gcc { acc, kind, .. } => (acc, kind, true),
            Directives::OpenAcc { acc, kind, is_gcc } => (acc, kind, is_gcc),
            _ => return None,
        };
        let default_device =
            self.openmp().filter(|_| !self.program.openacc).map(|omp| omp.omp_get_default_device);
        Some(OpenAcc { api, device_type, number: number as c_int, is_gcc, default_device })
    }

    /// `None` for the host.
    fn openmp_device(&self, number: Option<usize>) -> Option<usize> {
        let omp = self.openmp()?;
        let number = number.or_else(|| usize::try_from((omp.omp_get_default_device)()).ok())?;
        (number < (omp.omp_get_num_devices)() as usize).then_some(number)
    }

    /// The device on which a directive works; `None` for the host.
    pub fn device_of_directive(&self, is_openmp: bool, number: Option<usize>) -> Result<Option<usize>> {
        match self.openmp() {
            _ if !self.has_runtime() || self.choice == DeviceChoice::Host => Ok(None),
            Some(_) if is_openmp => Ok(self.openmp_device(number)),
            _ => self.current(),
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
        let device = OpenMp::new(self.openmp()?, None, number);
        let address = device.allocate(8).ok()?;
        let found = owner(address);
        // SAFETY: it was allocated just above, and only its address was looked at.
        unsafe { device.free(address) }.ok().and(found)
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
        if self.openmp().is_some() {
            return Ok(self.openmp_device(None));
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

    /// Whether kernels map components on their own.
    pub fn regions_map_components(&self) -> bool {
        let has_regions =
            self.program.gcc_target_regions || matches!(self.directives, Directives::OpenMp { .. });
        has_regions && probe::compiler().is_some_and(|compiler| compiler.maps_deeply)
    }

    /// Whether the runtime takes the host's memory for the device's, as under `requires unified_shared_memory` or on an APU.
    fn is_unified(&self, number: usize) -> bool {
        let byte = Box::new(0u8);
        let address = std::ptr::from_ref(&*byte) as usize;
        match (self.directives, self.openacc(number)) {
            (Directives::OpenMp { lookup, maps, .. }, _) => {
                maps.is_some_and(|maps| maps.uses_host_memory(lookup, number as c_int))
            }
            (_, Some(acc)) => acc.on_device(|| (acc.api.acc_deviceptr)(address)) == address,
            _ => false,
        }
    }

    pub fn open(&self, number: Option<usize>) -> Result<(Box<dyn Device>, Box<dyn Runtime>)> {
        let Some(number) = number.filter(|&number| !self.is_unified(number)) else {
            return Ok((Box::new(Host), Box::new(NoRuntime(directives::queues(&self.program)))));
        };
        self.program.check_frees_are_seen()?;
        let associations = |api| Associations { api, number: number as c_int };
        let runtime: Box<dyn Runtime> = match (self.directives, self.openacc(number)) {
            (Directives::Gcc { api, omp, .. }, Some(acc)) => Box::new(Gomp::new(api, acc, associations(omp))),
            (Directives::OpenMp { omp, lookup, .. }, _) => {
                Box::new(OpenMpRuntime { associations: associations(omp), lookup })
            }
            (_, Some(acc)) => Box::new(acc),
            _ => Box::new(NoRuntime(None)),
        };
        let device: Box<dyn Device> = match (
            self.openmp().filter(|_| self.choice == DeviceChoice::OpenMp),
            self.directives,
        ) {
            (Some(omp), Directives::OpenMp { pinned, .. }) => Box::new(OpenMp::new(omp, pinned, number)),
            (Some(omp), _) => Box::new(OpenMp::new(omp, None, number)),
            (_, Directives::None) => Box::new(Cuda::open(Driver::get()?, number, None)?),
            _ => {
                let (driver, owner) = (Driver::get()?, self.cuda_owner(number));
                let (context, ordinal) = owner.ok_or_else(|| {
                    error!(NoDevice, "the program's device {number} is full or not a CUDA device; free it, or unset FMIRROR_DEVICE")
                })?;
                let cuda = Cuda::open(driver, ordinal, Some(context))?;
                if runtime.follows_default_stream() {
                    cuda.use_default_stream();
                }
                Box::new(cuda)
            }
        };
        Ok((device, runtime))
    }
}
