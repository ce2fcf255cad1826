!> The life of a mirror: copies both ways, counts, bounds and kinds.
module test_basics
  use, intrinsic :: iso_c_binding, only: c_loc, c_associated, c_f_pointer
  use, intrinsic :: iso_fortran_env, only: int8, int64, real32
  use checks, only: for_kernels, dp, check, check_equal, moved_up
  use fmirror, only: mirror_copyin, mirror_create, mirror_copyout, mirror_delete, mirror_update_device, &
                     mirror_update_host, mirror_is_present, mirror_deviceptr, mirror_all, mirror_root
  use models, only: state, model, build, release, host_total, device_total, device_add, device_sum, device_fill
  implicit none
  private
  public :: run_basics

  type :: assorted
    integer(int8), allocatable :: small(:)
    integer(int64), pointer :: scalar => null()
    real(real32), allocatable :: seven(:, :, :, :, :, :, :)
    complex(dp), allocatable :: waves(:, :)
    logical, allocatable :: flag
    character(len=3), allocatable :: words(:)
    real(dp), allocatable :: empty(:), never(:)
    type(state) :: pair(2)
  end type assorted

contains

  subroutine run_basics()
    call round_trip()
    call mapped_again_and_again()
    call counts()
    call create_gives_storage_only()
    call arrays_as_roots()
    call every_kind_and_rank()
  end subroutine run_basics

  subroutine round_trip()
    type(model), target :: x, expected
    integer :: publish, i

    do publish = mirror_all, mirror_root
      call build(x, 700)
      call build(expected, 700)
      call mirror_copyin(x, publish=publish)
      x%b(3)%f(1) = -1
      call check_equal(device_total(x), host_total(expected), "the device has its own copy")
      call device_add(x, 2)
      call check_equal(x%u(1), 1.0_dp, "a kernel leaves the host alone")
      call mirror_update_host(x)
      call check_equal(x%b(3)%f(1), 33.0_dp, "update_host brings values back")
      do i = 1, 3
        x%b(700)%f(2) = i
        x%inner%k = i
        call mirror_update_device(x)
        call check_equal(device_total(x), host_total(x), "each update_device sends the values")
      end do
      call device_add(x, 1)
      call mirror_copyout(x)
      call check(x%b(700)%k == 703 .and. .not. mirror_is_present(x), "copyout copies and frees")
      call check(.not. c_associated(mirror_deviceptr(x%b(1)%f)), "an absent object has no address")
      call release(x)
      call release(expected)
    end do
  end subroutine round_trip

  subroutine mapped_again_and_again()
    type(model), target :: x
    integer :: round

    call build(x, 1500)
    do round = 1, 5
      x%b(9)%f(1) = round
      if (round == 4) then
        deallocate (x%b(5)%f)
        allocate (x%b(5)%f(-3:40), source=4.0_dp)
      end if
      call mirror_copyin(x, publish=mirror_root)
      call check_equal(device_total(x), host_total(x), "every copyin sends fresh values and structure")
      call device_add(x, 1)
      call mirror_copyout(x)
      call check_equal(x%b(9)%f(1), round + 1.0_dp, "every copyout brings them back")
      call check(.not. mirror_is_present(x%b(9)%f), "nothing is present in between")
    end do
    call mirror_copyin(x%b(9)%f)
    call check_equal(device_sum(x%b(9)%f), sum(x%b(9)%f), "a part can be mirrored afterwards")
    call mirror_delete(x%b(9)%f)
    call release(x)
  end subroutine mapped_again_and_again

  subroutine counts()
    type(model), target :: x

    call build(x, 3)
    call mirror_copyin(x)
    call device_add(x, 1)
    call mirror_copyin(x)
    call mirror_copyout(x)
    call check(x%b(1)%k == 1 .and. mirror_is_present(x), "an inner copyout only counts down")
    call mirror_copyin(x)
    call mirror_copyout(x, finalize=.true.)
    call check(x%b(1)%k == 2 .and. .not. mirror_is_present(x), "finalize ends all counts")
    call mirror_delete(x)
    call release(x)
  end subroutine counts

  subroutine create_gives_storage_only()
    type(model), target :: x
    integer(int64) :: before

    call build(x, 2)
    deallocate (x%work)
    allocate (x%work(100000), source=1.0_dp)
    before = moved_up()
    call mirror_create(x)
    call check(moved_up() - before < 8*100000, "arrays are not copied")
    call device_fill(x%work, 6)
    call mirror_update_host(x, only="work")
    call check(all(nint(x%work) == 6), "but they have storage")
    call mirror_delete(x)
    call release(x)
  end subroutine create_gives_storage_only

  subroutine arrays_as_roots()
    type(state), allocatable, target :: records(:, :)
    real(dp), allocatable, target :: plain(:), nothing(:)

    allocate (records(0:1, 2), nothing(0))
    allocate (records(1, 2)%f(4), plain(-2:2), source=2.0_dp)
    call mirror_copyin(records(:, :))
    call mirror_copyin(plain)
    call mirror_copyin(nothing)
    call device_fill(records(1, 2)%f, 7)
    call device_fill(plain, 8)
    call check(all(nint(plain) == 2), "the host is untouched")
    call mirror_copyout(records(:, :))
    call mirror_copyout(plain)
    call mirror_copyout(nothing)
    call check(all(nint(records(1, 2)%f) == 7) .and. all(nint(plain) == 8), "arrays can be roots")
  end subroutine arrays_as_roots

  subroutine every_kind_and_rank()
    type(assorted), target :: x
    type(assorted), pointer :: view
    integer :: matches

    allocate (x%small(-1:1), source=3_int8)
    allocate (x%scalar, source=2_int64**40)
    allocate (x%seven(2, 1, 2, 1, 2, 0:1, -1:0), source=1.5_real32)
    allocate (x%waves(2, 3), source=(1.0_dp, -2.0_dp))
    allocate (x%flag, source=.true.)
    allocate (x%words(2), x%empty(0))
    allocate (x%pair(2)%f(5:6), source=4.0_dp)
    x%words(:) = ["abc", "def"]
    call mirror_copyin(x)
    x%small(:) = 0
    x%scalar = 0
    call c_f_pointer(for_kernels(c_loc(x), mirror_deviceptr(x)), view)
    matches = 0
    call inspect(view, matches)
    call check_equal(real(matches, dp), 255.0_dp, "the device has the host's values, bounds and allocation status")
    call mirror_copyout(x)
    call check(x%small(-1) == 9 .and. x%scalar == 2_int64**40 .and. x%words(2) == "def", "and gives them back")
    deallocate (x%scalar)
  end subroutine every_kind_and_rank

  subroutine inspect(d, matches)
    type(assorted), intent(inout) :: d
    integer, intent(inout) :: matches

    !$acc parallel num_gangs(1) present(d) copy(matches)
    !$omp target map(tofrom: matches)
    if (lbound(d%small, 1) == -1 .and. d%small(1) == 3) matches = matches + 1
    if (d%scalar == 2_int64**40) matches = matches + 2
    if (lbound(d%seven, 7) == -1 .and. d%seven(2, 1, 2, 1, 2, 1, 0) > 1.4_real32) matches = matches + 4
    if (aimag(d%waves(2, 3)) < -1) matches = matches + 8
    if (d%flag) matches = matches + 16
    if (iachar(d%words(2)(3:3)) == iachar("f")) matches = matches + 32
    if (allocated(d%empty) .and. .not. allocated(d%never)) matches = matches + 64
    if (d%pair(2)%f(6) > 3 .and. .not. allocated(d%pair(1)%f)) matches = matches + 128
    d%small(-1) = 9
    !$omp end target
    !$acc end parallel
  end subroutine inspect
end module test_basics
