!> For f2py, which turns the arguments with intent(out) into results.
subroutine doubled(n, u, v, stat, message)
  use fmirror, only: mirror_copyin, mirror_copyout
  implicit none
  integer, intent(in) :: n
  double precision, intent(in) :: u(n)
  double precision, intent(out) :: v(n)
  integer, intent(out) :: stat
  character(len=300), intent(out) :: message
  integer :: i

  message = ""
  v = u
  call mirror_copyin(v, stat=stat, errmsg=message)
  if (stat /= 0) return
  !$acc parallel loop present(v)
  do i = 1, n
    v(i) = 2*v(i)
  end do
  call mirror_copyout(v, stat=stat, errmsg=message)
end subroutine doubled
