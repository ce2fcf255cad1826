// What GCC's entry points for OpenMP share.
#pragma once
#include "wrapper.h"

enum { NOWAIT = 1, EXIT_DATA = 2 };

#define OPENMP(construct) GCC_DIRECTIVE(construct, GCC_OPENMP, device)
// fmirror's share of a directive comes after the runtime's, which therefore must not be deferred.
#define FLAGS (pending ? flags & ~NOWAIT : flags)
