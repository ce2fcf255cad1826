!> Copies on the device, and arrays that exist only there.
module test_memcpy
  use, intrinsic :: iso_c_binding, only: c_f_pointer
  use, intrinsic :: iso_fortran_env, only: int16, int64, real32
  use checks, only: dp, check, check_equal, check_error, moved_up, moved_down
  use fmirror, only: mirror_copyin, mirror_copyout, mirror_delete, mirror_update_device, mirror_update_host, &
                     mirror_attach, mirror_memcpy, mirror_allocate, mirror_deallocate, mirror_deviceptr
  use models, only: model, build, release, host_total, device_total, device_add, device_sum
  implicit none
  private
  public :: run_memcpy

contains

  subroutine run_memcpy()
    call sections_and_overlap()
    call whole_objects()
    call device_only_arrays()
    call a_component_that_holds_a_device_address()
  end subroutine run_memcpy

  subroutine sections_and_overlap()
    type(model), target :: x, expected
    integer(int64) :: through_host

    call build(x, 2)
    call build(expected, 2)
    call mirror_copyin(x)
    through_host = moved_up() + moved_down()
    call mirror_memcpy(x%grid(1:5, :, 1), x%grid(0:4, :, 1))
    expected%grid(1:5, :, 1) = expected%grid(0:4, :, 1)
    call mirror_memcpy(x%u(9:1:-2), x%grid(3, :, 2))
    expected%u(9:1:-2) = expected%grid(3, :, 2)
    call mirror_memcpy(x%u(2:10), x%u(1:9))
    expected%u(2:10) = expected%u(1:9)
    call mirror_memcpy(x%grid(0:2, 0:3:3, 3:4), x%grid(5:3:-1, 1:2, 1:2))
    expected%grid(0:2, 0:3:3, 3:4) = expected%grid(5:3:-1, 1:2, 1:2)
    call mirror_memcpy(x%b(1)%k, x%b(2)%k)
    expected%b(1)%k = 2
    call check_equal(device_total(x), host_total(expected), "memcpy acts like assignment")
    call check(moved_up() + moved_down() == through_host .and. x%b(1)%k == 1, "on the device alone")
    call mirror_delete(x)
    call release(x)
    call release(expected)
  end subroutine sections_and_overlap

  subroutine whole_objects()
    type(model), target :: x, y
    character(len=300) :: message
    integer :: round, stat

    call build(x, 40)
    call build(y, 40)
    x%other => x
    y%other => y
    x%b(2)%p => x%u(2:8:3)
    y%b(2)%p => y%u(2:8:3)
    call mirror_copyin(x)
    call mirror_copyin(y)
    do round = 1, 2
      call device_add(x, 7)
      call mirror_memcpy(y, x)
      call check_equal(device_total(y), device_total(x), "every level is copied")
      call device_add(y, 1)
      call check(device_total(y) > device_total(x), "and the links stay the destination's own")
    end do
    deallocate (y%b(3)%f)
    allocate (y%b(3)%f(2), source=0.0_dp)
    call mirror_attach(y)
    call mirror_memcpy(y, x, stat=stat, errmsg=message)
    call check_error(stat, message, 8, "%b(3)%f (real(8) (2)) does not match the source "// &
                     "x%b(3)%f (real(8) (6))")
    call mirror_memcpy(x%u, x%work, stat=stat, errmsg=message)
    call check_error(stat, message, 8, "x%u (real(8) array (10)) does not match the source "// &
                     "x%work (real(8) array (7))")
    call mirror_memcpy(x%n, x%u(1), stat=stat, errmsg=message)
    call check_error(stat, message, 8, "x%n (integer(4) scalar) does not match the source "// &
                     "x%u(1) (real(8) scalar)")
    call mirror_delete(x)
    call mirror_delete(y)
    call release(x)
    call release(y)
  end subroutine whole_objects

  subroutine device_only_arrays()
    type(model), target :: x
    integer(int16), pointer :: counts(:, :, :)
    complex(real32), pointer :: waves(:)
    logical, pointer :: flags(:, :)
    character(len=300) :: message
    integer :: stat

    call mirror_allocate(counts, [2, 3, 4], lbounds=[0, -1, 4])
#ifdef __FLANG
    ! Classic flang gives a pointer remapped to no elements a wrong size.
    allocate (waves(0))
#else
    call mirror_allocate(waves, [0])
#endif
    call mirror_allocate(flags, [3_int64, 3_int64])
    call check(all(lbound(counts) == [0, -1, 4]) .and. size(counts) == 15 .and. size(waves) == 0, "bounds are as asked")
    call mirror_deallocate(counts)
    call mirror_deallocate(waves)
    call mirror_deallocate(flags)
    call mirror_allocate(waves, [1, 2], stat=stat, errmsg=message)
    call check_error(stat, message, 1, "give one integer bound for each dimension")

    call build(x, 1)
    call mirror_allocate(x%b(1)%p, [10])
    call mirror_copyin(x)
    call mirror_memcpy(x%b(1)%p, x%v)
    call mirror_update_device(x)
    call mirror_update_host(x)
    call check_equal(device_sum(x%b(1)%p), 20.0_dp, "kernels find the array by its own name")
    call mirror_update_host(x%b(1)%p, stat=stat, errmsg=message)
    call check_error(stat, message, 1, "the array exists only on the device")
    call mirror_deallocate(x%u, stat=stat, errmsg=message)
    call check_error(stat, message, 1, "not a whole array from mirror_allocate")
    call check_linked(x, 110.0_dp)
    call mirror_delete(x)
    call release(x)
  end subroutine device_only_arrays

  subroutine check_linked(x, share)
    type(model), intent(inout), target :: x
    real(dp), intent(in) :: share
    real(dp) :: before

    before = device_total(x)
    call mirror_deallocate(x%b(1)%p)
    call check_equal(before, host_total(x) + share, "and through the object")
    call check_equal(device_total(x), host_total(x), "freeing it nulls the link")
  end subroutine check_linked

  subroutine a_component_that_holds_a_device_address()
    type(model), target :: x
    real(dp), target :: other(4)

    other = 2
    call mirror_copyin(other)
    call c_f_pointer(mirror_deviceptr(other), x%u, [4])
    call mirror_copyin(x)
    call mirror_update_device(x)
    call device_add(x, 1)
    call mirror_copyout(x)
    call mirror_copyout(other)
    call check(all(nint(other) == 3), "it is left as it is")
  end subroutine a_component_that_holds_a_device_address
end module test_memcpy
