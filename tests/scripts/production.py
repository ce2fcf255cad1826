"""The flags of production builds, and a host that runs out of memory."""

import unittest

from harness import FC, IS_GFORTRAN, ROOT, STUB, Case, compile_program

if IS_GFORTRAN:
    FLAGS = ["-O2", "-fdefault-integer-8", "-fdefault-real-8", "-fpack-derived", "-fcheck=all -finit-real=snan -finit-derived",
             "-O2 -fdefault-integer-8 -fdefault-real-8 -fpack-derived"]
    TRAPS = ["-ffpe-trap=invalid,zero,overflow,underflow,inexact"]
elif "flang" in FC[0]:
    FLAGS, TRAPS = ["-O2", "-fdefault-integer-8 -fdefault-real-8"], []
else:
    FLAGS, TRAPS = ["-O2", "-i8 -r8", "-align norecords"], ["-fpe0"]

SIGNALLING = """
program main
  use fmirror
  use ieee_exceptions
  implicit none
  type :: field
    real(8) :: scalar
    real(4), allocatable :: f(:)
  end type
  type(field), target :: x
  integer :: differences
  logical :: halts
  integer(4), volatile :: bits = int(z"7fa00000", 4)
  x%scalar = 1
  allocate (x%f(300000), source=1.0)
  if (ieee_support_halting(ieee_invalid)) call ieee_set_halting_mode(ieee_invalid, .true.)
  call mirror_copyin(x)
  x%scalar = transfer(int(z"7ff4000000000000", 8), 1d0)
  x%f(2) = transfer(bits, 1.0)
  call mirror_check(x, differences)
  call mirror_update_device(x)
  call mirror_report(x)
  x%f(2) = 0
  call mirror_copyout(x)
  if (differences /= 2 .or. transfer(x%f(2), 1_4) /= bits) error stop "the bits must survive"
  call ieee_get_halting_mode(ieee_invalid, halts)
  if (halts .neqv. ieee_support_halting(ieee_invalid)) error stop "the traps must stay on"
end program
"""
NO_ROOM = """
program main
  use fmirror
  use iso_c_binding
  implicit none
  type :: cell
    real, pointer :: p => null()
  end type
  interface
    integer(c_int) function setrlimit(resource, limits) bind(c)
      import
      integer(c_int), value :: resource
      integer(c_long) :: limits(2)
    end function
  end interface
  type(cell), allocatable :: cells(:)
  real, allocatable :: big(:)
  real :: small(4) = 1
  character(300) :: message
  integer(c_long) :: pages
  integer :: stat, unit
  allocate (cells(20000000), big(50000000))
  call mirror_copyin(small)
  open (newunit=unit, file="/proc/self/statm", action="read")
  read (unit, *) pages
  if (setrlimit(9, [4096*pages + 300000000, -1_c_long]) /= 0) error stop "no limit"
  call mirror_copyin(cells, stat=stat, errmsg=message)
  print "(i0, 1x, a)", stat, trim(message)
  call mirror_copyin(big, stat=stat, errmsg=message)
  print "(i0, 1x, a)", stat, trim(message)
  if (mirror_is_present(cells)) error stop "a failed call leaves nothing"
  small = 0
  call mirror_copyout(small)
  if (any(small /= 1)) error stop "and other mirrors live on"
end program
"""


class Production(Case):
    def test_flags(self) -> None:
        for flags in FLAGS:
            with self.subTest(flags):
                program = compile_program(self.folder, "-g", *flags.split(), ROOT / "tests/programs/every_call.F90")
                self.assertEqual(self.sh(program, **STUB), "done\n")

    def test_traps(self) -> None:
        program = compile_program(self.folder, "-g", *TRAPS, self.write("main.f90", SIGNALLING))
        for level in "02":
            self.assertIn("%f(2): host NaN, device 1.0", self.sh(program, FMIRROR_DEBUG=level, FMIRROR_LOG="info", **STUB))

    def test_no_room_on_the_host(self) -> None:
        program = compile_program(self.folder, "-g", self.write("main.f90", NO_ROOM))
        self.assertRegex(self.sh(program, **STUB), r"^10 .*the host has no room for \d+ bytes of fmirror's tables")
        self.assertRegex(self.sh(program, FMIRROR_DEBUG="2", **STUB), r"\n10 .*the host has no room to remember")


if __name__ == "__main__":
    unittest.main()
