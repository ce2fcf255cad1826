! Generated from templates/device_only.fypp: do not edit.
!> Arrays that exist only on the device, behind intrinsic pointers.
module fmirror_device_only
  use, intrinsic :: iso_c_binding, only: c_bool, c_f_pointer, c_int32_t, c_loc, c_null_ptr, c_ptr, c_size_t
  use, intrinsic :: iso_fortran_env, only: int8, int16, int32, int64, real32, real64
  use fmirror_support, only: finish, release, reserve
  implicit none
  private
  public :: mirror_allocate, mirror_deallocate

  interface mirror_allocate
    module procedure v2_allocate_integer_int8_1
    module procedure v2_allocate_integer_int8_2
    module procedure v2_allocate_integer_int8_3
    module procedure v2_allocate_integer_int8_4
    module procedure v2_allocate_integer_int8_5
    module procedure v2_allocate_integer_int8_6
    module procedure v2_allocate_integer_int8_7
    module procedure v2_allocate_integer_int16_1
    module procedure v2_allocate_integer_int16_2
    module procedure v2_allocate_integer_int16_3
    module procedure v2_allocate_integer_int16_4
    module procedure v2_allocate_integer_int16_5
    module procedure v2_allocate_integer_int16_6
    module procedure v2_allocate_integer_int16_7
    module procedure v2_allocate_integer_int32_1
    module procedure v2_allocate_integer_int32_2
    module procedure v2_allocate_integer_int32_3
    module procedure v2_allocate_integer_int32_4
    module procedure v2_allocate_integer_int32_5
    module procedure v2_allocate_integer_int32_6
    module procedure v2_allocate_integer_int32_7
    module procedure v2_allocate_integer_int64_1
    module procedure v2_allocate_integer_int64_2
    module procedure v2_allocate_integer_int64_3
    module procedure v2_allocate_integer_int64_4
    module procedure v2_allocate_integer_int64_5
    module procedure v2_allocate_integer_int64_6
    module procedure v2_allocate_integer_int64_7
    module procedure v2_allocate_real_real32_1
    module procedure v2_allocate_real_real32_2
    module procedure v2_allocate_real_real32_3
    module procedure v2_allocate_real_real32_4
    module procedure v2_allocate_real_real32_5
    module procedure v2_allocate_real_real32_6
    module procedure v2_allocate_real_real32_7
    module procedure v2_allocate_real_real64_1
    module procedure v2_allocate_real_real64_2
    module procedure v2_allocate_real_real64_3
    module procedure v2_allocate_real_real64_4
    module procedure v2_allocate_real_real64_5
    module procedure v2_allocate_real_real64_6
    module procedure v2_allocate_real_real64_7
    module procedure v2_allocate_complex_real32_1
    module procedure v2_allocate_complex_real32_2
    module procedure v2_allocate_complex_real32_3
    module procedure v2_allocate_complex_real32_4
    module procedure v2_allocate_complex_real32_5
    module procedure v2_allocate_complex_real32_6
    module procedure v2_allocate_complex_real32_7
    module procedure v2_allocate_complex_real64_1
    module procedure v2_allocate_complex_real64_2
    module procedure v2_allocate_complex_real64_3
    module procedure v2_allocate_complex_real64_4
    module procedure v2_allocate_complex_real64_5
    module procedure v2_allocate_complex_real64_6
    module procedure v2_allocate_complex_real64_7
    module procedure v2_allocate_logical_c_bool_1
    module procedure v2_allocate_logical_c_bool_2
    module procedure v2_allocate_logical_c_bool_3
    module procedure v2_allocate_logical_c_bool_4
    module procedure v2_allocate_logical_c_bool_5
    module procedure v2_allocate_logical_c_bool_6
    module procedure v2_allocate_logical_c_bool_7
    module procedure v2_allocate_logical_int32_1
    module procedure v2_allocate_logical_int32_2
    module procedure v2_allocate_logical_int32_3
    module procedure v2_allocate_logical_int32_4
    module procedure v2_allocate_logical_int32_5
    module procedure v2_allocate_logical_int32_6
    module procedure v2_allocate_logical_int32_7
    module procedure v2_allocate_logical_int64_1
    module procedure v2_allocate_logical_int64_2
    module procedure v2_allocate_logical_int64_3
    module procedure v2_allocate_logical_int64_4
    module procedure v2_allocate_logical_int64_5
    module procedure v2_allocate_logical_int64_6
    module procedure v2_allocate_logical_int64_7
  end interface mirror_allocate

  interface mirror_deallocate
    module procedure v2_deallocate_integer_int8_1
    module procedure v2_deallocate_integer_int8_2
    module procedure v2_deallocate_integer_int8_3
    module procedure v2_deallocate_integer_int8_4
    module procedure v2_deallocate_integer_int8_5
    module procedure v2_deallocate_integer_int8_6
    module procedure v2_deallocate_integer_int8_7
    module procedure v2_deallocate_integer_int16_1
    module procedure v2_deallocate_integer_int16_2
    module procedure v2_deallocate_integer_int16_3
    module procedure v2_deallocate_integer_int16_4
    module procedure v2_deallocate_integer_int16_5
    module procedure v2_deallocate_integer_int16_6
    module procedure v2_deallocate_integer_int16_7
    module procedure v2_deallocate_integer_int32_1
    module procedure v2_deallocate_integer_int32_2
    module procedure v2_deallocate_integer_int32_3
    module procedure v2_deallocate_integer_int32_4
    module procedure v2_deallocate_integer_int32_5
    module procedure v2_deallocate_integer_int32_6
    module procedure v2_deallocate_integer_int32_7
    module procedure v2_deallocate_integer_int64_1
    module procedure v2_deallocate_integer_int64_2
    module procedure v2_deallocate_integer_int64_3
    module procedure v2_deallocate_integer_int64_4
    module procedure v2_deallocate_integer_int64_5
    module procedure v2_deallocate_integer_int64_6
    module procedure v2_deallocate_integer_int64_7
    module procedure v2_deallocate_real_real32_1
    module procedure v2_deallocate_real_real32_2
    module procedure v2_deallocate_real_real32_3
    module procedure v2_deallocate_real_real32_4
    module procedure v2_deallocate_real_real32_5
    module procedure v2_deallocate_real_real32_6
    module procedure v2_deallocate_real_real32_7
    module procedure v2_deallocate_real_real64_1
    module procedure v2_deallocate_real_real64_2
    module procedure v2_deallocate_real_real64_3
    module procedure v2_deallocate_real_real64_4
    module procedure v2_deallocate_real_real64_5
    module procedure v2_deallocate_real_real64_6
    module procedure v2_deallocate_real_real64_7
    module procedure v2_deallocate_complex_real32_1
    module procedure v2_deallocate_complex_real32_2
    module procedure v2_deallocate_complex_real32_3
    module procedure v2_deallocate_complex_real32_4
    module procedure v2_deallocate_complex_real32_5
    module procedure v2_deallocate_complex_real32_6
    module procedure v2_deallocate_complex_real32_7
    module procedure v2_deallocate_complex_real64_1
    module procedure v2_deallocate_complex_real64_2
    module procedure v2_deallocate_complex_real64_3
    module procedure v2_deallocate_complex_real64_4
    module procedure v2_deallocate_complex_real64_5
    module procedure v2_deallocate_complex_real64_6
    module procedure v2_deallocate_complex_real64_7
    module procedure v2_deallocate_logical_c_bool_1
    module procedure v2_deallocate_logical_c_bool_2
    module procedure v2_deallocate_logical_c_bool_3
    module procedure v2_deallocate_logical_c_bool_4
    module procedure v2_deallocate_logical_c_bool_5
    module procedure v2_deallocate_logical_c_bool_6
    module procedure v2_deallocate_logical_c_bool_7
    module procedure v2_deallocate_logical_int32_1
    module procedure v2_deallocate_logical_int32_2
    module procedure v2_deallocate_logical_int32_3
    module procedure v2_deallocate_logical_int32_4
    module procedure v2_deallocate_logical_int32_5
    module procedure v2_deallocate_logical_int32_6
    module procedure v2_deallocate_logical_int32_7
    module procedure v2_deallocate_logical_int64_1
    module procedure v2_deallocate_logical_int64_2
    module procedure v2_deallocate_logical_int64_3
    module procedure v2_deallocate_logical_int64_4
    module procedure v2_deallocate_logical_int64_5
    module procedure v2_deallocate_logical_int64_6
    module procedure v2_deallocate_logical_int64_7
  end interface mirror_deallocate

