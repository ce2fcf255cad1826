! One source for every way of running a kernel. Without either macro, a kernel is host code that is
! handed the device copy, which the stub driver keeps in ordinary memory.
#if defined(OPENACC_KERNELS)
#define KERNEL(object) !$acc parallel num_gangs(1) present(object)
#define KERNEL_WITH(object, result) !$acc parallel num_gangs(1) present(object) copy(result)
#define END_KERNEL !$acc end parallel
#elif defined(OPENMP_KERNELS)
#define KERNEL(object) !$omp target
#define KERNEL_WITH(object, result) !$omp target map(tofrom: result)
#define END_KERNEL !$omp end target
#else
#define HOST_CODE_KERNELS
#define KERNEL(object)
#define KERNEL_WITH(object, result)
#define END_KERNEL
#endif
#ifdef HOST_CODE_KERNELS
#define VIEW(view, object) call c_f_pointer(mirror_deviceptr(object), view)
#else
#define VIEW(view, object) view => object
#endif
