// 100,000 cycles of a mirror's life leave host and device memory where they were.
#include "node.h"

#include <malloc.h>

int main(void) {
    use_driver();
    uint64_t type = describe_node();
    size_t heap = 0, free_before = 0, free_after, total;
    for (long cycle = 0; cycle < 100000; cycle++) {
        size_t length = 1 + cycle % 97;
        Node leaf = {.value = cycle, .count = {length}, .data = {calloc(length, sizeof(long))}}, root = {.next = {&leaf}};
        leaf.next[0] = &root;
        OK(fmirror_copyin(NODE(type, &root), NULL));
        leaf.value = -1;
        OK(fmirror_copyout(NODE(type, &root), NULL));
        CHECK(leaf.value == cycle);
        free(leaf.data[0]);
        if (cycle == 1000) {
            heap = mallinfo2().uordblks;
            empty_the_pool();
            CHECK(!DRIVER(cuMemGetInfo_v2)(&free_before, &total));
        }
    }
    empty_the_pool();
    CHECK(!DRIVER(cuMemGetInfo_v2)(&free_after, &total));
    CHECK(mallinfo2().uordblks < heap + 100000 && free_after >= free_before && totals().bytes_held == 0);
    return 0;
}
