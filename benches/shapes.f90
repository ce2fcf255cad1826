!> The benchmarks' object, an array of records with one allocatable each, and their clock.
module shapes
  use, intrinsic :: iso_c_binding, only: c_double, c_int, c_intptr_t, c_loc, c_size_t
  use, intrinsic :: iso_fortran_env, only: dp => real64
  implicit none
  private
  public :: dp, record, forest, names, records, lengths, grow, wipe, verify, now, copy_seconds, heap_bytes, lap
  public :: after_pause, median, set_locks

  character(len=6), parameter :: names(6) = ["small ", "basis ", "wide  ", "blocks", "ragged", "bulk  "]
  integer, parameter :: records(6) = [125, 100, 125, 10000, 100000, 16]
  integer, parameter :: lengths(6) = [512, 8000, 131072, 128, 16, 8000000]

  type :: record
    integer :: tag = 0
    real(dp), allocatable :: f(:)
  end type record

  type :: forest
    integer :: n = 0
    type(record), allocatable :: b(:)
  end type forest

  interface
    function now() result(seconds) bind(c, name="bench_seconds")
      import :: c_double
      implicit none
      real(c_double) :: seconds
    end function now

    function copy_seconds(bytes, direction) result(seconds) bind(c, name="bench_copy")
      import :: c_double, c_int, c_size_t
      implicit none
      integer(c_size_t), value :: bytes
      integer(c_int), value :: direction
      real(c_double) :: seconds
    end function copy_seconds

    function heap_bytes() result(bytes) bind(c, name="bench_heap_bytes")
      import :: c_size_t
      implicit none
      integer(c_size_t) :: bytes
    end function heap_bytes

    subroutine pause_5_ms() bind(c, name="bench_pause")
      implicit none
    end subroutine pause_5_ms

    subroutine lock_pages(start, bytes) bind(c, name="bench_lock")
      import :: c_intptr_t, c_size_t
      implicit none
      integer(c_intptr_t), value :: start
      integer(c_size_t), value :: bytes
    end subroutine lock_pages
  end interface

contains

  subroutine grow(x, n, length)
    type(forest), intent(out) :: x
    integer, intent(in) :: n, length
    integer :: i, j

    x%n = n
    allocate (x%b(n))
    do i = 1, n
      allocate (x%b(i)%f(length))
      do j = 1, length
        x%b(i)%f(j) = i + j
      end do
    end do
  end subroutine grow

  !> Page-locks each array, or unlocks it. Thousands of small ones get one lock, as from a pool: one each takes seconds.
  subroutine set_locks(x, locks)
    type(forest), intent(in), target :: x
    logical, intent(in) :: locks
    integer(c_intptr_t) :: starts(x%n)
    integer(c_size_t) :: bytes
    integer :: i

    starts = [(transfer(c_loc(x%b(i)%f), starts(1)), i=1, x%n)]
    bytes = 8*size(x%b(1)%f, kind=c_size_t)
    if (x%n > 1000) then
      call lock_pages(minval(starts), merge(maxval(starts) - minval(starts) + bytes, 0_c_size_t, locks))
    else
      do i = 1, x%n
        call lock_pages(starts(i), merge(bytes, 0_c_size_t, locks))
      end do
    end if
  end subroutine set_locks

  !> Spoils both ends of every array, so that only a real download can pass `verify`.
  subroutine wipe(x)
    type(forest), intent(inout) :: x
    integer :: i

    do i = 1, x%n
      x%b(i)%f(1) = -1
      x%b(i)%f(size(x%b(i)%f)) = -1
    end do
  end subroutine wipe

  subroutine verify(x)
    type(forest), intent(in) :: x
    integer :: i, j

    do i = 1, x%n
      do j = 1, size(x%b(i)%f)
        if (abs(x%b(i)%f(j) - (i + j)) > 0) error stop "the data is wrong"
      end do
    end do
  end subroutine verify

  !> Keeps the shortest time since `start`, in milliseconds.
  subroutine lap(best, start)
    real(dp), intent(inout) :: best
    real(dp), intent(in) :: start

    best = min(best, 1000*(now() - start))
  end subroutine lap

  !> The time after a pause such as a kernel makes, in which fmirror's threads fall asleep.
  function after_pause() result(seconds)
    real(dp) :: seconds

    call pause_5_ms()
    seconds = now()
  end function after_pause

  function median(values) result(middle)
    real(dp), intent(in) :: values(:)
    real(dp) :: middle
    integer :: i

    middle = minval(values, [(2*count(values <= values(i)) > size(values), i=1, size(values))])
  end function median
end module shapes