contains

recursive subroutine v2_allocate_integer_int8_1(p, ubounds, lbounds, stat, errmsg)
  integer(int8), pointer, intent(inout) :: p(:)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(1), u(1)
  integer(c_int32_t) :: status
  integer(int8), pointer :: flat(:)
  integer(int8) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1)) => flat
end subroutine v2_allocate_integer_int8_1

recursive subroutine v2_deallocate_integer_int8_1(p, stat, errmsg)
  integer(int8), pointer, intent(inout) :: p(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int8) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_integer_int8_1

recursive subroutine v2_allocate_integer_int8_2(p, ubounds, lbounds, stat, errmsg)
  integer(int8), pointer, intent(inout) :: p(:, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(2), u(2)
  integer(c_int32_t) :: status
  integer(int8), pointer :: flat(:)
  integer(int8) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2)) => flat
end subroutine v2_allocate_integer_int8_2

recursive subroutine v2_deallocate_integer_int8_2(p, stat, errmsg)
  integer(int8), pointer, intent(inout) :: p(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int8) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_integer_int8_2

recursive subroutine v2_allocate_integer_int8_3(p, ubounds, lbounds, stat, errmsg)
  integer(int8), pointer, intent(inout) :: p(:, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(3), u(3)
  integer(c_int32_t) :: status
  integer(int8), pointer :: flat(:)
  integer(int8) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3)) => flat
end subroutine v2_allocate_integer_int8_3

recursive subroutine v2_deallocate_integer_int8_3(p, stat, errmsg)
  integer(int8), pointer, intent(inout) :: p(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int8) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_integer_int8_3

recursive subroutine v2_allocate_integer_int8_4(p, ubounds, lbounds, stat, errmsg)
  integer(int8), pointer, intent(inout) :: p(:, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(4), u(4)
  integer(c_int32_t) :: status
  integer(int8), pointer :: flat(:)
  integer(int8) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4)) => flat
end subroutine v2_allocate_integer_int8_4

recursive subroutine v2_deallocate_integer_int8_4(p, stat, errmsg)
  integer(int8), pointer, intent(inout) :: p(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int8) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_integer_int8_4

recursive subroutine v2_allocate_integer_int8_5(p, ubounds, lbounds, stat, errmsg)
  integer(int8), pointer, intent(inout) :: p(:, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(5), u(5)
  integer(c_int32_t) :: status
  integer(int8), pointer :: flat(:)
  integer(int8) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5)) => flat
end subroutine v2_allocate_integer_int8_5

recursive subroutine v2_deallocate_integer_int8_5(p, stat, errmsg)
  integer(int8), pointer, intent(inout) :: p(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int8) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64),&
      & lbound(p, 5, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_integer_int8_5

recursive subroutine v2_allocate_integer_int8_6(p, ubounds, lbounds, stat, errmsg)
  integer(int8), pointer, intent(inout) :: p(:, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(6), u(6)
  integer(c_int32_t) :: status
  integer(int8), pointer :: flat(:)
  integer(int8) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5), l(6):u(6)) => flat
end subroutine v2_allocate_integer_int8_6

recursive subroutine v2_deallocate_integer_int8_6(p, stat, errmsg)
  integer(int8), pointer, intent(inout) :: p(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int8) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64),&
      & lbound(p, 5, int64), lbound(p, 6, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_integer_int8_6

recursive subroutine v2_allocate_integer_int8_7(p, ubounds, lbounds, stat, errmsg)
  integer(int8), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(7), u(7)
  integer(c_int32_t) :: status
  integer(int8), pointer :: flat(:)
  integer(int8) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5), l(6):u(6), l(7):u(7)) => flat
end subroutine v2_allocate_integer_int8_7

recursive subroutine v2_deallocate_integer_int8_7(p, stat, errmsg)
  integer(int8), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int8) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64),&
      & lbound(p, 5, int64), lbound(p, 6, int64), lbound(p, 7, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_integer_int8_7

recursive subroutine v2_allocate_integer_int16_1(p, ubounds, lbounds, stat, errmsg)
  integer(int16), pointer, intent(inout) :: p(:)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(1), u(1)
  integer(c_int32_t) :: status
  integer(int16), pointer :: flat(:)
  integer(int16) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1)) => flat
end subroutine v2_allocate_integer_int16_1

recursive subroutine v2_deallocate_integer_int16_1(p, stat, errmsg)
  integer(int16), pointer, intent(inout) :: p(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int16) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_integer_int16_1

recursive subroutine v2_allocate_integer_int16_2(p, ubounds, lbounds, stat, errmsg)
  integer(int16), pointer, intent(inout) :: p(:, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(2), u(2)
  integer(c_int32_t) :: status
  integer(int16), pointer :: flat(:)
  integer(int16) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2)) => flat
