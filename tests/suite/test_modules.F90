!> `module=` in place of an object.
module test_modules
  use checks, only: dp, check, check_equal, check_error, moved_up
  use fmirror, only: mirror_attach, mirror_check, mirror_copyin, mirror_copyout, mirror_create, mirror_delete, mirror_inner, &
                     mirror_is_present, mirror_read, mirror_report, mirror_sync_device, mirror_sync_host, &
                     mirror_update_device, mirror_update_host
  use models, only: device_fill, device_sum
  use table_clouds, only: layer, optional_table, overlap, scheme
  use table_gases, only: bands, gas_count, read_weights, secret_of, set_secret, spectrum, view, weights
  implicit none
  private
  public :: run_modules

  !> The private variable of table_gases.
  real(dp), pointer :: secret(:) => null()

contains

  subroutine run_modules()
#if defined(__flang__)
    character(len=300) :: message
    integer :: stat

    call mirror_copyin(module="table_*", stat=stat, errmsg=message)
    call check_error(stat, message, 2, "pass each variable to a call of its own")
#else
    call fill()
    call round_trip()
    call paths()
    call reallocation()
    call counts()
    call pointers_between_variables()
    call mistakes()
    deallocate (spectrum, bands, scheme)
#endif
  end subroutine run_modules

#if !defined(__flang__)
  subroutine fill()
    weights = 1
    gas_count = 4
    call set_secret(3)
    secret => secret_of()
    allocate (spectrum(0:9), source=2.0_dp)
    view => spectrum(2:4)
    allocate (bands(2))
    allocate (bands(2)%k(5), source=4.0_dp)
    scheme = "max-random"
  end subroutine fill

  subroutine round_trip()
    real(dp) :: total
    integer :: differences

    call mirror_copyin(module="Table_Gases, table_cl*")
    call check(mirror_is_present(gas_count) .and. mirror_is_present(scheme), "scalars and strings are mirrored")
    weights = 5
    call check_equal(device_sum(weights), 4.0_dp, "a fixed array, which a directive declares")
    call check_equal(device_sum(secret), 6.0_dp, "a private variable")
    call check_equal(device_sum(bands(2)%k), 20.0_dp, "a component")
    call mirror_check(module="table_*", differences=differences)
    call check(differences == 1, "the check finds the one change")
    call mirror_update_device(module="table_*")
    total = 20
#if defined(REAL_GPU)
    !$acc parallel num_gangs(1) copy(total)
    total = read_weights()
    !$acc end parallel
