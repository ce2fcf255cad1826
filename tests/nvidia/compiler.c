// Stands in for nvfortran: turns gfortran's directives into the calls that it would have compiled, and runs their kernels on the
// CPU over the device's memory. The linker sends the program's directives here, so it imports no GOACC routine.
#include "double.h"

#include <stdarg.h>
#include <string.h>

enum { GCC_TO = 1, GCC_FROM = 2, POINTER = 0x04, DESCRIPTOR = 0x05, PRESENT = 0x06, GCC_DELETE = 0x07, DEVICE_POINTER = 0x08,
       FIRSTPRIVATE = 0x0c, BY_VALUE = 0x0d, USE_DEVICE = 0x0e, RELEASE = 0x17, STRUCT = 0x1c, ATTACH = 0x50, DETACH = 0x51,
       FORCE = 0x80 };
enum { MOST_ITEMS = 32, MOST_REGIONS = 8, PRIVATE_BYTES = 4096 };

#define MAP_LIST size_t count, void **hosts, size_t *sizes, unsigned short *kinds
#define KIND(index) (kinds[index] & 0xff)

typedef struct { char *host; void **link; long size, flags; } Item;
typedef struct { Item items[MOST_ITEMS]; int count; } Items;

static _Thread_local Items regions[MOST_REGIONS];
static _Thread_local int open_regions;

static int is_data(int kind) { return (kind & ~FORCE) <= 3 || kind == PRESENT || kind == GCC_DELETE || kind == RELEASE; }
static int is_link(int kind) { return kind == ATTACH || (kind & ~FORCE) == DETACH; }

// nvfortran has one item for a component, where gfortran has its data, its descriptor and its link. One without data attaches.
static Items items_of(MAP_LIST, long extra) {
    Items found = {0};
    for (size_t i = 0; i < count; i++) {
        int kind = KIND(i), is_descriptor = i + 1 < count && is_link(KIND(i + 1)) && hosts[i + 1] == hosts[i];
        Item *last = found.count ? &found.items[found.count - 1] : NULL;
        if (is_link(kind) && last && !last->link && last->host == *(char **)hosts[i] + sizes[i]) last->link = hosts[i];
        else if (is_link(kind)) found.items[found.count++] = (Item){.link = hosts[i]};
        if (!is_data(kind) || is_descriptor || !hosts[i] || !sizes[i]) continue;
        long flags = (kind & ~FORCE) > 3 ? 0 : (kind & GCC_TO ? TO : 0) | (kind & GCC_FROM ? FROM : 0);
        if (extra == DYNAMIC && (kind == GCC_DELETE || kind & FORCE)) flags |= DELETE;
        found.items[found.count++] = (Item){hosts[i], NULL, sizes[i], flags | extra | (kind == PRESENT ? 0 : MAY_ALLOCATE)};
    }
    return found;
}

#define SHAPE(item) 0, 1, &(Dimension){0, 1, (item)->size, (item)->size}, 1

static void enter(const Items *list, int kind) {
    int device, saved;
    void *address;
    __pgi_uacc_dataenterstart2("", "", 1, 1, 1, 1, NO_QUEUE, &device, &saved, kind);
    for (const Item *item = list->items; item < list->items + list->count; item++) {
        if (!item->host) __pgi_uacc_attach_asyncf(item->link, NO_QUEUE, NULL);
        else __pgi_uacc_dataonb("", "", &address, item->host, item->link, SHAPE(item), NULL, 0, 1, "", NULL, item->flags | MAY_FIND, NO_QUEUE, device);
    }
    __pgi_uacc_dataenterdone(NO_QUEUE);
}

static void leave(const Items *list, int kind) {
    int device, saved;
    __pgi_uacc_dataexitstart2("", "", 1, 1, 1, 1, NO_QUEUE, &device, &saved, kind);
    for (const Item *item = list->items + list->count; item-- > list->items;) {
        if (!item->host) acc_detach(item->link);
        else __pgi_uacc_dataoffb2("", "", NULL, item->host, item->link, SHAPE(item), NULL, 0, 1, "", item->flags, NO_QUEUE, device);
    }
    __pgi_uacc_dataexitdone(NO_QUEUE);
}

void __wrap_GOACC_enter_data(int flags, MAP_LIST) {
    Items list = items_of(count, hosts, sizes, kinds, DYNAMIC);
    if (flags & 1) enter(&list, ENTER_DATA);
}

void __wrap_GOACC_exit_data(int flags, MAP_LIST) {
    Items list = items_of(count, hosts, sizes, kinds, DYNAMIC);
    if (flags & 1) leave(&list, EXIT_DATA);
}

void __wrap_GOACC_update(int flags, MAP_LIST, int queue) {
    for (size_t i = 0; i < count && flags & 1; i++) {
        Item item = {.host = hosts[i], .size = sizes[i]};
        if (!is_data(KIND(i)) || (!(KIND(i) & FORCE) && !acc_is_present(item.host, item.size))) continue;
        int is_up = KIND(i) & GCC_TO;
        (is_up ? __pgi_uacc_dataupa : __pgi_uacc_datadowna)("", "", NULL, item.host, SHAPE(&item), -1, "", is_up ? TO : FROM, queue < 0 ? NO_QUEUE : queue, 1);
    }
}

