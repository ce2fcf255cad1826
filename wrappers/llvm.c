// The entry points that flang compiles OpenMP's device directives to. A data region is an enter and an exit.
#include "wrapper.h"

#define LLVM_DIRECTIVE(construct, count, hosts, sizes, kinds, bases, mappers) \
    {construct, LLVM, (int)device, count, hosts, sizes, kinds, bases, mappers}
#define LLVM_LIST void *where, int64_t device, int32_t count, void **bases, void **hosts, size_t *sizes, int64_t *kinds, \
    void *names, void **mappers
#define LLVM_PASS where, device, count, bases, hosts, sizes, directive.kinds, names, mappers

// A directive with `nowait` is inside its task already. It blocks if fmirror has a share, which comes after the runtime's.
#define LLVM_STANDALONE(name, construct) \
    WRAPPER void __wrap_##name##_mapper(LLVM_LIST) { \
        FmirrorDirective directive = LLVM_DIRECTIVE(construct, count, hosts, sizes, kinds, bases, mappers); \
        AROUND(directive, REAL(name##_mapper)(LLVM_PASS)); \
    } \
    WRAPPER void __wrap_##name##_nowait_mapper(LLVM_LIST, int32_t some, void *list, int32_t others, void *other_list) { \
        FmirrorDirective directive = LLVM_DIRECTIVE(construct, count, hosts, sizes, kinds, bases, mappers); \
        AROUND(directive, pending ? REAL(name##_mapper)(LLVM_PASS) \
                                  : REAL(name##_nowait_mapper)(LLVM_PASS, some, list, others, other_list)); \
    }

LLVM_STANDALONE(__tgt_target_data_begin, ENTER)
LLVM_STANDALONE(__tgt_target_data_end, EXIT)
LLVM_STANDALONE(__tgt_target_data_update, UPDATE)

// Every version of the runtime's record starts like this.
typedef struct {
    uint32_t version, count;
    void **bases, **hosts;
    size_t *sizes;
    int64_t *kinds;
    void *names, **mappers;
} Kernel;

WRAPPER int __wrap___tgt_target_kernel(void *where, int64_t device, int32_t teams, int32_t threads, void *region, Kernel *kernel) {
    FmirrorDirective launch = LLVM_DIRECTIVE(LAUNCH, kernel->count, kernel->hosts, kernel->sizes, kernel->kinds, kernel->bases, kernel->mappers);
    int status;
    AROUND(launch, (kernel->kinds = launch.kinds, status = REAL(__tgt_target_kernel)(where, device, teams, threads, region, kernel)));
    return status;
}

WRAPPER void __wrap___tgt_register_lib(void *binary) { REAL(__tgt_register_lib)(fmirror_hook_images(binary)); }
WRAPPER void __wrap___tgt_unregister_lib(void *binary) { REAL(__tgt_unregister_lib)(fmirror_hook_images(binary)); }
