!> Each mistake names its path, cause and remedy, and changes nothing.
module test_mistakes
  use, intrinsic :: iso_c_binding, only: c_f_pointer, c_loc, c_null_ptr, c_intptr_t
  use, intrinsic :: iso_fortran_env, only: int8
  use checks, only: dp, check, check_error, check_nothing_left
  use fmirror, only: mirror_copyin, mirror_copyout, mirror_delete, mirror_update_device, mirror_update_host, &
                     mirror_is_present, mirror_set_device
  use models, only: state, model, build, release, device_add
  implicit none
  private
  public :: run_mistakes

  character(len=500) :: message
  integer :: stat

contains

  subroutine run_mistakes()
    call bad_pointers()
    call not_on_the_device()
    call sections_of_components()
    call partial_overlap()
    call bad_arguments()
  end subroutine run_mistakes

  subroutine bad_pointers()
    type(model), target :: x

    call build(x, 3)
    allocate (x%other)
    allocate (x%other%b(0:2))
    call c_f_pointer(transfer(2_c_intptr_t**40, c_null_ptr), x%other%b(2)%p, [10])
    call mirror_copyin(x, stat=stat, errmsg=message)
    call check_error(stat, message, 5, "mirror_copyin: x%other%b(2)%p: it points at memory that cannot be read; "// &
                     "the pointer is undefined or dangling: nullify it (declare it with => null()), or name it in skip")
    call scribble(x%other%b(1))
    call mirror_copyin(x, skip="other%b%f", stat=stat, errmsg=message)
    call check_error(stat, message, 5, "x%other%b(1)%p: its descriptor does not have rank 1; the pointer is undefined")
    call check_nothing_left()
    deallocate (x%other)
    call release(x)
  end subroutine bad_pointers

  !> Leaves the last component as a pointer without a default can be on a used heap.
  subroutine scribble(record)
    type(state), intent(inout), target :: record
    integer(int8), pointer :: bytes(:)
    integer :: start

    start = 32 + (storage_size(record)/8 - 32)/2
    call c_f_pointer(c_loc(record), bytes, [storage_size(record)/8])
    bytes(start + 1:) = 85_int8
  end subroutine scribble

  subroutine not_on_the_device()
    type(model), target :: x
    real(dp), allocatable :: never(:)

    call build(x, 3)
    call mirror_update_host(x, stat=stat, errmsg=message)
    call check_error(stat, message, 6, "mirror_update_host: the model scalar is not on the device; call mirror_copyin first")
    call mirror_copyin(never, stat=stat, errmsg=message)
    call check_error(stat, message, 1, "the argument is unallocated or a null pointer; allocate it first")
    call mirror_copyin(x)
    call mirror_update_device(x%u + 1, stat=stat, errmsg=message)
    call check_error(stat, message, 6, "arrives as a temporary, which is never on the device")
    call mirror_delete(x%b(2)%f(1:2), stat=stat, errmsg=message)
    call check_error(stat, message, 1, "x%b(2)%f: it has no count of its own and is only part of an allocation")
    call device_add(x, 1)
    deallocate (x%b(2)%f)
    allocate (x%b(2)%f(1000))
    call mirror_copyout(x, stat=stat, errmsg=message)
    call check_error(stat, message, 6, "x%b(2)%f: it was reallocated or pointed elsewhere since the last upload")
    call check(x%b(1)%k == 1 .and. mirror_is_present(x), "nothing was copied or freed")
    call mirror_delete(x)
    call release(x)
  end subroutine not_on_the_device

  subroutine sections_of_components()
    type(state), target :: records(4)

    records%k = 1
    call mirror_copyin(records)
    records%k = 2
    call mirror_update_host(records(:)%k, stat=stat, errmsg=message)
    if (stat /= 0) call check(index(message, "a section like b(:)%k") > 0, message)
    call check(all(records%k == merge(1, 2, stat == 0)) .and. all(abs(records%fixed(1)) <= 0), "it is right, or refused")
    call mirror_delete(records)
  end subroutine sections_of_components

  subroutine partial_overlap()
    type(model), target :: x

    call build(x, 1)
    call mirror_copyin(x%u(2:4))
    call mirror_copyin(x, stat=stat, errmsg=message)
    call check_error(stat, message, 7, "x%u: it only partly overlaps memory that is on the device (x), and device "// &
                     "addresses never move; mirror the enclosing array first")
    call check(index(message, "%u is 80 bytes from 0x") > 0 .and. index(message, "x is 24 bytes from 0x") > 0, message)
    call check(.not. mirror_is_present(x), "nothing was mirrored")
    call mirror_delete(x%u(2:4))
    call release(x)
  end subroutine partial_overlap

  subroutine bad_arguments()
    type(model), target :: x

    call mirror_copyin(x, skip="b%fixd", stat=stat, errmsg=message)
    call check_error(stat, message, 4, "the path 'b%fixd' matches no component of model; did you mean 'b%fixed'?")
    call mirror_copyin(x, only="**%wrk", stat=stat, errmsg=message)
    call check_error(stat, message, 4, "did you mean '**%work'?")
    call mirror_copyin(x, only="b(1)%f", stat=stat, errmsg=message)
    call check_error(stat, message, 4, "the path 'b(1)%f' has subscripts; leave them out")
    call mirror_copyin(x, create="b%%f", stat=stat, errmsg=message)
    call check_error(stat, message, 4, "the path 'b%%f' is malformed")
    call mirror_copyin(x, skip=repeat("other%", 64)//"n", stat=stat, errmsg=message)
    call check_error(stat, message, 13, "a path has over 64 names")
    call mirror_copyin(x, publish=7, stat=stat, errmsg=message)
    call check_error(stat, message, 1, "publish is 7; give mirror_all or mirror_root")
    call mirror_copyin(x, async=-9, stat=stat, errmsg=message)
    call check_error(stat, message, 1, "async is negative")
    call mirror_set_device(99, stat=stat, errmsg=message)
    call check_error(stat, message, 9, "there is no device 99")
    message = "untouched"
    call mirror_delete(x, stat=stat, errmsg=message)
    call check_error(stat, message, 0, "untouched")
  end subroutine bad_arguments
end module test_mistakes
