// A test double for libcuda.so.1. Device memory is separate host memory, every copy is checked against its
// allocation, and calls can be counted and made to fail. It runs no kernel but fmirror's own copy kernel.
// Asynchronous work stays in flight until something waits for it: see streams.c.
//
// FMIRROR_STUB_DEVICES sets the number of devices (1), FMIRROR_STUB_MEMORY their size in bytes (64 GiB),
// FMIRROR_STUB_LOCKS how many ranges can be page-locked at once (1,024).
// With FMIRROR_STUB_HOST_POINTERS=0 a kernel cannot use the host's address of memory that was locked, as under WSL2.
#define _GNU_SOURCE
#include "streams.h"

#include <dlfcn.h>
#include <pthread.h>
#include <search.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { SUCCESS = 0, INVALID_VALUE = 1, OUT_OF_MEMORY = 2, NO_DEVICE = 100, INVALID_CONTEXT = 201, NOT_READY = 600, ALREADY_LOCKED = 712, NOT_SUPPORTED = 801, UNKNOWN = 999 };
enum { PINNED = -1, MAX_DEVICES = 8, MAX_CONTEXTS = 16, MAX_LOCKS = 1024, FEW_MOVES = 4, POISONED_BYTES = 1 << 22 };

typedef struct { int device; } Context;
typedef struct { char *start; size_t size; int device; Context *context; int is_managed; } Allocation;
typedef struct { char *from, *to; intptr_t from_pitch, to_pitch; size_t width, rows; } Move;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static void *allocations;
static size_t used[MAX_DEVICES];
static long contexts[MAX_DEVICES];
typedef struct { char *start; size_t size; int is_read_only; } Lock;
static Lock locks[MAX_LOCKS];
static Context primary[MAX_DEVICES];
static _Thread_local Context *stack[MAX_CONTEXTS];
static _Thread_local int depth;
static atomic_long calls, copies, live, failing_call, pins, pins_made, bytes_in_place;
static atomic_int is_full;
static void (*_Atomic copy_hook)(void);
static _Thread_local void (*call_hook)(void);

long stub_calls(void) { return calls; }
long stub_copies(void) { return copies; }
long stub_allocations(void) { return live; }
long stub_contexts_on(int device) { return contexts[device]; }
long stub_pins(void) { return pins; }
// The bytes that have moved to or from memory which cuMemHostRegister has locked.
long stub_bytes_in_place(void) { return bytes_in_place; }
long stub_pins_made(void) { return pins_made; }
// Makes the devices refuse every allocation, or ends that.
long stub_toggle_full(void) { return is_full ^= 1; }
// Makes the nth call from now fail; zero for none.
void stub_fail_call(long nth) { failing_call = nth ? calls + nth : 0; }
// The hook runs as this thread enters the driver, while the stub holds no lock.
void stub_on_call(void (*hook)(void)) { call_hook = hook; }
void stub_on_copy(void (*hook)(void)) { copy_hook = hook; }

// libgomp ends the program when a call of its own fails, so its calls are passed over while a fault is due.
static int is_libgomp(void *caller) {
    Dl_info object;
    return failing_call && dladdr(caller, &object) && strstr(object.dli_fname, "libgomp");
}

#define ENTER if (!is_libgomp(__builtin_return_address(0)) && (call_hook ? call_hook() : (void)0, ++calls == failing_call)) return UNKNOWN
#define ENTER_CONTEXT ENTER; if (depth == 0) return INVALID_CONTEXT

static size_t setting(const char *name, size_t fallback) { return getenv(name) ? strtoull(getenv(name), NULL, 10) : fallback; }
static int device_count(void) { return (int)setting("FMIRROR_STUB_DEVICES", 1); }
static int has_host_pointers(void) { return (int)setting("FMIRROR_STUB_HOST_POINTERS", 1); }
static size_t capacity(void) { return setting("FMIRROR_STUB_MEMORY", 64ull << 30); }

static int compare(const void *left, const void *right) {
    const Allocation *a = left, *b = right;
    return a->start + a->size <= b->start ? -1 : b->start + b->size <= a->start;
}

static Allocation find(const void *address) {
    Allocation probe = {.start = (char *)address, .size = 1};
    pthread_mutex_lock(&lock);
    Allocation **node = tfind(&probe, &allocations, compare), found = node ? **node : (Allocation){0};
    pthread_mutex_unlock(&lock);
    return found;
}

