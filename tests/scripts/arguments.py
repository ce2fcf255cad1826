"""Arguments whose descriptors gfortran fills only in part are moved rightly or refused, never misread."""

import re
import unittest

from harness import BUILD, FC, STUB, Case, compile_program

PROGRAM = """
module records
  type :: pair
    real(8) :: first = 1, second = 1
  end type
  type :: outer
    integer(8) :: k = 1
    type(pair) :: inner, row(2)
  end type
contains
  subroutine through_a_dummy(x, stat)
    use fmirror
    type(pair), target :: x(:)
    integer :: stat
    call mirror_update_host(x, stat=stat)
  end subroutine
end module
program main
  call dirty_the_stack()
  call results_of_intrinsics()
  call a_pointer_to_components()
  call pointers_to_inner_records()
  call records_where_others_were()
contains
  subroutine dirty_the_stack()
    integer(8), volatile :: litter(4000)
    litter = 64
  end subroutine
  subroutine results_of_intrinsics()
    use fmirror
    real(8), allocatable :: packed(:), product(:, :)
    real(8), allocatable :: source(:, :)
    allocate (source(200, 200), source=1d0)
    packed = pack(source(:3, :3), .true.)
    product = matmul(source, source)
    call mirror_copyin(packed)
    call mirror_copyin(product)
    packed(:) = 0
    product(:, :) = 0
    call mirror_copyout(packed)
    call mirror_copyout(product)
    if (any(packed /= 1) .or. any(product /= 200)) error stop "an allocatable was misread"
  end subroutine
  subroutine a_pointer_to_components()
    use fmirror
    use records
    type(pair), allocatable, target :: pairs(:)
    real(8), pointer :: firsts(:)
    integer :: stat
    allocate (pairs(50))
    call mirror_copyin(pairs)
    pairs(:) = pair(2, 2)
    firsts => pairs%first
    call mirror_update_host(firsts, stat=stat)
    if (any(pairs%second /= 2) .or. any(pairs%first /= merge(1, 2, stat == 0))) error stop "a pointer was misread"
    call mirror_delete(pairs)
  end subroutine
  subroutine pointers_to_inner_records()
    use fmirror
    use records
    type(outer), allocatable, target :: b(:)
    type(pair), pointer :: p(:)
    integer :: form, stat, step
    allocate (b(50))
    call mirror_copyin(b)
    do form = 1, 4
      b(:) = outer(2, pair(2, 2), pair(2, 2))
      p => b%inner
      step = merge(2, 1, form == 3)
      if (form == 1) call mirror_update_host(b%inner, stat=stat)
      if (form == 2) call mirror_update_host(p, stat=stat)
      if (form == 3) call mirror_update_host(p(::2), stat=stat)
      if (form == 4) call through_a_dummy(p, stat)
      if (any(b%k /= 2) .or. any(b(::step)%inner%second /= merge(1, 2, stat == 0))) error stop form
      if (any(b%row(1)%first /= 2)) error stop form
    end do
    call mirror_update_host(b(7)%row)
    if (any(b(7)%row%second /= 1) .or. b(8)%k /= 2) error stop "an inline array was misread"
    call mirror_delete(b)
  end subroutine
  subroutine records_where_others_were()
    use fmirror
    use iso_c_binding
    use records
    type :: holder
      type(outer), pointer :: b(:)
    end type
    type(holder) :: x
    type(pair), pointer :: reused(:)
    allocate (x%b(50))
    call mirror_copyin(x)
    call c_f_pointer(c_loc(x%b(1)%inner), reused, [9])
    nullify (x%b)
    reused = pair(3, 3)
    call mirror_copyin(reused)
    reused = pair(0, 0)
    call mirror_copyout(reused)
    if (any(reused%second /= 3)) error stop "memory that was used again was misread"
    call mirror_delete(x)
  end subroutine
end program
"""


class Arguments(Case):
    def test_spans(self) -> None:
        for level in ["-O0", "-O2"]:
            self.sh(compile_program(self.folder, "-g", level, self.write("main.f90", PROGRAM)), **STUB)

    def test_the_compiler_names_the_temporary_that_a_copyin_cannot_see(self) -> None:
        source = self.write("main.f90", "use fmirror\nreal :: a(9) = 0\ncall mirror_copyin(a)\ncall mirror_copyin(a + 1)\nend\n")
        warnings = self.sh(*FC, f"-I{BUILD}/modules", "-Warray-temporaries", "-c", source)
        self.assertEqual(re.findall(r"main.f90:(\d+)", warnings), ["4"])


if __name__ == "__main__":
    unittest.main()
