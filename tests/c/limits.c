// What passes a limit is refused at once, within a small memory cap.
#include "node.h"

#include <sys/mman.h>
#include <sys/resource.h>

int main(void) {
    // Three hundred million records, of which no page is touched.
    size_t records = 300000000;
    void *many = mmap(NULL, records * sizeof(Node), PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    CHECK(many != MAP_FAILED && !setrlimit(RLIMIT_DATA, &(struct rlimit){256 << 20, 256 << 20}));
    uint64_t node = describe_node(), type = node, inner;
    FmirrorObject huge = {(size_t)many, node, sizeof(Node), 1, {1}, {records}, {sizeof(Node)}};
    FAILS(fmirror_copyin(&huge, NULL), LIMIT, "the object has over 268435456 allocatable and pointer components");

    Node root = {0};
    char *paths = memset(calloc(100001, 1), 'a', 100000);
    FAILS(fmirror_copyin(NODE(node, &root), &(FmirrorOptions){.skip = paths}), LIMIT, "the list of paths is over 65536 characters");

    for (int depth = 0; depth < 1000; depth++) {
        inner = type;
        OK(fmirror_type_new("shell", sizeof(Node), &type));
        OK(fmirror_type_add_inline(type, "inner", 0, inner, 1));
    }
    FAILS(fmirror_copyin(NODE(type, &root), NULL), LIMIT, "types are stored inside each other over 100 deep");

    OK(fmirror_type_new("wide", records * sizeof(Node), &type));
    OK(fmirror_type_add_inline(type, "all", 0, node, records));
    huge = (FmirrorObject){.address = (size_t)many, .type_handle = type, .element_size = records * sizeof(Node)};
    FAILS(fmirror_copyin(&huge, NULL), LIMIT, "type wide holds over 16777216 descriptors");
    CHECK(totals().blocks == 0);
    return 0;
}
