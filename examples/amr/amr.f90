!> amr [FILE]: adaptive mesh refinement with particles. A run on the CPU saves each step, and a run on the device must match it.
!> A third starts from the second's checkpoint, which is left in FILE, and must end with the same bits.
program amr
  use amr_mesh, only: dp, build, connect, equation_of_state, isothermal, mesh, release, stiffened
  use amr_solver, only: run_until, to_device
  use fmirror, only: mirror_check, mirror_load, mirror_save, mirror_scope
  implicit none
  integer, parameter :: checkpoint_step = 33, last_step = 60
  type(isothermal) :: gas
  type(stiffened) :: liquid
  character(len=200) :: file

  file = "amr.h5"
  if (command_argument_count() > 0) call get_command_argument(1, file)
  call solve(gas)
  call solve(liquid)

contains

  subroutine solve(eos)
    class(equation_of_state), intent(in) :: eos
    type(mesh) :: twin, m, restarted
    type(mirror_scope) :: s
    integer :: step, differences

    call build(twin, eos)
    call build(m, eos)
    call to_device(m, s)
    do step = 1, last_step
      call run_until(twin, step, on_device=.false.)
      call mirror_save(twin, file, name="cpu")
      call run_until(m, step, on_device=.true.)
      call mirror_check(m, differences, rtol=1.0e-11_dp, atol=1.0e-14_dp, file=file, name="cpu")
      if (differences > 0) error stop "the device departs from the CPU"
      if (step == checkpoint_step) call mirror_save(m, file, name="checkpoint")
    end do
    call mirror_save(m, file, name="end")

    ! The file has no `attach` pointers, so the neighbours are set again.
    call mirror_load(restarted, file, name="checkpoint")
    call connect(restarted)
    call to_device(restarted, s)
    call run_until(restarted, last_step, on_device=.true.)
    call mirror_check(restarted, differences, file=file, name="end")
    if (differences > 0) error stop "the restart departs from the unbroken run"

    call s%close()
    print "(3(i0, a))", m%steps, " steps with ", size(m%patches), " patches and ", size(m%particles), " particles match the CPU's"
    call release(twin)
    call release(m)
    call release(restarted)
  end subroutine solve
end program amr
