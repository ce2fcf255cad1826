! Generated from templates/fmirror_capture.F90.fypp: do not edit.
!> The library's procedures that decode a class(*) argument, in whatever form the compiler passes it.
module fmirror_capture
  use, intrinsic :: iso_c_binding, only: c_int32_t
  use fmirror_c, only: fmirror_object
  implicit none
  private
#ifdef __GFORTRAN__
  public :: fmirror_capture_any
#else
  public :: fmirror_capture0
  public :: fmirror_capture1
  public :: fmirror_capture2
  public :: fmirror_capture3
  public :: fmirror_capture4
  public :: fmirror_capture5
  public :: fmirror_capture6
  public :: fmirror_capture7
#endif

  interface
#ifdef __GFORTRAN__
    subroutine fmirror_capture_any(object, status, x)
    import :: c_int32_t, fmirror_object
    implicit none
    type(fmirror_object), intent(out) :: object
    integer(c_int32_t), intent(out) :: status
    class(*), intent(in), target :: x(..)
    end subroutine fmirror_capture_any
#else
    subroutine fmirror_capture0(object, status, x)
    import :: c_int32_t, fmirror_object
    implicit none
    type(fmirror_object), intent(out) :: object
    integer(c_int32_t), intent(out) :: status
    class(*), intent(in), target :: x
    end subroutine fmirror_capture0
    subroutine fmirror_capture1(object, status, x)
    import :: c_int32_t, fmirror_object
    implicit none
    type(fmirror_object), intent(out) :: object
    integer(c_int32_t), intent(out) :: status
    class(*), intent(in), target :: x(:)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    end subroutine fmirror_capture1
    subroutine fmirror_capture2(object, status, x)
    import :: c_int32_t, fmirror_object
    implicit none
    type(fmirror_object), intent(out) :: object
    integer(c_int32_t), intent(out) :: status
    class(*), intent(in), target :: x(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    end subroutine fmirror_capture2
    subroutine fmirror_capture3(object, status, x)
    import :: c_int32_t, fmirror_object
    implicit none
    type(fmirror_object), intent(out) :: object
    integer(c_int32_t), intent(out) :: status
    class(*), intent(in), target :: x(:, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    end subroutine fmirror_capture3
    subroutine fmirror_capture4(object, status, x)
    import :: c_int32_t, fmirror_object
    implicit none
    type(fmirror_object), intent(out) :: object
    integer(c_int32_t), intent(out) :: status
    class(*), intent(in), target :: x(:, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    end subroutine fmirror_capture4
    subroutine fmirror_capture5(object, status, x)
    import :: c_int32_t, fmirror_object
    implicit none
    type(fmirror_object), intent(out) :: object
    integer(c_int32_t), intent(out) :: status
    class(*), intent(in), target :: x(:, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    end subroutine fmirror_capture5
    subroutine fmirror_capture6(object, status, x)
    import :: c_int32_t, fmirror_object
    implicit none
    type(fmirror_object), intent(out) :: object
    integer(c_int32_t), intent(out) :: status
    class(*), intent(in), target :: x(:, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    end subroutine fmirror_capture6
    subroutine fmirror_capture7(object, status, x)
    import :: c_int32_t, fmirror_object
    implicit none
    type(fmirror_object), intent(out) :: object
    integer(c_int32_t), intent(out) :: status
    class(*), intent(in), target :: x(:, :, :, :, :, :, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) x
#endif
    end subroutine fmirror_capture7
#endif
  end interface
end module fmirror_capture
