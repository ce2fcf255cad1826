!> Checks what fmirror assumes of this compiler, runtime and device, and prints a table for a bug report.
!> Build it with your own OpenACC, OpenMP or CUDA Fortran flags to check those.

!> One routine for each assumption. Each stops the program if its assumption is wrong.
module selftest_rows
  use, intrinsic :: iso_c_binding, only: c_associated, c_loc
  use, intrinsic :: iso_fortran_env, only: dp => real64
  use fmirror, only: mirror_allocate, mirror_attach, mirror_check, mirror_copyin, mirror_copyout, mirror_deallocate, &
                     mirror_delete, mirror_device_name, mirror_deviceptr, mirror_is_present, mirror_memcpy, &
                     mirror_statistics, mirror_totals, mirror_update_device, mirror_update_host, mirror_wait
  implicit none
  private
  public :: titles, run_row, frees_are_seen, print_sizes

  character(len=*), parameter :: titles(17) = [character(len=72) :: &
    "the device opens, and the probe knows this compiler", &
    "a module's types are described, with their array components", &
    "kernels find the mirror", &
    "a section arrives in place, with its strides", &
    "derived types nest inside each other, also as arrays", &
    "a class scalar and a class array have their dynamic type", &
    "a string of deferred length and a procedure pointer are told apart", &
    "pointers to sections and to scalars are followed", &
    "device copies and pointer swaps", &
    "a queued upload is in order with kernels, with every component", &
    "a clause on a component leaves it attached", &
    "a free takes along the mirrors in it", &
    "a reallocation by assignment is followed", &
    "an update directive on a parent keeps its components", &
    "enter and exit directives on a component count", &
    "a data region outlives a mirror", &
    "CUDA Fortran's arrays are arguments and components"]
  !> These rows need interception.
  integer, parameter :: first_intercepted = 12, last_intercepted = 16

  type :: cell
    real(dp), allocatable :: f(:, :)
  end type cell

  type :: mesh
    integer :: n = 1
    type(cell), allocatable :: cells(:)
    real(dp), pointer :: old(:) => null(), new(:) => null()
  end type mesh

  type :: pair
    integer :: k = 0
    type(cell) :: one, two(2)
  end type pair

  type :: nest
    integer :: k = 0
    type(pair) :: inner
    real(dp), pointer :: scalar => null(), section(:) => null()
  end type nest

  type :: base
    real(dp) :: area = 1
  end type base

  type, extends(base) :: extension
    real(dp), allocatable :: f(:)
  end type extension

  type :: with_class
    class(base), allocatable :: one
  end type with_class

  type :: with_classes
    class(base), allocatable :: many(:)
  end type with_classes

  type :: with_string
    character(len=:), allocatable :: text
  end type with_string

  type :: with_procedure
    procedure(print_sizes), pointer, nopass :: action => null()
  end type with_procedure

  type :: mixture
    type(with_class) :: a
    type(with_classes) :: b
    type(with_string) :: c
    type(with_procedure) :: d
  end type mixture

  !> ifx describes only the types of variables.
  type(extension) :: blank
  type(mesh), target :: x
  logical :: is_separate

