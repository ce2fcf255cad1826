!> The life of a mirror, as an application has it: every object is new, the host pauses between calls,
!> and each figure is a median. By hand, with fmirror, and as one pinned copy.
module round_trips
  use, intrinsic :: iso_c_binding, only: c_size_t
  use fmirror, only: mirror_copyin, mirror_copyout, mirror_delete, mirror_is_present, &
                     mirror_statistics, mirror_totals, mirror_update_device, mirror_update_host
  use shapes, only: after_pause, copy_seconds, dp, forest, grow, heap_bytes, lengths, median, names, now, records, &
                    set_locks, verify, wipe
  implicit none
  private
  public :: time_shapes, time_cores, time_scaling

  !> The ways to move an object.
  integer, parameter :: by_hand = 1, mirrored = 2
  integer, parameter :: copy_in = 1, update_up = 2, update_down = 3, copy_out = 4

contains

  subroutine time_shapes(with_hand)
    logical, intent(in) :: with_hand
    real(dp) :: hand(4)
    integer(c_size_t) :: bytes
    integer :: shape, rounds
    type(forest) :: x

    print "(a)", "shape   way       in ms     up ms   down ms    out ms   round trip: ms, times faster than by hand"
    hand = 0
    do shape = 1, size(names)
      rounds = merge(5, 9, shape >= 5)
      if (with_hand) then
        hand = medians(records(shape), lengths(shape), by_hand, merge(1, rounds, shape >= 5), .false.)
        call show("hand", hand)
      end if
      call show("ours", medians(records(shape), lengths(shape), mirrored, rounds, .false.))
      bytes = records(shape)*(8_c_size_t*lengths(shape) + storage_size(x%b)/8)
      associate (up => 1000*copy_seconds(bytes, 0), down => 1000*copy_seconds(bytes, 1))
        call show("link", [up, up, down, down])
      end associate
    end do
  contains
    subroutine show(way, times)
      character(len=*), intent(in) :: way
      real(dp), intent(in) :: times(4)

      associate (trip => times(copy_in) + times(copy_out))
        print "(a, 2x, a, 5f10.3, f10.1)", names(shape), way, times, trip, (hand(copy_in) + hand(copy_out))/trip
      end associate
    end subroutine show
  end subroutine time_shapes

  !> On the cores that the process has: each stage as times faster than by hand, and as multiples of one pinned copy.
  subroutine time_cores(only)
    character(len=*), intent(in) :: only
    real(dp) :: hand(4), ours(4), link(2)
    integer(c_size_t) :: bytes
    integer :: shape, rounds, memory

    print "(a)", "shape  memory   ms: hand, fmirror | times faster: trip, in, up, down, out | times the link: in, up, down, out"
    do shape = 1, size(names)
      if (only /= "" .and. index(only, trim(names(shape))) == 0) cycle
      rounds = merge(3, 7, shape >= 4)
      bytes = 8_c_size_t*records(shape)*lengths(shape)
      link = 1000*[copy_seconds(bytes, 0), copy_seconds(bytes, 1)]
      do memory = 1, 2
        hand = medians(records(shape), lengths(shape), by_hand, merge(1, rounds, records(shape) > 1000), memory == 2)
        ours = medians(records(shape), lengths(shape), mirrored, rounds, memory == 2)
        associate (trips => [hand(copy_in) + hand(copy_out), ours(copy_in) + ours(copy_out)])
          print "(a, 1x, a, 2f10.2, ' |', 5f7.2, ' |', 4f7.2)", names(shape), merge("pageable", "locked  ", memory == 1), trips, &
            trips(1)/trips(2), hand/ours, ours/[link(1), link, link(2)]
        end associate
      end do
    end do
  end subroutine time_cores

  !> Milliseconds for each stage. The updates are the last of three.
  function medians(count, length, way, rounds, is_locked) result(middle)
    integer, intent(in) :: count, length, way, rounds
    logical, intent(in) :: is_locked
    real(dp) :: middle(4), times(rounds, 4)
    type(forest), allocatable :: x
    integer :: round, again, stage

    do round = 1, rounds
      allocate (x)
      ! No two objects have one size.
      call grow(x, count - mod(round, 1 + count/17), length)
      if (is_locked) call set_locks(x, .true.)
      times(round, copy_in) = timed(x, way, copy_in)
      do again = 1, merge(1, 3, way == by_hand .and. count > 5000)
        times(round, update_up) = timed(x, way, update_up)
        times(round, update_down) = timed(x, way, update_down)
      end do
      call wipe(x)
      times(round, copy_out) = timed(x, way, copy_out)
      call verify(x)
      if (is_locked) call set_locks(x, .false.)
      deallocate (x)
    end do
    middle = [(median(times(:, stage)), stage=1, 4)]
  end function medians

  function timed(x, way, stage) result(milliseconds)
    type(forest), intent(inout) :: x
    integer, intent(in) :: way, stage
    real(dp) :: milliseconds, start

    start = after_pause()
    if (way == by_hand) then
      call with_directives(x, stage)
    else if (stage == copy_in) then
      call mirror_copyin(x)
    else if (stage == update_up) then
      call mirror_update_device(x)
    else if (stage == update_down) then
      call mirror_update_host(x)
    else
      call mirror_copyout(x)
    end if
    milliseconds = 1000*(now() - start)
  end function timed

  subroutine with_directives(x, stage)
    type(forest), intent(inout) :: x
    integer, intent(in) :: stage
    integer :: i

    if (stage == copy_in) then
      !$acc enter data copyin(x)
      !$acc enter data copyin(x%b)
    end if
    do i = 1, x%n
      if (stage == copy_in) then
        !$acc enter data copyin(x%b(i)%f)
      else if (stage == copy_out) then
        !$acc exit data copyout(x%b(i)%f)
      else
        call update_array(x%b(i)%f, size(x%b(i)%f), stage)
      end if
    end do
    if (stage == copy_out) then
      !$acc exit data delete(x%b) finalize
      !$acc exit data delete(x) finalize
    end if
  end subroutine with_directives

  !> A directive that named the component would also write its link.
  subroutine update_array(f, length, stage)
    integer, intent(in) :: length, stage
    real(dp), intent(inout) :: f(length)

    if (stage == update_up) then
      !$acc update device(f)
    else
      !$acc update self(f)
    end if
  end subroutine update_array

  !> Ten times the leaves, and ten times the bytes.
  subroutine time_scaling()
    integer, parameter :: counts(4) = [100000, 1000000, 16, 160], sizes(4) = [16, 16, 8000000, 8000000]
    type(mirror_totals) :: totals
    real(dp) :: times(4), own(2)
    integer :: step

    print "(a)", "  leaves   length  round trip ms   heap bytes a leaf: in columns, unfolded   device bytes a leaf"
    do step = 1, 4
      times = medians(counts(step), sizes(step), mirrored, merge(3, 1, step < 4), .false.)
      own = heap_growth(counts(step), sizes(step), totals)
      print "(2i9, f13.1, 3f18.0)", counts(step), sizes(step), times(copy_in) + times(copy_out), own, &
        real(totals%bytes_held, dp)/counts(step)
    end do
  end subroutine time_scaling

  !> For each leaf of an updated mirror, before and after a look-up has unfolded it.
  function heap_growth(count, length, totals) result(per_leaf)
    integer, intent(in) :: count, length
    type(mirror_totals), intent(out) :: totals
    real(dp) :: per_leaf(2)
    type(forest) :: x
    integer(c_size_t) :: before
    integer :: stage

    call grow(x, count, length)
    before = heap_bytes()
    call mirror_copyin(x)
    do stage = 1, 2
      call mirror_update_device(x)
      call mirror_update_host(x)
      per_leaf(stage) = real(heap_bytes() - before, dp)/count
      if (.not. mirror_is_present(x%b(1)%f)) error stop "a leaf is missing"
    end do
    call mirror_statistics(totals)
    call mirror_delete(x)
  end function heap_growth
end module round_trips
