"""The choice of device, and every environment variable."""

import unittest

from harness import BUILD, STUB, Case, compile_program

PROGRAM = """
program main
  use fmirror
  use iso_c_binding
  type :: field
    real(8), allocatable :: f(:)
  end type
  type(field), target :: x
  real(8), pointer :: view(:)
  integer(8), pointer :: link
  character(100) :: name, task
  call get_command_argument(1, task)
  allocate (x%f(4), source=1d0)
  call mirror_device_name(name)
  print "(a)", trim(name)
  if (task == "create") then
    call mirror_create(x)
    call c_f_pointer(mirror_deviceptr(x%f), view, [4])
    print *, view(1)
    stop
  end if
  call mirror_copyin(x)
  if (task == "damage") then
    call get_command_argument(2, name)
    !$acc wait
    call c_f_pointer(mirror_deviceptr(x), link)
    link = loc(x%f)
    if (name == "copyin") call mirror_copyin(x)
    if (name == "update_host") call mirror_update_host(x)
    if (name == "attach") call mirror_attach(x)
    if (name == "sync_host") call mirror_sync_host(x)
    if (name == "memcpy") call mirror_memcpy(x, x)
    if (name == "copyout") call mirror_copyout(x)
    if (name == "update_device") call mirror_update_device(x)
  end if
#ifdef WITH_KERNEL
  !$omp target
  x%f(2) = 5
  !$omp end target
  call mirror_memcpy(x%f(3:4), x%f(1:2))
  call mirror_update_host(x)
  if (x%f(4) /= 5) error stop "the kernel's result was lost"
#endif
  if (task /= "leak") call mirror_delete(x)
  if (mirror_is_present(x%f) .neqv. task == "leak") error stop "the table is wrong"
end program
"""
# The least that a profiler does to receive ranges.
PROFILER = """
#include <stdint.h>
#include <stdio.h>
static int push(const char *name) { return printf("range %s\\n", name); }
int InitializeInjectionNvtx2(const void *(*table_of)(uint32_t)) {
    const struct { size_t size; int (*functions)(int, void ****, unsigned *); } *callbacks = table_of(1);
    void ***slots;
    unsigned count;
    callbacks->functions(1, &slots, &count);
    *slots[9] = push;
    return 1;
}
"""
AUTO = {**STUB, "FMIRROR_DEVICE": "auto"}


class Environment(Case):
    def build(self, *flags: str) -> None:
        compile_program(self.folder, "-g", "-foffload=disable", *flags, self.write("main.F90", PROGRAM))

    def test_auto_follows_the_kernels(self) -> None:
        self.build("-fopenacc")
        self.assertIn("cuda 0 (stub driver), runtime libgomp", self.sh("./program", **AUTO))
        self.assertIn("host", self.sh("./program", ACC_DEVICE_TYPE="host", **AUTO))
        self.assertIn("host", self.sh("./program", FMIRROR_STUB_DEVICES="0", **AUTO))
        self.assertIn("cuda 1", self.sh("./program", ACC_DEVICE_NUM="1", FMIRROR_STUB_DEVICES="2", **AUTO))
        for flags in [["-fopenmp"], []]:
            self.build("-DWITH_KERNEL", *flags)
            self.assertIn("host", self.sh("./program", **AUTO), "these kernels run on the host, GPU or not")
        self.assertIn("cuda 0", self.sh(BUILD / "bin/c_abi", FMIRROR_LIST_AT_EXIT="1", **STUB))

    def test_the_node_local_rank_picks_the_device(self) -> None:
        self.build()
        for name in ["OMPI_COMM_WORLD_LOCAL_RANK", "MPI_LOCALRANKID", "SLURM_LOCALID"]:
            self.assertIn("cuda 1", self.sh("./program", FMIRROR_STUB_DEVICES="2", **{name: "3"}, **STUB))

    def test_absent_devices_and_bad_values(self) -> None:
        self.build()
        self.write("broken/libcuda.so.1", "")
        for settings, message in [
            ({"LD_LIBRARY_PATH": "broken"}, "the CUDA driver (libcuda.so.1) cannot be loaded; install the NVIDIA driver, or set"),
            ({"FMIRROR_STUB_DEVICES": "0"}, "the CUDA driver finds no GPU"),
            ({"FMIRROR_DEVICE": "openmp"}, "FMIRROR_DEVICE asks for a device that this program cannot reach"),
            ({"FMIRROR_DEVICE": "gpu"}, "FMIRROR_DEVICE is 'gpu'; set it to auto, cuda, openmp or host"),
            ({"FMIRROR_THREADS": "0"}, "FMIRROR_THREADS is '0'; set it to a number from 1 to 16"),
            ({"FMIRROR_DEBUG": "yes"}, "FMIRROR_DEBUG is 'yes'; set it to 0, 1 or 2"),
            ({"FMIRROR_WARNINGS": "1"}, "FMIRROR_WARNINGS is '1'; set it to on, off or error"),
            ({"FMIRROR_PIN": "all"}, "FMIRROR_PIN is 'all'; set it to 0 or 1"),
            ({"FMIRROR_LOG": "loud"}, "FMIRROR_LOG is 'loud'; set it to a filter such as info"),
            ({"FMIRROR_MAX_BLOCKS": "1"}, "the device would hold over 1 allocations"),
            ({"FMIRROR_STUB_MEMORY": "16"}, "mirror_copyin: the device has no room for"),
        ]:
            self.assertIn(message, self.sh("./program", succeeds=False, **{**STUB, **settings}))

    def test_diagnostics_are_silent_until_asked_for(self) -> None:
        self.build("-fopenacc")
        self.assertEqual(len(self.sh("./program", "leak", **STUB).splitlines()), 1)
        self.assertRegex(self.sh("./program", FMIRROR_LOG="info", PMI_RANK="3", **STUB),
                         r'mirror_copyin path="x" bytes=96 rank=3.*time.busy=\d')
        self.assertRegex(self.sh("./program", "leak", FMIRROR_LIST_AT_EXIT="1", **STUB), r"(?s)still alive at exit.*field \(count 1\)")
        self.assertNotIn("still alive", self.sh("./program", FMIRROR_LIST_AT_EXIT="1", **STUB))
        self.assertIn("NaN", self.sh("./program", "create", FMIRROR_DEBUG="1", **STUB))
        damaged = "x%f: its descriptor on the device is damaged, as by a copy of its parent's bytes"
        for verb in ["copyin", "update_host", "attach", "sync_host", "memcpy", "copyout"]:
            self.assertIn(f"mirror_{verb}: {damaged}", self.sh("./program", "damage", verb, succeeds=False, FMIRROR_DEBUG="1", **STUB))
        for verb in ["update_device", "delete"]:
            output = self.sh("./program", "damage", verb, FMIRROR_DEBUG="1", **STUB)
            self.assertIn(f"warning: mirror_{verb}: {damaged}", output)
            self.assertEqual(output.count(damaged), 1)
        self.sh("cc", "-shared", "-fPIC", self.write("profiler.c", PROFILER), "-o", "profiler.so")
        self.assertIn("range mirror_copyin", self.sh("./program", NVTX_INJECTION64_PATH="./profiler.so", **STUB))

    def test_loading_touches_no_driver(self) -> None:
        compile_program(self.folder, "-Wl,--no-as-needed", self.write("empty.f90", "end"))
        loaded = self.sh("./program", LD_DEBUG="files", **STUB)
        self.assertIn("libfmirror", loaded)
        self.assertNotIn("libcuda", loaded)


if __name__ == "__main__":
    unittest.main()
