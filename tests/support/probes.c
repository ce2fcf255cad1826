#include "probes.h"

#include <dlfcn.h>
#include <stdio.h>
#include <unistd.h>

void *driver_function(const char *name) {
    void *driver = dlopen("libcuda.so.1", RTLD_NOW);
    return driver ? dlsym(driver, name) : NULL;
}

long stub_probe(const char *name) {
    long (*probe)(void) = (long (*)(void))driver_function(name);
    return probe ? probe() : -1;
}

long resident_kib(void) {
    long pages = 0;
    FILE *file = fopen("/proc/self/statm", "r");
    if (fscanf(file, "%*d %ld", &pages) != 1) pages = -1;
    fclose(file);
    return pages * (sysconf(_SC_PAGESIZE) / 1024);
}
