"""fmirror finds where the kernels run, or says that it cannot. Managed memory is tried on the stub driver."""

import unittest

from harness import BUILD, FC, STUB, STUB_KERNELS, Case, compile_program

AUTO = {**STUB, "FMIRROR_DEVICE": "auto"}
OPENACC = ["-g", "-fopenacc", "-foffload=disable"]
DRIVER = [f"-L{BUILD}/stub-driver", "-l:libcuda.so.1"]
TYPES = """
module types
  type :: field
    real, allocatable :: f(:)
  end type
end module
"""
KERNEL = """
subroutine double(x) bind(c)
  use iso_c_binding
  use types
  type(c_ptr), value :: x
  type(field), pointer :: view
  call c_f_pointer(x, view)
  call run(view)
contains
  subroutine run(x)
    type(field) :: x
    !$acc serial
    x%f(1) = 2*x%f(1)
    !$acc end serial
  end subroutine
end subroutine
"""
PROGRAM = """
program main
  use iso_c_binding
  use types
  use fmirror
  {uses}
  implicit none
  interface
    subroutine double(x) bind(c)
      import
      type(c_ptr), value :: x
    end subroutine
    subroutine load() bind(c)
    end subroutine
    integer(c_int) function current_device(number) bind(c, name="cuCtxGetDevice")
      import
      integer(c_int) :: number
    end function
    integer(c_int) function managed(address, bytes, flags) bind(c, name="cuMemAllocManaged")
      import
      type(c_ptr) :: address
      integer(c_size_t), value :: bytes
      integer(c_int), value :: flags
    end function
    integer(c_long) function contexts_on(number) bind(c, name="stub_contexts_on")
      import
      integer(c_int), value :: number
    end function
  end interface
  type(field), target :: x, y
  character(300) :: name
  integer :: number
  {declarations}
  x%f = [1, 2]
  {body}
contains
  subroutine round_trip()
    call mirror_copyin(x)
    call double(c_loc(x))
    call mirror_device_name(name)
    print "(a, 1x, i0)", name(:4), nint(x%f(1))
    call mirror_copyout(x)
  end subroutine
end program
"""
LOADER = """
#include <dlfcn.h>
static void (*loaded)(void *);
void load(void) { loaded = dlsym(dlopen("./libkernels.so", RTLD_NOW), "double"); }
void call_double(void *x) __asm__("double");
void call_double(void *x) { if (loaded) loaded(x); }
"""
SETTER = """
subroutine set(address)
  use iso_c_binding
  integer(8), value :: address
  real, pointer :: a
  !$acc serial private(a) async(1)
  call c_f_pointer(transfer(address, c_null_ptr), a)
  a = 7
  !$acc end serial
end subroutine
"""
MANAGED = """
  !$acc wait
  if (managed(address, 4096_c_size_t, 1) /= 0) error stop
  call c_f_pointer(address, it)
  call c_f_pointer(address, all, [1024])
  it%p => all(101:200)
  it%p = 1
  call mirror_copyin(it)
  call mirror_update_device(it)
  call set(%val(transfer(c_loc(all(101)), 0_8)))
  call mirror_update_host(it)
  print "(l1, 1x, l1, 1x, i0)", c_associated(mirror_deviceptr(it), address), associated(it%p, all(101:200)), nint(it%p(1))
  call mirror_copyout(it)
  call mirror_update_host(all(301:400))
  it%p => x%f
  call mirror_copyin(it, stat=number, errmsg=name)
  print "(a)", trim(name)
"""


