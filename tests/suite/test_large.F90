!> Sizes beyond 32 bits.
module test_large
  use, intrinsic :: iso_fortran_env, only: int64
  use checks, only: dp, check, check_equal, check_error, resident_kib
  use fmirror, only: mirror_copyin, mirror_copyout, mirror_delete, mirror_allocate, mirror_deallocate, &
                     mirror_is_present, mirror_all, mirror_root
  use models, only: state, model, build, release, host_total, device_total, device_sum, device_fill
  implicit none
  private
  public :: run_large

contains

  subroutine run_large()
    call a_block_over_4_gib()
    call device_only_arrays_take_no_host_memory()
    call running_out_of_memory()
  end subroutine run_large

  subroutine a_block_over_4_gib()
    type(model), target :: x
    integer(int64), parameter :: length = 2_int64**29 + 100

    allocate (x%work(length))
    x%work(:) = 1
    x%work(length) = 5
    call mirror_copyin(x)
    x%work(length) = 0
    call check_equal(device_sum(x%work(length - 2:)), 7.0_dp, "the far end arrives")
    call device_fill(x%work(length - 1:length - 1), 3)
    call mirror_copyout(x)
    call check_equal(sum(x%work), length + 6.0_dp, "and comes back")
  end subroutine a_block_over_4_gib

  subroutine device_only_arrays_take_no_host_memory()
    real(dp), pointer :: p(:)
    integer(int64), parameter :: length = 5000000000_int64
    integer(int64) :: before

    before = resident_kib()
    call mirror_allocate(p, [length])
    call device_fill(p(length - 9:), 2)
    call check_equal(device_sum(p(length - 9:)), 20.0_dp, "all 40 GB can be addressed")
    call check(resident_kib() - before < 100000, "and none of it is resident")
    call mirror_deallocate(p)
  end subroutine device_only_arrays_take_no_host_memory

  subroutine running_out_of_memory()
    type(model), target :: x
    real(dp), pointer :: p(:)
    character(len=300) :: message
    integer :: stat, held, i
    integer(int64) :: length
    type(state) :: hoard(200)

    held = 0
    length = 2_int64**35
    do while (length >= 2**21)
      call mirror_allocate(p, [length], stat=stat)
      if (stat /= 0) length = length/2
      if (stat /= 0) cycle
      held = held + 1
      hoard(held)%p => p
    end do
    call build(x, 3)
    deallocate (x%work)
    allocate (x%work(2**24), source=1.0_dp)
    do i = mirror_all, mirror_root
      call mirror_copyin(x, publish=i, stat=stat, errmsg=message)
      call check_error(stat, message, 10, "the device has no room for")
      call check(.not. mirror_is_present(x%grid), "nothing is left behind")
    end do
    do i = 1, held
      call mirror_deallocate(hoard(i)%p)
    end do
    call mirror_copyin(x)
    call check_equal(device_total(x), host_total(x), "a retry succeeds")
    call mirror_delete(x)
    call release(x)
  end subroutine running_out_of_memory
end module test_large
