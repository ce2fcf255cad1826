//! What kinds of kernels the program holds, judged by what its files import.

use crate::backend::symbols::Symbols;
use crate::error::{Result, bail};
use crate::host::dynamic::Dynamic;
use crate::host::files;
use crate::host::loaded::{self, Loaded};
use crate::process;
use object::{Object, ObjectSection, ObjectSymbol};
use std::ffi::c_int;
use std::path::{Path, PathBuf};

/// These libraries use the symbols below without being the user's code. A name that ends in `-` or `_` is a prefix.
const INFRASTRUCTURE: &str = "libgomp libgomp- libomp libomptarget libiomp5 libLLVM libLLVM- libLLVMOffload libacchost \
    libaccdevaux libaccdevice libaccnotify libnvomp libnvf libnvc libnvhpcman libnvhpcmanaux libcudadevice libcuda libfmirror libmpi \
    libmpi_ libmpich libmpifort libmca_ mca_ libucp libucs libuct libuct_ libucm libucm_ libucc libucc_ libfabric libopen- libhwloc";

fn is_infrastructure(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let stem = name.split('.').next().unwrap_or_default();
    INFRASTRUCTURE.split(' ').any(|known| match stem.strip_prefix(known) {
        Some(rest) => known.ends_with(['-', '_']) || rest.chars().all(|digit| digit.is_ascii_digit()),
        None => false,
    })
}

#[derive(Clone, Default, Debug, PartialEq)]
pub struct Program {
    pub openacc: bool,
    pub gcc_target_regions: bool,
    /// GCC compiled the regions for a device, not just for the host.
    pub gcc_offload_image: bool,
    /// It calls OpenMP's device routines, or LLVM's or NVIDIA's offload entry points.
    pub openmp_devices: bool,
    pub llvm_offload: bool,
    pub cuda: bool,
    pub hip: bool,
    /// NVIDIA's compiler has made all its allocations managed.
    pub managed: bool,
    /// A file with device directives that holds its own copy of a runtime, and that runtime's name.
    pub static_runtime: Option<(PathBuf, &'static str)>,
    /// A file that calls LLVM's runtime, which only that file may see.
    pub llvm_user: Option<PathBuf>,
    /// A file that holds a private copy of the allocator of Intel's OpenMP runtime.
    static_allocator: Option<PathBuf>,
}

impl Program {
    pub fn inspect() -> Self {
        let mut program = Program::default();
        let mut objects = Vec::new();
        loaded::while_unchanged(|_| {
            for object in loaded::all().into_iter().filter(|object| !is_infrastructure(object.name())) {
                // SAFETY: no object is unloaded during `while_unchanged`.
                let Some(dynamic) = (unsafe { Dynamic::of(&object) }) else { continue };
                let imports = dynamic.symbols().filter(|symbol| symbol.is_import);
                imports.for_each(|symbol| program.note(symbol.name()));
                if program.llvm_offload {
                    program.llvm_user.get_or_insert_with(|| object.name().to_owned());
                }
                objects.push(object);
            }
        });
        objects.iter().for_each(|object| _ = program.note_static_runtimes(object));
        // Where a released link line finds libgomp only at run time, nothing else may show the directives.
        program.openacc |= program.gcc_offload_image && !program.openmp_devices;
        program
    }

    /// Whether its only kernels are HIP's, and HIP does not say that there is no GPU.
    pub fn needs_device_for_hip(&self) -> bool {
        const NO_DEVICE: c_int = 100;
        let has_no_gpu = || {
            // SAFETY: HIP documents this type.
            let count_devices: Option<extern "C" fn(&mut c_int) -> c_int> =
                unsafe { Symbols::global().get(c"hipGetDeviceCount") };
            let mut count = 0;
            count_devices.is_some_and(|ask| matches!((ask(&mut count), count), (NO_DEVICE, _) | (0, 0)))
        };
        self.hip && !self.cuda && !self.openacc && !self.openmp_devices && !has_no_gpu()
    }

    /// What is linked statically shows only in the file's sections and private symbols.
    fn note_static_runtimes(&mut self, object: &Loaded) -> Option<()> {
        let file = files::of(object)?;
        let elf = object::File::parse(&*file.image).ok()?;
        self.cuda |= elf.section_by_name(".nv_fatbin").is_some();
        self.hip |= elf.section_by_name(".hip_fatbin").is_some();
        let is_defined = |name| elf.symbol_by_name(name).is_some_and(|symbol| symbol.is_definition());
        let is_dynamic = |name| elf.dynamic_symbols().any(|symbol| symbol.name() == Ok(name));
        let has_device_code = elf.section_by_name(".gnu.offload_funcs").is_some();
        // A stripped file has no symbols, but keeps the text with which libgomp finds its plugins.
        let holds_libgomp = || {
            let constants = elf.section_by_name(".rodata").and_then(|section| section.data().ok());
            constants.is_some_and(|bytes| bytes.windows(15).any(|text| text == b"libgomp-plugin-"))
        };
        if is_defined("GOACC_data_start") || (has_device_code && holds_libgomp()) {
            self.static_runtime = Some((file.path.clone(), "libgomp"));
        }
        if is_defined("__pgi_uacc_dataonb") {
            self.static_runtime = Some((file.path.clone(), "NVIDIA's runtime (-static-nvidia)"));
        }
        // The wrappers of a released executable report these frees themselves.
        if is_defined("kmp_free") && !is_dynamic("kmp_free") && !is_dynamic("fmirror_hook_deallocate") {
            self.static_allocator = Some(file.path.clone());
        }
        Some(())
    }

    pub fn check_frees_are_seen(&self) -> Result<()> {
        if let Some(path) = self.static_allocator.as_ref().filter(|_| process::is_watching()) {
            bail!(
                NoDevice,
                "{} has Intel's OpenMP runtime linked statically, so fmirror cannot see its deallocations; \
                 link it with -qopenmp-link=dynamic",
                path.display()
            );
        }
        Ok(())
    }

    fn note(&mut self, import: &str) {
        let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| import.starts_with(prefix));
        self.openacc |= starts(&["GOACC_", "acc_", "__pgi_uacc_"]);
        self.gcc_target_regions |= import == "GOMP_target_ext";
        self.gcc_offload_image |= starts(&["GOMP_offload_register"]);
        self.openmp_devices |=
            starts(&["GOMP_target", "omp_target_", "__tgt_", "__nvomp_target", "__nvomp_data"]);
        self.managed |= import == "__pgi_uacc_set_managed";
        self.llvm_offload |= starts(&["__tgt_"]);
        self.cuda |=
            starts(&["cuLaunch", "cuMem", "cuInit", "cudaLaunch", "cudaMem", "cudaMalloc", "__cudaRegister"]);
        self.hip |= starts(&["hipLaunch", "hipModuleLaunch", "hipMem", "hipMalloc", "__hipRegister"]);
    }
}
