!> The values of `publish`, `pointers` and `access`, and the verbs. include/fmirror.h has the same numbers.
module fmirror_constants
  use, intrinsic :: iso_fortran_env, only: int32
  implicit none
  private

  integer(int32), parameter, public :: mirror_all = 0, mirror_root = 1, mirror_valid = 2, mirror_inner = 3
  integer(int32), parameter, public :: mirror_readwrite = 0, mirror_read = 1, mirror_write = 2
  integer(int32), parameter, public :: verb_copyin = 0, verb_create = 1, verb_update_device = 2, verb_update_host = 3, &
                                       verb_attach = 4, verb_copyout = 5, verb_delete = 6, verb_sync_device = 7, verb_sync_host = 8

  !> The type of a dummy argument that is never given, so that those after it need their keywords.
  type, public :: by_keyword
    integer(int32) :: nothing = 0
  end type by_keyword
end module fmirror_constants
