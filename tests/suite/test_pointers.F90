!> Pointers that were never set, and `if_present`.
module test_pointers
  use, intrinsic :: iso_c_binding, only: c_f_pointer, c_intptr_t, c_loc, c_ptr
  use, intrinsic :: iso_fortran_env, only: int64
  use checks, only: for_kernels, dp, check, check_equal, check_error
  use fmirror, only: mirror_attach, mirror_copyin, mirror_copyout, mirror_delete, mirror_deviceptr, mirror_inner, &
                     mirror_is_present, mirror_sync_device, mirror_sync_host, mirror_update_device, mirror_update_host, &
                     mirror_valid
  use models, only: device_fill, device_sum
  implicit none
  private
  public :: run_pointers

  type :: patch
    real(dp), allocatable :: a(:)
    real(dp), pointer :: view(:) => null(), halo(:) => null()
  end type patch

  type :: grid
    type(patch), allocatable :: patches(:)
    type(patch), pointer :: current => null()
    real(dp), pointer :: top(:) => null()
  end type grid

contains

  subroutine run_pointers()
    call all_are_listed()
    call valid_ones()
    call inner_ones()
    call any_garbage()
    call absent_objects()
  end subroutine run_pointers

  subroutine build(x)
    type(grid), intent(out), target :: x
    integer :: i

    allocate (x%patches(3))
    do i = 1, 3
      allocate (x%patches(i)%a(6), source=1.0_dp)
    end do
  end subroutine build

  subroutine point_at_nothing(p)
    real(dp), pointer, intent(out) :: p(:)
    type(c_ptr) :: address

    call c_f_pointer(transfer(4096_c_intptr_t, address), p, [4])
  end subroutine point_at_nothing

  !> Which of top, patches(1)%view, patches(2)%view and current a kernel finds associated, as decimal digits.
  function associated_on_device(x) result(found)
    type(grid), intent(in), target :: x
    integer :: found
    type(grid), pointer :: view

    call c_f_pointer(for_kernels(c_loc(x), mirror_deviceptr(x)), view)
    found = 0
    call kernel(view, found)
  end function associated_on_device

  subroutine kernel(d, found)
    type(grid), intent(in) :: d
    integer, intent(inout) :: found

    !$acc parallel num_gangs(1) present(d) copy(found)
    !$omp target map(tofrom: found)
    if (associated(d%top)) found = found + 1000
    if (associated(d%patches(1)%view)) found = found + 100
    if (associated(d%patches(2)%view)) found = found + 10
    if (associated(d%current)) found = found + 1
    !$omp end target
    !$acc end parallel
  end subroutine kernel

  subroutine all_are_listed()
    type(grid), target :: x
    character(len=900) :: message
    integer :: stat, i

    call build(x)
    call point_at_nothing(x%top)
    do i = 1, 3
      call point_at_nothing(x%patches(i)%view)
    end do
    call mirror_copyin(x, skip="current", stat=stat, errmsg=message)
    call check_error(stat, message, 5, "%top: it points at memory that cannot be read")
    call check_error(stat, message, 5, "%patches(1)%view: it points at memory that cannot be read (and 2 more like it)")
    i = index(message, 'skip="', back=.true.)
    call check(message(i:) == 'skip="current, top, patches%view"', "it ends with the paths to skip")
    call mirror_copyin(x, skip=message(i + 6:len_trim(message) - 1))
    call check(associated_on_device(x) == 0, "which can be pasted")
    call mirror_delete(x)
  end subroutine all_are_listed

  subroutine valid_ones()
    type(grid), target :: x
    real(dp), target :: outside(4)

    call build(x)
    outside = 2
    call point_at_nothing(x%top)
    x%patches(1)%view => outside
    call mirror_copyin(x, pointers=mirror_valid)
    call check(associated_on_device(x) == 100, "a bad pointer is null on the device")
    call point_at_nothing(x%patches(2)%view)
    x%top => x%patches(3)%a
    call mirror_update_device(x)
    call check(associated_on_device(x) == 1100, "the choice lasts")
    call device_fill(outside, 3)
    call mirror_copyout(x)
    call check_equal(sum(outside), 12.0_dp, "a valid one is followed")
  end subroutine valid_ones

  subroutine inner_ones()
    type(grid), target :: x
    real(dp), target :: outside(4)

    call build(x)
    outside = 2
    x%top => x%patches(3)%a(2:6:2)
    x%patches(1)%view => outside
    x%current => x%patches(2)
    call mirror_copyin(x, pointers=mirror_inner)
    call check(associated_on_device(x) == 1001 .and. .not. mirror_is_present(outside), "only inner pointers are followed")
    call mirror_copyin(outside)
    outside = 5
    call mirror_update_host(x)
    call check_equal(sum(outside), 20.0_dp, "a download does not go through one that was left out")
    call mirror_attach(x)
    call check(associated_on_device(x) == 1101, "an upload finds mirrored memory")
    call mirror_delete(x)
    call mirror_delete(outside)
  end subroutine inner_ones

  !> Each word of a descriptor in turn gets each of some likely and unlikely values.
  subroutine any_garbage()
    type(grid), target :: x
    real(dp), target :: outside(4)
    integer(int64), pointer :: words(:)
    integer(int64), allocatable :: unset(:), set(:)
    integer(int64) :: garbage(7)
    integer :: word, choice

    call build(x)
    outside = 2
    call c_f_pointer(c_loc(x), words, [storage_size(x)/64])
    allocate (unset, source=words)
    x%top => outside
    x%current => x%patches(1)
    allocate (set, source=words)
    garbage = [-1_int64, 1_int64, 4096_int64, 2_int64**40, huge(1_int64), transfer(c_loc(outside), 1_int64), &
               transfer(c_loc(x%patches(1)%a), 1_int64)]
    do word = 1, size(words)
      if (set(word) == unset(word)) cycle
      do choice = 1, size(garbage)
        words(word) = garbage(choice)
        call mirror_copyin(x, pointers=mirror_inner)
        outside = choice
        call check_equal(device_sum(x%patches(1)%a), 6.0_dp, "the allocatables arrive")
        call mirror_copyout(x)
        call check(all(nint(outside) == choice), "nothing outside is written")
        words(word) = set(word)
      end do
    end do
  end subroutine any_garbage

  subroutine absent_objects()
    type(grid), target :: x
    character(len=300) :: message
    integer :: stat

    call build(x)
    call mirror_update_device(x, if_present=.true.)
    call mirror_update_host(x%patches(1)%a, if_present=.true.)
    call mirror_attach(x, if_present=.true.)
    call mirror_sync_device(x, if_present=.true.)
    call mirror_sync_host(x, if_present=.true.)
    call mirror_copyout(x, if_present=.true.)
    call check(.not. mirror_is_present(x), "nothing was mirrored")
    call mirror_update_host(x, if_present=.false., stat=stat, errmsg=message)
    call check_error(stat, message, 6, "is not on the device")
    call mirror_copyin(x)
    x%patches(1)%a(:) = 2
    call mirror_update_device(x, if_present=.true.)
    call check_equal(device_sum(x%patches(1)%a), 12.0_dp, "a present object is updated")
    call mirror_update_host(x, only="patchez", if_present=.true., stat=stat, errmsg=message)
    call check_error(stat, message, 4, "did you mean")
    call device_fill(x%patches(2)%a, 3)
    call mirror_copyout(x, if_present=.true.)
    call check_equal(sum(x%patches(2)%a), 18.0_dp, "and copied out")
  end subroutine absent_objects
end module test_pointers
