"""Types that share a name, or an address, are told apart."""

import unittest

from harness import FC, LINK, STUB, Case, compile_program

TWINS = """
module single
  type :: field
    real(4), allocatable :: data(:)
  end type
end module
module double
  type :: field
    real(8), allocatable :: data(:)
  end type
  type(field) :: example  ! Without it, ifx describes the type only under its new name.
end module
program main
  use fmirror
  use single, only: field4 => field
  use double, only: field8 => field
  type(field4) :: a
  type(field8) :: b
  allocate (a%data(8), source=1.0)
  allocate (b%data(8), source=0.1d0)
  call mirror_register(a, "field")
  call mirror_component(a, a%data, "data")
  call mirror_copyin(a)
  call mirror_copyin(b)
  a%data = -1
  b%data = -1
  call mirror_copyout(a)
  call mirror_copyout(b)
  if (any(a%data /= 1) .or. any(b%data /= 0.1d0)) error stop "a namesake's layout was used"
end program
"""
PLUGIN = """
module plugin
  use fmirror
  type :: field
    real(PRECISION), allocatable :: data(:)
  end type
contains
  subroutine round_trip() bind(c)
    type(field) :: x
    allocate (x%data(8), source=real(0.1d0, PRECISION))
    call mirror_copyin(x)
    x%data = -1
    call mirror_copyout(x)
    if (any(x%data /= real(0.1d0, PRECISION))) error stop "a closed library's layout was used"
  end subroutine
end module
"""
LOADER = """
#include <dlfcn.h>
#include <stdio.h>
int main(int count, char **names) {
    for (int i = 1; i < count; i++) {
        void *library = dlopen(names[i], RTLD_NOW);
        if (!library) return puts(dlerror()), 1;
        void (*round_trip)(void) = dlsym(library, "round_trip");
        printf("%p\\n", round_trip);
        round_trip();
        dlclose(library);
    }
}
"""


class Namesakes(Case):
    def test_registering_a_type_leaves_its_twin_alone(self) -> None:
        compile_program(self.folder, "-g", self.write("main.f90", TWINS))
        self.sh("./program", **STUB)

    @unittest.skipUnless("gfortran" in FC[0] or "f95" in FC[0], "flang's runtime keeps a library loaded")
    def test_a_library_that_takes_a_closed_ones_place(self) -> None:
        source = self.write("plugin.F90", PLUGIN)
        for kind in [4, 8]:
            compile_program(self.folder, "-g", "-shared", "-fPIC", f"-DPRECISION={kind}", source, output=f"{kind}.so")
        self.sh("cc", self.write("loader.c", LOADER), "-Wl,--no-as-needed", *LINK[1:], "-lgfortran", "-o", "loader")
        addresses = self.sh("./loader", *["./4.so", "./8.so"] * 3, **STUB).split()
        self.assertLess(len({int(address, 16) >> 12 for address in addresses[2:]}), 4, "the libraries share an address")


if __name__ == "__main__":
    unittest.main()
