// The yardsticks: one pinned copy over the link, one copy on the device, and the heap in use.
#include "../tests/support/probes.h"

#include <malloc.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#define MUST(name, ...) if (DRIVER(name)(__VA_ARGS__)) abort()

double bench_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec + 1e-9 * now.tv_nsec;
}

void bench_pause(void) { usleep(5000); }

// The best time for one copy: 0 to the device, 1 to the host, 2 on the device. Needs a current context.
double bench_copy(size_t bytes, int direction) {
    void *host, *device, *other;
    MUST(cuMemHostAlloc, &host, bytes, 0);
    MUST(cuMemAlloc_v2, &device, bytes);
    MUST(cuMemAlloc_v2, &other, bytes);
    memset(host, 1, bytes);
    const char *names[] = {"cuMemcpyHtoDAsync_v2", "cuMemcpyDtoHAsync_v2", "cuMemcpyDtoDAsync_v2"};
    void *to[] = {device, host, other}, *from[] = {host, device, device};
    int (*copy)(void *, void *, size_t, void *) = driver_function(names[direction]);
    int (*wait)(void *) = driver_function("cuStreamSynchronize");
    double best = 1e9;
    for (int round = 0; round < 10; round++) {
        double start = bench_seconds();
        if (copy(to[direction], from[direction], bytes, NULL) || wait(NULL)) abort();
        double taken = bench_seconds() - start;
        if (taken < best) best = taken;
    }
    MUST(cuMemFreeHost, host);
    MUST(cuMemFree_v2, device);
    MUST(cuMemFree_v2, other);
    return best;
}

// Page-locks a range as a program would, or with zero bytes unlocks it.
void bench_lock(void *start, size_t bytes) {
    if (bytes ? DRIVER(cuMemHostRegister_v2)(start, bytes, 0) : DRIVER(cuMemHostUnregister)(start)) abort();
}

size_t bench_heap_bytes(void) {
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

int bench_peak_kib(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (int)usage.ru_maxrss;
}
