// What the suite cannot reach through gfortran: nvfortran's deallocations, its queue numbers, and items in forms never seen.
#include "double.h"

#include <fmirror.h>

#define CHECK(holds) ((holds) ? (void)0 : FAIL("line %d: %s", __LINE__, #holds))

void *nvf_allocate(size_t size);
void pgf90_dealloc03a_i8(int *stat, void *address), pgf90_dealloc_mbr03a_i8(int *stat, void *address);
void pgf90_dealloc_poly03_i8(void *descriptor, int *stat, void *address), pgf90_auto_dealloc_i8(void *address);
void pgf90_pinned_dealloc03_i8(int *stat, void *address), pgf90_man_mod_dealloc03_i8(void *, void *, int *stat, void *address);

static FmirrorObject numbers(double *first, long count) {
    return (FmirrorObject){(size_t)first, fmirror_type_plain(8), 8, 1, {1}, {count}, {8}};
}

static int is_present(FmirrorObject object) {
    int32_t present;
    CHECK(fmirror_is_present(&object, &present) == 0);
    return present;
}

static void deallocate(void *address, int way) {
    if (way == 0) pgf90_dealloc03a_i8(NULL, address);
    if (way == 1) pgf90_dealloc_mbr03a_i8(NULL, address);
    if (way == 2) pgf90_dealloc_poly03_i8(NULL, NULL, address);
    if (way == 3) pgf90_auto_dealloc_i8(address);
}

static void frees_are_seen(long count, int way) {
    double *array = nvf_allocate(8 * count), *next = nvf_allocate(8 * count);
    FmirrorObject tail = numbers(array + count - 2, 2), neighbour = numbers(next, count);
    next[0] = 5;
    CHECK(fmirror_copyin(&tail, NULL) == 0 && fmirror_copyin(&neighbour, NULL) == 0);
    next[0] = 0;
    deallocate(array, way);
    CHECK(!is_present(tail) && !acc_is_present((void *)tail.address, 8));
    CHECK(fmirror_copyout(&neighbour, NULL) == 0 && next[0] == 5);
    deallocate(next, way);
}

static void frees_of_cuda_fortran_are_seen(void) {
    double *pinned, *managed;
    CHECK(DRIVER(cuMemHostAlloc)(&pinned, 64, 0) == 0 && DRIVER(cuMemAllocManaged)(&managed, 64, 1) == 0);
    FmirrorObject objects[] = {numbers(pinned, 8), numbers(managed, 8)};
    CHECK(fmirror_copyin(&objects[0], NULL) == 0 && fmirror_copyin(&objects[1], NULL) == 0);
    pgf90_pinned_dealloc03_i8(NULL, pinned);
    CHECK(!is_present(objects[0]) && is_present(objects[1]));
    pgf90_man_mod_dealloc03_i8(NULL, NULL, NULL, managed);
    CHECK(!is_present(objects[1]));
}

static void the_default_queue_has_a_negative_number(void) {
    double value = 1;
    FmirrorObject object = numbers(&value, 1);
    CHECK(fmirror_copyin(&object, NULL) == 0);
    value = 2;
    CHECK(fmirror_update_device(&object, &(FmirrorOptions){.is_async = 1, .queue = -4}) == 0);
    CHECK(*(double *)acc_deviceptr(&value) == 1);
    acc_wait(-4);
    CHECK(*(double *)acc_deviceptr(&value) == 2);
    CHECK(fmirror_delete(&object, NULL) == 0);
}

// The second record is named by an index, which no compiled program has shown.
static void an_unread_item_is_passed_on(void) {
    struct { double *target, value; } records[2] = {0};
    uint64_t type;
    CHECK(fmirror_type_new("record", sizeof *records, &type) == 0);
    CHECK(fmirror_type_add_pointer(type, "target", 0, fmirror_type_plain(8), FMIRROR_NO_COUNT) == 0);
    FmirrorObject object = {(size_t)records, type, sizeof *records, 1, {1}, {2}, {sizeof *records}};
    CHECK(fmirror_copyin(&object, NULL) == 0);
    records[0].value = records[1].value = 7;
    __pgi_uacc_dataupa("", "", NULL, (char *)records, 0, 1, &(Dimension){1, 1, 1, 2}, sizeof *records, -1, "", TO, NO_QUEUE, 1);
    CHECK(fmirror_copyout(&object, NULL) == 0 && records[0].value == 0 && records[1].value == 7);
}

int main(void) {
    for (int way = 0; way < 4; way++) frees_are_seen(10, way), frees_are_seen(100000, way);
    pgf90_dealloc_mbr03a_i8(NULL, NULL);
    frees_of_cuda_fortran_are_seen();
    the_default_queue_has_a_negative_number();
    an_unread_item_is_passed_on();
    puts("all held");
}
