module air
  implicit none
  private
  public :: add_tracer, emit, advance, verify

  type, public :: tracer
    real, allocatable :: q(:), source(:), work(:)
  end type tracer

  type, public :: atmosphere
    integer :: step = 0
    type(tracer), allocatable :: tracers(:)
  end type atmosphere

contains

  subroutine add_tracer(a)   ! on the host; it reallocates a%tracers
    type(atmosphere), intent(inout) :: a
    type(tracer) :: new

    allocate (new%q(100), new%source(100), new%work(100), source=0.0)
    if (.not. allocated(a%tracers)) allocate (a%tracers(0))
    a%tracers = [a%tracers, new]
  end subroutine add_tracer

  subroutine emit(a)         ! on the host
    type(atmosphere), intent(inout) :: a
    integer :: t

    a%step = a%step + 1
    do t = 1, size(a%tracers)
      a%tracers(t)%source(1) = a%step
    end do
  end subroutine emit

  subroutine advance(a)      ! on the device
    type(atmosphere), intent(inout) :: a
    integer :: t, i

    !$acc parallel loop collapse(2) present(a)
    do t = 1, size(a%tracers)
      do i = 1, 100
        a%tracers(t)%work(i) = a%tracers(t)%q(i)/2
        a%tracers(t)%q(i) = a%tracers(t)%work(i) + a%tracers(t)%source(i)
      end do
    end do
  end subroutine advance

  subroutine verify(a)
    type(atmosphere), intent(in) :: a

    print "(i0, 2f7.3)", a%step, a%tracers(1)%q(1), a%tracers(2)%q(1)
    if (a%step /= 4 .or. abs(a%tracers(1)%q(1) - 6.125) + abs(a%tracers(2)%q(1) - 5.5) > 0) error stop "wrong"
  end subroutine verify
end module air
