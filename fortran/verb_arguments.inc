! The head of run_verb, which takes every optional argument that any verb has.
  recursive subroutine run_verb(verb, subject, stat, errmsg, skip, only, create, publish, access, async, pointers, &
                                arrays_only, finalize, if_present, input, output, scratch, attach, keep, scope)
    integer(c_int32_t), intent(in) :: verb
    type(call_subject), intent(in), target :: subject
    ANY_INTEGER, intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    character(len=*), intent(in), optional :: skip, only, create, input, output, scratch, attach, keep
    type(mirror_scope), intent(inout), optional :: scope
    ANY_INTEGER, intent(in), optional :: publish, access, async, pointers
    ANY_LOGICAL, intent(in), optional :: arrays_only, finalize, if_present
