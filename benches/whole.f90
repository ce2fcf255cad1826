!> bench_whole [FOLDER]: files against unformatted streams and, with FMIRROR_DEVICE=cuda, packs against downloads.
!> Each figure is a median.

program whole
  use, intrinsic :: iso_c_binding, only: c_int
  use, intrinsic :: iso_fortran_env, only: int8
  use fmirror, only: mirror_copyin, mirror_delete, mirror_device_name, mirror_load, mirror_pack, mirror_save, mirror_unpack, &
                     mirror_update_host
  use shapes, only: after_pause, dp, forest, grow, lengths, median, names, now, records, verify, wipe
  implicit none
  integer, parameter :: rounds = 5
  character(len=200) :: folder, device
  interface
    subroutine sync() bind(c)
      implicit none
    end subroutine sync
    function peak_kib() result(kib) bind(c, name="bench_peak_kib")
      import :: c_int
      implicit none
      integer(c_int) :: kib
    end function peak_kib
  end interface

  folder = "."
  if (command_argument_count() > 0) call get_command_argument(1, folder)
  call mirror_device_name(device)
  print "(a)", trim(device)
  call time_a_block()
  print "(a)", "  leaves   length   ms: stream write, with sync, save | stream read, load | pack, unpack | more MiB at the peak"
  call time_files(16, 8000000)
  call time_files(100000, 16)
  call time_files(1000000, 16)
  if (device(1:4) /= "host") call time_packs()

contains

  subroutine time_a_block()
    integer, parameter :: repeats = 10000
    type(forest) :: x, y
    integer(int8), allocatable :: bytes(:)
    real(dp) :: times(rounds), start
    integer :: round, i

    call grow(x, 4, 128)
    do round = 1, rounds
      start = now()
      do i = 1, repeats
        call mirror_pack(x, bytes)
        call mirror_unpack(y, bytes)
      end do
      times(round) = 1.0e6_dp*(now() - start)/repeats
    end do
    call verify(y)
    print "(a, f8.2, a)", "a pack and an unpack of 4 KB:", median(times), " us"
  end subroutine time_a_block

  subroutine time_files(count, length)
    integer, intent(in) :: count, length
    type(forest) :: x
    integer(int8), allocatable :: bytes(:)
    character(len=:), allocatable :: file, stream
    real(dp) :: times(rounds, 7), start
    integer :: round, unit, i, peak

    file = trim(folder)//"/bench.h5"
    stream = trim(folder)//"/bench.bin"
    call grow(x, count, length)
    peak = peak_kib()
    do round = 1, rounds
      start = now()
      open (newunit=unit, file=stream, access="stream", action="readwrite", status="replace")
      do i = 1, count
        call put(unit, x%b(i)%tag, length, x%b(i)%f)
      end do
      flush (unit)
      times(round, 1) = now() - start
      call sync()
      times(round, 2) = now() - start
      start = now()
      rewind (unit)
      do i = 1, count
        call get(unit, x%b(i)%tag, length, x%b(i)%f)
      end do
      times(round, 4) = now() - start
      close (unit, status="delete")
      start = now()
      call mirror_save(x, file)
      times(round, 3) = now() - start
      call wipe(x)
      start = now()
      call mirror_load(x, file)
      times(round, 5) = now() - start
      open (newunit=unit, file=file, action="readwrite")
      close (unit, status="delete")
    end do
    call verify(x)
    peak = peak_kib() - peak
    do round = 1, rounds
      start = now()
      call mirror_pack(x, bytes)
      times(round, 6) = now() - start
      start = now()
      call mirror_unpack(x, bytes)
      times(round, 7) = now() - start
    end do
    print "(2i9, 7f9.1, i7)", count, length, [(1000*median(times(:, i)), i=1, 7)], peak/1024
  end subroutine time_files

  !> gfortran writes a plain array at once, but a component one element at a time.
  subroutine put(unit, tag, length, f)
    integer, intent(in) :: unit, tag, length
    real(dp), intent(in) :: f(length)

    write (unit) tag, f
  end subroutine put

  subroutine get(unit, tag, length, f)
    integer, intent(in) :: unit, length
    integer, intent(out) :: tag
    real(dp), intent(out) :: f(length)

    read (unit) tag, f
  end subroutine get

  subroutine time_packs()
    type(forest) :: x
    integer(int8), allocatable :: bytes(:)
    real(dp) :: times(rounds, 2), start
    integer :: shape, round

    print "(a)", "shape   ms: mirror_update_host, mirror_pack"
    do shape = 1, size(names)
      call grow(x, records(shape), lengths(shape))
      call mirror_copyin(x)
      do round = 1, rounds
        start = after_pause()
        call mirror_update_host(x)
        times(round, 1) = now() - start
      end do
      do round = 1, rounds
        start = after_pause()
        call mirror_pack(x, bytes)
        times(round, 2) = now() - start
      end do
      call mirror_delete(x)
      print "(a, 2f10.2)", names(shape), 1000*median(times(:, 1)), 1000*median(times(:, 2))
    end do
  end subroutine time_packs
end program whole
