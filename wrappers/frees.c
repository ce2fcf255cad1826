// Shows fmirror the program's deallocations. Every program that frees memory takes this file from the archive.

// A static library that comes after this archive on the link line may have directives too, and the linker does not go
// back for their files. So this one has stand-ins, which name no symbol of a runtime that the program may lack.
#define REAL(name) ({ \
    static void *_Atomic found; \
    if (!found) found = fmirror_hook_entry_point(#name); \
    (__typeof__(&__wrap_##name))found; \
})
#include "gomp_data.c"
#include "gomp_target.c"
#include "llvm.c"
#include "nvidia_openacc.c"
#include "nvidia_openmp.c"
#include "openacc.c"

#include "ifx_frees.h"
#include "nvidia_frees.h"

void __real_free(void *address);
void *__real_realloc(void *address, size_t size);

static void seen_free(void *address) {
    fmirror_hook_free(address);
    __real_free(address);
}

WRAPPER void __wrap_free(void *address) __attribute__((alias("seen_free")));

// Fortran reallocates an array only to assign all of it, so the old values are gone even if the address stays.
WRAPPER void *__wrap_realloc(void *address, size_t size) {
    fmirror_hook_free(address);
    return __real_realloc(address, size);
}

__attribute__((constructor(101))) static void announce(void) {
    void (*volatile chosen)(void *) = __wrap_free;
    if (chosen == seen_free) fmirror_hook_linked((const void *)seen_free);
}
