! Declares the object x.
  OBJECT(X_INTENT) :: x SHAPE
#ifdef TAKES_DEVICE_ARRAYS
#if RANK > 0
!dir$ ignore_tkr (cd) x
#else
!dir$ ignore_tkr (d) x
#endif
#elif defined(TAKES_SECTIONS) && RANK > 0
!dir$ ignore_tkr (c) x
#endif
