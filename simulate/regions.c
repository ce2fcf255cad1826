// Runs the OpenMP target regions of a program built with -foffload=disable on the CPU, over the stub driver's memory.
// The real libgomp maps their clauses, and its tasks defer a region with `nowait`.
#include "driver_function.h"

#include <omp.h>
#include <openacc.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

void GOMP_target_data_ext(int device, size_t count, void **hosts, size_t *sizes, unsigned short *kinds), GOMP_target_end_data(void);
void GOMP_task(void (*work)(void *), void *data, void *copy, long size, long align, bool is_deferred, unsigned flags, void **depend,
               int priority, void *detach);

// A deferred region of the real libgomp passes no hook. Nor do these calls, as fmirror only rewrites words that hold a function's own address.
#define UNHOOKED(name) ({ static char *volatile past = (char *)name + 1; (__typeof__(&name))(past - 1); })

enum { FIRSTPRIVATE = 0x0c, BY_VALUE = 0x0d, STRUCT = 0x1c, UNORDERED_STRUCT = 0x5c };
enum { HOST_DEVICE = -2, NOWAIT = 1, TASK_HAS_DEPENDENCES = 8 };

// It owns its arrays, and the copies that its `firstprivate` entries point at.
typedef struct { int device; void (*kernel)(void *); size_t count; void **hosts; size_t *sizes; unsigned short *kinds; } Region;

static void *copy_of(const void *bytes, size_t size) { return memcpy(malloc(size + 1), bytes, size); }

static void run(void *data) {
    Region region = *(Region *)data;
    void **hosts = region.hosts, **mapped = calloc(region.count + 1, sizeof(void *)), **arguments = copy_of(hosts, region.count * sizeof(void *));
    for (size_t i = 0; i < region.count; i++) {
        int kind = region.kinds[i] & 0xff;
        if (kind != FIRSTPRIVATE && kind != BY_VALUE && region.device != HOST_DEVICE) mapped[i] = hosts[i];
    }
    UNHOOKED(GOMP_target_data_ext)(region.device, region.count, mapped, region.sizes, region.kinds);
    for (size_t i = 0; i < region.count; i++) {
        int kind = region.kinds[i] & 0xff;
        char *first = hosts[i + (kind == STRUCT || kind == UNORDERED_STRUCT)], *device = mapped[i] ? UNHOOKED(acc_deviceptr)(first) : NULL;
        if (device) arguments[i] = device - (first - (char *)hosts[i]);
    }
    // A real launch comes after the copies on the default stream.
    DRIVER(cuStreamSynchronize)(NULL);
    run_kernel(region.kernel, arguments);
    UNHOOKED(GOMP_target_end_data)();
    for (size_t i = 0; i < region.count; i++)
        if ((region.kinds[i] & 0xff) == FIRSTPRIVATE) free(hosts[i]);
    free(hosts), free(region.sizes), free(region.kinds), free(mapped), free(arguments);
}

void GOMP_target_ext(int device, void (*kernel)(void *), size_t count, void **hosts, size_t *sizes, unsigned short *kinds,
                     unsigned flags, void **depend) {
    Region region = {device, kernel, count, copy_of(hosts, count * sizeof *hosts), copy_of(sizes, count * sizeof *sizes),
                     copy_of(kinds, count * sizeof *kinds)};
    if ((device < 0 && device != HOST_DEVICE ? omp_get_default_device() : device) >= omp_get_num_devices()) region.device = HOST_DEVICE;
    for (size_t i = 0; i < count; i++)
        if ((kinds[i] & 0xff) == FIRSTPRIVATE && hosts[i]) region.hosts[i] = copy_of(hosts[i], sizes[i]);
    if (depend) GOMP_task(run, &region, NULL, sizeof region, _Alignof(Region), flags & NOWAIT, TASK_HAS_DEPENDENCES, depend, 0, NULL);
    else run(&region);
}
