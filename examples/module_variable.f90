!> A module variable under `declare create`, read by an `acc routine`. Its links survive a whole update.
module orbitals
  use, intrinsic :: iso_fortran_env, only: dp => real64
  implicit none
  private
  public :: dp, basis, weighted

  type :: orbital
    integer :: k
    real(dp), allocatable :: f(:)
  end type orbital

  type :: basis_set
    real(dp) :: scale
    type(orbital), allocatable :: b(:)
  end type basis_set

  type(basis_set) :: basis
  !$acc declare create(basis)

contains

  function weighted(i) result(product)
    !$acc routine seq
    integer, value :: i
    real(dp) :: product

    product = basis%scale*basis%b(i)%k*basis%b(i)%f(8000)
  end function weighted
end module orbitals

program module_variable
  use fmirror, only: mirror_copyin, mirror_delete, mirror_update_device
  use orbitals, only: basis, dp, weighted
  implicit none
  real(dp) :: total
  integer :: i, round

  basis%scale = 1
  allocate (basis%b(100))
  do i = 1, 100
    basis%b(i)%k = i
    allocate (basis%b(i)%f(8000), source=2.0_dp)
  end do
  call mirror_copyin(basis)
  do round = 1, 2
    total = 0
    !$acc parallel loop reduction(+:total)
    do i = 1, 100
      total = total + weighted(i)
    end do
    print *, total
    if (nint(total) /= round*10100) error stop "wrong"
    basis%scale = 2
    call mirror_update_device(basis)
  end do
  call mirror_delete(basis)
end program module_variable
