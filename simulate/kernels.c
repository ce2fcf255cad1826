// Runs the OpenACC kernels of a program built with -foffload=disable on the CPU, over the stub driver's memory.
// The real libgomp maps their clauses. A kernel with `async` stays in flight on its queue, as the stub's copies do.
#define _GNU_SOURCE
#include "driver_function.h"

#include <openacc.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void GOACC_data_start(int flags, size_t count, void **hosts, size_t *sizes, unsigned short *kinds), GOACC_data_end(void);

enum { DEVICE_POINTER = 0x08, FIRSTPRIVATE = 0x0c, BY_VALUE = 0x0d, NO_CREATE = 0x0b, STRUCT = 0x1c, UNORDERED_STRUCT = 0x5c };
enum { IF_IS_FALSE = 1, SELF_IS_TRUE = 2 };
enum { DIMENSIONS = 1, ASYNC = 2, WAIT = 3, IN_NEXT_ARGUMENT = 0xffff };

// The private copies of its `firstprivate` variables follow the arguments.
typedef struct { void (*kernel)(void *); void *arguments[]; } Launch;

static void run(void *data) {
    Launch *launch = data;
    run_kernel(launch->kernel, launch->arguments);
    free(launch);
}

// Waits for the queues that the launch names, and returns its own.
static int read_tags(va_list tags) {
    int queue = acc_async_sync;
    for (unsigned tag; (tag = va_arg(tags, unsigned));) {
        int code = tag >> 28, operand = tag & 0xffff;
        if (code == ASYNC) queue = operand == IN_NEXT_ARGUMENT ? va_arg(tags, int) : operand;
        for (int left = code == DIMENSIONS ? __builtin_popcount(operand) : code == WAIT ? operand : 0; left > 0; left--) {
            int value = va_arg(tags, int);
            if (code == WAIT) acc_wait(value);
        }
    }
    return queue;
}

static void *stream_of(int queue) {
    void *stream = acc_get_cuda_stream(queue);
    if (!stream && !DRIVER(cuStreamCreate)(&stream, 0)) acc_set_cuda_stream(queue, stream);
    return stream;
}

static int is_mapped(void *host, int kind) { return host && kind != DEVICE_POINTER && kind != FIRSTPRIVATE && kind != BY_VALUE; }

void GOACC_parallel_keyed(int flags, void (*kernel)(void *), size_t count, void **hosts, size_t *sizes, unsigned short *kinds, ...) {
    int must_run_on_host = ~flags & (IF_IS_FALSE | SELF_IS_TRUE);
    if (must_run_on_host || acc_get_device_type() == acc_device_host) return kernel(hosts);
    // This gives a new thread its OpenACC state.
    acc_set_device_num(acc_get_device_num(acc_device_nvidia), acc_device_nvidia);
    va_list tags;
    va_start(tags, kinds);
    int queue = read_tags(tags);
    va_end(tags);

    // libgomp would map a `firstprivate` at the launch, and must not copy anything back before the kernel has run.
    size_t private_bytes = 0;
    void *mapped[count + 1];
    for (size_t i = 0; i < count; i++) {
        int kind = kinds[i] & 0xff;
        mapped[i] = is_mapped(hosts[i], kind) ? hosts[i] : NULL;
        if (kind == FIRSTPRIVATE) private_bytes += (sizes[i] + 15) / 16 * 16;
        if (mapped[i] && !acc_is_present(hosts[i], 1)) queue = acc_async_sync;
    }
    GOACC_data_start(flags, count, mapped, sizes, kinds);
    Launch *launch = malloc(sizeof *launch + (count | 1) * sizeof(void *) + private_bytes);
    char *room = (char *)&launch->arguments[count | 1];
    launch->kernel = kernel;
    for (size_t i = 0; i < count; i++) {
        int kind = kinds[i] & 0xff;
        void **argument = &launch->arguments[i];
        if (kind == FIRSTPRIVATE && hosts[i]) *argument = memcpy(room, hosts[i], sizes[i]), room += (sizes[i] + 15) / 16 * 16;
        else if (kind == STRUCT || kind == UNORDERED_STRUCT) *argument = (char *)acc_deviceptr(hosts[i + 1]) - ((char *)hosts[i + 1] - (char *)hosts[i]);
        else *argument = mapped[i] ? acc_deviceptr(hosts[i]) : hosts[i];
        if (kind == NO_CREATE && !*argument) *argument = hosts[i];
    }
    DRIVER(cuLaunchHostFunc)(queue == acc_async_sync ? NULL : stream_of(queue), run, launch);
    if (queue == acc_async_sync) DRIVER(cuStreamSynchronize)(NULL);
    GOACC_data_end();
}
