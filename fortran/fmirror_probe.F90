!> Shows the library objects of a known shape, so that it can tell how this compiler describes arrays.
!> src/host/probe.rs and parts.rs expect exactly these objects.
module fmirror_probe
  use, intrinsic :: iso_c_binding, only: c_char, c_double, c_int32_t, c_int64_t, c_loc, c_null_char, c_ptr, c_size_t
  use, intrinsic :: iso_fortran_env, only: compiler_version
  use fmirror_c, only: fmirror_fortran_is_probed
  implicit none
  private
  public :: probed

  type :: probe_record
    real(c_double), pointer :: grid(:, :) => null()
    integer(c_int64_t) :: padding(32) = 0
  end type probe_record

  type :: probe_base
    integer(c_int64_t) :: first = 0
  end type probe_base

  type, extends(probe_base) :: probe_extension
    integer(c_int64_t) :: more(2) = 0
  end type probe_extension

  integer(c_int64_t), parameter :: mark = 7148219034561298773_c_int64_t

  type :: probe_parts
    integer(c_int64_t) :: before_one = mark
    class(probe_base), pointer :: one => null()
    integer(c_int64_t) :: before_many = mark
    class(probe_base), pointer :: many(:) => null()
    integer(c_int64_t) :: before_text = mark
    character(len=:), pointer :: text => null()
    integer(c_int64_t) :: last = mark
  end type probe_parts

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
#if defined(__NVCOMPILER)
!dir$ ignore_tkr (d) record, (cd) section
#elif defined(__FLANG)
!dir$ ignore_tkr (c) section
#endif
      end subroutine fmirror_run_probe
    end interface

    call show_parts()
    storage = 0
    record%grid => storage(5:1:-2, 2:5:3)
    version = compiler_version()
    version(min(len_trim(version) + 1, len(version)):) = c_null_char
    evidence(1) = c_loc(record)
    evidence(2) = c_loc(storage)
    evidence(3) = c_loc(version(1:1))
    call fmirror_run_probe(evidence, status, record, storage(5:1:-2, 2:5:3))
  end subroutine probe

  recursive subroutine show_parts()
    type(probe_parts), target :: parts
    interface
      subroutine fmirror_measure_parts(record, bytes)
        import :: c_ptr, c_size_t
        implicit none
        type(c_ptr), intent(in) :: record
        integer(c_size_t), intent(in) :: bytes
      end subroutine fmirror_measure_parts
    end interface

    allocate (probe_extension :: parts%one, parts%many(2))
    allocate (character(len=37) :: parts%text)
    call fmirror_measure_parts(c_loc(parts), int(storage_size(parts)/8, c_size_t))
    deallocate (parts%one, parts%many, parts%text)
  end subroutine show_parts
end module fmirror_probe
