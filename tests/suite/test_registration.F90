!> Explicit registration, which wins over what the compiler says.
module test_registration
  use, intrinsic :: iso_c_binding, only: c_loc, c_f_pointer
  use checks, only: for_kernels, dp, check, check_equal, check_error
  use fmirror, only: mirror_copyin, mirror_copyout, mirror_delete, mirror_is_present, mirror_deviceptr, &
                     mirror_register, mirror_component
  implicit none
  private
  public :: run_registration

  type :: leaf
    real(dp), allocatable :: f(:), unlisted(:)
  end type leaf

  type :: tree
    integer :: n = 0
    type(leaf), allocatable :: leaves(:)
    type(leaf) :: inline(2)
    real(dp), pointer :: first(:, :) => null(), second(:, :) => null(), scalar => null()
  end type tree

contains

  subroutine run_registration()
    call described_by_example()
  end subroutine run_registration

  subroutine described_by_example()
    type(tree), target :: x
    type(tree), pointer :: view
    character(len=300) :: message
    integer :: stat
    real(dp) :: total

    allocate (x%leaves(3))
    allocate (x%leaves(1)%f(2), x%leaves(3)%f(4), x%leaves(1)%unlisted(2), x%inline(2)%f(1), source=1.0_dp)
    allocate (x%scalar, source=10.0_dp)
    allocate (x%first(2, 2), source=100.0_dp)
    call mirror_component(x, x%first, "first", stat=stat, errmsg=message)
    call check_error(stat, message, 3, "first: the type that holds it is not registered; call mirror_register first")
    call mirror_register(x%leaves(1), "leaf")
    call mirror_component(x%leaves(2), x%leaves(2)%f, "f", stat=stat, errmsg=message)
    call check_error(stat, message, 3, "leaf%f is not allocated in this instance; allocate it before registering it")
    call mirror_component(x%leaves(1), x%leaves(3)%f, "f", stat=stat, errmsg=message)
    call check_error(stat, message, 3, "leaf%f is not in this instance")
    call mirror_component(x%leaves(1), x%leaves(1)%f, "f")
    call mirror_component(x%leaves(1), x%leaves(1)%f, "f")

    call mirror_copyin(x)
    call check(mirror_is_present(x%leaves(1)%f), "a registered type is used inside a reflected one")
    call check(.not. mirror_is_present(x%leaves(1)%unlisted), "and wins over its own reflection")
    call mirror_delete(x)

    call mirror_register(x, "tree")
    x%second => x%first
    call mirror_component(x, x%first, "first", stat=stat, errmsg=message)
    call check_error(stat, message, 3, "tree%first is ambiguous")
    nullify (x%second)
    call mirror_component(x, x%first, "first")
    call mirror_component(x, x%leaves, "leaves")
    call mirror_component(x, x%inline, "inline")
    call mirror_component(x, x%scalar, "scalar")
    deallocate (x%leaves(1)%unlisted)
    call mirror_copyin(x)
    x%scalar = 0
    x%first = 0
    call c_f_pointer(for_kernels(c_loc(x), mirror_deviceptr(x)), view)
    total = 0
    call add_up(view, total)
    call check_equal(total, 112.0_dp, "registered components are followed")
    call mirror_copyout(x, only="first")
    call check(nint(x%first(2, 2)) == 100 .and. nint(x%scalar) == 0, "and can be named in paths")
    deallocate (x%first, x%scalar)
  end subroutine described_by_example

  subroutine add_up(d, total)
    type(tree), intent(in) :: d
    real(dp), intent(inout) :: total

    !$acc parallel num_gangs(1) present(d) copy(total)
    !$omp target map(tofrom: total)
    total = d%leaves(3)%f(4) + d%inline(2)%f(1) + d%scalar + d%first(2, 2)
    !$omp end target
    !$acc end parallel
  end subroutine add_up
end module test_registration
