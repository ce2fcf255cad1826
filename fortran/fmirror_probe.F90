!> Shows the library objects of a known shape, so that it can tell how this compiler describes arrays.
!> src/layout/probe.rs expects exactly these objects.
module fmirror_probe
  use, intrinsic :: iso_c_binding, only: c_char, c_double, c_int32_t, c_int64_t, c_loc, c_null_char, c_ptr
  use, intrinsic :: iso_fortran_env, only: compiler_version
  use fmirror_c, only: fmirror_fortran_is_probed
  implicit none
  private
  public :: probed

  type :: probe_record
    real(c_double), pointer :: grid(:, :) => null()
    integer(c_int64_t) :: padding(32) = 0
  end type probe_record

contains

  !> Runs the probe unless it has succeeded before, and returns its status.
  recursive function probed() result(status)
    integer(c_int32_t) :: status

    status = 0
    if (fmirror_fortran_is_probed() == 0) call probe(status)
  end function probed

  recursive subroutine probe(status)
    integer(c_int32_t), intent(out) :: status
    real(c_double), target :: storage(6, 5)
    type(probe_record), target :: record
    character(len=200, kind=c_char), target :: version
    type(c_ptr) :: evidence(3)
    interface
      subroutine fmirror_run_probe(evidence, status, record, section)
        import :: c_int32_t, c_ptr
        implicit none
        type(c_ptr), intent(in) :: evidence(3)
        integer(c_int32_t), intent(out) :: status
        class(*), intent(in), target :: record, section(:, :)
#if defined(__NVCOMPILER) || defined(__FLANG)
!dir$ ignore_tkr (c) section
#endif
      end subroutine fmirror_run_probe
    end interface

    storage = 0
    record%grid => storage(5:1:-2, 2:5:3)
    version = compiler_version()
    version(min(len_trim(version) + 1, len(version)):) = c_null_char
    evidence(1) = c_loc(record)
    evidence(2) = c_loc(storage)
    evidence(3) = c_loc(version(1:1))
    call fmirror_run_probe(evidence, status, record, storage(5:1:-2, 2:5:3))
  end subroutine probe
end module fmirror_probe
