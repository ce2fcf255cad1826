// What the wrappers of NVIDIA's entry points share. No header declares those, and their arguments were read from compiled
// programs. So each wrapper passes on more words than any call was seen to have, and changes none.
#pragma once

// The references are weak, so that a program still links with a version of the runtime that lacks one of these.
#ifndef REAL
#define REAL(name) ({ \
    extern __attribute__((weak)) __typeof__(__wrap_##name) __real_##name; \
    __real_##name; \
})
#endif
#include "wrapper.h"

typedef intptr_t Word;

#define WORDS Word w1, Word w2, Word w3, Word w4, Word w5, Word w6, Word w7, Word w8, Word w9, Word w10, \
    Word w11, Word w12, Word w13, Word w14, Word w15, Word w16, Word w17, Word w18, Word w19, Word w20
#define PASS_WORDS w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12, w13, w14, w15, w16, w17, w18, w19, w20

// One variable of a directive. src/hooks/nvidia.rs describes this record and the functions.
typedef struct {
    enum { ITEM_ON, ITEM_OFF, ITEM_UP, ITEM_DOWN, ITEM_ATTACH } action;
    int rank;
    Word host, link, dimensions, element_length, flags;
} FmirrorItem;

void fmirror_hook_nvidia_start(int kind, int is_exit);
int fmirror_hook_nvidia_item(const FmirrorItem *item);
void fmirror_hook_nvidia_done(void);

#define NVIDIA_START(name, is_exit) \
    WRAPPER Word __wrap_##name(WORDS) { \
        fmirror_hook_nvidia_start((int)w10, is_exit); \
        return REAL(name)(PASS_WORDS); \
    }

#define NVIDIA_DONE(name) \
    WRAPPER Word __wrap_##name(WORDS) { \
        Word result = REAL(name)(PASS_WORDS); \
        fmirror_hook_nvidia_done(); \
        return result; \
    }

#define NVIDIA_ITEM(name, ...) \
    WRAPPER Word __wrap_##name(WORDS) { \
        FmirrorItem item = {__VA_ARGS__}; \
        return fmirror_hook_nvidia_item(&item) ? REAL(name)(PASS_WORDS) : 0; \
    }

#define NVIDIA_ON(name) NVIDIA_ITEM(name, ITEM_ON, (int)w7, w4, w5, w8, w9, w15)
#define NVIDIA_OFF(name) NVIDIA_ITEM(name, ITEM_OFF, (int)w7, w4, w5, w8, w9, w14)
#define NVIDIA_UPDATE(name, action) NVIDIA_ITEM(name, action, (int)w6, w4, 0, w7, w8, w11)
