!> Freed is gone.
module test_frees
  use checks, only: dp, check, check_equal, check_error, check_nothing_left
  use fmirror, only: mirror_attach, mirror_copyin, mirror_copyout, mirror_delete, mirror_is_present, &
                     mirror_update_device, mirror_update_host
  use models, only: model, state, build, release, host_total, device_total, device_add, device_sum, device_fill
  implicit none
  private
  public :: run_frees

contains

  subroutine run_frees()
    call a_new_array_at_a_freed_address()
    call a_constructor_that_runs_twice()
    call no_download_into_a_new_allocation()
    call an_upload_follows_a_reallocation()
    call a_growing_array_with_a_view()
    call freeing_a_root()
    call a_temporary_of_the_compiler()
    call the_device_keeps_what_is_still_linked()
    call a_kernel_restores_no_old_descriptor()
#ifdef _OPENACC
    call directives_find_freed_memory_absent()
#endif
  end subroutine run_frees

  subroutine a_new_array_at_a_freed_address()
    type(model), target :: x
    integer :: i

    call build(x, 10)
    do i = 6, 10
      deallocate (x%b(i)%f)
    end do
    call mirror_copyin(x)
    do i = 1, 5
      deallocate (x%b(i)%f)
      if (i > 2) call mirror_attach(x)
      allocate (x%b(i + 5)%f(3 + mod(i, 5)), source=real(-i, dp))
      call mirror_attach(x)
      call check_equal(device_total(x), host_total(x), "a new array has its own values")
    end do
    call mirror_delete(x)
    call release(x)
  end subroutine a_new_array_at_a_freed_address

  subroutine a_constructor_that_runs_twice()
    type(state), target :: s
    integer :: round

    do round = 1, 3
      call construct(s, round)
      s%f(:) = 0
      call check_equal(device_sum(s%f), 100.0_dp*round, "each construction reaches the device")
    end do
    call mirror_delete(s, finalize=.true.)
  end subroutine a_constructor_that_runs_twice

  subroutine construct(s, filling)
    type(state), intent(out) :: s
    integer, intent(in) :: filling

    allocate (s%f(100), source=real(filling, dp))
    call mirror_copyin(s)
  end subroutine construct

  subroutine no_download_into_a_new_allocation()
    type(model), target :: x
    character(len=400) :: message
    integer :: stat, n

    call build(x, 1)
    deallocate (x%inner%f)
    call mirror_copyin(x)
    call device_add(x, 1000)
    deallocate (x%work)
    allocate (x%inner%f(7), source=42.0_dp)
    call mirror_copyout(x)
    call check(all(nint(x%inner%f) == 42) .and. x%b(1)%k == 1001, "a new component is left alone")
    do n = 99, 100
      allocate (x%work(100), source=1.0_dp)
      call mirror_copyin(x)
      deallocate (x%work)
      allocate (x%work(n), source=42.0_dp)
      call mirror_update_host(x%work, stat=stat, errmsg=message)
      call check(stat /= 0, "a download into a reallocated component is refused")
      call mirror_update_host(x, stat=stat, errmsg=message)
      call check_error(stat, message, 6, "x%work: it was reallocated")
      call check(all(nint(x%work) == 42), "and its values are safe")
      call mirror_delete(x)
      deallocate (x%work)
    end do
    call release(x)
  end subroutine no_download_into_a_new_allocation

  subroutine an_upload_follows_a_reallocation()
    type(model), target :: x
    integer :: i

    call build(x, 3)
    call mirror_copyin(x)
    deallocate (x%b(1)%f)
    allocate (x%b(1)%f(4), source=-1.0_dp)
    call mirror_update_device(x%b(1)%f)
    call check_equal(device_total(x), host_total(x), "an update of the part itself")
    deallocate (x%b(2)%f)
    allocate (x%b(2)%f(-3:40), source=-2.0_dp)
    call mirror_copyin(x%b(2)%f)
    call check_equal(device_total(x), host_total(x), "a copyin of the part itself")
    x%b(3)%f = [(real(i, dp), i=1, 7)]
    call mirror_update_device(x%b(3)%f)
    call check_equal(device_total(x), host_total(x), "after an assignment that reallocates")
    call device_add(x, 1000)
    call mirror_update_host(x)
    call check(all(x%b(1)%f > 900) .and. all(x%b(2)%f > 900) .and. all(x%b(3)%f > 900), "downloads work again")
    call mirror_delete(x%b(2)%f)
    call mirror_delete(x)
    call release(x)
  end subroutine an_upload_follows_a_reallocation

  subroutine a_growing_array_with_a_view()
    type(model), target :: x
    integer :: n

    call build(x, 1)
    x%b(1)%p => x%b(1)%f(1:2)
    call mirror_copyin(x)
    n = 100
    do while (n < 100000)
      n = n + n/2
      deallocate (x%b(1)%f)
      allocate (x%b(1)%f(n), source=real(n, dp))
      x%b(1)%p => x%b(1)%f(1:50)
      call mirror_update_device(x)
      call check_equal(device_total(x), host_total(x), "the array and its view follow")
    end do
    call mirror_delete(x)
    call release(x)
  end subroutine a_growing_array_with_a_view

  subroutine freeing_a_root()
    type(model), pointer :: x
    real(dp), pointer :: u(:), v(:)
    real(dp), allocatable, target :: plain(:)

    allocate (x)
    call build(x, 3)
    call mirror_copyin(x)
    call mirror_copyin(x)
    u => x%u
    v => x%v
    call device_fill(u, 7)
    deallocate (x)
    call check(.not. mirror_is_present(u) .and. all(nint(u) == 1), "its mirror is deleted, with what it held")
    deallocate (u, v)
    allocate (plain(50), source=1.0_dp)
    call mirror_copyin(plain(3:9))
    deallocate (plain)
    call check_nothing_left()
  end subroutine freeing_a_root

  subroutine a_temporary_of_the_compiler()
    real(dp), allocatable, target :: a(:)
    integer :: round

    do round = 1, 3
      call mirror_copyin(ones(1000))
      allocate (a(1000), source=2.0_dp)
      call check(.not. mirror_is_present(a), "a temporary's mirror does not shadow the next allocation")
      call mirror_copyin(a)
      a(:) = 0
      call check_equal(device_sum(a), 2000.0_dp, "which gets its own values")
      deallocate (a)
    end do
    call check_nothing_left()
  end subroutine a_temporary_of_the_compiler

  function ones(n) result(a)
    integer, intent(in) :: n
    real(dp), allocatable :: a(:)

    allocate (a(n), source=1.0_dp)
  end function ones

  subroutine the_device_keeps_what_is_still_linked()
    type(model), target :: x
    real(dp), allocatable, target :: other(:)
    real(dp) :: before

    call build(x, 3)
    call mirror_copyin(x)
    before = host_total(x)
    deallocate (x%b, x%grid)
    allocate (other(120), source=-1.0_dp)
    call mirror_copyin(other)
