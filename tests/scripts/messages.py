"""Messages start with the user's own names, and give the place of the call."""

import unittest

from harness import IS_GFORTRAN, KERNELS, STUB, Case, compile_program

PROGRAM = """module grids
  use fmirror
  implicit none
  type :: field
    integer :: step = 0
    real :: dt = 1
    real, allocatable :: f(:)
  end type
  type :: nest
    type(field) :: levels(3)
  end type
  type(nest), target :: world
contains
  subroutine fail(object)
    type(field), intent(inout) :: object
    character(300) :: message
    integer :: stat
    object%f = [1.0]
    call mirror_copyin(object)
    object%f = [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0]
    call mirror_update_host(object, stat=stat, errmsg=message)
    print "(a)", trim(message)
    call mirror_delete(object)
  end subroutine
end module
program main
  use grids
  implicit none
  type(field), allocatable :: ocean
  allocate (ocean)
  call fail(ocean)
  call fail(world%levels(2))
  call mirror_copyin(ocean, skip="g")
end program
"""
STALE = """program main
  use fmirror
  implicit none
  type :: field
    integer :: step = 0, order = 2
    real :: dt = 1
    real, allocatable :: f(:), g(:)
  end type
  type(field) :: x
  character(10) :: task
  integer :: step
  call get_command_argument(1, task)
  x%f = [1, 2]
  x%g = [3, 4]
  call mirror_copyin(x)
  do step = 1, 3
    x%step = x%step + 1
    if (task == "scalar") x%dt = 0.5
    if (task == "integer") x%order = 4
    if (task == "array" .or. task == "updated" .or. task == "directive") x%g(1) = -step
    if (task == "updated") call mirror_update_device(x%g)
    !$acc update device(x%g) if (task == "directive")
    !$acc parallel num_gangs(1) present(x)
    x%f(1) = x%f(1) + x%dt*x%g(1)*x%order
    !$acc end parallel
  end do
  !$acc update device(x%f) if (task == "overwrite")
  call mirror_delete(x)
end program
"""


class Messages(Case):
    def test_names_and_places(self) -> None:
        self.write("model.f90", PROGRAM)
        for level in ["-O0", "-O2"]:
            output = self.sh(compile_program(self.folder, "-g", level, "model.f90"), succeeds=False, **STUB)
            self.assertRegex(output, r"(?m)^model.f90:21: mirror_update_host: (object|ocean|field)%f: it was reallocated")
            self.assertIn("fmirror: model.f90:33: mirror_copyin: the path 'g'", output)
            if IS_GFORTRAN:
                self.assertRegex(output, r"\n.*: (object|world%levels\(2\))%f: ")
                self.assertTrue(level == "-O2" or "field%" not in output, output)

    @unittest.skipUnless(IS_GFORTRAN, "only its kernels run on the stub driver")
    def test_kernels_on_stale_data(self) -> None:
        self.write("main.f90", STALE)
        program = compile_program(self.folder, "-g", "-O2", "main.f90", *KERNELS)
        stale = "the host has changed it since it was last transferred, and this kernel starts on the old values"
        for task, path in [("scalar", "x%dt"), ("integer", "x%order"), ("array", "x%g")]:
            output = self.sh(program, task, FMIRROR_DEBUG="2", **STUB)
            self.assertRegex(output, rf"^fmirror: warning: {path}: {stale}.* \(at main.f90:2\d\)\n$")
            self.assertEqual(self.sh(program, task, FMIRROR_DEBUG="1", **STUB), "")
        for task in ["none", "updated", "directive"]:
            self.assertEqual(self.sh(program, task, FMIRROR_DEBUG="2", **STUB), "")
        self.assertIn("x%f: a kernel has changed it", self.sh(program, "overwrite", FMIRROR_DEBUG="2", **STUB))


if __name__ == "__main__":
    unittest.main()
