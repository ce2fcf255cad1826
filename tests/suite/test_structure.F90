!> Reallocation, pointer swaps and rotation.
module test_structure
  use, intrinsic :: iso_c_binding, only: c_associated, c_ptr
  use, intrinsic :: iso_fortran_env, only: int64
  use checks, only: dp, check, check_equal, moved_up
  use fmirror, only: mirror_copyin, mirror_copyout, mirror_delete, mirror_update_device, mirror_update_host, &
                     mirror_attach, mirror_deviceptr, mirror_check, mirror_statistics, mirror_totals
  use models, only: state, model, build, release, host_total, device_total, device_sum, device_fill
  implicit none
  private
  public :: run_structure

contains

  subroutine run_structure()
    call reallocation()
    call an_update_of_a_new_component()
    call a_swap_moves_no_payload()
    call rotation_between_mirrors()
    call freed_memory_is_not_shared_or_written()
    call memory_stays_near_the_live_data()
  end subroutine run_structure

  subroutine reallocation()
    type(model), target :: x
    type(c_ptr) :: address
    type(state), allocatable :: larger(:)
    integer :: i, length

    call build(x, 20)
    call mirror_copyin(x)
    call mirror_update_device(x)
    address = mirror_deviceptr(x%grid)
    do length = 40, 1, -13
      deallocate (x%b(2)%f)
      allocate (x%b(2)%f(-1:length), source=real(length, dp))
      call mirror_update_device(x)
      call check_equal(device_total(x), host_total(x), "an update follows a reallocation")
    end do
    deallocate (x%b(3)%f)
    call move_alloc(x%work, x%b(3)%f)
    deallocate (x%b(4)%f)
    call mirror_update_device(x)
    call check_equal(device_total(x), host_total(x), "and deallocation, and move_alloc")

    call device_fill(x%b(7)%f, 5)
    allocate (larger(30))
    do i = 1, 20
      if (allocated(x%b(i)%f)) call move_alloc(x%b(i)%f, larger(i)%f)
    end do
    allocate (larger(30)%f(2), source=6.0_dp)
    call move_alloc(larger, x%b)
    call mirror_attach(x)
    call check_equal(device_sum(x%b(7)%f), 25.0_dp, "arrays keep their device data when their records move")
    x%b(7)%f(:) = 5
    call check_equal(device_total(x), host_total(x), "attach copies what is new")
    call check(c_associated(address, mirror_deviceptr(x%grid)), "untouched blocks keep their address")
    call mirror_delete(x)
    call release(x)
  end subroutine reallocation

  subroutine a_swap_moves_no_payload()
    type(model), target :: x
    real(dp), pointer :: spare(:)
    integer(int64) :: before

    call build(x, 1)
    call release(x)
    allocate (x%u(5000), x%v(5000), source=1.0_dp)
    call mirror_copyin(x)
    call device_fill(x%u, 3)
    spare => x%u
    x%u => x%v
    x%v => spare
    before = moved_up()
    call mirror_attach(x)
    call check(moved_up() - before < 1000, "only descriptors move")
    x%v = 3
    call check_equal(device_total(x), host_total(x), "and the device's data stays")
    call mirror_delete(x)
    call release(x)
  end subroutine a_swap_moves_no_payload

  subroutine an_update_of_a_new_component()
    type(model), target :: x

    call build(x, 1)
    deallocate (x%work)
    call mirror_copyin(x)
    allocate (x%work(3), source=4.0_dp)
    call mirror_update_device(x%work)
    call check_equal(device_total(x), host_total(x), "an update brings a component that was allocated after the copyin")
    call mirror_delete(x)
    call release(x)
  end subroutine an_update_of_a_new_component

  subroutine rotation_between_mirrors()
    type(model), target :: a, b, c
    real(dp), pointer :: spare(:)
    integer :: step

    call build(a, 1)
    call build(b, 1)
    call build(c, 1)
    call mirror_copyin(a)
    call mirror_copyin(b)
    call mirror_copyin(c)
    call device_fill(a%u, 10)
    call device_fill(b%u, 20)
    call device_fill(c%u, 30)
    do step = 1, 4
      spare => a%u
      a%u => b%u
      b%u => c%u
      c%u => spare
      call mirror_attach(a)
      call mirror_attach(b)
      call mirror_attach(c)
    end do
    call check_equal(device_total(c), host_total(c) + 9*55, "an orphan stays available to other attaches")
    call mirror_copyout(c)
    call mirror_copyout(b)
    call mirror_copyout(a)
    call check(all(nint([a%u(1), b%u(1), c%u(1)]) == [20, 30, 10]), "each level comes back with its holder")
    call release(a)
    call release(b)
    call release(c)
  end subroutine rotation_between_mirrors

  subroutine freed_memory_is_not_shared_or_written()
    type(model), target :: x, y
    real(dp), target :: pool(10)

    ! One array stands for an address that the allocator hands out twice.
    pool = 1
    x%u => pool
    call mirror_copyin(x)
    nullify (x%u)
    pool = 2
    call mirror_update_host(x)
    call check(all(nint(pool) == 2), "a download never writes a freed component")
    y%u => pool
    call mirror_copyin(y)
    call check_equal(device_total(y), host_total(y), "a new holder does not inherit a stale block")
    call mirror_delete(x)
    call check_equal(device_total(y), host_total(y), "and outlives it")
    call mirror_delete(y)

    call build(x, 50)
    call mirror_copyin(x)
    deallocate (x%b, x%grid, x%u, x%v)
    call mirror_delete(x)
  end subroutine freed_memory_is_not_shared_or_written

  subroutine memory_stays_near_the_live_data()
    type(model), target :: x
    type(mirror_totals) :: totals
    integer(int64) :: random
    integer :: i, step
    character(len=1) :: quick

    call get_environment_variable("FMIRROR_TEST_QUICK", quick)
    if (quick == "1") return
    call build(x, 3000)
    do i = 1, x%n
      deallocate (x%b(i)%f)
      allocate (x%b(i)%f(8000), source=1.0_dp)
    end do
    call mirror_copyin(x)
    random = 1
    do step = 1, 10000
      random = mod(48271*random, 2147483647_int64)
      i = 1 + int(mod(random, 3000_int64))
      deallocate (x%b(i)%f)
      allocate (x%b(i)%f(1 + mod(random/3000, 16000_int64)), source=2.0_dp)
      call mirror_update_device(x%b(i))
    end do
    call mirror_statistics(totals)
    call check(totals%bytes_in_use < 8*sum([(size(x%b(i)%f) + 100, i=1, x%n)]), "old blocks are freed")
    call check(2*totals%bytes_held < 3*totals%bytes_in_use + 2**25, "and their holes are used again")
    call mirror_check(x, step)
    call check(step == 0, "with the right contents")
    call mirror_delete(x)
    call release(x)
  end subroutine memory_stays_near_the_live_data
end module test_structure
