#include "macros.inc"
!> What the calls do, whatever the rank of their objects.
module fmirror_support
  use, intrinsic :: iso_c_binding, only: c_char, c_int32_t, c_int64_t, c_loc, c_null_char, c_null_ptr, c_ptr, c_size_t
  use, intrinsic :: iso_fortran_env, only: int64, output_unit
  ! allow(use-all)
  use fmirror_c
  use fmirror_constants, only: by_keyword
  use fmirror_kinds, only: give_integer, stop_with, take_bounds, take_integer, take_logical
  use fmirror_probe, only: probed
  implicit none
  private
  public :: mirror_scope, call_subject, is_ready, name_modules, on_queue, finish, get_text, reserve, release
  public :: run_verb, run_memcpy, run_report, run_register, print_text, to_c

  !> The object of a call, or the modules in its place.
  type :: call_subject
    type(fmirror_object) :: object
    character(len=:, kind=c_char), allocatable :: modules
    !> Not zero if the object could not be described.
    integer(c_int32_t) :: status = 0
  end type call_subject

  !> When it is closed or finalized, each object that was entered with it gets its copyout or its delete.
  type :: mirror_scope
    !> Zero until it is used.
    integer(c_int64_t), private :: number = 0
  contains
    procedure :: close => close_scope
    final :: finalize_scope
  end type mirror_scope

contains

  recursive subroutine close_scope(self, stat, errmsg)
    class(mirror_scope), intent(inout) :: self
    ANY_INTEGER, intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg

    call finish(fmirror_scope_close(self%number), stat, errmsg)
  end subroutine close_scope

  impure elemental subroutine finalize_scope(self)
    type(mirror_scope), intent(inout) :: self

    if (self%number /= 0) call finish(fmirror_scope_close(self%number))
  end subroutine finalize_scope

  !> Whether the library can describe objects of this compiler.
  recursive function is_ready(subject)
    type(call_subject), intent(inout) :: subject
    logical :: is_ready

    subject%status = probed()
    is_ready = subject%status == 0
  end function is_ready

  recursive subroutine name_modules(subject, module, keywords)
    type(call_subject), intent(inout) :: subject
    character(len=*), intent(in) :: module
    type(by_keyword), intent(in), optional :: keywords

    if (.false.) print *, present(keywords)
    subject%status = probed()
    subject%modules = trim(module)//c_null_char
  end subroutine name_modules

  !> The default options, but for the queue.
  recursive function on_queue(async) result(options)
    ANY_INTEGER, intent(in), optional :: async
    type(fmirror_options) :: options

    options = fmirror_options(c_null_ptr, c_null_ptr, c_null_ptr, 0, 0, 0, 0, 0, 0)
    call take_integer(async, "async", options%queue, options%is_async)
  end function on_queue

