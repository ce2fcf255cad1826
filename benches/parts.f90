!> Calls on a part of a mirror, and frees. None of them may cost more in a larger mirror.
module parts
  use fmirror, only: mirror_attach, mirror_copyin, mirror_delete, mirror_sync_device, mirror_sync_host, &
                     mirror_update_device, mirror_update_host
  use shapes, only: dp, forest, grow, median, now
  implicit none
  private
  public :: time_parts

  character(len=44), parameter :: works(9) = [character(len=44) :: &
    "update_device of a record", "update_host of a record", "sync_device and sync_host of a record", &
    "copyin and delete of a record", "reallocation and update_device of its array", &
    "deallocation and attach of a record", "allocation and copyin of a late array", "delete of an array", &
    "deallocation of a mirrored array"]

contains

  subroutine time_parts()
    real(dp) :: small(size(works)), large(size(works))
    integer :: work

    small = each_work(1000)
    large = each_work(100000)
    print "(a, t46, a)", "microseconds for each record", "of 1,000  of 100,000"
    print "(a, 2f10.2)", (works(work), small(work), large(work), work=1, size(works))
    print "(a, 3f8.2)", "microseconds to update each of 32, 33 and 1,000 objects in turn:", in_turn(32), in_turn(33), in_turn(1000)
  end subroutine time_parts

  function each_work(count) result(microseconds)
    integer, intent(in) :: count
    real(dp) :: microseconds(size(works)), start
    type(forest) :: x
    integer :: work, i

    call grow(x, count, 8)
    call mirror_copyin(x)
    do work = 1, size(works)
      call mirror_update_device(x)
      start = now()
      do i = 1, count
        call on_record(x, i, work)
      end do
      microseconds(work) = 1e6_dp*(now() - start)/count
    end do
    call mirror_delete(x)
  end function each_work

  subroutine on_record(x, i, work)
    type(forest), intent(inout) :: x
    integer, intent(in) :: i, work

    select case (work)
    case (1)
      call mirror_update_device(x%b(i))
    case (2)
      call mirror_update_host(x%b(i))
    case (3)
      call mirror_sync_device(x%b(i))
      call mirror_sync_host(x%b(i))
    case (4)
      call mirror_copyin(x%b(i))
      call mirror_delete(x%b(i))
    case (5)
      deallocate (x%b(i)%f)
      allocate (x%b(i)%f(12), source=1.0_dp)
      call mirror_update_device(x%b(i)%f)
    case (6)
      deallocate (x%b(i)%f)
      call mirror_attach(x%b(i))
    case (7)
      allocate (x%b(i)%f(8), source=1.0_dp)
      call mirror_copyin(x%b(i)%f)
    case (8)
      call mirror_delete(x%b(i)%f)
    case default
      deallocate (x%b(i)%f)
    end select
  end subroutine on_record

  function in_turn(count) result(microseconds)
    integer, intent(in) :: count
    real(dp) :: microseconds, times(9), start
    type(forest), allocatable :: objects(:)
    integer :: round, i

    allocate (objects(count))
    do i = 1, count
      call grow(objects(i), 100, 8)
      call mirror_copyin(objects(i))
    end do
    do round = 1, size(times)
      start = now()
      do i = 1, count
        call mirror_update_device(objects(i))
      end do
      times(round) = 1e6_dp*(now() - start)/count
    end do
    microseconds = median(times)
    do i = 1, count
      call mirror_delete(objects(i))
    end do
  end function in_turn
end module parts
