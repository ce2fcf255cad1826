#include "probes.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

void *driver_function(const char *name) {
    void *driver = dlopen("libcuda.so.1", RTLD_NOW);
    return driver ? dlsym(driver, name) : NULL;
}

long stub_probe(const char *name) {
    long (*probe)(void) = (long (*)(void))driver_function(name);
    return probe ? probe() : -1;
}

long resident_kib(void) {
    long pages = 0;
    FILE *file = fopen("/proc/self/statm", "r");
    if (fscanf(file, "%*d %ld", &pages) != 1) pages = -1;
    fclose(file);
    return pages * (sysconf(_SC_PAGESIZE) / 1024);
}

enum { ON_DEVICE, PINNED, MANAGED };

static void enter_context_of(void *address) {
    enum { CONTEXT = 1 };
    static void *context;
    if (!context) DRIVER(cuPointerGetAttribute)(&context, CONTEXT, address);
    DRIVER(cuCtxPushCurrent_v2)(context);
}

void *driver_allocate(int kind, size_t bytes, void *near) {
    void *address = NULL;
    enter_context_of(near);
    (kind == ON_DEVICE ? DRIVER(cuMemAlloc_v2) : kind == PINNED ? DRIVER(cuMemHostAlloc) : DRIVER(cuMemAllocManaged))(&address, bytes, 1);
    DRIVER(cuCtxPopCurrent_v2)(&near);
    return address;
}

void driver_free(int kind, void *address) {
    enter_context_of(address);
    (kind == PINNED ? DRIVER(cuMemFreeHost) : DRIVER(cuMemFree_v2))(address);
    DRIVER(cuCtxPopCurrent_v2)(&address);
}

void stub_hide(void *address, int is_hidden) {
    if (stub_probe("stub_calls") >= 0) mprotect(address, 1, is_hidden ? PROT_NONE : PROT_READ | PROT_WRITE);
}

typedef struct {
    pthread_t thread;
    void (*work)(int);
    int number;
} Worker;

static void *start_worker(void *worker) {
    ((Worker *)worker)->work(((Worker *)worker)->number);
    return NULL;
}

void run_in_threads(int count, void (*work)(int)) {
    Worker workers[count];
    for (int i = 0; i < count; i++) {
        workers[i] = (Worker){.work = work, .number = i + 1};
        if (pthread_create(&workers[i].thread, NULL, start_worker, &workers[i])) abort();
    }
    for (int i = 0; i < count; i++) pthread_join(workers[i].thread, NULL);
}

void call_through(void (*work)(void)) { work(); }
