// The entry points that GCC compiles OpenMP's data directives to.
#include "gomp.h"

WRAPPER void __wrap_GOMP_target_data_ext(int device, MAP_LIST) {
    FmirrorDirective region = OPENMP(REGION);
    AROUND(region, REAL(GOMP_target_data_ext)(device, GCC_LIST(region)));
}

WRAPPER void __wrap_GOMP_target_end_data(void) {
    void *pending = fmirror_hook_region_end();
    REAL(GOMP_target_end_data)();
    if (pending) fmirror_hook_done(pending);
}

WRAPPER void __wrap_GOMP_target_update_ext(int device, MAP_LIST, unsigned flags, void **depend) {
    FmirrorDirective update = OPENMP(UPDATE);
    AROUND(update, REAL(GOMP_target_update_ext)(device, GCC_LIST(update), FLAGS, depend));
}

WRAPPER void __wrap_GOMP_target_enter_exit_data(int device, MAP_LIST, unsigned flags, void **depend) {
    FmirrorDirective directive = OPENMP(ENTER);
    if (flags & EXIT_DATA) directive.construct = EXIT;
    AROUND(directive, REAL(GOMP_target_enter_exit_data)(device, GCC_LIST(directive), FLAGS, depend));
}
