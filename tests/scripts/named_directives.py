"""A directive that cannot do what its author meant is named, with its path and the remedy."""

import unittest

from harness import ROOT, STUB, WRAPPERS, Case, compile_program

PROGRAM = """
program main
  use fmirror
  implicit none
  type :: field
    real, allocatable :: a(:), late(:)
  end type
  type(field), target :: x
  real :: whole(100)
  character(20) :: task
  call get_command_argument(1, task)
  allocate (x%a(8), source=1.0)
  call mirror_copyin(x)
  select case (task)
  case ("line for line")
    call mirror_copyin(x%a)
    call fill(x%a)
    call mirror_copyout(x%a)
  case ("left-over pair")
    !$acc enter data copyin(x%a)
    call fill(x%a)
    !$acc exit data copyout(x%a)
  case ("present")
    allocate (x%late(8), source=1.0)
    !$acc data present(x%late)
    !$acc end data
  case ("update")
    deallocate (x%a)
    allocate (x%a(8), source=1.0)
    !$acc update self(x%a)
  case ("more")
    call mirror_copyin(whole(1:10))
    !$acc enter data create(whole)
  case ("late")
    allocate (x%late(8), source=1.0)
    !$acc enter data copyin(x%late)
    call fill(x%late)
    call mirror_update_host(x)
  case ("damage")
    !$acc update device(x)
    call mirror_update_host(x)
  end select
  call mirror_delete(x)
contains
  subroutine fill(a)
    real :: a(8)
    !$acc serial present(a)
    a = 2
    !$acc end serial
  end subroutine
end program
"""
DROPPED = "warning: x%a: its values on the device are dropped without a download"
ABSENT = "it is not on the device, as it was skipped, deleted or allocated after the last upload; call mirror_copyin"


class NamedDirectives(Case):
    def build(self, *flags: str) -> None:
        kernels = [ROOT / "tests/stub/kernels.c", ROOT / "tests/support/probes.c"]
        compile_program(self.folder, "-g", "-fopenacc", "-foffload=disable", self.write("main.f90", PROGRAM), *kernels, *flags)

    def test_with_the_wrappers(self) -> None:
        self.build(*WRAPPERS)
        for task in ["line for line", "left-over pair"]:
            self.assertIn(DROPPED, self.sh("./program", task, **STUB))
        for task, message in [
            ("present", f"a data region: x%late: {ABSENT}"),
            ("update", f"an update directive: x%a: {ABSENT}"),
            ("more", "enter data: whole: the directive names more than is mirrored (400 bytes from"),
        ]:
            self.assertIn(message, self.sh("./program", task, succeeds=False, **STUB))
        for task in ["late", "damage"]:
            self.assertEqual(self.sh("./program", task, **STUB), "")

    def test_without_the_wrappers(self) -> None:
        self.build()
        for task, message in [
            ("line for line", DROPPED),
            ("late", "warning: x%late: a directive has mapped it since the last upload"),
            ("damage", "warning: x%a: a kernel has reallocated it on the device, or a directive has overwritten its link"),
        ]:
            self.assertIn(message, self.sh("./program", task, **STUB))


if __name__ == "__main__":
    unittest.main()
