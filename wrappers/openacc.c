// Shows fmirror the directives of a program that has any. This file comes first in the archive.
#include "wrapper.h"

#define REAL(name) ({ \
    extern __typeof__(__wrap_##name) __real_##name; \
    __real_##name; \
})
#include "openacc.inc"
