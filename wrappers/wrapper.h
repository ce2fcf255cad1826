// Link-time wrappers. With `--wrap=f` the linker sends a program's calls of f to __wrap_f, and __real_f to f itself.
#include <stddef.h>

// Each program and shared library gets its own copy, and a wrapper of the program's own takes precedence.
#define WRAPPER __attribute__((weak, visibility("hidden")))

void fmirror_hook_linked(const void *address);
void fmirror_hook_free(void *address);
void fmirror_hook_directive(size_t count, void *const *hosts, const size_t *sizes, const unsigned short *kinds);
void *fmirror_hook_libgomp(const char *name);
