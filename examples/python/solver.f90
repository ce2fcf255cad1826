!> A model that Python drives. An error comes back as a status and a message, since a stop would end the interpreter.
module solver
  use, intrinsic :: iso_c_binding, only: c_char, c_double, c_int
  use fmirror, only: mirror_copyin, mirror_update_host
  implicit none
  private
  public :: start, advance, fetch

  type :: state
    real(c_double), allocatable :: u(:)
  end type state

  type(state) :: model

contains

  subroutine start(n, u, stat, message) bind(c)
    integer(c_int), value, intent(in) :: n
    real(c_double), intent(in) :: u(n)
    integer(c_int), intent(out) :: stat
    character(kind=c_char), intent(out) :: message(300)
    character(len=300) :: text

    text = ""
    model%u = u
    call mirror_copyin(model, stat=stat, errmsg=text)
    message = transfer(text, message)
  end subroutine start

  subroutine advance() bind(c)
    integer :: i

    !$acc parallel loop present(model)
    do i = 1, size(model%u)
      model%u(i) = 2*model%u(i)
    end do
  end subroutine advance

  subroutine fetch(n, u, stat, message) bind(c)
    integer(c_int), value, intent(in) :: n
    real(c_double), intent(out) :: u(n)
    integer(c_int), intent(out) :: stat
    character(kind=c_char), intent(out) :: message(300)
    character(len=300) :: text

    text = ""
    call mirror_update_host(model, stat=stat, errmsg=text)
    if (stat == 0) u = model%u
    message = transfer(text, message)
  end subroutine fetch
end module solver
