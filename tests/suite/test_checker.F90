!> FMIRROR_DEBUG=2 finds a call that would overwrite newer values. FMIRROR_WARNINGS=error brings them here.
module test_checker
  use checks, only: dp, check, check_equal, check_error
  use fmirror, only: mirror_check, mirror_copyin, mirror_copyout, mirror_delete, mirror_sync_device, mirror_sync_host, &
                     mirror_update_device, mirror_update_host, mirror_write
  use models, only: build, device_add, device_fill, device_sum, device_total, host_total, model, release
  implicit none
  private
  public :: run_checker

contains

  subroutine run_checker()
    call forgotten_updates()
    call correct_programs()
  end subroutine run_checker

  subroutine forgotten_updates()
    type(model), target :: x
    character(len=400) :: message
    integer :: stat, differences

    call build(x, 3)
    call mirror_copyin(x)
    call device_fill(x%work, 4)
    x%work(1) = 0
    call mirror_update_device(x, stat=stat, errmsg=message)
    call check_error(stat, message, 16, "%work: a kernel has changed it, and this upload overwrites that")
    call mirror_update_host(x%work(2:))
    call check_equal(sum(x%work), 24.0_dp, "nothing was lost")
    call mirror_update_device(x%work)
    call device_fill(x%u, 6)
    x%b(2)%fixed(3) = -1
    call mirror_check(x, differences)
    call mirror_copyout(x, stat=stat, errmsg=message)
    call check_error(stat, message, 16, "%b(2)%fixed: the host has changed it, and this download overwrites that")
    call mirror_copyout(x, arrays_only=.true.)
    call check(differences == 2 .and. nint(x%b(2)%fixed(3)) == -1 .and. nint(x%u(1)) == 6, "both sides keep their news")
    call release(x)
  end subroutine forgotten_updates

  subroutine correct_programs()
    type(model), target :: x
    integer :: step

    call build(x, 3)
    call mirror_copyin(x, create="work")
    do step = 1, 3
      call device_fill(x%work, step)
      call device_add(x, 1)
      call mirror_update_host(x, skip="work")
      x%grid(0, :, :) = 0
      call mirror_update_device(x)
      call device_fill(x%v, step)
      x%v = -step
      call mirror_update_device(x%v)
    end do
    do step = 1, 3
      x%inner%k = x%inner%k + 1
      call device_add(x, 1)
      call mirror_update_host(x, only="b, grid, u")
    end do
    call mirror_update_device(x, only="inner")
    call mirror_sync_host(x%work)
    x%work(:) = 1
    call mirror_sync_device(x%work)
    call mirror_sync_host(x%v)
    x%v = 8
    call mirror_sync_device(x%v, access=mirror_write)
    call device_fill(x%v, 2)
    call mirror_sync_host(x%v)
    call mirror_sync_device(x)
    call check_equal(device_total(x) + device_sum(x%v), host_total(x) + 20, "the sides agree, and no call has warned")
    call mirror_delete(x)
    call release(x)
  end subroutine correct_programs
end module test_checker