end subroutine v2_allocate_integer_int16_2

recursive subroutine v2_deallocate_integer_int16_2(p, stat, errmsg)
  integer(int16), pointer, intent(inout) :: p(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int16) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_integer_int16_2

recursive subroutine v2_allocate_integer_int16_3(p, ubounds, lbounds, stat, errmsg)
  integer(int16), pointer, intent(inout) :: p(:, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(3), u(3)
  integer(c_int32_t) :: status
  integer(int16), pointer :: flat(:)
  integer(int16) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3)) => flat
end subroutine v2_allocate_integer_int16_3

recursive subroutine v2_deallocate_integer_int16_3(p, stat, errmsg)
  integer(int16), pointer, intent(inout) :: p(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int16) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_integer_int16_3

recursive subroutine v2_allocate_integer_int16_4(p, ubounds, lbounds, stat, errmsg)
  integer(int16), pointer, intent(inout) :: p(:, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(4), u(4)
  integer(c_int32_t) :: status
  integer(int16), pointer :: flat(:)
  integer(int16) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4)) => flat
end subroutine v2_allocate_integer_int16_4

recursive subroutine v2_deallocate_integer_int16_4(p, stat, errmsg)
  integer(int16), pointer, intent(inout) :: p(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int16) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_integer_int16_4

recursive subroutine v2_allocate_integer_int16_5(p, ubounds, lbounds, stat, errmsg)
  integer(int16), pointer, intent(inout) :: p(:, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(5), u(5)
  integer(c_int32_t) :: status
  integer(int16), pointer :: flat(:)
  integer(int16) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5)) => flat
end subroutine v2_allocate_integer_int16_5

recursive subroutine v2_deallocate_integer_int16_5(p, stat, errmsg)
  integer(int16), pointer, intent(inout) :: p(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int16) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64),&
      & lbound(p, 5, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_integer_int16_5

recursive subroutine v2_allocate_integer_int16_6(p, ubounds, lbounds, stat, errmsg)
  integer(int16), pointer, intent(inout) :: p(:, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(6), u(6)
  integer(c_int32_t) :: status
  integer(int16), pointer :: flat(:)
  integer(int16) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5), l(6):u(6)) => flat
end subroutine v2_allocate_integer_int16_6

recursive subroutine v2_deallocate_integer_int16_6(p, stat, errmsg)
  integer(int16), pointer, intent(inout) :: p(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int16) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64),&
      & lbound(p, 5, int64), lbound(p, 6, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_integer_int16_6

recursive subroutine v2_allocate_integer_int16_7(p, ubounds, lbounds, stat, errmsg)
  integer(int16), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(7), u(7)
  integer(c_int32_t) :: status
  integer(int16), pointer :: flat(:)
  integer(int16) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5), l(6):u(6), l(7):u(7)) => flat
end subroutine v2_allocate_integer_int16_7

recursive subroutine v2_deallocate_integer_int16_7(p, stat, errmsg)
  integer(int16), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int16) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64),&
      & lbound(p, 5, int64), lbound(p, 6, int64), lbound(p, 7, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_integer_int16_7

recursive subroutine v2_allocate_integer_int32_1(p, ubounds, lbounds, stat, errmsg)
  integer(int32), pointer, intent(inout) :: p(:)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(1), u(1)
  integer(c_int32_t) :: status
  integer(int32), pointer :: flat(:)
  integer(int32) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1)) => flat
end subroutine v2_allocate_integer_int32_1

recursive subroutine v2_deallocate_integer_int32_1(p, stat, errmsg)
  integer(int32), pointer, intent(inout) :: p(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int32) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_integer_int32_1

recursive subroutine v2_allocate_integer_int32_2(p, ubounds, lbounds, stat, errmsg)
  integer(int32), pointer, intent(inout) :: p(:, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(2), u(2)
  integer(c_int32_t) :: status
  integer(int32), pointer :: flat(:)
  integer(int32) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2)) => flat
end subroutine v2_allocate_integer_int32_2

recursive subroutine v2_deallocate_integer_int32_2(p, stat, errmsg)
  integer(int32), pointer, intent(inout) :: p(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int32) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_integer_int32_2

recursive subroutine v2_allocate_integer_int32_3(p, ubounds, lbounds, stat, errmsg)
  integer(int32), pointer, intent(inout) :: p(:, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(3), u(3)
  integer(c_int32_t) :: status
  integer(int32), pointer :: flat(:)
  integer(int32) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3)) => flat
end subroutine v2_allocate_integer_int32_3

recursive subroutine v2_deallocate_integer_int32_3(p, stat, errmsg)
  integer(int32), pointer, intent(inout) :: p(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int32) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_integer_int32_3

recursive subroutine v2_allocate_integer_int32_4(p, ubounds, lbounds, stat, errmsg)
  integer(int32), pointer, intent(inout) :: p(:, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(4), u(4)
  integer(c_int32_t) :: status
  integer(int32), pointer :: flat(:)
  integer(int32) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4)) => flat
end subroutine v2_allocate_integer_int32_4

recursive subroutine v2_deallocate_integer_int32_4(p, stat, errmsg)
  integer(int32), pointer, intent(inout) :: p(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int32) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_integer_int32_4

recursive subroutine v2_allocate_integer_int32_5(p, ubounds, lbounds, stat, errmsg)
  integer(int32), pointer, intent(inout) :: p(:, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(5), u(5)
  integer(c_int32_t) :: status
  integer(int32), pointer :: flat(:)
  integer(int32) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5)) => flat
end subroutine v2_allocate_integer_int32_5

recursive subroutine v2_deallocate_integer_int32_5(p, stat, errmsg)
  integer(int32), pointer, intent(inout) :: p(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int32) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64),&
      & lbound(p, 5, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_integer_int32_5

recursive subroutine v2_allocate_integer_int32_6(p, ubounds, lbounds, stat, errmsg)
  integer(int32), pointer, intent(inout) :: p(:, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(6), u(6)
  integer(c_int32_t) :: status
  integer(int32), pointer :: flat(:)
  integer(int32) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5), l(6):u(6)) => flat
end subroutine v2_allocate_integer_int32_6

recursive subroutine v2_deallocate_integer_int32_6(p, stat, errmsg)
  integer(int32), pointer, intent(inout) :: p(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int32) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64),&
      & lbound(p, 5, int64), lbound(p, 6, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_integer_int32_6

recursive subroutine v2_allocate_integer_int32_7(p, ubounds, lbounds, stat, errmsg)
  integer(int32), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(7), u(7)
  integer(c_int32_t) :: status
  integer(int32), pointer :: flat(:)
  integer(int32) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5), l(6):u(6), l(7):u(7)) => flat
