!> skip, only, create and arrays_only.
module test_selection
  use, intrinsic :: iso_c_binding, only: c_f_pointer, c_intptr_t, c_null_ptr
  use, intrinsic :: iso_fortran_env, only: int64
  use checks, only: dp, check, check_equal, moved_up
  use fmirror, only: mirror_copyin, mirror_copyout, mirror_delete, mirror_update_device, mirror_update_host, &
                     mirror_is_present
  use models, only: model, build, release, host_total, device_total, device_add, device_sum
  implicit none
  private
  public :: run_selection

contains

  subroutine run_selection()
    call skip_persists_until_widened()
    call skip_beats_only_and_is_never_read()
    call a_back_pointer_cannot_undo_a_skip()
    call paths_narrow_one_copy()
    call copy_beats_create()
  end subroutine run_selection

  subroutine skip_persists_until_widened()
    type(model), target :: x, bare

    call build(x, 4)
    call build(bare, 4)
    deallocate (bare%work, bare%inner%f, bare%b(1)%f, bare%b(2)%f, bare%b(3)%f, bare%b(4)%f)
    call mirror_copyin(x, skip=" WOR* , **%f")
    call check(.not. mirror_is_present(x%work) .and. mirror_is_present(x%grid), "patterns select")
    call mirror_update_device(x)
    call mirror_update_device(x%b(2))
    call check(.not. mirror_is_present(x%b(2)%f), "the selection persists, also for parts")
#ifndef _OPENMP
    call check_equal(device_total(x), host_total(bare), "skipped components are unallocated on the device")
#endif
    call mirror_copyin(x, only="b%f, inner")
    call check(mirror_is_present(x%b(2)%f) .and. .not. mirror_is_present(x%work), "another copyin widens it")
    call mirror_copyin(x)
    call check_equal(device_total(x), host_total(x), "up to everything")
    call mirror_delete(x, finalize=.true.)
    call release(x)
    call release(bare)
  end subroutine skip_persists_until_widened

  subroutine skip_beats_only_and_is_never_read()
    type(model), target :: x

    call build(x, 2)
    call c_f_pointer(transfer(4096_c_intptr_t, c_null_ptr), x%b(1)%p, [10])
    call mirror_copyin(x, only="b", skip="b%p")
    call check(mirror_is_present(x%b(1)%f) .and. .not. mirror_is_present(x%u), "only takes its subtree")
    call mirror_copyout(x)
    call check(associated(x%b(1)%p), "no transfer changes a host descriptor")
    call release(x)
  end subroutine skip_beats_only_and_is_never_read

  subroutine a_back_pointer_cannot_undo_a_skip()
    type(model), target :: x, child

    call build(x, 1)
    x%other => child
    child%other => x
    call mirror_copyin(x, skip="grid")
    call mirror_update_device(child)
    call check(mirror_is_present(child) .and. .not. mirror_is_present(x%grid), "the shortest path selects")
    call mirror_delete(x)
    call release(x)
  end subroutine a_back_pointer_cannot_undo_a_skip

  subroutine paths_narrow_one_copy()
    type(model), target :: x
    real(dp) :: before

    call build(x, 3)
    call mirror_copyin(x)
    call device_add(x, 100)
    call mirror_update_host(x, only="b%k")
    call check(all(x%b%k > 100) .and. x%b(1)%f(1) < 100, "a path may name an inline component")
    x%b%k = 0
    call mirror_update_host(x, arrays_only=.true., skip="grid")
    call check(all(x%b%k == 0) .and. x%b(1)%f(1) > 100 .and. x%grid(0, -1, 1) < 100, "arrays_only leaves records alone")
    before = device_total(x)
    x%b%fixed(2) = 50
    x%n = -1
    x%u(1) = x%u(1) + 1
    call mirror_update_device(x, only="b%fixed")
    call check_equal(device_total(x), before + 144, "an upload is narrowed as well")
    call mirror_update_device(x, arrays_only=.true., only="u")
    call check_equal(device_total(x), before + 145, "with arrays_only too")
    call mirror_copyout(x, only="n")
    call check(x%n == 3 .and. all(x%b%k == 0), "and a copyout")
    call release(x)
  end subroutine paths_narrow_one_copy

  subroutine copy_beats_create()
    type(model), target :: x
    integer(int64) :: before

    call build(x, 1)
    deallocate (x%work)
    allocate (x%work(100000), source=1.0_dp)
    x%b(1)%p => x%work(11:20)
    before = moved_up()
    call mirror_copyin(x, create="work")
    call check(moved_up() - before < 8*100000, "a created array is not copied")
    call check_equal(device_sum(x%b(1)%p), 10.0_dp, "but a copied view of it is")
    call mirror_delete(x)
    call release(x)
  end subroutine copy_beats_create
end module test_selection
