#include "macros.inc"
!> The calls that take an object of any type and rank.
module fmirror_calls
  use, intrinsic :: iso_c_binding, only: c_ptr
  use, intrinsic :: iso_fortran_env, only: int8
  use fmirror_constants, only: by_keyword
  use fmirror_support, only: mirror_scope
  implicit none
  private
  public :: mirror_copyin, mirror_create, mirror_copyout, mirror_delete
  public :: mirror_update_device, mirror_update_host, mirror_attach, mirror_sync_device, mirror_sync_host, mirror_memcpy
  public :: mirror_is_present, mirror_deviceptr, mirror_check, mirror_report, mirror_register, mirror_component
  public :: mirror_pack, mirror_unpack, mirror_save, mirror_load
#ifdef CLASSIC_FLANG
  ! Without a variable of the module's own, this family of compilers never emits the type descriptor of an unlimited polymorphic.
  class(*), pointer :: unlimited_type_anchor
#endif

#include "dummies.inc"
#include "ranks.inc"
#define FOR_MODULES
#include "calls.inc"
#undef FOR_MODULES
end module fmirror_calls
