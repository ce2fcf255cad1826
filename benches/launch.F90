!> What an OpenMP launch costs on a mirror of 10,000 leaves, under compilers that map every component at each region.
program launch
  use, intrinsic :: iso_fortran_env, only: int64
  use fmirror, only: mirror_copyin, mirror_copyout
  implicit none
  type :: tree
    real, allocatable :: f(:)
  end type tree
  type :: forest
    integer :: n = 0
    type(tree), allocatable :: b(:)
  end type forest
  integer, parameter :: leaves = 10000, rounds = 7
  character(len=*), parameter :: clauses(3) = [character(len=15) :: "no clause", "map(x)", "map(alloc: x%n)"]
  type(forest) :: x
  integer(int64) :: start, ticks(rounds), rate
  integer :: i, way

  allocate (x%b(leaves))
  do i = 1, leaves
    allocate (x%b(i)%f(4), source=0.0)
  end do
  call mirror_copyin(x)
  do way = 1, size(clauses)
    do i = 1, rounds
      call system_clock(start, rate)
      call add_one(x, way)
      call system_clock(ticks(i))
      ticks(i) = ticks(i) - start
    end do
    do i = 1, (rounds - 1)/2
      ticks(maxloc(ticks, 1)) = 0
    end do
    print "(a, f12.3, a)", clauses(way), 1000*real(maxval(ticks))/real(rate), " ms"
  end do
  if (nint(x%b(leaves)%f(1)) /= 0) error stop "the kernels ran on the host's memory"
  call mirror_copyout(x)
  if (nint(x%b(leaves)%f(1)) /= size(clauses)*rounds) error stop "a kernel has missed the mirror"

contains

  subroutine add_one(x, way)
    type(forest), intent(inout) :: x
    integer, intent(in) :: way

    if (way == 1) then
      !$omp target
      x%b(leaves)%f(1) = x%b(leaves)%f(1) + 1
      !$omp end target
    else if (way == 2) then
      !$omp target map(x)
      x%b(leaves)%f(1) = x%b(leaves)%f(1) + 1
      !$omp end target
    else
      !$omp target map(alloc: x%n)
      x%b(leaves)%f(1) = x%b(leaves)%f(1) + 1
      !$omp end target
    end if
  end subroutine add_one
end program launch