end subroutine v2_allocate_integer_int32_7

recursive subroutine v2_deallocate_integer_int32_7(p, stat, errmsg)
  integer(int32), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int32) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64),&
      & lbound(p, 5, int64), lbound(p, 6, int64), lbound(p, 7, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_integer_int32_7

recursive subroutine v2_allocate_integer_int64_1(p, ubounds, lbounds, stat, errmsg)
  integer(int64), pointer, intent(inout) :: p(:)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(1), u(1)
  integer(c_int32_t) :: status
  integer(int64), pointer :: flat(:)
  integer(int64) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1)) => flat
end subroutine v2_allocate_integer_int64_1

recursive subroutine v2_deallocate_integer_int64_1(p, stat, errmsg)
  integer(int64), pointer, intent(inout) :: p(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_integer_int64_1

recursive subroutine v2_allocate_integer_int64_2(p, ubounds, lbounds, stat, errmsg)
  integer(int64), pointer, intent(inout) :: p(:, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(2), u(2)
  integer(c_int32_t) :: status
  integer(int64), pointer :: flat(:)
  integer(int64) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2)) => flat
end subroutine v2_allocate_integer_int64_2

recursive subroutine v2_deallocate_integer_int64_2(p, stat, errmsg)
  integer(int64), pointer, intent(inout) :: p(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_integer_int64_2

recursive subroutine v2_allocate_integer_int64_3(p, ubounds, lbounds, stat, errmsg)
  integer(int64), pointer, intent(inout) :: p(:, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(3), u(3)
  integer(c_int32_t) :: status
  integer(int64), pointer :: flat(:)
  integer(int64) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3)) => flat
end subroutine v2_allocate_integer_int64_3

recursive subroutine v2_deallocate_integer_int64_3(p, stat, errmsg)
  integer(int64), pointer, intent(inout) :: p(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_integer_int64_3

recursive subroutine v2_allocate_integer_int64_4(p, ubounds, lbounds, stat, errmsg)
  integer(int64), pointer, intent(inout) :: p(:, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(4), u(4)
  integer(c_int32_t) :: status
  integer(int64), pointer :: flat(:)
  integer(int64) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4)) => flat
end subroutine v2_allocate_integer_int64_4

recursive subroutine v2_deallocate_integer_int64_4(p, stat, errmsg)
  integer(int64), pointer, intent(inout) :: p(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_integer_int64_4

recursive subroutine v2_allocate_integer_int64_5(p, ubounds, lbounds, stat, errmsg)
  integer(int64), pointer, intent(inout) :: p(:, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(5), u(5)
  integer(c_int32_t) :: status
  integer(int64), pointer :: flat(:)
  integer(int64) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5)) => flat
end subroutine v2_allocate_integer_int64_5

recursive subroutine v2_deallocate_integer_int64_5(p, stat, errmsg)
  integer(int64), pointer, intent(inout) :: p(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64),&
      & lbound(p, 5, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_integer_int64_5

recursive subroutine v2_allocate_integer_int64_6(p, ubounds, lbounds, stat, errmsg)
  integer(int64), pointer, intent(inout) :: p(:, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(6), u(6)
  integer(c_int32_t) :: status
  integer(int64), pointer :: flat(:)
  integer(int64) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5), l(6):u(6)) => flat
end subroutine v2_allocate_integer_int64_6

recursive subroutine v2_deallocate_integer_int64_6(p, stat, errmsg)
  integer(int64), pointer, intent(inout) :: p(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64),&
      & lbound(p, 5, int64), lbound(p, 6, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_integer_int64_6

recursive subroutine v2_allocate_integer_int64_7(p, ubounds, lbounds, stat, errmsg)
  integer(int64), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(7), u(7)
  integer(c_int32_t) :: status
  integer(int64), pointer :: flat(:)
  integer(int64) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5), l(6):u(6), l(7):u(7)) => flat
end subroutine v2_allocate_integer_int64_7

recursive subroutine v2_deallocate_integer_int64_7(p, stat, errmsg)
  integer(int64), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64),&
      & lbound(p, 5, int64), lbound(p, 6, int64), lbound(p, 7, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_integer_int64_7

recursive subroutine v2_allocate_real_real32_1(p, ubounds, lbounds, stat, errmsg)
  real(real32), pointer, intent(inout) :: p(:)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(1), u(1)
  integer(c_int32_t) :: status
  real(real32), pointer :: flat(:)
  real(real32) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1)) => flat
end subroutine v2_allocate_real_real32_1

recursive subroutine v2_deallocate_real_real32_1(p, stat, errmsg)
  real(real32), pointer, intent(inout) :: p(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  real(real32) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_real_real32_1

recursive subroutine v2_allocate_real_real32_2(p, ubounds, lbounds, stat, errmsg)
  real(real32), pointer, intent(inout) :: p(:, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(2), u(2)
  integer(c_int32_t) :: status
  real(real32), pointer :: flat(:)
  real(real32) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2)) => flat
end subroutine v2_allocate_real_real32_2

recursive subroutine v2_deallocate_real_real32_2(p, stat, errmsg)
  real(real32), pointer, intent(inout) :: p(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  real(real32) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_real_real32_2

recursive subroutine v2_allocate_real_real32_3(p, ubounds, lbounds, stat, errmsg)
  real(real32), pointer, intent(inout) :: p(:, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(3), u(3)
  integer(c_int32_t) :: status
  real(real32), pointer :: flat(:)
  real(real32) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3)) => flat
end subroutine v2_allocate_real_real32_3

recursive subroutine v2_deallocate_real_real32_3(p, stat, errmsg)
  real(real32), pointer, intent(inout) :: p(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  real(real32) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_real_real32_3

recursive subroutine v2_allocate_real_real32_4(p, ubounds, lbounds, stat, errmsg)
  real(real32), pointer, intent(inout) :: p(:, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(4), u(4)
  integer(c_int32_t) :: status
  real(real32), pointer :: flat(:)
  real(real32) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4)) => flat
end subroutine v2_allocate_real_real32_4

recursive subroutine v2_deallocate_real_real32_4(p, stat, errmsg)
  real(real32), pointer, intent(inout) :: p(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  real(real32) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_real_real32_4

recursive subroutine v2_allocate_real_real32_5(p, ubounds, lbounds, stat, errmsg)
  real(real32), pointer, intent(inout) :: p(:, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(5), u(5)
  integer(c_int32_t) :: status
  real(real32), pointer :: flat(:)
  real(real32) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5)) => flat
end subroutine v2_allocate_real_real32_5

