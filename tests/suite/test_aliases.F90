!> Two names for one host byte are two names for one device byte.
module test_aliases
  use, intrinsic :: iso_c_binding, only: c_loc, c_f_pointer
  use, intrinsic :: iso_fortran_env, only: int64
  use checks, only: for_kernels, dp, check, check_equal
  use fmirror, only: mirror_copyin, mirror_copyout, mirror_delete, mirror_update_device, mirror_update_host, &
                     mirror_is_present, mirror_deviceptr
  use models, only: state, model, build, release, host_total, device_total, device_add, device_fill
  implicit none
  private
  public :: run_aliases

  type :: node
    integer :: number = 0
    type(node), pointer :: next => null()
  end type node

  type :: shortcut
    type(state), pointer :: element => null(), part => null()
    type(model), pointer :: whole => null()
  end type shortcut

contains

  subroutine run_aliases()
    call equal_contained_and_strided_targets()
    call a_target_shared_between_mirrors()
    call parts_reached_before_their_whole()
    call a_long_ring()
  end subroutine run_aliases

  subroutine equal_contained_and_strided_targets()
    type(model), target :: x
    real(dp), target :: outside(6)

    call build(x, 6)
    outside = 4
    x%b(1)%p => x%u
    x%b(2)%p => x%u(3:6)
    x%b(3)%p => x%grid(1, 3:-1:-2, 2)
    x%b(4)%p => x%inner%fixed
    x%b(5)%p => outside(1:4)
    x%b(6)%p(0:) => outside(3:6)
    call mirror_copyin(x)
    call check_equal(device_total(x), host_total(x), "views have the host's bounds and strides")
    call device_add(x, 5)
    call device_fill(outside, 9)
    call check(nint(outside(1)) == 4, "the host is untouched")
    call mirror_update_host(x)
    call check_equal(device_total(x), host_total(x), "a write through one name shows through the others")
    call check(all(nint(outside) == 9), "overlapping views share one block")
    call mirror_delete(x)
    call release(x)
  end subroutine equal_contained_and_strided_targets

  subroutine a_target_shared_between_mirrors()
    type(model), target :: x, y

    call build(x, 1)
    call build(y, 1)
    y%b(1)%p => x%u
    call mirror_copyin(x)
    call device_add(x, 3)
    call mirror_copyin(y)
    call check_equal(device_total(y), host_total(y) + 3*55, "a shared block is not copied again")
    call mirror_copyout(x)
    call check(nint(x%u(1)) == 1 .and. mirror_is_present(x%u), "and stays while it has a holder")
    call mirror_copyout(y)
    call check(nint(x%u(1)) == 4, "the last one copies it back")
    call release(x)
    call release(y)
  end subroutine a_target_shared_between_mirrors

  subroutine parts_reached_before_their_whole()
    type(model), target :: x
    type(shortcut) :: s

    call build(x, 3)
    s%element => x%b(2)
    s%part => x%inner
    s%whole => x
    call mirror_copyin(s)
    call check_equal(device_total(x), host_total(x), "each record is linked once")
    call device_add(x, 1)
    x%inner%k = 8
    call mirror_update_device(s, only="part")
    call mirror_update_host(s)
    call check(all(x%b%k == [2, 3, 4]) .and. x%inner%k == 8, "and moves by either name")
    call check_equal(device_total(x), host_total(x), "with its links intact")
    call mirror_delete(s)
    call release(x)
  end subroutine parts_reached_before_their_whole

  subroutine a_long_ring()
    type(node), pointer :: head, tail, view
    integer :: i, length
    integer(int64) :: total
    character(len=1) :: quick

    call get_environment_variable("FMIRROR_TEST_QUICK", quick)
    length = merge(1000, 1000000, quick == "1")
    allocate (head)
    tail => head
    do i = 1, length - 1
      allocate (tail%next)
      tail => tail%next
      tail%number = i
    end do
    tail%next => head
    call mirror_copyin(head)
    tail%number = 0
    call c_f_pointer(for_kernels(c_loc(head), mirror_deviceptr(head)), view)
    total = 0
    call go_round(view, length + 2, total)
    call check(total == int(length, int64)*(length - 1)/2 + 1, "the device has the whole cycle")
    call mirror_copyout(head)
    call check(tail%number == length - 1, "and gives it back")
    do i = 1, length
      tail => head%next
      deallocate (head)
      head => tail
    end do
  end subroutine a_long_ring

  subroutine go_round(d, steps, total)
    type(node), intent(in), target :: d
    integer, value :: steps
    integer(int64), intent(inout) :: total

    !$acc parallel num_gangs(1) present(d) copy(total)
    !$omp target map(tofrom: total)
    total = walk(d, steps)
    !$omp end target
    !$acc end parallel
  end subroutine go_round

  function walk(first, steps) result(total)
    type(node), intent(in), target :: first
    integer, value :: steps
    integer(int64) :: total
    type(node), pointer :: here
    integer :: i
    !$acc routine seq
    !$omp declare target

    total = 0
    here => first
    do i = 1, steps
      total = total + here%number
      here => here%next
    end do
  end function walk
end module test_aliases
