!> model FIRST LAST: random calls, directives, kernels, allocations, frees, pointer swaps and move_alloc
!> on mirrors that share memory, checked after every step against a shadow of both sides.
program model
  use row_steps, only: run_rows
  use steps, only: run_seed
  implicit none
  character(len=20) :: text
  integer :: first, last, seed

  call get_command_argument(1, text)
  read (text, *) first
  call get_command_argument(2, text)
  read (text, *) last
  do seed = first, last
    call run_rows(seed)
    call run_seed(seed)
  end do
  print "(i0, a)", last - first + 1, " seeds agree with the shadow"
end program model