static Lock lock_at(const char *address) {
    Lock found = {0};
    pthread_mutex_lock(&lock);
    for (long i = 0; i < pins; i++) if (locks[i].start <= address && address < locks[i].start + locks[i].size) found = locks[i];
    pthread_mutex_unlock(&lock);
    return found;
}

// Whether a range starts in locked memory. It must then end there too, and be writable if it is written.
static int is_in_a_lock(const char *start, size_t size, int is_written) {
    Lock found = lock_at(start);
    if (found.start && (start + size > found.start + found.size || (is_written && found.is_read_only))) {
        fprintf(stderr, "stub driver: %zu bytes at %p leave their page lock, or it is read-only\n", size, (void *)start);
        abort();
    }
    if (found.start) bytes_in_place += size;
    return found.start != NULL;
}

static void check_range(const char *start, size_t size, int may_be_pinned) {
    Allocation found = find(start);
    if (!found.start || start + size > found.start + found.size || (found.device == PINNED && !may_be_pinned)) {
        fprintf(stderr, "stub driver: %zu bytes at %p are not in one device allocation\n", size, (void *)start);
        abort();
    }
}

static int allocate(void **address, size_t size, int device, int is_managed) {
    if (size == 0) return INVALID_VALUE;
    if (device != PINNED && (is_full || size > capacity() - used[device])) return OUT_OF_MEMORY;
    char *start = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (start == MAP_FAILED) return OUT_OF_MEMORY;
    if (size <= POISONED_BYTES) memset(start, 0xa5, size);
    Allocation *entry = malloc(sizeof *entry);
    *entry = (Allocation){start, size, device, stack[depth - 1], is_managed};
    pthread_mutex_lock(&lock);
    tsearch(entry, &allocations, compare);
    if (device != PINNED) used[device] += size, live++;
    pthread_mutex_unlock(&lock);
    *address = start;
    return SUCCESS;
}

static int release(void *address) {
    Allocation found = find(address);
    if (!address || found.start != address) {
        fprintf(stderr, "stub driver: %p is freed but was not allocated\n", address);
        abort();
    }
    pthread_mutex_lock(&lock);
    Allocation *entry = *(Allocation **)tfind(&found, &allocations, compare);
    tdelete(&found, &allocations, compare);
    if (found.device != PINNED) used[found.device] -= found.size, live--;
    pthread_mutex_unlock(&lock);
    free(entry);
    return munmap(address, found.size);
}

static int copy(void *to, const void *from, size_t size, int to_device, int from_device) {
    if (to_device) check_range(to, size, 0);
    if (from_device) check_range(from, size, 0);
    if (to_device != from_device) is_in_a_lock(to_device ? from : to, size, from_device);
    if (copy_hook) copy_hook();
    copies++;
    // A real copy does not promise an order, so overlapping ranges must give wrong answers here too.
    if (to_device && from_device && (size_t)labs((char *)to - (char *)from) < size) memset(to, 0xa5, size);
    else memcpy(to, from, size);
    return SUCCESS;
}

int cuInit(void) { ENTER; return device_count() ? SUCCESS : NO_DEVICE; }
int cuDriverGetVersion(int *version) { *version = 12000; return SUCCESS; }
int cuGetErrorString(int code, const char **text) { *text = code == OUT_OF_MEMORY ? "out of memory" : "stub driver error"; return SUCCESS; }
int cuDeviceGetCount(int *count) { ENTER; *count = device_count(); return SUCCESS; }
int cuDeviceGet(int *device, int number) { ENTER; *device = number; return number < device_count() ? SUCCESS : INVALID_VALUE; }
int cuDeviceGetName(char *name, int size) { ENTER; snprintf(name, size, "stub driver"); return SUCCESS; }
int cuDeviceTotalMem_v2(size_t *total) { *total = capacity(); return SUCCESS; }
int cuDeviceGetAttribute(int *value, int attribute) {
    enum { WARP_SIZE = 10, INTEGRATED = 18, COMPUTE_MODE = 20 };
    *value = attribute == WARP_SIZE ? 32 : attribute == INTEGRATED || attribute == COMPUTE_MODE ? 0 : 1024;
    return SUCCESS;
}