class Discovery(Case):
    def build(self, body: str, *arguments: object, uses: str = "", declarations: str = "") -> None:
        main = self.write("main.f90", PROGRAM.format(uses=uses, declarations=declarations, body=body))
        compile_program(self.folder, "-g", self.write("types.f90", TYPES), main, *arguments)

    def build_with_kernel(self, body: str, **parts: str) -> None:
        self.build(body, self.write("kernel.f90", KERNEL), *OPENACC, *STUB_KERNELS, *DRIVER, **parts)

    def library(self, name: str) -> object:
        sources = [self.write("types.f90", TYPES), self.write("kernel.f90", KERNEL), *STUB_KERNELS]
        self.sh(*FC, *OPENACC, "-shared", "-fPIC", *sources, "-o", name)
        return self.folder / name

    def test_a_static_libgomp_is_named(self) -> None:
        archive = self.sh(*FC, "-print-file-name=libgomp.a").strip()
        self.write("types.f90", TYPES)
        self.sh(*FC, *OPENACC, "-c", "types.f90", self.write("kernel.f90", KERNEL))
        self.build("call round_trip()", "kernel.o", archive, "-foffload=disable", "-fno-lto")
        self.assertIn("program has libgomp linked statically", self.sh("./program", succeeds=False, **AUTO))
        self.assertEqual(self.sh("./program", FMIRROR_DEVICE="host", ACC_DEVICE_TYPE="host"), "host 2\n")

    def test_a_static_allocator_of_intels_is_named(self) -> None:
        sources = [self.write("kernel.f90", KERNEL), self.write("kmp.c", "void kmp_free(void) {}")]
        self.build("call round_trip()", *sources, *OPENACC, *STUB_KERNELS)
        self.assertIn("Intel's OpenMP runtime linked statically", self.sh("./program", succeeds=False, **AUTO))

    def test_a_forked_child_is_told_why_it_fails(self) -> None:
        fork = 'interface\ninteger(c_int) function fork() bind(c)\nimport\nend function\nend interface'
        self.build_with_kernel("call round_trip(); if (fork() == 0) call mirror_copyin(x)", declarations=fork)
        self.assertIn("this process was forked after its parent had opened the GPU", self.sh("./program", **AUTO))

    def test_a_runtime_that_lacks_a_routine_is_named(self) -> None:
        self.sh("cc", "-shared", "-fPIC", self.write("runtime.c", "int acc_get_device_type(void) { return 4; }"), "-o", "libacchost.so")
        caller = 'int acc_get_device_type(void); int twice(void) __asm__("double"); int twice(void) { return acc_get_device_type(); }'
        self.build("call round_trip()", self.write("caller.c", caller), "-L.", "-lacchost", f"-Wl,-rpath,{self.folder}")
        self.assertIn("lacks acc_get_num_devices, so fmirror cannot tell", self.sh("./program", succeeds=False, **AUTO))

    def test_libraries_with_names_like_a_runtimes(self) -> None:
        for name in ["libaccretion.so", "libucla.so", "libmpiutil.so", "libompute.so"]:
            self.build("call round_trip()", self.library(name))
            self.assertEqual(self.sh("./program", **AUTO), "cuda 1\n")

    def test_kernels_in_a_library_that_is_loaded_late(self) -> None:
        self.library("libkernels.so")
        loader = self.write("loader.c", LOADER)
        self.build("call round_trip(); call load(); call round_trip(); print '(i0)', nint(x%f(1))", loader)
        self.assertEqual(self.sh("./program", **AUTO), "host 1\ncuda 1\n2\n")
        self.assertIn("loaded after fmirror had opened the GPU", self.sh("./program", succeeds=False, **STUB))
        self.build("call mirror_copyin(x); call load(); call double(c_loc(x))", loader)
        self.assertIn("x: it was mirrored while kernels ran on the host", self.sh("./program", **AUTO))

    def test_the_host_first_and_the_gpu_later_and_the_reverse(self) -> None:
        host, gpu = (f"call acc_set_device_type(acc_device_{kind})" for kind in ["host", "nvidia"])
        self.build_with_kernel(f"""{host}; call round_trip(); {gpu}; call round_trip()
            call mirror_copyin(x); {host}; call mirror_delete(x); call round_trip()
            {gpu}; if (acc_is_present(x%f)) error stop
            call mirror_copyin(x); {host}; call mirror_update_host(x)""", uses="use openacc")
        self.assertRegex(self.sh("./program", **AUTO), r"(?s)(?=.*host 2\ncuda 2\nhost 8\n).*x: it is mirrored on a device, but")

    def test_the_first_gpu_is_left_alone(self) -> None:
        check = """call mirror_copyin(x); call mirror_update_host(x); call mirror_delete(x)
            if (current_device(number) /= 0) error stop
            print "(i0, 1x, i0)", number, contexts_on(0)"""
        for flag, uses, select in [("-fopenmp", "use omp_lib", "call omp_set_default_device(1)\n!$omp target enter data map(to: number)"),
                                   ("-fopenacc", "use openacc", "call acc_set_device_num(1, acc_device_nvidia)")]:
            nothing = self.write("nothing.c", 'void twice(void) __asm__("double"); void twice(void) {}')
            self.build(f"{select}\n{check}", nothing, flag, "-foffload=disable", *DRIVER, uses=uses)
            self.assertEqual(self.sh("./program", FMIRROR_STUB_DEVICES="2", **AUTO), "1 0\n")

    def test_a_copy_between_two_gpus(self) -> None:
        self.build_with_kernel("""y%f = [0, 0]; call mirror_set_device(0); call mirror_copyin(x)
            call mirror_set_device(1); call mirror_copyin(y); call mirror_memcpy(y, x); call mirror_copyout(y)
            print "(i0)", nint(y%f(2))""")
        for device in ["cuda", "openmp"]:
            self.assertEqual(self.sh("./program", **{**STUB, "FMIRROR_DEVICE": device, "FMIRROR_STUB_DEVICES": "2"}), "2\n")

    def test_waiting_on_the_host_device(self) -> None:
        self.build_with_kernel("""number = 0
            !$acc enter data copyin(number)
            !$acc serial async(1) present(number)
            number = 1
            !$acc end serial
            print "(l1)", acc_async_test(1)
            call mirror_wait(1)
            print "(l1)", acc_async_test(1)""", uses="use openacc")
        self.assertRegex(self.sh("./program", **{**STUB, "FMIRROR_DEVICE": "host"}), "^F\nT\n$")

    def test_managed_memory_keeps_its_links(self) -> None:
        declarations = "type :: node; real, pointer :: p(:); end type; type(node), pointer :: it\ntype(c_ptr) :: address; real, pointer :: all(:)"
        self.build(MANAGED, self.write("kernel.f90", KERNEL + SETTER), *OPENACC, *STUB_KERNELS, *DRIVER, declarations=declarations)
        self.assertRegex(self.sh("./program", **AUTO), "^T T 7\nmain.f90:\\d+: mirror_copyin: it%p: it is in ordinary memory, but its parent")


if __name__ == "__main__":
    unittest.main()
