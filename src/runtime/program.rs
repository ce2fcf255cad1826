//! What kinds of kernels the program holds, judged by what its files import.

use crate::layout::loaded;
use object::{Object, ObjectSymbol};

/// These use or define the symbols below without being the user's code.
const INFRASTRUCTURE: [&str; 14] = [
    "libgomp",
    "libomp",
    "libiomp",
    "libLLVM",
    "libacc",
    "libnvomp",
    "libcuda.",
    "libfmirror",
    "libmpi",
    "mca_",
    "libuc",
    "libfabric",
    "libopen-",
    "libhwloc",
];

#[derive(Clone, Copy, Default, Debug)]
pub struct Program {
    pub openacc: bool,
    pub gcc_target_regions: bool,
    /// GCC compiled the regions for a device, not just for the host.
    pub gcc_offload_image: bool,
    /// It calls OpenMP's device routines, or LLVM's or NVIDIA's offload entry points.
    pub openmp_devices: bool,
    pub llvm_offload: bool,
    pub cuda: bool,
}

impl Program {
    pub fn inspect() -> Self {
        let mut program = Program::default();
        for (_, path) in loaded::with_paths() {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if INFRASTRUCTURE.iter().any(|prefix| name.starts_with(prefix)) {
                continue;
            }
            let Some(image) = loaded::map_file(&path) else { continue };
            let Ok(elf) = object::File::parse(&*image) else { continue };
            program.cuda |= elf.section_by_name(".nv_fatbin").is_some();
            let imports = elf.dynamic_symbols().filter(ObjectSymbol::is_undefined);
            imports.filter_map(|symbol| symbol.name().ok()).for_each(|name| program.note(name));
        }
        // Where a wrapper finds libgomp only at run time, nothing else may show the directives.
        program.openacc |= program.gcc_offload_image && !program.openmp_devices;
        program
    }

    fn note(&mut self, import: &str) {
        let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| import.starts_with(prefix));
        self.openacc |= starts(&["GOACC_", "acc_", "__pgi_uacc_"]);
        self.gcc_target_regions |= import == "GOMP_target_ext";
        self.gcc_offload_image |= starts(&["GOMP_offload_register"]);
        self.openmp_devices |= starts(&["GOMP_target", "omp_target_", "__tgt_", "__nvomp_target"]);
        self.llvm_offload |= starts(&["__tgt_"]);
        self.cuda |=
            starts(&["cuLaunch", "cuMem", "cuInit", "cudaLaunch", "cudaMem", "cudaMalloc", "__cudaRegister"]);
    }
}
