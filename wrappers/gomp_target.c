// The entry point that GCC compiles an OpenMP target region to.
#include "gomp.h"

WRAPPER void __wrap_GOMP_target_ext(int device, void (*kernel)(void *), MAP_LIST, unsigned flags, void **depend, void **arguments) {
    FmirrorDirective launch = OPENMP(LAUNCH);
    AROUND(launch, REAL(GOMP_target_ext)(device, kernel, GCC_LIST(launch), FLAGS, depend, arguments));
}
