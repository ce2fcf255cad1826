!> Concurrent calls on separate and on shared objects.
module test_threads
  use checks, only: check
  use fmirror, only: mirror_copyin, mirror_copyout, mirror_delete, mirror_update_device, mirror_update_host, &
                     mirror_memcpy, mirror_is_present, mirror_check
  use models, only: model, build, release
  implicit none
  private
  public :: run_threads

contains

  subroutine run_threads()
    call many_threads()
  end subroutine run_threads

  subroutine many_threads()
    type(model), target :: common, own(4)
    integer :: t, round, differences

    call build(common, 40)
    call mirror_copyin(common)
    !$omp parallel do num_threads(4) private(round, differences)
    do t = 1, 4
      call build(own(t), 300*t)
      own(t)%other => common
      do round = 1, 40
        call mirror_copyin(own(t))
        call mirror_copyin(common)
        call mirror_memcpy(own(t)%u, common%v)
        call mirror_memcpy(common%b(t)%k, own(t)%n)
        call mirror_update_host(own(t), skip="other")
        call check(all(nint(own(t)%u) == 2) .and. mirror_is_present(common%b(9)%f), "each thread sees its own copy")
        own(t)%u = round
        call mirror_update_device(own(t), skip="other")
        call mirror_check(own(t)%u, differences)
        call check(differences == 0, "and its own upload")
        call mirror_delete(common)
        call mirror_delete(own(t))
      end do
      call release(own(t))
    end do
    call mirror_copyout(common)
    call check(all(common%b(1:4)%k == [300, 600, 900, 1200]), "the shared object has every thread's write")
    call release(common)
  end subroutine many_threads
end module test_threads
