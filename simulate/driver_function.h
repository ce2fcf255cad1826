// Calls into the driver that is loaded, which is the stub.
#include <dlfcn.h>

// Every argument of these calls fits one integer register.
#define DRIVER(name) ((int (*)())dlsym(dlopen("libcuda.so.1", RTLD_NOW), #name))

// Runs a kernel, and names a call through a null procedure pointer in it.
void run_kernel(void (*kernel)(void *), void *arguments);