#include "verb_arguments.inc"
    type(fmirror_options) :: options
    type(fmirror_extras) :: extras
    character(len=:, kind=c_char), allocatable, target :: skip_text, only_text, create_text
    character(len=:, kind=c_char), allocatable, target :: input_text, output_text, scratch_text, attach_text, keep_text
    type(fmirror_lists) :: lists
    type(c_ptr) :: object
    integer(c_int32_t) :: status

    options = on_queue(async)
    extras = fmirror_extras(c_null_ptr, 0, 0)
    if (present(skip)) call to_c(skip, skip_text, options%skip)
    if (present(only)) call to_c(only, only_text, options%only)
    if (present(create)) call to_c(create, create_text, options%create)
    lists = fmirror_lists(c_null_ptr, c_null_ptr, c_null_ptr, c_null_ptr, c_null_ptr, 0)
    if (present(input)) call to_c(input, input_text, lists%input)
    if (present(output)) call to_c(output, output_text, lists%output)
    if (present(scratch)) call to_c(scratch, scratch_text, lists%scratch)
    if (present(attach)) call to_c(attach, attach_text, lists%attach)
    if (present(keep)) call to_c(keep, keep_text, lists%keep)
    if (present(scope)) then
      if (scope%number == 0) scope%number = fmirror_scope_new()
      lists%scope = scope%number
    end if
    if (present(publish)) call take_integer(publish, "publish", options%publish)
    if (present(access)) call take_integer(access, "access", options%access)
    if (present(pointers)) call take_integer(pointers, "pointers", extras%pointers)
    if (present(arrays_only)) call take_logical(arrays_only, "arrays_only", options%arrays_only)
    if (present(finalize)) call take_logical(finalize, "finalize", options%finalize)
    if (present(if_present)) call take_logical(if_present, "if_present", extras%if_present)
    object = c_null_ptr
    if (allocated(subject%modules)) then
      extras%modules = c_loc(subject%modules(1:1))
    else
      object = c_loc(subject%object)
    end if
    status = subject%status
    if (status == 0) status = fmirror_call_with_lists(verb, object, options, extras, lists)
    call finish(status, stat, errmsg)
  end subroutine run_verb

  recursive subroutine run_memcpy(destination, source, async, stat, errmsg, skip, only)
    type(call_subject), intent(in) :: destination, source
    ANY_INTEGER, intent(in), optional :: async
    ANY_INTEGER, intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    character(len=*), intent(in), optional :: skip, only
    character(len=:, kind=c_char), allocatable, target :: skip_text, only_text
    type(fmirror_options) :: options
    integer(c_int32_t) :: status

    options = on_queue(async)
    if (present(skip)) call to_c(skip, skip_text, options%skip)
    if (present(only)) call to_c(only, only_text, options%only)
    status = max(destination%status, source%status)
    if (status == 0) status = fmirror_memcpy_paths(destination%object, source%object, options)
    call finish(status, stat, errmsg)
  end subroutine run_memcpy

  !> Without a subject it reports everything.
  recursive subroutine run_report(unit, stat, errmsg, subject)
    ANY_INTEGER, intent(in), optional :: unit
    ANY_INTEGER, intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_subject), intent(in), optional, target :: subject
    integer(c_int32_t) :: destination, status

    destination = output_unit
    call take_integer(unit, "unit", destination)
    if (.not. present(subject)) then
      status = probed()
      if (status == 0) status = fmirror_report(c_null_ptr)
    else if (subject%status /= 0) then
      status = subject%status
    else if (allocated(subject%modules)) then
      status = fmirror_report_modules(subject%modules)
    else
      status = fmirror_report(c_loc(subject%object))
    end if
    if (status == 0) call print_text(destination)
    call finish(status, stat, errmsg)
  end subroutine run_report

  !> Registers the subject's type or, with `part`, one of its components.
  recursive subroutine run_register(subject, name, stat, errmsg, part)
    type(call_subject), intent(in) :: subject
    character(len=*), intent(in) :: name
    ANY_INTEGER, intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_subject), intent(in), optional :: part
    integer(c_int32_t) :: status

    status = subject%status
    if (status == 0 .and. present(part)) then
      status = fmirror_fortran_component(subject%object, part%object, part%status, name//c_null_char)
    else if (status == 0) then
      status = fmirror_fortran_register(subject%object, name//c_null_char)
    end if
    call finish(status, stat, errmsg)
  end subroutine run_register

  recursive subroutine to_c(text, copy, address)
    character(len=*), intent(in) :: text
    character(len=:, kind=c_char), allocatable, intent(out), target :: copy
    type(c_ptr), intent(out) :: address

    copy = trim(text)//c_null_char
    address = c_loc(copy(1:1))
  end subroutine to_c

  !> A subroutine, since gfortran keeps the length of a deferred-length result where threads share it.
  recursive subroutine get_text(text)
    character(len=:), allocatable, intent(out) :: text
    character(kind=c_char) :: nothing(1)
    integer(c_size_t) :: length

    length = fmirror_text(nothing, 1_c_size_t)
    allocate (character(len=length + 1) :: text)
    length = fmirror_text(text, length + 1)
    text = text(1:length)
  end subroutine get_text

  !> Reports a status as `allocate` does.
  recursive subroutine finish(status, stat, errmsg)
    integer(c_int32_t), intent(in) :: status
    ANY_INTEGER, intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    character(len=:), allocatable :: message
    logical :: is_heard

    is_heard = give_integer(int(status, int64), "stat", stat)
    if (status == 0) return
    call get_text(message)
    if (present(errmsg)) errmsg = message
    if (.not. is_heard) call stop_with(message)
  end subroutine finish

  recursive subroutine print_text(unit)
    integer(c_int32_t), intent(in) :: unit
    character(len=:), allocatable :: text
    integer :: start, length

    call get_text(text)
    start = 1
    do while (start <= len(text))
      length = index(text(start:), new_line("a")) - 1
      if (length < 0) length = len(text) - start + 1
      write (unit, "(a)") text(start:start + length - 1)
      start = start + length + 1
    end do
  end subroutine print_text

  !> Makes the device-only array of `mirror_allocate`, and gives its bounds.
  recursive function reserve(bits, ubounds, lbounds, lower, upper, address) result(status)
    integer, intent(in) :: bits
    class(*), intent(in) :: ubounds(:)
    class(*), intent(in), optional :: lbounds(:)
    integer(int64), intent(out) :: lower(:), upper(:)
    type(c_ptr), intent(out) :: address
    integer(c_int32_t) :: status

    address = c_null_ptr
    if (take_bounds(ubounds, lbounds, lower, upper)) then
      status = fmirror_allocate(int(bits/8, c_size_t), element_count(lower, upper), address)
    else
      status = fmirror_fortran_refuse("mirror_allocate: give one integer bound for each dimension of the pointer"//c_null_char)
    end if
  end function reserve

  !> The largest number if it overflows.
  recursive function element_count(lower, upper) result(count)
    integer(int64), intent(in) :: lower(:), upper(:)
    integer(c_size_t) :: count
    integer :: axis

    count = merge(0, 1, any(upper < lower))
    do axis = 1, size(lower)
      if (count == 0) return
      if (upper(axis)/2 - lower(axis)/2 >= huge(count)/count/4) then
        count = huge(count)
        return
      end if
      count = count*(upper(axis) - lower(axis) + 1)
    end do
  end function element_count

  !> Frees the array of `mirror_deallocate`; `bytes` is negative for a null pointer.
  recursive function release(address, bytes) result(status)
    type(c_ptr), intent(in) :: address
    integer(c_size_t), intent(in) :: bytes
    integer(c_int32_t) :: status

    if (bytes < 0) then
      status = fmirror_fortran_refuse("mirror_deallocate: the pointer is null; it was freed or never allocated"//c_null_char)
    else
      status = fmirror_deallocate(address, bytes)
    end if
  end function release
end module fmirror_support
