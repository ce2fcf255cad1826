!> One upwind step of a wave that runs to the right, and of the particles that it carries.
module amr_kernels
  use amr_mesh, only: dp, cells, isothermal, mesh, stiffened
  implicit none
  private
  public :: advance

contains

  subroutine advance(m, on_device)
    type(mesh), intent(inout) :: m
    logical, intent(in) :: on_device
    real(dp) :: inflow, speed
    integer :: patches, particles, b, i, p

    patches = size(m%patches)
    particles = size(m%particles)
    !$acc parallel loop collapse(2) present(m) if(on_device)
    do b = 1, patches
      do i = 1, cells
        select type (eos => m%eos)
        type is (isothermal)
          m%patches(b)%it%flux(i) = eos%sound_speed*m%patches(b)%it%density(i)
        type is (stiffened)
          m%patches(b)%it%flux(i) = (eos%sound_speed + eos%stiffness*m%patches(b)%it%density(i))*m%patches(b)%it%density(i)
        end select
      end do
    end do

    !$acc parallel loop present(m) private(b, i, speed) if(on_device)
    do p = 1, particles
      b = 1
      do i = 2, patches
        if (m%patches(i)%it%start <= m%particles(p)%x) b = i
      end do
      i = min(cells, 1 + int((m%particles(p)%x - m%patches(b)%it%start)/m%patches(b)%it%dx))
      speed = m%patches(b)%it%flux(i)/m%patches(b)%it%density(i)
      m%particles(p)%distance = m%particles(p)%distance + m%dt*speed
      m%particles(p)%x = m%particles(p)%x + m%dt*speed
      if (m%particles(p)%x >= 1) m%particles(p)%x = m%particles(p)%x - 1
    end do

    !$acc parallel loop collapse(2) present(m) private(inflow) if(on_device)
    do b = 1, patches
      do i = 1, cells
        inflow = m%patches(b)%it%upwind%flux(cells)
        if (i > 1) inflow = m%patches(b)%it%flux(i - 1)
        m%patches(b)%it%density(i) = m%patches(b)%it%density(i) + m%dt/m%patches(b)%it%dx*(inflow - m%patches(b)%it%flux(i))
      end do
    end do
  end subroutine advance
end module amr_kernels
