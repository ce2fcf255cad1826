!> The values of `publish`, `pointers` and `access`. include/fmirror.h has the same numbers.
module fmirror_constants
  use, intrinsic :: iso_fortran_env, only: int32
  implicit none
  private

  integer(int32), parameter, public :: mirror_all = 0, mirror_root = 1, mirror_valid = 2, mirror_inner = 3
  integer(int32), parameter, public :: mirror_readwrite = 0, mirror_read = 1, mirror_write = 2

  !> The type of a dummy argument that is never given, so that those after it need their keywords.
  type, public :: by_keyword
    integer(int32) :: nothing = 0
  end type by_keyword
end module fmirror_constants
