!> A plain device array is copied into a component, and then into one two levels down, on the device alone.
program device_copy
  use fmirror, only: mirror_copyin, mirror_copyout, mirror_memcpy
  implicit none
  type :: inner_type
    real, allocatable :: a(:)
  end type inner_type
  type :: outer_type
    real, allocatable :: a(:)
    type(inner_type), allocatable :: inner
  end type outer_type
  type(outer_type) :: x
  real :: plain(100)
  integer :: i

  allocate (x%inner)
  allocate (x%a(100), x%inner%a(100), source=0.0)
  call mirror_copyin(x)
  !$acc data create(plain)
  !$acc parallel loop present(plain)
  do i = 1, 100
    plain(i) = real(i)
  end do
  call mirror_memcpy(x%a, plain)
  !$acc end data
  call mirror_memcpy(x%inner%a, x%a)
  call mirror_copyout(x)
  print *, x%inner%a(100)
  if (any(nint(x%inner%a) /= [(i, i=1, 100)])) error stop "wrong"
end program device_copy