void __wrap_GOACC_data_start(int flags, MAP_LIST) {
    Items *list = &regions[open_regions++];
    *list = items_of(flags & 1 ? count : 0, hosts, sizes, kinds, 0);
    enter(list, DATA_REGION);
    for (size_t i = 0; i < count; i++) {
        if (KIND(i) != USE_DEVICE) continue;
        Items used = {{{hosts[i], NULL, 1, 0}}, 1};
        enter(&used, COMPUTE);
        hosts[i] = acc_deviceptr(hosts[i]);
        leave(&used, COMPUTE);
    }
}

void __wrap_GOACC_data_end(void) { leave(&regions[--open_regions], 0); }

typedef struct { void (*kernel)(void *); void *arguments[MOST_ITEMS]; _Alignas(16) char private[PRIVATE_BYTES]; } Launch;

static void run(void *data) {
    Launch *launch = data;
    launch->kernel(launch->arguments);
    free(launch);
}

// Descriptors, pointers and private values that are not on the device go to the kernel as copies.
static void set_arguments(Launch *launch, MAP_LIST) {
    char *room = launch->private;
    for (size_t i = 0; i < count; i++) {
        int kind = KIND(i);
        void **argument = &launch->arguments[i];
        size_t size = kind == POINTER ? 8 : sizes[i];
        *argument = kind == BY_VALUE || kind == DEVICE_POINTER || !hosts[i] ? hosts[i] : kind == FIRSTPRIVATE ? NULL : acc_deviceptr(hosts[i]);
        if (*argument || !hosts[i] || (kind != FIRSTPRIVATE && kind != DESCRIPTOR && kind != POINTER)) continue;
        int is_in_descriptor = kind == POINTER && KIND(i - 1) == DESCRIPTOR && hosts[i - 1] == hosts[i];
        *argument = is_in_descriptor ? launch->arguments[i - 1] : memcpy(room, hosts[i], size);
        room += (size + 15) / 16 * 16;
        if (kind != POINTER) continue;
        char *target = *(char **)hosts[i], *device = acc_deviceptr(target + sizes[i]);
        *(void **)*argument = device ? device - sizes[i] : target == hosts[i - 1] ? launch->arguments[i - 1] : target == hosts[i - 2] ? launch->arguments[i - 2] : NULL;
    }
}

void __wrap_GOACC_parallel_keyed(int flags, void (*kernel)(void *), MAP_LIST, ...) {
    enum { DIMENSIONS = 1, ASYNC = 2, IN_NEXT_ARGUMENT = 0xffff };
    if (!(flags & 1)) return kernel(hosts);
    long queue = NO_QUEUE;
    va_list tags;
    va_start(tags, kinds);
    for (unsigned tag; (tag = va_arg(tags, unsigned));) {
        int operand = tag & 0xffff;
        if (tag >> 28 == ASYNC) queue = operand == IN_NEXT_ARGUMENT ? va_arg(tags, int) : operand;
        for (int left = tag >> 28 == DIMENSIONS ? __builtin_popcount(operand) : 0; left > 0; left--) (void)va_arg(tags, int);
    }
    va_end(tags);
    // A value that is only copied in goes with the launch.
    unsigned short edited[count + 1];
    for (size_t i = 0; i < count; i++) edited[i] = KIND(i) == GCC_TO && sizes[i] <= 4 && !acc_is_present(hosts[i], 1) ? FIRSTPRIVATE : kinds[i];
    kinds = edited;
    Items list = items_of(count, hosts, sizes, kinds, 0);
    // Nothing may be copied back before the kernel has run.
    for (int i = 0; i < list.count; i++)
        if (queue < 0 || (list.items[i].host && !acc_is_present(list.items[i].host, 1))) queue = NO_QUEUE;
    enter(&list, COMPUTE);
    Launch *launch = malloc(sizeof *launch);
    launch->kernel = kernel;
    set_arguments(launch, count, hosts, sizes, kinds);
    if (queue == NO_QUEUE) run(launch);
    else DRIVER(cuLaunchHostFunc)(acc_get_cuda_stream(queue), run, launch);
    leave(&list, 0);
}

void GOACC_wait(int queue, int waits, ...) {
    (void)queue;
    va_list queues;
    va_start(queues, waits);
    if (waits == 0) acc_wait_all();
    while (waits-- > 0) acc_wait(va_arg(queues, int));
    va_end(queues);
}

// The routines of gfortran's module `openacc`, which take an array's descriptor.
typedef struct { char *host; long offset, length; int version; char rank, type; long span; struct { long stride, lower, upper; } dimensions[]; } Array;

static size_t bytes_of(const Array *array) {
    size_t size = array->length;
    for (int axis = 0; axis < array->rank; axis++) size *= array->dimensions[axis].upper - array->dimensions[axis].lower + 1;
    return size;
}

int acc_is_present_array_h_(const Array *array) { return acc_is_present(array->host, bytes_of(array)); }
void acc_memcpy_to_device(void *device, const void *host, size_t size) { memcpy(device, host, size); }
