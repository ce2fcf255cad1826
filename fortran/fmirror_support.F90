!> What every call shares, whatever the rank of its object: options, status and text.
module fmirror_support
  use, intrinsic :: iso_c_binding, only: c_char, c_int32_t, c_loc, c_null_char, c_null_ptr, c_ptr, c_size_t
  use, intrinsic :: iso_fortran_env, only: int64
  use fmirror_c, only: fmirror_allocate, fmirror_deallocate, fmirror_extras, fmirror_fortran_refuse, fmirror_options, &
                       fmirror_text
  use fmirror_kinds, only: give_integer, stop_with, take_bounds
  implicit none
  private
  public :: call_options, set_options, finish, get_text, print_text, reserve, release

  !> The C options, and the strings that they point at.
  type :: call_options
    type(fmirror_options) :: c
    type(fmirror_extras) :: extras
    character(len=:, kind=c_char), allocatable :: skip, only, create, modules
  end type call_options

contains

  !> Sets the strings, and gives the rest their defaults.
  recursive subroutine set_options(options, skip, only, create, module)
    type(call_options), intent(inout), target :: options
    character(len=*), intent(in), optional :: skip, only, create, module

    options%c = fmirror_options(c_null_ptr, c_null_ptr, c_null_ptr, 0, 0, 0, 0, 0, 0)
    options%extras = fmirror_extras(c_null_ptr, 0, 0)
    if (present(skip)) call keep(skip, options%skip, options%c%skip)
    if (present(only)) call keep(only, options%only, options%c%only)
    if (present(create)) call keep(create, options%create, options%c%create)
    if (present(module)) call keep(module, options%modules, options%extras%modules)
  end subroutine set_options

  recursive subroutine keep(text, copy, address)
    character(len=*), intent(in) :: text
    character(len=:, kind=c_char), allocatable, intent(out), target :: copy
    type(c_ptr), intent(out) :: address

    copy = trim(text)//c_null_char
    address = c_loc(copy(1:1))
  end subroutine keep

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
#if defined(__NVCOMPILER) || defined(__FLANG)
    integer, intent(inout), optional :: stat
#else
    class(*), intent(inout), optional :: stat
#endif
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
