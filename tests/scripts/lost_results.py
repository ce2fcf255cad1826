"""A result is not dropped in silence: each warning, and FMIRROR_WARNINGS."""

import re
import unittest

from harness import STUB, Case, compile_program

PROGRAM = """
program main
  use fmirror
  use iso_c_binding
  implicit none
  type :: field
    real(8), allocatable :: f(:)
  end type
  type(field), allocatable, target :: x
  real(8), allocatable, target :: old(:)
  character(20) :: task, kernel
  character(400) :: message
  integer :: round, stat
  call get_command_argument(1, task)
  call get_command_argument(2, kernel)
  do round = 1, merge(1, 3, task == "exit")
    allocate (x)
    allocate (x%f(4), source=1d0)
    call mirror_copyin(x)
    if (kernel /= "idle") call write_on_device()
    select case (task)
    case ("delete", "free", "exit", "recover")
      call mirror_copyin(x)
      call mirror_copyout(x)
      if (task == "exit") stop
      if (task == "delete") call mirror_delete(x)
      if (task == "recover") then
        call mirror_delete(x, stat=stat, errmsg=message)
        call mirror_copyout(x)
        print "(i0, 1x, i0)", stat, nint(x%f(1))
      end if
    case ("regrid")
      call move_alloc(x%f, old)
      call mirror_copyin(old)
      call mirror_delete(old)
      deallocate (old)
    case ("moved")
      call move_alloc(x%f, old)
    case ("paired")
      call mirror_copyin(x)
      call mirror_copyout(x)
      call mirror_copyout(x)
    case ("scratch")
      call mirror_delete(x)
    end select
    deallocate (x)
  end do
contains
  subroutine write_on_device()
    real(8), pointer :: view(:)
    call c_f_pointer(mirror_deviceptr(x%f), view, [4])
    view = 2
  end subroutine
end program
"""
WITHHELD = "%f: its values on the device are dropped without a download: an earlier copyout moved nothing"
WARNINGS = {
    "delete": WITHHELD,
    "free": WITHHELD,
    "exit": WITHHELD,
    "regrid": "%f: move_alloc took it out of a mirror, and this copyin replaces its values on the device",
    "moved": "%f: move_alloc took it out of a mirror that is now being freed",
}


class LostResults(Case):
    def test_warnings(self) -> None:
        compile_program(self.folder, "-g", self.write("main.f90", PROGRAM))
        for task, warning in WARNINGS.items():
            with self.subTest(task):
                output = self.sh("./program", task, **STUB)
                self.assertEqual((len(re.findall(rf"fmirror: warning: (x|field){re.escape(warning)}", output)), output.count("fmirror")), (1, 1), output)
                self.assertNotIn("fmirror", self.sh("./program", task, "idle", **STUB), "nothing is lost if the device has not written")
                self.assertNotIn("fmirror", self.sh("./program", task, FMIRROR_WARNINGS="off", **STUB))
                self.assertIn(warning, self.sh("./program", task, succeeds=False, FMIRROR_WARNINGS="error", **STUB))
        for task in ["paired", "scratch"]:
            self.assertEqual(self.sh("./program", task, **STUB), "")
        self.assertEqual(self.sh("./program", "recover", FMIRROR_WARNINGS="error", **STUB), "16 2\n" * 3, "an error loses nothing")


if __name__ == "__main__":
    unittest.main()
