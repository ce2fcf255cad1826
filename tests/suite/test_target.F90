!> OpenMP data directives that are left in the program do what their author meant.
module test_target
  use checks, only: dp, check, check_error, check_nothing_left
  use fmirror, only: mirror_check, mirror_copyin, mirror_copyout, mirror_delete, mirror_is_present, &
                     mirror_update_device, mirror_update_host
  implicit none
  private
  public :: run_target

  !> gfortran 12 refuses a type with allocatable components in these directives.
  type :: field
    integer :: n = 0
    real(dp), pointer :: p(:) => null()
    integer :: last = 0
  end type field

#if defined(__GFORTRAN__) && !defined(REAL_GPU)
  !> On the stub driver a kernel is host code, and reads the host's module variables.
  logical, parameter :: has_device_variables = .false.
#else
  logical, parameter :: has_device_variables = .true.
#endif
  integer, allocatable :: table(:)
  !$omp declare target(table)

contains

  subroutine run_target()
    call updates_of_a_record()
    call resizing_and_counting()
    call components_that_change()
    call an_array_that_only_a_directive_mapped()
    call a_directive_on_the_middle_of_an_array()
    if (has_device_variables) call a_declared_allocatable()
#ifdef __flang__
    call allocatable_components()
#endif
  end subroutine run_target

  subroutine add_on_device(x)
    type(field), intent(inout) :: x
    integer :: i

    !$omp target
    do i = 1, x%n
      x%p(i) = x%p(i) + x%last
    end do
    x%last = x%last + 1
    !$omp end target
  end subroutine add_on_device

  subroutine updates_of_a_record()
    type(field), target :: x
    real(dp), target :: a(4)
    integer :: differences

    a = 1
    x%p => a
    call mirror_copyin(x)
    x%n = 4
    x%last = 10
    !$omp target update to(x)
    call add_on_device(x)
    !$omp target update from(x)
    call check(x%last == 11 .and. associated(x%p, a) .and. all(nint(a) == 1), "a record's values move, and its link stays")
    x%last = 100
    !$omp target map(always, tofrom: x)
    x%last = x%last + 1
    !$omp end target
    call check(x%last == 101 .and. associated(x%p, a), "also with `always`")
    !$omp target update from(a)
    call mirror_check(x, differences)
    call check(differences == 0 .and. all(nint(a) == 11), "an array moves too")
    call mirror_delete(x)
  end subroutine updates_of_a_record

  subroutine resizing_and_counting()
    type(field), target :: x

    allocate (x%p(4), source=1.0_dp)
    x%last = 1
    call mirror_copyin(x)
    !$omp target exit data map(delete: x%p)
    deallocate (x%p)
    allocate (x%p(90), source=2.0_dp)
    !$omp target enter data map(to: x%p)
    x%n = 90
    !$omp target update to(x)
    call add_on_device(x)
    !$omp target enter data map(to: x%p)
    !$omp target exit data map(delete: x%p)
    !$omp target data map(to: x%p)
    call add_on_device(x)
    !$omp end target data
    call check(all(nint(x%p) == 2) .and. mirror_is_present(x%p), "pairs of directives leave the mirror's hold")
    call mirror_copyout(x)
    call check(all(nint(x%p) == 5), "a resized component belongs to the mirror")
    call check_nothing_left()
    deallocate (x%p)
  end subroutine resizing_and_counting

  subroutine components_that_change()
    type(field), pointer :: x
    integer :: seen

    allocate (x)
    call mirror_copyin(x)
    allocate (x%p(4), source=1.0_dp)
    !$omp target enter data map(to: x%p)
    x%n = 4
    x%last = 1
    !$omp target update to(x)
    call add_on_device(x)
    !$omp target exit data map(from: x%p)
    call check(all(nint(x%p) == 2), "a late component is linked, and returns with its exit")
    call mirror_update_device(x)
    deallocate (x%p)
    allocate (x%p(6), source=3.0_dp)
    call update(x%p, 6)
    !$omp target map(from: seen)
    seen = int(x%p(6))
    !$omp end target
    call check(seen == 3, "an update follows a reallocation, and a region finds a pointer root")
    x%last = 9
    call read_privately(x%last, seen)
    call check(seen == 9, "firstprivate gets the host's value")
    deallocate (x%p)
    allocate (x%p(0))
    call mirror_update_device(x)
    call update(x%p, 0)
    !$omp target data map(tofrom: x%p)
    !$omp end target data
    call mirror_copyout(x)
    call check(size(x%p) == 0, "a component without elements is left as it is")
    deallocate (x%p)
    deallocate (x)
  end subroutine components_that_change

  subroutine update(a, n)
    integer, intent(in) :: n
    real(dp), intent(in) :: a(n)

    !$omp target update to(a)
  end subroutine update

  subroutine read_privately(value, seen)
    integer, intent(in) :: value
    integer, intent(out) :: seen

    !$omp target map(from: seen)
    seen = value
    !$omp end target
  end subroutine read_privately

  subroutine an_array_that_only_a_directive_mapped()
    real(dp) :: a(100)
    integer :: i

    a = 1
    !$omp target data map(alloc: a)
    call mirror_update_device(a)
    !$omp target
    do i = 1, 100
      a(i) = a(i) + 1
    end do
    !$omp end target
    call mirror_update_host(a(1:100:4))
    !$omp end target data
    call check(count(nint(a) == 2) == 25, "updates work on it")
  end subroutine an_array_that_only_a_directive_mapped

  subroutine a_directive_on_the_middle_of_an_array()
    real(dp) :: a(300)
    character(len=300) :: message
    integer :: stat

    a = 1
    !$omp target data map(to: a(101:200))
    call mirror_copyin(a, stat=stat, errmsg=message)
    !$omp end target data
    call check_error(stat, message, 7, "a directive has mapped only part of it")
    call mirror_copyin(a)
    call mirror_delete(a)
  end subroutine a_directive_on_the_middle_of_an_array

  subroutine a_declared_allocatable()
    integer :: round, total

    do round = 1, 2
      allocate (table(-1:100*round), source=round)
      call mirror_copyin(table)
      table(:) = 0
      !$omp target map(from: total)
      total = table_total()
      !$omp end target
      call check(total == round*size(table), "a device routine finds the table")
      call mirror_delete(table)
      deallocate (table)
    end do
  end subroutine a_declared_allocatable

  integer function table_total() result(total)
    !$omp declare target
    integer :: i

    total = -1
    if (.not. allocated(table)) return
    total = 0
    do i = lbound(table, 1), ubound(table, 1)
      total = total + table(i)
    end do
  end function table_total

