// Times the example's kernel against the same one over a hand-made table of pointers. pointer_table.f90 calls it.
#include "fill.cu"

#include <algorithm>
#include <vector>

struct Entry { double *f, energy; int lower[2], extent[2]; };

__global__ void make_table(basis *x, Entry *table) {
    const auto &one = x->b(blockIdx.x + 1);
    table[blockIdx.x] = {&one.f(lbound(one.f, 1), lbound(one.f, 2)), one.energy, {int(lbound(one.f, 1)), int(lbound(one.f, 2))},
                         {int(size(one.f, 1)), int(size(one.f, 2))}};
}

__global__ void table_kernel(const Entry *table) {
    const Entry one = table[blockIdx.x];
    for (int k = 0; k < one.extent[1]; k++)
        for (int j = threadIdx.x; j < one.extent[0]; j += blockDim.x)
            one.f[j + std::size_t(k) * one.extent[0]] = one.energy * (j + one.lower[0]) + (k + one.lower[1]);
}

// As the first, but every access starts at the root.
__global__ void unhoisted_kernel(basis *x) {
    const int i = blockIdx.x + 1;
    for (auto k = lbound(x->b(i).f, 2); k <= ubound(x->b(i).f, 2); k++)
        for (auto j = lbound(x->b(i).f, 1) + threadIdx.x; j <= ubound(x->b(i).f, 1); j += blockDim.x)
            x->b(i).f(j, k) = x->b(i).energy * j + k;
}

extern "C" int compare(basis *x, int orbitals) {
    Entry *table;
    cudaEvent_t start, end;
    cudaMalloc(&table, orbitals * sizeof *table);
    cudaEventCreate(&start);
    cudaEventCreate(&end);
    make_table<<<orbitals, 1>>>(x, table);
    std::vector<float> times[3];
    for (int round = 0; round < 3 * 51; round++) {
        cudaEventRecord(start);
        if (round % 3 == 0) table_kernel<<<orbitals, 256>>>(table);
        if (round % 3 == 1) unhoisted_kernel<<<orbitals, 256>>>(x);
        if (round % 3 == 2) fill_kernel<<<orbitals, 256>>>(x);
        cudaEventRecord(end);
        cudaEventSynchronize(end);
        cudaEventElapsedTime(&times[round % 3].emplace_back(), start, end);
    }
    for (auto &some : times) std::sort(some.begin(), some.end());
    printf("%7d orbitals: table %.4f ms, header %.4f ms, from the root at each access %.4f ms\n", orbitals, times[0][25], times[2][25], times[1][25]);
    cudaFree(table);
    return cudaDeviceSynchronize();
}
