!> The time loop, on the device or on the CPU. The copyin says who owns what, so no later call needs a list.
module amr_solver
  use amr_kernels, only: advance
  use amr_mesh, only: dp, mesh, particle, refine
  use fmirror, only: mirror_attach, mirror_copyin, mirror_scope, mirror_update_device, mirror_update_host
  implicit none
  private
  public :: to_device, run_until

contains

  subroutine to_device(m, scope)
    type(mesh), intent(in) :: m
    type(mirror_scope), intent(inout) :: scope

    call mirror_copyin(m, input="steps, dt, eos", scratch="**%flux", attach="**%upwind", scope=scope)
  end subroutine to_device

  subroutine run_until(m, last_step, on_device)
    type(mesh), intent(inout) :: m
    integer, intent(in) :: last_step
    logical, intent(in) :: on_device
    integer :: b

    do while (m%steps < last_step)
      m%steps = m%steps + 1
      m%dt = 0.4_dp*minval([(m%patches(b)%it%dx, b=1, size(m%patches))])
      if (on_device) call mirror_update_device(m%dt)
      call advance(m, on_device)

      if (mod(m%steps, 7) == 0) then
        m%particles = [m%particles, particle(0.01_dp*m%steps)]
        if (on_device) call mirror_attach(m, keep="particles")
      end if
      if (mod(m%steps, 10) == 0) then
        if (on_device) call mirror_update_host(m)
        call refine(m, steepest(m))
        if (on_device) call mirror_attach(m)
      end if
    end do
  end subroutine run_until

  integer function steepest(m)
    type(mesh), intent(in) :: m
    integer :: b

    steepest = maxloc([(maxval(m%patches(b)%it%density) - minval(m%patches(b)%it%density), b=1, size(m%patches))], dim=1)
  end function steepest
end module amr_solver
