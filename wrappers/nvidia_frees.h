// The routines that nvfortran compiles deallocations to. Device arrays are never mirrored, so theirs are left out.
#pragma once
#include "nvidia.h"

// The reference is weak, since every program has these wrappers.
#define NVIDIA_DEALLOCATE(routine, address, size) \
    __attribute__((weak)) Word __real_pgf90_##routine##_i8(WORDS); \
    WRAPPER Word __wrap_pgf90_##routine##_i8(WORDS) { \
        fmirror_hook_deallocate((void *)address, size); \
        return __real_pgf90_##routine##_i8(PASS_WORDS); \
    }

NVIDIA_DEALLOCATE(dealloc03a, w2, SIZE_FROM_HEADER)
NVIDIA_DEALLOCATE(dealloc_mbr03a, w2, SIZE_FROM_HEADER)
NVIDIA_DEALLOCATE(dealloc_poly03, w3, SIZE_FROM_HEADER)
NVIDIA_DEALLOCATE(dealloc_poly_mbr03, w3, SIZE_FROM_HEADER)
NVIDIA_DEALLOCATE(auto_dealloc, w1, SIZE_FROM_HEADER)
NVIDIA_DEALLOCATE(dealloc03ma, w2, SIZE_UNKNOWN)
NVIDIA_DEALLOCATE(dealloc_mbr03ma, w2, SIZE_UNKNOWN)
NVIDIA_DEALLOCATE(man_dealloc03, w2, SIZE_UNKNOWN)
NVIDIA_DEALLOCATE(man_dealloc_mbr03, w2, SIZE_UNKNOWN)
NVIDIA_DEALLOCATE(man_mod_dealloc03, w4, SIZE_UNKNOWN)
NVIDIA_DEALLOCATE(man_auto_dealloc, w1, SIZE_UNKNOWN)
NVIDIA_DEALLOCATE(pinned_dealloc03, w2, SIZE_UNKNOWN)