int cuDevicePrimaryCtxRetain(Context **context, int device) { ENTER; contexts[device]++; primary[device].device = device; *context = &primary[device]; return SUCCESS; }
int cuCtxPushCurrent_v2(Context *context) { ENTER; stack[depth++] = context; return SUCCESS; }
int cuCtxPopCurrent_v2(Context **context) { if (depth == 0) return INVALID_CONTEXT; *context = stack[--depth]; return SUCCESS; }
int cuCtxGetCurrent(Context **context) { ENTER; *context = depth ? stack[depth - 1] : NULL; return SUCCESS; }
int cuCtxGetDevice(int *device) { ENTER_CONTEXT; *device = stack[depth - 1]->device; return SUCCESS; }
int cuCtxCreate_v2(Context **context, unsigned flags, int device) {
    static Context created[MAX_DEVICES];
    (void)flags;
    contexts[device]++;
    created[device].device = device;
    stack[depth++] = *context = &created[device];
    return SUCCESS;
}
int cuCtxDestroy_v2(void) { return SUCCESS; }

int cuMemGetInfo_v2(size_t *free_bytes, size_t *total) { ENTER_CONTEXT; *total = capacity(); *free_bytes = *total - used[stack[depth - 1]->device]; return SUCCESS; }
int cuMemAlloc_v2(void **address, size_t size) { ENTER_CONTEXT; return allocate(address, size, stack[depth - 1]->device, 0); }
int cuMemAllocManaged(void **address, size_t size) { ENTER_CONTEXT; return allocate(address, size, stack[depth - 1]->device, 1); }
int cuMemHostAlloc(void **address, size_t size) { ENTER_CONTEXT; return allocate(address, size, PINNED, 0); }
int cuMemAllocHost_v2(void **address, size_t size) { ENTER_CONTEXT; return allocate(address, size, PINNED, 0); }
// The real driver may wait here too, but does not promise to.
int cuMemFree_v2(void *address) { ENTER_CONTEXT; return release(address); }
int cuMemFreeHost(void *address) { ENTER_CONTEXT; finish_all(); return release(address); }
int cuMemHostRegister_v2(char *start, size_t size, unsigned flags) {
    enum { READ_ONLY = 8 };
    ENTER_CONTEXT;
    if (find(start).start) return INVALID_VALUE;
    pthread_mutex_lock(&lock);
    int status = pins >= (long)setting("FMIRROR_STUB_LOCKS", MAX_LOCKS) ? OUT_OF_MEMORY : SUCCESS;
    for (long i = 0; i < pins; i++) if (locks[i].start < start + size && start < locks[i].start + locks[i].size) status = ALREADY_LOCKED;
    if (status == SUCCESS) locks[pins++] = (Lock){start, size, flags & READ_ONLY}, pins_made++;
    pthread_mutex_unlock(&lock);
    return status;
}
int cuMemHostUnregister(char *start) {
    ENTER_CONTEXT;
    int status = INVALID_VALUE;
    pthread_mutex_lock(&lock);
    for (long i = 0; i < pins; i++) if (locks[i].start == start) locks[i] = locks[--pins], status = SUCCESS;
    pthread_mutex_unlock(&lock);
    return status;
}
int cuMemGetAddressRange_v2(void **start, size_t *size, void *address) {
    Allocation found = find(address);
    *start = found.start, *size = found.size;
    return found.start ? SUCCESS : INVALID_VALUE;
}
int cuPointerGetAttribute(void *value, int attribute, void *address) {
    enum { CONTEXT = 1, MEMORY_TYPE = 2, IS_MANAGED = 8, HOST = 1, DEVICE = 2 };
    Allocation found = find(address);
    if (!found.start) return INVALID_VALUE;
    if (attribute == CONTEXT) *(Context **)value = found.context;
    else if (attribute == IS_MANAGED) *(int *)value = found.is_managed;
    else *(int *)value = attribute != MEMORY_TYPE ? found.device : found.device == PINNED ? HOST : DEVICE;
    return SUCCESS;
}

