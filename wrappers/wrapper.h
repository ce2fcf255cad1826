// Link-time wrappers. With `--wrap=f` the linker sends a program's calls of f to __wrap_f, and __real_f to f itself.
#pragma once
#include <stddef.h>
#include <stdint.h>

enum { ON_CURRENT_DEVICE = -1, ON_HOST = -2 };

// src/ffi/hooks.rs describes this record and the functions.
typedef struct {
    enum { LAUNCH, REGION, ENTER, EXIT, UPDATE } construct;
    enum { GCC_OPENACC, GCC_OPENMP, LLVM } entry_points;
    int device;
    size_t count;
    void **hosts;
    size_t *sizes;
    void *kinds;
    void **bases, **mappers;
} FmirrorDirective;

void fmirror_hook_linked(const void *address);
void fmirror_hook_free(void *address);
// How the extent of an allocation is found, where its address is not one that `free` takes.
typedef enum { SIZE_NOTED, SIZE_FROM_HEADER, SIZE_UNKNOWN } FmirrorSizing;
void fmirror_hook_allocated(void *address, size_t size);
void fmirror_hook_deallocate(void *address, FmirrorSizing sizing);
void *fmirror_hook_directive(FmirrorDirective *directive);
void *fmirror_hook_region_end(void);
void fmirror_hook_done(void *pending);
void *fmirror_hook_images(void *binary);
void *fmirror_hook_entry_point(const char *name);

// Each program and shared library gets its own copy, and a wrapper of the program's own takes precedence.
#define WRAPPER __attribute__((weak, visibility("hidden")))

// The function behind a wrapper. Each family of entry points has a file of its own, so that a program imports only
// those that it uses: fmirror judges from the imports where its kernels run.
#ifndef REAL
#define REAL(name) ({ \
    extern __typeof__(__wrap_##name) __real_##name; \
    __real_##name; \
})
#endif

// Shows fmirror a directive, which it may rewrite, before and after the runtime carries it out.
#define AROUND(directive, call) do { \
    void *pending = fmirror_hook_directive(&directive); \
    call; \
    if (pending) fmirror_hook_done(pending); \
} while (0)

#define MAP_LIST size_t count, void **hosts, size_t *sizes, unsigned short *kinds
#define GCC_DIRECTIVE(construct, runtime, device) \
    {construct, runtime, device, count, hosts, sizes, kinds, NULL, NULL}
#define GCC_LIST(directive) directive.count, directive.hosts, directive.sizes, directive.kinds
