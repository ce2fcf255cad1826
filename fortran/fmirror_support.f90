!> What every call shares, whatever the rank of its object: options, status and text.
module fmirror_support
  use, intrinsic :: iso_c_binding, only: c_char, c_int32_t, c_loc, c_null_char, c_null_ptr, c_ptr, c_size_t
  use, intrinsic :: iso_fortran_env, only: error_unit, int8, int16, int32, int64, output_unit
  use fmirror_c, only: fmirror_allocate, fmirror_deallocate, fmirror_describe_device, fmirror_options, &
                       fmirror_set_device, fmirror_statistics, fmirror_text, fmirror_wait, mirror_totals
  implicit none
  private
  public :: call_options, set_options, finish, print_text, reserve, release
  public :: mirror_wait, mirror_set_device, mirror_device_name, mirror_statistics

  integer, parameter, public :: mirror_all = 0, mirror_root = 1
  integer, parameter, public :: mirror_readwrite = 0, mirror_read = 1, mirror_write = 2
  integer(c_int32_t), parameter :: invalid_argument = 1

  !> The C options, and the strings that they point at.
  type :: call_options
    type(fmirror_options) :: c
    character(len=:, kind=c_char), allocatable :: skip, only, create
  end type call_options

contains

  recursive subroutine set_options(options, skip, only, create, publish, access, arrays_only, finalize, async)
    type(call_options), intent(inout), target :: options
    character(len=*), intent(in), optional :: skip, only, create
    integer, intent(in), optional :: publish, access, async
    logical, intent(in), optional :: arrays_only, finalize

    options%c = fmirror_options(c_null_ptr, c_null_ptr, c_null_ptr, 0, 0, 0, 0, 0, 0)
    if (present(skip)) call keep(skip, options%skip, options%c%skip)
    if (present(only)) call keep(only, options%only, options%c%only)
    if (present(create)) call keep(create, options%create, options%c%create)
    if (present(publish)) options%c%publish = int(publish, c_int32_t)
    if (present(access)) options%c%access = int(access, c_int32_t)
    if (present(arrays_only)) options%c%arrays_only = merge(1_c_int32_t, 0_c_int32_t, arrays_only)
    if (present(finalize)) options%c%finalize = merge(1_c_int32_t, 0_c_int32_t, finalize)
    if (present(async)) then
      options%c%is_async = 1
      options%c%queue = int(async, c_int32_t)
    end if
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

  !> Reports a status as `allocate` does. `own_message` stands in for the library's text.
  recursive subroutine finish(status, stat, errmsg, own_message)
    integer(c_int32_t), intent(in) :: status
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    character(len=*), intent(in), optional :: own_message
    character(len=:), allocatable :: message

    if (present(stat)) stat = status
    if (status == 0) return
    call get_text(message)
    if (present(own_message)) message = own_message
    if (present(errmsg)) errmsg = message
    if (present(stat)) return
    write (error_unit, "(2a)") "fmirror: ", message
    flush (error_unit)
    error stop 1
  end subroutine finish

  recursive subroutine print_text(unit)
    integer, intent(in), optional :: unit
    character(len=:), allocatable :: text
    integer :: start, length, destination

    destination = output_unit
    if (present(unit)) destination = unit
    call get_text(text)
    start = 1
    do while (start <= len(text))
      length = index(text(start:), new_line("a")) - 1
      if (length < 0) length = len(text) - start + 1
      write (destination, "(a)") text(start:start + length - 1)
      start = start + length + 1
    end do
  end subroutine print_text

  !> Makes the device-only array of `mirror_allocate`. Returns whether it did, and if so its bounds.
  recursive function reserve(bits, ubounds, lbounds, lower, upper, address, stat, errmsg) result(done)
    integer, intent(in) :: bits
    class(*), intent(in) :: ubounds(:)
    class(*), intent(in), optional :: lbounds(:)
    integer(int64), intent(out) :: lower(:), upper(:)
    type(c_ptr), intent(out) :: address
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    logical :: done
    integer(c_size_t) :: count
    integer(c_int32_t) :: status

    lower = 1
    address = c_null_ptr
    done = converted(ubounds, upper)
    if (done .and. present(lbounds)) done = converted(lbounds, lower)
    if (.not. done) then
      call finish(invalid_argument, stat, errmsg, "mirror_allocate: give one integer bound for each dimension of the pointer")
      return
    end if
    count = huge(count)
    if (product(max(real(upper) - real(lower) + 1, 1.0)) < 2.0**62) count = product(max(upper - lower + 1, 0_int64))
    status = fmirror_allocate(int(bits/8, c_size_t), count, address)
    done = status == 0
    call finish(status, stat, errmsg)
  end function reserve

  !> Frees the array of `mirror_deallocate`; `bytes` is negative for a null pointer. Returns whether it did.
  recursive function release(address, bytes, stat, errmsg) result(done)
    type(c_ptr), intent(in) :: address
    integer(c_size_t), intent(in) :: bytes
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    logical :: done
    integer(c_int32_t) :: status

    if (bytes < 0) then
      status = invalid_argument
      call finish(status, stat, errmsg, "mirror_deallocate: the pointer is null; it was freed or never allocated")
    else
      status = fmirror_deallocate(address, bytes)
      call finish(status, stat, errmsg)
    end if
    done = status == 0
  end function release

  recursive function converted(given, bounds) result(valid)
    class(*), intent(in) :: given(:)
    integer(int64), intent(out) :: bounds(:)
    logical :: valid

    bounds = 0
    valid = size(given) == size(bounds)
    if (.not. valid) return
    select type (given)
    type is (integer(int8))
      bounds = given
    type is (integer(int16))
      bounds = given
    type is (integer(int32))
      bounds = given
    type is (integer(int64))
      bounds = given
    class default
      valid = .false.
    end select
  end function converted

  recursive subroutine mirror_wait(async, stat, errmsg)
    integer, intent(in), optional :: async
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_options), target :: options

    call set_options(options, async=async)
    call finish(fmirror_wait(options%c), stat, errmsg)
  end subroutine mirror_wait

  recursive subroutine mirror_set_device(number, stat, errmsg)
    integer, intent(in) :: number
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg

    call finish(fmirror_set_device(int(number, c_int32_t)), stat, errmsg)
  end subroutine mirror_set_device

  recursive subroutine mirror_device_name(name, stat, errmsg)
    character(len=*), intent(out) :: name
    integer, intent(out), optional :: stat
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
    integer, intent(out), optional :: stat
    character(len=*), intent(inout), optional :: errmsg

    call finish(fmirror_statistics(totals), stat, errmsg)
  end subroutine mirror_statistics
end module fmirror_support
