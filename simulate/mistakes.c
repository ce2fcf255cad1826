// What a simulation cannot run, with the remedy.
#define _GNU_SOURCE
#include "driver_function.h"

#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ucontext.h>
#include <unistd.h>

static _Thread_local volatile int is_in_kernel;
static struct sigaction previous;

static void stop(const char *message) {
    if (write(STDERR_FILENO, message, strlen(message)) < 0) abort();
    _exit(1);
}

static int is_at_address_zero(const ucontext_t *context) {
#if defined(__x86_64__)
    return context->uc_mcontext.gregs[REG_RIP] == 0;
#elif defined(__aarch64__)
    return context->uc_mcontext.pc == 0;
#else
    return !context;
#endif
}

static void on_fault(int number, siginfo_t *fault, void *context) {
    if (is_in_kernel && !fault->si_addr && is_at_address_zero(context))
        stop("fmirror-simulate: a kernel called a type-bound procedure through an empty slot, which a GPU reports as an illegal "
             "instruction; use select type in the kernel, and call each type's procedure by its name\n");
    // The instruction faults again, for the program's own handler.
    sigaction(number, &previous, NULL);
}

// The Fortran runtime sets its handlers after this library is loaded, so this waits for the first kernel.
static void catch_faults(void) { sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO}, &previous); }

void run_kernel(void (*kernel)(void *), void *arguments) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, catch_faults);
    is_in_kernel = 1;
    kernel(arguments);
    is_in_kernel = 0;
}

// A program calls this at its start if it holds code for a GPU.
void GOMP_offload_register_ver(void) {
    stop("fmirror-simulate: the program was built for a real GPU, whose code cannot run here; compile and link it with -foffload=disable\n");
}

__attribute__((constructor)) static void check_plugin(void) {
    if (getenv("FMIRROR_SIMULATED") && !dlopen("libgomp-plugin-nvptx.so.1", RTLD_LAZY))
        stop("fmirror-simulate: libgomp's plugin for NVIDIA is missing, and it keeps the separate memory; "
             "install it (libgomp-plugin-nvptx1 on Debian and Ubuntu, libgomp-offload-nvptx on Fedora)\n");
}
