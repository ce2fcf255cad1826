"""Frees and directives are seen however a program is linked, with no flag of fmirror's."""

import platform
import shutil
import unittest

from harness import COMPILER, EMULATOR, FC, IS_FLANG, IS_GFORTRAN, KERNELS, STUB, Case, compile_program, openmp_flags

MODULE = """
module fields
  implicit none
  type :: field
    integer :: n = 0
    real(8), allocatable :: f(:)
  end type
contains
  subroutine renew(x, filling)
    type(field), intent(out) :: x
    integer, intent(in) :: filling
    allocate (x%f(100), source=real(filling, 8))
  end subroutine
end module
"""
KERNEL = """
subroutine add(f, amount)
  real(8), intent(inout) :: f(100)
  integer, intent(in) :: amount
  !$acc serial present(f)
  !$omp target map(tofrom: f)
  f(100) = f(100) + amount
  !$omp end target
  !$acc end serial
end subroutine
"""
TYPES = MODULE + KERNEL
# The allocator gives each new array the last one's address. The kernel must find a component that nothing has published.
PROGRAM = """
program main
  use fields
  use fmirror
  implicit none
  type(field), target :: x
  integer :: round
  call renew(x, 1)
  call mirror_copyin(x)
  do round = 2, 4
    call renew(x, round)
    call mirror_attach(x)
    x%f = 0
    call add(x%f, 10)
    x%f(100) = 0
    call mirror_update_host(x)
    print "(i0)", nint(x%f(100))
  end do
  call mirror_delete(x)
  deallocate (x%f)
end program
"""
ON_AARCH64 = EMULATOR or platform.machine() == "aarch64"
RIGHT = "12\n13\n14\n"
# Only conda's own linker knows where the C library of its ifx lies.
SYSROOT = [f"-Wl,--sysroot={folder}" for folder in COMPILER.parents[1].glob("*-conda-linux-gnu/sysroot")]
LINKERS = [name for name in ["bfd", "gold", "lld", "mold"] if shutil.which(f"ld.{name}") and (name != "mold" or "ifx" not in FC[0])]


class Linking(Case):
    def setUp(self) -> None:
        super().setUp()
        self.main = self.write("main.f90", PROGRAM)
        self.environment = {**STUB, "FMIRROR_DEVICE": "auto", "OMP_TARGET_OFFLOAD": "mandatory"}
        kernel = self.write("kernel.f90", KERNEL)
        if IS_GFORTRAN:
            self.kernels = [kernel, *KERNELS]
            return
        # These compilers would link their kernels' image with the flags under test too, and cannot.
        self.sh(*FC, "-shared", "-fPIC", kernel, *openmp_flags(self.folder), *([] if IS_FLANG else ["-shared-intel"]), "-o", "libkernel.so")
        self.kernels = [self.folder / "libkernel.so"]

    def check(self, *flags: object, launcher: tuple = (), **environment: str) -> None:
        with self.subTest(flags=flags, launcher=launcher, environment=environment):
            compile_program(self.folder, "-g", self.write("types.f90", MODULE), self.main, *flags, *SYSROOT, *self.kernels)
            self.assertEqual(self.sh(*launcher, "./program", **self.environment, **environment), RIGHT)

    def test_each_linker(self) -> None:
        hardened = ["-fPIC", "-Wl,-z,relro,-z,now,--as-needed,--gc-sections", *(["-fno-plt"] if IS_GFORTRAN else [])]
        for linker in LINKERS:
            self.check(f"-fuse-ld={linker}", "-no-pie", "-Wl,-z,lazy")
            self.check(f"-fuse-ld={linker}", "-pie", *hardened)

    def test_link_time_optimisation(self) -> None:
        # Only the lld that comes with LLVM's compilers can read their intermediate code, and it cannot read GCC's.
        own = [f"-B{COMPILER.parent}"] if IS_FLANG else []
        for linker in [name for name in LINKERS if (name == "lld") != IS_GFORTRAN]:
            self.check(f"-fuse-ld={linker}", *own, "-O2", "-flto")

    def test_jemalloc(self) -> None:
        self.check(LD_PRELOAD="libjemalloc.so.2")
        if ON_AARCH64:
            free = self.write("free.c", "void __libc_free(void *); void free(void *address) { __libc_free(address); }")
            compile_program(self.folder, "-g", self.write("types.f90", MODULE), self.main, free, *self.kernels)
            self.assertRegex(self.sh("./program", succeeds=False, **self.environment), "cannot intercept free.*linked statically")
            return
        archive = self.sh("cc", "-print-file-name=libjemalloc_pic.a").strip()
        for kind in [["-no-pie"], ["-fPIC", "-pie"]]:
            self.check(*kind, "-Wl,-u,free", archive, "-lm", "-lstdc++")
            self.assertRegex(self.sh("nm", "program"), " T free\n")

    @unittest.skipIf(EMULATOR, "it does not run under qemu")
    def test_valgrind(self) -> None:
        self.check(launcher=("valgrind", "--quiet", "--error-exitcode=9", *([] if IS_GFORTRAN else ["--tool=none"])))

    @unittest.skipIf(EMULATOR, "its library for this processor is not installed")
    def test_address_sanitizer(self) -> None:
        if IS_GFORTRAN:
            self.check("-fsanitize=address", ASAN_OPTIONS="detect_leaks=0")
            if not ON_AARCH64:
                self.check("-fsanitize=address", "-static-libasan", ASAN_OPTIONS="detect_leaks=0")
        else:
            self.check(LD_PRELOAD=self.sh("cc", "-print-file-name=libasan.so").strip(), ASAN_OPTIONS="detect_leaks=0")

    def test_a_library_that_knows_nothing_of_fmirror(self) -> None:
        self.sh(*FC, "-g", "-shared", "-fPIC", self.write("types.f90", MODULE), *self.kernels, "-o", "libfields.so")
        compile_program(self.folder, "-g", self.main, self.folder / "libfields.so", *([] if IS_GFORTRAN else self.kernels))
        self.assertEqual(self.sh("./program", **self.environment), RIGHT)

    def test_a_program_that_makes_no_call(self) -> None:
        main = self.write("idle.f90", 'program idle\n  real, allocatable :: a(:)\n  a = [1]\n  deallocate (a)\n  print "(a)", "ran"\nend program\n')
        for flags in [[], ["-Wl,--no-as-needed"], *([["-static-libgfortran"]] if IS_GFORTRAN else [])]:
            self.assertEqual(self.sh(compile_program(self.folder, main, *flags)), "ran\n")


if __name__ == "__main__":
    unittest.main()
