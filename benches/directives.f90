!> Directives beside a mirror of 10,000 arrays, and in the last two rows on one of them.
!> Compare the others with FMIRROR_INTERCEPT=0.
program directives
  use fmirror, only: mirror_copyin, mirror_is_present
  use shapes, only: dp, forest, grow, median, now
  implicit none
  integer, parameter :: rounds = 41, repeats = 500
  character(len=24), parameter :: names(6) = [character(len=24) :: "kernel", "update device", &
                                              "enter and exit, new", "region, present", &
                                              "region, component", "enter, exit, component"]
  type(forest) :: x
  real(dp), allocatable :: a(:), b(:)
  real(dp) :: times(rounds), start
  integer :: work, round, again

  allocate (a(128), b(128), source=1.0_dp)
  call grow(x, 10000, 16)
  call mirror_copyin(x)
  if (.not. mirror_is_present(x%b(1)%f)) error stop "nothing is mirrored"
  !$acc enter data copyin(a)
  do work = 1, size(names)
    do round = 1, rounds
      start = now()
      do again = 1, repeats
        call direct(work)
      end do
      times(round) = 1e6_dp*(now() - start)/repeats
    end do
    print "(a, f10.3, a)", names(work), median(times), " us"
  end do

contains

  subroutine direct(work)
    integer, intent(in) :: work
    integer :: i

    select case (work)
    case (1)
      !$acc parallel loop present(a)
      do i = 1, 128
        a(i) = a(i) + 1
      end do
    case (2)
      !$acc update device(a)
    case (3)
      !$acc enter data copyin(b)
      !$acc exit data delete(b)
    case (4)
      !$acc data present(a)
      !$acc end data
    case (5)
      !$acc data present(x%b(again)%f)
      !$acc end data
    case default
      !$acc enter data copyin(x%b(again)%f)
      !$acc exit data delete(x%b(again)%f)
    end select
  end subroutine direct
end program directives
