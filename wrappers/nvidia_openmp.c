// The entry points that nvfortran compiles OpenMP's map and motion clauses to.
#include "nvidia.h"

NVIDIA_START(__nvomp_dataenterstart, 0)
NVIDIA_ON(__nvomp_dataon)
NVIDIA_DONE(__nvomp_dataenterdone)
NVIDIA_START(__nvomp_dataexitstart, 1)
NVIDIA_OFF(__nvomp_dataoff)
NVIDIA_DONE(__nvomp_dataexitdone)
NVIDIA_UPDATE(__nvomp_datadown, ITEM_DOWN)
// This name was not seen, but follows from the last.
NVIDIA_UPDATE(__nvomp_dataup, ITEM_UP)
