#include "macros.inc"
!> What the calls on whole objects do, whatever the rank of their objects.
module fmirror_whole
  use, intrinsic :: iso_c_binding, only: c_char, c_double, c_f_pointer, c_funloc, c_funptr, c_int8_t, c_int32_t, c_loc, &
                                         c_null_ptr, c_ptr, c_size_t
  use, intrinsic :: iso_fortran_env, only: int8, int64, output_unit
  use fmirror_c, only: fmirror_options
  use fmirror_kinds, only: give_integer, take_real
  use fmirror_support, only: call_subject, finish, on_queue, print_text, to_c
  implicit none
  private
  public :: run_pack, run_unpack, run_file, run_check

  type, bind(c) :: fmirror_comparison
    type(c_ptr) :: file, name
    real(c_double) :: rtol, atol
    integer(c_int32_t) :: has_tolerance
  end type fmirror_comparison

  !> A call's arguments as C takes them, and the strings that they point at.
  type :: arguments
    type(c_ptr) :: object, modules, file, name
    type(fmirror_options) :: options
    character(len=:, kind=c_char), allocatable :: skip_text, only_text, file_text, name_text
  end type arguments

  type :: message
    integer(int8), allocatable :: bytes(:)
  end type message

  abstract interface
    function on_file(object, modules, options, file, name) result(outcome) bind(c)
      import
      implicit none
      type(c_ptr), value :: object, modules, file, name
      type(fmirror_options), intent(in) :: options
      integer(c_int32_t) :: outcome
    end function on_file
  end interface
  procedure(on_file), bind(c, name="fmirror_save") :: fmirror_save
  procedure(on_file), bind(c, name="fmirror_load") :: fmirror_load

  interface
    function fmirror_pack(object, modules, options, room, context) result(outcome) bind(c, name="fmirror_pack")
      import
      implicit none
      type(c_ptr), value :: object, modules, context
      type(fmirror_options), intent(in) :: options
      type(c_funptr), value :: room
      integer(c_int32_t) :: outcome
    end function fmirror_pack
    function fmirror_unpack(object, modules, bytes, length) result(outcome) bind(c, name="fmirror_unpack")
      import
      implicit none
      type(c_ptr), value :: object, modules
      integer(c_size_t), value :: length
      integer(c_int8_t), intent(in) :: bytes(length)
      integer(c_int32_t) :: outcome
    end function fmirror_unpack
    function fmirror_compare(object, modules, options, comparison, differences) result(outcome) bind(c, name="fmirror_compare")
      import
      implicit none
      type(c_ptr), value :: object, modules
      type(fmirror_options), intent(in) :: options
      type(fmirror_comparison), intent(in) :: comparison
      integer(c_size_t), intent(out) :: differences
      integer(c_int32_t) :: outcome
    end function fmirror_compare
#ifdef __INTEL_COMPILER
    subroutine fmirror_fortran_allocator(obtain, release) bind(c, name="fmirror_fortran_allocator")
      import
      implicit none
      type(c_funptr), value :: obtain, release
    end subroutine fmirror_fortran_allocator
#endif
  end interface

contains

  recursive subroutine prepare(given, subject, skip, only, file, name)
    type(arguments), intent(out), target :: given
    type(call_subject), intent(in), target :: subject
    character(len=*), intent(in), optional :: skip, only, file, name

    given%object = c_loc(subject%object)
    given%modules = c_null_ptr
    given%file = c_null_ptr
    given%name = c_null_ptr
    given%options = on_queue()
    if (allocated(subject%modules)) given%modules = c_loc(subject%modules(1:1))
    if (present(skip)) call to_c(skip, given%skip_text, given%options%skip)
    if (present(only)) call to_c(only, given%only_text, given%options%only)
    if (present(file)) call to_c(file, given%file_text, given%file)
    if (present(name)) call to_c(name, given%name_text, given%name)
#ifdef __INTEL_COMPILER
    call fmirror_fortran_allocator(c_funloc(obtain), transfer(loc(release), c_funloc(obtain)))
