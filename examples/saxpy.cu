// y = y + a*x twice over: as a CUDA kernel, and through cuBLAS. cuda_interop.f90 calls both.
#include <cublas_v2.h>

__global__ void saxpy(int n, float a, const float *x, float *y) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) y[i] += a * x[i];
}

extern "C" int saxpy_kernel(int n, float a, const float *x, float *y) {
    saxpy<<<(n + 255) / 256, 256>>>(n, a, x, y);
    return cudaGetLastError();
}

extern "C" int saxpy_cublas(int n, float a, const float *x, float *y) {
    static cublasHandle_t handle;
    int status = handle ? 0 : cublasCreate(&handle);
    return status ? status : cublasSaxpy(handle, n, &a, x, 1, y, 1);
}
