// What the wrapper adds to a free of memory that is not mirrored, with 100,000 mirrored arrays in between.
// It needs no GPU.
#include <fmirror.h>
#include <stdio.h>
#include <stdlib.h>

enum { ARRAYS = 100000, BATCH = 64, BATCHES = 2000, ROUNDS = 15 };

void __real_free(void *address);
double bench_seconds(void);

static int ascending(const void *left, const void *right) { return (*(const double *)left > *(const double *)right) - (*(const double *)left < *(const double *)right); }

// The median nanoseconds for one malloc and one free.
static double time_frees(void (*volatile release)(void *), size_t bytes) {
    double times[ROUNDS];
    void *held[BATCH];
    for (int round = 0; round < ROUNDS; round++) {
        double start = bench_seconds();
        for (int batch = 0; batch < BATCHES; batch++) {
            for (int i = 0; i < BATCH; i++) held[i] = malloc(bytes);
            for (int i = 0; i < BATCH; i++) release(held[i]);
        }
        times[round] = 1e9 * (bench_seconds() - start) / (BATCH * BATCHES);
    }
    qsort(times, ROUNDS, sizeof *times, ascending);
    return times[ROUNDS / 2];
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
    puts("   bytes   ns without   ns with the wrapper");
    for (int i = 0; i < 4; i++) printf("%8zu %10.1f %10.1f\n", sizes[i], time_frees(__real_free, sizes[i]), time_frees(free, sizes[i]));
    return 0;
}
