"""A local variable's mirror lasts as long as its procedure runs, which fmirror reads from the stack."""

import unittest

from harness import STUB, Case, compile_program

LEAVE = """
recursive subroutine leave(address, depth)
  use fmirror
  use iso_c_binding
  type(c_ptr) :: address
  integer :: depth
  real, target :: local(300)
  local = 1
  address = c_loc(local)
  call mirror_copyin(local)
  call look(address, depth)
  print "(l1)", mirror_is_present(local)
end subroutine
"""
LOOK = """
recursive subroutine look(address, depth)
  use fmirror
  use iso_c_binding
  type(c_ptr) :: address
  integer :: depth
  real, pointer :: view(:)
  real, volatile :: room(2000)
  room(depth + 1) = 0
  if (depth > 0) call look(address, depth - 1)
  call c_f_pointer(address, view, [300])
  if (depth == 0) print "(l1)", mirror_is_present(view)
end subroutine
"""
MAIN = """
program main
  use iso_c_binding
  type(c_ptr) :: address
  call leave(address, 2)
  call look(address, 2)
end program
"""


class Locals(Case):
    def test_present_until_the_return(self) -> None:
        sources = [self.write(f"{name}.f90", text) for name, text in [("leave", LEAVE), ("look", LOOK), ("main", MAIN)]]
        for level in ["-O0", "-O2"]:
            self.assertEqual(self.sh(compile_program(self.folder, "-g", level, *sources), **STUB), "T\nT\nF\n", level)


if __name__ == "__main__":
    unittest.main()
