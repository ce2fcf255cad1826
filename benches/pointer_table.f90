!> A CUDA kernel that reads a mirror through the generated header, against a hand-made table of pointers.
program pointer_table
  use, intrinsic :: iso_c_binding, only: c_int, c_ptr
  use fmirror, only: mirror_copyout, mirror_create, mirror_deviceptr
  use basis_sets, only: basis
  implicit none
  interface
    function compare(x, orbitals) result(status) bind(c)
      import :: c_int, c_ptr
      implicit none
      type(c_ptr), value :: x
      integer(c_int), value :: orbitals
      integer(c_int) :: status
    end function compare
  end interface

  call measure(2000, 4096)
  call measure(20000, 512)

contains

  subroutine measure(count, length)
    integer, intent(in) :: count, length
    type(basis) :: x
    integer :: i

    allocate (x%b(count))
    do i = 1, count
      x%b(i)%energy = i
      allocate (x%b(i)%f(0:length - 1 - mod(i, 64), -1:6))
    end do
    call mirror_create(x)
    if (compare(mirror_deviceptr(x), count) /= 0) error stop "a kernel failed"
    call mirror_copyout(x)
    if (nint(x%b(count)%f(5, 6)) /= 5*count + 6) error stop "wrong"
  end subroutine measure
end program pointer_table
