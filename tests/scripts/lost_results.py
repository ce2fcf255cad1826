"""A result is not dropped in silence: each warning, and FMIRROR_WARNINGS."""

import re
import unittest

from harness import IS_GFORTRAN, KERNELS, STUB, Case, compile_program, run

PROGRAM = """
program main
  use fmirror
  use iso_c_binding
  implicit none
  type :: field
    real(8) :: total(4) = 1
    real(8), allocatable :: f(:)
    real(8), pointer :: p(:) => null()
  end type
  type(field), allocatable, target :: x
  type(field), target :: y
  real(8), allocatable, target :: old(:)
  character(20) :: task, kernel
  integer :: round, stat(3)
  call get_command_argument(1, task)
  call get_command_argument(2, kernel)
  do round = 1, merge(1, 3, task == "exit")
    allocate (x)
    allocate (x%f(4), source=1d0)
    if (any(task == [character(20) :: "handed over", "narrowed", "recover"])) allocate (x%p(4), source=1d0)
    call mirror_copyin(x)
    if (task == "reallocated") call write_on_device(x%total)
    call write_on_device(x%f)
    if (associated(x%p)) call write_on_device(x%p)
    select case (task)
    case ("free", "exit", "finalize", "nested")
      call mirror_copyin(x)
      call mirror_copyout(x)
      if (task == "exit") stop
      if (task == "finalize") call mirror_copyin(x)
      if (task == "nested") deallocate (x%f)
      if (task /= "free") call mirror_delete(x, finalize=task == "finalize")
    case ("delete")
      call mirror_copyin(x%f)
      call mirror_copyout(x%f)
      call mirror_delete(x)
    case ("recover")
      call mirror_copyin(x%p)
      call mirror_copyout(x%p)
      call mirror_delete(x, stat=stat(1))
      y%p => x%p
      nullify (x%p)
      call mirror_update_device(x, only="p", stat=stat(2))
      call mirror_copyin(y, stat=stat(3))
      x%p => y%p
      call mirror_copyout(x)
      print "(4(i0, 1x), l1)", stat, nint(x%p(1)), mirror_is_present(y)
    case ("reallocated")
      x%f = [1, 2]
      call mirror_copyin(x)
    case ("handed over")
      y%p => x%p
      nullify (x%p)
      call mirror_copyin(y)
      call mirror_delete(y)
    case ("narrowed")
      x%p => x%p(1:2)
      call mirror_copyin(x)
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
  subroutine write_on_device(a)
    real(8), target :: a(4)
    real(8), pointer :: view(:)
    if (kernel == "idle") return
    call c_f_pointer(mirror_deviceptr(a), view, [4])
    view = 2
  end subroutine
end program
"""
WITH_KERNELS = """
program main
  use fmirror
  implicit none
  type :: field
    real, pointer :: p(:) => null()
  end type
  type(field) :: x, y
  character(20) :: task
  integer :: round
  call get_command_argument(1, task)
  allocate (x%p(4), source=1.0)
  call mirror_copyin(x)
  !$acc serial present(x)
  x%p(1) = 2
  !$acc end serial
  select case (task)
  case ("pointer")
    !$acc serial present(x)
    nullify (x%p)
    !$acc end serial
    call mirror_update_host(x)
  case ("local")
    do round = 1, 2
      call forgets_its_delete(round)
    end do
  case default
    if (task == "no kernel since") call mirror_update_host(x)
    y%p => x%p
    nullify (x%p)
    y%p = 3
    call mirror_copyin(y)
    y%p = 0
    call mirror_copyout(y)
    print "(i0)", nint(y%p(1))
  end select
contains
  subroutine forgets_its_delete(filling)
    integer, intent(in) :: filling
    real :: local(8)
    local = filling
    call mirror_copyin(local)
  end subroutine
end program
"""
STOPS = """
program main
  use fmirror
  use iso_c_binding
  implicit none
  real, allocatable, target, save :: a(:), b(:)
  character(4) :: when
  integer :: unit
  call get_command_argument(1, when)
  open (newunit=unit, file="results.txt", status="replace")
  write (unit, "(a)") when
  allocate (a(4), b(4), source=1.0)
  call withhold(a)
  call withhold(b)
  if (when == "free") deallocate (a)
contains
  subroutine withhold(v)
    real, target :: v(4)
    real, pointer :: view(:)
    call mirror_copyin(v)
    call mirror_copyin(v)
    call c_f_pointer(mirror_deviceptr(v), view, [4])
    view = 2
    call mirror_copyout(v)
  end subroutine
end program
"""
WITHHELD = "%f: its values on the device are dropped without a download: an earlier copyout moved nothing"
REPOINTED = "%p: the pointer that led to it has changed, and this copyin replaces its values on the device"
WARNINGS = {
    "delete": WITHHELD,
    "free": WITHHELD,
    "exit": WITHHELD,
    "finalize": WITHHELD,
    "reallocated": ": all of its arrays were reallocated, so this copyin takes it for a new object",
    "handed over": REPOINTED,
    "narrowed": REPOINTED,
    "regrid": "%f: move_alloc took it out of a mirror, and this copyin replaces its values on the device",
    "moved": "%f: the mirrored object that it was in is freed without it",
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
        for task in ["paired", "scratch", "nested"]:
            self.assertEqual(self.sh("./program", task, **STUB), "")
        self.assertEqual(self.sh("./program", "recover", FMIRROR_WARNINGS="error", **STUB), "16 16 16 2 F\n" * 3, "an error loses nothing")

    @unittest.skipUnless(IS_GFORTRAN, "it needs OpenACC")
    def test_what_kernels_have_done(self) -> None:
        compile_program(self.folder, "-g", self.write("main.f90", WITH_KERNELS), *KERNELS)
        self.assertEqual(self.sh("./program", "no kernel since", **STUB), "3\n")
        self.assertIn(f"warning: x{REPOINTED}", self.sh("./program", "kernel since", **STUB))
        self.assertIn("warning: x%p: a kernel has pointed it elsewhere", self.sh("./program", "pointer", **STUB))
        self.assertIn("warning: local: this statement has copied it in before", self.sh("./program", "local", **STUB))
        self.assertIn("warning: rank 3: x%p", self.sh("./program", "pointer", PMI_RANK="3", **STUB))
        self.assertRegex(self.sh("./program", "pointer", succeeds=False, PMI_RANK="3", FMIRROR_WARNINGS="error", **STUB), "rank 3: .*x%p")

    def test_a_stop_keeps_the_files(self) -> None:
        compile_program(self.folder, "-g", self.write("main.f90", STOPS))
        for when in ["free", "exit"]:
            done = run(["./program", when], self.folder, succeeds=False, FMIRROR_WARNINGS="error", **STUB)
            self.assertEqual((done.returncode, done.stdout.count("fmirror")), (1, 1), done.stdout)
            self.assertEqual((self.folder / "results.txt").read_text(), f"{when}\n")


if __name__ == "__main__":
    unittest.main()
