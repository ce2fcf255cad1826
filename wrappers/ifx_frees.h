// ifx's allocator. With OpenMP it does not use malloc, so the size of an allocation is noted when it is made.
// The references are weak, since every program has these wrappers. Other calls bring in the file that defines them.
#pragma once
#include "wrapper.h"

// Only the routines whose names end in `_handle` have the last argument.
#define IFX_ALLOCATE(name) \
    __attribute__((weak)) int __real_##name(size_t size, void **address, int flags, void *allocator); \
    WRAPPER int __wrap_##name(size_t size, void **address, int flags, void *allocator) { \
        int status = __real_##name(size, address, flags, allocator); \
        if (status == 0) fmirror_hook_allocated(*address, size); \
        return status; \
    }

// With either flag the routine frees nothing.
enum { IFX_NOT_DEALLOCATABLE = 0x4, IFX_KEEPS = 0x800 };

#define IFX_DEALLOCATE(name, keeps) \
    __attribute__((weak)) int __real_##name(void *address, int flags, void *allocator); \
    WRAPPER int __wrap_##name(void *address, int flags, void *allocator) { \
        if (!(flags & (keeps))) fmirror_hook_deallocate(address, SIZE_NOTED); \
        return __real_##name(address, flags, allocator); \
    }

IFX_ALLOCATE(for_allocate)
IFX_ALLOCATE(for_allocate_handle)
IFX_ALLOCATE(for_alloc_allocatable)
IFX_ALLOCATE(for_alloc_allocatable_handle)
IFX_DEALLOCATE(for_deallocate, IFX_NOT_DEALLOCATABLE)
IFX_DEALLOCATE(for_deallocate_handle, IFX_NOT_DEALLOCATABLE)
IFX_DEALLOCATE(for_dealloc_allocatable, IFX_NOT_DEALLOCATABLE | IFX_KEEPS)
IFX_DEALLOCATE(for_dealloc_allocatable_handle, IFX_NOT_DEALLOCATABLE | IFX_KEEPS)
