! Every call that takes an object of any type, for one RANK, or FOR_MODULES. It gives the interfaces, and with BODIES the procedures.
! The number in their names changes whenever the arguments do, and released.inc keeps the older ones.

! Fortran tells `module=` from an object only by position. So it comes last, and an argument that nobody can give comes first.
#ifdef FOR_MODULES
#define SPECIFIC(call) JOIN3(fmirror_v2_,modules_,call)
#define SPECIFIC3(call) JOIN3(fmirror_v3_,modules_,call)
#define SUBJECT keywords
#define LAST , module
#define DESCRIBE(into) call name_modules(into, module, keywords)
#else
#define SPECIFIC(call) JOIN3(fmirror_v2_,call,RANK)
#define SPECIFIC3(call) JOIN3(fmirror_v3_,call,RANK)
#define SUBJECT x
#define LAST
#define DESCRIBE(into) CAPTURE(RANK,into,x)
#endif

#ifdef FMIRROR_NO_LIBRARY
#define CAPTURE(number,into,given) call ignore(into, storage_size(given))
#else
#define CAPTURE(number,into,given) if (is_ready(into)) call JOIN3(fmirror_,capture,number)(into%object, into%status, given)
#endif

#ifdef BODIES
#define GENERIC(name)
#define END_GENERIC(name)
#else
#define GENERIC(name) interface name
#define END_GENERIC(name) end interface name
#endif

#define X_INTENT inout

GENERIC(mirror_update_host)
recursive subroutine SPECIFIC(update_host)(SUBJECT, &
    skip, only, arrays_only, async, stat, errmsg, if_present LAST)
#include "subject.inc"
  character(len=*), intent(in), optional :: skip, only
  ANY_INTEGER, intent(in), optional :: async
  ANY_LOGICAL, intent(in), optional :: arrays_only, if_present
#ifdef BODIES
  DESCRIBE(subject)
  call run_verb(verb_update_host, subject, stat, errmsg, &
                skip=skip, only=only, arrays_only=arrays_only, async=async, if_present=if_present)
#endif
end subroutine SPECIFIC(update_host)
END_GENERIC(mirror_update_host)

GENERIC(mirror_copyout)
recursive subroutine SPECIFIC(copyout)(SUBJECT, &
    skip, only, arrays_only, finalize, async, stat, errmsg, if_present LAST)
#include "subject.inc"
  character(len=*), intent(in), optional :: skip, only
  ANY_INTEGER, intent(in), optional :: async
  ANY_LOGICAL, intent(in), optional :: arrays_only, finalize, if_present
#ifdef BODIES
  DESCRIBE(subject)
  call run_verb(verb_copyout, subject, stat, errmsg, &
                skip=skip, only=only, arrays_only=arrays_only, finalize=finalize, async=async, if_present=if_present)
#endif
end subroutine SPECIFIC(copyout)
END_GENERIC(mirror_copyout)

GENERIC(mirror_sync_host)
recursive subroutine SPECIFIC3(sync_host)(SUBJECT, &
    access, stat, errmsg, if_present, &
    skip, only LAST)
#include "subject.inc"
  ANY_INTEGER, intent(in), optional :: access
  ANY_LOGICAL, intent(in), optional :: if_present
  character(len=*), intent(in), optional :: skip, only
#ifdef BODIES
  DESCRIBE(subject)
  call run_verb(verb_sync_host, subject, stat, errmsg, access=access, if_present=if_present, &
                skip=skip, only=only)
#endif
end subroutine SPECIFIC3(sync_host)
END_GENERIC(mirror_sync_host)

#undef X_INTENT
#define X_INTENT in

GENERIC(mirror_copyin)
recursive subroutine SPECIFIC3(copyin)(SUBJECT, &
    skip, only, create, publish, async, stat, errmsg, pointers, &
    input, output, scratch, attach, scope LAST)
#include "subject.inc"
  character(len=*), intent(in), optional :: skip, only, create
  ANY_INTEGER, intent(in), optional :: publish, async, pointers
  character(len=*), intent(in), optional :: input, output, scratch, attach
  type(mirror_scope), intent(inout), optional :: scope
