// Stands in for libsaxpy.so at link time where there is no nvcc. A bundle builds the real one on the GPU node.
int saxpy_kernel(void) { return -1; }
int saxpy_cublas(void) { return -1; }
