! Generated from templates/devices.fypp: do not edit.
!> The calls that take no object.
module fmirror_devices
  use, intrinsic :: iso_c_binding, only: c_int32_t
  use fmirror_c, only: fmirror_describe_device, fmirror_set_device, fmirror_statistics, fmirror_wait, mirror_totals
  use fmirror_kinds, only: take_integer
  use fmirror_support, only: call_options, finish, get_text, set_options
  implicit none
  private
  public :: mirror_wait, mirror_set_device, mirror_device_name, mirror_statistics

contains

recursive subroutine mirror_wait(async, stat, errmsg)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  type(call_options), target :: options

  call set_options(options)
  call take_integer(async, "async", options%c%queue, options%c%is_async)
  call finish(fmirror_wait(options%c), stat, errmsg)
end subroutine mirror_wait

recursive subroutine mirror_set_device(number, stat, errmsg)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in) :: number
#else
  class(*), intent(in) :: number
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(c_int32_t) :: chosen

  chosen = 0
  call take_integer(number, "number", chosen)
  call finish(fmirror_set_device(chosen), stat, errmsg)
end subroutine mirror_set_device

recursive subroutine mirror_device_name(name, stat, errmsg)
  character(len=*), intent(out) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  character(len=:), allocatable :: text
  integer(c_int32_t) :: status

  status = fmirror_describe_device()
  call get_text(text)
  name = ""
  if (status == 0) name = text
  call finish(status, stat, errmsg)
end subroutine mirror_device_name

recursive subroutine mirror_statistics(totals, stat, errmsg)
  type(mirror_totals), intent(out) :: totals
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg

  call finish(fmirror_statistics(totals), stat, errmsg)
end subroutine mirror_statistics
end module fmirror_devices
