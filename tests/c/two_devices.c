// A whole round trip on one device finishes while a transfer on another is under way.
#include "node.h"

#include <openacc.h>
#include <pthread.h>
#include <unistd.h>

enum { LENGTH = 1 << 20 };
static long first[LENGTH], second[LENGTH];
static int round_trips;

static void *round_trip_on_device_1(void *unused) {
    acc_set_device_num(1, acc_device_nvidia);
    second[9] = 7;
    OK(fmirror_copyin(LONGS(second, LENGTH), NULL));
    second[9] = 0;
    OK(fmirror_copyout(LONGS(second, LENGTH), NULL));
    CHECK(second[9] == 7);
    round_trips++;
    return unused;
}

// Runs inside each driver call for device 0, so it would deadlock if the devices shared a lock or their packing threads.
static void during_call(void) {
    pthread_t other;
    pthread_create(&other, NULL, round_trip_on_device_1, NULL);
    pthread_join(other, NULL);
}

int main(void) {
    CHECK(!setenv("FMIRROR_THREADS", "2", 1));
    alarm(30);
    acc_set_device_num(0, acc_device_nvidia);
    OK(fmirror_create(LONGS(first, LENGTH), NULL));
    void (*on_call)(void (*)(void)) = driver_function("stub_on_call");
    on_call(during_call);
    OK(fmirror_update_device(LONGS(first, LENGTH), NULL));
    on_call(NULL);
    CHECK(round_trips > 3);
    OK(fmirror_delete(LONGS(first, LENGTH), NULL));
    return 0;
}
