// Released device memory serves the next object, up to a bound, and goes back before any allocation fails.
#include "node.h"

enum { MIB = 1 << 20, BOUND = 128 * MIB, SLACK = 8 * MIB };

static size_t free_bytes(void) {
    size_t bytes, total;
    CHECK(!DRIVER(cuMemGetInfo_v2)(&bytes, &total));
    return bytes;
}

// Returns the device address that the array had.
static long *visit(size_t bytes, long value) {
    size_t count = bytes / sizeof(long);
    long *array = calloc(count, sizeof(long)), seen;
    array[count - 1] = value;
    OK(fmirror_copyin(LONGS(array, count), NULL));
    long *copy = device_address(LONGS(array, count));
    peek(&seen, copy + count - 1, sizeof seen);
    CHECK(copy != array && seen == value);
    OK(fmirror_delete(LONGS(array, count), NULL));
    free(array);
    return copy;
}

int main(void) {
    use_driver();
    visit(100 * MIB, 1);
    empty_the_pool();
    size_t at_first = free_bytes();

    long *first = visit(64 * MIB, 2);
    CHECK(free_bytes() <= at_first - 64 * MIB && totals().bytes_held == 0);
    CHECK(visit(63 * MIB, 3) == first && visit(16 * MIB, 4) != first);
    for (size_t size = 20 * MIB; size < 200 * MIB; size += size / 2) {
        visit(size, size);
        CHECK(free_bytes() + BOUND + SLACK >= at_first);
    }

    // The program, and then fmirror, ask for memory that only the pool can make up.
    void *own, *array;
    visit(100 * MIB, 5);
    CHECK(!DRIVER(cuMemAlloc_v2)(&own, free_bytes() + 50 * MIB) && !DRIVER(cuMemFree_v2)(own));
    visit(100 * MIB, 6);
    size_t bytes = free_bytes() + 50 * MIB;
    OK(fmirror_allocate(1, bytes, &array));
    OK(fmirror_deallocate(array, bytes));
    CHECK(free_bytes() + SLACK >= at_first);
    return 0;
}
