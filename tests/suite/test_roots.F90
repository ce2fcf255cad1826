!> Kernels find a root however it is declared, and one that reallocates a component is named.
module test_roots
  use checks, only: dp, check, check_error
  use fmirror, only: mirror_copyin, mirror_copyout, mirror_delete, mirror_update_device, mirror_update_host
  use models, only: model, state, build, release, device_add
  implicit none
  private
  public :: run_roots

#ifdef REAL_GPU
  integer, allocatable :: table(:)
  !$acc declare create(table)
#endif

contains

  subroutine run_roots()
    call local_roots_without_a_clause()
    call a_kernel_that_changes_an_allocation()
#ifdef REAL_GPU
    call a_declared_allocatable()
#endif
  end subroutine run_roots

  subroutine local_roots_without_a_clause()
    type(state), pointer :: p
    type(state), allocatable :: a
    class(state), allocatable :: c
    integer :: i

    allocate (p, a, c)
    allocate (p%f(8), a%f(8), c%f(8), source=1.0_dp)
    call mirror_copyin(p)
    call mirror_copyin(a)
    call mirror_copyin(c)
    !$acc parallel loop async(1)
    do i = 1, 8
      p%f(i) = 2
      a%f(i) = 3
      c%f(i) = 4
    end do
    call dummy_roots_without_a_clause(p, a, c)
    call check(nint(sum(p%f + a%f + c%f)) == 24, "the host is not touched")
    call mirror_copyout(p)
    call mirror_copyout(a)
    call mirror_copyout(c)
    call check(all(nint(p%f) == 20) .and. all(nint(a%f) == 30) .and. all(nint(c%f) == 40), "each kind of root is found")
    deallocate (p)
  end subroutine local_roots_without_a_clause

  subroutine dummy_roots_without_a_clause(p, a, c)
    type(state), pointer, intent(in) :: p
    type(state), allocatable, intent(inout) :: a
    class(state), intent(inout) :: c
    integer :: i

    !$acc parallel loop wait(1)
    do i = 1, 8
      p%f(i) = 10*p%f(i)
      a%f(i) = 10*a%f(i)
      c%f(i) = 10*c%f(i)
    end do
  end subroutine dummy_roots_without_a_clause

  subroutine a_kernel_that_changes_an_allocation()
    type(model), target :: x
    character(len=400) :: message
    integer :: records, stat

    do records = 3, 603, 600
      call build(x, records)
      deallocate (x%b(2)%f)
      call mirror_copyin(x)
      call device_add(x, 1)
      call mirror_update_host(x)
      call mirror_update_host(x)
      call move_on_device(x)
      call mirror_update_host(x, stat=stat, errmsg=message)
      call check_error(stat, message, 8, "x%b(2)%f: a kernel has reallocated it on the device")
      call mirror_update_device(x)
      call mirror_update_host(x)
      call mirror_delete(x)
      call release(x)
    end do
  end subroutine a_kernel_that_changes_an_allocation

  subroutine move_on_device(x)
    type(model), intent(inout) :: x

    !$acc parallel num_gangs(1) present(x)
    call move_alloc(x%b(3)%f, x%b(2)%f)
    !$acc end parallel
  end subroutine move_on_device

#ifdef REAL_GPU
  subroutine a_declared_allocatable()
    integer :: round

    do round = 1, 2
      allocate (table(-1:100*round), source=round)
      call mirror_copyin(table)
      table(:) = 0
      call check(table_on_device() == round*size(table), "a device routine finds the table")
      call mirror_delete(table)
      call check(table_on_device() == -1, "until it is deleted")
      deallocate (table)
    end do
  end subroutine a_declared_allocatable

  integer function table_on_device() result(total)
    !$acc parallel num_gangs(1) copyout(total)
    total = table_total()
    !$acc end parallel
  end function table_on_device

  integer function table_total() result(total)
    !$acc routine seq

    total = -1
    if (allocated(table)) total = sum(table)
  end function table_total
#endif
end module test_roots
