! The procedures for one rank.
#if defined(DECODERS)
#include "decoders.inc"
#elif !defined(ALLOCATIONS)
#include "calls.inc"
#elif RANK > 0
#include "types.inc"
#endif
#undef RANK
#undef DIMS
#undef FIRST
#undef BOUNDS