contains

  subroutine print_sizes()
    type(cell) :: array
    type(mixture) :: m

    print "(a, 5(1x, i0))", "sizes    ", [storage_size(array), storage_size(m%a), storage_size(m%b), storage_size(m%c), &
      storage_size(m%d)]/8
  end subroutine print_sizes

  !> Returns whether the row applies to this build.
  function run_row(row) result(applies)
    integer, intent(in) :: row
    logical :: applies
    character(len=400) :: device

    call mirror_device_name(device)
    is_separate = device(1:4) /= "host"
    applies = .true.
    if (row >= first_intercepted .and. row <= last_intercepted) applies = frees_are_seen()
    if (.not. applies) return
    if (row > 1) call mirror_the_mesh()
    select case (row)
    case (1)
      call expect(.not. mirror_is_present(is_separate), "nothing is mirrored yet")
    case (2)
      call expect(mirror_is_present(x%cells(50)%f), "the last array is mirrored")
    case (3)
      call double_on_device(x)
      call expect((nint(x%cells(50)%f(0, 1)) == 50) .eqv. is_separate, "the kernel ran where the mirror is")
      call expect_doubled(1)
    case (4)
      call double_on_device(x)
      call mirror_update_host(x%cells(50)%f(3:0:-2, 2:4))
      call expect(count(x%cells(50)%f > 99) == merge(6, 200, is_separate), "only the section has moved")
    case (5)
      call nested_records()
    case (6)
      call classes()
    case (7)
      call strings()
    case (8)
      call pointers()
    case (9)
      call swaps()
    case (10)
      call queues()
    case (11)
      call clauses()
    case (12)
      call frees()
    case (13)
      call reallocation()
    case (14:16)
      call directives(row)
    case default
      applies = cuda_fortran()
    end select
  end function run_row

  subroutine expect(holds, what)
    logical, intent(in) :: holds
    character(len=*), intent(in) :: what

    if (holds) return
    print "(2a)", "it is not so that ", what
    stop 1
  end subroutine expect

  subroutine mirror_the_mesh()
    integer :: i

    allocate (x%cells(50))
    allocate (x%old(8), x%new(8), source=1.0_dp)
    do i = 1, 50
      allocate (x%cells(i)%f(0:3, i), source=real(i, dp))
    end do
    call mirror_copyin(x)
  end subroutine mirror_the_mesh

  subroutine double_on_device(d)
    type(mesh), intent(inout) :: d
    integer :: i, j, k

#ifdef _OPENACC
    !$acc parallel loop present(d)
#else
    !$omp target
#endif
    do i = 1, 50
      do k = 1, i
        do j = 0, 3
          d%cells(i)%f(j, k) = 2*d%cells(i)%f(j, k)
        end do
      end do
    end do
#ifndef _OPENACC
    !$omp end target
#endif
  end subroutine double_on_device

  subroutine expect_doubled(times)
    integer, intent(in) :: times
    integer :: differences

    call mirror_update_host(x)
    call expect(all(nint(x%cells(7)%f) == 7*2**times), "the results have come back")
    call mirror_check(x, differences)
    call expect(differences == 0, "every descriptor is intact")
  end subroutine expect_doubled

  subroutine nested_records()
    type(nest) :: y

    allocate (y%inner%one%f(2, 2), y%inner%two(2)%f(3, 1), source=4.0_dp)
    call mirror_copyin(y)
    if (is_separate) y%inner%one%f = 0
    if (is_separate) y%inner%two(2)%f = 0
    call mirror_copyout(y)
    call expect(nint(sum(y%inner%one%f) + sum(y%inner%two(2)%f)) == 28, "inner arrays have made the round trip")
  end subroutine nested_records

  subroutine classes()
    type(mixture), target :: m

    blank%f = [5, 6]
    allocate (m%a%one, source=blank)
    allocate (m%b%many(3), source=blank)
    call mirror_copyin(m)
    select type (one => m%a%one)
    type is (extension)
      call expect(mirror_is_present(one%f), "the scalar's extension is mirrored")
    end select
    select type (many => m%b%many)
    type is (extension)
      call expect(mirror_is_present(many(3)%f), "the array's extension is mirrored")
    end select
    if (is_separate) m%a%one%area = 0
    call mirror_copyout(m)
    call expect(nint(m%a%one%area) == 1, "the scalar has made the round trip")
  end subroutine classes

  subroutine strings()
    type(mixture) :: m

    m%c%text = "twenty-one characters"
    m%d%action => print_sizes
    call mirror_copyin(m)
    if (is_separate) m%c%text(:) = ""
    call mirror_copyout(m)
    call expect(m%c%text == "twenty-one characters", "the whole string has made the round trip")
    call expect(associated(m%d%action, print_sizes), "the procedure pointer is as it was")
  end subroutine strings

  subroutine pointers()
    type(nest) :: y
    real(dp), target :: storage(9), single

    storage = 1
    single = 2
    y%section => storage(8:2:-3)
    y%scalar => single
    call mirror_copyin(y)
    if (is_separate) storage = 0
    if (is_separate) single = 0
    call mirror_copyout(y)
    call expect(nint(sum(storage)) == merge(3, 9, is_separate), "just the section has moved")
    call expect(nint(storage(5) + single) == 3, "both targets have made the round trip")
  end subroutine pointers

  subroutine swaps()
    real(dp), pointer :: spare(:)

    call mirror_allocate(spare, [8])
    call mirror_memcpy(spare, x%cells(8)%f(0, :))
    call mirror_memcpy(x%new, spare)
    call mirror_deallocate(spare)
    spare => x%old
    x%old => x%new
    x%new => spare
    call mirror_attach(x)
    call mirror_update_host(x)
    call expect(all(nint(x%old) == 8), "the copy has followed the swap")
  end subroutine swaps

  subroutine queues()
    integer :: i

    x%new = 3
    call mirror_update_device(x, async=1)
