!> A variable under `declare target link` is on the device only while it is mapped. Its mirror must be that mapping.
program link_variable
  use checks, only: dp, check, check_nothing_left
  use fmirror, only: mirror_copyin, mirror_copyout, mirror_delete, mirror_update_device
  use link_table, only: table, add_on_device
  implicit none
  integer :: round

  do round = 1, 2
    table = round
    call mirror_copyin(table)
    call add_on_device(10.0_dp)
    call check(all(nint(table) == round), "the host is not touched")
    table(1) = 100
    call mirror_update_device(table(1:1))
    call mirror_copyout(table)
    call check(nint(table(1)) == 100 .and. all(nint(table(2:)) == round + 10), "a device routine finds the mirror")
    call check_nothing_left()
  end do
  table = 1
  !$omp target data map(tofrom: table)
  call mirror_copyin(table)
  call add_on_device(1.0_dp)
  call mirror_delete(table)
  !$omp end target data
  call check(all(nint(table) == 2), "a mirror uses the copy that a directive made before it")
end program link_variable
