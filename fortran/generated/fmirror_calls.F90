! Generated from templates/calls.fypp: do not edit.
!> The calls that take an object of any type and rank.
module fmirror_calls
  use, intrinsic :: iso_c_binding, only: c_ptr
  use fmirror_constants, only: by_keyword
  implicit none
  private
  public :: mirror_copyin
  public :: mirror_create
  public :: mirror_update_device
  public :: mirror_update_host
  public :: mirror_attach
  public :: mirror_copyout
  public :: mirror_delete
  public :: mirror_sync_device
  public :: mirror_sync_host
  public :: mirror_is_present
  public :: mirror_deviceptr
  public :: mirror_check
  public :: mirror_report
  public :: mirror_register
  public :: mirror_component
  public :: mirror_memcpy
#if defined(__NVCOMPILER) || defined(__FLANG)
  ! Without a variable of the module's own, this family of compilers never emits class(*)'s type descriptor.
  class(*), pointer :: unlimited_type_anchor
#endif

interface mirror_copyin
recursive subroutine fmirror_v2_copyin0(x, skip, only, create, publish, async, stat, errmsg, pointers)
  import
  implicit none
  class(*), intent(in), target :: x
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) x
#endif
  character(len=*), intent(in), optional :: skip, only, create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_copyin0

recursive subroutine fmirror_v2_copyin1(x, skip, only, create, publish, async, stat, errmsg, pointers)
  import
  implicit none
  class(*), intent(in), target :: x(:)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only, create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_copyin1

recursive subroutine fmirror_v2_copyin2(x, skip, only, create, publish, async, stat, errmsg, pointers)
  import
  implicit none
  class(*), intent(in), target :: x(:, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only, create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_copyin2

recursive subroutine fmirror_v2_copyin3(x, skip, only, create, publish, async, stat, errmsg, pointers)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only, create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_copyin3

recursive subroutine fmirror_v2_copyin4(x, skip, only, create, publish, async, stat, errmsg, pointers)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only, create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_copyin4

recursive subroutine fmirror_v2_copyin5(x, skip, only, create, publish, async, stat, errmsg, pointers)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only, create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_copyin5

recursive subroutine fmirror_v2_copyin6(x, skip, only, create, publish, async, stat, errmsg, pointers)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only, create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_copyin6

recursive subroutine fmirror_v2_copyin7(x, skip, only, create, publish, async, stat, errmsg, pointers)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only, create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_copyin7

recursive subroutine fmirror_v2_modules_copyin(keywords, skip, only, create, publish, async, stat, errmsg, pointers,&
    & module)
  import
  implicit none
  type(by_keyword), intent(in), optional :: keywords
  character(len=*), intent(in) :: module
  character(len=*), intent(in), optional :: skip, only, create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_modules_copyin

end interface mirror_copyin

interface mirror_create
recursive subroutine fmirror_v2_create0(x, skip, only, publish, async, stat, errmsg, pointers)
  import
  implicit none
  class(*), intent(in), target :: x
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) x
#endif
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_create0

recursive subroutine fmirror_v2_create1(x, skip, only, publish, async, stat, errmsg, pointers)
  import
  implicit none
  class(*), intent(in), target :: x(:)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_create1

