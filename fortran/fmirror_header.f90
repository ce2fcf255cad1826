!> For the program that fmirror-header and fmirror_add_header make: it shows a variable of each type, and then writes the header.
module fmirror_header
  use, intrinsic :: iso_c_binding, only: c_int32_t, c_null_char, c_size_t
  use fmirror_c, only: fmirror_fortran_header, fmirror_object
  use fmirror_probe, only: probed
  use fmirror_support, only: finish
  implicit none
  private
  public :: fmirror_show, fmirror_write_header

  type(fmirror_object), allocatable :: shown(:)

contains

  subroutine fmirror_show(x)
    class(*), intent(in), target :: x
    type(fmirror_object) :: object
    integer(c_int32_t) :: status
    interface
      subroutine fmirror_capture0(object, status, x)
        import :: c_int32_t, fmirror_object
        implicit none
        type(fmirror_object), intent(out) :: object
        integer(c_int32_t), intent(out) :: status
        class(*), intent(in), target :: x
      end subroutine fmirror_capture0
    end interface

    status = probed()
    if (status == 0) call fmirror_capture0(object, status, x)
    call finish(status)
    if (.not. allocated(shown)) allocate (shown(0))
    shown = [shown, object]
  end subroutine fmirror_show

  subroutine fmirror_write_header(path)
    character(len=*), intent(in) :: path

    call finish(fmirror_fortran_header(shown, size(shown, kind=c_size_t), trim(path)//c_null_char))
  end subroutine fmirror_write_header
end module fmirror_header
