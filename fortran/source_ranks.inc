! Includes memcpy.inc once for each rank of the source.
#define SOURCE_RANK 0
#define SOURCE_DIMS
#include "memcpy.inc"
#define SOURCE_RANK 1
#define SOURCE_DIMS (:)
#include "memcpy.inc"
#define SOURCE_RANK 2
#define SOURCE_DIMS (:, :)
#include "memcpy.inc"
#define SOURCE_RANK 3
#define SOURCE_DIMS (:, :, :)
#include "memcpy.inc"
#define SOURCE_RANK 4
#define SOURCE_DIMS (:, :, :, :)
#include "memcpy.inc"
#define SOURCE_RANK 5
#define SOURCE_DIMS (:, :, :, :, :)
#include "memcpy.inc"
#define SOURCE_RANK 6
#define SOURCE_DIMS (:, :, :, :, :, :)
#include "memcpy.inc"
#define SOURCE_RANK 7
#define SOURCE_DIMS (:, :, :, :, :, :, :)
#include "memcpy.inc"
