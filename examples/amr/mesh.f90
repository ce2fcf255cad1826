!> A periodic line as patches of equally many cells. Refining a patch halves it.
module amr_mesh
  use, intrinsic :: iso_fortran_env, only: dp => real64
  implicit none
  private
  public :: dp, cells, mesh, patch, particle, equation_of_state, isothermal, stiffened, build, connect, refine, release

  integer, parameter :: cells = 16

  type, abstract :: equation_of_state
    real(dp) :: sound_speed = 1
  end type equation_of_state

  type, extends(equation_of_state) :: isothermal
  end type isothermal

  type, extends(equation_of_state) :: stiffened
    real(dp) :: stiffness = 0.25_dp
  end type stiffened

  type :: particle
    real(dp) :: x = 0, distance = 0
  end type particle

  type :: patch
    real(dp) :: start = 0, dx = 0
    real(dp), allocatable :: density(:), flux(:)
    type(patch), pointer :: upwind => null()
  end type patch

  type :: slot
    type(patch), pointer :: it => null()
  end type slot

  type :: mesh
    integer :: steps = 0
    real(dp) :: dt = 0
    class(equation_of_state), allocatable :: eos
    type(slot), allocatable :: patches(:)
    type(particle), allocatable :: particles(:)
  end type mesh

contains

  subroutine build(m, eos)
    type(mesh), intent(out) :: m
    class(equation_of_state), intent(in) :: eos
    real(dp), parameter :: dx = 0.25_dp/cells
    integer :: b, i

    allocate (m%eos, source=eos)
    allocate (m%patches(4))
    m%particles = [particle(0.1_dp)]
    do b = 1, 4
      m%patches(b)%it => new_patch(0.25_dp*(b - 1), dx, [(1 + exp(-50*(((b - 1)*cells + i)*dx - 0.3_dp)**2), i=1, cells)])
    end do
    call connect(m)
  end subroutine build

  function new_patch(start, dx, density) result(p)
    real(dp), intent(in) :: start, dx, density(cells)
    type(patch), pointer :: p

    allocate (p)
    p%start = start
    p%dx = dx
    allocate (p%density, source=density)
    allocate (p%flux(cells), source=0.0_dp)
  end function new_patch

  subroutine connect(m)
    type(mesh), intent(inout) :: m
    integer :: b

    do b = 1, size(m%patches)
      m%patches(b)%it%upwind => m%patches(modulo(b - 2, size(m%patches)) + 1)%it
    end do
  end subroutine connect

  subroutine refine(m, b)
    type(mesh), intent(inout) :: m
    integer, intent(in) :: b
    type(patch), pointer :: parent
    type(slot) :: halves(2)
    real(dp) :: fine(2*cells)

    parent => m%patches(b)%it
    fine(1::2) = parent%density
    fine(2::2) = parent%density
    halves(1)%it => new_patch(parent%start, parent%dx/2, fine(:cells))
    halves(2)%it => new_patch(parent%start + cells*parent%dx/2, parent%dx/2, fine(cells + 1:))
    m%patches = [m%patches(:b - 1), halves, m%patches(b + 1:)]
    deallocate (parent)
    call connect(m)
  end subroutine refine

  subroutine release(m)
    type(mesh), intent(inout) :: m
    integer :: b

    do b = 1, size(m%patches)
      deallocate (m%patches(b)%it)
    end do
  end subroutine release
end module amr_mesh
