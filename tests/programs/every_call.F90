!> Makes every call, with every optional argument, in ways whose results are the same wherever the kernels run.
!> Scripts build it with other flags, without debug information, and against the module that has no library.
module every_call_data
  implicit none
  private

  type, public :: field
    character(len=3) :: name = "abc"
    real, allocatable :: f(:)
    integer :: n = 1
    logical :: is_set = .true.
    real, pointer :: p(:) => null()
  end type field

  type, extends(field), public :: named_field
    character(len=1) :: mark = "m"
    integer, allocatable :: ids(:)
  end type named_field

  type, public :: state
    character(len=1) :: odd = "o"
    type(field), allocatable :: fields(:)
    class(field), allocatable :: extra
  end type state

  real, allocatable, target, public :: table(:)
  !> ifx describes only the types that variables have.
  type(named_field), public :: example
end module every_call_data

program every_call
  use, intrinsic :: iso_c_binding, only: c_associated, c_loc
  ! allow(use-all)
  use fmirror
  use every_call_data, only: named_field, state, table
  implicit none
  type(state), target :: x
  type(mirror_totals) :: totals
  real, pointer :: work(:)
  logical, pointer :: mask(:, :)
  character(len=300) :: message
  integer :: stat, differences, unit, i

  allocate (x%fields(600), table(2))
  do i = 1, size(x%fields)
    allocate (x%fields(i)%f(3), source=real(i))
  end do
  allocate (named_field :: x%extra)
  allocate (x%extra%f(2), source=1.0)
  table(:) = 1
  x%fields(7)%f(:) = [7, 8, 9]
  call mirror_set_device(0, stat=stat)
  call mirror_device_name(message, stat)
  call mirror_copyin(x, publish=mirror_all, async=1, stat=stat, errmsg=message, pointers=mirror_all)
  call expect(stat == 0 .and. mirror_is_present(x%fields(2)%f) .and. mirror_is_present(x%extra%f), message)
  call mirror_wait(1, stat)
#if defined(ON_HOST)
  call expect(c_associated(mirror_deviceptr(x%fields(2)%f), c_loc(x%fields(2)%f)), "the host's own address")
#endif
  call mirror_memcpy(x%fields(2)%f, x%fields(7)%f)
  call forward(x)
  call expect(all(nint(x%fields(2)%f) == [7, 8, 9]), "an update")
  x%fields(2)%f(1) = 6
  call mirror_update_device(x, only="fields%f", arrays_only=.true., if_present=.true.)
  call mirror_attach(x, async=2, if_present=.false.)
  call mirror_sync_device(x, mirror_read)
  call mirror_sync_host(x, access=mirror_readwrite)
  call mirror_allocate(work, [3], stat=stat)
  call mirror_allocate(mask, [2, 2], [0, 0])
  call mirror_memcpy(work, x%fields(2)%f, async=1)
  call mirror_wait()
  call mirror_memcpy(x%fields(3)%f(3:1:-1), work)
  call mirror_memcpy(work, x%extra%f, stat=stat, errmsg=message)
  call expect(stat == 8 .and. index(message, "does not match") > 0 .and. size(mask) == 9, message)
  call mirror_deallocate(work)
  call mirror_deallocate(mask, stat)
  call mirror_update_host(x%fields(3))
  differences = -1
  call mirror_check(x, differences)
  call expect(differences == 0 .and. all(nint(x%fields(3)%f) == [9, 8, 6]), "copies on the device")
  differences = -1
  call mirror_check(x, differences, rtol=1.0e-6, atol=0.0)
  call expect(differences == 0, "a check with tolerances")
  open (newunit=unit, status="scratch", action="readwrite")
  call mirror_report(x, unit)
  call mirror_report(unit=unit)
  call mirror_statistics(totals, stat)
  call mirror_copyout(x, finalize=.true., if_present=.true.)
  call mirror_create(x, skip="extra", pointers=mirror_inner)
  call mirror_delete(x, .true., stat=stat)
#if !defined(__flang__) || defined(ON_HOST)
  call mirror_copyin(module="every_call_*", pointers=mirror_valid)
  call expect(mirror_is_present(table) .and. stat == 0, "a module")
  call mirror_check(module="every_call_*", differences=differences)
  call mirror_report(module="every_call_*", unit=unit)
  call mirror_copyout(module="every_call_*", stat=stat)
#endif
  call expect(stat == 0 .and. differences == 0, "the end")
  print "(a)", "done"

contains

  !> Passes absent arguments on.
  subroutine forward(object, queue, is_optional, status)
    type(state), intent(inout) :: object
    integer, intent(in), optional :: queue
    logical, intent(in), optional :: is_optional
    integer, intent(out), optional :: status

    call mirror_update_host(object, async=queue, if_present=is_optional, stat=status)
  end subroutine forward

  subroutine expect(holds, what)
    logical, intent(in) :: holds
    character(len=*), intent(in) :: what

    if (holds) return
    print "(2a)", "FAILED: ", trim(what)
    error stop 1
  end subroutine expect
end program every_call
