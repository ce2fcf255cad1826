#if defined(__GFORTRAN__) && __GNUC__ < 15
#define MAPS_NO_COMPONENTS
#endif
!> A kernel that maps every component of a mirrored record maps only those that the mirror lacks.
module test_deep_maps
  use checks, only: check, check_nothing_left
  use fmirror, only: mirror_attach, mirror_copyin, mirror_copyout, mirror_delete, mirror_update_host
  implicit none
  private
  public :: run_deep_maps

  integer, parameter :: leaves = 600
  !> The verdict on a map is kept, so each case comes after some plain launches.
  integer, parameter :: repeats = 3

  type :: tree
    integer, allocatable :: f(:)
  end type tree

  type :: forest
    integer :: n = 0
    type(tree), allocatable :: b(:), spare(:)
    integer, allocatable :: work(:), late(:)
  end type forest

contains

  subroutine run_deep_maps()
#ifndef MAPS_NO_COMPONENTS
    call skipped_components_stay_off()
    call components_that_the_mirror_lacks()
    call a_reallocation_in_place()
#ifndef __GFORTRAN__
    call swaps_without_a_call()
#endif
#endif
    call check_nothing_left()
  end subroutine run_deep_maps

#ifndef MAPS_NO_COMPONENTS
  subroutine build(x)
    type(forest), intent(out) :: x
    integer :: i

    allocate (x%b(leaves), x%spare(2))
    do i = 1, leaves
      allocate (x%b(i)%f(4), source=i)
    end do
    allocate (x%work(3), x%spare(1)%f(3), source=0)
  end subroutine build

  !> Adds one to the first leaf, and to `late` if it is there. Returns which components the kernel sees, a digit each.
  integer function visit(x) result(seen)
    type(forest), intent(inout) :: x

    !$omp target map(x) map(from: seen)
    x%b(1)%f(1) = x%b(1)%f(1) + 1
    seen = 0
    if (allocated(x%work)) seen = seen + 100
    if (allocated(x%spare)) seen = seen + 10
    if (allocated(x%late)) then
      seen = seen + 1
      x%late(1) = x%late(1) + 1
    end if
    !$omp end target
  end function visit

  subroutine settle(x, expected)
    type(forest), intent(inout) :: x
    integer, intent(in) :: expected
    integer :: i

    do i = 1, repeats
      call check(visit(x) == expected, "a kernel sees the components that it should")
    end do
  end subroutine settle

  subroutine skipped_components_stay_off()
    type(forest) :: x

    call build(x)
    call mirror_copyin(x, skip="work, spare")
    call settle(x, 0)
    allocate (x%late(2), source=5)
    call settle(x, 1)
    call check(x%late(1) == 5 + repeats .and. x%b(1)%f(1) == 1, "only a component that is mapped by the kernel comes back")
    !$omp target map(x%work)
    x%work(2) = 7
    !$omp end target
    call check(x%work(2) == 7, "a clause that names a skipped component maps it")
    deallocate (x%late, x%work)
    call mirror_copyout(x)
    call check(x%b(1)%f(1) == 1 + 2*repeats, "the kernels worked on the mirror")
  end subroutine skipped_components_stay_off

  subroutine components_that_the_mirror_lacks()
    type(forest) :: x

    call build(x)
    call mirror_copyin(x)
    call settle(x, 110)
    allocate (x%late(2), source=5)
    call settle(x, 111)
    deallocate (x%late)
    call settle(x, 110)
    allocate (x%late(2), source=5)
    call settle(x, 111)
    call mirror_attach(x)
    call settle(x, 111)
    call check(x%late(1) == 5 + repeats, "once it is mirrored, its values stay on the device")
    call mirror_copyout(x)
    call check(x%late(1) == 5 + 2*repeats .and. x%b(1)%f(1) == 1 + 5*repeats, "until the copyout")
  end subroutine components_that_the_mirror_lacks

  !> The new array mostly gets the old one's address, and so an equal descriptor.
  subroutine a_reallocation_in_place()
    type(forest) :: x

    call build(x)
    call mirror_copyin(x)
    call settle(x, 110)
    deallocate (x%b(1)%f)
    allocate (x%b(1)%f(4), source=50)
#ifdef __GFORTRAN__
    ! libgomp is given no link that the mirror has set.
    call mirror_attach(x)
    call settle(x, 110)
    call mirror_update_host(x)
#else
    call settle(x, 110)
#endif
    call check(x%b(1)%f(1) == 50 + repeats, "a kernel gets the new array")
    call mirror_delete(x)
  end subroutine a_reallocation_in_place

#ifndef __GFORTRAN__
  subroutine swaps_without_a_call()
    type(forest) :: x
    integer, allocatable :: held(:)
    integer :: round

    call build(x)
    call mirror_copyin(x)
    call settle(x, 110)
    do round = 1, 2
      call move_alloc(x%b(1)%f, held)
      call move_alloc(x%b(2)%f, x%b(1)%f)
      call move_alloc(held, x%b(2)%f)
      call settle(x, 110)
    end do
    call mirror_update_host(x)
    call check(x%b(1)%f(1) == 1 + 2*repeats .and. x%b(2)%f(1) == 2 + repeats, "the kernel's map follows a swap, and its reverse")
    call mirror_delete(x)
  end subroutine swaps_without_a_call
#endif
#endif
end module test_deep_maps
