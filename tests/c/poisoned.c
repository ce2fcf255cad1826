// On a GPU: after the program's own kernel faults, calls fail with a message and the table stays consistent.
#include "node.h"

static const char kernel[] = ".version 6.0\n.target sm_50\n.address_size 64\n"
                             ".visible .entry fault() { .reg .b64 %a; mov.u64 %a, 8; st.global.u64 [%a], %a; ret; }";

int main(void) {
    use_driver();
    uint64_t type = describe_node();
    long values[3] = {1, 2, 3}, other[3] = {0};
    Node root = {.count = {3}, .data = {values}};
    void *module, *function;
    OK(fmirror_copyin(NODE(type, &root), NULL));
    CHECK(!DRIVER(cuModuleLoadData)(&module, kernel) && !DRIVER(cuModuleGetFunction)(&function, module, "fault"));
    CHECK(!DRIVER(cuLaunchKernel)(function, 1, 1, 1, 1, 1, 1, 0, NULL, NULL, NULL));

    FAILS(fmirror_wait(NULL), DEVICE, "if a kernel faulted earlier, find it with compute-sanitizer");
    FAILS(fmirror_update_host(NODE(type, &root), NULL), DEVICE, "illegal memory access");
    FAILS(fmirror_copyin(LONGS(other, 3), NULL), DEVICE, "illegal memory access");
    FAILS(fmirror_copyout(NODE(type, &root), NULL), DEVICE, "illegal memory access");
    CHECK(values[2] == 3 && totals().blocks == 2 && !device_address(LONGS(other, 3)));
    return 0;
}
