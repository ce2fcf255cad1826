!> Declared accesses move only stale bytes.
module test_sync
  use, intrinsic :: iso_fortran_env, only: int64
  use checks, only: dp, check, check_equal, moved_up, moved_down
  use fmirror, only: mirror_copyin, mirror_create, mirror_delete, mirror_update_device, mirror_sync_device, &
                     mirror_sync_host, mirror_read, mirror_write, mirror_memcpy
  use models, only: model, build, release, host_total, device_total, device_fill, device_sum
  implicit none
  private
  public :: run_sync

contains

  subroutine run_sync()
    call only_stale_blocks_move()
    call a_memcpy_is_a_write_on_the_device()
  end subroutine run_sync

  subroutine a_memcpy_is_a_write_on_the_device()
    real(dp), target :: a(10), created(10), copied(10)

    a = 1
    created = -7
    copied = -7
    call mirror_copyin(a)
    call mirror_create(created)
    call mirror_copyin(copied)
    call mirror_memcpy(created, a)
    call mirror_sync_device(created, mirror_read)
    call check_equal(device_sum(created), 10.0_dp, "a sync does not undo it")
    call mirror_memcpy(copied(3:5), a(1:3))
    call check(all(copied < 0), "the host is not touched")
    call mirror_sync_host(copied, mirror_read)
    call check(count(copied > 0) == 3, "and a sync brings it to the host")
    call mirror_delete(a)
    call mirror_delete(created)
    call mirror_delete(copied)
  end subroutine a_memcpy_is_a_write_on_the_device

  subroutine only_stale_blocks_move()
    type(model), target :: x
    integer(int64) :: up, down

    call build(x, 5)
    call mirror_copyin(x)
    up = moved_up()
    down = moved_down()
    call mirror_sync_device(x, mirror_read)
    call mirror_sync_host(x, mirror_read)
    call mirror_sync_device(x%u)
    call check(moved_up() == up .and. moved_down() == down, "nothing is stale after a copyin")
    call device_fill(x%u, 4)
    call mirror_sync_host(x, mirror_read)
    call mirror_sync_host(x, mirror_read)
    call check(moved_down() - down == 80 .and. nint(x%u(10)) == 4, "a declared write comes back, once")

    call mirror_sync_host(x%grid(:, :, 2), mirror_write)
    x%grid(:, :, 2) = 0
    call mirror_sync_device(x%v, mirror_write)
    call device_fill(x%v, 6)
    call mirror_sync_device(x, mirror_read)
    call check(moved_up() - up == 8*30, "a section makes only its own bytes stale")
    call mirror_sync_host(x)
    call check(moved_down() - down == 160, "each side keeps its own")
    call check_equal(device_total(x), host_total(x), "and both agree")
    x%b(2)%k = 99
    call mirror_sync_device(x, mirror_read)
    call check_equal(device_total(x), host_total(x), "readwrite is the default")
    call mirror_sync_host(x)
    call mirror_update_device(x)
    up = moved_up()
    call mirror_sync_device(x, mirror_read)
    call check(moved_up() == up, "an update leaves nothing stale")
    call mirror_delete(x)

    call mirror_create(x)
    call mirror_sync_device(x, mirror_read)
    call check_equal(device_total(x), host_total(x), "storage that was never copied is stale")
    call mirror_delete(x)
    call release(x)
  end subroutine only_stale_blocks_move
end module test_sync
