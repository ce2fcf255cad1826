"""A directive that cannot do what its author meant is named, with its path and the remedy."""

import unittest

from harness import KERNELS, STUB, Case, compile_program

PROGRAM = """
program main
  use iso_c_binding
  use fmirror
  use openacc, only: acc_copyin
  implicit none
  interface
    subroutine unmap(host) bind(c, name="acc_unmap_data")
      import
      type(c_ptr), value :: host
    end subroutine
    subroutine update(flags, count, hosts, sizes, kinds, queue, waits) bind(c, name="GOACC_update")
      import
      integer(c_int), value :: flags, queue, waits
      integer(c_size_t), value :: count
      type(c_ptr) :: hosts(*)
      integer(c_size_t) :: sizes(*)
      integer(c_short) :: kinds(*)
    end subroutine
    subroutine target_update(device, count, hosts, sizes, kinds, flags, dependences) bind(c, name="GOMP_target_update_ext")
      import
      integer(c_int), value :: device, flags
      integer(c_size_t), value :: count, dependences
      type(c_ptr) :: hosts(*)
      integer(c_size_t) :: sizes(*)
      integer(c_short) :: kinds(*)
    end subroutine
  end interface
  integer(8), target :: iterated(5)
  integer :: differences
  type :: field
    integer :: n = 0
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
  case ("routine")
    allocate (x%late(8), source=1.0)
    call acc_copyin(x%late)
    call mirror_update_host(x)
  case ("unmap")
    call unmap(c_loc(x%a))
  case ("unknown kind")
    call update(-1, 1_c_size_t, [c_loc(x%a)], [32_c_size_t], [int(z"33", c_short)], -2, 0)
  case ("iterator", "mixed iterator")
    ! As GCC 16 lists `target update to(iterator(...): ...)`. Its flags and dependences are zero.
    x%n = 1
    iterated = [merge(1_8, 2_8, task == "iterator"), loc(x), sizeof(x), loc(whole), sizeof(whole)]
    call target_update(-1, 1_c_size_t, [c_loc(iterated)], [-1_c_size_t], [1_c_short], 0, 0_c_size_t)
    call mirror_check(x, differences)
    if (differences /= 0) error stop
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
    def test_each_is_named(self) -> None:
        compile_program(self.folder, "-g", self.write("main.f90", PROGRAM), *KERNELS)
        for task in ["line for line", "left-over pair"]:
            self.assertIn(DROPPED, self.sh("./program", task, **STUB))
        for task, message in [
            ("present", f"a data region: x%late: {ABSENT}"),
            ("update", f"an update directive: x%a: {ABSENT}"),
            ("unmap", "x%a: it is mirrored, so its device memory is fmirror's; call mirror_delete first"),
            ("unknown kind", "x%a: the directive names it with map kind 0x33, which fmirror does not know"),
            ("mixed iterator", "x: a mapper or an iterator names these objects together with memory that is not mirrored"),
            ("more", "enter data: whole: the directive names more than is mirrored (400 bytes from"),
        ]:
            self.assertIn(message, self.sh("./program", task, succeeds=False, **STUB))
        for task in ["late", "damage", "iterator"]:
            self.assertEqual(self.sh("./program", task, **STUB), "")
        self.assertIn("warning: x%late: it was mapped by its address since the last upload", self.sh("./program", "routine", **STUB))


if __name__ == "__main__":
    unittest.main()
