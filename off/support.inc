!> What the calls do with no library: everything counts as present, at its own address, and nothing moves.
module fmirror_support
  use, intrinsic :: iso_c_binding, only: c_int32_t, c_loc, c_ptr, c_size_t
  use, intrinsic :: iso_fortran_env, only: int8, int64, output_unit
  use fmirror_constants, only: by_keyword
  use fmirror_kinds, only: give_integer, stop_with, take_integer
  implicit none
  private
  public :: mirror_scope, call_subject, mirror_totals, ignore, name_modules, address_of, finish
  public :: run_verb, run_check, run_report, run_register, run_pack, run_unpack, run_file

  type :: call_subject
    integer :: status = 0
  end type call_subject

  type :: mirror_scope
    integer, private :: number = 0
  contains
    procedure :: close => close_scope
  end type mirror_scope

  type, bind(c) :: mirror_totals
    integer(c_size_t) :: blocks, bytes_held, bytes_in_use, bytes_to_device, bytes_to_host, bytes_within_device
  end type mirror_totals

  !> The outcomes of a call, with the `stat` and the message of each that is an error.
  integer, parameter, public :: succeeded = 0, bad_bounds = 1, no_room = 2, null_pointer = 3, mismatch = 4, needs_layouts = 5
  integer, parameter :: needs_library = 6
  integer(int64), parameter :: numbers(0:6) = [0, 1, 10, 1, 8, 2, 2]
  character(len=110), parameter :: messages(6) = [character(len=110) :: &
    "mirror_allocate: give one integer bound for each dimension of the pointer", &
    "mirror_allocate: the host has no room for the array; check the bounds", &
    "mirror_deallocate: the pointer is null; it was freed or never allocated", &
    "mirror_memcpy: the destination does not match the source; both need one type and shape", &
    "mirror_memcpy: with fmirror off it copies only the usual intrinsic types; assign it, or link the library", &
    "with fmirror off no object can be packed, unpacked, saved, loaded or checked against a file; link the library"]

contains

  !> Reports as `allocate` does.
  recursive subroutine finish(outcome, stat, errmsg)
    integer, intent(in) :: outcome
    ANY_INTEGER, intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    logical :: has_stat

    has_stat = give_integer(numbers(outcome), "stat", stat)
    if (outcome == succeeded) return
    if (present(errmsg)) errmsg = messages(outcome)
    if (.not. has_stat) call stop_with(trim(messages(outcome)))
  end subroutine finish

  recursive subroutine close_scope(self, stat, errmsg)
    class(mirror_scope), intent(inout) :: self
    ANY_INTEGER, intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg

    call finish(self%number, stat, errmsg)
  end subroutine close_scope

  !> Keeps compilers from warning of an unused object.
  recursive subroutine ignore(subject, bits)
    type(call_subject), intent(in) :: subject
    integer, intent(in) :: bits

    if (.false.) print *, subject, bits
  end subroutine ignore

  recursive subroutine name_modules(subject, module, keywords)
    type(call_subject), intent(in) :: subject
    character(len=*), intent(in) :: module
    type(by_keyword), intent(in), optional :: keywords

    if (.false.) print *, subject, module, present(keywords)
  end subroutine name_modules

  recursive function address_of(x) result(address)
    type(*), intent(in), target :: x
    type(c_ptr) :: address

    address = c_loc(x)
  end function address_of

#include "verb_arguments.inc"

    if (.false.) print *, verb, subject, present(skip), present(only), present(create), present(publish), present(access), &
      present(async), present(pointers), present(arrays_only), present(finalize), present(if_present), &
      present(input), present(output), present(scratch), present(attach), present(keep), present(scope)
    call finish(succeeded, stat, errmsg)
  end subroutine run_verb

  recursive subroutine run_check(subject, differences, stat, errmsg, skip, only, rtol, atol, file, name)
    type(call_subject), intent(in) :: subject
    ANY_INTEGER, intent(inout) :: differences
    ANY_INTEGER, intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    character(len=*), intent(in), optional :: skip, only, file, name
    ANY_REAL, intent(in), optional :: rtol, atol

    if (.false.) print *, subject, present(skip), present(only), present(rtol), present(atol), present(name)
    if (give_integer(0_int64, "differences", differences)) call finish(merge(needs_library, succeeded, present(file)), stat, errmsg)
  end subroutine run_check

  recursive subroutine run_pack(subject, bytes, skip, only, stat, errmsg)
    type(call_subject), intent(in) :: subject
    integer(int8), allocatable, intent(inout) :: bytes(:)
    character(len=*), intent(in), optional :: skip, only
    ANY_INTEGER, intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg

    if (.false.) print *, subject, allocated(bytes), present(skip), present(only)
    call finish(needs_library, stat, errmsg)
  end subroutine run_pack

  recursive subroutine run_unpack(subject, bytes, stat, errmsg)
    type(call_subject), intent(in) :: subject
    integer(int8), intent(in) :: bytes(:)
    ANY_INTEGER, intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg

    if (.false.) print *, subject, bytes
    call finish(needs_library, stat, errmsg)
  end subroutine run_unpack

  recursive subroutine run_file(saves, subject, file, name, skip, only, stat, errmsg)
    logical, intent(in) :: saves
    type(call_subject), intent(in) :: subject
    character(len=*), intent(in) :: file
    character(len=*), intent(in), optional :: name, skip, only
    ANY_INTEGER, intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg

    if (.false.) print *, saves, subject, file, present(name), present(skip), present(only)
    call finish(needs_library, stat, errmsg)
  end subroutine run_file

  recursive subroutine run_report(unit, stat, errmsg, subject)
    ANY_INTEGER, intent(in), optional :: unit
    ANY_INTEGER, intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_subject), intent(in), optional :: subject
    integer(c_int32_t) :: destination

    if (.false.) print *, present(subject)
    destination = output_unit
    call take_integer(unit, "unit", destination)
    write (destination, "(a)") "fmirror is off"
    call finish(succeeded, stat, errmsg)
  end subroutine run_report

  recursive subroutine run_register(subject, name, stat, errmsg, part)
    type(call_subject), intent(in) :: subject
    character(len=*), intent(in) :: name
    ANY_INTEGER, intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_subject), intent(in), optional :: part

    if (.false.) print *, subject, name, present(part)
    call finish(succeeded, stat, errmsg)
  end subroutine run_register
end module fmirror_support
