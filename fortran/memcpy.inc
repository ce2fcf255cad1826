! mirror_memcpy for one RANK of the destination and one SOURCE_RANK.
GENERIC(mirror_memcpy)
recursive subroutine JOIN(fmirror_v3_,memcpy,RANK,_,SOURCE_RANK)(dst, src, async, stat, errmsg, skip, only)
#include "scope.inc"
  OBJECT(inout) :: dst SHAPE
  OBJECT(in) :: src SOURCE_SHAPE
#if defined(TAKES_DEVICE_ARRAYS) && RANK > 0
!dir$ ignore_tkr (cd) dst
#elif defined(TAKES_DEVICE_ARRAYS)
!dir$ ignore_tkr (d) dst
#elif defined(TAKES_SECTIONS) && RANK > 0
!dir$ ignore_tkr (c) dst
#endif
#if defined(TAKES_DEVICE_ARRAYS) && SOURCE_RANK > 0
!dir$ ignore_tkr (cd) src
#elif defined(TAKES_DEVICE_ARRAYS)
!dir$ ignore_tkr (d) src
#elif defined(TAKES_SECTIONS) && SOURCE_RANK > 0
!dir$ ignore_tkr (c) src
#endif
  ANY_INTEGER, intent(in), optional :: async
  ANY_INTEGER, intent(inout), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  character(len=*), intent(in), optional :: skip, only
#if defined(BODIES) && !defined(FMIRROR_NO_LIBRARY)
  type(call_subject) :: destination, source
  CAPTURE(RANK,destination,dst)
  if (destination%status == 0) then
    CAPTURE(SOURCE_RANK,source,src)
  end if
  call run_memcpy(destination, source, async, stat, errmsg, skip, only)
#elif defined(BODIES)
  integer :: outcome

  if (.false.) print *, present(async), present(skip), present(only), storage_size(dst), storage_size(src)
  outcome = mismatch
#if RANK == SOURCE_RANK
#if RANK > 0
  if (any(shape(dst, int64) /= shape(src, int64))) then
    call finish(mismatch, stat, errmsg)
    return
  end if
#endif
  ! In parentheses the source is a value, so it may overlap the destination.
  select type (dst)
#include "types.inc"
#define TYPE_SPEC character(len=*)
#include "type.inc"
  class default
    outcome = needs_layouts
  end select
#endif
  call finish(outcome, stat, errmsg)
#endif
end subroutine JOIN(fmirror_v3_,memcpy,RANK,_,SOURCE_RANK)
END_GENERIC(mirror_memcpy)

#if defined(BODIES) && !defined(FMIRROR_NO_LIBRARY)
! What objects from earlier releases call.
recursive subroutine JOIN(fmirror_v2_,memcpy,RANK,_,SOURCE_RANK)(dst, src, async, stat, errmsg)
#include "scope.inc"
  OBJECT(inout) :: dst SHAPE
  OBJECT(in) :: src SOURCE_SHAPE
  ANY_INTEGER, intent(in), optional :: async
  ANY_INTEGER, intent(inout), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
  type(call_subject) :: destination, source
  CAPTURE(RANK,destination,dst)
  if (destination%status == 0) then
    CAPTURE(SOURCE_RANK,source,src)
  end if
  call run_memcpy(destination, source, async, stat, errmsg)
end subroutine JOIN(fmirror_v2_,memcpy,RANK,_,SOURCE_RANK)
#endif
#undef SOURCE_RANK
#undef SOURCE_DIMS
