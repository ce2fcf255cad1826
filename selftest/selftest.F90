!> Checks this compiler, runtime and device, and prints a table for a bug report.
!> Build it with your own OpenACC or OpenMP flags to check those.
program selftest
  use, intrinsic :: iso_fortran_env, only: compiler_options, compiler_version, dp => real64
  use fmirror, only: mirror_allocate, mirror_attach, mirror_check, mirror_copyin, mirror_deallocate, mirror_delete, &
                     mirror_device_name, mirror_memcpy, mirror_update_device, mirror_update_host, mirror_wait, &
                     mirror_statistics, mirror_totals
  implicit none

  type :: cell
    real(dp), allocatable :: f(:, :)
  end type cell

  type :: mesh
    type(cell), allocatable :: cells(:)
    real(dp), pointer :: old(:) => null(), new(:) => null()
  end type mesh

  type(mesh), target :: x
  real(dp), pointer :: spare(:)
  character(len=400) :: device, message
  integer :: i, stat, differences, failures
  logical :: is_separate

  failures = 0
  print "(2a)", "compiler  ", compiler_version()
  print "(2a)", "flags     ", compiler_options()
  call mirror_device_name(device, stat=stat, errmsg=message)
  print "(2a)", "device    ", trim(device)
  is_separate = device(1:4) /= "host"
  call row("the device opens", .true.)

  allocate (x%cells(50))
  allocate (x%old(8), x%new(8), source=1.0_dp)
  do i = 1, 50
    allocate (x%cells(i)%f(0:3, i), source=real(i, dp))
  end do
  call mirror_copyin(x, stat=stat, errmsg=message)
  call row("descriptors and types are understood", .true.)
  if (failures > 0) error stop 1

  call double_on_device(x)
  call row("kernels run where the mirror is", (nint(x%cells(50)%f(0, 1)) == 50) .eqv. is_separate)
  call mirror_update_host(x%cells(50)%f(3:0:-2, 2:4), stat=stat, errmsg=message)
  call row("a strided section moves alone", count(x%cells(50)%f > 99) == merge(6, 200, is_separate))
  call mirror_update_host(x, stat=stat, errmsg=message)
  call row("results come back", all(nint(x%cells(7)%f) == 14))

  call mirror_allocate(spare, [8], stat=stat, errmsg=message)
  call row("a device-only array is made", .true.)
  if (stat == 0) then
    call mirror_memcpy(spare, x%cells(8)%f(0, :), stat=stat, errmsg=message)
    if (stat == 0) call mirror_memcpy(x%new, spare, stat=stat, errmsg=message)
    call mirror_deallocate(spare)
  end if
  spare => x%old
  x%old => x%new
  x%new => spare
  if (stat == 0) call mirror_attach(x, stat=stat, errmsg=message)
  if (stat == 0) call mirror_update_host(x, stat=stat, errmsg=message)
  call row("device copies and pointer swaps", all(nint(x%old) == 16))

  x%new = 3
  call mirror_update_device(x, async=1, stat=stat, errmsg=message)
  if (stat == 0) call mirror_wait(1, stat=stat, errmsg=message)
  if (stat == 0) call mirror_check(x, differences, stat=stat, errmsg=message)
  call row("a queued upload arrives, with every link", differences == 0)
  call mirror_delete(x, stat=stat, errmsg=message)
  call row("the mirror is freed", .true.)
  call say_whether_frees_are_seen()
  if (failures > 0) error stop 1

contains

  !> A program works without the link-time wrappers too, so their absence is no failure.
  subroutine say_whether_frees_are_seen()
    real(dp), allocatable :: probe(:)
    type(mirror_totals) :: totals

    allocate (probe(8), source=0.0_dp)
    call mirror_copyin(probe)
    deallocate (probe)
    call mirror_statistics(totals)
    if (totals%blocks == 0) then
      print "(a)", "frees     seen"
    else
      print "(a)", "frees     not seen; see docs/lifetimes.md for what that weakens, and docs/installing.md for the link flags"
    end if
  end subroutine say_whether_frees_are_seen

  subroutine double_on_device(x)
    type(mesh), intent(inout) :: x
    integer :: i, j, k

#ifdef _OPENACC
    !$acc parallel loop present(x)
#else
    !$omp target teams distribute
#endif
    do i = 1, 50
      do k = 1, i
        do j = 0, 3
          x%cells(i)%f(j, k) = 2*x%cells(i)%f(j, k)
        end do
      end do
    end do
  end subroutine double_on_device

  subroutine row(what, holds)
    character(len=*), intent(in) :: what
    logical, intent(in) :: holds

    if (stat == 0 .and. holds) then
      print "(2a)", "ok        ", what
    else
      print "(2a)", "FAILED    ", what
      if (stat /= 0) print "(10x, a)", trim(message)
      failures = failures + 1
    end if
  end subroutine row
end program selftest
