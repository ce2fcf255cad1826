!> Random steps on a mirrored object and on a twin that stays on the host. Under FMIRROR_COHERENT they must agree after each.
!> The arguments are the last seed, and "wrong" if calls are to be made at random.
module coherent_steps
  implicit none
  private
  public :: state, gain, set_up, change, agree

  type :: part
    integer :: weight = 1
    integer, allocatable :: v(:)
  end type part

  type :: state
    integer :: shift = 0
    type(part), allocatable :: parts(:)
    integer, pointer :: old(:) => null(), new(:) => null()
  end type state

  integer :: gain = 1
  !$acc declare create(gain)
  !$omp declare target(gain)

contains

  subroutine set_up(x)
    type(state), intent(out) :: x

    allocate (x%parts(2), x%old(8), x%new(8))
    x%parts(1)%v = [1, 2, 3]
    x%parts(2)%v = [4]
    x%old = 5
    x%new = 6
  end subroutine set_up

  logical function agree(x, twin)
    type(state), intent(in) :: x, twin
    integer :: p

    agree = x%shift == twin%shift .and. all(x%old == twin%old) .and. all(x%new == twin%new)
    do p = 1, size(x%parts)
      agree = agree .and. x%parts(p)%weight == twin%parts(p)%weight .and. all(x%parts(p)%v == twin%parts(p)%v)
    end do
  end function agree

  !> The same `what`, `p` and `n` give the same change, in a kernel if `on_device`.
  subroutine change(x, what, p, n, on_device)
    type(state), intent(inout) :: x
    integer, intent(in) :: what, p, n
    logical, intent(in) :: on_device
    integer, pointer :: swap(:)
    type(state) :: copy
    type(part), allocatable :: longer(:)
    integer :: i, total

    select case (what)
    case (0)
      x%shift = n
    case (1)
      x%parts(p)%v(1) = n
    case (2)
      x%parts(p)%v = [x%parts(p)%v, n]
    case (3)
      swap => x%old
      x%old => x%new
      x%new => swap
    case (4)
      copy = x
      copy%parts(p)%v = [n, n]
      x = copy
    case (5)
      allocate (longer(min(size(x%parts) + 1, 5)))
      longer(:size(x%parts)) = x%parts
      longer(size(longer))%v = [n]
      call move_alloc(longer, x%parts)
    case (6, 7)
      !$acc parallel loop present(x) if(on_device)
      !$omp target if(on_device)
      do i = 1, size(x%parts(p)%v)
        x%parts(p)%v(i) = mod(x%parts(p)%v(i)*x%parts(p)%weight + x%shift + x%old(2), 1000)
      end do
      !$omp end target
    case (8)
      total = gain
      !$acc parallel loop present(x) async(1) if(on_device)
      !$omp target if(on_device)
      do i = 1, 8
        x%new(i) = mod(x%old(9 - i) + merge(gain, total, on_device)*i, 1000)
      end do
      !$omp end target
      !$acc wait(1)
    case (9)
      total = 0
      !$acc parallel loop present(x) reduction(+:total) if(on_device)
      !$omp target map(tofrom: total) if(on_device)
      do i = 1, 8
        total = total + x%new(i)
      end do
      !$omp end target
      x%shift = total
    case default
      !$acc parallel loop present(x) if(on_device)
      !$omp target if(on_device)
      do i = 1, size(x%parts)
        x%parts(i)%weight = mod(x%parts(i)%v(1), 7) + 1
      end do
      !$omp end target
    end select
  end subroutine change
end module coherent_steps

program coherent
  use chance, only: below, expect, seed_with, step
  use coherent_steps, only: agree, change, gain, set_up, state
  use fmirror, only: mirror_attach, mirror_copyin, mirror_copyout, mirror_delete, mirror_update_device, mirror_update_host
  implicit none
  type(state), allocatable :: x, twin
  character(len=20) :: word
  integer :: last, seed, what, p, n

  call get_command_argument(1, word)
  read (word, *) last
  call get_command_argument(2, word)
  call mirror_copyin(gain)
  do seed = 1, last
    call seed_with(seed)
    allocate (x, twin)
    call set_up(x)
    call set_up(twin)
    call mirror_copyin(x)
    do step = 1, 40
      if (below(8) == 0) gain = below(9)
      what = below(11)
      p = 1 + below(size(x%parts))
      n = below(1000)
      call change(x, what, p, n, .true.)
      call change(twin, what, p, n, .false.)
      if (word == "wrong") call any_call()
      call expect(agree(x, twin), "the two differ after change", what)
    end do
    call mirror_copyout(x)
    call expect(agree(x, twin), "the two differ after the copyout", 0)
    deallocate (x%old, x%new, twin%old, twin%new)
    deallocate (x, twin)
  end do
  call mirror_delete(gain)
contains
  subroutine any_call()
    select case (below(8))
    case (0)
      call mirror_update_host(x)
    case (1)
      call mirror_update_device(x)
    case (2)
      call mirror_attach(x)
    case (3)
      call mirror_update_host(x, only="parts%v")
    case (4)
      call mirror_update_host(x%old)
    case (5)
      call mirror_copyout(x)
      call mirror_copyin(x)
    case default
    end select
  end subroutine any_call
end program coherent