recursive subroutine v2_deallocate_real_real32_5(p, stat, errmsg)
  real(real32), pointer, intent(inout) :: p(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  real(real32) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64),&
      & lbound(p, 5, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_real_real32_5

recursive subroutine v2_allocate_real_real32_6(p, ubounds, lbounds, stat, errmsg)
  real(real32), pointer, intent(inout) :: p(:, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(6), u(6)
  integer(c_int32_t) :: status
  real(real32), pointer :: flat(:)
  real(real32) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5), l(6):u(6)) => flat
end subroutine v2_allocate_real_real32_6

recursive subroutine v2_deallocate_real_real32_6(p, stat, errmsg)
  real(real32), pointer, intent(inout) :: p(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  real(real32) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64),&
      & lbound(p, 5, int64), lbound(p, 6, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_real_real32_6

recursive subroutine v2_allocate_real_real32_7(p, ubounds, lbounds, stat, errmsg)
  real(real32), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(7), u(7)
  integer(c_int32_t) :: status
  real(real32), pointer :: flat(:)
  real(real32) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5), l(6):u(6), l(7):u(7)) => flat
end subroutine v2_allocate_real_real32_7

recursive subroutine v2_deallocate_real_real32_7(p, stat, errmsg)
  real(real32), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  real(real32) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64),&
      & lbound(p, 5, int64), lbound(p, 6, int64), lbound(p, 7, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_real_real32_7

recursive subroutine v2_allocate_real_real64_1(p, ubounds, lbounds, stat, errmsg)
  real(real64), pointer, intent(inout) :: p(:)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(1), u(1)
  integer(c_int32_t) :: status
  real(real64), pointer :: flat(:)
  real(real64) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1)) => flat
end subroutine v2_allocate_real_real64_1

recursive subroutine v2_deallocate_real_real64_1(p, stat, errmsg)
  real(real64), pointer, intent(inout) :: p(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  real(real64) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_real_real64_1

recursive subroutine v2_allocate_real_real64_2(p, ubounds, lbounds, stat, errmsg)
  real(real64), pointer, intent(inout) :: p(:, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(2), u(2)
  integer(c_int32_t) :: status
  real(real64), pointer :: flat(:)
  real(real64) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2)) => flat
end subroutine v2_allocate_real_real64_2

recursive subroutine v2_deallocate_real_real64_2(p, stat, errmsg)
  real(real64), pointer, intent(inout) :: p(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  real(real64) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_real_real64_2

recursive subroutine v2_allocate_real_real64_3(p, ubounds, lbounds, stat, errmsg)
  real(real64), pointer, intent(inout) :: p(:, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(3), u(3)
  integer(c_int32_t) :: status
  real(real64), pointer :: flat(:)
  real(real64) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3)) => flat
end subroutine v2_allocate_real_real64_3

recursive subroutine v2_deallocate_real_real64_3(p, stat, errmsg)
  real(real64), pointer, intent(inout) :: p(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  real(real64) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_real_real64_3

recursive subroutine v2_allocate_real_real64_4(p, ubounds, lbounds, stat, errmsg)
  real(real64), pointer, intent(inout) :: p(:, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(4), u(4)
  integer(c_int32_t) :: status
  real(real64), pointer :: flat(:)
  real(real64) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4)) => flat
end subroutine v2_allocate_real_real64_4

recursive subroutine v2_deallocate_real_real64_4(p, stat, errmsg)
  real(real64), pointer, intent(inout) :: p(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  real(real64) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_real_real64_4

recursive subroutine v2_allocate_real_real64_5(p, ubounds, lbounds, stat, errmsg)
  real(real64), pointer, intent(inout) :: p(:, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(5), u(5)
  integer(c_int32_t) :: status
  real(real64), pointer :: flat(:)
  real(real64) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5)) => flat
end subroutine v2_allocate_real_real64_5

recursive subroutine v2_deallocate_real_real64_5(p, stat, errmsg)
  real(real64), pointer, intent(inout) :: p(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  real(real64) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64),&
      & lbound(p, 5, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_real_real64_5

recursive subroutine v2_allocate_real_real64_6(p, ubounds, lbounds, stat, errmsg)
  real(real64), pointer, intent(inout) :: p(:, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(6), u(6)
  integer(c_int32_t) :: status
  real(real64), pointer :: flat(:)
  real(real64) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5), l(6):u(6)) => flat
end subroutine v2_allocate_real_real64_6

recursive subroutine v2_deallocate_real_real64_6(p, stat, errmsg)
  real(real64), pointer, intent(inout) :: p(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  real(real64) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64),&
      & lbound(p, 5, int64), lbound(p, 6, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_real_real64_6

recursive subroutine v2_allocate_real_real64_7(p, ubounds, lbounds, stat, errmsg)
  real(real64), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(7), u(7)
  integer(c_int32_t) :: status
  real(real64), pointer :: flat(:)
  real(real64) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5), l(6):u(6), l(7):u(7)) => flat
end subroutine v2_allocate_real_real64_7

recursive subroutine v2_deallocate_real_real64_7(p, stat, errmsg)
  real(real64), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  real(real64) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64),&
      & lbound(p, 5, int64), lbound(p, 6, int64), lbound(p, 7, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_real_real64_7

recursive subroutine v2_allocate_complex_real32_1(p, ubounds, lbounds, stat, errmsg)
  complex(real32), pointer, intent(inout) :: p(:)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(1), u(1)
  integer(c_int32_t) :: status
  complex(real32), pointer :: flat(:)
  complex(real32) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1)) => flat
end subroutine v2_allocate_complex_real32_1

recursive subroutine v2_deallocate_complex_real32_1(p, stat, errmsg)
  complex(real32), pointer, intent(inout) :: p(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  complex(real32) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_complex_real32_1

recursive subroutine v2_allocate_complex_real32_2(p, ubounds, lbounds, stat, errmsg)
  complex(real32), pointer, intent(inout) :: p(:, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(2), u(2)
  integer(c_int32_t) :: status
  complex(real32), pointer :: flat(:)
  complex(real32) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2)) => flat
end subroutine v2_allocate_complex_real32_2

recursive subroutine v2_deallocate_complex_real32_2(p, stat, errmsg)
  complex(real32), pointer, intent(inout) :: p(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  complex(real32) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_complex_real32_2

recursive subroutine v2_allocate_complex_real32_3(p, ubounds, lbounds, stat, errmsg)
  complex(real32), pointer, intent(inout) :: p(:, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(3), u(3)
  integer(c_int32_t) :: status
  complex(real32), pointer :: flat(:)
  complex(real32) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3)) => flat
end subroutine v2_allocate_complex_real32_3

