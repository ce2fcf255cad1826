!> Calls on components, elements and sections move only those.
module test_parts
  use, intrinsic :: iso_fortran_env, only: int64
  use checks, only: dp, check, check_equal, moved_down, stub_count
  use fmirror, only: mirror_copyin, mirror_copyout, mirror_delete, mirror_update_device, mirror_update_host, &
                     mirror_attach, mirror_is_present
  use models, only: model, build, release, host_total, device_total, device_add, device_sum
  implicit none
  private
  public :: run_parts

contains

  subroutine run_parts()
    call sections_and_scalars()
    call sections_of_a_large_array()
    call deleting_a_part()
    call a_part_with_its_own_count()
    call the_gaps_of_a_section()
  end subroutine run_parts

  subroutine sections_and_scalars()
    type(model), target :: x
    integer(int64) :: bytes, copies

    call build(x, 6)
    call mirror_copyin(x)
    call device_add(x, 1000)
    bytes = moved_down()
    copies = stub_count("copies")
    call mirror_update_host(x%grid(2, 0:2, :))
    call check(moved_down() - bytes == 8*12, "a face moves its own bytes")
    call check(count(x%grid > 1000) == 12 .and. all(x%grid(2, 0:2, :) > 1000), "and never its gaps")
    call check(stub_count("copies") - copies <= 1 .or. .not. packs(), "in one transfer")
    call mirror_update_host(x%u(9:1:-4))
    call check(count(x%u > 1000) == 3 .and. x%u(5) > 1000, "a reversed section")
    call mirror_update_host(x%b(2)%k)
    call mirror_update_host(x%b(4:6:2))
    call check(all((x%b%k > 1000) .eqv. [.false., .true., .false., .true., .false., .true.]), "a scalar, and records")
    call check(x%b(4)%f(1) > 1000 .and. x%b(5)%f(1) < 1000, "with what they reach")

    call mirror_update_device(x)
    x%grid(:, :, :) = -x%grid
    call mirror_update_device(x%grid(5:0:-2, 3, 2:3))
    x%grid(:, :, :) = -x%grid
    x%grid(5:0:-2, 3, 2:3) = -x%grid(5:0:-2, 3, 2:3)
    x%b(3)%fixed(2) = 77
    call mirror_update_device(x%b(3)%fixed(2:2))
    call check_equal(device_total(x), host_total(x), "parts go up alone too")
    call mirror_delete(x)
    call release(x)
  end subroutine sections_and_scalars

  !> A device without a gather kernel reads across some gaps, in windows of 1 MiB.
  subroutine sections_of_a_large_array()
    integer, parameter :: n = 600, rows(*) = [3, n, n], columns(*) = [1, 1, 40]
    real(dp), allocatable, target :: a(:, :), expected(:, :)
    integer :: i, j, way

    allocate (a(n, n))
    do j = 1, n
      a(:, j) = [(i + n*j, i=1, n)]
    end do
    allocate (expected, source=a)
    call mirror_copyin(a)
    do way = 1, size(rows)
      a(:, :) = -expected
      call mirror_update_host(a(2::rows(way), 2::columns(way)))
      call check(all(nint(a(2::rows(way), 2::columns(way)) - expected(2::rows(way), 2::columns(way))) == 0), "a section arrives")
      call check(count(a > 0) == size(a(2::rows(way), 2::columns(way))), "without its gaps")
    end do
    call mirror_copyout(a)
    call check(all(nint(a - expected) == 0), "and so does the whole array")
  end subroutine sections_of_a_large_array

  !> The checker reads the device's values too.
  logical function packs()
    character(len=100) :: level

    call get_environment_variable("FMIRROR_DEBUG", level)
    packs = level /= "2"
  end function packs

  subroutine deleting_a_part()
    type(model), target :: x
    real(dp) :: before

    call build(x, 3)
    call mirror_copyin(x)
    call device_add(x, 1)
    call mirror_copyout(x%b(2)%f)
    call check(nint(x%b(2)%f(1)) == 22 .and. nint(x%b(1)%f(1)) == 11, "copyout of a part copies it alone")
    call check(.not. mirror_is_present(x%b(2)%f), "and releases it")
    call mirror_update_host(x)
    deallocate (x%b(2)%f)
    call check_equal(device_total(x), host_total(x), "its link is null on the device")
    before = device_total(x)
    allocate (x%b(2)%f(2), source=1.0_dp)
    call mirror_attach(x%b(2))
    call check_equal(device_total(x), before + 3, "the parent brings it back")
    call mirror_delete(x)
    call release(x)
  end subroutine deleting_a_part

  subroutine a_part_with_its_own_count()
    type(model), target :: x

    call build(x, 3)
    call mirror_copyin(x)
    call mirror_copyin(x%b(2))
    call mirror_copyin(x%u(3:4))
    call device_add(x, 100)
    call mirror_copyout(x)
    call check(x%b(1)%k == 101 .and. x%b(2)%k == 2 .and. count(x%u > 100) == 8, "only what loses its last holder returns")
    call check(mirror_is_present(x%b(2)%f) .and. .not. mirror_is_present(x%b(1)%f), "the part keeps what it reaches")
    call mirror_copyout(x%b(2))
    call mirror_copyout(x%u(3:4))
    call check(x%b(2)%k == 102 .and. x%b(2)%f(1) > 100 .and. all(x%u > 100), "the rest returns with the part")
    call release(x)
  end subroutine a_part_with_its_own_count

  subroutine the_gaps_of_a_section()
    real(dp), target :: a(9)

    a = 1
    call mirror_copyin(a(1:9:2))
    a = 2
    call mirror_copyin(a)
    call check_equal(device_sum(a), 13.0_dp, "a new holder brings the bytes that were not there")
    call mirror_delete(a)
    call mirror_delete(a(1:9:2))
  end subroutine the_gaps_of_a_section
end module test_parts
