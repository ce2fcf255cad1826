// Which bytes go in place, and that the result is the same when they cannot. Run it with one packing thread.
#include "../support/probes.h"
#include "node.h"

#include <string.h>

enum { ARRAYS = 40, MEDIUM = 100000, LARGE = 5000000 };

typedef struct { double *values; size_t count; } Leaf;

static Leaf leaves[ARRAYS];
static FmirrorObject object;
static int is_stub;

static void fill(double seed) {
    for (int i = 0; i < ARRAYS; i++)
        for (size_t j = 0; j < leaves[i].count; j++) leaves[i].values[j] = seed + i + j;
}

static void check_values(double seed) {
    for (int i = 0; i < ARRAYS; i++)
        for (size_t j = 0; j < leaves[i].count; j++) CHECK(leaves[i].values[j] == seed + i + j);
}

// Returns the bytes of the two transfers that went in place.
static long round_trip(double seed, long locks) {
    long before = stub_probe("stub_bytes_in_place");
    fill(seed);
    OK(fmirror_update_device(&object, NULL));
    fill(-1);
    OK(fmirror_update_host(&object, NULL));
    check_values(seed);
    CHECK(!is_stub || stub_probe("stub_pins") == locks);
    return stub_probe("stub_bytes_in_place") - before;
}

static int lock(void *start, size_t bytes, int flags) {
    void *device, *context;
    OK(fmirror_deviceptr(&object, &device));
    CHECK(DRIVER(cuPointerGetAttribute)(&context, 1, device) == 0 && DRIVER(cuCtxPushCurrent_v2)(context) == 0);
    int status = bytes ? DRIVER(cuMemHostRegister_v2)(start, bytes, flags) : DRIVER(cuMemHostUnregister)(start);
    CHECK(DRIVER(cuCtxPopCurrent_v2)(&context) == 0);
    return status;
}

int main(void) {
    uint64_t type;
    OK(fmirror_type_new("leaf", sizeof(Leaf), &type));
    OK(fmirror_type_add_pointer(type, "values", offsetof(Leaf, values), fmirror_type_plain(8), offsetof(Leaf, count)));
    object = (FmirrorObject){(size_t)leaves, type, sizeof(Leaf), 1, {1}, {ARRAYS}, {sizeof(Leaf)}};
    // The arrays lie far apart and at odd addresses. The last two are large, and the first is tiny.
    for (int i = 0; i < ARRAYS; i++) {
        leaves[i].count = i == 0 ? 3 : i < ARRAYS - 2 ? MEDIUM + i : LARGE + i;
        leaves[i].values = (double *)malloc(8 * leaves[i].count + 300000) + i;
    }
    fill(0);
    OK(fmirror_copyin(&object, NULL));
    is_stub = stub_probe("stub_calls") >= 0;
    int can_lock = !getenv("FMIRROR_STUB_LOCKS");
    long large = can_lock ? 16 * (leaves[ARRAYS - 1].count + leaves[ARRAYS - 2].count) : 0, medium = 0;
    long in_place = round_trip(1, 0);
    CHECK(!is_stub || in_place == large);
    if (!can_lock) return fmirror_delete(&object, NULL);

    // The program's own locks come and go between calls that are otherwise the same.
    for (int i = 1; i < 20; i++) medium += 16 * leaves[i].count, CHECK(lock(leaves[i].values, 8 * leaves[i].count, 0) == 0);
    in_place = round_trip(2, 19);
    CHECK(!is_stub || in_place == large + medium);
    for (int i = 1; i < 20; i++) CHECK(lock(leaves[i].values, 0, 0) == 0);
    in_place = round_trip(3, 0);
    CHECK(!is_stub || in_place == large);

    // One lock covers only the start of its array, one lies inside a large array, and one is only for reading.
    enum { READ_ONLY = 8 };
    CHECK(lock(leaves[1].values, 4096, 0) == 0 && lock(leaves[ARRAYS - 1].values + 5000, 4096, 0) == 0);
    CHECK(lock(leaves[2].values, 8 * leaves[2].count, READ_ONLY) == 0);
    in_place = round_trip(4, 3);
    CHECK(!is_stub || (in_place > large / 2 && in_place < large));
    fill(-1);
    OK(fmirror_copyout(&object, NULL));
    check_values(4);
}
