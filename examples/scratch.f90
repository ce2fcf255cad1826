!> A scratch array that exists only on the GPU.
program scratch
  use fmirror, only: mirror_allocate, mirror_copyin, mirror_copyout, mirror_deallocate
  implicit none
  integer, parameter :: n = 1000
  real, pointer :: work(:)
  real :: a(n)
  integer :: i

  a = -1
  call mirror_copyin(a)
  call mirror_allocate(work, [n])
  !$acc parallel loop present(work)
  do i = 1, n
    work(i) = 10
  end do
  !$acc parallel loop present(a, work)
  do i = 1, n
    a(i) = a(i) + work(i)
  end do
  call mirror_deallocate(work)
  call mirror_copyout(a)
  print *, a(n)
  if (any(nint(a) /= 9)) error stop "wrong"
end program scratch
