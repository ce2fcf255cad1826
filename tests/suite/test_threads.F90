!> Concurrent calls on separate and on shared objects.
module test_threads
  use, intrinsic :: iso_c_binding, only: c_funloc, c_funptr, c_int
  use checks, only: check
  use fmirror, only: mirror_copyin, mirror_copyout, mirror_delete, mirror_update_device, mirror_update_host, &
                     mirror_memcpy, mirror_is_present, mirror_check
  use models, only: model, build, release
  implicit none
  private
  public :: run_threads

  integer(c_int), parameter :: threads = 4
  type(model), target :: common, own(threads)

  interface
    subroutine run_in_threads(count, work) bind(c)
      import :: c_funptr, c_int
      implicit none
      integer(c_int), value :: count
      type(c_funptr), value :: work
    end subroutine run_in_threads
  end interface

contains

  subroutine run_threads()
    integer :: t

    call build(common, 40)
    call mirror_copyin(common)
    do t = 1, threads
      call build(own(t), 300*t)
      own(t)%other => common
    end do
    call run_in_threads(threads, c_funloc(one_thread))
    call mirror_copyout(common)
    call check(all(common%b(1:4)%k == [300, 600, 900, 1200]), "the shared object has every thread's write")
    call release(common)
  end subroutine run_threads

  recursive subroutine one_thread(t) bind(c)
    integer(c_int), value :: t
    integer :: round, differences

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
  end subroutine one_thread
end module test_threads
