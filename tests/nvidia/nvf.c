// The double of nvfortran's allocator, after its open ancestor's: an address lies past malloc's, which the word before it holds.
#pragma GCC diagnostic ignored "-Wunused-parameter"
#include "double.h"

enum { HEADER = 16, LARGE = 128000, SHIFT_OF_LARGE = 4096 };

void *nvf_allocate(size_t size) {
    size_t shift = HEADER + (size > LARGE ? SHIFT_OF_LARGE : 0);
    char *base = malloc(size + shift);
    ((void **)(base + shift))[-1] = base;
    return base + shift;
}

static void release(void **address) {
    if (address) free(address[-1]);
}

void pgf90_dealloc03a_i8(int *stat, void *address) { release(address); }
void pgf90_dealloc_mbr03a_i8(int *stat, void *address) { release(address); }
void pgf90_dealloc_poly03_i8(void *descriptor, int *stat, void *address) { release(address); }
void pgf90_auto_dealloc_i8(void *address) { release(address); }
void pgf90_pinned_dealloc03_i8(int *stat, void *address) { DRIVER(cuMemFreeHost)(address); }
void pgf90_man_mod_dealloc03_i8(void *descriptor, void *device_descriptor, int *stat, void *address) { DRIVER(cuMemFree_v2)(address); }
