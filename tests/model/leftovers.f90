!> The data directives of the model test.
module leftovers
  use, intrinsic :: iso_fortran_env, only: int64
  use world, only: cell, queue
  implicit none
  private
  public :: update_record, update_array, count_and_uncount, attach_pointers

contains

  subroutine update_record(x, to_device)
    type(cell), intent(inout) :: x
    logical, intent(in) :: to_device

    !$acc update device(x) if(to_device) async(queue)
    !$acc update self(x) if(.not. to_device)
  end subroutine update_record

  subroutine update_array(a, n, to_device)
    integer, intent(in) :: n
    integer(int64), intent(inout) :: a(n)
    logical, intent(in) :: to_device

    !$acc update device(a) if(to_device)
    !$acc update self(a) if(.not. to_device)
  end subroutine update_array

  !> Pairs of directives on memory that a mirror holds, which must change nothing.
  subroutine count_and_uncount(x, with_a, finalize)
    type(cell), intent(inout) :: x
    logical, intent(in) :: with_a, finalize

    !$acc enter data copyin(x)
    if (with_a) then
      !$acc enter data copyin(x%a)
      !$acc data copy(x%a)
      !$acc end data
      !$acc enter data create(x%a) if(finalize)
      !$acc exit data delete(x%a) finalize if(finalize)
      !$acc exit data copyout(x%a) if(.not. finalize)
    end if
    !$acc data copy(x)
    !$acc end data
    !$acc exit data delete(x)
  end subroutine count_and_uncount

  subroutine attach_pointers(x)
    type(cell), intent(inout) :: x

    if (.not. associated(x%p)) return
    !$acc exit data detach(x%p)
    !$acc enter data attach(x%p)
  end subroutine attach_pointers
end module leftovers
