// The double's devices, and the entry points of its directives.
#pragma GCC diagnostic ignored "-Wunused-parameter"
#include "double.h"

int acc_get_device_type(void) { return DEVICE_NVIDIA; }
int acc_get_num_devices(int type) { return type == DEVICE_NVIDIA; }
int acc_get_device_num(int type) { return 0; }

void acc_set_device_num(int number, int type) {
    if (number != 0 || type != DEVICE_NVIDIA) FAIL("there is no device %d of type %d", number, type);
}

// The hooks must hand on even the last argument. Returns the bytes of the item, and moves `host` to its first.
static size_t read_item(char **host, int rank, const Dimension *dimensions, long length, int device) {
    if (device != 1) FAIL("an argument was lost on the way");
    size_t size = length;
    for (const Dimension *dimension = dimensions; rank-- > 0; dimension++) {
        *host += dimension->first * dimension->stride * length;
        size *= dimension->count;
    }
    return size;
}

void __pgi_uacc_dataenterstart2(START_ARGUMENTS) { *device = 1; }
void __pgi_uacc_dataexitstart2(START_ARGUMENTS) { *device = 1; }
void __pgi_uacc_dataenterdone(long queue) {}
void __pgi_uacc_dataexitdone(long queue) {}
void __pgi_uacc_attach_asyncf(void **link, long queue, void *descriptor) { acc_attach(link); }

void __pgi_uacc_dataonb(ITEM_ARGUMENTS, void *type, long flags, long queue, int device) {
    size_t size = read_item(&host, rank, dimensions, length, device);
    *address = data_on(host, size, flags);
    if (link) acc_attach(link);
}

void __pgi_uacc_dataoffb2(ITEM_ARGUMENTS, long flags, long queue, int device) {
    size_t size = read_item(&host, rank, dimensions, length, device);
    if (link) acc_detach(link);
    data_off(host, size, flags);
}

static void update(UPDATE_ARGUMENTS) {
    size_t size = read_item(&host, rank, dimensions, length, device);
    if (queue != NO_QUEUE) DRIVER(cuCtxSynchronize)();
    data_update(host, size, flags);
}

void __pgi_uacc_dataupa(UPDATE_ARGUMENTS) __attribute__((alias("update")));
void __pgi_uacc_datadowna(UPDATE_ARGUMENTS) __attribute__((alias("update")));
