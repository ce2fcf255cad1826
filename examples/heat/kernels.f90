!> The kernels. They are the same for both data layers.
module heat_kernels
  use heat_mesh, only: domain, dp
  implicit none
  private
  public :: fill_inner_ghosts, advance

contains

  subroutine fill_inner_ghosts(d)
    type(domain), intent(inout) :: d
    integer :: b, i, j, count, n

    count = d%count
    n = d%across
    !$acc parallel loop gang present(d)
    do b = 1, count - 1
      !$acc loop vector collapse(2)
      do j = 1, n
        do i = 1, n
          d%slabs(b)%u%now(i, j, d%slabs(b)%planes + 1) = d%slabs(b + 1)%u%now(i, j, 1)
          d%slabs(b + 1)%u%now(i, j, 0) = d%slabs(b)%u%now(i, j, d%slabs(b)%planes)
        end do
      end do
    end do
  end subroutine fill_inner_ghosts

  subroutine advance(d, dt)
    type(domain), intent(inout) :: d
    real(dp), intent(in) :: dt
    real(dp) :: across, along, centre
    integer :: b, i, j, k, count, n

    count = d%count
    n = d%across
    across = dt*(n + 1)**2
    along = dt*real(d%along + 1, dp)**2
    !$acc parallel loop gang present(d)
    do b = 1, count
      !$acc loop vector collapse(2) private(centre)
      do j = 1, n
        do i = 1, n
          !$acc loop seq
          do k = 1, d%slabs(b)%planes
            centre = d%slabs(b)%u%now(i, j, k)
            d%slabs(b)%u%next(i, j, k) = centre &
              + across*(d%slabs(b)%u%now(i - 1, j, k) + d%slabs(b)%u%now(i + 1, j, k) - 2*centre) &
              + across*(d%slabs(b)%u%now(i, j - 1, k) + d%slabs(b)%u%now(i, j + 1, k) - 2*centre) &
              + along*(d%slabs(b)%u%now(i, j, k - 1) + d%slabs(b)%u%now(i, j, k + 1) - 2*centre)
          end do
        end do
      end do
    end do
  end subroutine advance
end module heat_kernels
