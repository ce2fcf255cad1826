!> Polymorphic roots and components are mirrored with their dynamic type.
module test_polymorphism
  use, intrinsic :: iso_c_binding, only: c_associated, c_f_pointer, c_loc, c_ptr, c_null_ptr
  use checks, only: for_kernels, dp, check, check_equal
  use fmirror, only: mirror_copyin, mirror_copyout, mirror_update_host, mirror_is_present, mirror_deviceptr
  use models, only: device_sum, device_fill
  implicit none
  private
  public :: run_polymorphism

  type :: figure
    real(dp) :: area = 1
  end type figure

  type, extends(figure) :: polygon
    real(dp), allocatable :: sides(:)
  end type polygon

  type :: drawing
    class(figure), allocatable :: one, many(:)
    class(*), allocatable :: anything
    type(c_ptr) :: handle = c_null_ptr
  end type drawing

contains

  subroutine run_polymorphism()
    call dynamic_components()
    call dynamic_root()
  end subroutine run_polymorphism

  subroutine dynamic_components()
    type(drawing), target :: x
    type(drawing), pointer :: view
    type(polygon) :: blank
    integer, target :: outside
    real(dp) :: area

    allocate (x%one, source=blank)
    allocate (x%many(3), source=blank)
    allocate (x%anything, source=2.5_dp)
    x%handle = c_loc(outside)
    x%one%area = 6
    select type (one => x%one)
    type is (polygon)
      allocate (one%sides(4), source=2.0_dp)
    end select
    select type (many => x%many)
    type is (polygon)
      allocate (many(3)%sides(2), source=5.0_dp)
    end select
    call mirror_copyin(x)
    call check(mirror_is_present(x%anything) .and. .not. mirror_is_present(outside), "a c_ptr is only bits")
    x%one%area = 0
    call c_f_pointer(for_kernels(c_loc(x), mirror_deviceptr(x)), view)
    area = 0
    call read_area(view, area)
    call check_equal(area, 6.0_dp, "a kernel reads the declared type's components")
    select type (many => x%many)
    type is (polygon)
      call check_equal(device_sum(many(3)%sides), 10.0_dp, "and the extension's, once the host has selected the type")
      call device_fill(many(3)%sides, 7)
      call mirror_update_host(x, only="many%sides")
      call check(all(nint(many(3)%sides) == 7), "paths reach the extension's components")
    end select
    call mirror_copyout(x)
    call check(nint(x%one%area) == 6 .and. c_associated(x%handle, c_loc(outside)), "values come back")
  end subroutine dynamic_components

  subroutine read_area(d, area)
    type(drawing), intent(in) :: d
    real(dp), intent(inout) :: area

    !$acc parallel num_gangs(1) present(d) copy(area)
    !$omp target map(tofrom: area)
    area = d%one%area
    !$omp end target
    !$acc end parallel
  end subroutine read_area

  subroutine dynamic_root()
    class(figure), allocatable, target :: x

    allocate (polygon :: x)
    select type (x)
    type is (polygon)
      allocate (x%sides(3), source=1.0_dp)
    end select
    call mirror_copyin(x)
    x%area = -1
    call mirror_update_host(x, only="area")
    call check(nint(x%area) == 1, "a path names an inherited component directly")
    select type (x)
    type is (polygon)
      call device_fill(x%sides, 4)
      call mirror_copyout(x)
      call check(all(nint(x%sides) == 4), "a class root has its dynamic type")
    end select
  end subroutine dynamic_root
end module test_polymorphism
