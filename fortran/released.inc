! The procedures that objects from earlier releases call, whose successors in calls.inc have more arguments.

recursive subroutine SPECIFIC(copyin)(SUBJECT, &
    skip, only, create, publish, async, stat, errmsg, pointers LAST)
#include "subject.inc"
  character(len=*), intent(in), optional :: skip, only, create
  ANY_INTEGER, intent(in), optional :: publish, async, pointers
  DESCRIBE(subject)
  call run_verb(verb_copyin, subject, stat, errmsg, &
                skip=skip, only=only, create=create, publish=publish, async=async, pointers=pointers)
end subroutine SPECIFIC(copyin)

recursive subroutine SPECIFIC(create)(SUBJECT, &
    skip, only, publish, async, stat, errmsg, pointers LAST)
#include "subject.inc"
  character(len=*), intent(in), optional :: skip, only
  ANY_INTEGER, intent(in), optional :: publish, async, pointers
  DESCRIBE(subject)
  call run_verb(verb_create, subject, stat, errmsg, skip=skip, only=only, publish=publish, async=async, pointers=pointers)
end subroutine SPECIFIC(create)

recursive subroutine SPECIFIC(attach)(SUBJECT, &
    create, async, stat, errmsg, if_present LAST)
#include "subject.inc"
  character(len=*), intent(in), optional :: create
  ANY_INTEGER, intent(in), optional :: async
  ANY_LOGICAL, intent(in), optional :: if_present
  DESCRIBE(subject)
  call run_verb(verb_attach, subject, stat, errmsg, create=create, async=async, if_present=if_present)
end subroutine SPECIFIC(attach)

recursive subroutine SPECIFIC(sync_device)(SUBJECT, &
    access, stat, errmsg, if_present LAST)
#include "subject.inc"
  ANY_INTEGER, intent(in), optional :: access
  ANY_LOGICAL, intent(in), optional :: if_present
  DESCRIBE(subject)
  call run_verb(verb_sync_device, subject, stat, errmsg, access=access, if_present=if_present)
end subroutine SPECIFIC(sync_device)

recursive subroutine SPECIFIC(check)(SUBJECT, differences, stat, errmsg LAST)
#include "subject.inc"
  ANY_INTEGER, intent(inout) :: differences
  DESCRIBE(subject)
  call run_check(subject, differences, stat, errmsg)
end subroutine SPECIFIC(check)

#undef X_INTENT
#define X_INTENT inout
recursive subroutine SPECIFIC(sync_host)(SUBJECT, &
    access, stat, errmsg, if_present LAST)
#include "subject.inc"
  ANY_INTEGER, intent(in), optional :: access
  ANY_LOGICAL, intent(in), optional :: if_present
  DESCRIBE(subject)
  call run_verb(verb_sync_host, subject, stat, errmsg, access=access, if_present=if_present)
end subroutine SPECIFIC(sync_host)