// It knows only the attributes by which a page lock is found.
int cuPointerGetAttributes(unsigned count, int *attributes, void **values, char *address) {
    enum { MEMORY_TYPE = 2, DEVICE_POINTER = 3, RANGE_START = 11, RANGE_SIZE = 12, ACCESS = 16, HOST = 1 };
    Allocation allocation = find(address);
    Lock found = allocation.start && allocation.device == PINNED ? (Lock){allocation.start, allocation.size, 0} : lock_at(address);
    for (unsigned i = 0; i < count && found.start; i++) {
        if (attributes[i] == MEMORY_TYPE) *(int *)values[i] = HOST;
        if (attributes[i] == DEVICE_POINTER) *(char **)values[i] = address;
        if (attributes[i] == DEVICE_POINTER && !allocation.start && !has_host_pointers()) *(char **)values[i] = NULL;
        if (attributes[i] == RANGE_START) *(char **)values[i] = found.start;
        if (attributes[i] == RANGE_SIZE) *(size_t *)values[i] = found.size;
        if (attributes[i] == ACCESS) *(int *)values[i] = found.is_read_only ? 1 : 3;
    }
    return SUCCESS;
}

static int is_pinned(const char *address) { return lock_at(address).start || find(address).start; }

typedef struct { void *to; const void *from; size_t size; int to_device, from_device; char staged[]; } Copy;

static void run_copy(void *data) {
    Copy *one = data;
    copy(one->to, one->from, one->size, one->to_device, one->from_device);
    free(one);
}

// As the real driver does, it reads pageable memory at once, and returns only when it has written such memory.
static int start_copy(void *to, const void *from, size_t size, Stream *stream, int to_device, int from_device) {
    int is_staged = !from_device && !is_pinned(from);
    Copy *one = malloc(sizeof *one + (is_staged ? size : 0));
    *one = (Copy){to, from, size, to_device, from_device};
    if (is_staged) one->from = memcpy(one->staged, from, size);
    enqueue(stream, run_copy, one);
    if (!to_device && !is_pinned(to)) finish(stream);
    return SUCCESS;
}

int cuMemcpyHtoD_v2(void *to, const void *from, size_t size) { ENTER_CONTEXT; finish_all(); return copy(to, from, size, 1, 0); }
int cuMemcpyDtoH_v2(void *to, const void *from, size_t size) { ENTER_CONTEXT; finish_all(); return copy(to, from, size, 0, 1); }
#define ASYNC_COPY(name, to_device, from_device) \
    int name(void *to, const void *from, size_t size, Stream *stream) { ENTER_CONTEXT; return start_copy(to, from, size, stream, to_device, from_device); }
ASYNC_COPY(cuMemcpyHtoDAsync_v2, 1, 0)
ASYNC_COPY(cuMemcpyDtoHAsync_v2, 0, 1)
ASYNC_COPY(cuMemcpyDtoDAsync_v2, 1, 1)

int cuCtxSynchronize(void) { ENTER_CONTEXT; finish_all(); return SUCCESS; }
int cuStreamCreate(Stream **stream) { ENTER_CONTEXT; *stream = new_stream(); return SUCCESS; }
int cuStreamSynchronize(Stream *stream) { ENTER_CONTEXT; finish(stream); return SUCCESS; }
int cuStreamDestroy_v2(Stream *stream) { ENTER_CONTEXT; finish(stream); return SUCCESS; }
int cuStreamQuery(Stream *stream) { ENTER_CONTEXT; return poll_stream(stream) ? SUCCESS : NOT_READY; }
int cuStreamWaitEvent(Stream *stream, Event *event) { ENTER_CONTEXT; enqueue_wait(stream, event); return SUCCESS; }
int cuEventCreate(Event **event) { ENTER_CONTEXT; *event = calloc(1, sizeof **event); return SUCCESS; }
int cuEventDestroy_v2(Event *event) { ENTER_CONTEXT; free(event); return SUCCESS; }
int cuEventRecord(Event *event, Stream *stream) { ENTER_CONTEXT; record(event, stream); return SUCCESS; }
int cuEventQuery(Event *event) { ENTER_CONTEXT; return poll_event(event) ? SUCCESS : NOT_READY; }
int cuEventSynchronize(Event *event) { ENTER_CONTEXT; finish_event(event); return SUCCESS; }
int cuModuleLoadData(void **module) { ENTER_CONTEXT; *module = primary; return SUCCESS; }

