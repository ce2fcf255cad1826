! Includes type.inc once for each type that mirror_allocate takes.
#define TYPE_SPEC integer(int8)
#define TYPE_NAME integer_int8
#include "type.inc"
#define TYPE_SPEC integer(int16)
#define TYPE_NAME integer_int16
#include "type.inc"
#define TYPE_SPEC integer(int32)
#define TYPE_NAME integer_int32
#include "type.inc"
#define TYPE_SPEC integer(int64)
#define TYPE_NAME integer_int64
#include "type.inc"
#define TYPE_SPEC real(real32)
#define TYPE_NAME real_real32
#include "type.inc"
#define TYPE_SPEC real(real64)
#define TYPE_NAME real_real64
#include "type.inc"
#define TYPE_SPEC complex(real32)
#define TYPE_NAME complex_real32
#include "type.inc"
#define TYPE_SPEC complex(real64)
#define TYPE_NAME complex_real64
#include "type.inc"
#define TYPE_SPEC logical(c_bool)
#define TYPE_NAME logical_c_bool
#include "type.inc"
#define TYPE_SPEC logical(int32)
#define TYPE_NAME logical_int32
#include "type.inc"
#define TYPE_SPEC logical(int64)
#define TYPE_NAME logical_int64
#include "type.inc"
