!> Under unified memory the mirror is the object itself, and no link in it changes.
program unified
  use, intrinsic :: iso_c_binding, only: c_associated, c_loc
  use checks, only: check, check_nothing_left, moved_up
  use fmirror, only: mirror_copyin, mirror_copyout, mirror_deviceptr
  implicit none
  !$omp requires unified_shared_memory
  type :: field
    real, pointer :: p(:) => null()
  end type field
  type(field), target :: x
  real, allocatable, target :: a(:)

  allocate (a(4), source=1.0)
  x%p => a
  call mirror_copyin(x)
  call check(c_associated(mirror_deviceptr(a), c_loc(a)) .and. moved_up() == 0, "nothing is copied")
  !$omp target
  x%p(2) = 5
  !$omp end target
  call check(associated(x%p, a), "the link is the host's")
  call mirror_copyout(x)
  call check(nint(a(2)) == 5, "and the result is there")
  call check_nothing_left()
end program unified
