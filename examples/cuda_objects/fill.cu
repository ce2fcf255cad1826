// Fills every array of a mirror. Without nvcc it is plain C++, and runs on the host.
#include "orbitals.h"

// One of `threads` threads that share the orbital i.
FMIRROR_ANYWHERE void fill_orbital(basis *x, int i, int thread, int threads) {
    const auto f = x->b(i).f;
    const double energy = x->b(i).energy;
    for (auto k = lbound(f, 2); k <= ubound(f, 2); k++)
        for (auto j = lbound(f, 1) + thread; j <= ubound(f, 1); j += threads) f(j, k) = energy * j + k;
}

#ifdef __CUDACC__
__global__ void fill_kernel(basis *x) { fill_orbital(x, blockIdx.x + 1, threadIdx.x, blockDim.x); }

extern "C" int fill(basis *x, int orbitals) {
    fill_kernel<<<orbitals, 256>>>(x);
    return cudaDeviceSynchronize();
}
#else
extern "C" int fill(basis *x, int orbitals) {
    for (int i = 1; i <= orbitals; i++) fill_orbital(x, i, 0, 1);
    return 0;
}
#endif
