!> The unit cube as slabs of unequal thickness along z, dealt out to the ranks. The walls are at zero.
module heat_mesh
  use, intrinsic :: iso_fortran_env, only: dp => real64
  implicit none
  private
  public :: dp, slab, domain, build_domain, new_levels, exact, pi

  real(dp), parameter :: pi = acos(-1.0_dp)

  !> Two time levels with one layer of ghost points.
  type :: levels
    real(dp), pointer, contiguous :: now(:, :, :) => null(), next(:, :, :) => null()
  end type levels

  type :: slab
    !> The global index of the plane below the first, and the number of planes.
    integer :: below = 0, planes = 0
    type(levels) :: u
  end type slab

  type :: domain
    !> Interior points across, and along z in all ranks together.
    integer :: across = 0, along = 0, count = 0
    type(slab), allocatable :: slabs(:)
  end type domain

contains

  subroutine build_domain(d, across, slabs_per_rank, rank, ranks)
    type(domain), intent(out) :: d
    integer, intent(in) :: across, slabs_per_rank, rank, ranks
    integer :: global, b, planes, i, j, k

    d%across = across
    d%count = slabs_per_rank
    allocate (d%slabs(d%count))
    do global = 0, ranks*slabs_per_rank - 1
      planes = 1 + mod(global, 3)
      b = global - rank*slabs_per_rank + 1
      if (b >= 1 .and. b <= d%count) d%slabs(b) = slab(d%along, planes)
      d%along = d%along + planes
    end do
    do b = 1, d%count
      call new_levels(d%slabs(b), across)
      do concurrent(i=1:across, j=1:across, k=1:d%slabs(b)%planes)
        d%slabs(b)%u%now(i, j, k) = exact(d, i, j, d%slabs(b)%below + k, 0.0_dp)
      end do
    end do
  end subroutine build_domain

  subroutine new_levels(s, across)
    type(slab), intent(inout) :: s
    integer, intent(in) :: across

    allocate (s%u%now(0:across + 1, 0:across + 1, 0:s%planes + 1), source=0.0_dp)
    allocate (s%u%next(0:across + 1, 0:across + 1, 0:s%planes + 1), source=0.0_dp)
  end subroutine new_levels

  pure function exact(d, i, j, k, time) result(u)
    type(domain), intent(in) :: d
    integer, intent(in) :: i, j, k
    real(dp), intent(in) :: time
    real(dp) :: u

    u = exp(-3*pi**2*time)*sin(pi*i/(d%across + 1))*sin(pi*j/(d%across + 1))*sin(pi*k/(d%along + 1))
  end function exact
end module heat_mesh
