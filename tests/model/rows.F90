!> The model test of a large array of records in a module: whole calls, calls on parts, routines and frees, down to an empty table.
module fleet
  use, intrinsic :: iso_fortran_env, only: int64
  implicit none
  private
  public :: row, rows

  type :: row
    integer(int64), allocatable :: a(:), never(:), nor(:)
  end type row

  type(row), allocatable, target :: rows(:)
end module fleet

module row_steps
  use, intrinsic :: iso_c_binding, only: c_f_pointer
  use, intrinsic :: iso_fortran_env, only: int64
  use checks, only: check_nothing_left
  use chance, only: below, expect, seed_with, step
  use fleet, only: row, rows
  use fmirror, only: mirror_attach, mirror_copyin, mirror_copyout, mirror_delete, mirror_deviceptr, mirror_is_present, &
                     mirror_update_device, mirror_update_host
#ifdef _OPENACC
  use openacc, only: acc_copyin, acc_delete, acc_is_present, acc_update_device, acc_update_self
#endif
  implicit none
  private
  public :: run_rows

  integer, parameter :: n = 700, step_count = 60
  !> The shadow: each array's value on both sides, and whether its row's link or a count of its own keeps it on the device.
  integer(int64) :: host(n), device(n)
  logical :: is_linked(n), is_late(n), is_counted(n), is_mirrored, by_module

contains

  subroutine run_rows(number)
    integer, intent(in) :: number

    call seed_with(number)
    is_mirrored = .false.
    call make_rows()
    do step = 1, step_count
      select case (below(10))
      case (0:3)
        call on_the_whole()
      case (4:7)
        call on_a_part(some_row())
      case (8)
        call reallocate(some_row())
      case default
        if (below(3) == 0) call free_rows()
        if (.not. allocated(rows)) call make_rows()
      end select
      call compare()
    end do
    call free_rows()
  end subroutine run_rows

  !> Half of the choices fall on a few rows, so that calls meet.
  integer function some_row()
    some_row = merge(1 + below(n), 1 + 99*below(8), below(2) == 0)
  end function some_row

  subroutine make_rows()
    integer :: i

    allocate (rows(n))
    is_linked = .false.
    is_late = .false.
    is_counted = .false.
    do i = 1, n
      if (below(20) > 0) call make_array(i)
    end do
  end subroutine make_rows

  subroutine make_array(i)
    integer, intent(in) :: i

    host(i) = below(100000)
    allocate (rows(i)%a(1 + below(3)), source=host(i))
  end subroutine make_array

  !> The module's count outlives the array, and must then end nothing else.
  subroutine free_rows()
    integer(int64), allocatable :: other(:)

    deallocate (rows)
    call check_nothing_left()
    allocate (other(2), source=0_int64)
    call mirror_copyin(other)
    if (is_mirrored .and. by_module) call mirror_delete(module="fleet")
    call expect(mirror_is_present(other), "a module's delete leaves alone the mirror of an array of size", size(other))
    call mirror_delete(other)
    is_mirrored = .false.
  end subroutine free_rows

  subroutine on_the_whole()
    logical :: has_array(n)
    integer :: i, action

    has_array = [(allocated(rows(i)%a), i=1, n)]
    action = merge(1 + below(8), 0, is_mirrored)
    select case (action)
    case (0)
#ifndef __flang__
      by_module = below(2) == 0
#else
      by_module = .false.