#ifdef BODIES
  DESCRIBE(subject)
  call run_verb(verb_copyin, subject, stat, errmsg, &
                skip=skip, only=only, create=create, publish=publish, async=async, pointers=pointers, &
                input=input, output=output, scratch=scratch, attach=attach, scope=scope)
#endif
end subroutine SPECIFIC3(copyin)
END_GENERIC(mirror_copyin)

GENERIC(mirror_create)
recursive subroutine SPECIFIC3(create)(SUBJECT, &
    skip, only, publish, async, stat, errmsg, pointers, &
    input, output, scratch, attach, scope LAST)
#include "subject.inc"
  character(len=*), intent(in), optional :: skip, only
  ANY_INTEGER, intent(in), optional :: publish, async, pointers
  character(len=*), intent(in), optional :: input, output, scratch, attach
  type(mirror_scope), intent(inout), optional :: scope
#ifdef BODIES
  DESCRIBE(subject)
  call run_verb(verb_create, subject, stat, errmsg, skip=skip, only=only, publish=publish, async=async, pointers=pointers, &
                input=input, output=output, scratch=scratch, attach=attach, scope=scope)
#endif
end subroutine SPECIFIC3(create)
END_GENERIC(mirror_create)

GENERIC(mirror_update_device)
recursive subroutine SPECIFIC(update_device)(SUBJECT, &
    skip, only, arrays_only, async, stat, errmsg, if_present LAST)
#include "subject.inc"
  character(len=*), intent(in), optional :: skip, only
  ANY_INTEGER, intent(in), optional :: async
  ANY_LOGICAL, intent(in), optional :: arrays_only, if_present
#ifdef BODIES
  DESCRIBE(subject)
  call run_verb(verb_update_device, subject, stat, errmsg, &
                skip=skip, only=only, arrays_only=arrays_only, async=async, if_present=if_present)
#endif
end subroutine SPECIFIC(update_device)
END_GENERIC(mirror_update_device)

GENERIC(mirror_attach)
recursive subroutine SPECIFIC3(attach)(SUBJECT, &
    create, async, stat, errmsg, if_present, &
    keep, skip, only LAST)
#include "subject.inc"
  character(len=*), intent(in), optional :: create
  ANY_INTEGER, intent(in), optional :: async
  ANY_LOGICAL, intent(in), optional :: if_present
  character(len=*), intent(in), optional :: keep, skip, only
#ifdef BODIES
  DESCRIBE(subject)
  call run_verb(verb_attach, subject, stat, errmsg, create=create, async=async, if_present=if_present, &
                keep=keep, skip=skip, only=only)
#endif
end subroutine SPECIFIC3(attach)
END_GENERIC(mirror_attach)

GENERIC(mirror_delete)
recursive subroutine SPECIFIC(delete)(SUBJECT, &
    finalize, async, stat, errmsg LAST)
#include "subject.inc"
  ANY_INTEGER, intent(in), optional :: async
  ANY_LOGICAL, intent(in), optional :: finalize
#ifdef BODIES
  DESCRIBE(subject)
  call run_verb(verb_delete, subject, stat, errmsg, finalize=finalize, async=async)
#endif
end subroutine SPECIFIC(delete)
END_GENERIC(mirror_delete)

GENERIC(mirror_sync_device)
recursive subroutine SPECIFIC3(sync_device)(SUBJECT, &
    access, stat, errmsg, if_present, &
    skip, only LAST)
#include "subject.inc"
  ANY_INTEGER, intent(in), optional :: access
  ANY_LOGICAL, intent(in), optional :: if_present
  character(len=*), intent(in), optional :: skip, only
#ifdef BODIES
  DESCRIBE(subject)
  call run_verb(verb_sync_device, subject, stat, errmsg, access=access, if_present=if_present, &
                skip=skip, only=only)
#endif
end subroutine SPECIFIC3(sync_device)
END_GENERIC(mirror_sync_device)