recursive subroutine fmirror_v2_create2(x, skip, only, publish, async, stat, errmsg, pointers)
  import
  implicit none
  class(*), intent(in), target :: x(:, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_create2

recursive subroutine fmirror_v2_create3(x, skip, only, publish, async, stat, errmsg, pointers)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_create3

recursive subroutine fmirror_v2_create4(x, skip, only, publish, async, stat, errmsg, pointers)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_create4

recursive subroutine fmirror_v2_create5(x, skip, only, publish, async, stat, errmsg, pointers)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_create5

recursive subroutine fmirror_v2_create6(x, skip, only, publish, async, stat, errmsg, pointers)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_create6

recursive subroutine fmirror_v2_create7(x, skip, only, publish, async, stat, errmsg, pointers)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_create7

recursive subroutine fmirror_v2_modules_create(keywords, skip, only, publish, async, stat, errmsg, pointers, module)
  import
  implicit none
  type(by_keyword), intent(in), optional :: keywords
  character(len=*), intent(in) :: module
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(in), optional :: pointers
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: publish
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: pointers
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_modules_create

end interface mirror_create

interface mirror_update_device
recursive subroutine fmirror_v2_update_device0(x, skip, only, arrays_only, async, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(in), target :: x
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) x
#endif
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_update_device0

recursive subroutine fmirror_v2_update_device1(x, skip, only, arrays_only, async, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(in), target :: x(:)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_update_device1

recursive subroutine fmirror_v2_update_device2(x, skip, only, arrays_only, async, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(in), target :: x(:, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_update_device2

recursive subroutine fmirror_v2_update_device3(x, skip, only, arrays_only, async, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_update_device3

recursive subroutine fmirror_v2_update_device4(x, skip, only, arrays_only, async, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_update_device4

recursive subroutine fmirror_v2_update_device5(x, skip, only, arrays_only, async, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_update_device5

recursive subroutine fmirror_v2_update_device6(x, skip, only, arrays_only, async, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_update_device6

recursive subroutine fmirror_v2_update_device7(x, skip, only, arrays_only, async, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_update_device7

recursive subroutine fmirror_v2_modules_update_device(keywords, skip, only, arrays_only, async, stat, errmsg,&
    & if_present, module)
  import
  implicit none
  type(by_keyword), intent(in), optional :: keywords
  character(len=*), intent(in) :: module
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_modules_update_device

end interface mirror_update_device

interface mirror_update_host
recursive subroutine fmirror_v2_update_host0(x, skip, only, arrays_only, async, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(inout), target :: x
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) x
#endif
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_update_host0

recursive subroutine fmirror_v2_update_host1(x, skip, only, arrays_only, async, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(inout), target :: x(:)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_update_host1

recursive subroutine fmirror_v2_update_host2(x, skip, only, arrays_only, async, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(inout), target :: x(:, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_update_host2

recursive subroutine fmirror_v2_update_host3(x, skip, only, arrays_only, async, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(inout), target :: x(:, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_update_host3

recursive subroutine fmirror_v2_update_host4(x, skip, only, arrays_only, async, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(inout), target :: x(:, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_update_host4

recursive subroutine fmirror_v2_update_host5(x, skip, only, arrays_only, async, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(inout), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_update_host5

recursive subroutine fmirror_v2_update_host6(x, skip, only, arrays_only, async, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(inout), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_update_host6

recursive subroutine fmirror_v2_update_host7(x, skip, only, arrays_only, async, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(inout), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_update_host7

recursive subroutine fmirror_v2_modules_update_host(keywords, skip, only, arrays_only, async, stat, errmsg,&
    & if_present, module)
  import
  implicit none
  type(by_keyword), intent(in), optional :: keywords
  character(len=*), intent(in) :: module
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_modules_update_host

end interface mirror_update_host

interface mirror_attach
recursive subroutine fmirror_v2_attach0(x, create, async, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(in), target :: x
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) x
#endif
  character(len=*), intent(in), optional :: create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_attach0

recursive subroutine fmirror_v2_attach1(x, create, async, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(in), target :: x(:)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_attach1

recursive subroutine fmirror_v2_attach2(x, create, async, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(in), target :: x(:, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_attach2

recursive subroutine fmirror_v2_attach3(x, create, async, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_attach3

recursive subroutine fmirror_v2_attach4(x, create, async, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_attach4

recursive subroutine fmirror_v2_attach5(x, create, async, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_attach5

recursive subroutine fmirror_v2_attach6(x, create, async, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_attach6

recursive subroutine fmirror_v2_attach7(x, create, async, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_attach7

recursive subroutine fmirror_v2_modules_attach(keywords, create, async, stat, errmsg, if_present, module)
  import
  implicit none
  type(by_keyword), intent(in), optional :: keywords
  character(len=*), intent(in) :: module
  character(len=*), intent(in), optional :: create
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_modules_attach

end interface mirror_attach

interface mirror_copyout
recursive subroutine fmirror_v2_copyout0(x, skip, only, arrays_only, finalize, async, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(inout), target :: x
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) x
#endif
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_copyout0

recursive subroutine fmirror_v2_copyout1(x, skip, only, arrays_only, finalize, async, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(inout), target :: x(:)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_copyout1

recursive subroutine fmirror_v2_copyout2(x, skip, only, arrays_only, finalize, async, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(inout), target :: x(:, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_copyout2

recursive subroutine fmirror_v2_copyout3(x, skip, only, arrays_only, finalize, async, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(inout), target :: x(:, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_copyout3

recursive subroutine fmirror_v2_copyout4(x, skip, only, arrays_only, finalize, async, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(inout), target :: x(:, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_copyout4

recursive subroutine fmirror_v2_copyout5(x, skip, only, arrays_only, finalize, async, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(inout), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_copyout5

recursive subroutine fmirror_v2_copyout6(x, skip, only, arrays_only, finalize, async, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(inout), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_copyout6

recursive subroutine fmirror_v2_copyout7(x, skip, only, arrays_only, finalize, async, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(inout), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_copyout7

recursive subroutine fmirror_v2_modules_copyout(keywords, skip, only, arrays_only, finalize, async, stat, errmsg,&
    & if_present, module)
  import
  implicit none
  type(by_keyword), intent(in), optional :: keywords
  character(len=*), intent(in) :: module
  character(len=*), intent(in), optional :: skip, only
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: arrays_only
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: arrays_only
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_modules_copyout

end interface mirror_copyout

interface mirror_delete
recursive subroutine fmirror_v2_delete0(x, finalize, async, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_delete0

recursive subroutine fmirror_v2_delete1(x, finalize, async, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x(:)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_delete1

recursive subroutine fmirror_v2_delete2(x, finalize, async, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x(:, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_delete2

recursive subroutine fmirror_v2_delete3(x, finalize, async, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_delete3

recursive subroutine fmirror_v2_delete4(x, finalize, async, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_delete4

recursive subroutine fmirror_v2_delete5(x, finalize, async, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_delete5

recursive subroutine fmirror_v2_delete6(x, finalize, async, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_delete6

recursive subroutine fmirror_v2_delete7(x, finalize, async, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_delete7

recursive subroutine fmirror_v2_modules_delete(keywords, finalize, async, stat, errmsg, module)
  import
  implicit none
  type(by_keyword), intent(in), optional :: keywords
  character(len=*), intent(in) :: module
#if defined(__NVCOMPILER) || defined(__FLANG)
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: finalize
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_modules_delete

end interface mirror_delete

interface mirror_sync_device
recursive subroutine fmirror_v2_sync_device0(x, access, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(in), target :: x
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_sync_device0

recursive subroutine fmirror_v2_sync_device1(x, access, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(in), target :: x(:)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_sync_device1

recursive subroutine fmirror_v2_sync_device2(x, access, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(in), target :: x(:, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_sync_device2

recursive subroutine fmirror_v2_sync_device3(x, access, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_sync_device3

recursive subroutine fmirror_v2_sync_device4(x, access, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_sync_device4

recursive subroutine fmirror_v2_sync_device5(x, access, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_sync_device5

recursive subroutine fmirror_v2_sync_device6(x, access, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_sync_device6

recursive subroutine fmirror_v2_sync_device7(x, access, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_sync_device7

recursive subroutine fmirror_v2_modules_sync_device(keywords, access, stat, errmsg, if_present, module)
  import
  implicit none
  type(by_keyword), intent(in), optional :: keywords
  character(len=*), intent(in) :: module
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_modules_sync_device

end interface mirror_sync_device

interface mirror_sync_host
recursive subroutine fmirror_v2_sync_host0(x, access, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(inout), target :: x
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_sync_host0

recursive subroutine fmirror_v2_sync_host1(x, access, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(inout), target :: x(:)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_sync_host1

recursive subroutine fmirror_v2_sync_host2(x, access, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(inout), target :: x(:, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_sync_host2

recursive subroutine fmirror_v2_sync_host3(x, access, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(inout), target :: x(:, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_sync_host3

recursive subroutine fmirror_v2_sync_host4(x, access, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(inout), target :: x(:, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_sync_host4

recursive subroutine fmirror_v2_sync_host5(x, access, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(inout), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_sync_host5

recursive subroutine fmirror_v2_sync_host6(x, access, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(inout), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_sync_host6

recursive subroutine fmirror_v2_sync_host7(x, access, stat, errmsg, if_present)
  import
  implicit none
  class(*), intent(inout), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_sync_host7

recursive subroutine fmirror_v2_modules_sync_host(keywords, access, stat, errmsg, if_present, module)
  import
  implicit none
  type(by_keyword), intent(in), optional :: keywords
  character(len=*), intent(in) :: module
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: access
  logical, intent(in), optional :: if_present
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: access
  class(*), intent(in), optional :: if_present
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_modules_sync_host

end interface mirror_sync_host

interface mirror_is_present
recursive function fmirror_v2_is_present0(x) result(answer)
  import
  implicit none
  class(*), intent(in), target :: x
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) x
#endif
  logical :: answer
end function fmirror_v2_is_present0

recursive function fmirror_v2_is_present1(x) result(answer)
  import
  implicit none
  class(*), intent(in), target :: x(:)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  logical :: answer
end function fmirror_v2_is_present1

recursive function fmirror_v2_is_present2(x) result(answer)
  import
  implicit none
  class(*), intent(in), target :: x(:, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  logical :: answer
end function fmirror_v2_is_present2

recursive function fmirror_v2_is_present3(x) result(answer)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  logical :: answer
end function fmirror_v2_is_present3

recursive function fmirror_v2_is_present4(x) result(answer)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  logical :: answer
end function fmirror_v2_is_present4

recursive function fmirror_v2_is_present5(x) result(answer)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  logical :: answer
end function fmirror_v2_is_present5

recursive function fmirror_v2_is_present6(x) result(answer)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  logical :: answer
end function fmirror_v2_is_present6

recursive function fmirror_v2_is_present7(x) result(answer)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  logical :: answer
end function fmirror_v2_is_present7

end interface mirror_is_present

interface mirror_deviceptr
recursive function fmirror_v2_deviceptr0(x) result(answer)
  import
  implicit none
  class(*), intent(in), target :: x
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) x
#endif
  type(c_ptr) :: answer
end function fmirror_v2_deviceptr0

recursive function fmirror_v2_deviceptr1(x) result(answer)
  import
  implicit none
  class(*), intent(in), target :: x(:)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  type(c_ptr) :: answer
end function fmirror_v2_deviceptr1

recursive function fmirror_v2_deviceptr2(x) result(answer)
  import
  implicit none
  class(*), intent(in), target :: x(:, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  type(c_ptr) :: answer
end function fmirror_v2_deviceptr2

recursive function fmirror_v2_deviceptr3(x) result(answer)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  type(c_ptr) :: answer
end function fmirror_v2_deviceptr3

recursive function fmirror_v2_deviceptr4(x) result(answer)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  type(c_ptr) :: answer
end function fmirror_v2_deviceptr4

recursive function fmirror_v2_deviceptr5(x) result(answer)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  type(c_ptr) :: answer
end function fmirror_v2_deviceptr5

recursive function fmirror_v2_deviceptr6(x) result(answer)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  type(c_ptr) :: answer
end function fmirror_v2_deviceptr6

recursive function fmirror_v2_deviceptr7(x) result(answer)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  type(c_ptr) :: answer
end function fmirror_v2_deviceptr7

end interface mirror_deviceptr

interface mirror_check
recursive subroutine fmirror_v2_check0(x, differences, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout) :: differences
#else
  class(*), intent(inout) :: differences
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_check0

recursive subroutine fmirror_v2_check1(x, differences, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x(:)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout) :: differences
#else
  class(*), intent(inout) :: differences
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_check1

recursive subroutine fmirror_v2_check2(x, differences, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x(:, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout) :: differences
#else
  class(*), intent(inout) :: differences
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_check2

recursive subroutine fmirror_v2_check3(x, differences, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout) :: differences
#else
  class(*), intent(inout) :: differences
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_check3

recursive subroutine fmirror_v2_check4(x, differences, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout) :: differences
#else
  class(*), intent(inout) :: differences
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_check4

recursive subroutine fmirror_v2_check5(x, differences, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout) :: differences
#else
  class(*), intent(inout) :: differences
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_check5

recursive subroutine fmirror_v2_check6(x, differences, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout) :: differences
#else
  class(*), intent(inout) :: differences
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_check6

recursive subroutine fmirror_v2_check7(x, differences, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout) :: differences
#else
  class(*), intent(inout) :: differences
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_check7

recursive subroutine fmirror_v2_modules_check(keywords, differences, stat, errmsg, module)
  import
  implicit none
  type(by_keyword), intent(in), optional :: keywords
  character(len=*), intent(in) :: module
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout) :: differences
#else
  class(*), intent(inout) :: differences
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_modules_check

end interface mirror_check

interface mirror_report
recursive subroutine fmirror_v2_report0(x, unit, stat, errmsg)
  import
  implicit none
  class(*), intent(in), optional, target :: x
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: unit
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: unit
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_report0

recursive subroutine fmirror_v2_report1(x, unit, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x(:)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: unit
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: unit
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_report1

recursive subroutine fmirror_v2_report2(x, unit, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x(:, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: unit
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: unit
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_report2

recursive subroutine fmirror_v2_report3(x, unit, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: unit
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: unit
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_report3

recursive subroutine fmirror_v2_report4(x, unit, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: unit
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: unit
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_report4

recursive subroutine fmirror_v2_report5(x, unit, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: unit
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: unit
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_report5

recursive subroutine fmirror_v2_report6(x, unit, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: unit
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: unit
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_report6

recursive subroutine fmirror_v2_report7(x, unit, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: unit
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: unit
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_report7

recursive subroutine fmirror_v2_modules_report(keywords, unit, stat, errmsg, module)
  import
  implicit none
  type(by_keyword), intent(in), optional :: keywords
  character(len=*), intent(in) :: module
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: unit
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: unit
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_modules_report

end interface mirror_report

interface mirror_register
recursive subroutine fmirror_v2_register0(x, name, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) x
#endif
  character(len=*), intent(in) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_register0

recursive subroutine fmirror_v2_register1(x, name, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x(:)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_register1

recursive subroutine fmirror_v2_register2(x, name, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x(:, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_register2

recursive subroutine fmirror_v2_register3(x, name, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_register3

recursive subroutine fmirror_v2_register4(x, name, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_register4

recursive subroutine fmirror_v2_register5(x, name, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_register5

recursive subroutine fmirror_v2_register6(x, name, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_register6

recursive subroutine fmirror_v2_register7(x, name, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
  character(len=*), intent(in) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_register7

end interface mirror_register

interface mirror_component
recursive subroutine fmirror_v2_component0(x, component, name, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) x
#endif
  class(*), intent(in), target :: component
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) component
#endif
  character(len=*), intent(in) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_component0

recursive subroutine fmirror_v2_component1(x, component, name, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) x
#endif
  class(*), intent(in), target :: component(:)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) component
#elif defined(__FLANG)
!dir$ ignore_tkr (c) component
#endif
  character(len=*), intent(in) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_component1

recursive subroutine fmirror_v2_component2(x, component, name, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) x
#endif
  class(*), intent(in), target :: component(:, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) component
#elif defined(__FLANG)
!dir$ ignore_tkr (c) component
#endif
  character(len=*), intent(in) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_component2

recursive subroutine fmirror_v2_component3(x, component, name, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) x
#endif
  class(*), intent(in), target :: component(:, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) component
#elif defined(__FLANG)
!dir$ ignore_tkr (c) component
#endif
  character(len=*), intent(in) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_component3

recursive subroutine fmirror_v2_component4(x, component, name, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) x
#endif
  class(*), intent(in), target :: component(:, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) component
#elif defined(__FLANG)
!dir$ ignore_tkr (c) component
#endif
  character(len=*), intent(in) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_component4

recursive subroutine fmirror_v2_component5(x, component, name, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) x
#endif
  class(*), intent(in), target :: component(:, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) component
#elif defined(__FLANG)
!dir$ ignore_tkr (c) component
#endif
  character(len=*), intent(in) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_component5

recursive subroutine fmirror_v2_component6(x, component, name, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) x
#endif
  class(*), intent(in), target :: component(:, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) component
#elif defined(__FLANG)
!dir$ ignore_tkr (c) component
#endif
  character(len=*), intent(in) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_component6

recursive subroutine fmirror_v2_component7(x, component, name, stat, errmsg)
  import
  implicit none
  class(*), intent(in), target :: x
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) x
#endif
  class(*), intent(in), target :: component(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) component
#elif defined(__FLANG)
!dir$ ignore_tkr (c) component
#endif
  character(len=*), intent(in) :: name
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_component7

end interface mirror_component

interface mirror_memcpy
recursive subroutine fmirror_v2_memcpy0_0(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) dst
#endif
  class(*), intent(in), target :: src
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy0_0

recursive subroutine fmirror_v2_memcpy0_1(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) dst
#endif
  class(*), intent(in), target :: src(:)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy0_1

recursive subroutine fmirror_v2_memcpy0_2(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) dst
#endif
  class(*), intent(in), target :: src(:, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy0_2

recursive subroutine fmirror_v2_memcpy0_3(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) dst
#endif
  class(*), intent(in), target :: src(:, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy0_3

recursive subroutine fmirror_v2_memcpy0_4(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) dst
#endif
  class(*), intent(in), target :: src(:, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy0_4

recursive subroutine fmirror_v2_memcpy0_5(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) dst
#endif
  class(*), intent(in), target :: src(:, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy0_5

recursive subroutine fmirror_v2_memcpy0_6(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) dst
#endif
  class(*), intent(in), target :: src(:, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy0_6

recursive subroutine fmirror_v2_memcpy0_7(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) dst
#endif
  class(*), intent(in), target :: src(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy0_7

recursive subroutine fmirror_v2_memcpy1_0(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy1_0

recursive subroutine fmirror_v2_memcpy1_1(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy1_1

recursive subroutine fmirror_v2_memcpy1_2(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy1_2

recursive subroutine fmirror_v2_memcpy1_3(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy1_3

recursive subroutine fmirror_v2_memcpy1_4(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy1_4

recursive subroutine fmirror_v2_memcpy1_5(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy1_5

recursive subroutine fmirror_v2_memcpy1_6(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy1_6

recursive subroutine fmirror_v2_memcpy1_7(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy1_7

recursive subroutine fmirror_v2_memcpy2_0(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy2_0

recursive subroutine fmirror_v2_memcpy2_1(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy2_1

recursive subroutine fmirror_v2_memcpy2_2(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy2_2

recursive subroutine fmirror_v2_memcpy2_3(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy2_3

recursive subroutine fmirror_v2_memcpy2_4(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy2_4

recursive subroutine fmirror_v2_memcpy2_5(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy2_5

recursive subroutine fmirror_v2_memcpy2_6(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy2_6

recursive subroutine fmirror_v2_memcpy2_7(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy2_7

recursive subroutine fmirror_v2_memcpy3_0(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy3_0

recursive subroutine fmirror_v2_memcpy3_1(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy3_1

recursive subroutine fmirror_v2_memcpy3_2(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy3_2

recursive subroutine fmirror_v2_memcpy3_3(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy3_3

recursive subroutine fmirror_v2_memcpy3_4(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy3_4

recursive subroutine fmirror_v2_memcpy3_5(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy3_5

recursive subroutine fmirror_v2_memcpy3_6(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy3_6

recursive subroutine fmirror_v2_memcpy3_7(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy3_7

recursive subroutine fmirror_v2_memcpy4_0(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy4_0

recursive subroutine fmirror_v2_memcpy4_1(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy4_1

recursive subroutine fmirror_v2_memcpy4_2(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy4_2

recursive subroutine fmirror_v2_memcpy4_3(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy4_3

recursive subroutine fmirror_v2_memcpy4_4(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy4_4

recursive subroutine fmirror_v2_memcpy4_5(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy4_5

recursive subroutine fmirror_v2_memcpy4_6(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy4_6

recursive subroutine fmirror_v2_memcpy4_7(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy4_7

recursive subroutine fmirror_v2_memcpy5_0(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy5_0

recursive subroutine fmirror_v2_memcpy5_1(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy5_1

recursive subroutine fmirror_v2_memcpy5_2(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy5_2

recursive subroutine fmirror_v2_memcpy5_3(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy5_3

recursive subroutine fmirror_v2_memcpy5_4(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy5_4

recursive subroutine fmirror_v2_memcpy5_5(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy5_5

recursive subroutine fmirror_v2_memcpy5_6(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy5_6

recursive subroutine fmirror_v2_memcpy5_7(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy5_7

recursive subroutine fmirror_v2_memcpy6_0(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy6_0

recursive subroutine fmirror_v2_memcpy6_1(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy6_1

recursive subroutine fmirror_v2_memcpy6_2(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy6_2

recursive subroutine fmirror_v2_memcpy6_3(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy6_3

recursive subroutine fmirror_v2_memcpy6_4(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy6_4

recursive subroutine fmirror_v2_memcpy6_5(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy6_5

recursive subroutine fmirror_v2_memcpy6_6(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy6_6

recursive subroutine fmirror_v2_memcpy6_7(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy6_7

recursive subroutine fmirror_v2_memcpy7_0(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy7_0

recursive subroutine fmirror_v2_memcpy7_1(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy7_1

recursive subroutine fmirror_v2_memcpy7_2(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy7_2

recursive subroutine fmirror_v2_memcpy7_3(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy7_3

recursive subroutine fmirror_v2_memcpy7_4(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy7_4

recursive subroutine fmirror_v2_memcpy7_5(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy7_5

recursive subroutine fmirror_v2_memcpy7_6(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy7_6

recursive subroutine fmirror_v2_memcpy7_7(dst, src, async, stat, errmsg)
  import
  implicit none
  class(*), intent(inout), target :: dst(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) dst
#elif defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
  class(*), intent(in), target :: src(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) src
#elif defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(in), optional :: async
  integer, intent(inout), optional :: stat
#else
  class(*), intent(in), optional :: async
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
end subroutine fmirror_v2_memcpy7_7

end interface mirror_memcpy

end module fmirror_calls
