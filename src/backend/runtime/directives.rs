//! Finds the runtime of the program's directives. If it has directives and that fails, the failure is an error.

use super::gomp::GompApi;
use super::openacc::{CurrentQueues, OpenAccApi};
use super::openmp::{LookupApi, MapApi};
use super::program::Program;
use crate::backend::openmp::{OpenMpApi, PinnedAllocator, pinned_allocator};
use crate::backend::symbols::Symbols;
use crate::config::{Config, DeviceChoice};
use crate::error::{Result, bail, error};
use crate::host::loaded;
use std::ffi::c_int;
use std::path::PathBuf;

/// The runtime of the program's directives, if they can run on a device.
#[derive(Clone, Copy)]
pub enum Directives {
    None,
    Gcc { api: GompApi, acc: OpenAccApi, kind: c_int, omp: OpenMpApi },
    OpenAcc { acc: OpenAccApi, kind: c_int, is_gcc: bool },
    OpenMp { omp: OpenMpApi, lookup: LookupApi, pinned: Option<PinnedAllocator>, maps: Option<MapApi> },
}

impl Directives {
    pub fn openmp(&self) -> Option<OpenMpApi> {
        match *self {
            Directives::Gcc { omp, .. } | Directives::OpenMp { omp, .. } => Some(omp),
            _ => None,
        }
    }

    fn has_openmp_device(&self) -> bool {
        self.openmp().is_some_and(|omp| (omp.omp_get_num_devices)() > 0)
    }
}

/// Only NVIDIA's own libraries are asked, as libgomp can shadow them. It is not known which has which routine.
fn nvidia() -> Option<Symbols> {
    Symbols::of_loaded("libacchost.so")?;
    let is_nvidias = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        ["libacc", "libcudadevice", "libnvomp"].iter().any(|prefix| name.starts_with(prefix))
    };
    Symbols::of_several(loaded::all().iter().map(|object| object.name().to_owned()).filter(is_nvidias))
}

fn gcc() -> Option<Symbols> {
    Symbols::of_loaded("libgomp.so.1")
}

/// For waiting where nothing is mirrored apart from the host.
pub fn queues(program: &Program) -> Option<CurrentQueues> {
    let api = OpenAccApi::load(&nvidia().or_else(gcc).filter(|_| program.openacc)?).ok()?;
    Some(CurrentQueues { api, is_gcc: nvidia().is_none() })
}

pub fn find(program: &Program, config: &Config) -> Result<Directives> {
    if let Some((path, runtime)) = &program.static_runtime {
        bail!(
            NoDevice,
            "{} has {runtime} linked statically, so fmirror cannot reach its present table; link it with the shared \
             library, or set FMIRROR_DEVICE=host if its kernels run on the host",
            path.display()
        );
    }
    if config.device == DeviceChoice::Auto && program.needs_device_for_hip() {
        return load(program, config).ok().filter(Directives::has_openmp_device).ok_or_else(|| {
            error!(
                NoDevice,
                "the program has HIP kernels, and fmirror reaches AMD's GPUs only through OpenMP, which has no device here; \
                 add one target region and build it with -fopenmp and the offload flags, or set FMIRROR_DEVICE=host if the \
                 kernels can use the host's memory"
            )
        });
    }
    if !program.openacc && !program.openmp_devices && config.device != DeviceChoice::OpenMp {
        return Ok(Directives::None);
    }
    load(program, config).or_else(|missing| {
        let cause = error!(
            NoDevice,
            "the runtime of the program's directives lacks {missing}, so fmirror cannot tell where its kernels run; \
             link a newer runtime as a shared library, or set FMIRROR_DEVICE=host if they run on the host"
        );
        if program.openacc || program.openmp_devices { Err(cause) } else { Ok(Directives::None) }
    })
}

/// The error is the name of a routine that the runtime lacks.
fn load(program: &Program, config: &Config) -> std::result::Result<Directives, &'static str> {
    let standard = |symbols: Symbols, is_gcc| {
        let acc = OpenAccApi::load(&symbols)?;
        Ok(acc.device_type(is_gcc).map_or(Directives::None, |kind| Directives::OpenAcc { acc, kind, is_gcc }))
    };
    let uses_gcc = program.openacc || program.gcc_target_regions || !program.llvm_offload;
    match (nvidia(), gcc().filter(|_| uses_gcc)) {
        (Some(symbols), _) => standard(symbols, false),
        (_, Some(symbols)) if config.standard_openacc => standard(symbols, true),
        (_, Some(symbols)) => {
            let acc = OpenAccApi::load(&symbols)?;
            let Some(kind) = acc.device_type(true) else { return Ok(Directives::None) };
            Ok(Directives::Gcc { api: GompApi::load(&symbols)?, acc, kind, omp: OpenMpApi::load(&symbols)? })
        }
        // If nothing defines what is imported, no runtime is loaded yet and no kernel can have run.
        _ if program.openacc && !program.openmp_devices => match standard(Symbols::global(), false) {
            Err("acc_get_device_type") => Ok(Directives::None),
            found => found,
        },
        _ => {
            let symbols =
                program.llvm_user.as_ref().and_then(Symbols::of_loaded).unwrap_or_else(Symbols::global);
            let omp = OpenMpApi::load(&symbols)?;
            if (omp.omp_get_num_devices)() == 0 {
                return Ok(Directives::None);
            }
            Ok(Directives::OpenMp {
                omp,
                lookup: LookupApi::load(&symbols)?,
                pinned: pinned_allocator(&symbols),
                maps: MapApi::load(&symbols).ok(),
            })
        }
    }
}