recursive subroutine v2_deallocate_complex_real32_3(p, stat, errmsg)
  complex(real32), pointer, intent(inout) :: p(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  complex(real32) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_complex_real32_3

recursive subroutine v2_allocate_complex_real32_4(p, ubounds, lbounds, stat, errmsg)
  complex(real32), pointer, intent(inout) :: p(:, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(4), u(4)
  integer(c_int32_t) :: status
  complex(real32), pointer :: flat(:)
  complex(real32) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4)) => flat
end subroutine v2_allocate_complex_real32_4

recursive subroutine v2_deallocate_complex_real32_4(p, stat, errmsg)
  complex(real32), pointer, intent(inout) :: p(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  complex(real32) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_complex_real32_4

recursive subroutine v2_allocate_complex_real32_5(p, ubounds, lbounds, stat, errmsg)
  complex(real32), pointer, intent(inout) :: p(:, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(5), u(5)
  integer(c_int32_t) :: status
  complex(real32), pointer :: flat(:)
  complex(real32) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5)) => flat
end subroutine v2_allocate_complex_real32_5

recursive subroutine v2_deallocate_complex_real32_5(p, stat, errmsg)
  complex(real32), pointer, intent(inout) :: p(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  complex(real32) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64),&
      & lbound(p, 5, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_complex_real32_5

recursive subroutine v2_allocate_complex_real32_6(p, ubounds, lbounds, stat, errmsg)
  complex(real32), pointer, intent(inout) :: p(:, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(6), u(6)
  integer(c_int32_t) :: status
  complex(real32), pointer :: flat(:)
  complex(real32) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5), l(6):u(6)) => flat
end subroutine v2_allocate_complex_real32_6

recursive subroutine v2_deallocate_complex_real32_6(p, stat, errmsg)
  complex(real32), pointer, intent(inout) :: p(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  complex(real32) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64),&
      & lbound(p, 5, int64), lbound(p, 6, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_complex_real32_6

recursive subroutine v2_allocate_complex_real32_7(p, ubounds, lbounds, stat, errmsg)
  complex(real32), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(7), u(7)
  integer(c_int32_t) :: status
  complex(real32), pointer :: flat(:)
  complex(real32) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5), l(6):u(6), l(7):u(7)) => flat
end subroutine v2_allocate_complex_real32_7

recursive subroutine v2_deallocate_complex_real32_7(p, stat, errmsg)
  complex(real32), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  complex(real32) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64),&
      & lbound(p, 5, int64), lbound(p, 6, int64), lbound(p, 7, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_complex_real32_7

recursive subroutine v2_allocate_complex_real64_1(p, ubounds, lbounds, stat, errmsg)
  complex(real64), pointer, intent(inout) :: p(:)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(1), u(1)
  integer(c_int32_t) :: status
  complex(real64), pointer :: flat(:)
  complex(real64) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1)) => flat
end subroutine v2_allocate_complex_real64_1

recursive subroutine v2_deallocate_complex_real64_1(p, stat, errmsg)
  complex(real64), pointer, intent(inout) :: p(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  complex(real64) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_complex_real64_1

recursive subroutine v2_allocate_complex_real64_2(p, ubounds, lbounds, stat, errmsg)
  complex(real64), pointer, intent(inout) :: p(:, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(2), u(2)
  integer(c_int32_t) :: status
  complex(real64), pointer :: flat(:)
  complex(real64) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2)) => flat
end subroutine v2_allocate_complex_real64_2

recursive subroutine v2_deallocate_complex_real64_2(p, stat, errmsg)
  complex(real64), pointer, intent(inout) :: p(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  complex(real64) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_complex_real64_2

recursive subroutine v2_allocate_complex_real64_3(p, ubounds, lbounds, stat, errmsg)
  complex(real64), pointer, intent(inout) :: p(:, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(3), u(3)
  integer(c_int32_t) :: status
  complex(real64), pointer :: flat(:)
  complex(real64) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3)) => flat
end subroutine v2_allocate_complex_real64_3

recursive subroutine v2_deallocate_complex_real64_3(p, stat, errmsg)
  complex(real64), pointer, intent(inout) :: p(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  complex(real64) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_complex_real64_3

recursive subroutine v2_allocate_complex_real64_4(p, ubounds, lbounds, stat, errmsg)
  complex(real64), pointer, intent(inout) :: p(:, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(4), u(4)
  integer(c_int32_t) :: status
  complex(real64), pointer :: flat(:)
  complex(real64) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4)) => flat
end subroutine v2_allocate_complex_real64_4

recursive subroutine v2_deallocate_complex_real64_4(p, stat, errmsg)
  complex(real64), pointer, intent(inout) :: p(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  complex(real64) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_complex_real64_4

recursive subroutine v2_allocate_complex_real64_5(p, ubounds, lbounds, stat, errmsg)
  complex(real64), pointer, intent(inout) :: p(:, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(5), u(5)
  integer(c_int32_t) :: status
  complex(real64), pointer :: flat(:)
  complex(real64) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5)) => flat
end subroutine v2_allocate_complex_real64_5

recursive subroutine v2_deallocate_complex_real64_5(p, stat, errmsg)
  complex(real64), pointer, intent(inout) :: p(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  complex(real64) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64),&
      & lbound(p, 5, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_complex_real64_5

recursive subroutine v2_allocate_complex_real64_6(p, ubounds, lbounds, stat, errmsg)
  complex(real64), pointer, intent(inout) :: p(:, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(6), u(6)
  integer(c_int32_t) :: status
  complex(real64), pointer :: flat(:)
  complex(real64) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5), l(6):u(6)) => flat
end subroutine v2_allocate_complex_real64_6

recursive subroutine v2_deallocate_complex_real64_6(p, stat, errmsg)
  complex(real64), pointer, intent(inout) :: p(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  complex(real64) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64),&
      & lbound(p, 5, int64), lbound(p, 6, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_complex_real64_6

recursive subroutine v2_allocate_complex_real64_7(p, ubounds, lbounds, stat, errmsg)
  complex(real64), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(7), u(7)
  integer(c_int32_t) :: status
  complex(real64), pointer :: flat(:)
  complex(real64) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5), l(6):u(6), l(7):u(7)) => flat
end subroutine v2_allocate_complex_real64_7

recursive subroutine v2_deallocate_complex_real64_7(p, stat, errmsg)
  complex(real64), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  complex(real64) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64),&
      & lbound(p, 5, int64), lbound(p, 6, int64), lbound(p, 7, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_complex_real64_7

recursive subroutine v2_allocate_logical_c_bool_1(p, ubounds, lbounds, stat, errmsg)
  logical(c_bool), pointer, intent(inout) :: p(:)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(1), u(1)
  integer(c_int32_t) :: status
  logical(c_bool), pointer :: flat(:)
  logical(c_bool) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1)) => flat
