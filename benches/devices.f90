!> Round trips of new objects in an OpenMP program, to compare the devices that FMIRROR_DEVICE chooses.
program devices
  use fmirror, only: mirror_copyin, mirror_copyout, mirror_device_name
  use shapes, only: after_pause, dp, forest, grow, lengths, median, names, now, records, verify, wipe
  implicit none
  integer, parameter :: rounds = 7
  type(forest), allocatable :: x
  character(len=100) :: device
  real(dp) :: times(rounds, 2), start
  integer :: shape, round, launches

  ! After a program's first kernel, downloads also check the links.
  launches = 0
  !$omp target map(launches)
  launches = launches + 1
  !$omp end target
  call mirror_device_name(device)
  print "(a)", trim(device), "shape      in ms    out ms   trip ms"
  do shape = 1, size(names)
    do round = 1, rounds
      allocate (x)
      call grow(x, records(shape) - mod(round, 1 + records(shape)/17), lengths(shape))
      start = after_pause()
      call mirror_copyin(x)
      times(round, 1) = 1000*(now() - start)
      call wipe(x)
      start = after_pause()
      call mirror_copyout(x)
      times(round, 2) = 1000*(now() - start)
      call verify(x)
      deallocate (x)
    end do
    print "(a, 3f10.3)", names(shape), median(times(:, 1)), median(times(:, 2)), median(sum(times, 2))
  end do
end program devices
