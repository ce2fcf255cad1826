!> The objects of the model test, and its kernels.
!>
!> Records 1 to 3 are allocations of their own. The others are the elements of `mesh%cells`.
!> Each has four slots: the allocatables a and b, then the pointers p and q.
module world
  use, intrinsic :: iso_c_binding, only: c_f_pointer, c_loc
  use, intrinsic :: iso_fortran_env, only: int64
  use checks, only: for_kernels
  use fmirror, only: mirror_deviceptr, mirror_wait
  implicit none
  private
  public :: cell, record, mesh, loose, columns, queue, add_on_device, read_on_device, add_to_array, encoded
  public :: loose_records, records, slots, columns_length

  integer, parameter :: loose_records = 3, records = 5, slots = 4, columns_length = 4

  type :: cell
    integer(int64) :: k = 0
    integer(int64), allocatable :: a(:), b(:)
    integer(int64), pointer :: p(:) => null(), q(:) => null()
  end type cell

  type :: grid
    type(cell), allocatable :: cells(:)
  end type grid

  type :: handle
    type(cell), pointer :: it => null()
  end type handle

  type(grid), target :: mesh
  type(handle) :: loose(loose_records)
  !> Each column is a target for the pointers.
  integer(int64), target :: columns(columns_length, 2)
  !> The `async` of every call and kernel.
  integer :: queue

contains

  function record(r) result(it)
    integer, intent(in) :: r
    type(cell), pointer :: it

    if (r <= loose_records) then
      it => loose(r)%it
    else
      it => mesh%cells(r - loose_records)
    end if
  end function record

  !> What `read_on_device` gives for an array that counts up from `first`.
  pure function encoded(first, length) result(number)
    integer(int64), intent(in) :: first
    integer, intent(in) :: length
    integer(int64) :: number

    number = 100*(2*first + length - 1) + length
  end function encoded

  function on_device(x) result(view)
    type(cell), intent(in), target :: x
    type(cell), pointer :: view

#ifndef KERNELS_ON_DEVICE
    ! Host code is on no queue.
    call mirror_wait()
#endif
    call c_f_pointer(for_kernels(c_loc(x), mirror_deviceptr(x)), view)
  end function on_device

  subroutine add_on_device(x, amount)
    type(cell), intent(inout), target :: x
    integer, intent(in) :: amount
    type(cell), pointer :: view

    view => on_device(x)
    call add_kernel(view, amount)
  end subroutine add_on_device

  subroutine add_kernel(d, amount)
    type(cell), intent(inout) :: d
    integer, value :: amount
    integer :: i

    !$acc parallel num_gangs(1) present(d) async(queue)
    d%k = d%k + amount
    do i = 1, 8
      if (allocated(d%a)) then
        if (i <= size(d%a)) d%a(i) = d%a(i) + amount
      end if
      if (allocated(d%b)) then
        if (i <= size(d%b)) d%b(i) = d%b(i) + amount
      end if
      if (associated(d%p)) then
        if (i <= size(d%p)) d%p(i) = d%p(i) + amount
      end if
      if (associated(d%q)) then
        if (i <= size(d%q)) d%q(i) = d%q(i) + amount
      end if
    end do
    !$acc end parallel
  end subroutine add_kernel

  !> The record's k, then a number for each slot: zero if it is unallocated on the device.
  function read_on_device(x) result(seen)
    type(cell), intent(in), target :: x
    integer(int64) :: seen(0:slots)
    type(cell), pointer :: view

    view => on_device(x)
    call read_kernel(view, seen)
  end function read_on_device

  subroutine read_kernel(d, seen)
    type(cell), intent(in) :: d
    integer(int64), intent(out) :: seen(0:slots)

    seen = 0
    !$acc parallel num_gangs(1) present(d) copy(seen)
    seen(0) = d%k
    if (allocated(d%a)) seen(1) = 100*mod(d%a(1) + d%a(size(d%a)), 2_int64**40) + size(d%a)
    if (allocated(d%b)) seen(2) = 100*mod(d%b(1) + d%b(size(d%b)), 2_int64**40) + size(d%b)
    if (associated(d%p)) seen(3) = 100*mod(d%p(1) + d%p(size(d%p)), 2_int64**40) + size(d%p)
    if (associated(d%q)) seen(4) = 100*mod(d%q(1) + d%q(size(d%q)), 2_int64**40) + size(d%q)
    !$acc end parallel
  end subroutine read_kernel

  !> A kernel that names the array itself. Returns the number for what it then holds.
  function add_to_array(array, amount) result(seen)
    integer(int64), intent(inout), target :: array(:)
    integer, intent(in) :: amount
    integer(int64) :: seen
    integer(int64), pointer, contiguous :: view(:)

    call mirror_wait()
    call c_f_pointer(for_kernels(c_loc(array(1)), mirror_deviceptr(array)), view, [size(array)])
    call array_kernel(view, size(array), amount, seen)
  end function add_to_array

  subroutine array_kernel(d, n, amount, seen)
    integer, value :: n, amount
    integer(int64), intent(inout) :: d(n)
    integer(int64), intent(out) :: seen
    integer :: i

    !$acc parallel num_gangs(1) present(d) copyout(seen)
    do i = 1, n
      d(i) = d(i) + amount
    end do
    seen = 100*mod(d(1) + d(n), 2_int64**40) + n
    !$acc end parallel
  end subroutine array_kernel
end module world
