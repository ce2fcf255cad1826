!> The types that fill.cu sees as structs.
module basis_sets
  use, intrinsic :: iso_fortran_env, only: real64
  implicit none
  private

  type, public :: orbital
    real(real64) :: energy = 0
    real(real64), allocatable :: f(:, :)
  end type orbital

  type, public :: basis
    type(orbital), allocatable :: b(:)
  end type basis
end module basis_sets
