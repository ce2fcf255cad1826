! How an interface body, or the procedure behind it, begins.
#ifdef BODIES
  ! allow(use-all)
  use fmirror_capture
#else
  import
#endif
  implicit none
