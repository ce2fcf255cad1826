// The struct that the C tests mirror, and their helpers.
#include "../support/probes.h"

#include <fmirror.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Node {
    long value;
    size_t count[2];
    long *data[2];
    struct Node *next[2];
} Node;

static inline const char *last_text(void) {
    static _Thread_local char text[1000];
    fmirror_text(text, sizeof text);
    return text;
}

#define CHECK(condition) ((condition) ? (void)0 : (fprintf(stderr, "%s:%d: %s [%s]\n", __FILE__, __LINE__, #condition, last_text()), exit(1)))
#define OK(call) CHECK((call) == FMIRROR_STATUS_OK)
#define FAILS(call, status, text) CHECK((call) == FMIRROR_STATUS_##status && strstr(last_text(), text))

static inline uint64_t describe_node(void) {
    uint64_t node;
    OK(fmirror_type_new("node", sizeof(Node), &node));
    OK(fmirror_type_add_inline(node, "value", offsetof(Node, value), fmirror_type_plain(sizeof(long)), 1));
    for (int i = 0; i < 2; i++) {
        size_t data = offsetof(Node, data) + i * sizeof(long *), count = offsetof(Node, count) + i * sizeof(size_t);
        OK(fmirror_type_add_pointer(node, i ? "data1" : "data0", data, fmirror_type_plain(sizeof(long)), count));
        OK(fmirror_type_add_pointer(node, i ? "next1" : "next0", offsetof(Node, next) + i * sizeof(Node *), node, FMIRROR_NO_COUNT));
    }
    return node;
}

#define NODE(type, pointer) (&(FmirrorObject){.address = (size_t)(pointer), .type_handle = (type), .element_size = sizeof(Node)})
#define NODES_OF(type, array) \
    (&(FmirrorObject){(size_t)(array), (type), sizeof(Node), 1, {1}, {sizeof(array) / sizeof(Node)}, {sizeof(Node)}})
#define STRIDED(pointer, length, step) \
    (&(FmirrorObject){(size_t)(pointer), fmirror_type_plain(sizeof(long)), sizeof(long), 1, {1}, {(length)}, {(step) * sizeof(long)}})
#define LONGS(pointer, length) STRIDED(pointer, length, 1)

static inline void *device_address(const FmirrorObject *object) {
    void *address;
    OK(fmirror_deviceptr(object, &address));
    return address;
}

static inline FmirrorStatistics totals(void) {
    FmirrorStatistics found;
    OK(fmirror_statistics(&found));
    return found;
}

// Makes the primary context current, as the CUDA runtime would.
static inline void use_driver(void) {
    void *context;
    CHECK(!DRIVER(cuInit)(0) && !DRIVER(cuDevicePrimaryCtxRetain)(&context, 0) && !DRIVER(cuCtxPushCurrent_v2)(context));
}

static inline void peek(void *host, const void *device, size_t bytes) { CHECK(!DRIVER(cuMemcpyDtoH_v2)(host, device, bytes)); }
static inline void poke(void *device, const void *host, size_t bytes) { CHECK(!DRIVER(cuMemcpyHtoD_v2)(device, host, bytes)); }

// An allocation that fails makes fmirror give its pool back. It needs a current context.
static inline void empty_the_pool(void) {
    void *address;
    CHECK(DRIVER(cuMemAlloc_v2)(&address, (size_t)1 << 50));
}
