// The entry points that GCC compiles OpenACC directives to.
#include "wrapper.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

// The flags come inverted, and the lowest says that an `if` clause is false.
#define OPENACC(construct) GCC_DIRECTIVE(construct, GCC_OPENACC, ~flags & 1 ? ON_HOST : ON_CURRENT_DEVICE)

// C cannot pass variable arguments on, so they are gathered, and all these places are passed.
enum { MOST_ARGUMENTS = 64 };
#define FOUR(list, at) list[at], list[at + 1], list[at + 2], list[at + 3]
#define SIXTEEN(list, at) FOUR(list, at), FOUR(list, at + 4), FOUR(list, at + 8), FOUR(list, at + 12)
#define ALL(list) SIXTEEN(list, 0), SIXTEEN(list, 16), SIXTEEN(list, 32), SIXTEEN(list, 48)

typedef struct {
    int values[MOST_ARGUMENTS];
    int count;
} Arguments;

static void gather(Arguments *arguments, va_list *rest, int count) {
    if (arguments->count + count > MOST_ARGUMENTS) {
        fputs("fmirror: a directive waits for too many queues at once; put a wait directive before it\n", stderr);
        exit(1);
    }
    while (count-- > 0) arguments->values[arguments->count++] = va_arg(*rest, int);
}

// How many arguments follow a tag of a launch: its dimensions, its queue, or the queues that it waits for.
static int operands_of(unsigned tag) {
    enum { DIMENSIONS = 1, ASYNC = 2, WAIT = 3, IN_NEXT_ARGUMENT = 0xffff };
    unsigned operand = tag & 0xffff;
    switch (tag >> 28) {
    case DIMENSIONS: return __builtin_popcount(operand);
    case ASYNC: return operand == IN_NEXT_ARGUMENT;
    case WAIT: return (int)operand;
    default: return 0;
    }
}

WRAPPER void __wrap_GOACC_parallel_keyed(int flags, void (*kernel)(void *), MAP_LIST, ...) {
    Arguments arguments = {0};
    va_list rest;
    va_start(rest, kinds);
    for (int tag = 1; tag != 0;) {
        gather(&arguments, &rest, 1);
        tag = arguments.values[arguments.count - 1];
        gather(&arguments, &rest, operands_of(tag));
    }
    va_end(rest);
    FmirrorDirective launch = OPENACC(LAUNCH);
    AROUND(launch, REAL(GOACC_parallel_keyed)(flags, kernel, GCC_LIST(launch), ALL(arguments.values)));
}

WRAPPER void __wrap_GOACC_data_start(int flags, MAP_LIST) {
    FmirrorDirective region = OPENACC(REGION);
    AROUND(region, REAL(GOACC_data_start)(flags, GCC_LIST(region)));
}

WRAPPER void __wrap_GOACC_data_end(void) {
    void *pending = fmirror_hook_region_end();
    REAL(GOACC_data_end)();
    if (pending) fmirror_hook_done(pending);
}

#define STANDALONE(name, construct) \
    WRAPPER void __wrap_##name(int flags, MAP_LIST, int queue, int waits, ...) { \
        FmirrorDirective directive = OPENACC(construct); \
        if (waits == 0) { \
            AROUND(directive, REAL(name)(flags, GCC_LIST(directive), queue, 0)); \
            return; \
        } \
        Arguments arguments = {0}; \
        va_list rest; \
        va_start(rest, waits); \
        gather(&arguments, &rest, waits); \
        va_end(rest); \
        AROUND(directive, REAL(name)(flags, GCC_LIST(directive), queue, waits, ALL(arguments.values))); \
    }

STANDALONE(GOACC_update, UPDATE)
STANDALONE(GOACC_enter_data, ENTER)
STANDALONE(GOACC_exit_data, EXIT)
