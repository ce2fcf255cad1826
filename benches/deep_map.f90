!> The second peer: gfortran 15's automatic OpenMP deep map. Each map is a first one.
program deep_map
  use shapes, only: dp, forest, grow, lap, lengths, names, now, records, verify, wipe
  implicit none
  type(forest) :: x
  real(dp) :: best(2), start
  integer :: shape, round

  do shape = 1, size(names)
    call grow(x, records(shape), lengths(shape))
    best = huge(1.0_dp)
    do round = 1, merge(2, 5, shape >= 5)
      start = now()
      !$omp target enter data map(to: x)
      call lap(best(1), start)
      call wipe(x)
      ! One exit does the work of an update and a delete.
      start = now()
      !$omp target exit data map(from: x)
      call lap(best(2), start)
      call verify(x)
    end do
    print "(a, 2x, a, 2f11.3, 11x, f11.3)", names(shape), "omp  ", best, sum(best)
  end do
end program deep_map
