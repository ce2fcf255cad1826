!> What a call on a part adds goes with that part's count, and a selection stays with its path.
module test_late
  use, intrinsic :: iso_fortran_env, only: int64
  use checks, only: dp, check, check_equal
  use fmirror, only: mirror_copyin, mirror_copyout, mirror_delete, mirror_is_present, mirror_statistics, &
                     mirror_totals, mirror_update_device, mirror_update_host
  use models, only: model, state, build, release, host_total, device_total, device_add, device_sum, device_fill
  implicit none
  private
  public :: run_late

  type :: vector
    real(dp), allocatable :: x(:)
  contains
    final :: forget
  end type vector

  type :: level
    real(dp), allocatable :: u(:), work(:)
  end type level

  type :: hierarchy
    type(level), allocatable :: coarse, fine
  end type hierarchy

contains

  subroutine run_late()
    call batches_under_a_skeleton()
    call a_component_that_is_allocated_late()
    call an_elemental_finalizer()
    call a_selection_stays_with_its_path()
    call eviction_gives_memory_back()
  end subroutine run_late

  subroutine batches_under_a_skeleton()
    type(model), target :: x
    type(mirror_totals) :: before, after
    real(dp) :: before_kernel
    integer :: first, i

    call build(x, 12)
    call mirror_copyin(x, skip="b%f")
    call mirror_statistics(before)
    do first = 1, 12, 4
      call mirror_copyin(x%b(first:first + 3))
      before_kernel = x%b(first)%f(1)
      call device_add(x, 1000)
      call check_equal(x%b(first)%f(1), before_kernel, "the host is not touched")
      call mirror_copyout(x%b(first:first + 3))
      call mirror_statistics(after)
      call check(after%blocks == before%blocks, "a batch's arrays are freed with it")
    end do
    call check(all([(nint(x%b(i)%f(1)) == 1001 + 10*i, i=1, 12)]), "each array was there for its own batch alone")
    call mirror_update_host(x)
    do i = 1, 12
      deallocate (x%b(i)%f)
    end do
    call check_equal(device_total(x), host_total(x), "and its link is null again")
    call mirror_delete(x)
    call release(x)
  end subroutine batches_under_a_skeleton

  subroutine a_component_that_is_allocated_late()
    type(model), pointer :: x
    real(dp) :: bare

    allocate (x)
    call mirror_copyin(x)
    bare = device_total(x)
    allocate (x%u(10), x%work(3), x%inner%f(-1:4), source=2.0_dp)
    call mirror_copyin(x%inner%f)
    call mirror_copyin(x%u)
    call mirror_copyin(x%work)
    call check_equal(device_total(x), host_total(x), "its copyin sets its parent's link")
    call device_add(x, 5)
    call check(all(nint(x%u) == 2), "the host is not touched")
    call mirror_copyout(x%u)
    call mirror_delete(x%work)
    call mirror_delete(x%inner%f)
    call check(all(nint(x%u) == 7) .and. .not. mirror_is_present(x%u), "its copyout returns it")
#ifdef _OPENMP
    ! These regions map by themselves what the host has allocated.
    deallocate (x%work, x%inner%f)
#endif
    call check_equal(device_total(x), bare, "and nulls the link")
    call mirror_delete(x)
    deallocate (x%u)
    deallocate (x)
  end subroutine a_component_that_is_allocated_late

  impure elemental subroutine forget(v)
    type(vector), intent(inout) :: v

    call mirror_delete(v)
  end subroutine forget

  subroutine an_elemental_finalizer()
    type(vector), allocatable, target :: basis(:)
    integer :: round, i

    do round = 1, 3
      allocate (basis(4))
      do i = 1, 4
        allocate (basis(i)%x(50), source=real(round, dp))
      end do
      call mirror_copyin(basis)
      basis(4)%x(:) = 0
      call check_equal(device_sum(basis(4)%x), 50.0_dp*round, "each basis starts from its own values")
      call forget(basis(2))
      call check(.not. mirror_is_present(basis(2)%x) .and. mirror_is_present(basis(3)%x), &
                 "deleting a record without a count releases what its links hold")
      deallocate (basis)
    end do
  end subroutine an_elemental_finalizer

  subroutine a_selection_stays_with_its_path()
    type(hierarchy), target :: x
    integer :: round

    do round = 1, 5
      allocate (x%coarse, x%fine)
      allocate (x%coarse%u(10), x%coarse%work(10), x%fine%u(80), x%fine%work(80), source=real(round, dp))
      if (round == 1) call mirror_copyin(x, skip="coarse%work")
      call mirror_update_device(x)
      x%fine%work(:) = 0
      call check(.not. mirror_is_present(x%coarse%work), "what was skipped stays so")
      call check_equal(device_sum(x%fine%work), 80.0_dp*round, "and nothing else becomes so")
      deallocate (x%coarse, x%fine)
    end do
    call mirror_delete(x)
  end subroutine a_selection_stays_with_its_path

  subroutine eviction_gives_memory_back()
    type(state), allocatable, target :: b(:)
    type(mirror_totals) :: totals
    integer(int64) :: full
    integer :: i

    allocate (b(16))
    do i = 1, 16
      allocate (b(i)%f(2**18), source=1.0_dp)
    end do
    call mirror_copyin(b)
    call mirror_statistics(totals)
    full = totals%bytes_held
    call device_fill(b(16)%f(:4), 3)
    do i = 1, 14
      call mirror_delete(b(i)%f)
    end do
    call mirror_statistics(totals)
    call check(totals%bytes_held < full/2, "the device has the memory back")
    call check(nint(b(16)%f(1)) == 1, "the host is not touched")
    call mirror_copyout(b)
    call check(count(b(16)%f > 2) == 4, "and the rest keeps its values")
  end subroutine eviction_gives_memory_back
end module test_late
