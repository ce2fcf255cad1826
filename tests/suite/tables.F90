!> Module variables of every sort, for the tests of `module=`.
module table_gases
  use checks, only: dp
  implicit none
  private
  public :: band, weights, bands, view, spectrum, gas_count, set_secret, secret_of, read_weights

  type :: band
    real(dp), allocatable :: k(:)
    real(dp), pointer :: shared(:) => null()
  end type band

  integer, parameter, public :: gases = 4
  integer, target :: gas_count = 0
  real(dp), target :: weights(gases) = 0
  !$acc declare create(weights)
  real(dp), allocatable, target :: spectrum(:)
  real(dp), pointer :: view(:) => null()
  type(band), allocatable, target :: bands(:)
  real(dp), target :: secret(2) = 0

contains

  subroutine set_secret(number)
    integer, intent(in) :: number

    secret = number
  end subroutine set_secret

  function secret_of() result(values)
    real(dp), pointer :: values(:)

    values => secret
  end function secret_of

  !> A device routine, which finds the variable by its declare directive.
  function read_weights() result(total)
    !$acc routine seq
    real(dp) :: total

    total = weights(1) + weights(2) + weights(3) + weights(4)
  end function read_weights
end module table_gases

module table_clouds
  use checks, only: dp
  use table_gases, only: band
  implicit none
  private

  !> It is larger than `layer`, and is pointed into it.
  type(band), target, public :: overlap(8)
  type(band), target, public :: layer
  real(dp), allocatable, target, public :: optional_table(:)
  character(len=:), allocatable, target, public :: scheme
end module table_clouds
