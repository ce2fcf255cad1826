!> The C interface of include/fmirror.h, as far as the module needs it.
module fmirror_c
  use, intrinsic :: iso_c_binding, only: c_char, c_int32_t, c_int64_t, c_ptr, c_size_t
  implicit none
  private
  public :: fmirror_object, fmirror_options, fmirror_extras, fmirror_lists, mirror_totals
  public :: fmirror_call_with_lists, fmirror_memcpy_paths, fmirror_scope_new, fmirror_scope_close
  public :: fmirror_allocate
  public :: fmirror_deallocate
  public :: fmirror_wait
  public :: fmirror_report_modules
  public :: fmirror_report
  public :: fmirror_set_device
  public :: fmirror_describe_device
  public :: fmirror_statistics
  public :: fmirror_text
  public :: fmirror_fortran_is_probed
  public :: fmirror_fortran_check_bounds
  public :: fmirror_fortran_header
  public :: fmirror_fortran_refuse
  public :: fmirror_fortran_register
  public :: fmirror_fortran_component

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

  type, bind(c) :: fmirror_extras
    type(c_ptr) :: modules
    integer(c_int32_t) :: pointers, if_present
  end type fmirror_extras

  type, bind(c) :: fmirror_lists
    type(c_ptr) :: input, output, scratch, attach, keep
    integer(c_int64_t) :: scope
  end type fmirror_lists

  type, bind(c) :: mirror_totals
    integer(c_size_t) :: blocks, bytes_held, bytes_in_use, bytes_to_device, bytes_to_host, bytes_within_device
  end type mirror_totals

  interface
    function fmirror_call_with_lists(verb, object, options, extras, lists) result(outcome) &
      bind(c, name="fmirror_call_with_lists")
      import
      implicit none
      integer(c_int32_t), value :: verb
      type(c_ptr), value :: object
      type(fmirror_options), intent(in) :: options
      type(fmirror_extras), intent(in) :: extras
      type(fmirror_lists), intent(in) :: lists
      integer(c_int32_t) :: outcome
    end function fmirror_call_with_lists
    function fmirror_memcpy_paths(object, source, options) result(outcome) &
      bind(c, name="fmirror_memcpy_paths")
      import
      implicit none
      type(fmirror_object), intent(in) :: object
      type(fmirror_object), intent(in) :: source
      type(fmirror_options), intent(in) :: options
      integer(c_int32_t) :: outcome
    end function fmirror_memcpy_paths
    function fmirror_scope_new() result(outcome) &
      bind(c, name="fmirror_scope_new")
      import
      implicit none
      integer(c_int64_t) :: outcome
    end function fmirror_scope_new
    function fmirror_scope_close(scope) result(outcome) &
      bind(c, name="fmirror_scope_close")
      import
      implicit none
      integer(c_int64_t), value :: scope
      integer(c_int32_t) :: outcome
    end function fmirror_scope_close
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
    function fmirror_report_modules(name) result(outcome) bind(c, name="fmirror_report_modules")
      import
      implicit none
      character(kind=c_char), intent(in) :: name(*)
      integer(c_int32_t) :: outcome
    end function fmirror_report_modules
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
    function fmirror_fortran_check_bounds() result(outcome) bind(c, name="fmirror_fortran_check_bounds")
      import
      implicit none
      integer(c_int32_t) :: outcome
    end function fmirror_fortran_check_bounds
    function fmirror_fortran_header(objects, count, name) result(outcome) bind(c, name="fmirror_fortran_header")
      import
      implicit none
      type(fmirror_object), intent(in) :: objects(*)
      integer(c_size_t), value :: count
      character(kind=c_char), intent(in) :: name(*)
      integer(c_int32_t) :: outcome
    end function fmirror_fortran_header
    function fmirror_fortran_refuse(name) result(outcome) bind(c, name="fmirror_fortran_refuse")
      import
      implicit none
      character(kind=c_char), intent(in) :: name(*)
      integer(c_int32_t) :: outcome
    end function fmirror_fortran_refuse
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
