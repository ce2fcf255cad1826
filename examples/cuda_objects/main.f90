!> A CUDA kernel fills a nested object, and Fortran checks it.
program cuda_objects
  use, intrinsic :: iso_c_binding, only: c_int, c_ptr
  use, intrinsic :: iso_fortran_env, only: real64
  use fmirror, only: mirror_copyin, mirror_copyout, mirror_deviceptr
  use basis_sets, only: basis
  implicit none
  interface
    function fill(x, orbitals) result(status) bind(c)
      import :: c_int, c_ptr
      implicit none
      type(c_ptr), value :: x
      integer(c_int), value :: orbitals
      integer(c_int) :: status
    end function fill
  end interface
  type(basis) :: x
  integer :: i, j, k

  allocate (x%b(100))
  do i = 1, 100
    x%b(i)%energy = i
    allocate (x%b(i)%f(0:i, -1:1), source=-1.0_real64)
  end do
  call mirror_copyin(x)
  if (fill(mirror_deviceptr(x), size(x%b)) /= 0) error stop "the kernel failed"
  call mirror_copyout(x)
  do i = 1, 100
    if (any(nint(x%b(i)%f) /= reshape([((i*j + k, j=0, i), k=-1, 1)], [i + 1, 3]))) error stop "wrong"
  end do
end program cuda_objects
