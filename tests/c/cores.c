// The packing threads run on the cores that the process was given, however OpenMP has bound the thread that made them.
#define _GNU_SOURCE
#include "node.h"

#include <dirent.h>
#include <omp.h>
#include <sched.h>
#include <string.h>
#include <unistd.h>

enum { SKIPPED = 77 };

// Counts the packing threads, each of which must have exactly `cores` cores.
static int packing_threads(int cores) {
    int count = 0;
    DIR *tasks = opendir("/proc/self/task");
    for (struct dirent *task; (task = readdir(tasks));) {
        char path[300], name[16] = "";
        snprintf(path, sizeof path, "/proc/self/task/%s/comm", task->d_name);
        FILE *file = task->d_name[0] == '.' ? NULL : fopen(path, "r");
        if (!file) continue;
        int packs = fgets(name, sizeof name, file) && !strncmp(name, "fmirror-", 8);
        fclose(file);
        cpu_set_t set;
        if (packs) count++, CHECK(sched_getaffinity(atoi(task->d_name), sizeof set, &set) == 0 && CPU_COUNT(&set) == cores);
    }
    closedir(tasks);
    return count;
}

// With the argument `cores`, it starts again on that many, with bound threads.
int main(int count, char **arguments) {
    int cores = atoi(arguments[1]);
    cpu_set_t set;
    CHECK(sched_getaffinity(0, sizeof set, &set) == 0);
    if (count == 2) {
        for (int core = 0; CPU_COUNT(&set) > cores; core++) CPU_CLR(core, &set);
        if (CPU_COUNT(&set) < cores) return SKIPPED;
        CHECK(sched_setaffinity(0, sizeof set, &set) == 0 && setenv("OMP_PROC_BIND", "true", 1) == 0);
        return execl("/proc/self/exe", arguments[0], arguments[1], "again", NULL);
    }
    CHECK(CPU_COUNT(&set) == 1 && omp_get_num_places() == cores);
    static double values[1 << 17];
    FmirrorObject object = {(size_t)values, fmirror_type_plain(8), 8, 1, {1}, {1 << 17}, {8}};
    values[9] = 4;
    OK(fmirror_copyin(&object, NULL));
    values[9] = 0;
    OK(fmirror_copyout(&object, NULL));
    CHECK(values[9] == 4);
    // A thread names itself once it runs.
    int expected = getenv("FMIRROR_THREADS") ? atoi(getenv("FMIRROR_THREADS")) - 1 : cores - 1;
    for (int tries = 0; tries < 500 && packing_threads(cores) < expected; tries++) usleep(10000);
    CHECK(packing_threads(cores) == expected);
}
