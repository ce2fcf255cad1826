!> mirror_check and mirror_report. The test's driver matches the lines that check prints.
module test_diagnostics
  use checks, only: dp, check
  use fmirror, only: mirror_copyin, mirror_delete, mirror_update_host, mirror_check, mirror_report
  use models, only: model, build, release
  implicit none
  private
  public :: run_diagnostics

contains

  subroutine run_diagnostics()
    call check_names_each_difference()
    call report_folds_records()
  end subroutine run_diagnostics

  subroutine check_names_each_difference()
    type(model), target :: x
    integer :: differences

    call build(x, 3)
    call mirror_copyin(x)
    call mirror_check(x, differences)
    call check(differences == 0, "equal sides have no difference")
    x%b(2)%k = -5
    x%grid(4:5, 0, 3) = 0.5_dp
    deallocate (x%work)
    call mirror_check(x, differences)
    call check(differences == 3, "one line for each component")
    call mirror_check(x%b(3), differences)
    call check(differences == 0, "a part is checked alone")
    call mirror_delete(x)
    call release(x)
  end subroutine check_names_each_difference

  subroutine report_folds_records()
    type(model), target :: x
    character(len=200) :: line
    character(len=:), allocatable :: text
    integer :: unit, status, lines

    call build(x, 500)
    call mirror_copyin(x, skip="work")
    call mirror_update_host(x%grid)
    open (newunit=unit, status="scratch", action="readwrite")
    call mirror_report(x, unit)
    call mirror_report(unit=unit)
    rewind (unit)
    text = ""
    do lines = 0, 100
      read (unit, "(a)", iostat=status) line
      if (status /= 0) exit
      text = text//squeezed(line)//"|"
    end do
    close (unit)
    call check(lines == 30, "500 records take a few lines")
    call check(index(text, " (count 1) model ") > 0 .and. index(text, " held, ") > 0, text)
    call check(index(text, "|%f 500 x real(8) (4), shapes vary 19.5 KiB 1 1 ") > 0, text)
    call check(index(text, "|%grid real(8) (6,5,4) 960 B 1 2 ") > 0 .and. index(text, "|%work skipped|") > 0, text)
    call mirror_delete(x)
    call release(x)
  end subroutine report_folds_records

  function squeezed(line) result(short)
    character(len=*), intent(in) :: line
    character(len=:), allocatable :: short
    integer :: at

    short = trim(adjustl(line))
    do
      at = index(short, "  ")
      if (at == 0) exit
      short = short(:at)//short(at + 2:)
    end do
  end function squeezed
end module test_diagnostics
