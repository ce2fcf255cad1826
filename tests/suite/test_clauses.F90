!> Each kind of OpenACC clause means on a mirror what the standard says.
module test_clauses
  use checks, only: dp, check, check_equal
  use fmirror, only: mirror_check, mirror_copyin, mirror_copyout, mirror_delete, mirror_update_host
  use models, only: model, state, build, release, host_total, device_total, device_add
  use openacc, only: acc_is_present
  implicit none
  private
  public :: run_clauses

  real(dp) :: setting

contains

  subroutine run_clauses()
    call no_create_clauses()
    call private_scalars()
    call arrays_without_elements()
    call a_present_region_that_ends_after_the_mirror()
    call an_allocatable_dummy()
#if __GNUC__ >= 14
    call a_region_on_the_local_device()
#endif
  end subroutine run_clauses

  subroutine no_create_clauses()
    type(model), target :: x

    call build(x, 3)
    call mirror_copyin(x, skip="grid")
    call fill_if_present(x%work)
    !$acc data no_create(x%u, x%grid)
    call check(.not. acc_is_present(x%grid), "no_create brings nothing")
    !$acc end data
    call check(all(nint(x%work) == 3), "the kernel does not get the host's array")
    call mirror_copyout(x)
    call check(all(nint(x%work) == 9), "it gets the mirror")
    call release(x)
  end subroutine no_create_clauses

  subroutine fill_if_present(a)
    real(dp), intent(inout) :: a(7)
    integer :: i

    !$acc parallel loop no_create(a)
    do i = 1, 7
      a(i) = 9
    end do
  end subroutine fill_if_present

  subroutine private_scalars()
    type :: table
      real(dp) :: offset
      real(dp), allocatable :: scale, values(:)
    end type table
    type(table) :: t
    real(dp) :: seen(4)

    allocate (t%scale, source=1.0_dp)
    allocate (t%values(3), source=1.0_dp)
    t%offset = 1
    setting = 1
    call mirror_copyin(t)
    call mirror_copyin(setting)
    t%offset = 2
    t%scale = 3
    t%values(2) = 4
    setting = 5
    call read_scalar(t%offset, seen)
    call check(all(nint(seen) == [2, 2, 1, 1]), "firstprivate gets the host's component, and data clauses the device's")
    call read_scalar(t%scale, seen)
    call check(all(nint(seen) == [3, 3, 1, 1]), "an allocatable scalar too")
    call read_scalar(t%values(2), seen)
    call check(all(nint(seen) == [4, 4, 1, 1]), "and an element")
    !$acc parallel num_gangs(1) copyin(setting) copyout(seen)
    seen(1) = setting
    !$acc end parallel
    call check(nint(seen(1)) == 1, "a copyin of a mirrored variable finds the mirror")
    call mirror_copyout(t)
    call mirror_delete(setting)
    call check(nint(t%offset + t%scale + t%values(2)) == 3, "a private copy leaves the mirror alone")
  end subroutine private_scalars

  subroutine read_scalar(value, seen)
    real(dp), intent(in) :: value
    real(dp), intent(out) :: seen(4)

    !$acc data copyout(seen)
    !$acc parallel num_gangs(1) firstprivate(value)
    seen(1) = value
    !$acc end parallel
    !$acc parallel num_gangs(1)
    seen(2) = value
    !$acc end parallel
    !$acc parallel num_gangs(1) copyin(value)
    seen(3) = value
    !$acc end parallel
    !$acc kernels
    seen(4) = value
    !$acc end kernels
    !$acc end data
  end subroutine read_scalar

  subroutine arrays_without_elements()
    type(state), target :: x
    integer :: differences

    allocate (x%f(0), x%p(0))
    call mirror_copyin(x)
    !$acc update device(x%f)
    !$acc update self(x%f)
    !$acc enter data create(x%f)
    !$acc exit data delete(x%f)
    !$acc data copy(x%f)
    !$acc data present(x%f)
    call library(x%f, x%p, 0)
    !$acc end data
    !$acc end data
    call mirror_check(x, differences)
    call check(differences == 0 .and. size_on_device(x) == 0, "directives on an empty component change nothing")
    deallocate (x%f)
    allocate (x%f(5), source=0.0_dp)
    !$acc update device(x%f)
    call check(size_on_device(x) == 5, "it can grow")
    !$acc exit data delete(x%f)
    deallocate (x%f)
    allocate (x%f(0))
    !$acc enter data copyin(x%f)
    call check(size_on_device(x) == 0, "and be resized to nothing")
    deallocate (x%f)
    allocate (x%f(2), source=0.0_dp)
    !$acc update device(x%f)
    deallocate (x%f)
    allocate (x%f(0))
    !$acc update device(x%f)
    call check(size_on_device(x) == 0, "by an update too")
    call mirror_copyout(x)
    deallocate (x%p)
  end subroutine arrays_without_elements

  subroutine library(a, b, n)
    integer, intent(in) :: n
    real(dp), intent(inout) :: a(n), b(n)
    integer :: i

    !$acc update device(a)
    !$acc parallel loop present(a, b)
    do i = 1, n
      a(i) = b(i)
    end do
  end subroutine library

  integer function size_on_device(x) result(n)
    type(state), intent(in) :: x

    !$acc parallel num_gangs(1) present(x) copyout(n)
    n = -1
    if (allocated(x%f)) n = size(x%f)
    !$acc end parallel
  end function size_on_device

  subroutine a_present_region_that_ends_after_the_mirror()
    type(state), allocatable, target :: many(:)
    integer :: i

    allocate (many(600))
    do i = 1, size(many)
      allocate (many(i)%f(4), source=1.0_dp)
    end do
    call mirror_copyin(many)
    !$acc data present(many)
    !$acc parallel loop present(many)
    do i = 1, 600
      many(i)%f(1) = i
    end do
    call mirror_update_host(many)
    many(600)%f(1) = 0
    call mirror_copyout(many)
    call check(nint(many(600)%f(1)) == 600, "the region keeps no result from the copyout")
    call check(acc_is_present(many) .and. .not. acc_is_present(many(1)%f), "and holds only what it names")
    !$acc end data
    call check(.not. acc_is_present(many), "until its end")
  end subroutine a_present_region_that_ends_after_the_mirror

  subroutine an_allocatable_dummy()
    type(model), target :: x

    call build(x, 3)
    call mirror_copyin(x)
    call grow_and_fill(x%work)
    call device_add(x, 1)
    call mirror_update_host(x)
    call check(size(x%work) == 20 .and. all(nint(x%work) == 6), "a routine's own directives resize the component")
    call check_equal(device_total(x), host_total(x), "and its record leads to the new array")
    call mirror_delete(x)
    call release(x)
  end subroutine an_allocatable_dummy

  subroutine grow_and_fill(a)
    real(dp), allocatable, intent(inout) :: a(:)
    integer :: i

    !$acc exit data delete(a)
    deallocate (a)
    allocate (a(20), source=5.0_dp)
    !$acc enter data copyin(a)
    !$acc parallel loop present(a)
    do i = 1, 20
      a(i) = a(i) + 1
    end do
  end subroutine grow_and_fill

#if __GNUC__ >= 14
  subroutine a_region_on_the_local_device()
    type(state), allocatable :: x
    integer :: i

    allocate (x)
    allocate (x%f(8), source=1.0_dp)
    call mirror_copyin(x)
    !$acc parallel loop self(.true.)
    do i = 1, 8
      x%f(i) = 2
    end do
    call check(all(nint(x%f) == 2), "`self` works on the host's data")
    call mirror_copyout(x)
    call check(all(nint(x%f) == 1), "and not on the device's")
  end subroutine a_region_on_the_local_device
#endif
end module test_clauses
