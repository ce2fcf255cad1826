#include "macros.inc"
!> The calls that take no object.
module fmirror_devices
  use, intrinsic :: iso_c_binding, only: c_int32_t
  use fmirror_kinds, only: take_integer
#ifdef FMIRROR_NO_LIBRARY
  use fmirror_support, only: finish, mirror_totals, succeeded
#else
  use fmirror_c, only: fmirror_describe_device, fmirror_set_device, fmirror_statistics, fmirror_wait, mirror_totals
  use fmirror_support, only: finish, get_text, on_queue
#endif
  implicit none
  private
  public :: mirror_wait, mirror_set_device, mirror_device_name, mirror_statistics, mirror_totals

contains

  recursive subroutine mirror_wait(async, stat, errmsg)
    ANY_INTEGER, intent(in), optional :: async
    ANY_INTEGER, intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg

#ifdef FMIRROR_NO_LIBRARY
    if (.false.) print *, present(async)
    call finish(succeeded, stat, errmsg)
#else
    call finish(fmirror_wait(on_queue(async)), stat, errmsg)
#endif
  end subroutine mirror_wait

  recursive subroutine mirror_set_device(number, stat, errmsg)
    ANY_INTEGER, intent(in) :: number
    ANY_INTEGER, intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: chosen

    chosen = 0
    call take_integer(number, "number", chosen)
#ifdef FMIRROR_NO_LIBRARY
    call finish(succeeded, stat, errmsg)
#else
    call finish(fmirror_set_device(chosen), stat, errmsg)
#endif
  end subroutine mirror_set_device

  recursive subroutine mirror_device_name(name, stat, errmsg)
    character(len=*), intent(out) :: name
    ANY_INTEGER, intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
#ifdef FMIRROR_NO_LIBRARY

    name = "host, with fmirror off"
    call finish(succeeded, stat, errmsg)
#else
    character(len=:), allocatable :: text
    integer(c_int32_t) :: status

    status = fmirror_describe_device()
    call get_text(text)
    name = ""
    if (status == 0) name = text
    call finish(status, stat, errmsg)
#endif
  end subroutine mirror_device_name

  recursive subroutine mirror_statistics(totals, stat, errmsg)
    type(mirror_totals), intent(out) :: totals
    ANY_INTEGER, intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg

#ifdef FMIRROR_NO_LIBRARY
    totals = mirror_totals(0, 0, 0, 0, 0, 0)
    call finish(succeeded, stat, errmsg)
#else
    call finish(fmirror_statistics(totals), stat, errmsg)
#endif
  end subroutine mirror_statistics
end module fmirror_devices
