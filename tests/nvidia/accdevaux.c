// The double's queues. Their numbers have 64 bits. libacchost does not depend on this library, so it must be searched for.
#include "double.h"

enum { QUEUES = 16, LOWEST = -4, NON_BLOCKING = 1 };

static void *streams[QUEUES - LOWEST];

static void **place_of(long queue) {
    if (queue < LOWEST || queue == NO_QUEUE || queue >= QUEUES) FAIL("there is no queue %ld", queue);
    use_device();
    return &streams[queue - LOWEST];
}

void *acc_get_cuda_stream(long queue) {
    void **stream = place_of(queue);
    if (!*stream) DRIVER(cuStreamCreate)(stream, NON_BLOCKING);
    return *stream;
}

void acc_set_cuda_stream(long queue, void *stream) { *place_of(queue) = stream; }
void acc_wait(long queue) { DRIVER(cuStreamSynchronize)(acc_get_cuda_stream(queue)); }

void acc_wait_all(void) {
    for (long queue = LOWEST; queue < QUEUES; queue++)
        if (queue != NO_QUEUE && *place_of(queue)) acc_wait(queue);
}