#ifdef __flang__
  subroutine allocatable_components()
    type :: state
      real(dp), allocatable :: a(:), late(:)
    end type state
    type(state), target :: x

    allocate (x%a(4), source=1.0_dp)
    call mirror_copyin(x)
    x%a(2:3) = 5
    !$omp target update to(x%a(2:3))
    allocate (x%late(3), source=2.0_dp)
    !$omp target enter data map(to: x%late)
    !$omp target
    x%late(1) = x%a(2) + x%late(2)
    x%a(1) = 9
    !$omp end target
    !$omp target update from(x%a)
    call check(nint(x%a(1)) == 9 .and. nint(x%late(1)) == 2, "a component moves alone")
    call mirror_update_host(x)
    call check(nint(x%late(1)) == 7, "a late one belongs to the object")
    !$omp target exit data map(delete: x%late)
    deallocate (x%late)
    !$omp target
    x%a(1) = 10
    !$omp end target
    !$omp target exit data map(from: x)
    call check(nint(x%a(1)) == 10 .and. .not. mirror_is_present(x), "an exit without an enter copies out")

    call mirror_copyin(x)
    allocate (x%late(3), source=2.0_dp)
    !$omp target
    x%late(1) = 3
    x%a(1) = x%late(2)
    !$omp end target
    call check(nint(x%late(1)) == 3, "a region maps by itself what no mirror has")
    deallocate (x%late)
    call mirror_copyout(x)
    call check(nint(x%a(1)) == 2, "and the address that it leaves in the link is no fault")
  end subroutine allocatable_components
#endif
end module test_target
