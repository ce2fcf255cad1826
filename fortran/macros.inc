! What differs between compilers in the declarations of a call.
#undef BODIES
#undef DECODERS
#undef ALLOCATIONS
#undef FOR_MODULES
#undef RANK

#ifndef JOIN
! gfortran's preprocessor cannot paste tokens.
#ifdef __GFORTRAN__
#define SAME(a) a
#define JOIN(a,b,c,d,e) SAME(a)SAME(b)SAME(c)SAME(d)SAME(e)
#define JOIN3(a,b,c) SAME(a)SAME(b)SAME(c)
#else
#define PASTE(a,b,c,d,e) a##b##c##d##e
#define PASTE3(a,b,c) a##b##c
#define JOIN(a,b,c,d,e) PASTE(a,b,c,d,e)
#define JOIN3(a,b,c) PASTE3(a,b,c)
#endif

! fmirror_kinds.F90 says why these are polymorphic.
#if defined(__NVCOMPILER) || defined(__FLANG)
#define CLASSIC_FLANG
#define ANY_INTEGER integer
#define ANY_LOGICAL logical
#define ANY_REAL double precision
#else
#define ANY_INTEGER class(*)
#define ANY_LOGICAL class(*)
#define ANY_REAL class(*)
#endif
#endif
