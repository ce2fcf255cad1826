! The declarations that the calls on an object, or on modules, begin with.
#include "scope.inc"
#ifdef FOR_MODULES
  type(by_keyword), intent(in), optional :: keywords
  character(len=*), intent(in) :: module
#else
#include "object.inc"
#endif
  ANY_INTEGER, intent(inout), optional :: stat
  character(len=*), intent(inout), optional :: errmsg
#ifdef BODIES
  type(call_subject), target :: subject
#endif