#endif
    call check_equal(total + read_weights(), 40.0_dp, "a device routine reads it")
    call device_fill(view, 7)
    call mirror_update_host(module="table_gases")
    call check_equal(sum(spectrum), 35.0_dp, "a pointer shares its target's mirror")
    call mirror_sync_host(module="table_gases")
    secret = 9
    call mirror_sync_device(module="table_gases", access=mirror_read)
    call check_equal(device_sum(secret), 18.0_dp, "a sync sends what the host declared to write")
    call device_fill(bands(2)%k, 1)
    call mirror_report(module="table_gases")
    call mirror_copyout(module="table_*")
    call check(nint(sum(bands(2)%k)) == 5 .and. .not. mirror_is_present(spectrum), "a copyout returns and frees")
  end subroutine round_trip

  subroutine paths()
    spectrum(:) = 2
    call mirror_copyin(module="table_gases", skip="bands%k, view, secret")
    call check(mirror_is_present(bands) .and. .not. mirror_is_present(bands(2)%k), "a path starts at the variable's name")
    call check(.not. mirror_is_present(secret), "or names a variable")
    spectrum(:) = 3
    weights = 6
    call mirror_update_device(module="table_gases", only="spec*")
    call check_equal(device_sum(spectrum) + device_sum(weights), 50.0_dp, "only narrows an update")
    call mirror_update_host(module="table_gases", arrays_only=.true.)
    call check(nint(weights(1)) == 6, "arrays_only spares fixed arrays")
    call device_fill(spectrum, 8)
    call mirror_copyout(module="table_gases", skip="spectrum")
    call check(nint(spectrum(0)) == 3 .and. nint(weights(1)) == 5, "a copyout leaves out what it skips")
    call check(.not. mirror_is_present(spectrum), "and frees it all the same")
  end subroutine paths

  subroutine reallocation()
    real(dp), target, save :: other(3)
    character(len=300) :: message
    integer :: stat

    other = 1
    call mirror_copyin(module="table_*")
    allocate (optional_table(6), source=2.0_dp)
    call mirror_update_host(module="table_*")
    call mirror_attach(module="table_*")
    call check_equal(device_sum(optional_table), 12.0_dp, "an attach brings a variable that was allocated late")
    deallocate (optional_table)
    allocate (optional_table(50), source=1.0_dp)
    call mirror_update_host(module="table_*", stat=stat, errmsg=message)
    call check_error(stat, message, 6, "optional_table: it was reallocated")
    view => other
    call mirror_update_device(module="table_*")
    call check_equal(device_sum(optional_table) + device_sum(other), 53.0_dp, "an update follows")
    view => spectrum(2:4)
    deallocate (optional_table)
    call mirror_delete(module="table_*")
    call check(.not. mirror_is_present(other), "a delete lets go of what a pointer has left")
  end subroutine reallocation

  subroutine counts()
    integer(kind(moved_up())) :: before

    call mirror_copyin(spectrum)
    before = moved_up()
    call mirror_create(module="table_gases", only="spectrum, secret")
    call check(moved_up() == before .and. mirror_is_present(secret), "a create gives storage")
    call mirror_copyin(module="table_gases")
    call mirror_delete(module="table_gases")
    call check(mirror_is_present(secret) .and. .not. mirror_is_present(bands), "each call has its own count")
    call mirror_copyin(module="table_gases")
    call mirror_delete(module="table_gases", finalize=.true.)
    call check(.not. mirror_is_present(secret), "finalize ends them all")
    call mirror_delete(spectrum)
  end subroutine counts

  subroutine pointers_between_variables()
    real(dp), target, save :: outside(2)
    integer :: round

    allocate (layer%k(10), source=1.0_dp)
    overlap(3)%shared => layer%k(2:3)
    overlap(4)%shared => outside
    outside = 0
    do round = 1, 2
      if (round == 1) call mirror_copyin(module="table_clouds")
      if (round == 2) call mirror_copyin(module="table_clouds", pointers=mirror_inner)
      call check(mirror_is_present(outside) .eqv. round == 1, "only mirror_inner leaves a pointer to the outside")
      call device_fill(layer%k, 1 + round)
      call mirror_update_host(overlap)
      call check(nint(sum(layer%k)) == 10 + 2*round, "a record points into a variable that comes after it")
      call mirror_delete(module="table_clouds")
    end do
    nullify (overlap(3)%shared, overlap(4)%shared)
    deallocate (layer%k)
  end subroutine pointers_between_variables

  subroutine mistakes()
    character(len=300) :: message
    integer :: stat

    call mirror_copyin(module="table_gases, table_cluods", stat=stat, errmsg=message)
    call check_error(stat, message, 4, "'table_cluods' matches no module; did you mean 'table_clouds'?")
    call mirror_copyin(module="table_gases", skip="spectrun", stat=stat, errmsg=message)
    call check_error(stat, message, 4, "did you mean 'spectrum'?")
    call mirror_update_device(module="table_gases", stat=stat, errmsg=message)
    call check_error(stat, message, 6, "call mirror_copyin on its module first")
    call mirror_update_host(module="table_gases", if_present=.true.)
    call mirror_copyout(module="table_gases", if_present=.true.)
    call mirror_delete(module="table_gases")

    call mirror_copyin(module="table_gases")
    weights = 5
    bands(2)%k = [1, 2]
    call mirror_update_host(module="table_gases", stat=stat, errmsg=message)
    call check_error(stat, message, 6, "%k: it was reallocated")
    call check(all(nint(weights) == 5), "an error in a later variable comes before an earlier one moves")
    call mirror_delete(module="table_gases")
  end subroutine mistakes
#endif
end module test_modules
