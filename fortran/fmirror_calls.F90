! Generated from templates/fmirror_calls.F90.fypp: do not edit.
!> The calls that take an object of any type and rank.
module fmirror_calls
  use, intrinsic :: iso_c_binding, only: c_int32_t, c_loc, c_null_char, c_null_ptr, c_ptr, c_size_t
  ! allow(use-all)
  use fmirror_c
  ! allow(use-all)
  use fmirror_capture
  use fmirror_probe, only: probed
  use fmirror_support, only: call_options, finish, print_text, set_options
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

#ifdef __GFORTRAN__
  interface mirror_copyin
    module procedure copyin_any
  end interface mirror_copyin
  interface mirror_create
    module procedure create_any
  end interface mirror_create
  interface mirror_update_device
    module procedure update_device_any
  end interface mirror_update_device
  interface mirror_update_host
    module procedure update_host_any
  end interface mirror_update_host
  interface mirror_attach
    module procedure attach_any
  end interface mirror_attach
  interface mirror_copyout
    module procedure copyout_any
  end interface mirror_copyout
  interface mirror_delete
    module procedure delete_any
  end interface mirror_delete
  interface mirror_sync_device
    module procedure sync_device_any
  end interface mirror_sync_device
  interface mirror_sync_host
    module procedure sync_host_any
  end interface mirror_sync_host
  interface mirror_is_present
    module procedure is_present_any
  end interface mirror_is_present
  interface mirror_deviceptr
    module procedure deviceptr_any
  end interface mirror_deviceptr
  interface mirror_check
    module procedure check_any
  end interface mirror_check
  interface mirror_report
    module procedure report_any
  end interface mirror_report
  interface mirror_register
    module procedure register_any
  end interface mirror_register
  interface mirror_component
    module procedure component_any
  end interface mirror_component
  interface mirror_memcpy
    module procedure memcpy_any__any
  end interface mirror_memcpy
#else
  interface mirror_copyin
    module procedure copyin0
    module procedure copyin1
    module procedure copyin2
    module procedure copyin3
    module procedure copyin4
    module procedure copyin5
    module procedure copyin6
    module procedure copyin7
  end interface mirror_copyin
  interface mirror_create
    module procedure create0
    module procedure create1
    module procedure create2
    module procedure create3
    module procedure create4
    module procedure create5
    module procedure create6
    module procedure create7
  end interface mirror_create
  interface mirror_update_device
    module procedure update_device0
    module procedure update_device1
    module procedure update_device2
    module procedure update_device3
    module procedure update_device4
    module procedure update_device5
    module procedure update_device6
    module procedure update_device7
  end interface mirror_update_device
  interface mirror_update_host
    module procedure update_host0
    module procedure update_host1
    module procedure update_host2
    module procedure update_host3
    module procedure update_host4
    module procedure update_host5
    module procedure update_host6
    module procedure update_host7
  end interface mirror_update_host
  interface mirror_attach
    module procedure attach0
    module procedure attach1
    module procedure attach2
    module procedure attach3
    module procedure attach4
    module procedure attach5
    module procedure attach6
    module procedure attach7
  end interface mirror_attach
  interface mirror_copyout
    module procedure copyout0
    module procedure copyout1
    module procedure copyout2
    module procedure copyout3
    module procedure copyout4
    module procedure copyout5
    module procedure copyout6
    module procedure copyout7
  end interface mirror_copyout
  interface mirror_delete
    module procedure delete0
    module procedure delete1
    module procedure delete2
    module procedure delete3
    module procedure delete4
    module procedure delete5
    module procedure delete6
    module procedure delete7
  end interface mirror_delete
  interface mirror_sync_device
    module procedure sync_device0
    module procedure sync_device1
    module procedure sync_device2
    module procedure sync_device3
    module procedure sync_device4
    module procedure sync_device5
    module procedure sync_device6
    module procedure sync_device7
  end interface mirror_sync_device
  interface mirror_sync_host
    module procedure sync_host0
    module procedure sync_host1
    module procedure sync_host2
    module procedure sync_host3
    module procedure sync_host4
    module procedure sync_host5
    module procedure sync_host6
    module procedure sync_host7
  end interface mirror_sync_host
  interface mirror_is_present
    module procedure is_present0
    module procedure is_present1
    module procedure is_present2
    module procedure is_present3
    module procedure is_present4
    module procedure is_present5
    module procedure is_present6
    module procedure is_present7
  end interface mirror_is_present
  interface mirror_deviceptr
    module procedure deviceptr0
    module procedure deviceptr1
    module procedure deviceptr2
    module procedure deviceptr3
    module procedure deviceptr4
    module procedure deviceptr5
    module procedure deviceptr6
    module procedure deviceptr7
  end interface mirror_deviceptr
  interface mirror_check
    module procedure check0
    module procedure check1
    module procedure check2
    module procedure check3
    module procedure check4
    module procedure check5
    module procedure check6
    module procedure check7
  end interface mirror_check
  interface mirror_report
    module procedure report0
    module procedure report1
    module procedure report2
    module procedure report3
    module procedure report4
    module procedure report5
    module procedure report6
    module procedure report7
  end interface mirror_report
  interface mirror_register
    module procedure register0
    module procedure register1
    module procedure register2
    module procedure register3
    module procedure register4
    module procedure register5
    module procedure register6
    module procedure register7
  end interface mirror_register
  interface mirror_component
    module procedure component0
    module procedure component1
    module procedure component2
    module procedure component3
    module procedure component4
    module procedure component5
    module procedure component6
    module procedure component7
  end interface mirror_component
  interface mirror_memcpy
    module procedure memcpy0_0
    module procedure memcpy1_0
    module procedure memcpy2_0
    module procedure memcpy3_0
    module procedure memcpy4_0
    module procedure memcpy5_0
    module procedure memcpy6_0
    module procedure memcpy7_0
    module procedure memcpy0_1
    module procedure memcpy1_1
    module procedure memcpy2_1
    module procedure memcpy3_1
    module procedure memcpy4_1
    module procedure memcpy5_1
    module procedure memcpy6_1
    module procedure memcpy7_1
    module procedure memcpy0_2
    module procedure memcpy1_2
    module procedure memcpy2_2
    module procedure memcpy3_2
    module procedure memcpy4_2
    module procedure memcpy5_2
    module procedure memcpy6_2
    module procedure memcpy7_2
    module procedure memcpy0_3
    module procedure memcpy1_3
    module procedure memcpy2_3
    module procedure memcpy3_3
    module procedure memcpy4_3
    module procedure memcpy5_3
    module procedure memcpy6_3
    module procedure memcpy7_3
    module procedure memcpy0_4
    module procedure memcpy1_4
    module procedure memcpy2_4
    module procedure memcpy3_4
    module procedure memcpy4_4
    module procedure memcpy5_4
    module procedure memcpy6_4
    module procedure memcpy7_4
    module procedure memcpy0_5
    module procedure memcpy1_5
    module procedure memcpy2_5
    module procedure memcpy3_5
    module procedure memcpy4_5
    module procedure memcpy5_5
    module procedure memcpy6_5
    module procedure memcpy7_5
    module procedure memcpy0_6
    module procedure memcpy1_6
    module procedure memcpy2_6
    module procedure memcpy3_6
    module procedure memcpy4_6
    module procedure memcpy5_6
    module procedure memcpy6_6
    module procedure memcpy7_6
    module procedure memcpy0_7
    module procedure memcpy1_7
    module procedure memcpy2_7
    module procedure memcpy3_7
    module procedure memcpy4_7
    module procedure memcpy5_7
    module procedure memcpy6_7
    module procedure memcpy7_7
  end interface mirror_memcpy
#endif

contains

