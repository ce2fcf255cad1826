!> The random numbers of the model tests, and their one assertion.
module chance
  use, intrinsic :: iso_fortran_env, only: int64, error_unit
  implicit none
  private
  public :: seed_with, below, expect, step

  integer(int64) :: state
  integer :: seed, step

contains

  subroutine seed_with(number)
    integer, intent(in) :: number

    seed = number
    state = 1000003_int64*number + 1
  end subroutine seed_with

  integer function below(limit)
    integer, intent(in) :: limit

    state = mod(48271*state, 2147483647_int64)
    below = int(mod(state/7, int(limit, int64)))
  end function below

  subroutine expect(holds, what, which)
    logical, intent(in) :: holds
    character(len=*), intent(in) :: what
    integer, intent(in) :: which

    if (holds) return
    write (error_unit, "(a, i0, a, i0, 3a, i0)") "FAILED: seed ", seed, ", step ", step, ": ", what, " ", which
    error stop 1
  end subroutine expect
end module chance
