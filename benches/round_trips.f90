!> Copy in, update host and delete on each shape: by hand, with fmirror, and as one pinned copy.
module round_trips
  use, intrinsic :: iso_c_binding, only: c_size_t
  use fmirror, only: mirror_all, mirror_copyin, mirror_delete, mirror_root, mirror_statistics, mirror_totals, &
                     mirror_update_device, mirror_update_host
  use shapes, only: copy_seconds, dp, forest, grow, heap_bytes, lap, lengths, names, now, records, verify, wipe
  implicit none
  private
  public :: time_shapes, time_scaling

contains

  subroutine time_shapes(with_hand)
    logical, intent(in) :: with_hand
    type(forest) :: x
    real(dp) :: hand(3), all(3), root(3), first(3), repeated(2), link(2)
    integer(c_size_t) :: bytes
    integer :: shape, round

    print "(a)", "shape   what       in ms     host ms   delete ms   total ms   times faster than by hand"
    do shape = 1, size(names)
      call grow(x, records(shape), lengths(shape))
      hand = huge(1.0_dp)
      all = hand
      root = hand
      first = hand
      do round = 1, merge(merge(2, 5, shape >= 5), 0, with_hand)
        call by_hand(x, hand)
      end do
      do round = 1, 8
        call with_fmirror(x, mirror_all, all)
      end do
      call with_fmirror(x, mirror_root, first)
      do round = 1, 8
        call with_fmirror(x, mirror_root, root)
      end do
      bytes = records(shape)*(8_c_size_t*lengths(shape) + storage_size(x%b)/8)
      link = 1000*[copy_seconds(bytes, 0), copy_seconds(bytes, 1)]
      call update_again(x, repeated)
      print "(a, 2x, a, 2f11.3)", names(shape), "link ", link
      if (with_hand) call show("hand ", hand)
      call show("all  ", all)
      call show("root ", root)
      call show("root1", first)
      print "(a, 2x, a, 2f11.3, a, 2f6.2)", names(shape), "again", repeated, "   times the link", repeated/link
    end do
  contains
    subroutine show(what, times)
      character(len=*), intent(in) :: what
      real(dp), intent(in) :: times(3)

      write (*, "(a, 2x, a, 4f11.3)", advance="no") names(shape), what, times, sum(times)
      if (with_hand) write (*, "(f10.1)", advance="no") sum(hand)/sum(times)
      print "(a)", ""
    end subroutine show
  end subroutine time_shapes

  subroutine by_hand(x, best)
    type(forest), intent(inout) :: x
    real(dp), intent(inout) :: best(3)
    real(dp) :: start
    integer :: i

    start = now()
    !$acc enter data copyin(x)
    !$acc enter data copyin(x%b)
    do i = 1, x%n
      !$acc enter data copyin(x%b(i)%f)
    end do
    call lap(best(1), start)
    call wipe(x)
    start = now()
    do i = 1, x%n
      !$acc update self(x%b(i)%f)
    end do
    call lap(best(2), start)
    start = now()
    do i = 1, x%n
      !$acc exit data delete(x%b(i)%f)
    end do
    !$acc exit data delete(x%b) finalize
    !$acc exit data delete(x) finalize
    call lap(best(3), start)
    call verify(x)
  end subroutine by_hand

  subroutine with_fmirror(x, publish, best)
    type(forest), intent(inout) :: x
    integer, intent(in) :: publish
    real(dp), intent(inout) :: best(3)
    real(dp) :: start

    start = now()
    call mirror_copyin(x, publish=publish)
    call lap(best(1), start)
    call wipe(x)
    start = now()
    call mirror_update_host(x)
    call lap(best(2), start)
    start = now()
    call mirror_delete(x)
    call lap(best(3), start)
    call verify(x)
  end subroutine with_fmirror

  subroutine update_again(x, best)
    type(forest), intent(inout) :: x
    real(dp), intent(out) :: best(2)
    real(dp) :: start
    integer :: round

    best = huge(1.0_dp)
    call wipe(x)
    call mirror_copyin(x)
    do round = 1, x%n
      x%b(round)%f([1, size(x%b(round)%f)]) = round + [1, size(x%b(round)%f)]
    end do
    do round = 1, 10
      start = now()
      call mirror_update_device(x)
      call lap(best(1), start)
    end do
    call wipe(x)
    do round = 1, 10
      start = now()
      call mirror_update_host(x)
      call lap(best(2), start)
    end do
    call mirror_delete(x)
    call verify(x)
  end subroutine update_again

  !> Ten times the leaves, and ten times the bytes.
  subroutine time_scaling()
    integer, parameter :: counts(4) = [100000, 1000000, 16, 160], sizes(4) = [16, 16, 8000000, 8000000]
    type(forest) :: x
    type(mirror_totals) :: totals
    real(dp) :: best(3), own, with_runtime
    integer :: step, round

    print "(a)", "  leaves   length  round trip ms   heap bytes a block: own, with libgomp   device bytes/data"
    do step = 1, 4
      call grow(x, counts(step), sizes(step))
      best = huge(1.0_dp)
      own = heap_growth(x, mirror_root, totals)
      do round = 1, 3
        call with_fmirror(x, mirror_all, best)
      end do
      with_runtime = heap_growth(x, mirror_all, totals)
      print "(2i9, f13.1, 2f18.0, f20.3)", counts(step), sizes(step), sum(best), own, with_runtime, &
        totals%bytes_held/(counts(step)*(8.0_dp*sizes(step) + storage_size(x%b)/8))
    end do
  end subroutine time_scaling

  function heap_growth(x, publish, totals) result(per_block)
    type(forest), intent(inout) :: x
    integer, intent(in) :: publish
    type(mirror_totals), intent(out) :: totals
    real(dp) :: per_block
    integer(c_size_t) :: before

    before = heap_bytes()
    call mirror_copyin(x, publish=publish)
    call mirror_update_device(x)
    call mirror_update_host(x)
    per_block = real(heap_bytes() - before, dp)/x%n
    call mirror_statistics(totals)
    call mirror_delete(x)
  end function heap_growth
end module round_trips
