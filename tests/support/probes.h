// What tests can observe beyond fmirror's interface. The stub_* probes give -1 on a real driver.
#include <stddef.h>

void *driver_function(const char *name);
// Every argument of these calls fits one integer register.
#define DRIVER(name) ((int (*)())driver_function(#name))
long stub_probe(const char *name);
long resident_kib(void);
// Device (0), pinned (1) or managed (2) memory, in the context that has the device address `near`.
void *driver_allocate(int kind, size_t bytes, void *near);
void driver_free(int kind, void *address);
void stub_hide(void *address, int is_hidden);
// Calls `work` on this many threads at once, with the numbers from 1 on.
void run_in_threads(int count, void (*work)(int));
void call_through(void (*work)(void));
