!> Adaptive mesh refinement with particles. The copyin says who owns what, so no later call needs a list.
!> A twin runs on the CPU, and the two must agree after each step.
program amr
  use amr_kernels, only: advance
  use amr_mesh, only: dp, build, equation_of_state, isothermal, mesh, particle, refine, release, stiffened
  use fmirror, only: mirror_attach, mirror_copyin, mirror_scope, mirror_update_device, mirror_update_host
  implicit none
  type(isothermal) :: gas
  type(stiffened) :: liquid

  call solve(gas)
  call solve(liquid)

contains

  subroutine solve(eos)
    class(equation_of_state), intent(in) :: eos
    type(mesh) :: m, twin
    type(mirror_scope) :: s
    integer :: step, b

    call build(m, eos)
    call build(twin, eos)
    call mirror_copyin(m, input="steps, dt, eos", scratch="**%flux", attach="**%upwind", scope=s)
    do step = 1, 60
      call choose_time_step(m)
      call choose_time_step(twin)
      call mirror_update_device(m%dt)
      call advance(m, .true.)
      call advance(twin, .false.)

      if (mod(step, 7) == 0) then
        m%particles = [m%particles, particle(0.01_dp*step)]
        twin%particles = [twin%particles, particle(0.01_dp*step)]
        call mirror_attach(m, keep="particles")
      end if

      ! For the comparison, and for the regridding.
      call mirror_update_host(m)
      call compare(m, twin)
      if (mod(step, 10) == 0) then
        b = steepest(twin)
        call refine(m, b)
        call refine(twin, b)
        call mirror_attach(m)
      end if
    end do
    call s%close()
    call compare(m, twin)
    print "(3(i0, a))", m%steps, " steps with ", size(m%patches), " patches and ", size(m%particles), " particles match the CPU's"
    call release(m)
    call release(twin)
  end subroutine solve

  subroutine choose_time_step(m)
    type(mesh), intent(inout) :: m
    integer :: b

    m%steps = m%steps + 1
    m%dt = 0.4_dp*minval([(m%patches(b)%it%dx, b=1, size(m%patches))])
  end subroutine choose_time_step

  integer function steepest(m)
    type(mesh), intent(in) :: m
    integer :: b

    steepest = maxloc([(maxval(m%patches(b)%it%density) - minval(m%patches(b)%it%density), b=1, size(m%patches))], dim=1)
  end function steepest

  subroutine compare(m, twin)
    type(mesh), intent(in) :: m, twin
    real(dp), parameter :: tolerance = 1.0e-11_dp
    integer :: b

    if (m%steps /= twin%steps) error stop "the step counters differ"
    if (.not. all(abs(m%particles%distance - twin%particles%distance) < tolerance)) error stop "the particles differ"
    do b = 1, size(m%patches)
      if (.not. all(abs(m%patches(b)%it%density - twin%patches(b)%it%density) < tolerance)) error stop "the densities differ"
    end do
  end subroutine compare
end program amr
