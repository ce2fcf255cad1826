// What the hook adds to a free of memory that is not mirrored, with 100,000 mirrored arrays in between.
// It needs no GPU.
#include <fmirror.h>
#include <stdio.h>
#include <stdlib.h>

enum { ARRAYS = 100000, BATCH = 64, BATCHES = 200, ROUNDS = 151 };

// The C library's other name for `free`, which is not intercepted.
void __libc_free(void *address);
double bench_seconds(void);

static int ascending(const void *left, const void *right) { return (*(const double *)left > *(const double *)right) - (*(const double *)left < *(const double *)right); }

// The nanoseconds for one malloc and one free.
static double time_frees(void (*volatile release)(void *), size_t bytes) {
    void *held[BATCH];
    double start = bench_seconds();
    for (int batch = 0; batch < BATCHES; batch++) {
        for (int i = 0; i < BATCH; i++) held[i] = malloc(bytes);
        for (int i = 0; i < BATCH; i++) release(held[i]);
    }
    return 1e9 * (bench_seconds() - start) / (BATCH * BATCHES);
}

static double median(double *values) {
    qsort(values, ROUNDS, sizeof *values, ascending);
    return values[ROUNDS / 2];
}

// The two ways alternate, so that a change in the machine's speed meets both.
static void compare(size_t bytes) {
    double plain[ROUNDS], added[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        plain[round] = time_frees(__libc_free, bytes);
        added[round] = time_frees(free, bytes) - plain[round];
    }
    printf("%8zu %10.1f %10.1f\n", bytes, median(plain), median(added));
}

int main(void) {
    static void *gaps[ARRAYS];
    size_t sizes[] = {16, 128, 1024, 65536};
    for (int i = 0; i < ARRAYS; i++) {
        gaps[i] = malloc(i % 500 ? sizes[i % 3] : sizes[3]);
        FmirrorObject array = {.address = (size_t)calloc(1, 128), .type_handle = fmirror_type_plain(128), .element_size = 128};
        if (fmirror_copyin(&array, NULL)) return 1;
    }
    for (int i = 0; i < ARRAYS; i++) free(gaps[i]);
    puts("   bytes   ns plain   ns added");
    for (int i = 0; i < 4; i++) compare(sizes[i]);
    return 0;
}
