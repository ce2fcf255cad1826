// Measures the driver's constants in src/run/transfer/costs.rs. Those for packing are the one-core updates of `bench cores`
// under FMIRROR_TEST_COPY=staged.
#include "../tests/support/probes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MIB = 1 << 20, BYTES = 256 * MIB, QUESTIONS = 10000 };

double bench_seconds(void);
double bench_copy(size_t bytes, int direction);
void bench_lock(void *start, size_t bytes);

static double lock_in_pieces(char *host, size_t piece) {
    double start = bench_seconds();
    for (size_t at = 0; at < BYTES; at += piece) bench_lock(host + at, piece);
    for (size_t at = 0; at < BYTES; at += piece) bench_lock(host + at, 0);
    return 1e9 * (bench_seconds() - start);
}

static double copy_in_pieces(char *device, char *host, size_t piece) {
    int (*copy)(void *, void *, size_t, void *) = driver_function("cuMemcpyHtoDAsync_v2");
    double start = bench_seconds();
    for (size_t at = 0; at < BYTES; at += piece) copy(device + at, host + at, piece, NULL);
    DRIVER(cuCtxSynchronize)();
    return 1e9 * (bench_seconds() - start);
}

void bench_costs(void) {
    char *host = memset(malloc(BYTES), 1, BYTES), *device;
    printf("LINK %.3f ns\n", 1e9 * bench_copy(BYTES, 0) / BYTES);
    lock_in_pieces(host, BYTES);
    double whole = lock_in_pieces(host, BYTES);
    printf("LOCK %.3f ns\nLOCK_CALLS %.0f ns\n", whole / BYTES, (lock_in_pieces(host, MIB) - whole) / (BYTES / MIB - 1));

    int (*ask)(unsigned, int *, void **, void *) = driver_function("cuPointerGetAttributes");
    size_t answer;
    double start = bench_seconds();
    for (int i = 0; i < QUESTIONS; i++) ask(1, &(int){2}, &(void *){&answer}, host + 4096 * i);
    printf("QUESTION %.0f ns\n", 1e9 * (bench_seconds() - start) / QUESTIONS);

    if (DRIVER(cuMemAlloc_v2)(&device, (size_t)BYTES)) abort();
    bench_lock(host, BYTES);
    copy_in_pieces(device, host, BYTES);
    printf("COPY_GAP %.0f ns\n", (copy_in_pieces(device, host, MIB) - copy_in_pieces(device, host, BYTES)) / (BYTES / MIB - 1));
    bench_lock(host, 0);
    DRIVER(cuMemFree_v2)(device);
    free(host);
}
