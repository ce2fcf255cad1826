!> Calls on a queue come after earlier work on it, and before later work.
module test_queues
  use checks, only: dp, check, check_equal
  use fmirror, only: mirror_copyin, mirror_copyout, mirror_delete, mirror_update_device, mirror_update_host, &
                     mirror_memcpy, mirror_wait
  use models, only: model, build, release, device_sum
  implicit none
  private
  public :: run_queues

contains

  subroutine run_queues()
    call two_queues_with_slow_kernels()
#ifndef NVIDIA_RUNTIME
    call a_call_without_a_queue_waits_for_all()
#endif
  end subroutine run_queues

#ifndef NVIDIA_RUNTIME
  !> That is what a directive without `async` does under GCC.
  subroutine a_call_without_a_queue_waits_for_all()
    type(model), target :: x
    integer :: call_made

    call build(x, 2000)
    do call_made = 1, 4
      x%u = call_made
      x%v = 0
      call mirror_copyin(x)
      call mirror_update_host(x)
      call slowly_copy_u_to_v(x, 1)
      x%u = -1
      select case (call_made)
      case (1)
        call mirror_update_host(x)
      case (2)
        call mirror_update_device(x, only="u")
      case (3)
        call mirror_memcpy(x%u(1:7), x%work)
      case default
        call mirror_update_host(x%v(1:10:3))
        call check(nint(x%v(4)) == 4, "a section waits for the kernel")
      end select
      if (call_made == 1) call check(all(nint(x%v) == 1), "a download waits for the kernel")
      call mirror_copyout(x)
      call check(all(nint(x%v) == call_made), "an upload, a copy and a copyout wait for it too")
    end do
    call release(x)
  end subroutine a_call_without_a_queue_waits_for_all
#endif

  subroutine two_queues_with_slow_kernels()
    type(model), target :: x(2)
    integer :: q

    do q = 1, 2
      call build(x(q), 2000)
      call mirror_copyin(x(q), async=q)
      call slowly_copy_u_to_v(x(q), q)
    end do
    !$acc wait
    do q = 1, 2
      call slowly_copy_u_to_v(x(q), q)
      x(q)%u = 10*q
      call mirror_update_device(x(q)%u, async=q)
      x(q)%u = -1
      call mirror_memcpy(x(q)%work, x(q)%v(1:7), async=q)
      call slowly_copy_u_to_v(x(q), q)
    end do
    !$acc wait
    do q = 1, 2
      call check_equal(device_sum(x(q)%work), 7.0_dp, "an upload and a copy wait for the kernel before them")
      call check_equal(device_sum(x(q)%v), 100.0_dp*q, "the kernel after them sees the values of the call")
    end do
    do q = 1, 2
      x(q)%u = 7
      call mirror_update_device(x(q), async=q)
      call slowly_copy_u_to_v(x(q), q)
    end do
    call mirror_update_host(x(1), async=1)
    call mirror_copyout(x(2), async=2)
    call check(all(nint(x(1)%v) == 7) .and. all(nint(x(2)%v) == 7), "downloads wait, and are complete on return")
    call slowly_copy_u_to_v(x(1), 1)
    call mirror_wait(1)
    call mirror_wait()
    call mirror_delete(x(1), async=1)
    call release(x(1))
    call release(x(2))
  end subroutine two_queues_with_slow_kernels

  !> Reads u only after some tens of milliseconds.
  subroutine slowly_copy_u_to_v(d, queue)
    type(model), intent(inout) :: d
    integer, intent(in) :: queue
    real(dp) :: waste
    integer :: i

    !$acc parallel num_gangs(1) present(d) private(waste) async(queue)
    waste = d%n
    do i = 1, 1000000
      waste = sqrt(waste + i)
    end do
    do i = 1, merge(10, 0, waste > 0)
      d%v(i) = d%u(i)
    end do
    !$acc end parallel
  end subroutine slowly_copy_u_to_v
end module test_queues