#ifndef _OPENMP
    call check_equal(device_total(x), before, "a kernel can follow its links until they are updated")
#endif
    call check(host_total(x) < before, "though the host has freed them")
    call mirror_attach(x)
    call check_equal(device_total(x), host_total(x), "then they are null")
    call mirror_delete(other)
    call mirror_delete(x)
    call release(x)
  end subroutine the_device_keeps_what_is_still_linked

  !> LLVM's runtime remembers the descriptors that one kernel has used, and writes them to the host after any other.
  subroutine a_kernel_restores_no_old_descriptor()
    type(model), target :: x

    call build(x, 1)
    call mirror_copyin(x)
    call check_equal(device_total(x), host_total(x), "a kernel uses the component")
    deallocate (x%work)
    call device_add(x, 0)
    call check(.not. allocated(x%work), "it stays deallocated")
    allocate (x%work(900), source=1.0_dp)
    call mirror_update_device(x)
    call check_equal(device_total(x), host_total(x), "it is used again")
    call move_alloc(x%work, x%inner%f)
    call mirror_attach(x)
    call device_add(x, 0)
    call check(.not. allocated(x%work) .and. size(x%inner%f) == 900, "and stays moved")
    call mirror_delete(x)
    call release(x)
  end subroutine a_kernel_restores_no_old_descriptor

#ifdef _OPENACC
  subroutine directives_find_freed_memory_absent()
    type(model), target :: x
    real(dp), allocatable, target :: a(:)
    integer :: i

    call build(x, 1)
    call mirror_copyin(x)
    deallocate (x%work)
    allocate (a(7), source=10.0_dp)
    !$acc parallel loop copy(a)
    do i = 1, 7
      a(i) = a(i) + 1
    end do
    call check(all(nint(a) == 11), "a copy clause copies a new array")
    call mirror_delete(x)
    call release(x)
  end subroutine directives_find_freed_memory_absent
#endif
end module test_frees