#ifdef __GFORTRAN__
  recursive subroutine copyin_any(x, skip, only, create, publish, async, stat, errmsg)
    class(*), intent(in), target :: x(..)
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    character(len=*), intent(in), optional :: create
    integer, intent(in), optional :: publish
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, create=create, publish=publish, async=async)
    status = probed()
    if (status == 0) call fmirror_capture_any(object, status, x)
    if (status == 0) status = fmirror_copyin(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine copyin_any

  recursive subroutine create_any(x, skip, only, publish, async, stat, errmsg)
    class(*), intent(in), target :: x(..)
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    integer, intent(in), optional :: publish
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, publish=publish, async=async)
    status = probed()
    if (status == 0) call fmirror_capture_any(object, status, x)
    if (status == 0) status = fmirror_create(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine create_any

  recursive subroutine update_device_any(x, skip, only, arrays_only, async, stat, errmsg)
    class(*), intent(in), target :: x(..)
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    logical, intent(in), optional :: arrays_only
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, arrays_only=arrays_only, async=async)
    status = probed()
    if (status == 0) call fmirror_capture_any(object, status, x)
    if (status == 0) status = fmirror_update_device(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine update_device_any

  recursive subroutine update_host_any(x, skip, only, arrays_only, async, stat, errmsg)
    class(*), intent(inout), target :: x(..)
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    logical, intent(in), optional :: arrays_only
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, arrays_only=arrays_only, async=async)
    status = probed()
    if (status == 0) call fmirror_capture_any(object, status, x)
    if (status == 0) status = fmirror_update_host(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine update_host_any

  recursive subroutine attach_any(x, create, async, stat, errmsg)
    class(*), intent(in), target :: x(..)
    character(len=*), intent(in), optional :: create
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, create=create, async=async)
    status = probed()
    if (status == 0) call fmirror_capture_any(object, status, x)
    if (status == 0) status = fmirror_attach(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine attach_any

  recursive subroutine copyout_any(x, skip, only, arrays_only, finalize, async, stat, errmsg)
    class(*), intent(inout), target :: x(..)
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    logical, intent(in), optional :: arrays_only
    logical, intent(in), optional :: finalize
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, arrays_only=arrays_only, finalize=finalize, async=async)
    status = probed()
    if (status == 0) call fmirror_capture_any(object, status, x)
    if (status == 0) status = fmirror_copyout(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine copyout_any

  recursive subroutine delete_any(x, finalize, async, stat, errmsg)
    class(*), intent(in), target :: x(..)
    logical, intent(in), optional :: finalize
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, finalize=finalize, async=async)
    status = probed()
    if (status == 0) call fmirror_capture_any(object, status, x)
    if (status == 0) status = fmirror_delete(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine delete_any

  recursive subroutine sync_device_any(x, access, stat, errmsg)
    class(*), intent(in), target :: x(..)
    integer, intent(in), optional :: access
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, access=access)
    status = probed()
    if (status == 0) call fmirror_capture_any(object, status, x)
    if (status == 0) status = fmirror_sync_device(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine sync_device_any

  recursive subroutine sync_host_any(x, access, stat, errmsg)
    class(*), intent(inout), target :: x(..)
    integer, intent(in), optional :: access
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, access=access)
    status = probed()
    if (status == 0) call fmirror_capture_any(object, status, x)
    if (status == 0) status = fmirror_sync_host(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine sync_host_any

  recursive function is_present_any(x) result(is_there)
    class(*), intent(in), target :: x(..)
    logical :: is_there
    type(fmirror_object) :: object
    integer(c_int32_t) :: status, found

    found = 0
    status = probed()
    if (status == 0) call fmirror_capture_any(object, status, x)
    if (status == 0) status = fmirror_is_present(object, found)
    if (status /= 0) call finish(status)
    is_there = found /= 0
  end function is_present_any

  recursive function deviceptr_any(x) result(address)
    class(*), intent(in), target :: x(..)
    type(c_ptr) :: address
    type(fmirror_object) :: object
    integer(c_int32_t) :: status

    status = probed()
    if (status == 0) call fmirror_capture_any(object, status, x)
    if (status == 0) status = fmirror_deviceptr(object, address)
    if (status /= 0) call finish(status)
  end function deviceptr_any

  recursive subroutine check_any(x, differences, stat, errmsg)
    class(*), intent(in), target :: x(..)
    integer, intent(out) :: differences
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    integer(c_size_t) :: count

    count = 0
    status = probed()
    if (status == 0) call fmirror_capture_any(object, status, x)
    if (status == 0) status = fmirror_check(object, count)
    if (status == 0) call print_text()
    differences = int(min(count, int(huge(differences), c_size_t)))
    call finish(status, stat, errmsg)
  end subroutine check_any

  recursive subroutine report_any(x, unit, stat, errmsg)
    class(*), intent(in), optional, target :: x(..)
    integer, intent(in), optional :: unit
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object), target :: object
    type(c_ptr) :: subject

    subject = c_loc(object)
    status = probed()
    if (present(x)) then
      if (status == 0) call fmirror_capture_any(object, status, x)
    else
      subject = c_null_ptr
    end if
    if (status == 0) status = fmirror_report(subject)
    if (status == 0) call print_text(unit)
    call finish(status, stat, errmsg)
  end subroutine report_any

  recursive subroutine register_any(x, name, stat, errmsg)
    class(*), intent(in), target :: x(..)
    character(len=*), intent(in) :: name
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object

    status = probed()
    if (status == 0) call fmirror_capture_any(object, status, x)
    if (status == 0) status = fmirror_fortran_register(object, name//c_null_char)
    call finish(status, stat, errmsg)
  end subroutine register_any

  recursive subroutine component_any(x, component, name, stat, errmsg)
    class(*), intent(in), target :: x(..)
    class(*), intent(in), target :: component(..)
    character(len=*), intent(in) :: name
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, part

    status = probed()
    if (status == 0) call fmirror_capture_any(object, status, x)
    if (status == 0) then
      call fmirror_capture_any(part, status, component)
      status = fmirror_fortran_component(object, part, status, name//c_null_char)
    end if
    call finish(status, stat, errmsg)
  end subroutine component_any

  recursive subroutine memcpy_any__any(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(..)
    class(*), intent(in), target :: src(..)
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture_any(object, status, dst)
    if (status == 0) call fmirror_capture_any(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy_any__any

#else
  recursive subroutine copyin0(x, skip, only, create, publish, async, stat, errmsg)
    class(*), intent(in), target :: x
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    character(len=*), intent(in), optional :: create
    integer, intent(in), optional :: publish
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, create=create, publish=publish, async=async)
    status = probed()
    if (status == 0) call fmirror_capture0(object, status, x)
    if (status == 0) status = fmirror_copyin(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine copyin0

  recursive subroutine create0(x, skip, only, publish, async, stat, errmsg)
    class(*), intent(in), target :: x
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    integer, intent(in), optional :: publish
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, publish=publish, async=async)
    status = probed()
    if (status == 0) call fmirror_capture0(object, status, x)
    if (status == 0) status = fmirror_create(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine create0

  recursive subroutine update_device0(x, skip, only, arrays_only, async, stat, errmsg)
    class(*), intent(in), target :: x
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    logical, intent(in), optional :: arrays_only
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, arrays_only=arrays_only, async=async)
    status = probed()
    if (status == 0) call fmirror_capture0(object, status, x)
    if (status == 0) status = fmirror_update_device(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine update_device0

  recursive subroutine update_host0(x, skip, only, arrays_only, async, stat, errmsg)
    class(*), intent(inout), target :: x
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    logical, intent(in), optional :: arrays_only
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, arrays_only=arrays_only, async=async)
    status = probed()
    if (status == 0) call fmirror_capture0(object, status, x)
    if (status == 0) status = fmirror_update_host(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine update_host0

  recursive subroutine attach0(x, create, async, stat, errmsg)
    class(*), intent(in), target :: x
    character(len=*), intent(in), optional :: create
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, create=create, async=async)
    status = probed()
    if (status == 0) call fmirror_capture0(object, status, x)
    if (status == 0) status = fmirror_attach(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine attach0

  recursive subroutine copyout0(x, skip, only, arrays_only, finalize, async, stat, errmsg)
    class(*), intent(inout), target :: x
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    logical, intent(in), optional :: arrays_only
    logical, intent(in), optional :: finalize
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, arrays_only=arrays_only, finalize=finalize, async=async)
    status = probed()
    if (status == 0) call fmirror_capture0(object, status, x)
    if (status == 0) status = fmirror_copyout(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine copyout0

  recursive subroutine delete0(x, finalize, async, stat, errmsg)
    class(*), intent(in), target :: x
    logical, intent(in), optional :: finalize
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, finalize=finalize, async=async)
    status = probed()
    if (status == 0) call fmirror_capture0(object, status, x)
    if (status == 0) status = fmirror_delete(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine delete0

  recursive subroutine sync_device0(x, access, stat, errmsg)
    class(*), intent(in), target :: x
    integer, intent(in), optional :: access
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, access=access)
    status = probed()
    if (status == 0) call fmirror_capture0(object, status, x)
    if (status == 0) status = fmirror_sync_device(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine sync_device0

  recursive subroutine sync_host0(x, access, stat, errmsg)
    class(*), intent(inout), target :: x
    integer, intent(in), optional :: access
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, access=access)
    status = probed()
    if (status == 0) call fmirror_capture0(object, status, x)
    if (status == 0) status = fmirror_sync_host(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine sync_host0

  recursive function is_present0(x) result(is_there)
    class(*), intent(in), target :: x
    logical :: is_there
    type(fmirror_object) :: object
    integer(c_int32_t) :: status, found

    found = 0
    status = probed()
    if (status == 0) call fmirror_capture0(object, status, x)
    if (status == 0) status = fmirror_is_present(object, found)
    if (status /= 0) call finish(status)
    is_there = found /= 0
  end function is_present0

  recursive function deviceptr0(x) result(address)
    class(*), intent(in), target :: x
    type(c_ptr) :: address
    type(fmirror_object) :: object
    integer(c_int32_t) :: status

    status = probed()
    if (status == 0) call fmirror_capture0(object, status, x)
    if (status == 0) status = fmirror_deviceptr(object, address)
    if (status /= 0) call finish(status)
  end function deviceptr0

  recursive subroutine check0(x, differences, stat, errmsg)
    class(*), intent(in), target :: x
    integer, intent(out) :: differences
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    integer(c_size_t) :: count

    count = 0
    status = probed()
    if (status == 0) call fmirror_capture0(object, status, x)
    if (status == 0) status = fmirror_check(object, count)
    if (status == 0) call print_text()
    differences = int(min(count, int(huge(differences), c_size_t)))
    call finish(status, stat, errmsg)
  end subroutine check0

  recursive subroutine report0(x, unit, stat, errmsg)
    class(*), intent(in), optional, target :: x
    integer, intent(in), optional :: unit
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object), target :: object
    type(c_ptr) :: subject

    subject = c_loc(object)
    status = probed()
    if (present(x)) then
      if (status == 0) call fmirror_capture0(object, status, x)
    else
      subject = c_null_ptr
    end if
    if (status == 0) status = fmirror_report(subject)
    if (status == 0) call print_text(unit)
    call finish(status, stat, errmsg)
  end subroutine report0

  recursive subroutine register0(x, name, stat, errmsg)
    class(*), intent(in), target :: x
    character(len=*), intent(in) :: name
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object

    status = probed()
    if (status == 0) call fmirror_capture0(object, status, x)
    if (status == 0) status = fmirror_fortran_register(object, name//c_null_char)
    call finish(status, stat, errmsg)
  end subroutine register0

  recursive subroutine component0(x, component, name, stat, errmsg)
    class(*), intent(in), target :: x
    class(*), intent(in), target :: component
    character(len=*), intent(in) :: name
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, part

    status = probed()
    if (status == 0) call fmirror_capture0(object, status, x)
    if (status == 0) then
      call fmirror_capture0(part, status, component)
      status = fmirror_fortran_component(object, part, status, name//c_null_char)
    end if
    call finish(status, stat, errmsg)
  end subroutine component0

  recursive subroutine memcpy0_0(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst
    class(*), intent(in), target :: src
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture0(object, status, dst)
    if (status == 0) call fmirror_capture0(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy0_0

  recursive subroutine memcpy1_0(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst
    class(*), intent(in), target :: src(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture0(object, status, dst)
    if (status == 0) call fmirror_capture1(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy1_0

  recursive subroutine memcpy2_0(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst
    class(*), intent(in), target :: src(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture0(object, status, dst)
    if (status == 0) call fmirror_capture2(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy2_0

  recursive subroutine memcpy3_0(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst
    class(*), intent(in), target :: src(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture0(object, status, dst)
    if (status == 0) call fmirror_capture3(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy3_0

  recursive subroutine memcpy4_0(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst
    class(*), intent(in), target :: src(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture0(object, status, dst)
    if (status == 0) call fmirror_capture4(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy4_0

  recursive subroutine memcpy5_0(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst
    class(*), intent(in), target :: src(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture0(object, status, dst)
    if (status == 0) call fmirror_capture5(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy5_0

  recursive subroutine memcpy6_0(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst
    class(*), intent(in), target :: src(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture0(object, status, dst)
    if (status == 0) call fmirror_capture6(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy6_0

  recursive subroutine memcpy7_0(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst
    class(*), intent(in), target :: src(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture0(object, status, dst)
    if (status == 0) call fmirror_capture7(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy7_0

  recursive subroutine copyin1(x, skip, only, create, publish, async, stat, errmsg)
    class(*), intent(in), target :: x(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    character(len=*), intent(in), optional :: create
    integer, intent(in), optional :: publish
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, create=create, publish=publish, async=async)
    status = probed()
    if (status == 0) call fmirror_capture1(object, status, x)
    if (status == 0) status = fmirror_copyin(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine copyin1

  recursive subroutine create1(x, skip, only, publish, async, stat, errmsg)
    class(*), intent(in), target :: x(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    integer, intent(in), optional :: publish
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, publish=publish, async=async)
    status = probed()
    if (status == 0) call fmirror_capture1(object, status, x)
    if (status == 0) status = fmirror_create(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine create1

  recursive subroutine update_device1(x, skip, only, arrays_only, async, stat, errmsg)
    class(*), intent(in), target :: x(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    logical, intent(in), optional :: arrays_only
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, arrays_only=arrays_only, async=async)
    status = probed()
    if (status == 0) call fmirror_capture1(object, status, x)
    if (status == 0) status = fmirror_update_device(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine update_device1

  recursive subroutine update_host1(x, skip, only, arrays_only, async, stat, errmsg)
    class(*), intent(inout), target :: x(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    logical, intent(in), optional :: arrays_only
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, arrays_only=arrays_only, async=async)
    status = probed()
    if (status == 0) call fmirror_capture1(object, status, x)
    if (status == 0) status = fmirror_update_host(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine update_host1

  recursive subroutine attach1(x, create, async, stat, errmsg)
    class(*), intent(in), target :: x(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: create
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, create=create, async=async)
    status = probed()
    if (status == 0) call fmirror_capture1(object, status, x)
    if (status == 0) status = fmirror_attach(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine attach1

  recursive subroutine copyout1(x, skip, only, arrays_only, finalize, async, stat, errmsg)
    class(*), intent(inout), target :: x(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    logical, intent(in), optional :: arrays_only
    logical, intent(in), optional :: finalize
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, arrays_only=arrays_only, finalize=finalize, async=async)
    status = probed()
    if (status == 0) call fmirror_capture1(object, status, x)
    if (status == 0) status = fmirror_copyout(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine copyout1

  recursive subroutine delete1(x, finalize, async, stat, errmsg)
    class(*), intent(in), target :: x(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    logical, intent(in), optional :: finalize
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, finalize=finalize, async=async)
    status = probed()
    if (status == 0) call fmirror_capture1(object, status, x)
    if (status == 0) status = fmirror_delete(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine delete1

  recursive subroutine sync_device1(x, access, stat, errmsg)
    class(*), intent(in), target :: x(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    integer, intent(in), optional :: access
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, access=access)
    status = probed()
    if (status == 0) call fmirror_capture1(object, status, x)
    if (status == 0) status = fmirror_sync_device(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine sync_device1

  recursive subroutine sync_host1(x, access, stat, errmsg)
    class(*), intent(inout), target :: x(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    integer, intent(in), optional :: access
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, access=access)
    status = probed()
    if (status == 0) call fmirror_capture1(object, status, x)
    if (status == 0) status = fmirror_sync_host(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine sync_host1

  recursive function is_present1(x) result(is_there)
    class(*), intent(in), target :: x(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    logical :: is_there
    type(fmirror_object) :: object
    integer(c_int32_t) :: status, found

    found = 0
    status = probed()
    if (status == 0) call fmirror_capture1(object, status, x)
    if (status == 0) status = fmirror_is_present(object, found)
    if (status /= 0) call finish(status)
    is_there = found /= 0
  end function is_present1

  recursive function deviceptr1(x) result(address)
    class(*), intent(in), target :: x(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    type(c_ptr) :: address
    type(fmirror_object) :: object
    integer(c_int32_t) :: status

    status = probed()
    if (status == 0) call fmirror_capture1(object, status, x)
    if (status == 0) status = fmirror_deviceptr(object, address)
    if (status /= 0) call finish(status)
  end function deviceptr1

  recursive subroutine check1(x, differences, stat, errmsg)
    class(*), intent(in), target :: x(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    integer, intent(out) :: differences
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    integer(c_size_t) :: count

    count = 0
    status = probed()
    if (status == 0) call fmirror_capture1(object, status, x)
    if (status == 0) status = fmirror_check(object, count)
    if (status == 0) call print_text()
    differences = int(min(count, int(huge(differences), c_size_t)))
    call finish(status, stat, errmsg)
  end subroutine check1

  recursive subroutine report1(x, unit, stat, errmsg)
    class(*), intent(in), target :: x(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    integer, intent(in), optional :: unit
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object), target :: object
    type(c_ptr) :: subject

    subject = c_loc(object)
    status = probed()
    if (status == 0) call fmirror_capture1(object, status, x)
    if (status == 0) status = fmirror_report(subject)
    if (status == 0) call print_text(unit)
    call finish(status, stat, errmsg)
  end subroutine report1

  recursive subroutine register1(x, name, stat, errmsg)
    class(*), intent(in), target :: x(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in) :: name
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object

    status = probed()
    if (status == 0) call fmirror_capture1(object, status, x)
    if (status == 0) status = fmirror_fortran_register(object, name//c_null_char)
    call finish(status, stat, errmsg)
  end subroutine register1

  recursive subroutine component1(x, component, name, stat, errmsg)
    class(*), intent(in), target :: x
    class(*), intent(in), target :: component(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) component
#endif
    character(len=*), intent(in) :: name
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, part

    status = probed()
    if (status == 0) call fmirror_capture0(object, status, x)
    if (status == 0) then
      call fmirror_capture1(part, status, component)
      status = fmirror_fortran_component(object, part, status, name//c_null_char)
    end if
    call finish(status, stat, errmsg)
  end subroutine component1

  recursive subroutine memcpy0_1(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture1(object, status, dst)
    if (status == 0) call fmirror_capture0(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy0_1

  recursive subroutine memcpy1_1(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture1(object, status, dst)
    if (status == 0) call fmirror_capture1(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy1_1

  recursive subroutine memcpy2_1(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture1(object, status, dst)
    if (status == 0) call fmirror_capture2(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy2_1

  recursive subroutine memcpy3_1(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture1(object, status, dst)
    if (status == 0) call fmirror_capture3(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy3_1

  recursive subroutine memcpy4_1(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture1(object, status, dst)
    if (status == 0) call fmirror_capture4(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy4_1

  recursive subroutine memcpy5_1(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture1(object, status, dst)
    if (status == 0) call fmirror_capture5(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy5_1

  recursive subroutine memcpy6_1(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture1(object, status, dst)
    if (status == 0) call fmirror_capture6(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy6_1

  recursive subroutine memcpy7_1(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture1(object, status, dst)
    if (status == 0) call fmirror_capture7(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy7_1

  recursive subroutine copyin2(x, skip, only, create, publish, async, stat, errmsg)
    class(*), intent(in), target :: x(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    character(len=*), intent(in), optional :: create
    integer, intent(in), optional :: publish
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, create=create, publish=publish, async=async)
    status = probed()
    if (status == 0) call fmirror_capture2(object, status, x)
    if (status == 0) status = fmirror_copyin(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine copyin2

  recursive subroutine create2(x, skip, only, publish, async, stat, errmsg)
    class(*), intent(in), target :: x(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    integer, intent(in), optional :: publish
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, publish=publish, async=async)
    status = probed()
    if (status == 0) call fmirror_capture2(object, status, x)
    if (status == 0) status = fmirror_create(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine create2

  recursive subroutine update_device2(x, skip, only, arrays_only, async, stat, errmsg)
    class(*), intent(in), target :: x(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    logical, intent(in), optional :: arrays_only
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, arrays_only=arrays_only, async=async)
    status = probed()
    if (status == 0) call fmirror_capture2(object, status, x)
    if (status == 0) status = fmirror_update_device(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine update_device2

  recursive subroutine update_host2(x, skip, only, arrays_only, async, stat, errmsg)
    class(*), intent(inout), target :: x(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    logical, intent(in), optional :: arrays_only
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, arrays_only=arrays_only, async=async)
    status = probed()
    if (status == 0) call fmirror_capture2(object, status, x)
    if (status == 0) status = fmirror_update_host(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine update_host2

  recursive subroutine attach2(x, create, async, stat, errmsg)
    class(*), intent(in), target :: x(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: create
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, create=create, async=async)
    status = probed()
    if (status == 0) call fmirror_capture2(object, status, x)
    if (status == 0) status = fmirror_attach(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine attach2

  recursive subroutine copyout2(x, skip, only, arrays_only, finalize, async, stat, errmsg)
    class(*), intent(inout), target :: x(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    logical, intent(in), optional :: arrays_only
    logical, intent(in), optional :: finalize
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, arrays_only=arrays_only, finalize=finalize, async=async)
    status = probed()
    if (status == 0) call fmirror_capture2(object, status, x)
    if (status == 0) status = fmirror_copyout(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine copyout2

  recursive subroutine delete2(x, finalize, async, stat, errmsg)
    class(*), intent(in), target :: x(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    logical, intent(in), optional :: finalize
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, finalize=finalize, async=async)
    status = probed()
    if (status == 0) call fmirror_capture2(object, status, x)
    if (status == 0) status = fmirror_delete(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine delete2

  recursive subroutine sync_device2(x, access, stat, errmsg)
    class(*), intent(in), target :: x(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    integer, intent(in), optional :: access
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, access=access)
    status = probed()
    if (status == 0) call fmirror_capture2(object, status, x)
    if (status == 0) status = fmirror_sync_device(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine sync_device2

  recursive subroutine sync_host2(x, access, stat, errmsg)
    class(*), intent(inout), target :: x(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    integer, intent(in), optional :: access
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, access=access)
    status = probed()
    if (status == 0) call fmirror_capture2(object, status, x)
    if (status == 0) status = fmirror_sync_host(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine sync_host2

  recursive function is_present2(x) result(is_there)
    class(*), intent(in), target :: x(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    logical :: is_there
    type(fmirror_object) :: object
    integer(c_int32_t) :: status, found

    found = 0
    status = probed()
    if (status == 0) call fmirror_capture2(object, status, x)
    if (status == 0) status = fmirror_is_present(object, found)
    if (status /= 0) call finish(status)
    is_there = found /= 0
  end function is_present2

  recursive function deviceptr2(x) result(address)
    class(*), intent(in), target :: x(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    type(c_ptr) :: address
    type(fmirror_object) :: object
    integer(c_int32_t) :: status

    status = probed()
    if (status == 0) call fmirror_capture2(object, status, x)
    if (status == 0) status = fmirror_deviceptr(object, address)
    if (status /= 0) call finish(status)
  end function deviceptr2

  recursive subroutine check2(x, differences, stat, errmsg)
    class(*), intent(in), target :: x(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    integer, intent(out) :: differences
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    integer(c_size_t) :: count

    count = 0
    status = probed()
    if (status == 0) call fmirror_capture2(object, status, x)
    if (status == 0) status = fmirror_check(object, count)
    if (status == 0) call print_text()
    differences = int(min(count, int(huge(differences), c_size_t)))
    call finish(status, stat, errmsg)
  end subroutine check2

  recursive subroutine report2(x, unit, stat, errmsg)
    class(*), intent(in), target :: x(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    integer, intent(in), optional :: unit
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object), target :: object
    type(c_ptr) :: subject

    subject = c_loc(object)
    status = probed()
    if (status == 0) call fmirror_capture2(object, status, x)
    if (status == 0) status = fmirror_report(subject)
    if (status == 0) call print_text(unit)
    call finish(status, stat, errmsg)
  end subroutine report2

  recursive subroutine register2(x, name, stat, errmsg)
    class(*), intent(in), target :: x(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in) :: name
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object

    status = probed()
    if (status == 0) call fmirror_capture2(object, status, x)
    if (status == 0) status = fmirror_fortran_register(object, name//c_null_char)
    call finish(status, stat, errmsg)
  end subroutine register2

  recursive subroutine component2(x, component, name, stat, errmsg)
    class(*), intent(in), target :: x
    class(*), intent(in), target :: component(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) component
#endif
    character(len=*), intent(in) :: name
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, part

    status = probed()
    if (status == 0) call fmirror_capture0(object, status, x)
    if (status == 0) then
      call fmirror_capture2(part, status, component)
      status = fmirror_fortran_component(object, part, status, name//c_null_char)
    end if
    call finish(status, stat, errmsg)
  end subroutine component2

  recursive subroutine memcpy0_2(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture2(object, status, dst)
    if (status == 0) call fmirror_capture0(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy0_2

  recursive subroutine memcpy1_2(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture2(object, status, dst)
    if (status == 0) call fmirror_capture1(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy1_2

  recursive subroutine memcpy2_2(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture2(object, status, dst)
    if (status == 0) call fmirror_capture2(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy2_2

  recursive subroutine memcpy3_2(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture2(object, status, dst)
    if (status == 0) call fmirror_capture3(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy3_2

  recursive subroutine memcpy4_2(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture2(object, status, dst)
    if (status == 0) call fmirror_capture4(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy4_2

  recursive subroutine memcpy5_2(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture2(object, status, dst)
    if (status == 0) call fmirror_capture5(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy5_2

  recursive subroutine memcpy6_2(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture2(object, status, dst)
    if (status == 0) call fmirror_capture6(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy6_2

  recursive subroutine memcpy7_2(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture2(object, status, dst)
    if (status == 0) call fmirror_capture7(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy7_2

  recursive subroutine copyin3(x, skip, only, create, publish, async, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    character(len=*), intent(in), optional :: create
    integer, intent(in), optional :: publish
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, create=create, publish=publish, async=async)
    status = probed()
    if (status == 0) call fmirror_capture3(object, status, x)
    if (status == 0) status = fmirror_copyin(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine copyin3

  recursive subroutine create3(x, skip, only, publish, async, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    integer, intent(in), optional :: publish
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, publish=publish, async=async)
    status = probed()
    if (status == 0) call fmirror_capture3(object, status, x)
    if (status == 0) status = fmirror_create(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine create3

  recursive subroutine update_device3(x, skip, only, arrays_only, async, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    logical, intent(in), optional :: arrays_only
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, arrays_only=arrays_only, async=async)
    status = probed()
    if (status == 0) call fmirror_capture3(object, status, x)
    if (status == 0) status = fmirror_update_device(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine update_device3

  recursive subroutine update_host3(x, skip, only, arrays_only, async, stat, errmsg)
    class(*), intent(inout), target :: x(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    logical, intent(in), optional :: arrays_only
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, arrays_only=arrays_only, async=async)
    status = probed()
    if (status == 0) call fmirror_capture3(object, status, x)
    if (status == 0) status = fmirror_update_host(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine update_host3

  recursive subroutine attach3(x, create, async, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: create
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, create=create, async=async)
    status = probed()
    if (status == 0) call fmirror_capture3(object, status, x)
    if (status == 0) status = fmirror_attach(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine attach3

  recursive subroutine copyout3(x, skip, only, arrays_only, finalize, async, stat, errmsg)
    class(*), intent(inout), target :: x(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    logical, intent(in), optional :: arrays_only
    logical, intent(in), optional :: finalize
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, arrays_only=arrays_only, finalize=finalize, async=async)
    status = probed()
    if (status == 0) call fmirror_capture3(object, status, x)
    if (status == 0) status = fmirror_copyout(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine copyout3

  recursive subroutine delete3(x, finalize, async, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    logical, intent(in), optional :: finalize
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, finalize=finalize, async=async)
    status = probed()
    if (status == 0) call fmirror_capture3(object, status, x)
    if (status == 0) status = fmirror_delete(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine delete3

  recursive subroutine sync_device3(x, access, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    integer, intent(in), optional :: access
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, access=access)
    status = probed()
    if (status == 0) call fmirror_capture3(object, status, x)
    if (status == 0) status = fmirror_sync_device(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine sync_device3

  recursive subroutine sync_host3(x, access, stat, errmsg)
    class(*), intent(inout), target :: x(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    integer, intent(in), optional :: access
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, access=access)
    status = probed()
    if (status == 0) call fmirror_capture3(object, status, x)
    if (status == 0) status = fmirror_sync_host(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine sync_host3

  recursive function is_present3(x) result(is_there)
    class(*), intent(in), target :: x(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    logical :: is_there
    type(fmirror_object) :: object
    integer(c_int32_t) :: status, found

    found = 0
    status = probed()
    if (status == 0) call fmirror_capture3(object, status, x)
    if (status == 0) status = fmirror_is_present(object, found)
    if (status /= 0) call finish(status)
    is_there = found /= 0
  end function is_present3

  recursive function deviceptr3(x) result(address)
    class(*), intent(in), target :: x(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    type(c_ptr) :: address
    type(fmirror_object) :: object
    integer(c_int32_t) :: status

    status = probed()
    if (status == 0) call fmirror_capture3(object, status, x)
    if (status == 0) status = fmirror_deviceptr(object, address)
    if (status /= 0) call finish(status)
  end function deviceptr3

  recursive subroutine check3(x, differences, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    integer, intent(out) :: differences
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    integer(c_size_t) :: count

    count = 0
    status = probed()
    if (status == 0) call fmirror_capture3(object, status, x)
    if (status == 0) status = fmirror_check(object, count)
    if (status == 0) call print_text()
    differences = int(min(count, int(huge(differences), c_size_t)))
    call finish(status, stat, errmsg)
  end subroutine check3

  recursive subroutine report3(x, unit, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    integer, intent(in), optional :: unit
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object), target :: object
    type(c_ptr) :: subject

    subject = c_loc(object)
    status = probed()
    if (status == 0) call fmirror_capture3(object, status, x)
    if (status == 0) status = fmirror_report(subject)
    if (status == 0) call print_text(unit)
    call finish(status, stat, errmsg)
  end subroutine report3

  recursive subroutine register3(x, name, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in) :: name
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object

    status = probed()
    if (status == 0) call fmirror_capture3(object, status, x)
    if (status == 0) status = fmirror_fortran_register(object, name//c_null_char)
    call finish(status, stat, errmsg)
  end subroutine register3

  recursive subroutine component3(x, component, name, stat, errmsg)
    class(*), intent(in), target :: x
    class(*), intent(in), target :: component(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) component
#endif
    character(len=*), intent(in) :: name
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, part

    status = probed()
    if (status == 0) call fmirror_capture0(object, status, x)
    if (status == 0) then
      call fmirror_capture3(part, status, component)
      status = fmirror_fortran_component(object, part, status, name//c_null_char)
    end if
    call finish(status, stat, errmsg)
  end subroutine component3

  recursive subroutine memcpy0_3(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture3(object, status, dst)
    if (status == 0) call fmirror_capture0(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy0_3

  recursive subroutine memcpy1_3(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture3(object, status, dst)
    if (status == 0) call fmirror_capture1(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy1_3

  recursive subroutine memcpy2_3(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture3(object, status, dst)
    if (status == 0) call fmirror_capture2(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy2_3

  recursive subroutine memcpy3_3(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture3(object, status, dst)
    if (status == 0) call fmirror_capture3(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy3_3

  recursive subroutine memcpy4_3(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture3(object, status, dst)
    if (status == 0) call fmirror_capture4(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy4_3

  recursive subroutine memcpy5_3(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture3(object, status, dst)
    if (status == 0) call fmirror_capture5(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy5_3

  recursive subroutine memcpy6_3(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture3(object, status, dst)
    if (status == 0) call fmirror_capture6(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy6_3

  recursive subroutine memcpy7_3(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture3(object, status, dst)
    if (status == 0) call fmirror_capture7(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy7_3

  recursive subroutine copyin4(x, skip, only, create, publish, async, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    character(len=*), intent(in), optional :: create
    integer, intent(in), optional :: publish
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, create=create, publish=publish, async=async)
    status = probed()
    if (status == 0) call fmirror_capture4(object, status, x)
    if (status == 0) status = fmirror_copyin(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine copyin4

  recursive subroutine create4(x, skip, only, publish, async, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    integer, intent(in), optional :: publish
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, publish=publish, async=async)
    status = probed()
    if (status == 0) call fmirror_capture4(object, status, x)
    if (status == 0) status = fmirror_create(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine create4

  recursive subroutine update_device4(x, skip, only, arrays_only, async, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    logical, intent(in), optional :: arrays_only
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, arrays_only=arrays_only, async=async)
    status = probed()
    if (status == 0) call fmirror_capture4(object, status, x)
    if (status == 0) status = fmirror_update_device(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine update_device4

  recursive subroutine update_host4(x, skip, only, arrays_only, async, stat, errmsg)
    class(*), intent(inout), target :: x(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    logical, intent(in), optional :: arrays_only
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, arrays_only=arrays_only, async=async)
    status = probed()
    if (status == 0) call fmirror_capture4(object, status, x)
    if (status == 0) status = fmirror_update_host(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine update_host4

  recursive subroutine attach4(x, create, async, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: create
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, create=create, async=async)
    status = probed()
    if (status == 0) call fmirror_capture4(object, status, x)
    if (status == 0) status = fmirror_attach(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine attach4

  recursive subroutine copyout4(x, skip, only, arrays_only, finalize, async, stat, errmsg)
    class(*), intent(inout), target :: x(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    logical, intent(in), optional :: arrays_only
    logical, intent(in), optional :: finalize
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, arrays_only=arrays_only, finalize=finalize, async=async)
    status = probed()
    if (status == 0) call fmirror_capture4(object, status, x)
    if (status == 0) status = fmirror_copyout(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine copyout4

  recursive subroutine delete4(x, finalize, async, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    logical, intent(in), optional :: finalize
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, finalize=finalize, async=async)
    status = probed()
    if (status == 0) call fmirror_capture4(object, status, x)
    if (status == 0) status = fmirror_delete(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine delete4

  recursive subroutine sync_device4(x, access, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    integer, intent(in), optional :: access
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, access=access)
    status = probed()
    if (status == 0) call fmirror_capture4(object, status, x)
    if (status == 0) status = fmirror_sync_device(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine sync_device4

  recursive subroutine sync_host4(x, access, stat, errmsg)
    class(*), intent(inout), target :: x(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    integer, intent(in), optional :: access
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, access=access)
    status = probed()
    if (status == 0) call fmirror_capture4(object, status, x)
    if (status == 0) status = fmirror_sync_host(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine sync_host4

  recursive function is_present4(x) result(is_there)
    class(*), intent(in), target :: x(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    logical :: is_there
    type(fmirror_object) :: object
    integer(c_int32_t) :: status, found

    found = 0
    status = probed()
    if (status == 0) call fmirror_capture4(object, status, x)
    if (status == 0) status = fmirror_is_present(object, found)
    if (status /= 0) call finish(status)
    is_there = found /= 0
  end function is_present4

  recursive function deviceptr4(x) result(address)
    class(*), intent(in), target :: x(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    type(c_ptr) :: address
    type(fmirror_object) :: object
    integer(c_int32_t) :: status

    status = probed()
    if (status == 0) call fmirror_capture4(object, status, x)
    if (status == 0) status = fmirror_deviceptr(object, address)
    if (status /= 0) call finish(status)
  end function deviceptr4

  recursive subroutine check4(x, differences, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    integer, intent(out) :: differences
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    integer(c_size_t) :: count

    count = 0
    status = probed()
    if (status == 0) call fmirror_capture4(object, status, x)
    if (status == 0) status = fmirror_check(object, count)
    if (status == 0) call print_text()
    differences = int(min(count, int(huge(differences), c_size_t)))
    call finish(status, stat, errmsg)
  end subroutine check4

  recursive subroutine report4(x, unit, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    integer, intent(in), optional :: unit
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object), target :: object
    type(c_ptr) :: subject

    subject = c_loc(object)
    status = probed()
    if (status == 0) call fmirror_capture4(object, status, x)
    if (status == 0) status = fmirror_report(subject)
    if (status == 0) call print_text(unit)
    call finish(status, stat, errmsg)
  end subroutine report4

  recursive subroutine register4(x, name, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in) :: name
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object

    status = probed()
    if (status == 0) call fmirror_capture4(object, status, x)
    if (status == 0) status = fmirror_fortran_register(object, name//c_null_char)
    call finish(status, stat, errmsg)
  end subroutine register4

  recursive subroutine component4(x, component, name, stat, errmsg)
    class(*), intent(in), target :: x
    class(*), intent(in), target :: component(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) component
#endif
    character(len=*), intent(in) :: name
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, part

    status = probed()
    if (status == 0) call fmirror_capture0(object, status, x)
    if (status == 0) then
      call fmirror_capture4(part, status, component)
      status = fmirror_fortran_component(object, part, status, name//c_null_char)
    end if
    call finish(status, stat, errmsg)
  end subroutine component4

  recursive subroutine memcpy0_4(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture4(object, status, dst)
    if (status == 0) call fmirror_capture0(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy0_4

  recursive subroutine memcpy1_4(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture4(object, status, dst)
    if (status == 0) call fmirror_capture1(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy1_4

  recursive subroutine memcpy2_4(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture4(object, status, dst)
    if (status == 0) call fmirror_capture2(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy2_4

  recursive subroutine memcpy3_4(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture4(object, status, dst)
    if (status == 0) call fmirror_capture3(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy3_4

  recursive subroutine memcpy4_4(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture4(object, status, dst)
    if (status == 0) call fmirror_capture4(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy4_4

  recursive subroutine memcpy5_4(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture4(object, status, dst)
    if (status == 0) call fmirror_capture5(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy5_4

  recursive subroutine memcpy6_4(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture4(object, status, dst)
    if (status == 0) call fmirror_capture6(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy6_4

  recursive subroutine memcpy7_4(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture4(object, status, dst)
    if (status == 0) call fmirror_capture7(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy7_4

  recursive subroutine copyin5(x, skip, only, create, publish, async, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    character(len=*), intent(in), optional :: create
    integer, intent(in), optional :: publish
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, create=create, publish=publish, async=async)
    status = probed()
    if (status == 0) call fmirror_capture5(object, status, x)
    if (status == 0) status = fmirror_copyin(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine copyin5

  recursive subroutine create5(x, skip, only, publish, async, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    integer, intent(in), optional :: publish
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, publish=publish, async=async)
    status = probed()
    if (status == 0) call fmirror_capture5(object, status, x)
    if (status == 0) status = fmirror_create(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine create5

  recursive subroutine update_device5(x, skip, only, arrays_only, async, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    logical, intent(in), optional :: arrays_only
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, arrays_only=arrays_only, async=async)
    status = probed()
    if (status == 0) call fmirror_capture5(object, status, x)
    if (status == 0) status = fmirror_update_device(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine update_device5

  recursive subroutine update_host5(x, skip, only, arrays_only, async, stat, errmsg)
    class(*), intent(inout), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    logical, intent(in), optional :: arrays_only
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, arrays_only=arrays_only, async=async)
    status = probed()
    if (status == 0) call fmirror_capture5(object, status, x)
    if (status == 0) status = fmirror_update_host(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine update_host5

  recursive subroutine attach5(x, create, async, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: create
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, create=create, async=async)
    status = probed()
    if (status == 0) call fmirror_capture5(object, status, x)
    if (status == 0) status = fmirror_attach(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine attach5

  recursive subroutine copyout5(x, skip, only, arrays_only, finalize, async, stat, errmsg)
    class(*), intent(inout), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    logical, intent(in), optional :: arrays_only
    logical, intent(in), optional :: finalize
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, arrays_only=arrays_only, finalize=finalize, async=async)
    status = probed()
    if (status == 0) call fmirror_capture5(object, status, x)
    if (status == 0) status = fmirror_copyout(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine copyout5

  recursive subroutine delete5(x, finalize, async, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    logical, intent(in), optional :: finalize
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, finalize=finalize, async=async)
    status = probed()
    if (status == 0) call fmirror_capture5(object, status, x)
    if (status == 0) status = fmirror_delete(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine delete5

  recursive subroutine sync_device5(x, access, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    integer, intent(in), optional :: access
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, access=access)
    status = probed()
    if (status == 0) call fmirror_capture5(object, status, x)
    if (status == 0) status = fmirror_sync_device(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine sync_device5

  recursive subroutine sync_host5(x, access, stat, errmsg)
    class(*), intent(inout), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    integer, intent(in), optional :: access
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, access=access)
    status = probed()
    if (status == 0) call fmirror_capture5(object, status, x)
    if (status == 0) status = fmirror_sync_host(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine sync_host5

  recursive function is_present5(x) result(is_there)
    class(*), intent(in), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    logical :: is_there
    type(fmirror_object) :: object
    integer(c_int32_t) :: status, found

    found = 0
    status = probed()
    if (status == 0) call fmirror_capture5(object, status, x)
    if (status == 0) status = fmirror_is_present(object, found)
    if (status /= 0) call finish(status)
    is_there = found /= 0
  end function is_present5

  recursive function deviceptr5(x) result(address)
    class(*), intent(in), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    type(c_ptr) :: address
    type(fmirror_object) :: object
    integer(c_int32_t) :: status

    status = probed()
    if (status == 0) call fmirror_capture5(object, status, x)
    if (status == 0) status = fmirror_deviceptr(object, address)
    if (status /= 0) call finish(status)
  end function deviceptr5

  recursive subroutine check5(x, differences, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    integer, intent(out) :: differences
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    integer(c_size_t) :: count

    count = 0
    status = probed()
    if (status == 0) call fmirror_capture5(object, status, x)
    if (status == 0) status = fmirror_check(object, count)
    if (status == 0) call print_text()
    differences = int(min(count, int(huge(differences), c_size_t)))
    call finish(status, stat, errmsg)
  end subroutine check5

  recursive subroutine report5(x, unit, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    integer, intent(in), optional :: unit
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object), target :: object
    type(c_ptr) :: subject

    subject = c_loc(object)
    status = probed()
    if (status == 0) call fmirror_capture5(object, status, x)
    if (status == 0) status = fmirror_report(subject)
    if (status == 0) call print_text(unit)
    call finish(status, stat, errmsg)
  end subroutine report5

  recursive subroutine register5(x, name, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in) :: name
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object

    status = probed()
    if (status == 0) call fmirror_capture5(object, status, x)
    if (status == 0) status = fmirror_fortran_register(object, name//c_null_char)
    call finish(status, stat, errmsg)
  end subroutine register5

  recursive subroutine component5(x, component, name, stat, errmsg)
    class(*), intent(in), target :: x
    class(*), intent(in), target :: component(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) component
#endif
    character(len=*), intent(in) :: name
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, part

    status = probed()
    if (status == 0) call fmirror_capture0(object, status, x)
    if (status == 0) then
      call fmirror_capture5(part, status, component)
      status = fmirror_fortran_component(object, part, status, name//c_null_char)
    end if
    call finish(status, stat, errmsg)
  end subroutine component5

  recursive subroutine memcpy0_5(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture5(object, status, dst)
    if (status == 0) call fmirror_capture0(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy0_5

  recursive subroutine memcpy1_5(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture5(object, status, dst)
    if (status == 0) call fmirror_capture1(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy1_5

  recursive subroutine memcpy2_5(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture5(object, status, dst)
    if (status == 0) call fmirror_capture2(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy2_5

  recursive subroutine memcpy3_5(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture5(object, status, dst)
    if (status == 0) call fmirror_capture3(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy3_5

  recursive subroutine memcpy4_5(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture5(object, status, dst)
    if (status == 0) call fmirror_capture4(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy4_5

  recursive subroutine memcpy5_5(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture5(object, status, dst)
    if (status == 0) call fmirror_capture5(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy5_5

  recursive subroutine memcpy6_5(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture5(object, status, dst)
    if (status == 0) call fmirror_capture6(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy6_5

  recursive subroutine memcpy7_5(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture5(object, status, dst)
    if (status == 0) call fmirror_capture7(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy7_5

  recursive subroutine copyin6(x, skip, only, create, publish, async, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    character(len=*), intent(in), optional :: create
    integer, intent(in), optional :: publish
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, create=create, publish=publish, async=async)
    status = probed()
    if (status == 0) call fmirror_capture6(object, status, x)
    if (status == 0) status = fmirror_copyin(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine copyin6

  recursive subroutine create6(x, skip, only, publish, async, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    integer, intent(in), optional :: publish
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, publish=publish, async=async)
    status = probed()
    if (status == 0) call fmirror_capture6(object, status, x)
    if (status == 0) status = fmirror_create(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine create6

  recursive subroutine update_device6(x, skip, only, arrays_only, async, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    logical, intent(in), optional :: arrays_only
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, arrays_only=arrays_only, async=async)
    status = probed()
    if (status == 0) call fmirror_capture6(object, status, x)
    if (status == 0) status = fmirror_update_device(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine update_device6

  recursive subroutine update_host6(x, skip, only, arrays_only, async, stat, errmsg)
    class(*), intent(inout), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    logical, intent(in), optional :: arrays_only
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, arrays_only=arrays_only, async=async)
    status = probed()
    if (status == 0) call fmirror_capture6(object, status, x)
    if (status == 0) status = fmirror_update_host(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine update_host6

  recursive subroutine attach6(x, create, async, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: create
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, create=create, async=async)
    status = probed()
    if (status == 0) call fmirror_capture6(object, status, x)
    if (status == 0) status = fmirror_attach(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine attach6

  recursive subroutine copyout6(x, skip, only, arrays_only, finalize, async, stat, errmsg)
    class(*), intent(inout), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    logical, intent(in), optional :: arrays_only
    logical, intent(in), optional :: finalize
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, arrays_only=arrays_only, finalize=finalize, async=async)
    status = probed()
    if (status == 0) call fmirror_capture6(object, status, x)
    if (status == 0) status = fmirror_copyout(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine copyout6

  recursive subroutine delete6(x, finalize, async, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    logical, intent(in), optional :: finalize
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, finalize=finalize, async=async)
    status = probed()
    if (status == 0) call fmirror_capture6(object, status, x)
    if (status == 0) status = fmirror_delete(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine delete6

  recursive subroutine sync_device6(x, access, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    integer, intent(in), optional :: access
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, access=access)
    status = probed()
    if (status == 0) call fmirror_capture6(object, status, x)
    if (status == 0) status = fmirror_sync_device(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine sync_device6

  recursive subroutine sync_host6(x, access, stat, errmsg)
    class(*), intent(inout), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    integer, intent(in), optional :: access
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, access=access)
    status = probed()
    if (status == 0) call fmirror_capture6(object, status, x)
    if (status == 0) status = fmirror_sync_host(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine sync_host6

  recursive function is_present6(x) result(is_there)
    class(*), intent(in), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    logical :: is_there
    type(fmirror_object) :: object
    integer(c_int32_t) :: status, found

    found = 0
    status = probed()
    if (status == 0) call fmirror_capture6(object, status, x)
    if (status == 0) status = fmirror_is_present(object, found)
    if (status /= 0) call finish(status)
    is_there = found /= 0
  end function is_present6

  recursive function deviceptr6(x) result(address)
    class(*), intent(in), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    type(c_ptr) :: address
    type(fmirror_object) :: object
    integer(c_int32_t) :: status

    status = probed()
    if (status == 0) call fmirror_capture6(object, status, x)
    if (status == 0) status = fmirror_deviceptr(object, address)
    if (status /= 0) call finish(status)
  end function deviceptr6

  recursive subroutine check6(x, differences, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    integer, intent(out) :: differences
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    integer(c_size_t) :: count

    count = 0
    status = probed()
    if (status == 0) call fmirror_capture6(object, status, x)
    if (status == 0) status = fmirror_check(object, count)
    if (status == 0) call print_text()
    differences = int(min(count, int(huge(differences), c_size_t)))
    call finish(status, stat, errmsg)
  end subroutine check6

  recursive subroutine report6(x, unit, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    integer, intent(in), optional :: unit
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object), target :: object
    type(c_ptr) :: subject

    subject = c_loc(object)
    status = probed()
    if (status == 0) call fmirror_capture6(object, status, x)
    if (status == 0) status = fmirror_report(subject)
    if (status == 0) call print_text(unit)
    call finish(status, stat, errmsg)
  end subroutine report6

  recursive subroutine register6(x, name, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in) :: name
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object

    status = probed()
    if (status == 0) call fmirror_capture6(object, status, x)
    if (status == 0) status = fmirror_fortran_register(object, name//c_null_char)
    call finish(status, stat, errmsg)
  end subroutine register6

  recursive subroutine component6(x, component, name, stat, errmsg)
    class(*), intent(in), target :: x
    class(*), intent(in), target :: component(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) component
#endif
    character(len=*), intent(in) :: name
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, part

    status = probed()
    if (status == 0) call fmirror_capture0(object, status, x)
    if (status == 0) then
      call fmirror_capture6(part, status, component)
      status = fmirror_fortran_component(object, part, status, name//c_null_char)
    end if
    call finish(status, stat, errmsg)
  end subroutine component6

  recursive subroutine memcpy0_6(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture6(object, status, dst)
    if (status == 0) call fmirror_capture0(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy0_6

  recursive subroutine memcpy1_6(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture6(object, status, dst)
    if (status == 0) call fmirror_capture1(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy1_6

  recursive subroutine memcpy2_6(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture6(object, status, dst)
    if (status == 0) call fmirror_capture2(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy2_6

  recursive subroutine memcpy3_6(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture6(object, status, dst)
    if (status == 0) call fmirror_capture3(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy3_6

  recursive subroutine memcpy4_6(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture6(object, status, dst)
    if (status == 0) call fmirror_capture4(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy4_6

  recursive subroutine memcpy5_6(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture6(object, status, dst)
    if (status == 0) call fmirror_capture5(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy5_6

  recursive subroutine memcpy6_6(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture6(object, status, dst)
    if (status == 0) call fmirror_capture6(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy6_6

  recursive subroutine memcpy7_6(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture6(object, status, dst)
    if (status == 0) call fmirror_capture7(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy7_6

  recursive subroutine copyin7(x, skip, only, create, publish, async, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    character(len=*), intent(in), optional :: create
    integer, intent(in), optional :: publish
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, create=create, publish=publish, async=async)
    status = probed()
    if (status == 0) call fmirror_capture7(object, status, x)
    if (status == 0) status = fmirror_copyin(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine copyin7

  recursive subroutine create7(x, skip, only, publish, async, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    integer, intent(in), optional :: publish
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, publish=publish, async=async)
    status = probed()
    if (status == 0) call fmirror_capture7(object, status, x)
    if (status == 0) status = fmirror_create(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine create7

  recursive subroutine update_device7(x, skip, only, arrays_only, async, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    logical, intent(in), optional :: arrays_only
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, arrays_only=arrays_only, async=async)
    status = probed()
    if (status == 0) call fmirror_capture7(object, status, x)
    if (status == 0) status = fmirror_update_device(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine update_device7

  recursive subroutine update_host7(x, skip, only, arrays_only, async, stat, errmsg)
    class(*), intent(inout), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    logical, intent(in), optional :: arrays_only
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, arrays_only=arrays_only, async=async)
    status = probed()
    if (status == 0) call fmirror_capture7(object, status, x)
    if (status == 0) status = fmirror_update_host(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine update_host7

  recursive subroutine attach7(x, create, async, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: create
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, create=create, async=async)
    status = probed()
    if (status == 0) call fmirror_capture7(object, status, x)
    if (status == 0) status = fmirror_attach(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine attach7

  recursive subroutine copyout7(x, skip, only, arrays_only, finalize, async, stat, errmsg)
    class(*), intent(inout), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in), optional :: skip
    character(len=*), intent(in), optional :: only
    logical, intent(in), optional :: arrays_only
    logical, intent(in), optional :: finalize
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, skip=skip, only=only, arrays_only=arrays_only, finalize=finalize, async=async)
    status = probed()
    if (status == 0) call fmirror_capture7(object, status, x)
    if (status == 0) status = fmirror_copyout(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine copyout7

  recursive subroutine delete7(x, finalize, async, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    logical, intent(in), optional :: finalize
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, finalize=finalize, async=async)
    status = probed()
    if (status == 0) call fmirror_capture7(object, status, x)
    if (status == 0) status = fmirror_delete(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine delete7

  recursive subroutine sync_device7(x, access, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    integer, intent(in), optional :: access
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, access=access)
    status = probed()
    if (status == 0) call fmirror_capture7(object, status, x)
    if (status == 0) status = fmirror_sync_device(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine sync_device7

  recursive subroutine sync_host7(x, access, stat, errmsg)
    class(*), intent(inout), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    integer, intent(in), optional :: access
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    type(call_options), target :: options

    call set_options(options, access=access)
    status = probed()
    if (status == 0) call fmirror_capture7(object, status, x)
    if (status == 0) status = fmirror_sync_host(object, options%c)
    call finish(status, stat, errmsg)
  end subroutine sync_host7

  recursive function is_present7(x) result(is_there)
    class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    logical :: is_there
    type(fmirror_object) :: object
    integer(c_int32_t) :: status, found

    found = 0
    status = probed()
    if (status == 0) call fmirror_capture7(object, status, x)
    if (status == 0) status = fmirror_is_present(object, found)
    if (status /= 0) call finish(status)
    is_there = found /= 0
  end function is_present7

  recursive function deviceptr7(x) result(address)
    class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    type(c_ptr) :: address
    type(fmirror_object) :: object
    integer(c_int32_t) :: status

    status = probed()
    if (status == 0) call fmirror_capture7(object, status, x)
    if (status == 0) status = fmirror_deviceptr(object, address)
    if (status /= 0) call finish(status)
  end function deviceptr7

  recursive subroutine check7(x, differences, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    integer, intent(out) :: differences
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object
    integer(c_size_t) :: count

    count = 0
    status = probed()
    if (status == 0) call fmirror_capture7(object, status, x)
    if (status == 0) status = fmirror_check(object, count)
    if (status == 0) call print_text()
    differences = int(min(count, int(huge(differences), c_size_t)))
    call finish(status, stat, errmsg)
  end subroutine check7

  recursive subroutine report7(x, unit, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    integer, intent(in), optional :: unit
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object), target :: object
    type(c_ptr) :: subject

    subject = c_loc(object)
    status = probed()
    if (status == 0) call fmirror_capture7(object, status, x)
    if (status == 0) status = fmirror_report(subject)
    if (status == 0) call print_text(unit)
    call finish(status, stat, errmsg)
  end subroutine report7

  recursive subroutine register7(x, name, stat, errmsg)
    class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    character(len=*), intent(in) :: name
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object

    status = probed()
    if (status == 0) call fmirror_capture7(object, status, x)
    if (status == 0) status = fmirror_fortran_register(object, name//c_null_char)
    call finish(status, stat, errmsg)
  end subroutine register7

  recursive subroutine component7(x, component, name, stat, errmsg)
    class(*), intent(in), target :: x
    class(*), intent(in), target :: component(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) component
#endif
    character(len=*), intent(in) :: name
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, part

    status = probed()
    if (status == 0) call fmirror_capture0(object, status, x)
    if (status == 0) then
      call fmirror_capture7(part, status, component)
      status = fmirror_fortran_component(object, part, status, name//c_null_char)
    end if
    call finish(status, stat, errmsg)
  end subroutine component7

  recursive subroutine memcpy0_7(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture7(object, status, dst)
    if (status == 0) call fmirror_capture0(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy0_7

  recursive subroutine memcpy1_7(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture7(object, status, dst)
    if (status == 0) call fmirror_capture1(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy1_7

  recursive subroutine memcpy2_7(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture7(object, status, dst)
    if (status == 0) call fmirror_capture2(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy2_7

  recursive subroutine memcpy3_7(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture7(object, status, dst)
    if (status == 0) call fmirror_capture3(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy3_7

  recursive subroutine memcpy4_7(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture7(object, status, dst)
    if (status == 0) call fmirror_capture4(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy4_7

  recursive subroutine memcpy5_7(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture7(object, status, dst)
    if (status == 0) call fmirror_capture5(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy5_7

  recursive subroutine memcpy6_7(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture7(object, status, dst)
    if (status == 0) call fmirror_capture6(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy6_7

  recursive subroutine memcpy7_7(dst, src, async, stat, errmsg)
    class(*), intent(inout), target :: dst(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) dst
#endif
    class(*), intent(in), target :: src(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) src
#endif
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    integer(c_int32_t) :: status
    type(fmirror_object) :: object, source
    type(call_options), target :: options

    call set_options(options, async=async)
    status = probed()
    if (status == 0) call fmirror_capture7(object, status, dst)
    if (status == 0) call fmirror_capture7(source, status, src)
    if (status == 0) status = fmirror_memcpy(object, source, options%c)
    call finish(status, stat, errmsg)
  end subroutine memcpy7_7

#endif
end module fmirror_calls