end subroutine v2_allocate_logical_c_bool_1

recursive subroutine v2_deallocate_logical_c_bool_1(p, stat, errmsg)
  logical(c_bool), pointer, intent(inout) :: p(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  logical(c_bool) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_logical_c_bool_1

recursive subroutine v2_allocate_logical_c_bool_2(p, ubounds, lbounds, stat, errmsg)
  logical(c_bool), pointer, intent(inout) :: p(:, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(2), u(2)
  integer(c_int32_t) :: status
  logical(c_bool), pointer :: flat(:)
  logical(c_bool) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2)) => flat
end subroutine v2_allocate_logical_c_bool_2

recursive subroutine v2_deallocate_logical_c_bool_2(p, stat, errmsg)
  logical(c_bool), pointer, intent(inout) :: p(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  logical(c_bool) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_logical_c_bool_2

recursive subroutine v2_allocate_logical_c_bool_3(p, ubounds, lbounds, stat, errmsg)
  logical(c_bool), pointer, intent(inout) :: p(:, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(3), u(3)
  integer(c_int32_t) :: status
  logical(c_bool), pointer :: flat(:)
  logical(c_bool) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3)) => flat
end subroutine v2_allocate_logical_c_bool_3

recursive subroutine v2_deallocate_logical_c_bool_3(p, stat, errmsg)
  logical(c_bool), pointer, intent(inout) :: p(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  logical(c_bool) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_logical_c_bool_3

recursive subroutine v2_allocate_logical_c_bool_4(p, ubounds, lbounds, stat, errmsg)
  logical(c_bool), pointer, intent(inout) :: p(:, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(4), u(4)
  integer(c_int32_t) :: status
  logical(c_bool), pointer :: flat(:)
  logical(c_bool) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4)) => flat
end subroutine v2_allocate_logical_c_bool_4

recursive subroutine v2_deallocate_logical_c_bool_4(p, stat, errmsg)
  logical(c_bool), pointer, intent(inout) :: p(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  logical(c_bool) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_logical_c_bool_4

recursive subroutine v2_allocate_logical_c_bool_5(p, ubounds, lbounds, stat, errmsg)
  logical(c_bool), pointer, intent(inout) :: p(:, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(5), u(5)
  integer(c_int32_t) :: status
  logical(c_bool), pointer :: flat(:)
  logical(c_bool) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5)) => flat
end subroutine v2_allocate_logical_c_bool_5

recursive subroutine v2_deallocate_logical_c_bool_5(p, stat, errmsg)
  logical(c_bool), pointer, intent(inout) :: p(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  logical(c_bool) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64),&
      & lbound(p, 5, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_logical_c_bool_5

recursive subroutine v2_allocate_logical_c_bool_6(p, ubounds, lbounds, stat, errmsg)
  logical(c_bool), pointer, intent(inout) :: p(:, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(6), u(6)
  integer(c_int32_t) :: status
  logical(c_bool), pointer :: flat(:)
  logical(c_bool) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5), l(6):u(6)) => flat
end subroutine v2_allocate_logical_c_bool_6

recursive subroutine v2_deallocate_logical_c_bool_6(p, stat, errmsg)
  logical(c_bool), pointer, intent(inout) :: p(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  logical(c_bool) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64),&
      & lbound(p, 5, int64), lbound(p, 6, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_logical_c_bool_6

recursive subroutine v2_allocate_logical_c_bool_7(p, ubounds, lbounds, stat, errmsg)
  logical(c_bool), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(7), u(7)
  integer(c_int32_t) :: status
  logical(c_bool), pointer :: flat(:)
  logical(c_bool) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5), l(6):u(6), l(7):u(7)) => flat
end subroutine v2_allocate_logical_c_bool_7

recursive subroutine v2_deallocate_logical_c_bool_7(p, stat, errmsg)
  logical(c_bool), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  logical(c_bool) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64),&
      & lbound(p, 5, int64), lbound(p, 6, int64), lbound(p, 7, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_logical_c_bool_7

recursive subroutine v2_allocate_logical_int32_1(p, ubounds, lbounds, stat, errmsg)
  logical(int32), pointer, intent(inout) :: p(:)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(1), u(1)
  integer(c_int32_t) :: status
  logical(int32), pointer :: flat(:)
  logical(int32) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1)) => flat
end subroutine v2_allocate_logical_int32_1

recursive subroutine v2_deallocate_logical_int32_1(p, stat, errmsg)
  logical(int32), pointer, intent(inout) :: p(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  logical(int32) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_logical_int32_1

recursive subroutine v2_allocate_logical_int32_2(p, ubounds, lbounds, stat, errmsg)
  logical(int32), pointer, intent(inout) :: p(:, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(2), u(2)
  integer(c_int32_t) :: status
  logical(int32), pointer :: flat(:)
  logical(int32) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2)) => flat
end subroutine v2_allocate_logical_int32_2

recursive subroutine v2_deallocate_logical_int32_2(p, stat, errmsg)
  logical(int32), pointer, intent(inout) :: p(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  logical(int32) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_logical_int32_2

recursive subroutine v2_allocate_logical_int32_3(p, ubounds, lbounds, stat, errmsg)
  logical(int32), pointer, intent(inout) :: p(:, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(3), u(3)
  integer(c_int32_t) :: status
  logical(int32), pointer :: flat(:)
  logical(int32) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3)) => flat
end subroutine v2_allocate_logical_int32_3

recursive subroutine v2_deallocate_logical_int32_3(p, stat, errmsg)
  logical(int32), pointer, intent(inout) :: p(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  logical(int32) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_logical_int32_3

recursive subroutine v2_allocate_logical_int32_4(p, ubounds, lbounds, stat, errmsg)
  logical(int32), pointer, intent(inout) :: p(:, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(4), u(4)
  integer(c_int32_t) :: status
  logical(int32), pointer :: flat(:)
  logical(int32) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4)) => flat
end subroutine v2_allocate_logical_int32_4

recursive subroutine v2_deallocate_logical_int32_4(p, stat, errmsg)
  logical(int32), pointer, intent(inout) :: p(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  logical(int32) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_logical_int32_4

recursive subroutine v2_allocate_logical_int32_5(p, ubounds, lbounds, stat, errmsg)
  logical(int32), pointer, intent(inout) :: p(:, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(5), u(5)
  integer(c_int32_t) :: status
  logical(int32), pointer :: flat(:)
  logical(int32) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5)) => flat
end subroutine v2_allocate_logical_int32_5

