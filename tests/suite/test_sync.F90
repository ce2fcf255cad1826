!> Declared accesses move only stale bytes.
module test_sync
  use, intrinsic :: iso_fortran_env, only: int64
  use checks, only: check, check_equal, moved_up, moved_down
  use fmirror, only: mirror_copyin, mirror_create, mirror_delete, mirror_update_device, mirror_sync_device, &
                     mirror_sync_host, mirror_read, mirror_write
  use models, only: model, build, release, host_total, device_total, device_fill
  implicit none
  private
  public :: run_sync

contains

  subroutine run_sync()
    call only_stale_blocks_move()
  end subroutine run_sync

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
