// A test double of NVIDIA's runtime, over the stub driver. It follows the OpenACC specification, has NVIDIA's library
// names and entry points, and ends the program where the specification says that a call is an error.
#pragma once
#include "../support/probes.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define FAIL(...) (fprintf(stderr, "NVIDIA double: " __VA_ARGS__), fputc('\n', stderr), exit(3))

enum { DEVICE_NVIDIA = 4, NO_QUEUE = -1 };
enum { MAY_ALLOCATE = 0x100, MAY_FIND = 0x200, TO = 0x400, FROM = 0x800, DELETE = 0x4000, DYNAMIC = 0x20000 };
enum { DATA_REGION = 1, COMPUTE = 3, ENTER_DATA = 4, EXIT_DATA = 5 };

typedef struct { long first, stride, count, extent; } Dimension;

// libaccdevice: the present table.
void use_device(void);
void *data_on(char *host, size_t size, long flags);
void data_off(char *host, size_t size, long flags);
void data_update(char *host, size_t size, long flags);
void *acc_deviceptr(void *host);
int acc_is_present(void *host, size_t size);
void acc_attach(void **link);
void acc_detach(void **link);

// libaccdevaux129: the queues.
void *acc_get_cuda_stream(long queue);
void acc_wait(long queue);
void acc_wait_all(void);

// libacchost: what directives are compiled to.
#define START_ARGUMENTS const char *file, const char *function, int line, int end, int first, int last, long queue, \
    int *device, int *saved, int kind
#define ITEM_ARGUMENTS const char *file, const char *function, void **address, char *host, void **link, long offset, \
    int rank, Dimension *dimensions, long length, void *descriptor, long descriptor_size, int line, const char *name
#define UPDATE_ARGUMENTS const char *file, const char *function, void *unset, char *host, long offset, int rank, \
    Dimension *dimensions, long length, int line, const char *name, long flags, long queue, int device
void __pgi_uacc_dataenterstart2(START_ARGUMENTS);
void __pgi_uacc_dataonb(ITEM_ARGUMENTS, void *type, long flags, long queue, int device);
void __pgi_uacc_attach_asyncf(void **link, long queue, void *descriptor);
void __pgi_uacc_dataenterdone(long queue);
void __pgi_uacc_dataexitstart2(START_ARGUMENTS);
void __pgi_uacc_dataoffb2(ITEM_ARGUMENTS, long flags, long queue, int device);
void __pgi_uacc_dataexitdone(long queue);
void __pgi_uacc_dataupa(UPDATE_ARGUMENTS);
void __pgi_uacc_datadowna(UPDATE_ARGUMENTS);
