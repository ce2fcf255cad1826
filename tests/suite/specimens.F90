!> An object with one of everything that a pack or a file must carry. tests/fixtures/version1.h5 holds it, so it must not change.
module specimens
  use, intrinsic :: iso_c_binding, only: c_null_ptr, c_ptr
  use, intrinsic :: iso_fortran_env, only: int16
  use checks, only: dp, check
  implicit none
  private
  public :: specimen, cell, law, cubic, node, fill_specimen, check_specimen, release_specimen, finalized

  type :: law
    real(dp) :: slope = 1
  end type law

  type, extends(law) :: cubic
    real(dp), allocatable :: terms(:)
  contains
    final :: count_finalization
  end type cubic

  type :: cell
    integer :: tag = 7
    real(dp) :: centre(2) = 0
    real(dp), allocatable :: f(:)
    type(c_ptr) :: handle = c_null_ptr
  end type cell

  type :: node
    integer :: value = 0
    type(node), pointer :: next => null()
  end type node

  type :: specimen
    integer(int16) :: step = 0
    logical :: flags(2) = .false.
    character(len=5) :: label = ""
    complex(dp) :: phase = 0
    type(cell) :: corners(2)
    real(dp), allocatable :: grid(:, :), empty(:), absent(:)
    integer, allocatable :: scalar
    character(len=:), allocatable :: title
    type(cell), allocatable :: cells(:)
    class(law), allocatable :: closure
    class(*), allocatable :: anything
    real(dp), pointer :: row(:) => null(), own(:) => null()
    integer, pointer :: tag => null()
    type(cell), pointer :: favourite => null(), odd(:) => null()
    type(node), pointer :: ring => null()
    integer, private :: secret = 0
  end type specimen

  integer :: finalized = 0
  !> Some compilers describe only the types of variables.
  type(cubic), public :: some_cubic

contains

  subroutine count_finalization(self)
    type(cubic), intent(inout) :: self

    if (allocated(self%terms)) finalized = finalized + 1
  end subroutine count_finalization

  !> It has `n` cells, and its numbers depend on `n`.
  subroutine fill_specimen(x, n)
    type(specimen), intent(inout), target :: x
    integer, intent(in) :: n
    integer :: i

    x%step = int(n, int16)
    x%secret = -n
    x%flags = [.true., .false.]
    x%label = "abc"
    x%phase = cmplx(1, n, dp)
    allocate (x%corners(2)%f(0:1), source=0.5_dp*n)
    allocate (x%grid(-1:1, n), x%empty(0), x%cells(n), x%own(4))
    x%grid(:, :) = reshape([(real(i, dp), i=1, 3*n)], [3, n])
    allocate (x%scalar, source=n)
    x%title = repeat("t", n)
    do i = 1, n
      x%cells(i)%tag = 10*i
      x%cells(i)%centre = [i, -i]
      if (i /= 2) allocate (x%cells(i)%f(i), source=real(i + n, dp))
    end do
    allocate (cubic :: x%closure)
    select type (closure => x%closure)
    type is (cubic)
      closure%slope = n
      allocate (closure%terms(3), source=2.0_dp*n)
    end select
    allocate (x%anything, source=1.5_dp*n)
    x%own(:) = n
    x%row => x%grid(0, n:1:-1)
    x%tag => x%cells(3)%tag
    x%favourite => x%corners(2)
    x%odd => x%cells(1:n:2)
    allocate (x%ring)
    allocate (x%ring%next)
    allocate (x%ring%next%next)
    x%ring%next%next%value = n
    x%ring%next%next%next => x%ring
  end subroutine fill_specimen

  subroutine check_specimen(x, n)
    type(specimen), intent(inout), target :: x
    integer, intent(in) :: n
    integer :: i

    call check(x%step == n .and. x%secret == -n .and. x%label == "abc" .and. nint(aimag(x%phase)) == n, "values in the record")
    call check(x%flags(1) .and. .not. x%flags(2), "logicals")
    call check(.not. allocated(x%corners(1)%f) .and. lbound(x%corners(2)%f, 1) == 0, "records in the record")
    call check(all(lbound(x%grid) == [-1, 1]) .and. all(ubound(x%grid) == [1, n]) .and. nint(x%grid(1, n)) == 3*n, "bounds")
    call check(allocated(x%empty) .and. .not. allocated(x%absent), "allocation status")
    call check(size(x%empty) == 0 .and. x%scalar == n .and. len(x%title) == n .and. x%title == repeat("t", n), "scalars, strings")
    call check(size(x%cells) == n .and. .not. allocated(x%cells(2)%f), "an array of records")
    do i = 3, n
      call check(x%cells(i)%tag == 10*i .and. nint(x%cells(i)%centre(2)) == -i, "their values")
      call check(size(x%cells(i)%f) == i .and. all(nint(x%cells(i)%f) == i + n), "their arrays")
    end do
    i = 0
    select type (closure => x%closure)
    type is (cubic)
      if (nint(closure%slope) == n .and. all(nint(closure%terms) == 2*n)) i = i + 1
    end select
    select type (anything => x%anything)
    type is (real(dp))
      if (nint(2*anything) == 3*n) i = i + 1
    end select
    call check(i == 2, "dynamic types")
    call check(all(nint(x%own) == n), "a pointer's own target")
    call check(associated(x%row, x%grid(0, n:1:-1)) .and. nint(x%row(1)) == 3*n - 1, "a strided view of another component")
    call check(associated(x%tag, x%cells(3)%tag) .and. associated(x%favourite, x%corners(2)), "pointers into records")
    call check(size(x%odd) == (n + 1)/2 .and. x%odd(2)%tag == 30, "a strided view of records")
    call check(associated(x%ring%next%next%next, x%ring) .and. x%ring%next%next%value == n, "a cycle")
  end subroutine check_specimen

  subroutine release_specimen(x)
    type(specimen), intent(inout) :: x

    deallocate (x%ring%next%next)
    deallocate (x%ring%next)
    deallocate (x%ring, x%own)
  end subroutine release_specimen
end module specimens