#endif
      if (by_module) call mirror_copyin(module="fleet")
      if (.not. by_module) call mirror_copyin(rows)
      where (.not. is_counted) device = host
      is_linked = has_array
      is_mirrored = .true.
    case (1:2)
      if (by_module) call mirror_update_device(module="fleet")
      if (.not. by_module) call mirror_update_device(rows)
      device = host
      is_linked = has_array
      is_late = .false.
    case (3:4)
      if (by_module) call mirror_update_host(module="fleet")
      if (.not. by_module) call mirror_update_host(rows)
      where (is_linked .or. is_counted) host = device
    case (5)
      if (by_module) call mirror_copyout(module="fleet")
      if (.not. by_module) call mirror_copyout(rows)
      where (is_linked .and. .not. is_counted) host = device
      is_linked = .false.
      is_late = .false.
      is_mirrored = .false.
    case default
      call compare_device(action)
    end select
  end subroutine on_the_whole

  subroutine on_a_part(i)
    integer, intent(in) :: i
    integer :: action

    if (.not. allocated(rows(i)%a)) return
    action = below(9)
    if (action == 0 .and. .not. is_counted(i)) then
      call mirror_copyin(rows(i)%a)
      if (.not. is_linked(i)) device(i) = host(i)
      is_late(i) = is_mirrored .and. .not. is_linked(i)
      is_linked(i) = is_mirrored
      is_counted(i) = .true.
    else if (action <= 1) then
      host(i) = below(100000)
      rows(i)%a = host(i)
    else if (.not. (is_linked(i) .or. is_counted(i))) then
      call expect(.not. mirror_is_present(rows(i)%a), "the device lacks array", i)
    else if (action <= 3 .and. is_counted(i)) then
      call mirror_copyout(rows(i)%a)
      if (is_late(i)) is_linked(i) = .false.
      if (.not. is_linked(i)) host(i) = device(i)
      is_late(i) = .false.
      is_counted(i) = .false.
    else if (action == 4 .and. is_mirrored) then
      call mirror_update_host(rows(i))
      host(i) = device(i)
    else if (action == 5) then
      call mirror_update_device(rows(i)%a)
      device(i) = host(i)
    else
      call expect(mirror_is_present(rows(i)%a), "the device has array", i)
#ifdef _OPENACC
      if (action == 6) then
        call acc_copyin(rows(i)%a)
        call acc_update_self(rows(i)%a)
        call acc_delete(rows(i)%a)
        host(i) = device(i)
      else if (action == 7) then
        call expect(acc_is_present(rows(i)%a), "a routine finds array", i)
        call acc_update_device(rows(i)%a)
        device(i) = host(i)
      end if
#endif
    end if
  end subroutine on_a_part

  subroutine reallocate(i)
    integer, intent(in) :: i

    if (allocated(rows(i)%a)) deallocate (rows(i)%a)
    is_linked(i) = .false.
    is_late(i) = .false.
    is_counted(i) = .false.
    if (is_mirrored) call mirror_attach(rows(i))
    if (below(4) > 0) call make_array(i)
    if (below(2) == 0 .or. .not. (is_mirrored .and. allocated(rows(i)%a))) return
    if (below(2) == 0) then
      call mirror_attach(rows(i))
    else
      call mirror_update_device(rows(i)%a)
    end if
    is_linked(i) = .true.
    device(i) = host(i)
  end subroutine reallocate

  subroutine compare()
    integer :: i

    do i = 1, n
      if (allocated(rows(i)%a)) call expect(all(rows(i)%a == host(i)), "the host has the values of array", i)
    end do
  end subroutine compare

  !> A kernel reads every array through its row, and adds to it.
  subroutine compare_device(amount)
    integer, intent(in) :: amount
    type(row), pointer, contiguous :: view(:)
    integer(int64) :: seen(n)
    integer :: i

#ifdef KERNELS_ON_DEVICE
    view => rows
#else
    call c_f_pointer(mirror_deviceptr(rows), view, [n])
#endif
    call kernel(view, amount, seen)
    do i = 1, n
      call expect(seen(i) == merge(device(i), -1_int64, is_linked(i)), "the device has the link and the values of array", i)
    end do
    where (is_linked) device = device + amount
  end subroutine compare_device

  subroutine kernel(d, amount, seen)
    type(row), intent(inout) :: d(n)
    integer, value :: amount
    integer(int64), intent(out) :: seen(n)
    integer :: i, j

    !$acc parallel loop present(d) copyout(seen)
    do i = 1, n
      seen(i) = -1
      if (.not. allocated(d(i)%a)) cycle
      seen(i) = d(i)%a(size(d(i)%a))
      !$acc loop seq
      do j = 1, size(d(i)%a)
        d(i)%a(j) = d(i)%a(j) + amount
      end do
    end do
  end subroutine kernel
end module row_steps
