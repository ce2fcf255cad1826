// libfmirror_wrappers.a, for link lines from before fmirror intercepted calls by itself. They have a `--wrap=f` for each
// function below, so each needs a __wrap_f. It only calls f.
//
// Each runtime's wrappers are compiled into an object of their own, so that a program imports only what it uses:
// fmirror judges from the imports where its kernels run.
#include <stddef.h>

#define EIGHT(each, row) each(row##0), each(row##1), each(row##2), each(row##3), each(row##4), each(row##5), each(row##6), each(row##7)
#define ALL(each) EIGHT(each, a), EIGHT(each, b), EIGHT(each, c), EIGHT(each, d), EIGHT(each, e), EIGHT(each, f), \
    EIGHT(each, g), EIGHT(each, h), EIGHT(each, i)
#define DECLARED(name) size_t name
#define PASSED(name) name

// A wrapper of the program's own takes precedence.
#define WRAPPER __attribute__((weak, visibility("hidden")))

// It passes on more words than any call has.
typedef size_t Function(size_t, ...);
#define FORWARD(name, real) WRAPPER size_t __wrap_##name(ALL(DECLARED)) { return (real)(ALL(PASSED)); }
#define OPTIONAL(name) __attribute__((weak)) Function __real_##name; FORWARD(name, __real_##name)

#ifdef FREES
// Every program has this object. A static library with directives may come later on the link line, and the linker does not
// go back for the other objects. So their wrappers are here too, and find their functions at run time.
Function *fmirror_hook_entry_point(const char *name);
#define WRAP(name) static Function *_Atomic found_##name; \
    FORWARD(name, found_##name ? found_##name : (found_##name = fmirror_hook_entry_point(#name)))

void __real_free(void *address), *__real_realloc(void *address, size_t size);
WRAPPER void __wrap_free(void *address) { __real_free(address); }
WRAPPER void *__wrap_realloc(void *address, size_t size) { return __real_realloc(address, size); }

OPTIONAL(for_allocate) OPTIONAL(for_allocate_handle) OPTIONAL(for_alloc_allocatable) OPTIONAL(for_alloc_allocatable_handle)
OPTIONAL(for_deallocate) OPTIONAL(for_deallocate_handle) OPTIONAL(for_dealloc_allocatable) OPTIONAL(for_dealloc_allocatable_handle)
OPTIONAL(pgf90_dealloc03a_i8) OPTIONAL(pgf90_dealloc_mbr03a_i8) OPTIONAL(pgf90_dealloc_poly03_i8) OPTIONAL(pgf90_dealloc_poly_mbr03_i8)
OPTIONAL(pgf90_auto_dealloc_i8) OPTIONAL(pgf90_dealloc03ma_i8) OPTIONAL(pgf90_dealloc_mbr03ma_i8) OPTIONAL(pgf90_man_dealloc03_i8)
OPTIONAL(pgf90_man_dealloc_mbr03_i8) OPTIONAL(pgf90_man_mod_dealloc03_i8) OPTIONAL(pgf90_man_auto_dealloc_i8)
OPTIONAL(pgf90_pinned_dealloc03_i8)
#elif defined NVIDIA_OPENACC || defined NVIDIA_OPENMP
// Some versions of NVIDIA's runtime may lack one of these.
#define WRAP OPTIONAL
#else
#define WRAP(name) Function __real_##name; FORWARD(name, __real_##name)
#endif

#if defined FREES || defined GCC_OPENACC
WRAP(GOACC_parallel_keyed) WRAP(GOACC_data_start) WRAP(GOACC_data_end) WRAP(GOACC_update) WRAP(GOACC_enter_data) WRAP(GOACC_exit_data)
#endif

#if defined FREES || defined GCC_DATA
WRAP(GOMP_target_data_ext) WRAP(GOMP_target_end_data) WRAP(GOMP_target_update_ext) WRAP(GOMP_target_enter_exit_data)
#endif

#if defined FREES || defined GCC_TARGET
WRAP(GOMP_target_ext)
#endif

#if defined FREES || defined LLVM
WRAP(__tgt_target_kernel) WRAP(__tgt_register_lib) WRAP(__tgt_unregister_lib)
WRAP(__tgt_target_data_begin_mapper) WRAP(__tgt_target_data_end_mapper) WRAP(__tgt_target_data_update_mapper)
WRAP(__tgt_target_data_begin_nowait_mapper) WRAP(__tgt_target_data_end_nowait_mapper) WRAP(__tgt_target_data_update_nowait_mapper)
#endif

#if defined FREES || defined NVIDIA_OPENACC
WRAP(__pgi_uacc_dataenterstart2) WRAP(__pgi_uacc_dataonb) WRAP(__pgi_uacc_attach_asyncf) WRAP(__pgi_uacc_dataenterdone)
WRAP(__pgi_uacc_dataexitstart2) WRAP(__pgi_uacc_dataoffb2) WRAP(__pgi_uacc_dataexitdone) WRAP(__pgi_uacc_dataupa) WRAP(__pgi_uacc_datadowna)
#endif

#if defined FREES || defined NVIDIA_OPENMP
WRAP(__nvomp_dataenterstart) WRAP(__nvomp_dataon) WRAP(__nvomp_dataenterdone) WRAP(__nvomp_dataexitstart) WRAP(__nvomp_dataoff)
WRAP(__nvomp_dataexitdone) WRAP(__nvomp_dataup) WRAP(__nvomp_datadown)
#endif
