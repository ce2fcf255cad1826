!> A type with a count and an allocatable: a kernel stores i*i in each element, and the host prints them.
program squares
  use fmirror, only: mirror_copyout, mirror_create
  implicit none
  type :: series
    integer :: n
    real, allocatable :: values(:)
  end type series
  type(series) :: x
  integer :: i

  x%n = 10
  allocate (x%values(x%n), source=0.0)
  call mirror_create(x)
  !$acc parallel loop present(x)
  do i = 1, x%n
    x%values(i) = real(i*i)
  end do
  call mirror_copyout(x)
  print "(10f6.0)", x%values
  if (any(nint(x%values) /= [(i*i, i=1, 10)])) error stop "wrong"
end program squares