#ifdef _OPENACC
    !$acc parallel loop present(x) async(1)
    do i = 1, 8
      x%old(i) = x%new(i)
    end do
#else
    call mirror_memcpy(x%old, x%new, async=1)
#endif
    call mirror_update_host(x%old, async=1)
    call mirror_wait(1)
    call expect(all([(nint(x%old(i)) == 3, i=1, 8)]), "the kernel came between the two updates")
    call expect_doubled(0)
  end subroutine queues

  subroutine clauses()
    !$acc data present(x%cells)
    !$acc end data
    !$acc data present(x%cells(7)%f)
    !$acc end data
    call double_on_device(x)
    call expect_doubled(1)
  end subroutine clauses

  function blocks() result(number)
    integer :: number
    type(mirror_totals) :: totals

    call mirror_statistics(totals)
    number = int(totals%blocks)
  end function blocks

  !> They are not seen under FMIRROR_INTERCEPT=0, which is no failure.
  function frees_are_seen() result(answer)
    logical :: answer
    real(dp), allocatable :: probe(:)

    allocate (probe(8), source=0.0_dp)
    call mirror_copyin(probe)
    deallocate (probe)
    answer = blocks() == 0
  end function frees_are_seen

  subroutine frees()
    real(dp), allocatable :: small(:), large(:)
    class(base), allocatable :: object
    integer :: before

    before = blocks()
    allocate (small(20), large(200000), source=0.0_dp)
    allocate (object, source=blank)
    call mirror_copyin(small(11:))
    call mirror_copyin(large(199000:))
    call mirror_copyin(object)
    deallocate (small, large)
    call expect(blocks() == before + 1, "mirrors of the ends of two arrays have gone with them")
    deallocate (object)
    call expect(blocks() == before, "a class object's mirror has gone with it")
  end subroutine frees

  subroutine reallocation()
    integer :: i

    x%cells(9)%f = reshape([(9.0_dp, i=1, 400)], [40, 10])
    deallocate (x%cells(9)%f)
    allocate (x%cells(9)%f(0:3, 9), source=9.0_dp)
    call expect(.not. mirror_is_present(x%cells(9)%f), "the new array is absent, wherever it lies")
    call mirror_update_device(x)
    call double_on_device(x)
    call expect_doubled(1)
  end subroutine reallocation

  subroutine directives(row)
    integer, intent(in) :: row

    if (row == 14) then
      x%n = 2
      !$acc update device(x)
      !$acc update device(x%cells(6:8))
      !$acc update self(x)
#ifndef _OPENACC
      !$omp target update to(x%n)
#endif
      call expect(x%n == 2, "the parent's values have made the round trip")
    else if (row == 15) then
#ifdef _OPENACC
      !$acc enter data copyin(x%cells(7)%f, x%old)
      !$acc exit data delete(x%cells(7)%f, x%old)
#else
      !$omp target enter data map(to: x%old)
      !$omp target exit data map(delete: x%old)
