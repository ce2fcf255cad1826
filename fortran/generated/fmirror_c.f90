! Generated from templates/fmirror_c.f90.fypp: do not edit.
!> The C interface of include/fmirror.h, as far as the module needs it.
module fmirror_c
  use, intrinsic :: iso_c_binding, only: c_char, c_int32_t, c_int64_t, c_ptr, c_size_t
  implicit none
  private
  public :: fmirror_object, fmirror_options, mirror_totals
  public :: fmirror_copyin, fmirror_create, fmirror_update_device, fmirror_update_host, fmirror_attach
  public :: fmirror_copyout, fmirror_delete, fmirror_sync_device, fmirror_sync_host, fmirror_memcpy
  public :: fmirror_allocate, fmirror_deallocate, fmirror_wait
  public :: fmirror_check, fmirror_report, fmirror_set_device, fmirror_describe_device, fmirror_statistics
  public :: fmirror_text, fmirror_fortran_is_probed, fmirror_fortran_register, fmirror_fortran_component

  type, bind(c) :: fmirror_object
    integer(c_size_t) :: address
    integer(c_int64_t) :: type_handle
    integer(c_size_t) :: element_size, rank
    integer(c_int64_t) :: lower_bound(7), extent(7), stride(7)
  end type fmirror_object

  type, bind(c) :: fmirror_options
    type(c_ptr) :: skip, only, create
    integer(c_int32_t) :: publish, access, arrays_only, finalize, is_async, queue
  end type fmirror_options

  type, bind(c) :: mirror_totals
    integer(c_size_t) :: blocks, bytes_held, bytes_in_use, bytes_to_device, bytes_to_host, bytes_within_device
  end type mirror_totals

  interface
    function fmirror_copyin(object, options) result(outcome) bind(c, name="fmirror_copyin")
      import
      implicit none
      type(fmirror_object), intent(in) :: object
      type(fmirror_options), intent(in) :: options
      integer(c_int32_t) :: outcome
    end function fmirror_copyin
    function fmirror_create(object, options) result(outcome) bind(c, name="fmirror_create")
      import
      implicit none
      type(fmirror_object), intent(in) :: object
      type(fmirror_options), intent(in) :: options
      integer(c_int32_t) :: outcome
    end function fmirror_create
    function fmirror_update_device(object, options) result(outcome) bind(c, name="fmirror_update_device")
      import
      implicit none
      type(fmirror_object), intent(in) :: object
      type(fmirror_options), intent(in) :: options
      integer(c_int32_t) :: outcome
    end function fmirror_update_device
    function fmirror_update_host(object, options) result(outcome) bind(c, name="fmirror_update_host")
      import
      implicit none
      type(fmirror_object), intent(in) :: object
      type(fmirror_options), intent(in) :: options
      integer(c_int32_t) :: outcome
    end function fmirror_update_host
    function fmirror_attach(object, options) result(outcome) bind(c, name="fmirror_attach")
      import
      implicit none
      type(fmirror_object), intent(in) :: object
      type(fmirror_options), intent(in) :: options
      integer(c_int32_t) :: outcome
    end function fmirror_attach
    function fmirror_copyout(object, options) result(outcome) bind(c, name="fmirror_copyout")
      import
      implicit none
      type(fmirror_object), intent(in) :: object
      type(fmirror_options), intent(in) :: options
      integer(c_int32_t) :: outcome
    end function fmirror_copyout
    function fmirror_delete(object, options) result(outcome) bind(c, name="fmirror_delete")
      import
      implicit none
      type(fmirror_object), intent(in) :: object
      type(fmirror_options), intent(in) :: options
      integer(c_int32_t) :: outcome
    end function fmirror_delete
    function fmirror_sync_device(object, options) result(outcome) bind(c, name="fmirror_sync_device")
      import
      implicit none
      type(fmirror_object), intent(in) :: object
      type(fmirror_options), intent(in) :: options
      integer(c_int32_t) :: outcome
    end function fmirror_sync_device
    function fmirror_sync_host(object, options) result(outcome) bind(c, name="fmirror_sync_host")
      import
      implicit none
      type(fmirror_object), intent(in) :: object
      type(fmirror_options), intent(in) :: options
      integer(c_int32_t) :: outcome
    end function fmirror_sync_host
    function fmirror_memcpy(object, source, options) result(outcome) bind(c, name="fmirror_memcpy")
      import
      implicit none
      type(fmirror_object), intent(in) :: object
      type(fmirror_object), intent(in) :: source
      type(fmirror_options), intent(in) :: options
      integer(c_int32_t) :: outcome
    end function fmirror_memcpy
    function fmirror_allocate(element_size, count, address) result(outcome) bind(c, name="fmirror_allocate")
      import
      implicit none
      integer(c_size_t), value :: element_size
      integer(c_size_t), value :: count
      type(c_ptr), intent(out) :: address
      integer(c_int32_t) :: outcome
    end function fmirror_allocate
    function fmirror_deallocate(address, bytes) result(outcome) bind(c, name="fmirror_deallocate")
      import
      implicit none
      type(c_ptr), value :: address
      integer(c_size_t), value :: bytes
      integer(c_int32_t) :: outcome
    end function fmirror_deallocate
    function fmirror_wait(options) result(outcome) bind(c, name="fmirror_wait")
      import
      implicit none
      type(fmirror_options), intent(in) :: options
      integer(c_int32_t) :: outcome
    end function fmirror_wait
    function fmirror_check(object, differences) result(outcome) bind(c, name="fmirror_check")
      import
      implicit none
      type(fmirror_object), intent(in) :: object
      integer(c_size_t), intent(out) :: differences
      integer(c_int32_t) :: outcome
    end function fmirror_check
    function fmirror_report(object) result(outcome) bind(c, name="fmirror_report")
      import
      implicit none
      type(c_ptr), value :: object
      integer(c_int32_t) :: outcome
    end function fmirror_report
    function fmirror_set_device(number) result(outcome) bind(c, name="fmirror_set_device")
      import
      implicit none
      integer(c_int32_t), value :: number
      integer(c_int32_t) :: outcome
    end function fmirror_set_device
    function fmirror_describe_device() result(outcome) bind(c, name="fmirror_describe_device")
      import
      implicit none
      integer(c_int32_t) :: outcome
    end function fmirror_describe_device
    function fmirror_statistics(totals) result(outcome) bind(c, name="fmirror_statistics")
      import
      implicit none
      type(mirror_totals), intent(out) :: totals
      integer(c_int32_t) :: outcome
    end function fmirror_statistics
    function fmirror_text(buffer, capacity) result(outcome) bind(c, name="fmirror_text")
      import
      implicit none
      character(kind=c_char), intent(out) :: buffer(*)
      integer(c_size_t), value :: capacity
      integer(c_size_t) :: outcome
    end function fmirror_text
    function fmirror_fortran_is_probed() result(outcome) bind(c, name="fmirror_fortran_is_probed")
      import
      implicit none
      integer(c_int32_t) :: outcome
    end function fmirror_fortran_is_probed
    function fmirror_fortran_register(object, name) result(outcome) bind(c, name="fmirror_fortran_register")
      import
      implicit none
      type(fmirror_object), intent(in) :: object
      character(kind=c_char), intent(in) :: name(*)
      integer(c_int32_t) :: outcome
    end function fmirror_fortran_register
    function fmirror_fortran_component(object, component, captured, name) result(outcome) bind(c,&
        & name="fmirror_fortran_component")
      import
      implicit none
      type(fmirror_object), intent(in) :: object
      type(fmirror_object), intent(in) :: component
      integer(c_int32_t), value :: captured
      character(kind=c_char), intent(in) :: name(*)
      integer(c_int32_t) :: outcome
    end function fmirror_fortran_component
  end interface
end module fmirror_c
