#include "macros.inc"
!> All that the specific procedures use.
module fmirror_capture
  use, intrinsic :: iso_c_binding, only: c_int32_t, c_null_ptr, c_ptr
  use, intrinsic :: iso_fortran_env, only: int8, int64
  ! allow(use-all)
  use fmirror_constants
  ! allow(use-all)
  use fmirror_support
#ifdef FMIRROR_NO_LIBRARY
  use, intrinsic :: iso_c_binding, only: c_bool
  use, intrinsic :: iso_fortran_env, only: int16, int32, real32, real64
#else
  use fmirror_c, only: fmirror_object
  use fmirror_probe, only: probed
  use fmirror_whole, only: run_check, run_file, run_pack, run_unpack
#endif
  implicit none
  public
#ifdef CLASSIC_FLANG
  class(*), pointer :: unlimited_type_anchor
#endif

#ifndef FMIRROR_NO_LIBRARY
interface
#define DECODERS
#define X_INTENT in
#include "dummies.inc"
#include "ranks.inc"
#undef X_INTENT
#undef DECODERS
end interface
#endif
end module fmirror_capture

#define BODIES
#include "dummies.inc"
#include "ranks.inc"
#define FOR_MODULES
#include "calls.inc"
#undef FOR_MODULES
