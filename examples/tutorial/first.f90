program first
  use air, only: add_tracer, advance, atmosphere, emit, verify
  use fmirror, only: mirror_copyin
  implicit none
  type(atmosphere) :: a
  integer :: n

  call add_tracer(a)
  call mirror_copyin(a)
  do n = 1, 4
    if (n == 3) call add_tracer(a)
    call emit(a)
    call advance(a)
  end do
  call verify(a)
end program first
