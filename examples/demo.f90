program demo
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

  allocate (basis%b(1000))
  do i = 1, 1000
    allocate (basis%b(i)%f(i), source=real(i))
  end do

  call mirror_copyin(basis)                 ! every level, one call
  !$acc parallel loop present(basis)
  do i = 1, 1000
    basis%b(i)%f(1) = 2*basis%b(i)%f(1)
  end do
  call mirror_copyout(basis)

  print *, "basis%b(1000)%f(1) =", basis%b(1000)%f(1)
  if (nint(basis%b(1000)%f(1)) /= 2000) error stop "wrong"
end program demo
