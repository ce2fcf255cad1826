!> Single operations, each beside its yardstick.
module operations
  use, intrinsic :: iso_c_binding, only: c_associated, c_size_t
  use, intrinsic :: iso_fortran_env, only: int64
  use fmirror, only: mirror_copyin, mirror_copyout, mirror_delete, mirror_deviceptr, mirror_memcpy, &
                     mirror_update_device, mirror_update_host
  use shapes, only: copy_seconds, dp, forest, grow, lap, now, verify, wipe
  implicit none
  private
  public :: time_operations

  integer, parameter :: edge = 32, cubes = 1000

  type :: cube
    real(dp), pointer, contiguous :: f(:, :, :) => null()
  end type cube

  type :: face
    real(dp), pointer :: f(:, :) => null()
  end type face

  type :: handle
    real(dp), pointer :: f(:) => null()
  end type handle

contains

  subroutine time_operations()
    call scalar_updates()
    call whole_copy()
    call kernels()
    call faces()
    call look_ups("equal", 1)
    call look_ups("unequal", 16)
  end subroutine time_operations

  subroutine show(what, ours, yardstick)
    character(len=*), intent(in) :: what
    real(dp), intent(in) :: ours, yardstick

    print "(a, t46, f10.4, a, f10.4, a, f7.2)", what, ours, " ms against", yardstick, " ms, ratio", ours/yardstick
  end subroutine show

  subroutine scalar_updates()
    type(forest) :: x
    real(dp) :: best(4), start
    integer :: round, i, plain

    best = huge(1.0_dp)
    plain = 7
    call grow(x, 7, 7)
    call mirror_copyin(x)
    !$acc enter data copyin(plain)
    do round = 1, 10
      start = now()
      do i = 1, 1000
        call mirror_update_device(x%n)
      end do
      call lap(best(1), start)
      start = now()
      do i = 1, 1000
        !$acc update device(plain)
      end do
      call lap(best(2), start)
      x%n = 0
      start = now()
      do i = 1, 1000
        call mirror_update_host(x%n)
      end do
      call lap(best(3), start)
      start = now()
      do i = 1, 1000
        !$acc update self(plain)
      end do
      call lap(best(4), start)
    end do
    !$acc exit data delete(plain)
    call mirror_delete(x)
    if (x%n /= 7) error stop "the scalar is wrong"
    call show("scalar to the device / directive", best(1)/1000, best(2)/1000)
    call show("scalar to the host / directive", best(3)/1000, best(4)/1000)
  end subroutine scalar_updates

  subroutine whole_copy()
    type(forest) :: x, y
    real(dp) :: first, best, start
    integer :: round

    call grow(x, 100000, 16)
    call grow(y, 100000, 16)
    call wipe(y)
    call mirror_copyin(x)
    call mirror_copyin(y)
    first = huge(1.0_dp)
    best = first
    do round = 1, 10
      start = now()
      call mirror_memcpy(y, x)
      call lap(best, start)
      if (round == 1) first = best
    end do
    call mirror_delete(x)
    call mirror_copyout(y)
    call verify(y)
    call show("memcpy of ragged / device copy", best, 1000*copy_seconds(8_c_size_t*16*100000, 2))
    call show("the first such memcpy / later ones", first, best)
  end subroutine whole_copy

  subroutine kernels()
    type(forest) :: x, y
    real(dp) :: ours, hand
    integer :: i

    call grow(x, 125, 131072)
    call grow(y, 125, 131072)
    call mirror_copyin(x)
    !$acc enter data copyin(y)
    !$acc enter data copyin(y%b)
    do i = 1, y%n
      !$acc enter data copyin(y%b(i)%f)
    end do
    ours = huge(1.0_dp)
    hand = ours
    do i = 1, 20
      ours = min(ours, negate_ten_times(x))
      hand = min(hand, negate_ten_times(y))
    end do
    call mirror_copyout(x)
    do i = 1, y%n
      !$acc exit data copyout(y%b(i)%f)
    end do
    !$acc exit data delete(y%b) finalize
    !$acc exit data delete(y) finalize
    call verify(x)
    call verify(y)
    call show("kernel on wide / hand-mapped", ours, hand)
  end subroutine kernels

  function negate_ten_times(x) result(best)
    type(forest), intent(inout) :: x
    real(dp) :: best, start
    integer :: round, i, j

    best = huge(1.0_dp)
    do round = 1, 10
      start = now()
      !$acc parallel loop gang vector collapse(2) present(x)
      do i = 1, 125
        do j = 1, 131072
          x%b(i)%f(j) = -x%b(i)%f(j)
        end do
      end do
      call lap(best, start)
    end do
  end function negate_ten_times

  !> The face f(1,:,:) of every cube. Directives do best by packing on the device and unpacking on the host.
  subroutine faces()
    type(cube), allocatable :: c(:)
    type(face), allocatable :: views(:)
    real(dp), allocatable :: packed(:, :, :)
    real(dp) :: best(3), start
    integer :: round, way, i, j, k

    allocate (c(cubes), views(cubes), packed(edge, edge, cubes))
    do i = 1, cubes
      allocate (c(i)%f(edge, edge, edge), source=real(i, dp))
      views(i)%f => c(i)%f(1, :, :)
    end do
    call mirror_copyin(c)
    call mirror_copyin(views)
    best = huge(1.0_dp)
    !$acc data create(packed)
    do round = 0, 14
      way = 1 + mod(round, 3)
      do i = 1, cubes
        c(i)%f(1, :, :) = 0
      end do
      start = now()
      if (way == 1) call mirror_update_host(views)
      do i = 1, merge(cubes, 0, way == 2)
        call mirror_update_host(c(i)%f(1, :, :))
      end do
      if (way == 3) then
        !$acc parallel loop gang vector collapse(3) present(c, packed)
        do i = 1, cubes
          do k = 1, edge
            do j = 1, edge
              packed(j, k, i) = c(i)%f(1, j, k)
            end do
          end do
        end do
        !$acc update self(packed)
        do i = 1, cubes
          c(i)%f(1, :, :) = packed(:, :, i)
        end do
      end if
      call lap(best(way), start)
      if (.not. all([(all(nint(c(i)%f(1, :, :)) == i), i=1, cubes)])) error stop "a face is wrong"
    end do
    !$acc end data
    call mirror_delete(views)
    call mirror_delete(c)
    call show("1000 faces in one call / pack kernel", best(1), best(3))
    call show("1000 faces, a call each / pack kernel", best(2), best(3))
  end subroutine faces

  !> Scattered: each block far from the last, through pointers that the caller reads in order.
  subroutine look_ups(sizes, longest)
    character(len=*), intent(in) :: sizes
    integer, intent(in) :: longest
    integer, parameter :: blocks = 1000000
    type(forest), target :: x
    type(handle), allocatable :: handles(:)
    real(dp) :: best(2), start, fraction
    integer :: round, order, i

    allocate (x%b(blocks))
    call random_init(repeatable=.true., image_distinct=.false.)
    do i = 1, blocks
      call random_number(fraction)
      allocate (x%b(i)%f(1 + int(fraction*longest)), source=0.0_dp)
    end do
    call mirror_copyin(x)
    allocate (handles(blocks))
    best = huge(1.0_dp)
    do order = 1, 2
      do i = 1, blocks
        handles(i)%f => x%b(merge(i, 1 + int(mod(i*618033_int64, int(blocks, int64))), order == 1))%f
      end do
      do round = 1, 5
        start = now()
        do i = 1, blocks
          if (.not. c_associated(mirror_deviceptr(handles(i)%f))) error stop "a block is missing"
        end do
        call lap(best(order), start)
      end do
    end do
    call mirror_delete(x)
    print "(3a, f7.0, a, f7.0, a)", "deviceptr among a million ", sizes, " blocks:", best(1), " ns in order,", &
      best(2), " ns scattered"
  end subroutine look_ups
end module operations
