// Shows fmirror the program's deallocations. Every program that frees memory takes this file from the archive.
#include "wrapper.h"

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

// A static library that comes after this archive on the link line may have directives too, and the linker does not go
// back for openacc.c. These stand-ins name no symbol of libgomp, which most programs are not linked with.
#define REAL(name) ({ \
    static void *_Atomic found; \
    if (!found) found = fmirror_hook_libgomp(#name); \
    (__typeof__(&__wrap_##name))found; \
})
#include "openacc.inc"
