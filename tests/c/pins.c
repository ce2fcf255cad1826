// With FMIRROR_PIN=1, page locks follow their arrays: never the old pages, and none left behind.
#define _GNU_SOURCE
#include "node.h"

#include <sys/mman.h>

enum { LENGTH = 100000, MARGIN = 3, BYTES = (LENGTH + MARGIN) * sizeof(long) };

static long on_device[LENGTH];

// With an address, the pages there are replaced, as by a deallocate and an allocate.
static long *map_array(long *at, long base) {
    long *pages = mmap(at ? at - MARGIN : NULL, BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | (at ? MAP_FIXED : 0), -1, 0);
    CHECK(pages != MAP_FAILED);
    for (long i = 0; i < LENGTH; i++) pages[MARGIN + i] = base + i;
    return pages + MARGIN;
}

static int counts_from(const long *array, long base) {
    for (long i = 0; i < LENGTH; i++) if (array[i] != base + i) return 0;
    return 1;
}

static int device_counts_from(long *array, long base) {
    peek(on_device, device_address(LONGS(array, LENGTH)), sizeof on_device);
    return counts_from(on_device, base);
}

static int is_pinned(long *array) {
    enum { MEMORY_TYPE = 2 };
    long type = 0;
    return stub_probe("stub_pins") >= 0 ? stub_probe("stub_pins") == 1 : !DRIVER(cuPointerGetAttribute)(&type, MEMORY_TYPE, array);
}

int main(void) {
    use_driver();
    long *array = map_array(NULL, 1);
    // Enough links for the later updates to use a cached transfer, and one array under two names.
    Node nodes[2] = {{.count = {LENGTH, LENGTH - 9}, .data = {array, array + 9}}};
    FmirrorObject object = *NODES_OF(describe_node(), nodes);
    OK(fmirror_copyin(&object, NULL));
    CHECK(!is_pinned(array));
    for (long round = 1; round <= 3; round++) {
        map_array(array, 10 * round);
        size_t before = totals().bytes_to_device;
        OK(fmirror_update_device(&object, round == 3 ? &(FmirrorOptions){.is_async = 1, .queue = 1} : NULL));
        array[LENGTH / 2] = -1;
        OK(fmirror_wait(NULL));
        CHECK(is_pinned(array) && device_counts_from(array, 10 * round));
        CHECK(totals().bytes_to_device - before < 1.02 * sizeof on_device);
        map_array(array, -7);
        OK(fmirror_update_host(&object, NULL));
        CHECK(counts_from(array, 10 * round));
        OK(fmirror_update_host(&object, NULL));
        CHECK(stub_probe("stub_pins_made") == -1 || stub_probe("stub_pins_made") == 2 * round);
    }
    map_array(array, -7);
    OK(fmirror_update_host(LONGS(array + 5000, 1), NULL));
    CHECK(array[5000] == 5030);
    OK(fmirror_copyout(&object, NULL));
    CHECK(counts_from(array, 30) && !is_pinned(array) && totals().blocks == 0);
    return 0;
}
