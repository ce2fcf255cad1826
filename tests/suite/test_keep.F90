!> A reallocated array keeps the device's values at the indices that it had before.
module test_keep
  use, intrinsic :: iso_fortran_env, only: int64
  use checks, only: dp, check, check_equal, moved_down, moved_up
  use fmirror, only: mirror_attach, mirror_copyin, mirror_copyout
  use models, only: device_fill
  implicit none
  private
  public :: run_keep

  type :: particle
    integer :: id = 0
    real(dp), allocatable :: history(:)
  end type particle

  type :: cell
    real(dp), allocatable :: list(:), grid(:, :)
    character(len=3), allocatable :: names(:)
    type(particle), allocatable :: particles(:)
  end type cell

contains

  subroutine run_keep()
    call a_list_grows_and_shrinks()
    call bounds_shift()
    call records_keep_their_components()
  end subroutine run_keep

  subroutine a_list_grows_and_shrinks()
    type(cell), target :: x
    integer(int64) :: up, down

    allocate (x%list(1000), source=1.0_dp)
    x%names = ["old"]
    call mirror_copyin(x)
    call device_fill(x%list, 2)
    x%list = [x%list, 5.0_dp]
    x%names = ["not", "new"]
    up = moved_up()
    down = moved_down()
    call mirror_attach(x, keep="list, names")
    call check(moved_up() - up + moved_down() - down < 2000, "kept values do not cross the bus")
    x%list = [x%list, 6.0_dp, 7.0_dp]
    x%list = [x%list(:1002)]
    call mirror_attach(x, keep="list")
    call mirror_copyout(x)
    call check(all(nint(x%list(999:)) == [2, 2, 5, 6]), "old indices have the device's values, and new ones the host's")
    call check(all(x%names == ["old", "new"]), "of any type")
  end subroutine a_list_grows_and_shrinks

  subroutine bounds_shift()
    type(cell), target :: x
    integer :: j

    allocate (x%grid(4, 3), source=0.0_dp)
    call mirror_copyin(x)
    do j = 1, 3
      call device_fill(x%grid(:, j), j)
    end do
    deallocate (x%grid)
    allocate (x%grid(-1:2, 2:5), source=9.0_dp)
    call mirror_attach(x, keep="grid")
    call mirror_copyout(x)
    call check(all(nint(x%grid) == reshape([9, 9, 2, 2, 9, 9, 3, 3, (9, j=1, 8)], [4, 4])), "values stay at their indices")
  end subroutine bounds_shift

  subroutine records_keep_their_components()
    type(cell), target :: x
    type(particle), allocatable :: longer(:)
    integer :: i

    allocate (x%particles(2))
    do i = 1, 2
      x%particles(i)%id = i
      allocate (x%particles(i)%history(3), source=0.0_dp)
    end do
    call mirror_copyin(x)
    call device_fill(x%particles(2)%history, 2)
    allocate (longer(3))
    longer(:2) = x%particles
    longer%id = 7
    longer(3)%history = [8.0_dp]
    call move_alloc(longer, x%particles)
    call mirror_attach(x, keep="particles")
    call mirror_copyout(x)
    call check(all(x%particles%id == [1, 2, 7]), "a record's scalars are kept")
    call check_equal(sum(x%particles(2)%history) + x%particles(3)%history(1), 14.0_dp, "and so are its arrays")
  end subroutine records_keep_their_components
end module test_keep
