// The entry points that GCC compiles OpenACC directives to. REAL(name) gives the function behind a wrapper.
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#define MAP_LIST size_t count, void **hosts, size_t *sizes, unsigned short *kinds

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
    fmirror_hook_directive(count, hosts, sizes, kinds);
    REAL(GOACC_parallel_keyed)(flags, kernel, count, hosts, sizes, kinds, ALL(arguments.values));
}

WRAPPER void __wrap_GOACC_data_start(int flags, MAP_LIST) {
    fmirror_hook_directive(count, hosts, sizes, kinds);
    REAL(GOACC_data_start)(flags, count, hosts, sizes, kinds);
}

WRAPPER void __wrap_GOACC_update(int flags, MAP_LIST, int queue, int waits, ...) {
    Arguments arguments = {0};
    va_list rest;
    va_start(rest, waits);
    gather(&arguments, &rest, waits);
    va_end(rest);
    fmirror_hook_directive(count, hosts, sizes, kinds);
    REAL(GOACC_update)(flags, count, hosts, sizes, kinds, queue, waits, ALL(arguments.values));
}
