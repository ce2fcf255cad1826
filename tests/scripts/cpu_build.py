"""A build without a GPU is never harmed: with the library on the host device, and with the module that has no library."""

import re
import unittest

from harness import FC, IS_GFORTRAN, ROOT, STUB, Case, compile_program, expanded

EVERY_CALL = ROOT / "tests/programs/every_call.F90"
OFF = ROOT / "off/fmirror_off.F90"
BAD_POINTERS = """
program main
  use fmirror
  use iso_c_binding
  implicit none
  type :: field
    real, allocatable :: f(:)
    real, pointer :: p(:) => null()
  end type
  type(field), target :: x, y
  real, target :: other(8)
  x%f = [1, 2]
  y%f = [0, 0]
  call c_f_pointer(transfer(4096_c_intptr_t, c_null_ptr), x%p, [4])
  call mirror_copyin(x)
  call mirror_copyin(y)
  call mirror_memcpy(y, x)
  if (y%f(2) /= 2) error stop "a copy needs the mirrors"
  call c_f_pointer(transfer(8192_c_intptr_t, c_null_ptr), y%p, [4])
  call mirror_update_device(y)
  x%p => other(2:3)
  call mirror_update_device(x)
  call mirror_copyin(other)
  nullify (x%p)
  allocate (x%p(3))
  call mirror_update_host(x)
  call mirror_update_host(other)
  if (.not. c_associated(mirror_deviceptr(other(5)), c_loc(other(5)))) error stop "its own address"
  call mirror_copyout(x)
  call mirror_copyout(y)
end program
"""


def interface(*sources: str) -> set[tuple]:
    """Each specific procedure with the declarations of its arguments."""
    found = set()
    text = expanded(*(ROOT / name for name in sources)).replace("fmirror_off_", "fmirror_")
    for name, arguments, body in re.findall(r"^ *recursive \w+ (\w*(?:v[23]|mirror)_\w+)\(([^)]*)\)(.*?)^ *end [sf]", text, re.M | re.S):
        names = [*re.findall(r"\w+", arguments), "answer"]
        lines = [line for line in body.splitlines() if "::" in line and re.search(r":: (\w+)", line)[1] in names]
        found.add((name, tuple(names), tuple(lines)))
    return found


def public_names(source: str) -> set[str]:
    module = re.search(r"^module fmirror$.*", (ROOT / source).read_text(), re.M | re.S)[0]
    return {name for line in re.findall(r"public :: (.*)", module) for name in line.split(", ")}


class CpuBuild(Case):
    def test_without_debug_information(self) -> None:
        program = compile_program(self.folder, "-g0", "-DON_HOST", EVERY_CALL)
        self.assertEqual(self.sh(program, FMIRROR_DEVICE="auto"), "done\n")
        if IS_GFORTRAN:
            self.assertIn("compile", self.sh(program, succeeds=False, **STUB))

    def test_bad_pointers(self) -> None:
        program = compile_program(self.folder, "-g", self.write("main.f90", BAD_POINTERS))
        self.assertEqual(self.sh(program, FMIRROR_DEVICE="auto"), "")
        self.assertIn("%p: it points at memory that cannot be read", self.sh(program, succeeds=False, **STUB))

    def test_off_needs_nothing_else(self) -> None:
        strict = ["-std=f2018", "-Wall", "-Werror"] if IS_GFORTRAN else []
        self.sh(*FC, *strict, "-c", OFF)
        for flags in [[], ["-fdefault-integer-8", "-fdefault-real-8"]][:2 if IS_GFORTRAN else 1]:
            self.sh(*FC, *flags, "-DON_HOST", EVERY_CALL, "fmirror_off.o", "-o", "program")
            self.assertEqual(self.sh("./program"), "done\n")

    def test_off_has_the_real_interface(self) -> None:
        real = interface(*(f"fortran/fmirror_{name}.F90" for name in ["calls", "device_only", "devices"]))
        self.assertGreater(len(real), 300)
        self.assertEqual(interface("off/fmirror_off.F90"), real)
        self.assertEqual(public_names("off/fmirror_off.F90"), public_names("fortran/fmirror.f90"))


if __name__ == "__main__":
    unittest.main()
