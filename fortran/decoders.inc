! The library's decoders of an object of one rank.
subroutine JOIN3(fmirror_,capture,RANK)(object, status, x)
  import :: c_int32_t, fmirror_object
  implicit none
  type(fmirror_object), intent(out) :: object
  integer(c_int32_t), intent(out) :: status
#include "object.inc"
end subroutine JOIN3(fmirror_,capture,RANK)

subroutine JOIN3(fmirror_,locate,RANK)(address, found, status, x)
  import :: c_int32_t, c_ptr
  implicit none
  type(c_ptr), intent(out) :: address
  integer(c_int32_t), intent(out) :: found, status
#include "object.inc"
end subroutine JOIN3(fmirror_,locate,RANK)

subroutine JOIN3(fmirror_,find,RANK)(found, status, x)
  import :: c_int32_t
  implicit none
  integer(c_int32_t), intent(out) :: found, status
#include "object.inc"
end subroutine JOIN3(fmirror_,find,RANK)
