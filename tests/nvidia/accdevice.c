// The double's present table, with its two reference counters and its attachment counters.
#define _GNU_SOURCE
#include "double.h"

#include <pthread.h>
#include <search.h>
#include <string.h>

typedef struct { char *host, *device; size_t size; long structured, dynamic; int is_mapped_by_hand; unsigned *attached; } Entry;

static pthread_mutex_t lock = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
static void *table;

static void unlock(int *unused) { (void)unused, pthread_mutex_unlock(&lock); }
#define LOCKED __attribute__((cleanup(unlock))) int held = pthread_mutex_lock(&lock); use_device()

void use_device(void) {
    static _Thread_local void *context;
    if (!context && (DRIVER(cuDevicePrimaryCtxRetain)(&context, 0) || DRIVER(cuCtxPushCurrent_v2)(context))) FAIL("no device");
}

static int compare(const void *left, const void *right) {
    const Entry *a = left, *b = right;
    return a->host + a->size <= b->host ? -1 : b->host + b->size <= a->host;
}

static Entry *overlapping(void *host, size_t size) {
    Entry **node = tfind(&(Entry){.host = host, .size = size}, &table, compare);
    return node ? *node : NULL;
}

static int holds(const Entry *entry, char *host, size_t size) { return entry->host <= host && host + size <= entry->host + entry->size; }

static Entry *find(char *host, size_t size) {
    Entry *entry = overlapping(host, size);
    if (entry && !holds(entry, host, size)) FAIL("a variable is partially present");
    return entry;
}

static Entry *add(char *host, char *device, size_t size) {
    Entry *entry = malloc(sizeof *entry);
    *entry = (Entry){.host = host, .device = device, .size = size};
    tsearch(entry, &table, compare);
    return entry;
}

static void forget(Entry *entry) {
    tdelete(entry, &table, compare);
    free(entry->attached);
    free(entry);
}

// No queue is waited for, as the runtime's streams do not block each other.
static void copy(const Entry *entry, char *host, size_t size, long flags) {
    char *device = entry->device + (host - entry->host);
    if (flags & TO) memcpy(device, host, size);
    if (flags & FROM) memcpy(host, device, size);
}

void *acc_malloc(size_t size) {
    void *address;
    use_device();
    return DRIVER(cuMemAlloc_v2)(&address, size) ? NULL : address;
}

void acc_free(void *address) { use_device(), DRIVER(cuMemFree_v2)(address); }

void *data_on(char *host, size_t size, long flags) {
    LOCKED;
    Entry *entry = find(host, size);
    if (!entry) {
        if (!(flags & MAY_ALLOCATE)) FAIL("data in a PRESENT clause was not found on the device");
        entry = add(host, acc_malloc(size), size);
        copy(entry, host, size, flags & TO);
    }
    ++*(flags & DYNAMIC ? &entry->dynamic : &entry->structured);
    return entry->device + (host - entry->host);
}

void data_off(char *host, size_t size, long flags) {
    LOCKED;
    Entry *entry = find(host, size);
    if (!entry) return;
    long *count = flags & DYNAMIC ? &entry->dynamic : &entry->structured;
    if (*count > 0) *count = flags & DELETE ? 0 : *count - 1;
    if (entry->is_mapped_by_hand && entry->dynamic == 0) FAIL("an exit has ended the count of acc_map_data");
    if (entry->dynamic > 0 || entry->structured > 0) return;
    copy(entry, host, size, flags & FROM);
    acc_free(entry->device);
    forget(entry);
}

void data_update(char *host, size_t size, long flags) {
    LOCKED;
    Entry *entry = find(host, size);
    if (!entry) FAIL("data in an update directive was not found on the device");
    copy(entry, host, size, flags);
}

void *acc_create(void *host, size_t size) { return data_on(host, size, MAY_ALLOCATE | DYNAMIC); }
void acc_delete(void *host, size_t size) { data_off(host, size, DYNAMIC); }

void acc_map_data(char *host, char *device, size_t size) {
    LOCKED;
    if (size == 0 || overlapping(host, size)) FAIL("acc_map_data is given data that is empty or present");
    Entry *entry = add(host, device, size);
    entry->dynamic = entry->is_mapped_by_hand = 1;
}

void acc_unmap_data(char *host) {
    LOCKED;
    Entry *entry = overlapping(host, 1);
    if (!entry || entry->host != host || !entry->is_mapped_by_hand) FAIL("acc_unmap_data is given data that was not mapped");
    if (entry->structured > 0) FAIL("acc_unmap_data is given data that a region holds");
    forget(entry);
}

void *acc_deviceptr(void *host) {
    LOCKED;
    Entry *entry = overlapping(host, 1);
    return entry ? entry->device + ((char *)host - entry->host) : NULL;
}

int acc_is_present(void *host, size_t size) {
    LOCKED;
    Entry *entry = overlapping(host, size ? size : 1);
    return entry && holds(entry, host, size);
}

static unsigned *counter_of(void **link) {
    Entry *entry = overlapping(link, 1);
    if (entry && !entry->attached) entry->attached = calloc(entry->size / 8 + 1, sizeof(unsigned));
    return entry ? &entry->attached[((char *)link - entry->host) / 8] : NULL;
}

void acc_attach(void **link) {
    LOCKED;
    unsigned *counter = counter_of(link);
    void **word = acc_deviceptr(link), *target = acc_deviceptr(*link);
    if (!counter || !target) return;
    *counter = *word == target && !getenv("DOUBLE_FORGETS_ATTACHMENTS") ? *counter + 1 : 1;
    *word = target;
}

void acc_detach(void **link) {
    LOCKED;
    unsigned *counter = counter_of(link);
    if (counter && *counter > 0 && --*counter == 0) *(void **)acc_deviceptr(link) = *link;
}