#endif
  end subroutine prepare

  recursive subroutine run_pack(subject, bytes, skip, only, stat, errmsg)
    type(call_subject), intent(in), target :: subject
    integer(int8), allocatable, intent(inout) :: bytes(:)
    character(len=*), intent(in), optional :: skip, only
    ANY_INTEGER, intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(arguments), target :: given
    type(message), target :: held
    integer(c_int32_t) :: status

    call prepare(given, subject, skip, only)
    call move_alloc(bytes, held%bytes)
    status = subject%status
    if (status == 0) status = fmirror_pack(given%object, given%modules, given%options, c_funloc(make_room), c_loc(held))
    call move_alloc(held%bytes, bytes)
    call finish(status, stat, errmsg)
  end subroutine run_pack

  !> A buffer of the right length is used again.
  recursive function make_room(context, length) result(address) bind(c, name="fmirror_make_room")
    type(c_ptr), value :: context
    integer(c_size_t), value :: length
    type(c_ptr) :: address
    type(message), pointer :: held
    integer :: failure

    call c_f_pointer(context, held)
    failure = 0
    if (allocated(held%bytes)) then
      if (size(held%bytes, kind=c_size_t) /= length) deallocate (held%bytes)
    end if
    if (.not. allocated(held%bytes)) allocate (held%bytes(length), stat=failure)
    address = c_null_ptr
    if (failure == 0) address = c_loc(held%bytes)
  end function make_room

  recursive subroutine run_unpack(subject, bytes, stat, errmsg)
    type(call_subject), intent(in), target :: subject
    integer(int8), intent(in), contiguous :: bytes(:)
    ANY_INTEGER, intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(arguments), target :: given
    integer(c_int32_t) :: status

    call prepare(given, subject)
    status = subject%status
    if (status == 0) status = fmirror_unpack(given%object, given%modules, bytes, size(bytes, kind=c_size_t))
    call finish(status, stat, errmsg)
  end subroutine run_unpack

  recursive subroutine run_file(saves, subject, file, name, skip, only, stat, errmsg)
    logical, intent(in) :: saves
    type(call_subject), intent(in), target :: subject
    character(len=*), intent(in) :: file
    character(len=*), intent(in), optional :: name, skip, only
    ANY_INTEGER, intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(arguments), target :: given
    integer(c_int32_t) :: status

    call prepare(given, subject, skip, only, file, name)
    status = subject%status
    if (status == 0 .and. saves) then
      status = fmirror_save(given%object, given%modules, given%options, given%file, given%name)
    else if (status == 0) then
      status = fmirror_load(given%object, given%modules, given%options, given%file, given%name)
    end if
    call finish(status, stat, errmsg)
  end subroutine run_file

  recursive subroutine run_check(subject, differences, stat, errmsg, skip, only, rtol, atol, file, name)
    type(call_subject), intent(in), target :: subject
    ANY_INTEGER, intent(inout) :: differences
    ANY_INTEGER, intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    character(len=*), intent(in), optional :: skip, only, file, name
    ANY_REAL, intent(in), optional :: rtol, atol
    type(arguments), target :: given
    type(fmirror_comparison) :: comparison
    integer(c_size_t) :: count
    integer(c_int32_t) :: status

    call prepare(given, subject, skip, only, file, name)
    comparison = fmirror_comparison(given%file, given%name, 0, 0, 0)
    call take_real(rtol, "rtol", comparison%rtol, comparison%has_tolerance)
    call take_real(atol, "atol", comparison%atol, comparison%has_tolerance)
    count = 0
    status = subject%status
    if (status == 0) status = fmirror_compare(given%object, given%modules, given%options, comparison, count)
    if (status == 0) call print_text(int(output_unit, c_int32_t))
    if (give_integer(int(count, int64), "differences", differences)) call finish(status, stat, errmsg)
  end subroutine run_check

#ifdef __INTEL_COMPILER
  !> The library allocates and frees components through these two, since ifx has an allocator of its own.
  recursive function obtain(length) result(address) bind(c, name="fmirror_obtain")
    integer(c_size_t), value :: length
    type(c_ptr) :: address
    integer(int8), pointer :: bytes(:)
    integer :: failure

    address = c_null_ptr
    allocate (bytes(length), stat=failure)
    if (failure == 0) address = c_loc(bytes)
  end function obtain

  recursive subroutine release(bytes)
    integer(int8), allocatable, intent(inout) :: bytes(:)

    deallocate (bytes)
  end subroutine release
#endif
end module fmirror_whole
