!> Fixed-size arrays two levels down in a module variable go to a CUDA kernel and to cuBLAS, with no temporary.
module vectors
  use, intrinsic :: iso_c_binding, only: c_float, c_int, c_ptr
  implicit none
  private
  public :: n, store, saxpy_kernel, saxpy_cublas

  integer(c_int), parameter :: n = 4096

  type :: pair
    real(c_float) :: x(n), y(n)
  end type pair

  type :: holder
    type(pair) :: inner
  end type holder

  type(holder), target :: store

  abstract interface
    function saxpy(length, a, x, y) result(status) bind(c)
      import :: c_float, c_int, c_ptr
      implicit none
      integer(c_int), value :: length
      real(c_float), value :: a
      type(c_ptr), value :: x, y
      integer(c_int) :: status
    end function saxpy
  end interface
  procedure(saxpy), bind(c) :: saxpy_kernel, saxpy_cublas
end module vectors

program cuda_interop
  use fmirror, only: mirror_copyin, mirror_copyout, mirror_deviceptr, mirror_update_host
  use vectors, only: n, saxpy_cublas, saxpy_kernel, store
  implicit none

  store%inner%x = 1
  store%inner%y = 2
  call mirror_copyin(store)
  if (saxpy_kernel(n, 2.0, mirror_deviceptr(store%inner%x), mirror_deviceptr(store%inner%y)) /= 0) error stop "CUDA"
  call mirror_update_host(store%inner%y)
  print *, store%inner%y(n)
  if (any(nint(store%inner%y) /= 4)) error stop "wrong after the kernel"

  if (saxpy_cublas(n, 3.0, mirror_deviceptr(store%inner%x), mirror_deviceptr(store%inner%y)) /= 0) error stop "cuBLAS"
  call mirror_copyout(store)
  if (any(nint(store%inner%y) /= 7)) error stop "wrong after cuBLAS"
end program cuda_interop
