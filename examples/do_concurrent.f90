!> A `do concurrent` loop as the kernel. It fails if the loop runs on the host's memory.
program do_concurrent
  use fmirror, only: mirror_copyin, mirror_copyout
  implicit none
  type :: orbital
    real, allocatable :: f(:)
  end type orbital
  type :: basis_set
    type(orbital), allocatable :: b(:)
  end type basis_set
  type(basis_set) :: basis
  integer :: i

  allocate (basis%b(10))
  do i = 1, 10
    allocate (basis%b(i)%f(i), source=real(i))
  end do

  call mirror_copyin(basis)
  do concurrent (i=1:10)
    basis%b(i)%f(1) = 2*basis%b(i)%f(1)
  end do
  if (nint(basis%b(10)%f(1)) /= 10) error stop "the loop ran on the host's memory"
  call mirror_copyout(basis)
  if (nint(basis%b(10)%f(1)) /= 20) error stop "wrong"
end program do_concurrent
