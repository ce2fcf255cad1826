program third
  use air, only: add_tracer, advance, atmosphere, emit, verify
  use fmirror, only: mirror_attach, mirror_copyin, mirror_copyout, mirror_report, mirror_update_device
  implicit none
  type(atmosphere) :: a
  integer :: n

  call add_tracer(a)
  call mirror_copyin(a, input="step, tracers%source", scratch="tracers%work")
  do n = 1, 4
    if (n == 3) then
      call add_tracer(a)
      call mirror_attach(a, keep="tracers")
    end if
    call emit(a)
    call mirror_update_device(a, skip="tracers%q")
    call advance(a)
  end do
  call mirror_report(a)
  call mirror_copyout(a)
  call verify(a)
end program third
