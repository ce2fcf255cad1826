"""The OpenMP directives that are named, under each compiler whose regions run here on separate memory."""

import unittest

from harness import IS_GFORTRAN, STUB, Case, compile_program, openmp_flags

PROGRAM = """
module fields
  implicit none
  type :: field
    integer :: n = 0
    real, pointer :: p(:) => null()
  end type
  type :: pair
    real, allocatable :: a(:), b(:)
  end type
contains
  !> It clears a link as `deallocate` would, which not every compiler's device can call.
  subroutine clear(address)
    !$omp declare target
    integer(8), intent(in) :: address
    integer(8) :: link
    pointer (at, link)
    at = address
    link = 0
  end subroutine
end module

program main
  use fields
  use fmirror
  implicit none
  type(field), target :: x
  type(pair), target :: y
  real, target :: whole(100)
  character(20) :: task
  call get_command_argument(1, task)
  allocate (x%p(8), y%a(8), y%b(8), source=1.0)
  whole = 1
  if (task /= "root") call mirror_copyin(x)
  select case (task)
  case ("pair")
    !$omp target enter data map(to: x%p)
    call fill(x%p)
    !$omp target exit data map(from: x%p)
  case ("update")
    deallocate (x%p)
    allocate (x%p(8), source=1.0)
    call download(x%p)
  case ("more")
    call mirror_copyin(whole(1:10))
    !$omp target enter data map(alloc: whole)
  case ("target")
    x%p => whole
    !$omp target data map(to: whole)
    call mirror_update_device(x)
    !$omp end target data
    call mirror_update_host(x)
  case ("root")
    !$omp target data map(tofrom: x)
    call mirror_copyin(x)
    call count_on_device(x)
    !$omp end target data
    call mirror_update_host(x)
    print "(i0)", x%n
  case ("kernel")
    call mirror_copyin(y)
    call free_on_device(y)
    call mirror_update_host(y)
  end select
  call mirror_delete(x)
contains
  subroutine fill(a)
    real :: a(8)
    !$omp target map(tofrom: a)
    a(1) = 2
    !$omp end target
  end subroutine

  subroutine download(a)
    real :: a(8)
    !$omp target update from(a)
  end subroutine

  subroutine count_on_device(x)
    type(field) :: x
    !$omp target
    x%n = 5
    !$omp end target
  end subroutine

  subroutine free_on_device(y)
    type(pair), target :: y
    integer(8) :: address
    address = transfer(mirror_deviceptr(y), address)
    !$omp target
    call clear(address)
    !$omp end target
  end subroutine
end program
"""


class NamedRegions(Case):
    def test_each_is_named(self) -> None:
        compile_program(self.folder, "-g", self.write("main.f90", PROGRAM), *openmp_flags(self.folder), *(["-fcray-pointer"] if IS_GFORTRAN else []))
        environment = STUB if IS_GFORTRAN else {"FMIRROR_DEVICE": "auto", "OMP_TARGET_OFFLOAD": "mandatory"}
        ended = "the data region that held it has ended"
        for task, succeeds, message in [
            ("pair", True, "%p: its values on the device are dropped without a download"),
            ("update", False, "%p: it is not on the device, as it was skipped, deleted or allocated after the last upload"),
            ("more", False, "the directive names more than is mirrored (400 bytes from"),
            ("target", False, f"%p: {ended}"),
            ("root", IS_GFORTRAN, "5\n" if IS_GFORTRAN else ended),
            ("kernel", False, "%a: a kernel has reallocated it on the device"),
        ]:
            with self.subTest(task):
                self.assertIn(message, self.sh("./program", task, succeeds=succeeds, **environment))


if __name__ == "__main__":
    unittest.main()
