!> Relinking keeps every device value that is still reached, and an old target is never taken for current data.
module test_orphans
  use checks, only: dp, check, check_equal
  use fmirror, only: mirror_attach, mirror_copyin, mirror_copyout, mirror_delete, mirror_is_present, &
                     mirror_update_host
  use models, only: model, state, device_total, device_add, device_sum, device_fill
  implicit none
  private
  public :: run_orphans

contains

  subroutine run_orphans()
    call swapping_views_of_one_array()
    call a_view_that_grows_and_slides()
    call a_target_that_was_mirrored_anew()
    call an_array_swapped_out_of_its_record()
    call a_regrid_on_the_device()
#ifdef _OPENACC
    call clauses_and_orphans()
#endif
  end subroutine run_orphans

  subroutine swapping_views_of_one_array()
    type(model), target :: x
    real(dp), allocatable, target :: levels(:, :)
    real(dp), pointer :: spare(:)
    integer :: step, form

    allocate (levels(10, 10))
    do form = 1, 2
      levels(:, :) = 0
      x%u => levels(:, 1)
      x%v => levels(:, 2)
      if (form == 2) x%u => levels(1, :)
      if (form == 2) x%v => levels(2, :)
      call mirror_copyin(x)
      do step = 1, 6
        call device_add(x, step)
        spare => x%u
        x%u => x%v
        x%v => spare
        call mirror_attach(x)
      end do
      call check(all(nint(levels) == 0), "the host is not touched")
      call mirror_copyout(x)
      call check(all(nint(x%u) == 9) .and. all(nint(x%v) == 12), "both time levels keep their results")
    end do
  end subroutine swapping_views_of_one_array

  subroutine a_view_that_grows_and_slides()
    type(model), target :: x
    real(dp), allocatable, target :: a(:)

    allocate (a(30), source=0.0_dp)
    x%u => a(1:10)
    call mirror_copyin(x)
    call device_add(x, 1)
    x%u => a(1:20)
    call mirror_attach(x)
    call device_add(x, 10)
    x%u => a(6:25)
    call mirror_attach(x)
    call device_add(x, 100)
    call check(all(nint(a) == 0), "the host is not touched")
    call mirror_copyout(x)
    call check(all(nint(a(6:10)) == 111) .and. all(nint(a(11:20)) == 110) .and. all(nint(a(21:25)) == 100), &
               "each byte that is still reached keeps its device value")
  end subroutine a_view_that_grows_and_slides

  subroutine a_target_that_was_mirrored_anew()
    type(model), target :: x
    real(dp), allocatable, target :: a(:)

    allocate (a(10), source=1.0_dp)
    call mirror_copyin(a)
    x%u => a
    call mirror_copyin(x)
    call mirror_delete(a, finalize=.true.)
    a(:) = 5
    call mirror_copyin(a)
    call mirror_attach(x)
    call device_fill(a, 8)
    call check_equal(device_total(x), 8.0_dp*55, "the link points at the target's current block")
    call check(all(nint(a) == 5), "which is not the host's")
    call mirror_delete(x)
    call mirror_delete(a)
  end subroutine a_target_that_was_mirrored_anew

  subroutine an_array_swapped_out_of_its_record()
    type(state), target :: other
    real(dp), allocatable, target :: u(:), spare(:)
    integer :: swap

    allocate (u(10), source=1.0_dp)
    allocate (other%f(10), source=2.0_dp)
    call mirror_copyin(u)
    call mirror_copyin(other)
    call device_fill(other%f, 20)
    do swap = 1, 4
      call move_alloc(u, spare)
      call move_alloc(other%f, u)
      call move_alloc(spare, other%f)
      call mirror_attach(other)
      call mirror_update_host(u)
      call check(all(nint(u) == merge(20, 8 + swap, swap == 1)) .or. mod(swap, 2) == 0, "an update takes it up again")
      call device_fill(u, 10 + swap)
    end do
    call mirror_copyout(u)
    call mirror_copyout(other)
    call check(all(nint(u) == 14) .and. all(nint(other%f) == 13), "both arrays come back")
  end subroutine an_array_swapped_out_of_its_record

  subroutine a_regrid_on_the_device()
    type(state), target :: s
    real(dp), allocatable, target :: old(:)
    integer :: level

    allocate (s%f(8), source=1.0_dp)
    call mirror_copyin(s)
    do level = 1, 4
      call mirror_copyin(s%f)
      call move_alloc(s%f, old)
      allocate (s%f(2*size(old)), source=-1.0_dp)
      call mirror_attach(s, create="f")
      call device_fill(s%f, nint(device_sum(old))/size(old) + 1)
      call mirror_delete(old)
    end do
    call check(all(s%f < 0), "the host is not touched")
    call mirror_copyout(s)
    call check(all(nint(s%f) == 5), "the solution survives every regrid")
  end subroutine a_regrid_on_the_device

#ifdef _OPENACC
  subroutine clauses_and_orphans()
    type(model), target :: x
    real(dp), allocatable, target :: a(:), b(:)
    integer :: i

    allocate (a(10), b(10), source=1.0_dp)
    x%u => a
    call mirror_copyin(x)
    call device_add(x, 100)
    x%u => b
    call mirror_attach(x)
    call check(.not. mirror_is_present(a), "an old target is absent")
    a(:) = 5
    !$acc parallel loop copy(a)
    do i = 1, 10
      a(i) = a(i) + 1
    end do
    call check(all(nint(a) == 6), "so a copy clause copies")
    !$acc parallel loop present(a)
    do i = 1, 10
      a(i) = a(i) + 1
    end do
    call mirror_update_host(a)
    call check(all(nint(a) == 102), "and a present clause takes it up again, with its device values")
    call mirror_delete(x)
  end subroutine clauses_and_orphans
#endif
end module test_orphans
