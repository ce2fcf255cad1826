// Fails each driver call of each verb in turn. Nothing may crash, hang or leak, and a retry must give the right result.
#include "node.h"

#ifdef _OPENACC
#include <openacc.h>
#endif
#include <sys/wait.h>
#include <unistd.h>

enum { LENGTH = 70000, FINISHED = 42 };
enum { COPYIN, CREATE, UPDATE_DEVICE, ATTACH, UPDATE_HOST, SECTION, SCALAR, COPYOUT, DELETE, DELETE_PART, MEMCPY,
       OVERLAPPING_MEMCPY, ALLOCATE, DEALLOCATE, SYNC_DEVICE, SYNC_HOST, QUEUED, WAIT, COMPARE, VERBS };

static long first[LENGTH], second[LENGTH], extra[LENGTH];
static Node leaf = {.count = {LENGTH}, .data = {second}}, root = {.count = {LENGTH, LENGTH}, .data = {first}, .next = {&leaf}};
static uint64_t type;
static void *scratch;

static long on_device(long *element) { return *(long *)device_address(LONGS(element, 1)); }

// Whether a runtime's present table, if there is one, says of the root and the first array what is expected.
static int table_says(int present) {
#ifdef _OPENACC
    return acc_is_present(&root, sizeof root) == present && acc_is_present(first, sizeof first) == present;
#else
    return !device_address(LONGS(first, LENGTH)) == !present;
#endif
}

static void prepare(int verb) {
    first[2] = 1, second[2] = 2, extra[2] = 3;
    if (verb > CREATE) OK(fmirror_copyin(NODE(type, &root), NULL));
    if (verb == UPDATE_DEVICE || verb == ATTACH) root.data[1] = extra;
    if (verb == DEALLOCATE) OK(fmirror_allocate(8, LENGTH, &scratch));
    if (verb == SYNC_DEVICE) OK(fmirror_sync_host(NODE(type, &root), NULL));
    if (verb == SYNC_HOST) OK(fmirror_sync_device(NODE(type, &root), NULL));
    if (verb > CREATE) first[2] = 9;
}

static FmirrorStatus call(int verb) {
    const FmirrorObject *whole = NODE(type, &root);
    size_t differences;
    switch (verb) {
    case COPYIN: return fmirror_copyin(whole, NULL);
    case CREATE: return fmirror_create(whole, NULL);
    case UPDATE_DEVICE: return fmirror_update_device(whole, NULL);
    case ATTACH: return fmirror_attach(whole, NULL);
    case UPDATE_HOST: return fmirror_update_host(whole, NULL);
    case SECTION: return fmirror_update_host(STRIDED(first, 100, 2), NULL);
    case SCALAR: return fmirror_update_device(LONGS(first + 2, 1), NULL);
    case COPYOUT: return fmirror_copyout(whole, NULL);
    case DELETE: return fmirror_delete(whole, NULL);
    case DELETE_PART: return fmirror_delete(LONGS(second, LENGTH), NULL);
    case MEMCPY: return fmirror_memcpy(LONGS(first, LENGTH), LONGS(second, LENGTH), NULL);
    case OVERLAPPING_MEMCPY: return fmirror_memcpy(LONGS(first + 1, 9), LONGS(first, 9), NULL);
    case ALLOCATE: return fmirror_allocate(8, LENGTH, &scratch);
    case DEALLOCATE: return fmirror_deallocate(scratch, 8 * LENGTH);
    case SYNC_DEVICE: return fmirror_sync_device(whole, NULL);
    case SYNC_HOST: return fmirror_sync_host(whole, NULL);
    case QUEUED: return fmirror_update_device(whole, &(FmirrorOptions){.is_async = 1, .queue = 1});
    case WAIT: return fmirror_wait(NULL);
    default: return fmirror_check(whole, &differences);
    }
}

static void check_result(int verb, int was_retried) {
    Node *copy = device_address(NODE(type, &root));
    CHECK(!copy == (verb == COPYOUT || verb == DELETE) && table_says(copy != NULL));
    if (verb == COPYIN) CHECK(copy->data[0][2] == 1 && copy->next[0]->data[0][2] == 2);
    if (verb == UPDATE_DEVICE || verb == ATTACH) CHECK(copy->data[1] != extra && copy->data[1][2] == 3);
    if (verb == UPDATE_DEVICE || verb == SCALAR || verb == SYNC_DEVICE || verb == QUEUED) CHECK(on_device(first + 2) == 9);
    if (verb == UPDATE_HOST || verb == SECTION || verb == COPYOUT || verb == SYNC_HOST) CHECK(first[2] == 1);
    if (verb == DELETE_PART) CHECK(!copy->next[0]->data[0]);
    if (verb == MEMCPY) CHECK(on_device(first + 2) == 2);
    // A shift is not idempotent, and a failed wait may come after it was done.
    if (verb == OVERLAPPING_MEMCPY && !was_retried) CHECK(on_device(first + 3) == 1);
}

static int trial(int verb, long nth) {
    void (*fail_call)(long) = driver_function("stub_fail_call");
    alarm(20);
    type = describe_node();
    prepare(verb);
    long before = stub_probe("stub_calls");
    fail_call(nth);
    FmirrorStatus status = call(verb);
    fail_call(0);
    int was_reached = stub_probe("stub_calls") - before >= nth;
    if (status != FMIRROR_STATUS_OK) {
        CHECK(was_reached && (status == FMIRROR_STATUS_DEVICE || status == FMIRROR_STATUS_NO_DEVICE));
        if (verb <= CREATE) CHECK(totals().blocks == 0 && table_says(0));
        OK(call(verb));
    }
    OK(fmirror_wait(NULL));
    check_result(verb, status != FMIRROR_STATUS_OK);
    if (verb == ALLOCATE) OK(fmirror_deallocate(scratch, 8 * LENGTH));
    OK(fmirror_delete(NODE(type, &root), NULL));
    use_driver();
    empty_the_pool();
    CHECK(table_says(0) && totals().blocks == 0 && stub_probe("stub_allocations") == 0 && stub_probe("stub_pins") == 0);
    return was_reached ? 0 : FINISHED;
}

int main(void) {
    int trials = 0;
    for (int verb = 0; verb < VERBS; verb++) {
        for (int nth = 1, status = 0; WEXITSTATUS(status) != FINISHED; nth++, trials++) {
            if (fork() == 0) _exit(trial(verb, nth));
            wait(&status);
            if (!WIFEXITED(status) || WEXITSTATUS(status) == 1) return fprintf(stderr, "verb %d, call %d\n", verb, nth), 1;
        }
    }
    printf("%d faults injected\n", trials - VERBS);
    CHECK(trials > 10 * VERBS);
    return 0;
}
