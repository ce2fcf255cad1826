! Generated from templates/calls.fypp: do not edit.
!> All that the specific procedures use, and the library's decoders of a class(*) argument.
module fmirror_capture
  use, intrinsic :: iso_c_binding, only: c_int32_t, c_loc, c_null_char, c_null_ptr, c_ptr, c_size_t
  ! allow(use-all)
  use fmirror_c
  use fmirror_probe, only: probed
  use fmirror_support, only: call_options, finish, print_text, set_options
  implicit none
  public
#if defined(__NVCOMPILER) || defined(__FLANG)
  ! Without a variable of the module's own, this family of compilers never emits class(*)'s type descriptor.
  class(*), pointer :: unlimited_type_anchor
#endif

interface
subroutine fmirror_capture0(object, status, x)
  import :: c_int32_t, fmirror_object
  implicit none
  type(fmirror_object), intent(out) :: object
  integer(c_int32_t), intent(out) :: status
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) x
#endif
#endif
end subroutine fmirror_capture0

subroutine fmirror_locate0(address, found, status, x)
  import :: c_int32_t, c_ptr
  implicit none
  type(c_ptr), intent(out) :: address
  integer(c_int32_t), intent(out) :: found, status
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) x
#endif
#endif
end subroutine fmirror_locate0

subroutine fmirror_capture1(object, status, x)
  import :: c_int32_t, fmirror_object
  implicit none
  type(fmirror_object), intent(out) :: object
  integer(c_int32_t), intent(out) :: status
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#endif
end subroutine fmirror_capture1

subroutine fmirror_locate1(address, found, status, x)
  import :: c_int32_t, c_ptr
  implicit none
  type(c_ptr), intent(out) :: address
  integer(c_int32_t), intent(out) :: found, status
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#endif
end subroutine fmirror_locate1

subroutine fmirror_capture2(object, status, x)
  import :: c_int32_t, fmirror_object
  implicit none
  type(fmirror_object), intent(out) :: object
  integer(c_int32_t), intent(out) :: status
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#endif
end subroutine fmirror_capture2

subroutine fmirror_locate2(address, found, status, x)
  import :: c_int32_t, c_ptr
  implicit none
  type(c_ptr), intent(out) :: address
  integer(c_int32_t), intent(out) :: found, status
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#endif
end subroutine fmirror_locate2

subroutine fmirror_capture3(object, status, x)
  import :: c_int32_t, fmirror_object
  implicit none
  type(fmirror_object), intent(out) :: object
  integer(c_int32_t), intent(out) :: status
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#endif
end subroutine fmirror_capture3

subroutine fmirror_locate3(address, found, status, x)
  import :: c_int32_t, c_ptr
  implicit none
  type(c_ptr), intent(out) :: address
  integer(c_int32_t), intent(out) :: found, status
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#endif
end subroutine fmirror_locate3

subroutine fmirror_capture4(object, status, x)
  import :: c_int32_t, fmirror_object
  implicit none
  type(fmirror_object), intent(out) :: object
  integer(c_int32_t), intent(out) :: status
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#endif
end subroutine fmirror_capture4

subroutine fmirror_locate4(address, found, status, x)
  import :: c_int32_t, c_ptr
  implicit none
  type(c_ptr), intent(out) :: address
  integer(c_int32_t), intent(out) :: found, status
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#endif
end subroutine fmirror_locate4

subroutine fmirror_capture5(object, status, x)
  import :: c_int32_t, fmirror_object
  implicit none
  type(fmirror_object), intent(out) :: object
  integer(c_int32_t), intent(out) :: status
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#endif
end subroutine fmirror_capture5

subroutine fmirror_locate5(address, found, status, x)
  import :: c_int32_t, c_ptr
  implicit none
  type(c_ptr), intent(out) :: address
  integer(c_int32_t), intent(out) :: found, status
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#endif
end subroutine fmirror_locate5

subroutine fmirror_capture6(object, status, x)
  import :: c_int32_t, fmirror_object
  implicit none
  type(fmirror_object), intent(out) :: object
  integer(c_int32_t), intent(out) :: status
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#endif
end subroutine fmirror_capture6

subroutine fmirror_locate6(address, found, status, x)
  import :: c_int32_t, c_ptr
  implicit none
  type(c_ptr), intent(out) :: address
  integer(c_int32_t), intent(out) :: found, status
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#endif
end subroutine fmirror_locate6

subroutine fmirror_capture7(object, status, x)
  import :: c_int32_t, fmirror_object
  implicit none
  type(fmirror_object), intent(out) :: object
  integer(c_int32_t), intent(out) :: status
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#endif
end subroutine fmirror_capture7

subroutine fmirror_locate7(address, found, status, x)
  import :: c_int32_t, c_ptr
  implicit none
  type(c_ptr), intent(out) :: address
  integer(c_int32_t), intent(out) :: found, status
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (cd) x
#elif defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
#endif
end subroutine fmirror_locate7

end interface
end module fmirror_capture

