// flang calls these in its kernels, but LLVM's host plugin does not supply them. Loops run on one thread.
#include <stdint.h>

int __kmpc_target_init(void) { return -1; }
void __kmpc_target_deinit(void) {}

typedef void Region(int32_t *thread, int32_t *bound_thread, void *shared);

void __kmpc_parallel_60(void *place, int32_t thread, int32_t condition, int32_t threads, int32_t binding, Region *region,
                        void *wrapper, void **arguments, int64_t count) {
    (void)place, (void)condition, (void)threads, (void)binding, (void)wrapper;
    region(&thread, &thread, count > 0 ? *arguments : 0);
}

void __kmpc_distribute_for_static_loop_8u(void *place, void (*iteration)(uint64_t, void *), void *shared, uint64_t count) {
    (void)place;
    for (uint64_t index = 0; index != count; index++) iteration(index, shared);
}