#define NOTHING(name) int name(void) { ENTER_CONTEXT; return SUCCESS; }
#define UNSUPPORTED(name) int name(void) { return NOT_SUPPORTED; }
NOTHING(cuModuleUnload)
UNSUPPORTED(cuEventElapsedTime) UNSUPPORTED(cuFuncGetAttribute) UNSUPPORTED(cuLinkAddData) UNSUPPORTED(cuLinkComplete)
UNSUPPORTED(cuLinkCreate) UNSUPPORTED(cuLinkDestroy) UNSUPPORTED(cuMemcpy) UNSUPPORTED(cuMemHostGetDevicePointer_v2)
UNSUPPORTED(cuModuleGetGlobal_v2) UNSUPPORTED(cuModuleLoad)  UNSUPPORTED(cuMemcpy3D_v2)
UNSUPPORTED(cuMemcpy2DUnaligned_v2) UNSUPPORTED(cuMemcpy3DAsync_v2) UNSUPPORTED(cuMemcpy2DAsync_v2)
UNSUPPORTED(cuMemsetD8_v2) UNSUPPORTED(cuDeviceGetUuid)
NOTHING(cuCtxSetLimit)

typedef struct { size_t x, y; int memory_type; char *host, *device, *array; size_t pitch; } Corner;
typedef struct { Corner from, to; size_t width, rows; } Rectangle;

static char *row_of(const Corner *corner, size_t row) {
    return (corner->memory_type == 1 ? corner->host : corner->device) + (corner->y + row) * corner->pitch + corner->x;
}

int cuMemcpy2D_v2(const Rectangle *r) {
    ENTER_CONTEXT;
    int status = SUCCESS;
    finish_all();
    for (size_t row = 0; row < r->rows && status == SUCCESS; row++)
        status = copy(row_of(&r->to, row), row_of(&r->from, row), r->width, r->to.memory_type != 1, r->from.memory_type != 1);
    return status;
}

int cuLaunchHostFunc(Stream *stream, void (*callback)(void *), void *data) { enqueue(stream, callback, data); return SUCCESS; }

typedef struct { void (*function)(Stream *, int, void *); Stream *stream; void *data; } Callback;

static void run_callback(void *data) {
    Callback *callback = data;
    callback->function(callback->stream, SUCCESS, callback->data);
    free(callback);
}

int cuStreamAddCallback(Stream *stream, void (*function)(Stream *, int, void *), void *data) {
    Callback *callback = malloc(sizeof *callback);
    *callback = (Callback){function, stream, data};
    enqueue(stream, run_callback, callback);
    return SUCCESS;
}

int cuModuleGetFunction(void **function, void *module, const char *name) {
    ENTER_CONTEXT;
    *function = module;
    return strcmp(name, "fmirror_moves") ? NOT_SUPPORTED : SUCCESS;
}

// The kernel's arguments are copied at the launch. A table in memory is read only when it runs.
typedef struct { unsigned count; const Move *table; Move few[FEW_MOVES]; } Launch;

static void check_rows(const char *first, intptr_t pitch, const Move *move, int is_written) {
    intptr_t reach = pitch * (intptr_t)(move->rows - 1);
    const char *start = reach < 0 ? first + reach : first;
    if (!has_host_pointers() && lock_at(start).start) fputs("stub driver: a kernel used a host address\n", stderr), abort();
    if (!is_in_a_lock(start, labs(reach) + move->width, is_written)) check_range(start, labs(reach) + move->width, 1);
}

static void run_moves(void *data) {
    Launch *launch = data;
    copies++;
    for (const Move *move = launch->table ? launch->table : launch->few; launch->count--; move++) {
        check_rows(move->to, move->to_pitch, move, 1), check_rows(move->from, move->from_pitch, move, 0);
        char *to = move->to, *from = move->from;
        for (size_t row = move->rows; row > 0; row--, to += move->to_pitch, from += move->from_pitch) memcpy(to, from, move->width);
    }
    free(launch);
}

int cuLaunchKernel(void *function, unsigned count, unsigned y, unsigned z, unsigned block_x, unsigned block_y, unsigned block_z,
                   unsigned shared, Stream *stream, void **arguments) {
    (void)function, (void)y, (void)z, (void)block_x, (void)block_y, (void)block_z, (void)shared;
    ENTER_CONTEXT;
    Launch *launch = malloc(sizeof *launch);
    *launch = (Launch){.count = count, .table = *(Move **)arguments[0]};
    if (!launch->table) memcpy(launch->few, arguments[1], count * sizeof(Move));
    enqueue(stream, run_moves, launch);
    return SUCCESS;
}
