!> The object that most tests mirror, and kernels that reach it through its root.
module models
  use, intrinsic :: iso_c_binding, only: c_loc, c_f_pointer
  use checks, only: for_kernels, dp
  use fmirror, only: mirror_deviceptr
  implicit none
  private
  public :: state, model, build, release, host_total, device_total, device_add, device_sum, device_fill

  type :: state
    integer :: k = 0
    real(dp) :: fixed(3) = 0
    real(dp), allocatable :: f(:)
    real(dp), pointer :: p(:) => null()
  end type state

  type :: model
    integer :: n = 0
    type(state), allocatable :: b(:)
    real(dp), allocatable :: grid(:, :, :), work(:)
    real(dp), pointer :: u(:) => null(), v(:) => null()
    type(model), pointer :: other => null()
    type(state) :: inner
  end type model

contains

  subroutine build(x, records)
    type(model), intent(out) :: x
    integer, intent(in) :: records
    integer :: i, j

    x%n = records
    allocate (x%b(records), x%grid(0:5, -1:3, 4), x%work(7), x%u(10), x%v(10), x%inner%f(2))
    do i = 1, records
      x%b(i)%k = i
      x%b(i)%fixed = i
      allocate (x%b(i)%f(3 + mod(i, 5)))
      x%b(i)%f(:) = [(real(10*i + j, dp), j=1, size(x%b(i)%f))]
    end do
    x%grid(:, :, :) = reshape([(real(i, dp), i=1, 120)], [6, 5, 4])
    x%work(:) = 3
    x%u = 1
    x%v = 2
    x%inner%f(:) = 5
  end subroutine build

  subroutine release(x)
    type(model), intent(inout) :: x

    deallocate (x%u, x%v)
  end subroutine release

  !> A sum over every component but `other`. Those that could be swapped have different weights.
  function host_total(x) result(total)
    type(model), intent(in) :: x
    real(dp) :: total
    integer :: i, j, k

    total = 0
#define OBJECT x
#include "total.inc"
#undef OBJECT
  end function host_total

  function device_total(x) result(total)
    type(model), intent(in), target :: x
    real(dp) :: total
    type(model), pointer :: view

    call c_f_pointer(for_kernels(c_loc(x), mirror_deviceptr(x)), view)
    total = 0
    call total_kernel(view, total)
  end function device_total

  subroutine total_kernel(d, total)
    type(model), intent(in) :: d
    real(dp), intent(inout) :: total
    integer :: i, j, k

    !$acc parallel num_gangs(1) present(d) copy(total)
    !$omp target map(tofrom: total)
#define OBJECT d
#include "total.inc"
#undef OBJECT
    !$omp end target
    !$acc end parallel
  end subroutine total_kernel

  !> Adds to b%k, b%f, grid and u on the device.
  subroutine device_add(x, amount)
    type(model), intent(inout), target :: x
    integer, intent(in) :: amount
    type(model), pointer :: view

    call c_f_pointer(for_kernels(c_loc(x), mirror_deviceptr(x)), view)
    call add_kernel(view, amount)
  end subroutine device_add

  subroutine add_kernel(d, amount)
    type(model), intent(inout) :: d
    integer, value :: amount
    integer :: i, j, k

    !$acc parallel num_gangs(1) present(d)
    !$omp target
    do i = 1, d%n
      d%b(i)%k = d%b(i)%k + amount
      if (.not. allocated(d%b(i)%f)) cycle
      do j = lbound(d%b(i)%f, 1), ubound(d%b(i)%f, 1)
        d%b(i)%f(j) = d%b(i)%f(j) + amount
      end do
    end do
    do k = 1, merge(4, 0, allocated(d%grid))
      do j = -1, 3
        do i = 0, 5
          d%grid(i, j, k) = d%grid(i, j, k) + amount
        end do
      end do
    end do
    if (associated(d%u)) then
      do i = lbound(d%u, 1), ubound(d%u, 1)
        d%u(i) = d%u(i) + amount
      end do
    end if
    !$omp end target
    !$acc end parallel
  end subroutine add_kernel

  !> The sum of a contiguous array on the device, found by its own address.
  function device_sum(a) result(total)
    real(dp), intent(in), target :: a(:)
    real(dp) :: total
    real(dp), pointer :: first

    call c_f_pointer(for_kernels(c_loc(a(1)), mirror_deviceptr(a(1))), first)
    call array_kernel(first, size(a), .false., total)
  end function device_sum

  subroutine device_fill(a, filling)
    real(dp), intent(inout), target :: a(:)
    integer, intent(in) :: filling
    real(dp), pointer :: first
    real(dp) :: number

    call c_f_pointer(for_kernels(c_loc(a(1)), mirror_deviceptr(a(1))), first)
    number = filling
    call array_kernel(first, size(a), .true., number)
  end subroutine device_fill

  subroutine array_kernel(first, n, fills, number)
    real(dp), intent(inout), target :: first
    integer, intent(in) :: n
    logical, intent(in) :: fills
    real(dp), intent(inout) :: number
    real(dp), pointer, contiguous :: a(:)

    call c_f_pointer(c_loc(first), a, [n])
    if (.not. fills) number = 0
    call run(a, n, fills, number)
  contains
    subroutine run(a, n, fills, number)
      integer, value :: n
      real(dp), intent(inout) :: a(n), number
      logical, value :: fills
      integer :: i

      !$acc parallel num_gangs(1) present(a) copy(number)
      !$omp target map(tofrom: number)
      do i = 1, n
        if (fills) a(i) = number
        if (.not. fills) number = number + a(i)
      end do
      !$omp end target
      !$acc end parallel
    end subroutine run
  end subroutine array_kernel
end module models
