! The calls on whole objects, as calls.inc declares its own.

GENERIC(mirror_pack)
recursive subroutine SPECIFIC3(pack)(SUBJECT, bytes, skip, only, stat, errmsg LAST)
#include "subject.inc"
  integer(int8), allocatable, intent(inout) :: bytes(:)
  character(len=*), intent(in), optional :: skip, only
#ifdef BODIES
  DESCRIBE(subject)
  call run_pack(subject, bytes, skip, only, stat, errmsg)
#endif
end subroutine SPECIFIC3(pack)
END_GENERIC(mirror_pack)

GENERIC(mirror_save)
recursive subroutine SPECIFIC3(save)(SUBJECT, file, name, skip, only, stat, errmsg LAST)
#include "subject.inc"
  character(len=*), intent(in) :: file
  character(len=*), intent(in), optional :: name, skip, only
#ifdef BODIES
  DESCRIBE(subject)
  call run_file(.true., subject, file, name, skip, only, stat, errmsg)
#endif
end subroutine SPECIFIC3(save)
END_GENERIC(mirror_save)

GENERIC(mirror_check)
recursive subroutine SPECIFIC3(check)(SUBJECT, differences, stat, errmsg, &
    skip, only, rtol, atol, file, name LAST)
#include "subject.inc"
  ANY_INTEGER, intent(inout) :: differences
  character(len=*), intent(in), optional :: skip, only, file, name
  ANY_REAL, intent(in), optional :: rtol, atol
#ifdef BODIES
  DESCRIBE(subject)
  call run_check(subject, differences, stat, errmsg, &
                 skip=skip, only=only, rtol=rtol, atol=atol, file=file, name=name)
#endif
end subroutine SPECIFIC3(check)
END_GENERIC(mirror_check)

#undef X_INTENT
#define X_INTENT inout

GENERIC(mirror_unpack)
recursive subroutine SPECIFIC3(unpack)(SUBJECT, bytes, stat, errmsg LAST)
#include "subject.inc"
  integer(int8), intent(in), contiguous :: bytes(:)
#ifdef BODIES
  DESCRIBE(subject)
  call run_unpack(subject, bytes, stat, errmsg)
#endif
end subroutine SPECIFIC3(unpack)
END_GENERIC(mirror_unpack)

GENERIC(mirror_load)
recursive subroutine SPECIFIC3(load)(SUBJECT, file, name, skip, only, stat, errmsg LAST)
#include "subject.inc"
  character(len=*), intent(in) :: file
  character(len=*), intent(in), optional :: name, skip, only
#ifdef BODIES
  DESCRIBE(subject)
  call run_file(.false., subject, file, name, skip, only, stat, errmsg)
#endif
end subroutine SPECIFIC3(load)
END_GENERIC(mirror_load)

#undef X_INTENT
#define X_INTENT in
