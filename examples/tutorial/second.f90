program second
  use air, only: add_tracer, advance, atmosphere, emit, verify
  use fmirror, only: mirror_attach, mirror_copyin, mirror_copyout, mirror_update_device
  implicit none
  type(atmosphere) :: a
  integer :: n

  call add_tracer(a)
  call mirror_copyin(a)
  do n = 1, 4
    if (n == 3) then
      call add_tracer(a)
      call mirror_attach(a, keep="tracers")
    end if
    call emit(a)
    call mirror_update_device(a, only="step, tracers%source")
    call advance(a)
  end do
  call mirror_copyout(a)
  call verify(a)
end program second
