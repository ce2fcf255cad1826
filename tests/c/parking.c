// A mirror that keeps coming back keeps its device memory, but never its values, and gives the memory up on need.
#include "node.h"

enum { LENGTH = 1 << 19 };

static long array[LENGTH], other[LENGTH];

int main(void) {
    Node nodes[2] = {{.count = {LENGTH}, .data = {array}}};
    FmirrorObject object = *NODES_OF(describe_node(), nodes);
    for (long round = 1; round <= 4; round++) {
        array[7] = round;
        OK(fmirror_copyin(&object, &(FmirrorOptions){.publish = FMIRROR_PUBLISH_ROOT}));
        array[7] = 0;
        OK(fmirror_copyout(&object, NULL));
        CHECK(array[7] == round && !device_address(LONGS(array, LENGTH)));
        CHECK(totals().bytes_in_use == 0 && (totals().bytes_held > 0) == (round > 1));
    }
    // The device has room for only one of the two arrays.
    OK(fmirror_copyin(LONGS(other, LENGTH), NULL));
    OK(fmirror_delete(LONGS(other, LENGTH), NULL));
    CHECK(totals().bytes_held == 0 && stub_probe("stub_allocations") == 0);
    return 0;
}
