! How objects are declared in interfaces or, with BODIES, in the procedures behind them.
#undef TAKES_DEVICE_ARRAYS
#undef TAKES_SECTIONS
#undef OBJECT
#undef SHAPE
#undef SOURCE_SHAPE

! With c a section is not copied, and with d the argument may have CUDA Fortran's device attribute.
#if !defined(BODIES) && !defined(FMIRROR_NO_LIBRARY)
#if defined(__NVCOMPILER)
#define TAKES_DEVICE_ARRAYS
#elif defined(__FLANG)
#define TAKES_SECTIONS
#endif
#endif

! When gfortran passes a polymorphic array on, it describes the array afresh, and loses what shows that a section is unusable.
! So the procedures are external, and there they take the object as a bare address: that of the caller's own descriptor.
#if (defined(BODIES) || defined(DECODERS)) && defined(__GFORTRAN__) && !defined(FMIRROR_NO_LIBRARY)
#define OBJECT(access) integer(c_int32_t), intent(access), target
#define SHAPE
#define SOURCE_SHAPE
#else
#define OBJECT(access) class(*), intent(access), target
#define SHAPE DIMS
#define SOURCE_SHAPE SOURCE_DIMS
#endif
