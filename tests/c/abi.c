// Drives the C interface alone: a round trip, bad handles, and exit with a live mirror.
#include "node.h"

int main(void) {
    use_driver();
    uint64_t type = describe_node();
    long values[3] = {1, 2, 3}, seen[3];
    Node leaf = {.value = 7, .count = {3}, .data = {values}}, root = {.next = {&leaf}}, copy;
    OK(fmirror_copyin(NODE(type, &root), NULL));
    values[1] = 0;
    peek(&copy, device_address(NODE(type, &root)), sizeof copy);
    CHECK(copy.next[0] != &leaf && copy.next[0] == device_address(NODE(type, &leaf)) && !copy.next[1]);
    peek(&copy, copy.next[0], sizeof copy);
    peek(seen, copy.data[0], sizeof seen);
    CHECK(copy.value == 7 && copy.count[0] == 3 && seen[1] == 2);
    OK(fmirror_update_host(NODE(type, &root), &(FmirrorOptions){.only = "next0%data0"}));
    CHECK(values[1] == 2 && leaf.data[0] == values);
    OK(fmirror_delete(NODE(type, &root), NULL));
    int32_t present;
    OK(fmirror_is_present(LONGS(values, 3), &present));
    CHECK(!present);

    FAILS(fmirror_copyin(NULL, NULL), INVALID_ARGUMENT, "the argument 'object' is a null pointer");
    FAILS(fmirror_deviceptr(LONGS(values, 3), NULL), INVALID_ARGUMENT, "the argument 'address' is a null pointer");
    FAILS(fmirror_copyin(NODE(0, &root), NULL), INVALID_ARGUMENT, "the type handle is null; make one with fmirror_type_new");
    FAILS(fmirror_copyin(LONGS(values, -1), NULL), INVALID_ARGUMENT, "an extent is negative");
    FAILS(fmirror_copyin(LONGS(8, 3), NULL), BAD_POINTER, "cannot be read");
    FAILS(fmirror_type_add_pointer(type, "far", sizeof(Node), type, FMIRROR_NO_COUNT), REGISTRATION, "node%far lies outside its type");
    OK(fmirror_type_free(type));
    FAILS(fmirror_copyin(NODE(type, &root), NULL), INVALID_ARGUMENT, "the type handle is stale: it was freed or never made");
    FAILS(fmirror_type_free(type), INVALID_ARGUMENT, "the type handle is stale");

    OK(fmirror_copyin(LONGS(values, 3), &(FmirrorOptions){.is_async = 1, .queue = 3}));
    return 0;
}