recursive subroutine fmirror_f_copyin0(x, skip, only, create, publish, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  character(len=*), intent(in), optional :: create
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, create=create, publish=publish, async=async)
  status = probed()
  if (status == 0) call fmirror_capture0(object, status, x)
  if (status == 0) status = fmirror_copyin(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_copyin0

recursive subroutine fmirror_f_copyin1(x, skip, only, create, publish, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  character(len=*), intent(in), optional :: create
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, create=create, publish=publish, async=async)
  status = probed()
  if (status == 0) call fmirror_capture1(object, status, x)
  if (status == 0) status = fmirror_copyin(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_copyin1

recursive subroutine fmirror_f_copyin2(x, skip, only, create, publish, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  character(len=*), intent(in), optional :: create
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, create=create, publish=publish, async=async)
  status = probed()
  if (status == 0) call fmirror_capture2(object, status, x)
  if (status == 0) status = fmirror_copyin(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_copyin2

recursive subroutine fmirror_f_copyin3(x, skip, only, create, publish, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  character(len=*), intent(in), optional :: create
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, create=create, publish=publish, async=async)
  status = probed()
  if (status == 0) call fmirror_capture3(object, status, x)
  if (status == 0) status = fmirror_copyin(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_copyin3

recursive subroutine fmirror_f_copyin4(x, skip, only, create, publish, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  character(len=*), intent(in), optional :: create
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, create=create, publish=publish, async=async)
  status = probed()
  if (status == 0) call fmirror_capture4(object, status, x)
  if (status == 0) status = fmirror_copyin(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_copyin4

recursive subroutine fmirror_f_copyin5(x, skip, only, create, publish, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  character(len=*), intent(in), optional :: create
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, create=create, publish=publish, async=async)
  status = probed()
  if (status == 0) call fmirror_capture5(object, status, x)
  if (status == 0) status = fmirror_copyin(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_copyin5

recursive subroutine fmirror_f_copyin6(x, skip, only, create, publish, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :, :)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  character(len=*), intent(in), optional :: create
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, create=create, publish=publish, async=async)
  status = probed()
  if (status == 0) call fmirror_capture6(object, status, x)
  if (status == 0) status = fmirror_copyin(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_copyin6

recursive subroutine fmirror_f_copyin7(x, skip, only, create, publish, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  character(len=*), intent(in), optional :: create
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, create=create, publish=publish, async=async)
  status = probed()
  if (status == 0) call fmirror_capture7(object, status, x)
  if (status == 0) status = fmirror_copyin(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_copyin7

recursive subroutine fmirror_f_create0(x, skip, only, publish, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, publish=publish, async=async)
  status = probed()
  if (status == 0) call fmirror_capture0(object, status, x)
  if (status == 0) status = fmirror_create(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_create0

recursive subroutine fmirror_f_create1(x, skip, only, publish, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, publish=publish, async=async)
  status = probed()
  if (status == 0) call fmirror_capture1(object, status, x)
  if (status == 0) status = fmirror_create(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_create1

recursive subroutine fmirror_f_create2(x, skip, only, publish, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, publish=publish, async=async)
  status = probed()
  if (status == 0) call fmirror_capture2(object, status, x)
  if (status == 0) status = fmirror_create(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_create2

recursive subroutine fmirror_f_create3(x, skip, only, publish, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, publish=publish, async=async)
  status = probed()
  if (status == 0) call fmirror_capture3(object, status, x)
  if (status == 0) status = fmirror_create(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_create3

recursive subroutine fmirror_f_create4(x, skip, only, publish, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, publish=publish, async=async)
  status = probed()
  if (status == 0) call fmirror_capture4(object, status, x)
  if (status == 0) status = fmirror_create(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_create4

recursive subroutine fmirror_f_create5(x, skip, only, publish, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, publish=publish, async=async)
  status = probed()
  if (status == 0) call fmirror_capture5(object, status, x)
  if (status == 0) status = fmirror_create(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_create5

recursive subroutine fmirror_f_create6(x, skip, only, publish, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :, :)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, publish=publish, async=async)
  status = probed()
  if (status == 0) call fmirror_capture6(object, status, x)
  if (status == 0) status = fmirror_create(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_create6

recursive subroutine fmirror_f_create7(x, skip, only, publish, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  integer, intent(in), optional :: publish
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, publish=publish, async=async)
  status = probed()
  if (status == 0) call fmirror_capture7(object, status, x)
  if (status == 0) status = fmirror_create(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_create7

recursive subroutine fmirror_f_update_device0(x, skip, only, arrays_only, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, arrays_only=arrays_only, async=async)
  status = probed()
  if (status == 0) call fmirror_capture0(object, status, x)
  if (status == 0) status = fmirror_update_device(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_update_device0

recursive subroutine fmirror_f_update_device1(x, skip, only, arrays_only, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, arrays_only=arrays_only, async=async)
  status = probed()
  if (status == 0) call fmirror_capture1(object, status, x)
  if (status == 0) status = fmirror_update_device(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_update_device1

recursive subroutine fmirror_f_update_device2(x, skip, only, arrays_only, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, arrays_only=arrays_only, async=async)
  status = probed()
  if (status == 0) call fmirror_capture2(object, status, x)
  if (status == 0) status = fmirror_update_device(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_update_device2

recursive subroutine fmirror_f_update_device3(x, skip, only, arrays_only, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, arrays_only=arrays_only, async=async)
  status = probed()
  if (status == 0) call fmirror_capture3(object, status, x)
  if (status == 0) status = fmirror_update_device(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_update_device3

recursive subroutine fmirror_f_update_device4(x, skip, only, arrays_only, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, arrays_only=arrays_only, async=async)
  status = probed()
  if (status == 0) call fmirror_capture4(object, status, x)
  if (status == 0) status = fmirror_update_device(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_update_device4

recursive subroutine fmirror_f_update_device5(x, skip, only, arrays_only, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, arrays_only=arrays_only, async=async)
  status = probed()
  if (status == 0) call fmirror_capture5(object, status, x)
  if (status == 0) status = fmirror_update_device(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_update_device5

recursive subroutine fmirror_f_update_device6(x, skip, only, arrays_only, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :, :)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, arrays_only=arrays_only, async=async)
  status = probed()
  if (status == 0) call fmirror_capture6(object, status, x)
  if (status == 0) status = fmirror_update_device(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_update_device6

recursive subroutine fmirror_f_update_device7(x, skip, only, arrays_only, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, arrays_only=arrays_only, async=async)
  status = probed()
  if (status == 0) call fmirror_capture7(object, status, x)
  if (status == 0) status = fmirror_update_device(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_update_device7

recursive subroutine fmirror_f_update_host0(x, skip, only, arrays_only, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: x
#else
  class(*), intent(inout), target :: x
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, arrays_only=arrays_only, async=async)
  status = probed()
  if (status == 0) call fmirror_capture0(object, status, x)
  if (status == 0) status = fmirror_update_host(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_update_host0

recursive subroutine fmirror_f_update_host1(x, skip, only, arrays_only, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: x
#else
  class(*), intent(inout), target :: x(:)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, arrays_only=arrays_only, async=async)
  status = probed()
  if (status == 0) call fmirror_capture1(object, status, x)
  if (status == 0) status = fmirror_update_host(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_update_host1

recursive subroutine fmirror_f_update_host2(x, skip, only, arrays_only, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: x
#else
  class(*), intent(inout), target :: x(:, :)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, arrays_only=arrays_only, async=async)
  status = probed()
  if (status == 0) call fmirror_capture2(object, status, x)
  if (status == 0) status = fmirror_update_host(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_update_host2

recursive subroutine fmirror_f_update_host3(x, skip, only, arrays_only, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: x
#else
  class(*), intent(inout), target :: x(:, :, :)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, arrays_only=arrays_only, async=async)
  status = probed()
  if (status == 0) call fmirror_capture3(object, status, x)
  if (status == 0) status = fmirror_update_host(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_update_host3

recursive subroutine fmirror_f_update_host4(x, skip, only, arrays_only, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: x
#else
  class(*), intent(inout), target :: x(:, :, :, :)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, arrays_only=arrays_only, async=async)
  status = probed()
  if (status == 0) call fmirror_capture4(object, status, x)
  if (status == 0) status = fmirror_update_host(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_update_host4

recursive subroutine fmirror_f_update_host5(x, skip, only, arrays_only, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: x
#else
  class(*), intent(inout), target :: x(:, :, :, :, :)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, arrays_only=arrays_only, async=async)
  status = probed()
  if (status == 0) call fmirror_capture5(object, status, x)
  if (status == 0) status = fmirror_update_host(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_update_host5

recursive subroutine fmirror_f_update_host6(x, skip, only, arrays_only, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: x
#else
  class(*), intent(inout), target :: x(:, :, :, :, :, :)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, arrays_only=arrays_only, async=async)
  status = probed()
  if (status == 0) call fmirror_capture6(object, status, x)
  if (status == 0) status = fmirror_update_host(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_update_host6

recursive subroutine fmirror_f_update_host7(x, skip, only, arrays_only, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: x
#else
  class(*), intent(inout), target :: x(:, :, :, :, :, :, :)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  logical, intent(in), optional :: arrays_only
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, arrays_only=arrays_only, async=async)
  status = probed()
  if (status == 0) call fmirror_capture7(object, status, x)
  if (status == 0) status = fmirror_update_host(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_update_host7

recursive subroutine fmirror_f_attach0(x, create, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x
#endif
  character(len=*), intent(in), optional :: create
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, create=create, async=async)
  status = probed()
  if (status == 0) call fmirror_capture0(object, status, x)
  if (status == 0) status = fmirror_attach(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_attach0

recursive subroutine fmirror_f_attach1(x, create, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:)
#endif
  character(len=*), intent(in), optional :: create
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, create=create, async=async)
  status = probed()
  if (status == 0) call fmirror_capture1(object, status, x)
  if (status == 0) status = fmirror_attach(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_attach1

recursive subroutine fmirror_f_attach2(x, create, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :)
#endif
  character(len=*), intent(in), optional :: create
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, create=create, async=async)
  status = probed()
  if (status == 0) call fmirror_capture2(object, status, x)
  if (status == 0) status = fmirror_attach(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_attach2

recursive subroutine fmirror_f_attach3(x, create, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :)
#endif
  character(len=*), intent(in), optional :: create
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, create=create, async=async)
  status = probed()
  if (status == 0) call fmirror_capture3(object, status, x)
  if (status == 0) status = fmirror_attach(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_attach3

recursive subroutine fmirror_f_attach4(x, create, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :)
#endif
  character(len=*), intent(in), optional :: create
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, create=create, async=async)
  status = probed()
  if (status == 0) call fmirror_capture4(object, status, x)
  if (status == 0) status = fmirror_attach(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_attach4

recursive subroutine fmirror_f_attach5(x, create, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :)
#endif
  character(len=*), intent(in), optional :: create
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, create=create, async=async)
  status = probed()
  if (status == 0) call fmirror_capture5(object, status, x)
  if (status == 0) status = fmirror_attach(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_attach5

recursive subroutine fmirror_f_attach6(x, create, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :, :)
#endif
  character(len=*), intent(in), optional :: create
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, create=create, async=async)
  status = probed()
  if (status == 0) call fmirror_capture6(object, status, x)
  if (status == 0) status = fmirror_attach(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_attach6

recursive subroutine fmirror_f_attach7(x, create, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#endif
  character(len=*), intent(in), optional :: create
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, create=create, async=async)
  status = probed()
  if (status == 0) call fmirror_capture7(object, status, x)
  if (status == 0) status = fmirror_attach(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_attach7

recursive subroutine fmirror_f_copyout0(x, skip, only, arrays_only, finalize, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: x
#else
  class(*), intent(inout), target :: x
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  logical, intent(in), optional :: arrays_only
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, arrays_only=arrays_only, finalize=finalize, async=async)
  status = probed()
  if (status == 0) call fmirror_capture0(object, status, x)
  if (status == 0) status = fmirror_copyout(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_copyout0

recursive subroutine fmirror_f_copyout1(x, skip, only, arrays_only, finalize, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: x
#else
  class(*), intent(inout), target :: x(:)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  logical, intent(in), optional :: arrays_only
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, arrays_only=arrays_only, finalize=finalize, async=async)
  status = probed()
  if (status == 0) call fmirror_capture1(object, status, x)
  if (status == 0) status = fmirror_copyout(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_copyout1

recursive subroutine fmirror_f_copyout2(x, skip, only, arrays_only, finalize, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: x
#else
  class(*), intent(inout), target :: x(:, :)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  logical, intent(in), optional :: arrays_only
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, arrays_only=arrays_only, finalize=finalize, async=async)
  status = probed()
  if (status == 0) call fmirror_capture2(object, status, x)
  if (status == 0) status = fmirror_copyout(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_copyout2

recursive subroutine fmirror_f_copyout3(x, skip, only, arrays_only, finalize, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: x
#else
  class(*), intent(inout), target :: x(:, :, :)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  logical, intent(in), optional :: arrays_only
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, arrays_only=arrays_only, finalize=finalize, async=async)
  status = probed()
  if (status == 0) call fmirror_capture3(object, status, x)
  if (status == 0) status = fmirror_copyout(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_copyout3

recursive subroutine fmirror_f_copyout4(x, skip, only, arrays_only, finalize, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: x
#else
  class(*), intent(inout), target :: x(:, :, :, :)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  logical, intent(in), optional :: arrays_only
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, arrays_only=arrays_only, finalize=finalize, async=async)
  status = probed()
  if (status == 0) call fmirror_capture4(object, status, x)
  if (status == 0) status = fmirror_copyout(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_copyout4

recursive subroutine fmirror_f_copyout5(x, skip, only, arrays_only, finalize, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: x
#else
  class(*), intent(inout), target :: x(:, :, :, :, :)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  logical, intent(in), optional :: arrays_only
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, arrays_only=arrays_only, finalize=finalize, async=async)
  status = probed()
  if (status == 0) call fmirror_capture5(object, status, x)
  if (status == 0) status = fmirror_copyout(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_copyout5

recursive subroutine fmirror_f_copyout6(x, skip, only, arrays_only, finalize, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: x
#else
  class(*), intent(inout), target :: x(:, :, :, :, :, :)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  logical, intent(in), optional :: arrays_only
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, arrays_only=arrays_only, finalize=finalize, async=async)
  status = probed()
  if (status == 0) call fmirror_capture6(object, status, x)
  if (status == 0) status = fmirror_copyout(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_copyout6

recursive subroutine fmirror_f_copyout7(x, skip, only, arrays_only, finalize, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: x
#else
  class(*), intent(inout), target :: x(:, :, :, :, :, :, :)
#endif
  character(len=*), intent(in), optional :: skip
  character(len=*), intent(in), optional :: only
  logical, intent(in), optional :: arrays_only
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, skip=skip, only=only, arrays_only=arrays_only, finalize=finalize, async=async)
  status = probed()
  if (status == 0) call fmirror_capture7(object, status, x)
  if (status == 0) status = fmirror_copyout(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_copyout7

recursive subroutine fmirror_f_delete0(x, finalize, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x
#endif
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, finalize=finalize, async=async)
  status = probed()
  if (status == 0) call fmirror_capture0(object, status, x)
  if (status == 0) status = fmirror_delete(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_delete0

recursive subroutine fmirror_f_delete1(x, finalize, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:)
#endif
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, finalize=finalize, async=async)
  status = probed()
  if (status == 0) call fmirror_capture1(object, status, x)
  if (status == 0) status = fmirror_delete(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_delete1

recursive subroutine fmirror_f_delete2(x, finalize, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :)
#endif
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, finalize=finalize, async=async)
  status = probed()
  if (status == 0) call fmirror_capture2(object, status, x)
  if (status == 0) status = fmirror_delete(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_delete2

recursive subroutine fmirror_f_delete3(x, finalize, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :)
#endif
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, finalize=finalize, async=async)
  status = probed()
  if (status == 0) call fmirror_capture3(object, status, x)
  if (status == 0) status = fmirror_delete(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_delete3

recursive subroutine fmirror_f_delete4(x, finalize, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :)
#endif
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, finalize=finalize, async=async)
  status = probed()
  if (status == 0) call fmirror_capture4(object, status, x)
  if (status == 0) status = fmirror_delete(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_delete4

recursive subroutine fmirror_f_delete5(x, finalize, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :)
#endif
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, finalize=finalize, async=async)
  status = probed()
  if (status == 0) call fmirror_capture5(object, status, x)
  if (status == 0) status = fmirror_delete(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_delete5

recursive subroutine fmirror_f_delete6(x, finalize, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :, :)
#endif
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, finalize=finalize, async=async)
  status = probed()
  if (status == 0) call fmirror_capture6(object, status, x)
  if (status == 0) status = fmirror_delete(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_delete6

recursive subroutine fmirror_f_delete7(x, finalize, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#endif
  logical, intent(in), optional :: finalize
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, finalize=finalize, async=async)
  status = probed()
  if (status == 0) call fmirror_capture7(object, status, x)
  if (status == 0) status = fmirror_delete(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_delete7

recursive subroutine fmirror_f_sync_device0(x, access, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x
#endif
  integer, intent(in), optional :: access
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, access=access)
  status = probed()
  if (status == 0) call fmirror_capture0(object, status, x)
  if (status == 0) status = fmirror_sync_device(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_sync_device0

recursive subroutine fmirror_f_sync_device1(x, access, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:)
#endif
  integer, intent(in), optional :: access
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, access=access)
  status = probed()
  if (status == 0) call fmirror_capture1(object, status, x)
  if (status == 0) status = fmirror_sync_device(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_sync_device1

recursive subroutine fmirror_f_sync_device2(x, access, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :)
#endif
  integer, intent(in), optional :: access
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, access=access)
  status = probed()
  if (status == 0) call fmirror_capture2(object, status, x)
  if (status == 0) status = fmirror_sync_device(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_sync_device2

recursive subroutine fmirror_f_sync_device3(x, access, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :)
#endif
  integer, intent(in), optional :: access
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, access=access)
  status = probed()
  if (status == 0) call fmirror_capture3(object, status, x)
  if (status == 0) status = fmirror_sync_device(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_sync_device3

recursive subroutine fmirror_f_sync_device4(x, access, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :)
#endif
  integer, intent(in), optional :: access
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, access=access)
  status = probed()
  if (status == 0) call fmirror_capture4(object, status, x)
  if (status == 0) status = fmirror_sync_device(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_sync_device4

recursive subroutine fmirror_f_sync_device5(x, access, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :)
#endif
  integer, intent(in), optional :: access
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, access=access)
  status = probed()
  if (status == 0) call fmirror_capture5(object, status, x)
  if (status == 0) status = fmirror_sync_device(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_sync_device5

recursive subroutine fmirror_f_sync_device6(x, access, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :, :)
#endif
  integer, intent(in), optional :: access
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, access=access)
  status = probed()
  if (status == 0) call fmirror_capture6(object, status, x)
  if (status == 0) status = fmirror_sync_device(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_sync_device6

recursive subroutine fmirror_f_sync_device7(x, access, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#endif
  integer, intent(in), optional :: access
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, access=access)
  status = probed()
  if (status == 0) call fmirror_capture7(object, status, x)
  if (status == 0) status = fmirror_sync_device(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_sync_device7

recursive subroutine fmirror_f_sync_host0(x, access, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: x
#else
  class(*), intent(inout), target :: x
#endif
  integer, intent(in), optional :: access
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, access=access)
  status = probed()
  if (status == 0) call fmirror_capture0(object, status, x)
  if (status == 0) status = fmirror_sync_host(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_sync_host0

recursive subroutine fmirror_f_sync_host1(x, access, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: x
#else
  class(*), intent(inout), target :: x(:)
#endif
  integer, intent(in), optional :: access
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, access=access)
  status = probed()
  if (status == 0) call fmirror_capture1(object, status, x)
  if (status == 0) status = fmirror_sync_host(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_sync_host1

recursive subroutine fmirror_f_sync_host2(x, access, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: x
#else
  class(*), intent(inout), target :: x(:, :)
#endif
  integer, intent(in), optional :: access
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, access=access)
  status = probed()
  if (status == 0) call fmirror_capture2(object, status, x)
  if (status == 0) status = fmirror_sync_host(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_sync_host2

recursive subroutine fmirror_f_sync_host3(x, access, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: x
#else
  class(*), intent(inout), target :: x(:, :, :)
#endif
  integer, intent(in), optional :: access
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, access=access)
  status = probed()
  if (status == 0) call fmirror_capture3(object, status, x)
  if (status == 0) status = fmirror_sync_host(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_sync_host3

recursive subroutine fmirror_f_sync_host4(x, access, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: x
#else
  class(*), intent(inout), target :: x(:, :, :, :)
#endif
  integer, intent(in), optional :: access
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, access=access)
  status = probed()
  if (status == 0) call fmirror_capture4(object, status, x)
  if (status == 0) status = fmirror_sync_host(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_sync_host4

recursive subroutine fmirror_f_sync_host5(x, access, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: x
#else
  class(*), intent(inout), target :: x(:, :, :, :, :)
#endif
  integer, intent(in), optional :: access
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, access=access)
  status = probed()
  if (status == 0) call fmirror_capture5(object, status, x)
  if (status == 0) status = fmirror_sync_host(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_sync_host5

recursive subroutine fmirror_f_sync_host6(x, access, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: x
#else
  class(*), intent(inout), target :: x(:, :, :, :, :, :)
#endif
  integer, intent(in), optional :: access
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, access=access)
  status = probed()
  if (status == 0) call fmirror_capture6(object, status, x)
  if (status == 0) status = fmirror_sync_host(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_sync_host6

recursive subroutine fmirror_f_sync_host7(x, access, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: x
#else
  class(*), intent(inout), target :: x(:, :, :, :, :, :, :)
#endif
  integer, intent(in), optional :: access
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(call_options), target :: options

  call set_options(options, access=access)
  status = probed()
  if (status == 0) call fmirror_capture7(object, status, x)
  if (status == 0) status = fmirror_sync_host(object, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_sync_host7

recursive function fmirror_f_is_present0(x) result(answer)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x
#endif
  logical :: answer
  integer(c_int32_t) :: status
  type(c_ptr) :: address
  integer(c_int32_t) :: found

  status = probed()
  if (status == 0) call fmirror_locate0(address, found, status, x)
  if (status /= 0) call finish(status)
  answer = found /= 0
end function fmirror_f_is_present0

recursive function fmirror_f_is_present1(x) result(answer)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:)
#endif
  logical :: answer
  integer(c_int32_t) :: status
  type(c_ptr) :: address
  integer(c_int32_t) :: found

  status = probed()
  if (status == 0) call fmirror_locate1(address, found, status, x)
  if (status /= 0) call finish(status)
  answer = found /= 0
end function fmirror_f_is_present1

recursive function fmirror_f_is_present2(x) result(answer)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :)
#endif
  logical :: answer
  integer(c_int32_t) :: status
  type(c_ptr) :: address
  integer(c_int32_t) :: found

  status = probed()
  if (status == 0) call fmirror_locate2(address, found, status, x)
  if (status /= 0) call finish(status)
  answer = found /= 0
end function fmirror_f_is_present2

recursive function fmirror_f_is_present3(x) result(answer)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :)
#endif
  logical :: answer
  integer(c_int32_t) :: status
  type(c_ptr) :: address
  integer(c_int32_t) :: found

  status = probed()
  if (status == 0) call fmirror_locate3(address, found, status, x)
  if (status /= 0) call finish(status)
  answer = found /= 0
end function fmirror_f_is_present3

recursive function fmirror_f_is_present4(x) result(answer)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :)
#endif
  logical :: answer
  integer(c_int32_t) :: status
  type(c_ptr) :: address
  integer(c_int32_t) :: found

  status = probed()
  if (status == 0) call fmirror_locate4(address, found, status, x)
  if (status /= 0) call finish(status)
  answer = found /= 0
end function fmirror_f_is_present4

recursive function fmirror_f_is_present5(x) result(answer)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :)
#endif
  logical :: answer
  integer(c_int32_t) :: status
  type(c_ptr) :: address
  integer(c_int32_t) :: found

  status = probed()
  if (status == 0) call fmirror_locate5(address, found, status, x)
  if (status /= 0) call finish(status)
  answer = found /= 0
end function fmirror_f_is_present5

recursive function fmirror_f_is_present6(x) result(answer)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :, :)
#endif
  logical :: answer
  integer(c_int32_t) :: status
  type(c_ptr) :: address
  integer(c_int32_t) :: found

  status = probed()
  if (status == 0) call fmirror_locate6(address, found, status, x)
  if (status /= 0) call finish(status)
  answer = found /= 0
end function fmirror_f_is_present6

recursive function fmirror_f_is_present7(x) result(answer)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#endif
  logical :: answer
  integer(c_int32_t) :: status
  type(c_ptr) :: address
  integer(c_int32_t) :: found

  status = probed()
  if (status == 0) call fmirror_locate7(address, found, status, x)
  if (status /= 0) call finish(status)
  answer = found /= 0
end function fmirror_f_is_present7

recursive function fmirror_f_deviceptr0(x) result(answer)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x
#endif
  type(c_ptr) :: answer
  integer(c_int32_t) :: status
  type(c_ptr) :: address
  integer(c_int32_t) :: found

  status = probed()
  if (status == 0) call fmirror_locate0(address, found, status, x)
  if (status /= 0) call finish(status)
  answer = address
end function fmirror_f_deviceptr0

recursive function fmirror_f_deviceptr1(x) result(answer)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:)
#endif
  type(c_ptr) :: answer
  integer(c_int32_t) :: status
  type(c_ptr) :: address
  integer(c_int32_t) :: found

  status = probed()
  if (status == 0) call fmirror_locate1(address, found, status, x)
  if (status /= 0) call finish(status)
  answer = address
end function fmirror_f_deviceptr1

recursive function fmirror_f_deviceptr2(x) result(answer)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :)
#endif
  type(c_ptr) :: answer
  integer(c_int32_t) :: status
  type(c_ptr) :: address
  integer(c_int32_t) :: found

  status = probed()
  if (status == 0) call fmirror_locate2(address, found, status, x)
  if (status /= 0) call finish(status)
  answer = address
end function fmirror_f_deviceptr2

recursive function fmirror_f_deviceptr3(x) result(answer)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :)
#endif
  type(c_ptr) :: answer
  integer(c_int32_t) :: status
  type(c_ptr) :: address
  integer(c_int32_t) :: found

  status = probed()
  if (status == 0) call fmirror_locate3(address, found, status, x)
  if (status /= 0) call finish(status)
  answer = address
end function fmirror_f_deviceptr3

recursive function fmirror_f_deviceptr4(x) result(answer)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :)
#endif
  type(c_ptr) :: answer
  integer(c_int32_t) :: status
  type(c_ptr) :: address
  integer(c_int32_t) :: found

  status = probed()
  if (status == 0) call fmirror_locate4(address, found, status, x)
  if (status /= 0) call finish(status)
  answer = address
end function fmirror_f_deviceptr4

recursive function fmirror_f_deviceptr5(x) result(answer)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :)
#endif
  type(c_ptr) :: answer
  integer(c_int32_t) :: status
  type(c_ptr) :: address
  integer(c_int32_t) :: found

  status = probed()
  if (status == 0) call fmirror_locate5(address, found, status, x)
  if (status /= 0) call finish(status)
  answer = address
end function fmirror_f_deviceptr5

recursive function fmirror_f_deviceptr6(x) result(answer)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :, :)
#endif
  type(c_ptr) :: answer
  integer(c_int32_t) :: status
  type(c_ptr) :: address
  integer(c_int32_t) :: found

  status = probed()
  if (status == 0) call fmirror_locate6(address, found, status, x)
  if (status /= 0) call finish(status)
  answer = address
end function fmirror_f_deviceptr6

recursive function fmirror_f_deviceptr7(x) result(answer)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#endif
  type(c_ptr) :: answer
  integer(c_int32_t) :: status
  type(c_ptr) :: address
  integer(c_int32_t) :: found

  status = probed()
  if (status == 0) call fmirror_locate7(address, found, status, x)
  if (status /= 0) call finish(status)
  answer = address
end function fmirror_f_deviceptr7

recursive subroutine fmirror_f_check0(x, differences, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x
#endif
  integer, intent(out) :: differences
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  integer(c_size_t) :: count

  count = 0
  status = probed()
  if (status == 0) call fmirror_capture0(object, status, x)
  if (status == 0) status = fmirror_check(object, count)
  if (status == 0) call print_text()
  differences = int(min(count, int(huge(differences), c_size_t)))
  call finish(status, stat, errmsg)
end subroutine fmirror_f_check0

recursive subroutine fmirror_f_check1(x, differences, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:)
#endif
  integer, intent(out) :: differences
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  integer(c_size_t) :: count

  count = 0
  status = probed()
  if (status == 0) call fmirror_capture1(object, status, x)
  if (status == 0) status = fmirror_check(object, count)
  if (status == 0) call print_text()
  differences = int(min(count, int(huge(differences), c_size_t)))
  call finish(status, stat, errmsg)
end subroutine fmirror_f_check1

recursive subroutine fmirror_f_check2(x, differences, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :)
#endif
  integer, intent(out) :: differences
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  integer(c_size_t) :: count

  count = 0
  status = probed()
  if (status == 0) call fmirror_capture2(object, status, x)
  if (status == 0) status = fmirror_check(object, count)
  if (status == 0) call print_text()
  differences = int(min(count, int(huge(differences), c_size_t)))
  call finish(status, stat, errmsg)
end subroutine fmirror_f_check2

recursive subroutine fmirror_f_check3(x, differences, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :)
#endif
  integer, intent(out) :: differences
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  integer(c_size_t) :: count

  count = 0
  status = probed()
  if (status == 0) call fmirror_capture3(object, status, x)
  if (status == 0) status = fmirror_check(object, count)
  if (status == 0) call print_text()
  differences = int(min(count, int(huge(differences), c_size_t)))
  call finish(status, stat, errmsg)
end subroutine fmirror_f_check3

recursive subroutine fmirror_f_check4(x, differences, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :)
#endif
  integer, intent(out) :: differences
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  integer(c_size_t) :: count

  count = 0
  status = probed()
  if (status == 0) call fmirror_capture4(object, status, x)
  if (status == 0) status = fmirror_check(object, count)
  if (status == 0) call print_text()
  differences = int(min(count, int(huge(differences), c_size_t)))
  call finish(status, stat, errmsg)
end subroutine fmirror_f_check4

recursive subroutine fmirror_f_check5(x, differences, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :)
#endif
  integer, intent(out) :: differences
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  integer(c_size_t) :: count

  count = 0
  status = probed()
  if (status == 0) call fmirror_capture5(object, status, x)
  if (status == 0) status = fmirror_check(object, count)
  if (status == 0) call print_text()
  differences = int(min(count, int(huge(differences), c_size_t)))
  call finish(status, stat, errmsg)
end subroutine fmirror_f_check5

recursive subroutine fmirror_f_check6(x, differences, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :, :)
#endif
  integer, intent(out) :: differences
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  integer(c_size_t) :: count

  count = 0
  status = probed()
  if (status == 0) call fmirror_capture6(object, status, x)
  if (status == 0) status = fmirror_check(object, count)
  if (status == 0) call print_text()
  differences = int(min(count, int(huge(differences), c_size_t)))
  call finish(status, stat, errmsg)
end subroutine fmirror_f_check6

recursive subroutine fmirror_f_check7(x, differences, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#endif
  integer, intent(out) :: differences
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  integer(c_size_t) :: count

  count = 0
  status = probed()
  if (status == 0) call fmirror_capture7(object, status, x)
  if (status == 0) status = fmirror_check(object, count)
  if (status == 0) call print_text()
  differences = int(min(count, int(huge(differences), c_size_t)))
  call finish(status, stat, errmsg)
end subroutine fmirror_f_check7

recursive subroutine fmirror_f_report0(x, unit, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), optional, target :: x
#else
  class(*), intent(in), optional, target :: x
#endif
  integer, intent(in), optional :: unit
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(c_ptr) :: subject

  subject = c_null_ptr
  status = probed()
  if (present(x)) then
    subject = c_loc(object)
    if (status == 0) call fmirror_capture0(object, status, x)
  end if
  if (status == 0) status = fmirror_report(subject)
  if (status == 0) call print_text(unit)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_report0

recursive subroutine fmirror_f_report1(x, unit, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:)
#endif
  integer, intent(in), optional :: unit
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(c_ptr) :: subject

  subject = c_null_ptr
  status = probed()
  if (.true.) then
    subject = c_loc(object)
    if (status == 0) call fmirror_capture1(object, status, x)
  end if
  if (status == 0) status = fmirror_report(subject)
  if (status == 0) call print_text(unit)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_report1

recursive subroutine fmirror_f_report2(x, unit, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :)
#endif
  integer, intent(in), optional :: unit
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(c_ptr) :: subject

  subject = c_null_ptr
  status = probed()
  if (.true.) then
    subject = c_loc(object)
    if (status == 0) call fmirror_capture2(object, status, x)
  end if
  if (status == 0) status = fmirror_report(subject)
  if (status == 0) call print_text(unit)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_report2

recursive subroutine fmirror_f_report3(x, unit, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :)
#endif
  integer, intent(in), optional :: unit
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(c_ptr) :: subject

  subject = c_null_ptr
  status = probed()
  if (.true.) then
    subject = c_loc(object)
    if (status == 0) call fmirror_capture3(object, status, x)
  end if
  if (status == 0) status = fmirror_report(subject)
  if (status == 0) call print_text(unit)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_report3

recursive subroutine fmirror_f_report4(x, unit, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :)
#endif
  integer, intent(in), optional :: unit
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(c_ptr) :: subject

  subject = c_null_ptr
  status = probed()
  if (.true.) then
    subject = c_loc(object)
    if (status == 0) call fmirror_capture4(object, status, x)
  end if
  if (status == 0) status = fmirror_report(subject)
  if (status == 0) call print_text(unit)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_report4

recursive subroutine fmirror_f_report5(x, unit, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :)
#endif
  integer, intent(in), optional :: unit
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(c_ptr) :: subject

  subject = c_null_ptr
  status = probed()
  if (.true.) then
    subject = c_loc(object)
    if (status == 0) call fmirror_capture5(object, status, x)
  end if
  if (status == 0) status = fmirror_report(subject)
  if (status == 0) call print_text(unit)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_report5

recursive subroutine fmirror_f_report6(x, unit, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :, :)
#endif
  integer, intent(in), optional :: unit
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(c_ptr) :: subject

  subject = c_null_ptr
  status = probed()
  if (.true.) then
    subject = c_loc(object)
    if (status == 0) call fmirror_capture6(object, status, x)
  end if
  if (status == 0) status = fmirror_report(subject)
  if (status == 0) call print_text(unit)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_report6

recursive subroutine fmirror_f_report7(x, unit, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#endif
  integer, intent(in), optional :: unit
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(c_ptr) :: subject

  subject = c_null_ptr
  status = probed()
  if (.true.) then
    subject = c_loc(object)
    if (status == 0) call fmirror_capture7(object, status, x)
  end if
  if (status == 0) status = fmirror_report(subject)
  if (status == 0) call print_text(unit)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_report7

recursive subroutine fmirror_f_register0(x, name, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x
#endif
  character(len=*), intent(in) :: name
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status

  status = probed()
  if (status == 0) call fmirror_capture0(object, status, x)
  if (status == 0) status = fmirror_fortran_register(object, name//c_null_char)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_register0

recursive subroutine fmirror_f_register1(x, name, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:)
#endif
  character(len=*), intent(in) :: name
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status

  status = probed()
  if (status == 0) call fmirror_capture1(object, status, x)
  if (status == 0) status = fmirror_fortran_register(object, name//c_null_char)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_register1

recursive subroutine fmirror_f_register2(x, name, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :)
#endif
  character(len=*), intent(in) :: name
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status

  status = probed()
  if (status == 0) call fmirror_capture2(object, status, x)
  if (status == 0) status = fmirror_fortran_register(object, name//c_null_char)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_register2

recursive subroutine fmirror_f_register3(x, name, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :)
#endif
  character(len=*), intent(in) :: name
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status

  status = probed()
  if (status == 0) call fmirror_capture3(object, status, x)
  if (status == 0) status = fmirror_fortran_register(object, name//c_null_char)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_register3

recursive subroutine fmirror_f_register4(x, name, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :)
#endif
  character(len=*), intent(in) :: name
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status

  status = probed()
  if (status == 0) call fmirror_capture4(object, status, x)
  if (status == 0) status = fmirror_fortran_register(object, name//c_null_char)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_register4

recursive subroutine fmirror_f_register5(x, name, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :)
#endif
  character(len=*), intent(in) :: name
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status

  status = probed()
  if (status == 0) call fmirror_capture5(object, status, x)
  if (status == 0) status = fmirror_fortran_register(object, name//c_null_char)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_register5

recursive subroutine fmirror_f_register6(x, name, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :, :)
#endif
  character(len=*), intent(in) :: name
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status

  status = probed()
  if (status == 0) call fmirror_capture6(object, status, x)
  if (status == 0) status = fmirror_fortran_register(object, name//c_null_char)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_register6

recursive subroutine fmirror_f_register7(x, name, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#endif
  character(len=*), intent(in) :: name
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status

  status = probed()
  if (status == 0) call fmirror_capture7(object, status, x)
  if (status == 0) status = fmirror_fortran_register(object, name//c_null_char)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_register7

recursive subroutine fmirror_f_component0(x, component, name, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: component
#else
  class(*), intent(in), target :: component
#endif
  character(len=*), intent(in) :: name
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: part

  status = probed()
  if (status == 0) call fmirror_capture0(object, status, x)
  if (status == 0) then
    call fmirror_capture0(part, status, component)
    status = fmirror_fortran_component(object, part, status, name//c_null_char)
  end if
  call finish(status, stat, errmsg)
end subroutine fmirror_f_component0

recursive subroutine fmirror_f_component1(x, component, name, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: component
#else
  class(*), intent(in), target :: component(:)
#endif
  character(len=*), intent(in) :: name
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: part

  status = probed()
  if (status == 0) call fmirror_capture0(object, status, x)
  if (status == 0) then
    call fmirror_capture1(part, status, component)
    status = fmirror_fortran_component(object, part, status, name//c_null_char)
  end if
  call finish(status, stat, errmsg)
end subroutine fmirror_f_component1

recursive subroutine fmirror_f_component2(x, component, name, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: component
#else
  class(*), intent(in), target :: component(:, :)
#endif
  character(len=*), intent(in) :: name
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: part

  status = probed()
  if (status == 0) call fmirror_capture0(object, status, x)
  if (status == 0) then
    call fmirror_capture2(part, status, component)
    status = fmirror_fortran_component(object, part, status, name//c_null_char)
  end if
  call finish(status, stat, errmsg)
end subroutine fmirror_f_component2

recursive subroutine fmirror_f_component3(x, component, name, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: component
#else
  class(*), intent(in), target :: component(:, :, :)
#endif
  character(len=*), intent(in) :: name
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: part

  status = probed()
  if (status == 0) call fmirror_capture0(object, status, x)
  if (status == 0) then
    call fmirror_capture3(part, status, component)
    status = fmirror_fortran_component(object, part, status, name//c_null_char)
  end if
  call finish(status, stat, errmsg)
end subroutine fmirror_f_component3

recursive subroutine fmirror_f_component4(x, component, name, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: component
#else
  class(*), intent(in), target :: component(:, :, :, :)
#endif
  character(len=*), intent(in) :: name
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: part

  status = probed()
  if (status == 0) call fmirror_capture0(object, status, x)
  if (status == 0) then
    call fmirror_capture4(part, status, component)
    status = fmirror_fortran_component(object, part, status, name//c_null_char)
  end if
  call finish(status, stat, errmsg)
end subroutine fmirror_f_component4

recursive subroutine fmirror_f_component5(x, component, name, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: component
#else
  class(*), intent(in), target :: component(:, :, :, :, :)
#endif
  character(len=*), intent(in) :: name
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: part

  status = probed()
  if (status == 0) call fmirror_capture0(object, status, x)
  if (status == 0) then
    call fmirror_capture5(part, status, component)
    status = fmirror_fortran_component(object, part, status, name//c_null_char)
  end if
  call finish(status, stat, errmsg)
end subroutine fmirror_f_component5

recursive subroutine fmirror_f_component6(x, component, name, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: component
#else
  class(*), intent(in), target :: component(:, :, :, :, :, :)
#endif
  character(len=*), intent(in) :: name
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: part

  status = probed()
  if (status == 0) call fmirror_capture0(object, status, x)
  if (status == 0) then
    call fmirror_capture6(part, status, component)
    status = fmirror_fortran_component(object, part, status, name//c_null_char)
  end if
  call finish(status, stat, errmsg)
end subroutine fmirror_f_component6

recursive subroutine fmirror_f_component7(x, component, name, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: x
#else
  class(*), intent(in), target :: x
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: component
#else
  class(*), intent(in), target :: component(:, :, :, :, :, :, :)
#endif
  character(len=*), intent(in) :: name
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: part

  status = probed()
  if (status == 0) call fmirror_capture0(object, status, x)
  if (status == 0) then
    call fmirror_capture7(part, status, component)
    status = fmirror_fortran_component(object, part, status, name//c_null_char)
  end if
  call finish(status, stat, errmsg)
end subroutine fmirror_f_component7

recursive subroutine fmirror_f_memcpy0_0(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture0(object, status, dst)
  if (status == 0) call fmirror_capture0(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy0_0

recursive subroutine fmirror_f_memcpy0_1(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture0(object, status, dst)
  if (status == 0) call fmirror_capture1(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy0_1

recursive subroutine fmirror_f_memcpy0_2(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture0(object, status, dst)
  if (status == 0) call fmirror_capture2(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy0_2

recursive subroutine fmirror_f_memcpy0_3(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture0(object, status, dst)
  if (status == 0) call fmirror_capture3(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy0_3

recursive subroutine fmirror_f_memcpy0_4(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture0(object, status, dst)
  if (status == 0) call fmirror_capture4(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy0_4

recursive subroutine fmirror_f_memcpy0_5(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture0(object, status, dst)
  if (status == 0) call fmirror_capture5(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy0_5

recursive subroutine fmirror_f_memcpy0_6(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :, :, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture0(object, status, dst)
  if (status == 0) call fmirror_capture6(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy0_6

recursive subroutine fmirror_f_memcpy0_7(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :, :, :, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture0(object, status, dst)
  if (status == 0) call fmirror_capture7(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy0_7

recursive subroutine fmirror_f_memcpy1_0(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture1(object, status, dst)
  if (status == 0) call fmirror_capture0(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy1_0

recursive subroutine fmirror_f_memcpy1_1(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture1(object, status, dst)
  if (status == 0) call fmirror_capture1(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy1_1

recursive subroutine fmirror_f_memcpy1_2(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture1(object, status, dst)
  if (status == 0) call fmirror_capture2(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy1_2

recursive subroutine fmirror_f_memcpy1_3(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture1(object, status, dst)
  if (status == 0) call fmirror_capture3(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy1_3

recursive subroutine fmirror_f_memcpy1_4(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture1(object, status, dst)
  if (status == 0) call fmirror_capture4(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy1_4

recursive subroutine fmirror_f_memcpy1_5(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture1(object, status, dst)
  if (status == 0) call fmirror_capture5(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy1_5

recursive subroutine fmirror_f_memcpy1_6(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :, :, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture1(object, status, dst)
  if (status == 0) call fmirror_capture6(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy1_6

recursive subroutine fmirror_f_memcpy1_7(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :, :, :, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture1(object, status, dst)
  if (status == 0) call fmirror_capture7(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy1_7

recursive subroutine fmirror_f_memcpy2_0(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture2(object, status, dst)
  if (status == 0) call fmirror_capture0(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy2_0

recursive subroutine fmirror_f_memcpy2_1(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture2(object, status, dst)
  if (status == 0) call fmirror_capture1(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy2_1

recursive subroutine fmirror_f_memcpy2_2(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture2(object, status, dst)
  if (status == 0) call fmirror_capture2(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy2_2

recursive subroutine fmirror_f_memcpy2_3(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture2(object, status, dst)
  if (status == 0) call fmirror_capture3(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy2_3

recursive subroutine fmirror_f_memcpy2_4(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture2(object, status, dst)
  if (status == 0) call fmirror_capture4(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy2_4

recursive subroutine fmirror_f_memcpy2_5(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture2(object, status, dst)
  if (status == 0) call fmirror_capture5(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy2_5

recursive subroutine fmirror_f_memcpy2_6(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :, :, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture2(object, status, dst)
  if (status == 0) call fmirror_capture6(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy2_6

recursive subroutine fmirror_f_memcpy2_7(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :, :, :, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture2(object, status, dst)
  if (status == 0) call fmirror_capture7(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy2_7

recursive subroutine fmirror_f_memcpy3_0(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture3(object, status, dst)
  if (status == 0) call fmirror_capture0(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy3_0

recursive subroutine fmirror_f_memcpy3_1(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture3(object, status, dst)
  if (status == 0) call fmirror_capture1(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy3_1

recursive subroutine fmirror_f_memcpy3_2(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture3(object, status, dst)
  if (status == 0) call fmirror_capture2(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy3_2

recursive subroutine fmirror_f_memcpy3_3(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture3(object, status, dst)
  if (status == 0) call fmirror_capture3(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy3_3

recursive subroutine fmirror_f_memcpy3_4(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture3(object, status, dst)
  if (status == 0) call fmirror_capture4(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy3_4

recursive subroutine fmirror_f_memcpy3_5(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture3(object, status, dst)
  if (status == 0) call fmirror_capture5(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy3_5

recursive subroutine fmirror_f_memcpy3_6(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :, :, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture3(object, status, dst)
  if (status == 0) call fmirror_capture6(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy3_6

recursive subroutine fmirror_f_memcpy3_7(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :, :, :, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture3(object, status, dst)
  if (status == 0) call fmirror_capture7(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy3_7

recursive subroutine fmirror_f_memcpy4_0(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture4(object, status, dst)
  if (status == 0) call fmirror_capture0(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy4_0

recursive subroutine fmirror_f_memcpy4_1(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture4(object, status, dst)
  if (status == 0) call fmirror_capture1(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy4_1

recursive subroutine fmirror_f_memcpy4_2(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture4(object, status, dst)
  if (status == 0) call fmirror_capture2(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy4_2

recursive subroutine fmirror_f_memcpy4_3(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture4(object, status, dst)
  if (status == 0) call fmirror_capture3(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy4_3

recursive subroutine fmirror_f_memcpy4_4(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture4(object, status, dst)
  if (status == 0) call fmirror_capture4(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy4_4

recursive subroutine fmirror_f_memcpy4_5(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture4(object, status, dst)
  if (status == 0) call fmirror_capture5(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy4_5

recursive subroutine fmirror_f_memcpy4_6(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :, :, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture4(object, status, dst)
  if (status == 0) call fmirror_capture6(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy4_6

recursive subroutine fmirror_f_memcpy4_7(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :, :, :, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture4(object, status, dst)
  if (status == 0) call fmirror_capture7(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy4_7

recursive subroutine fmirror_f_memcpy5_0(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture5(object, status, dst)
  if (status == 0) call fmirror_capture0(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy5_0

recursive subroutine fmirror_f_memcpy5_1(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture5(object, status, dst)
  if (status == 0) call fmirror_capture1(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy5_1

recursive subroutine fmirror_f_memcpy5_2(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture5(object, status, dst)
  if (status == 0) call fmirror_capture2(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy5_2

recursive subroutine fmirror_f_memcpy5_3(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture5(object, status, dst)
  if (status == 0) call fmirror_capture3(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy5_3

recursive subroutine fmirror_f_memcpy5_4(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture5(object, status, dst)
  if (status == 0) call fmirror_capture4(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy5_4

recursive subroutine fmirror_f_memcpy5_5(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture5(object, status, dst)
  if (status == 0) call fmirror_capture5(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy5_5

recursive subroutine fmirror_f_memcpy5_6(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :, :, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture5(object, status, dst)
  if (status == 0) call fmirror_capture6(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy5_6

recursive subroutine fmirror_f_memcpy5_7(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :, :, :, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture5(object, status, dst)
  if (status == 0) call fmirror_capture7(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy5_7

recursive subroutine fmirror_f_memcpy6_0(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :, :, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture6(object, status, dst)
  if (status == 0) call fmirror_capture0(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy6_0

recursive subroutine fmirror_f_memcpy6_1(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :, :, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture6(object, status, dst)
  if (status == 0) call fmirror_capture1(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy6_1

recursive subroutine fmirror_f_memcpy6_2(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :, :, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture6(object, status, dst)
  if (status == 0) call fmirror_capture2(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy6_2

recursive subroutine fmirror_f_memcpy6_3(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :, :, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture6(object, status, dst)
  if (status == 0) call fmirror_capture3(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy6_3

recursive subroutine fmirror_f_memcpy6_4(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :, :, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture6(object, status, dst)
  if (status == 0) call fmirror_capture4(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy6_4

recursive subroutine fmirror_f_memcpy6_5(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :, :, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture6(object, status, dst)
  if (status == 0) call fmirror_capture5(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy6_5

recursive subroutine fmirror_f_memcpy6_6(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :, :, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :, :, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture6(object, status, dst)
  if (status == 0) call fmirror_capture6(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy6_6

recursive subroutine fmirror_f_memcpy6_7(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :, :, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :, :, :, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture6(object, status, dst)
  if (status == 0) call fmirror_capture7(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy6_7

recursive subroutine fmirror_f_memcpy7_0(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :, :, :, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture7(object, status, dst)
  if (status == 0) call fmirror_capture0(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy7_0

recursive subroutine fmirror_f_memcpy7_1(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :, :, :, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture7(object, status, dst)
  if (status == 0) call fmirror_capture1(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy7_1

recursive subroutine fmirror_f_memcpy7_2(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :, :, :, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture7(object, status, dst)
  if (status == 0) call fmirror_capture2(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy7_2

recursive subroutine fmirror_f_memcpy7_3(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :, :, :, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture7(object, status, dst)
  if (status == 0) call fmirror_capture3(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy7_3

recursive subroutine fmirror_f_memcpy7_4(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :, :, :, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture7(object, status, dst)
  if (status == 0) call fmirror_capture4(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy7_4

recursive subroutine fmirror_f_memcpy7_5(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :, :, :, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture7(object, status, dst)
  if (status == 0) call fmirror_capture5(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy7_5

recursive subroutine fmirror_f_memcpy7_6(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :, :, :, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :, :, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture7(object, status, dst)
  if (status == 0) call fmirror_capture6(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy7_6

recursive subroutine fmirror_f_memcpy7_7(dst, src, async, stat, errmsg)
  ! allow(use-all)
  use fmirror_capture
  implicit none
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(inout), target :: dst
#else
  class(*), intent(inout), target :: dst(:, :, :, :, :, :, :)
#endif
#ifdef __GFORTRAN__
  integer(c_int32_t), intent(in), target :: src
#else
  class(*), intent(in), target :: src(:, :, :, :, :, :, :)
#endif
  integer, intent(in), optional :: async
  integer, intent(out), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(fmirror_object), target :: object
  integer(c_int32_t) :: status
  type(fmirror_object) :: source
  type(call_options), target :: options

  call set_options(options, async=async)
  status = probed()
  if (status == 0) call fmirror_capture7(object, status, dst)
  if (status == 0) call fmirror_capture7(source, status, src)
  if (status == 0) status = fmirror_memcpy(object, source, options%c)
  call finish(status, stat, errmsg)
end subroutine fmirror_f_memcpy7_7

