!> A stand-in for a physics package: shallow types behind `class` dummies, and short kernels. Its numbers mean nothing.
module radiation
  use shapes, only: dp
  implicit none
  private
  public :: atmosphere, optics, sources, fluxes, layers, points
  public :: absorb, emit, add_optics, rescale, transport, clear

  integer, parameter :: layers = 60, points = 16

  type :: atmosphere
    integer :: columns = 0
    real(dp), allocatable :: pressure(:, :), temperature(:, :), vapour(:, :), table(:, :)
  end type atmosphere

  type :: optics
    integer :: columns = 0
    real(dp), allocatable :: depth(:, :, :), albedo(:, :, :), asymmetry(:, :, :)
  end type optics

  type :: sources
    real(dp), allocatable :: layer(:, :, :), surface(:, :)
  end type sources

  type :: fluxes
    integer :: columns = 0
    real(dp), allocatable :: up(:, :), down(:, :)
  end type fluxes

contains

  subroutine absorb(air, this, strength)
    class(atmosphere), intent(in) :: air
    class(optics), intent(inout) :: this
    real(dp), value :: strength
    integer :: columns, i, k, g

    columns = air%columns
    !$acc parallel loop collapse(3) present(air, this)
    do g = 1, points
      do k = 1, layers
        do i = 1, columns
          this%depth(i, k, g) = strength*air%table(k, g)*air%pressure(i, k)*air%vapour(i, k)
          this%albedo(i, k, g) = 0.5_dp*strength
          this%asymmetry(i, k, g) = 0.1_dp
        end do
      end do
    end do
  end subroutine absorb

  subroutine emit(air, this)
    class(atmosphere), intent(in) :: air
    class(sources), intent(inout) :: this
    integer :: columns, i, k, g

    columns = air%columns
    !$acc parallel loop collapse(3) present(air, this)
    do g = 1, points
      do k = 1, layers
        do i = 1, columns
          this%layer(i, k, g) = air%table(k, g)*air%temperature(i, k)
          if (k == 1) this%surface(i, g) = air%temperature(i, 1)
        end do
      end do
    end do
  end subroutine emit

  subroutine add_optics(this, other)
    class(optics), intent(inout) :: this
    class(optics), intent(in) :: other
    integer :: columns, i, k, g

    columns = this%columns
    !$acc parallel loop collapse(3) present(this, other)
    do g = 1, points
      do k = 1, layers
        do i = 1, columns
          this%depth(i, k, g) = this%depth(i, k, g) + other%depth(i, k, g)*(1 - other%albedo(i, k, g))
        end do
      end do
    end do
  end subroutine add_optics

  subroutine rescale(depth, albedo, asymmetry, weights)
    real(dp), intent(inout) :: depth(:, :, :)
    real(dp), intent(in) :: albedo(:, :, :), asymmetry(:, :, :), weights(:)
    integer :: i, k, g

    !$acc parallel loop collapse(3) present(depth, albedo, asymmetry, weights)
    do g = 1, points
      do k = 1, layers
        do i = 1, size(depth, 1)
          depth(i, k, g) = depth(i, k, g)*(1 - weights(g)*albedo(i, k, g)*asymmetry(i, k, g))
        end do
      end do
    end do
  end subroutine rescale

  subroutine transport(medium, source, work, flux)
    class(optics), intent(in) :: medium
    class(sources), intent(in) :: source
    real(dp), intent(inout) :: work(:, :)
    class(fluxes), intent(inout) :: flux
    integer :: columns, i, k, g

    columns = flux%columns
    !$acc parallel loop collapse(2) present(medium, source, work)
    do k = 1, layers
      do i = 1, columns
        work(i, k) = 0
        do g = 1, points
          work(i, k) = work(i, k) + (source%layer(i, k, g) + source%surface(i, g))/(1 + medium%depth(i, k, g))
        end do
      end do
    end do
    !$acc parallel loop collapse(2) present(flux, work)
    do k = 1, layers
      do i = 1, columns
        flux%up(i, k) = flux%up(i, k) + work(i, k)
        flux%down(i, k) = flux%down(i, k) + work(i, layers + 1 - k)
      end do
    end do
  end subroutine transport

  subroutine clear(this)
    class(fluxes), intent(inout) :: this
    integer :: columns, i, k

    columns = this%columns
    !$acc parallel loop collapse(2) present(this)
    do k = 1, layers
      do i = 1, columns
        this%up(i, k) = 0
        this%down(i, k) = 0
      end do
    end do
  end subroutine clear
end module radiation
