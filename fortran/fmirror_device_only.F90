#include "macros.inc"
#define ALLOCATIONS
!> Arrays that exist only on the device, behind intrinsic pointers.
module fmirror_device_only
  use, intrinsic :: iso_c_binding, only: c_bool, c_f_pointer, c_int32_t, c_loc, c_null_ptr, c_ptr, c_size_t
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
#ifdef FMIRROR_NO_LIBRARY
  use fmirror_kinds, only: take_bounds
  use fmirror_support, only: bad_bounds, finish, no_room, null_pointer, succeeded
#else
  use fmirror_c, only: fmirror_fortran_check_bounds
  use fmirror_support, only: finish, release, reserve
#endif
  implicit none
  private
  public :: mirror_allocate, mirror_deallocate

#include "ranks.inc"
contains
#define BODIES
#include "ranks.inc"
end module fmirror_device_only