#endif
      call expect(mirror_is_present(x%old), "the mirror still holds the component")
    else
      !$acc data present(x)
      call mirror_delete(x)
      !$acc end data
      call expect(blocks() == 0, "the mirror has gone with the region")
      call mirror_copyin(x)
    end if
    call double_on_device(x)
    call expect_doubled(1)
  end subroutine directives

  function cuda_fortran() result(applies)
    logical :: applies
#ifdef _CUDA
    type :: arrays
      real(dp), allocatable, device :: on_device(:)
      real(dp), allocatable, pinned :: locked(:)
      real(dp), allocatable, managed :: shared(:)
    end type arrays
    type(arrays), target :: a, b
    real(dp) :: back(8)

    allocate (a%on_device(8), a%locked(8), a%shared(8), b%on_device(8), b%locked(8), b%shared(8))
    a%locked = 2
    a%shared = 3
    call mirror_memcpy(a%on_device, x%old)
    call mirror_copyin(a)
    call mirror_copyin(b)
    call mirror_memcpy(b, a)
    call mirror_copyout(b)
    back = b%on_device
    call expect(nint(back(8) + b%locked(8) + b%shared(8)) == 6, "a copy of the parent has taken all three kinds")
    applies = .true.
#else
    applies = .false.
#endif
    call expect(c_associated(mirror_deviceptr(x), c_loc(x)) .neqv. is_separate, "the mesh is still where it was")
  end function cuda_fortran
end module selftest_rows

!> Each row runs in a process of its own, so that a crash is charged to its assumption and the other rows still run.
program selftest
  use, intrinsic :: iso_fortran_env, only: compiler_options, compiler_version, output_unit
  use fmirror, only: mirror_device_name
  use selftest_rows, only: frees_are_seen, print_sizes, run_row, titles
  implicit none
  integer, parameter :: not_applicable = 77
  character(len=4096) :: argument

  call get_command_argument(1, argument)
  if (argument == "") then
    call run_all()
  else if (argument == "setting") then
    call print_setting()
  else
    call run_one()
  end if

contains

  subroutine run_one()
    integer :: row

    read (argument, *) row
    if (.not. run_row(row)) stop not_applicable
  end subroutine run_one

  subroutine print_setting()
    character(len=400) :: device

    call mirror_device_name(device)
    print "(2a)", "device    ", trim(device)
    if (frees_are_seen()) then
      print "(a)", "frees     seen"
    else
      print "(a)", "frees     not seen; unset FMIRROR_INTERCEPT, or see Interception in docs/installing.md"
    end if
  end subroutine print_setting

  subroutine run_all()
    character(len=4096) :: this_program
    character(len=:), allocatable :: command
    character(len=2) :: number
    integer :: row, failures

    call get_command_argument(0, this_program)
    command = "timeout 120 '"//trim(this_program)//"' "
    print "(a)", "```text"
    print "(2a)", "compiler  ", compiler_version()
    print "(2a)", "flags     ", compiler_options()
    call print_sizes()
    failures = failed("echo ""system    $(uname -srm)""; "//command//"setting 2>&1")
    do row = 1, size(titles)
      write (number, "(i0)") row
      failures = failures + failed("title="""//trim(titles(row))//"""; text=$("//command//number//" 2>&1); case $? in " &
        //"0) echo ""ok        $title"";; 77) echo ""left out  $title"";; *) echo ""FAILED    $title (row "//trim(number) &
        //")""; echo ""$text"" | head -n 6 | sed 's/^/          /'; exit 1;; esac")
    end do
    print "(a)", "```"
    if (failures == 0) return
    print "(a)", "An assumption is wrong here. Do not rely on what it covers, and paste the block above into a bug report."
    stop 1
  end subroutine run_all

  !> 1 if a shell command fails, else 0.
  function failed(command) result(count)
    character(len=*), intent(in) :: command
    integer :: count
    integer :: exit_status, start_status

    flush (output_unit)
    exit_status = 1
    call execute_command_line(command, exitstat=exit_status, cmdstat=start_status)
    count = merge(0, 1, exit_status == 0 .and. start_status == 0)
  end function failed
end program selftest
