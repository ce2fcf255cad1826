"""What can be tried of AMD's GPUs without one: the choice of a device, the images and the header that are compiled for them."""

import shutil
import unittest

from harness import BUILD, COMPILER, IS_FLANG, IS_GFORTRAN, ROOT, STUB, Case, compile_program, openmp_flags

AUTO = {**STUB, "FMIRROR_DEVICE": "auto"}
HIP = """
#include <stdlib.h>
int hipLaunchKernel(void) { return 0; }
int hipGetDeviceCount(int *count) { return (*count = atoi(getenv("GPUS"))) ? 0 : 100; }
"""
HIP_USER = """
program main
  use fmirror
  use iso_c_binding
  interface
    subroutine launch() bind(c, name="hipLaunchKernel")
    end subroutine
  end interface
  real, target :: a(4) = 1
  character(100) :: name
  call mirror_copyin(a)
  call launch()
  !$omp parallel
  !$omp end parallel
  call mirror_device_name(name)
  print "(a, 1x, l1)", name(:4), c_associated(mirror_deviceptr(a), c_loc(a))
end program
"""
TYPES = """
module laws
  type :: law
    real :: c = 5
  end type
  type, extends(law) :: linear
  end type
  type :: cell
    class(law), allocatable :: law
  end type
end module

program main
  use fmirror
  use laws
  type(cell) :: x
  if (command_argument_count() == 0) stop
  call mirror_copyin(x)
  !$omp target
  select type (it => x%law)
  type is (linear)
    it%c = 1
  end select
  !$omp end target
end program
"""
# It stands in for libomptarget, and prints the names of the variables that it is to look for in the images.
REGISTRY = """
#include <stdio.h>
struct entry { long reserved, kind; void *address; char *name; long size, more[2]; };
struct binary { int count; void *images; struct entry *first, *end; };
void __tgt_register_lib(struct binary *binary) {
    for (struct entry *entry = binary->first; entry != binary->end; entry++) if (entry->size) puts(entry->name);
}
void __tgt_unregister_lib(void) {}
"""
# The runtime gives itself this requirement on an APU.
ZERO_COPY = """
__attribute__((used, section("llvm_offload_entries"), aligned(8))) static struct {
    long reserved; short version, kind; int flags; void *address; const char *name; long size, data; void *more;
} requirement = {0, 1, 1, 0x10, 0, "", 0, 0x20, 0};
"""
SHARED = """
program main
  use fmirror
  use iso_c_binding
  real, target :: a(4)
  type(mirror_totals) :: totals
  a = 1
  call mirror_copyin(a)
  !$omp target
  a(2) = 5
  !$omp end target
  call mirror_statistics(totals)
  print "(i0, 1x, i0)", nint(a(2)), totals%bytes_to_device
  call mirror_copyout(a)
  if (nint(a(2)) /= 5) error stop
end program
"""
AMDGPU, AARCH64, RISC_V = 224, 183, 243
HIP_HEADERS = ROOT / ".tools/hip/usr"


class Amd(Case):
    def hip_program(self, *flags: str) -> None:
        self.sh("cc", "-shared", "-fPIC", self.write("hip.c", HIP), "-o", "libamdhip64.so")
        compile_program(self.folder, "-g", *flags, self.write("main.f90", HIP_USER), self.folder / "libamdhip64.so")

    def test_hip_kernels_without_openmp_are_named(self) -> None:
        self.hip_program()
        self.assertRegex(self.sh("./program", succeeds=False, GPUS="1", **AUTO), "has HIP kernels.*add one target region")
        self.assertEqual(self.sh("./program", GPUS="0", **AUTO), "host T\n")
        self.assertEqual(self.sh("./program", GPUS="1", FMIRROR_DEVICE="host"), "host T\n")

    @unittest.skipUnless(IS_GFORTRAN, "only libgomp has a device without a target region")
    def test_hip_kernels_get_the_openmp_device(self) -> None:
        self.hip_program("-fopenmp", "-foffload=disable")
        self.assertEqual(self.sh("./program", GPUS="1", **AUTO), "open F\n")
        self.assertIn("has HIP kernels", self.sh("./program", succeeds=False, GPUS="1", FMIRROR_STUB_DEVICES="0", **AUTO))

    @unittest.skipUnless(IS_FLANG, "the tables are flang's")
    def test_type_tables_of_other_images(self) -> None:
        self.sh("cc", "-shared", "-fPIC", self.write("registry.c", REGISTRY), "-o", "libregistry.so")
        program = compile_program(self.folder, "-fopenmp", "--offload-arch=gfx90a", "-nogpulib", "-Xoffload-linker", "--unresolved-symbols=ignore-all",
                                  self.write("main.f90", TYPES), f"-Wl,-rpath,{COMPILER.parents[1]}/lib")
        # flang cannot link an image for another CPU than the host's, so this one is relabelled.
        file = bytearray(program.read_bytes())
        at = file.index(b"\x7fELF", 4) + 18
        self.assertEqual(file[at], AMDGPU)
        for machine in [AMDGPU, AARCH64, RISC_V]:
            file[at] = machine
            program.write_bytes(file)
            self.assertEqual("_QMlawsEXdtXlinear\n" in self.sh(program, LD_PRELOAD="./libregistry.so"), machine != RISC_V)

    @unittest.skipUnless(IS_FLANG, "the runtime is LLVM's")
    def test_a_runtime_that_uses_the_hosts_memory_by_itself(self) -> None:
        self.sh("cc", "-c", "-fPIC", self.write("apu.c", ZERO_COPY))
        for objects, output in [([], "1 16\n"), (["apu.o"], "5 0\n")]:
            # The runtime then writes to the image's type tables, which only its host plugin keeps read-only.
            compile_program(self.folder, self.write("main.f90", SHARED), *objects, *openmp_flags(self.folder), "-Xoffload-linker", "-znorelro")
            self.assertEqual(self.sh("./program", FMIRROR_DEVICE="auto", OMP_TARGET_OFFLOAD="mandatory"), output)

    @unittest.skipUnless(IS_FLANG and HIP_HEADERS.is_dir() and shutil.which("clang-22"), "it needs clang and HIP's headers")
    def test_the_header_compiles_for_gfx90a(self) -> None:
        kernel = self.write("kernel.hip", '#include <hip/hip_runtime.h>\n#include "orbitals.h"\n'
                            "__global__ void scale(basis *x) { x->b(blockIdx.x + 1).f(threadIdx.x, 1) *= size(x->b); }\n")
        for checks in [[], ["-DFMIRROR_CHECK_BOUNDS"]]:
            self.sh("clang-22", "-std=c++17", "-O2", "-Werror", "--offload-arch=gfx90a", "--offload-device-only", "-nogpulib",
                    f"--hip-path={HIP_HEADERS}", "-D__AMDGCN_WAVEFRONT_SIZE=64", f"-I{BUILD}/examples", *checks, "-S", kernel, "-o", "kernel.s")
            self.assertRegex((self.folder / "kernel.s").read_text(), r"(?s)amdhsa--gfx90a.*v_mul_f64")


if __name__ == "__main__":
    unittest.main()
