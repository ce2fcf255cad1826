!> Two round trips of new objects with 100,000 leaves each, for counting instructions. docs/performance.md has the command.
program leaves
  use fmirror, only: mirror_copyin, mirror_copyout
  use shapes, only: forest, grow, verify, wipe
  implicit none
  type(forest), allocatable :: x
  integer :: round

  do round = 0, 1
    allocate (x)
    call grow(x, 100000 - round, 16)
    call mirror_copyin(x)
    call wipe(x)
    call mirror_copyout(x)
    call verify(x)
    deallocate (x)
  end do
end program leaves
