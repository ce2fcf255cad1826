"""What FMIRROR_COHERENT lists and FMIRROR_DEBUG=2 names, when one call is taken out of a right program."""

import re
import unittest

from harness import KERNELS, STUB, Case, compile_program

PROGRAM = """
program main
  use fmirror
  implicit none
  type :: model
    real :: dt = 0
    real, allocatable :: u(:), work(:), table(:)
  end type
  type(model) :: x
  character(20) :: without
  integer :: step
  call get_command_argument(1, without)
  allocate (x%u(8), x%work(8), x%table(8), source=1.0)
  call mirror_copyin(x, scratch="work")
  do step = 1, 3
    x%dt = 0.5*step
    x%work = step
    if (without /= "send") call mirror_update_device(x%dt)
    call advance()
    if (without /= "fetch") call mirror_update_host(x%u)
    x%u(1) = x%u(1) + 1
    if (without /= "send back") call mirror_update_device(x%u)
    x%table = [x%table, 1.0]
    if (without /= "attach") call mirror_attach(x)
  end do
  call mirror_copyout(x)
  print "(a, f0.1)", "sum ", sum(x%u)
contains
  subroutine advance()
    integer :: i
    !$acc parallel loop present(x)
    do i = 1, 8
      x%work(i) = x%dt
      x%u(i) = x%u(i) + x%work(i)
    end do
  end subroutine
end program
"""
UNWRITTEN = """
program main
  use fmirror
  implicit none
  type :: model
    real, allocatable :: u(:)
  end type
  type(model) :: x
  character(20) :: task
  call get_command_argument(1, task)
  allocate (x%u(8), source=1.0)
  call mirror_create(x)
  if (task == "write") then
    x%u(2) = 5
    !$acc parallel num_gangs(1) present(x)
    x%u(1) = x%u(2)
    !$acc end parallel
  end if
  call mirror_copyout(x)
end program
"""
MODULE = """
module tables
  type :: model
    integer :: step = 0
    real, allocatable :: u(:), work(:)
  end type
  type(model) :: x
  real, allocatable :: list(:)
end module
program main
  use fmirror
  use tables
  allocate (list(2), x%u(2), x%work(2), source=1.0)
  call mirror_copyin(module="tables", input="x%step", scratch="x%work")
  call mirror_report(x)
  list = [list, 3.0]
  !$acc parallel num_gangs(1) present(list, x)
  list(3) = list(3) + 1
  x%work(1) = 9
  !$acc end parallel
  call mirror_copyout(module="tables")
  print "(2f4.1)", list(3), x%work(1)
end program
"""


class ForgottenUpdates(Case):
    def build(self, text: str, *flags: str) -> None:
        compile_program(self.folder, "-g", self.write("main.f90", text), *flags)

    def listed(self, without: str, paths: str = "1") -> list:
        output = self.sh("./program", without, **STUB, FMIRROR_COHERENT=paths)
        self.assertIn("sum 35.0", output)
        lines = re.findall(r"^  (x%.*)$", output, re.MULTILINE)
        self.assertIn(f"transfers that the program lacks: {len(lines)}", output)
        return lines

    def test_one_call_is_taken_out(self) -> None:
        self.build(PROGRAM, *KERNELS)
        self.assertEqual(self.listed("nothing"), [])
        for without, line in {
            "send": r"x%dt: .*mirror_update_device before the kernel at .*main.f90:3[01]",
            "fetch": r"x%u: .*mirror_update_host after the kernel at .*main.f90:3[01]",
            "send back": r"x%u: .*mirror_update_device",
            "attach": r"x%table: .*mirror_attach",
        }.items():
            with self.subTest(without):
                lines = self.listed(without)
                self.assertTrue(any(re.match(line, listed) for listed in lines), lines)
                self.assertEqual({listed.split(":")[0] for listed in lines}, {line.split(":")[0]})
        with self.subTest("only some paths"):
            self.assertEqual(len(self.listed("send", paths="dt")), 1)
            self.assertNotIn("sum 35.0", self.sh("./program", "send", **STUB, FMIRROR_COHERENT="u"))
        with self.subTest("FMIRROR_DEBUG=2"):
            self.assertNotIn("fmirror", self.sh("./program", "nothing", **STUB, FMIRROR_DEBUG="2"))
            self.assertRegex(self.sh("./program", "attach", succeeds=None, **STUB, FMIRROR_DEBUG="2"), "x%table: .*still has its old array")
        with self.subTest("launches cannot be seen"):
            output = self.sh("./program", succeeds=False, **STUB, FMIRROR_COHERENT="1", FMIRROR_INTERCEPT="0")
            self.assertIn("FMIRROR_COHERENT cannot work, as interception is off", output)

    def test_a_module(self) -> None:
        self.build(MODULE, *KERNELS)
        output = self.sh("./program", **STUB, FMIRROR_COHERENT="1")
        self.assertIn(" 4.0 1.0", output)
        self.assertRegex(output, r"lacks: 1\n  list: it was reallocated")
        self.assertRegex(output, r"x \(count 1\).*\(input: %step\)\n.*%u.*\d\n.*%work.* scratch\n")

    def test_created_storage(self) -> None:
        self.build(UNWRITTEN, *KERNELS)
        self.assertRegex(self.sh("./program", "write", **STUB, FMIRROR_DEBUG="2"), r"x%u.*this kernel starts on the old values")
        self.assertRegex(self.sh("./program", "fetch", **STUB, FMIRROR_DEBUG="2"), r"x%u.*nothing has written that")
        self.assertRegex(self.sh("./program", "fetch", **STUB, FMIRROR_COHERENT="1"), r"x%u: .*storage that nothing wrote")


if __name__ == "__main__":
    unittest.main()
