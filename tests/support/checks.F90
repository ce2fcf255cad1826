!> Assertions, and the counters that tests look at.
module checks
  use, intrinsic :: iso_c_binding, only: c_char, c_long, c_null_char, c_ptr
  use, intrinsic :: iso_fortran_env, only: error_unit, int64, real64
  use fmirror, only: mirror_allocate, mirror_statistics, mirror_totals
  implicit none
  private
  public :: for_kernels
  public :: dp, check, check_equal, check_error, check_nothing_left, moved_up, moved_down, stub_count, resident_kib

  integer, parameter :: dp = real64

  interface
    function stub_probe(name) result(count) bind(c)
      import :: c_char, c_long
      implicit none
      character(kind=c_char), intent(in) :: name(*)
      integer(c_long) :: count
    end function stub_probe

    function resident_kib() result(kib) bind(c)
      import :: c_long
      implicit none
      integer(c_long) :: kib
    end function resident_kib
  end interface

contains

  !> The address to hand a kernel. A real one finds the mirror by the host's address. Compiled as host code,
  !> it is given the device copy, which the stub driver keeps in ordinary memory.
  function for_kernels(host, device) result(address)
    type(c_ptr), intent(in) :: host, device
    type(c_ptr) :: address
    type(c_ptr) :: both(2)

    both = [host, device]
#ifdef KERNELS_ON_DEVICE
    address = both(1)
#else
    address = both(2)
#endif
  end function for_kernels

  subroutine check(holds, what)
    logical, intent(in) :: holds
    character(len=*), intent(in) :: what

    if (holds) return
    write (error_unit, "(2a)") "FAILED: ", what
    error stop 1
  end subroutine check

  subroutine check_equal(found, expected, what)
    real(dp), intent(in) :: found, expected
    character(len=*), intent(in) :: what

    if (.not. abs(found - expected) <= 0) write (error_unit, *) "found", found, "expected", expected
    call check(abs(found - expected) <= 0, what)
  end subroutine check_equal

  subroutine check_error(stat, message, expected_stat, expected_text)
    integer, intent(in) :: stat, expected_stat
    character(len=*), intent(in) :: message, expected_text

    call check(stat == expected_stat .and. index(with_variable_names(message), expected_text) > 0, &
               "expected '"//expected_text//"' but got '"//trim(message)//"'")
  end subroutine check_error

  !> Only gfortran always describes the tests' variable x. Elsewhere a path may start with its type.
  function with_variable_names(message) result(text)
    character(len=*), intent(in) :: message
    character(len=:), allocatable :: text
    integer :: at

    text = message
    at = 0
#if !defined(__GFORTRAN__)
    at = index(text, "model%")
#endif
    do while (at > 0)
      text = text(:at - 1)//"x"//text(at + 5:)
      at = index(text, "model%")
    end do
  end function with_variable_names

  subroutine check_nothing_left()
    type(mirror_totals) :: totals

    call mirror_statistics(totals)
    call check(totals%blocks == 0, "no block is left")
    call check(totals%bytes_in_use == 0, "no device memory is in use")
    if (stub_count("allocations") > 0) call empty_the_pool()
    call check(totals%bytes_held == 0 .and. stub_count("allocations") <= 0, "and none is held")
    call check(stub_count("pins") <= 0, "no page is locked")
  end subroutine check_nothing_left

  !> The stub refuses an array that is too large for the pool, and fmirror then gives the pool back.
  subroutine empty_the_pool()
    real(dp), pointer :: a(:)
    integer :: stat

    call check(stub_count("toggle_full") == 1, "the device is full")
    call mirror_allocate(a, [2**25], stat=stat)
    call check(stub_count("toggle_full") == 0 .and. stat /= 0, "so an allocation fails")
  end subroutine empty_the_pool

  function moved_up() result(bytes)
    integer(int64) :: bytes
    type(mirror_totals) :: totals

    call mirror_statistics(totals)
    bytes = totals%bytes_to_device
  end function moved_up

  function moved_down() result(bytes)
    integer(int64) :: bytes
    type(mirror_totals) :: totals

    call mirror_statistics(totals)
    bytes = totals%bytes_to_host
  end function moved_down

  !> The stub driver's count of "calls", "copies" or live "allocations"; -1 on a real driver.
  function stub_count(what) result(count)
    character(len=*), intent(in) :: what
    integer(int64) :: count

    count = stub_probe("stub_"//what//c_null_char)
  end function stub_count
end module checks