#include "whole.inc"

GENERIC(mirror_report)
recursive subroutine SPECIFIC(report)(SUBJECT, unit, stat, errmsg LAST)
#include "subject.inc"
  ANY_INTEGER, intent(in), optional :: unit
#if !defined(FOR_MODULES) && RANK == 0
  ! allow(out-of-line-attribute)
  optional :: x
#endif
#ifdef BODIES
#if !defined(FOR_MODULES) && RANK == 0
  if (.not. present(x)) then
    call run_report(unit, stat, errmsg)
    return
  end if
#endif
  DESCRIBE(subject)
  call run_report(unit, stat, errmsg, subject)
#endif
end subroutine SPECIFIC(report)
END_GENERIC(mirror_report)

#ifndef FOR_MODULES
GENERIC(mirror_is_present)
recursive function SPECIFIC(is_present)(x) result(answer)
#include "scope.inc"
#include "object.inc"
  logical :: answer
#if defined(BODIES) && defined(FMIRROR_NO_LIBRARY)
  answer = storage_size(x) >= 0
#elif defined(BODIES)
  integer(c_int32_t) :: found, status
  status = probed()
  if (status == 0) call JOIN3(fmirror_,find,RANK)(found, status, x)
  if (status /= 0) call finish(status)
  answer = found /= 0
#endif
end function SPECIFIC(is_present)
END_GENERIC(mirror_is_present)

GENERIC(mirror_deviceptr)
recursive function SPECIFIC(deviceptr)(x) result(answer)
#include "scope.inc"
#include "object.inc"
  type(c_ptr) :: answer
#if defined(BODIES) && defined(FMIRROR_NO_LIBRARY) && RANK == 0
  answer = address_of(x)
#elif defined(BODIES) && defined(FMIRROR_NO_LIBRARY)
  integer, parameter :: l(RANK) = 1
  answer = c_null_ptr
  if (size(x, kind=int64) > 0) answer = address_of(x FIRST)
#elif defined(BODIES)
  integer(c_int32_t) :: found, status
  status = probed()
  if (status == 0) call JOIN3(fmirror_,locate,RANK)(answer, found, status, x)
  if (status /= 0) call finish(status)
#endif
end function SPECIFIC(deviceptr)
END_GENERIC(mirror_deviceptr)

GENERIC(mirror_register)
recursive subroutine SPECIFIC(register)(x, name, stat, errmsg)
#include "subject.inc"
  character(len=*), intent(in) :: name
#ifdef BODIES
  DESCRIBE(subject)
  call run_register(subject, name, stat, errmsg)
#endif
end subroutine SPECIFIC(register)
END_GENERIC(mirror_register)

GENERIC(mirror_component)
recursive subroutine SPECIFIC(component)(x, component, name, stat, errmsg)
#include "scope.inc"
  OBJECT(in) :: x, component SHAPE
#if defined(TAKES_DEVICE_ARRAYS) && RANK > 0
!dir$ ignore_tkr (d) x, (cd) component
#elif defined(TAKES_DEVICE_ARRAYS)
!dir$ ignore_tkr (d) x, (d) component
#elif defined(TAKES_SECTIONS) && RANK > 0
!dir$ ignore_tkr (c) component
#endif
  character(len=*), intent(in) :: name
  ANY_INTEGER, intent(inout), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
#ifdef BODIES
  type(call_subject) :: subject, part
  CAPTURE(0,subject,x)
  if (subject%status == 0) then
    CAPTURE(RANK,part,component)
  end if
  call run_register(subject, name, stat, errmsg, part)
#endif
end subroutine SPECIFIC(component)
END_GENERIC(mirror_component)

#include "source_ranks.inc"
#endif

#if defined(BODIES) && !defined(FMIRROR_NO_LIBRARY)
#include "released.inc"
#endif

#undef SPECIFIC
#undef SPECIFIC3
#undef SUBJECT
#undef LAST
#undef DESCRIBE
#undef CAPTURE
#undef GENERIC
#undef END_GENERIC
#undef X_INTENT
