!> Packing, unpacking, saving, loading and checking whole objects.
module test_whole
  use, intrinsic :: iso_c_binding, only: c_associated, c_int, c_loc
  use, intrinsic :: iso_fortran_env, only: int8
  use checks, only: dp, check, check_equal, check_error, check_nothing_left
  use fmirror, only: mirror_check, mirror_copyin, mirror_copyout, mirror_delete, mirror_load, mirror_pack, mirror_save, &
                     mirror_unpack, mirror_update_host
  use models, only: model, build, release, device_add, device_fill, device_sum, device_total, host_total
  use specimens, only: specimen, cell, fill_specimen, check_specimen, release_specimen, finalized
  implicit none
  private
  public :: run_whole

  type :: patch
    real(dp) :: dt = 0
    real(dp), allocatable :: u(:), table(:), work(:)
    type(patch), pointer :: neighbour => null()
  end type patch

  type :: views
    real(dp), pointer :: left(:) => null(), right(:) => null()
  end type views

  character(len=40) :: file
  character(len=400) :: message
  integer :: stat

  interface
    function process_id() result(number) bind(c, name="getpid")
      import :: c_int
      implicit none
      integer(c_int) :: number
    end function process_id
  end interface

contains

  subroutine run_whole()
    integer :: unit

    write (file, "(a, i0, a)") "whole-", process_id(), ".h5"
    call everything_is_carried(through_file=.false.)
    call everything_is_carried(through_file=.true.)
    call storage_that_fits_stays()
    call pointers_that_overlap()
    call the_devices_values(5)
    call the_devices_values(600)
    call arrays_of_every_size(empty=.false.)
    call arrays_of_every_size(empty=.true.)
    call a_mirror_follows()
    call owners()
    call parts_that_are_mirrored_alone()
    call bad_buffers()
    call names_and_selections()
    call checks_with_tolerances()
    open (newunit=unit, file=file, action="readwrite")
    close (unit, status="delete")
    call check_nothing_left()
  end subroutine run_whole

  subroutine everything_is_carried(through_file)
    logical, intent(in) :: through_file
    type(specimen), allocatable, target :: x, y
    type(cell), allocatable :: moved(:), copied(:)
    integer(int8), allocatable :: bytes(:)
    integer :: n

    allocate (y)
    ! It grows, and then shrinks.
    do n = 4, 10, 3
      allocate (x)
      call fill_specimen(x, modulo(n - 3, 7) + 3)
      if (n == 7) allocate (y%absent(3))
      if (through_file) then
        call mirror_save(x, file)
        call mirror_load(y, file)
      else
        call mirror_pack(x, bytes)
        call mirror_unpack(y, bytes)
      end if
      call release_specimen(x)
      deallocate (x)
      call check_specimen(y, modulo(n - 3, 7) + 3)
    end do
    call release_specimen(y)
    call move_alloc(y%cells, moved)
    allocate (copied, source=moved)
    deallocate (moved(3)%f)
    y%title = y%title//"s"
    call check(size(copied(3)%f) == 3 .and. y%title == "ttts", "what was allocated is the program's own")
    finalized = 0
    deallocate (y)
    call check(finalized == 1, "and is finalized")
  end subroutine everything_is_carried

  subroutine storage_that_fits_stays()
    type(specimen), allocatable, target :: x, y
    integer(int8), allocatable :: bytes(:)
    real(dp), pointer :: grid(:, :), own(:)

    allocate (x, y)
    call fill_specimen(x, 4)
    call fill_specimen(y, 4)
    grid => y%grid
    own => y%own
    grid(:, :) = 0
    y%cells(1)%handle = c_loc(grid)
    call mirror_pack(x, bytes)
    call mirror_unpack(y, bytes)
    call check_specimen(y, 4)
    call check(associated(grid, y%grid) .and. associated(own, y%own), "pointers to storage that fits stay valid")
    call check(c_associated(y%cells(1)%handle, c_loc(grid)), "a c_ptr is left as it is")
    ! Its target is the right size, but is another component.
    y%own => y%cells(4)%f
    call mirror_unpack(y, bytes)
    call check_specimen(y, 4)
    deallocate (own)
    call release_specimen(x)
    call release_specimen(y)
  end subroutine storage_that_fits_stays

  subroutine pointers_that_overlap()
    type(views) :: x
    ! In the end neither of its pointers has all of their storage, so that cannot be deallocated.
    type(views), save :: y
    real(dp), target :: outside(9)
    real(dp), pointer :: all_of_it(:)
    integer(int8), allocatable :: bytes(:)
    integer :: i

    outside = [(i, i=1, 9)]
    x%left => outside(1:9:4)
    call mirror_pack(x, bytes)
    call mirror_unpack(y, bytes)
    call check(all(nint(y%left) == [1, 5, 9]) .and. .not. associated(y%right), "a view of an outside array brings its elements")
    deallocate (y%left)
    x%left => outside(2:4)
    x%right => outside
    call mirror_pack(x, bytes)
    call mirror_unpack(y, bytes)
    call check(associated(y%left, y%right(2:4)), "a later pointer may have all of an earlier one's target")
    all_of_it => y%right
    x%left => outside(1:5)
    x%right => outside(9:3:-2)
    call mirror_pack(x, bytes)
    call mirror_unpack(y, bytes)
    y%left(5) = 50
    call check(all(nint(y%right) == [9, 7, 50, 3]), "pointers that overlap in part still do")
    deallocate (all_of_it)
  end subroutine pointers_that_overlap

  subroutine the_devices_values(records)
    integer, intent(in) :: records
    type(model), target :: x, y, z
    integer(int8), allocatable :: bytes(:)
    real(dp) :: before
    integer :: differences

    call build(x, records)
    call mirror_copyin(x)
    call device_add(x, 1000)
    before = host_total(x)
    call mirror_pack(x, bytes)
    call mirror_save(x, file)
    call check_equal(host_total(x), before, "the host's values stay")
    call mirror_unpack(y, bytes)
    call mirror_load(z, file)
    call check_equal(host_total(y), device_total(x), "a pack has the device's values")
    call check_equal(host_total(z), device_total(x), "and so has a file")
    call mirror_check(x, differences, file=file)
    call check(differences == 0, "a check compares those")
    call mirror_delete(x)
    call release(x)
    call release(y)
    call release(z)
  end subroutine the_devices_values

  !> Long arrays get their checksum on the way, and short ones afterwards.
  subroutine arrays_of_every_size(empty)
    logical, intent(in) :: empty
    integer, parameter :: lengths(0:4) = [3, 2048, 1, 9001, 16]
    type(patch), allocatable, target :: x(:), y(:)
    integer(int8), allocatable :: bytes(:)
    integer :: i

    allocate (x(300), y(300))
    do i = 1, size(x)
      if (mod(i, 7) /= 1) allocate (x(i)%u(i:i - 1 + lengths(mod(i, 5))), source=real(i, dp))
      allocate (x(i)%table(merge(0, 2, empty .and. mod(i, 9) == 0)), source=0.5_dp*i)
    end do
    call mirror_copyin(x)
    do i = 1, size(x)
      if (allocated(x(i)%u)) x(i)%u(:) = -1
    end do
    call mirror_pack(x, bytes)
    call mirror_copyout(x)
    call mirror_unpack(y, bytes)
    do i = 1, size(x)
      call check(allocated(y(i)%u) .eqv. allocated(x(i)%u), "only the allocated arrays arrive")
      call check(size(y(i)%table) == size(x(i)%table) .and. all(nint(2*y(i)%table) == i), "the empty ones too")
      if (.not. allocated(y(i)%u)) cycle
      call check(lbound(y(i)%u, 1) == i .and. size(y(i)%u) == size(x(i)%u), "with their bounds")
      call check(all(nint(y(i)%u) == i), "and the device's values")
    end do
  end subroutine arrays_of_every_size

  subroutine a_mirror_follows()
    type(model), target :: x, y
    integer(int8), allocatable :: bytes(:)
    integer :: records, differences

    call build(y, 6)
    call mirror_copyin(y)
    do records = 6, 9, 3
      call build(x, records)
      x%b%k = -3
      call device_add(y, 1000)
      call mirror_pack(x, bytes)
      call mirror_unpack(y, bytes)
      call check_equal(device_total(y), host_total(x), "the mirror has the unpacked values")
      call mirror_check(y, differences)
      call check(differences == 0, "and structure")
      call release(x)
    end do
    call mirror_delete(y)
    call release(y)
  end subroutine a_mirror_follows

  subroutine owners()
    type(patch), target :: x, y, other
    integer(int8), allocatable :: bytes(:)
    integer :: differences

    allocate (x%u(3), x%table(3), x%work(3), y%u(3), y%work(3), other%u(100000), source=1.0_dp)
    x%neighbour => other
    y%neighbour => x
    call mirror_copyin(x, input="dt, table", scratch="work", attach="neighbour")
    call mirror_copyin(y, output="u", attach="neighbour")
    call device_fill(x%u, 4)
    call device_fill(x%work, 6)
    x%dt = 2
    x%table(:) = 3
    call mirror_pack(x, bytes)
    call check(size(bytes) < 1000, "an attach pointer brings nothing")
    call mirror_unpack(y, bytes)
    call check(nint(y%dt + y%table(1)) == 5 .and. nint(y%u(1)) == 4, "inputs are the host's, and the rest the device's")
    call check(associated(y%neighbour, x), "and is left as it is")
    call check_equal(device_sum(y%u), 12.0_dp, "an output goes up too")
    call mirror_save(x, file)
    call device_fill(x%work, 7)
    call mirror_check(x, differences, file=file)
    call check(differences == 0, "a check leaves out scratch")
    call mirror_delete(y)
    call mirror_delete(x)
  end subroutine owners

  subroutine parts_that_are_mirrored_alone()
    type(patch), target :: x(2), y(2)
    integer(int8), allocatable :: bytes(:)

    allocate (x(1)%u(8), x(2)%u(2), y(1)%u(8), y(2)%u(5), source=1.0_dp)
    call mirror_copyin(x(1)%u(3:6))
    call device_fill(x(1)%u(3:6), 2)
    call mirror_copyin(y(2))
    call mirror_pack(x, bytes)
    call mirror_unpack(y, bytes)
    call check(all(nint(y(1)%u) == [1, 1, 2, 2, 2, 2, 1, 1]), "a mirrored section is taken from the device")
    y(2)%u(:) = 0
    call mirror_update_host(y(2))
    call check(size(y(2)%u) == 2 .and. all(nint(y(2)%u) == 1), "a mirrored element follows")
    call mirror_delete(y(2))
    call mirror_delete(x(1)%u(3:6))
  end subroutine parts_that_are_mirrored_alone

  subroutine bad_buffers()
    type(patch), target :: x, y, pair(2)
    type(views) :: other
    integer(int8), allocatable :: bytes(:)
    integer :: i

    allocate (x%u(3), source=1.0_dp)
    allocate (y%u(1), source=9.0_dp)
    call mirror_pack(x, bytes)
    do i = 1, size(bytes)
      call mirror_unpack(y, bytes(:i - 1), stat=stat)
      call check(stat == 18, "a cut buffer is refused")
      bytes(i) = ieor(bytes(i), 4_int8)
      call mirror_unpack(y, bytes, stat=stat, errmsg=message)
      call check_error(stat, message, 18, "the buffer is damaged or is not fmirror's")
      bytes(i) = ieor(bytes(i), 4_int8)
    end do
    call check(size(y%u) == 1 .and. nint(y%u(1)) == 9, "before the object changes")
    call mirror_unpack(other, bytes, stat=stat, errmsg=message)
    call check_error(stat, message, 8, "the buffer has it as patch, and the program as views")
    call mirror_unpack(pair, bytes, stat=stat, errmsg=message)
    call check_error(stat, message, 8, "the program as patch(2)")
    call mirror_unpack(y, [bytes, bytes])
    call check(size(y%u) == 3, "a receive buffer may be longer")
    pair(1)%neighbour => pair(2)
    call mirror_pack(pair(1:1), bytes, only="dt")
    pair(2)%dt = 5
    call mirror_unpack(pair(2:2), bytes)
    call check(nint(pair(2)%dt) == 0 .and. .not. associated(pair(2)%neighbour), "an unpack takes what the pack selected")
  end subroutine bad_buffers

  subroutine names_and_selections()
    type(patch), target :: x, y
    real(dp) :: plain(2, 3)

    allocate (x%u(3), x%work(2), source=1.0_dp)
    plain = 4
    call mirror_save(x, file, name="early", skip="work")
    x%u(:) = 2
    call mirror_save(x, file, name="late")
    call mirror_save(plain(:, 1:3:2), file, name="plain")
    allocate (y%u(1), y%work(1), source=9.0_dp)
    call mirror_load(y, file, name="early", stat=stat, errmsg=message)
    call check_error(stat, message, 8, "%work: the file '"//trim(file)//"' lacks it; name it in skip")
    call check(size(y%u) == 1, "before the object changes")
    call mirror_load(y, file, name="early", skip="work")
    call check(all(nint(y%u) == 1) .and. nint(y%work(1)) == 9, "a file holds several objects")
    call mirror_load(y, file, name="late", only="u")
    call check(all(nint(y%u) == 2) .and. size(y%work) == 1, "of which a load can take a part")
    plain = 0
    call mirror_load(plain(2:1:-1, 2:3), file, name="plain")
    call check(all(nint(plain(:, 2:)) == 4) .and. all(nint(plain(:, 1)) == 0), "a section is an object")
    call mirror_load(y, file, name="never", stat=stat, errmsg=message)
    call check_error(stat, message, 17, "has no object 'never'")
    call mirror_load(y, "no/such.h5", stat=stat, errmsg=message)
    call check_error(stat, message, 17, "the file 'no/such.h5' cannot be opened")
    call mirror_save(y, "no/such.h5", stat=stat, errmsg=message)
    call check_error(stat, message, 17, "the file 'no/such.h5' cannot be written")
  end subroutine names_and_selections

  subroutine checks_with_tolerances()
    type(patch), target :: x
    integer :: differences

    allocate (x%u(3), source=100.0_dp)
    call mirror_save(x, file)
    call mirror_copyin(x)
    call device_fill(x%u(2:2), 101)
    call mirror_check(x, differences, rtol=0.02)
    call check(differences == 0, "the device is within a relative tolerance of the host")
    call mirror_check(x, differences, atol=0.5_dp)
    call check(differences == 1, "and not within a smaller absolute one")
    call mirror_check(x, differences, rtol=0.006_dp, atol=0.5_dp, file=file)
    call check(differences == 0, "the two add up, against a file too")
    call mirror_check(x, differences, file=file)
    call check(differences == 1, "without them the values must be equal")
    call mirror_check(x, differences, file=file, skip="u")
    call check(differences == 0, "unless they are skipped")
    call mirror_check(x, differences, rtol=-1.0, stat=stat, errmsg=message)
    call check_error(stat, message, 1, "a tolerance is negative")
    call mirror_copyout(x)
  end subroutine checks_with_tolerances
end module test_whole