recursive subroutine v2_deallocate_logical_int32_5(p, stat, errmsg)
  logical(int32), pointer, intent(inout) :: p(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  logical(int32) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64),&
      & lbound(p, 5, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_logical_int32_5

recursive subroutine v2_allocate_logical_int32_6(p, ubounds, lbounds, stat, errmsg)
  logical(int32), pointer, intent(inout) :: p(:, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(6), u(6)
  integer(c_int32_t) :: status
  logical(int32), pointer :: flat(:)
  logical(int32) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5), l(6):u(6)) => flat
end subroutine v2_allocate_logical_int32_6

recursive subroutine v2_deallocate_logical_int32_6(p, stat, errmsg)
  logical(int32), pointer, intent(inout) :: p(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  logical(int32) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64),&
      & lbound(p, 5, int64), lbound(p, 6, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_logical_int32_6

recursive subroutine v2_allocate_logical_int32_7(p, ubounds, lbounds, stat, errmsg)
  logical(int32), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(7), u(7)
  integer(c_int32_t) :: status
  logical(int32), pointer :: flat(:)
  logical(int32) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5), l(6):u(6), l(7):u(7)) => flat
end subroutine v2_allocate_logical_int32_7

recursive subroutine v2_deallocate_logical_int32_7(p, stat, errmsg)
  logical(int32), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  logical(int32) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64),&
      & lbound(p, 5, int64), lbound(p, 6, int64), lbound(p, 7, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_logical_int32_7

recursive subroutine v2_allocate_logical_int64_1(p, ubounds, lbounds, stat, errmsg)
  logical(int64), pointer, intent(inout) :: p(:)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(1), u(1)
  integer(c_int32_t) :: status
  logical(int64), pointer :: flat(:)
  logical(int64) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1)) => flat
end subroutine v2_allocate_logical_int64_1

recursive subroutine v2_deallocate_logical_int64_1(p, stat, errmsg)
  logical(int64), pointer, intent(inout) :: p(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  logical(int64) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_logical_int64_1

recursive subroutine v2_allocate_logical_int64_2(p, ubounds, lbounds, stat, errmsg)
  logical(int64), pointer, intent(inout) :: p(:, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(2), u(2)
  integer(c_int32_t) :: status
  logical(int64), pointer :: flat(:)
  logical(int64) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2)) => flat
end subroutine v2_allocate_logical_int64_2

recursive subroutine v2_deallocate_logical_int64_2(p, stat, errmsg)
  logical(int64), pointer, intent(inout) :: p(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  logical(int64) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_logical_int64_2

recursive subroutine v2_allocate_logical_int64_3(p, ubounds, lbounds, stat, errmsg)
  logical(int64), pointer, intent(inout) :: p(:, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(3), u(3)
  integer(c_int32_t) :: status
  logical(int64), pointer :: flat(:)
  logical(int64) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3)) => flat
end subroutine v2_allocate_logical_int64_3

recursive subroutine v2_deallocate_logical_int64_3(p, stat, errmsg)
  logical(int64), pointer, intent(inout) :: p(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  logical(int64) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_logical_int64_3

recursive subroutine v2_allocate_logical_int64_4(p, ubounds, lbounds, stat, errmsg)
  logical(int64), pointer, intent(inout) :: p(:, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(4), u(4)
  integer(c_int32_t) :: status
  logical(int64), pointer :: flat(:)
  logical(int64) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4)) => flat
end subroutine v2_allocate_logical_int64_4

recursive subroutine v2_deallocate_logical_int64_4(p, stat, errmsg)
  logical(int64), pointer, intent(inout) :: p(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  logical(int64) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_logical_int64_4

recursive subroutine v2_allocate_logical_int64_5(p, ubounds, lbounds, stat, errmsg)
  logical(int64), pointer, intent(inout) :: p(:, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(5), u(5)
  integer(c_int32_t) :: status
  logical(int64), pointer :: flat(:)
  logical(int64) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5)) => flat
end subroutine v2_allocate_logical_int64_5

recursive subroutine v2_deallocate_logical_int64_5(p, stat, errmsg)
  logical(int64), pointer, intent(inout) :: p(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  logical(int64) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64),&
      & lbound(p, 5, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_logical_int64_5

recursive subroutine v2_allocate_logical_int64_6(p, ubounds, lbounds, stat, errmsg)
  logical(int64), pointer, intent(inout) :: p(:, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(6), u(6)
  integer(c_int32_t) :: status
  logical(int64), pointer :: flat(:)
  logical(int64) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5), l(6):u(6)) => flat
end subroutine v2_allocate_logical_int64_6

recursive subroutine v2_deallocate_logical_int64_6(p, stat, errmsg)
  logical(int64), pointer, intent(inout) :: p(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  logical(int64) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64),&
      & lbound(p, 5, int64), lbound(p, 6, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_logical_int64_6

recursive subroutine v2_allocate_logical_int64_7(p, ubounds, lbounds, stat, errmsg)
  logical(int64), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
  class(*), intent(in) :: ubounds(:)
  class(*), intent(in), optional :: lbounds(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  integer(int64) :: l(7), u(7)
  integer(c_int32_t) :: status
  logical(int64), pointer :: flat(:)
  logical(int64) :: element
  type(c_ptr) :: address

  status = reserve(storage_size(element), ubounds, lbounds, l, u, address)
  call finish(status, stat, errmsg)
  if (status /= 0) return
  call c_f_pointer(address, flat, [product(max(u - l + 1, 0_int64))])
  p(l(1):u(1), l(2):u(2), l(3):u(3), l(4):u(4), l(5):u(5), l(6):u(6), l(7):u(7)) => flat
end subroutine v2_allocate_logical_int64_7

recursive subroutine v2_deallocate_logical_int64_7(p, stat, errmsg)
  logical(int64), pointer, intent(inout) :: p(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
  integer, intent(inout), optional :: stat
#else
  class(*), intent(inout), optional :: stat
#endif
  character(len=*), intent(inout), optional :: errmsg
  logical(int64) :: element
  type(c_ptr) :: address
  integer(c_size_t) :: bytes
  integer(c_int32_t) :: status

  bytes = -1
  address = c_null_ptr
  if (associated(p)) bytes = size(p, kind=c_size_t)*(storage_size(element)/8)
  if (bytes > 0) address = c_loc(p(lbound(p, 1, int64), lbound(p, 2, int64), lbound(p, 3, int64), lbound(p, 4, int64),&
      & lbound(p, 5, int64), lbound(p, 6, int64), lbound(p, 7, int64)))
  status = release(address, bytes)
  call finish(status, stat, errmsg)
  if (status == 0) nullify (p)
end subroutine v2_deallocate_logical_int64_7

end module fmirror_device_only
