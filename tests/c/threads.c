// A look-up returns while another thread's transfer is under way, and packing threads keep to the affinity mask.
#define _GNU_SOURCE
#include "node.h"

#include <dirent.h>
#include <pthread.h>
#include <sched.h>
#include <unistd.h>

enum { LENGTH = 1 << 20 };
static long large[LENGTH], small[4];
static int look_ups;

static void *look_up(void *unused) {
    CHECK(device_address(LONGS(small, 4)));
    look_ups++;
    return unused;
}

// Runs inside a copy, so it would deadlock if the transfer held what a look-up needs.
static void during_copy(void) {
    pthread_t other;
    pthread_create(&other, NULL, look_up, NULL);
    pthread_join(other, NULL);
}

static int count_sleeping_threads(const cpu_set_t *allowed) {
    int sleeping = 0;
    DIR *tasks = opendir("/proc/self/task");
    for (struct dirent *task; (task = readdir(tasks));) {
        cpu_set_t mask;
        char path[300], state = 0;
        if (sched_getaffinity(atoi(task->d_name), sizeof mask, &mask) || task->d_name[0] == '.') continue;
        CHECK(CPU_EQUAL(&mask, allowed));
        snprintf(path, sizeof path, "/proc/self/task/%s/stat", task->d_name);
        FILE *file = fopen(path, "r");
        sleeping += file && fscanf(file, "%*d (fmirror-%*d) %c", &state) == 1 && state == 'S';
        if (file) fclose(file);
    }
    closedir(tasks);
    return sleeping;
}

int main(void) {
    cpu_set_t allowed;
    CPU_ZERO(&allowed);
    CPU_SET(sched_getcpu(), &allowed);
    CHECK(!sched_setaffinity(0, sizeof allowed, &allowed) && !setenv("FMIRROR_THREADS", "4", 1));
    alarm(60);
    OK(fmirror_copyin(LONGS(small, 4), NULL));
    ((void (*)(void (*)(void)))driver_function("stub_on_copy"))(during_copy);
    OK(fmirror_copyin(LONGS(large, LENGTH), NULL));
    OK(fmirror_update_device(LONGS(large, LENGTH), NULL));
    OK(fmirror_copyout(LONGS(large, LENGTH), NULL));
    CHECK(look_ups >= 3);
    while (count_sleeping_threads(&allowed) < 3) usleep(1000);
    return 0;
}
