// Work on a stream is done as late as CUDA allows: when something waits for it. So a missing wait gives a wrong result.
//
// All streams are blocking ones: work on the default stream comes after all earlier work, and before all later work.
#define _GNU_SOURCE
#include "streams.h"

#include <pthread.h>
#include <stdlib.h>

enum { PATIENT_POLLS = 4 };

typedef struct Task { void (*work)(void *); void *data; long position; struct Task *next; } Task;
struct Stream { Task *first, *last; int polls; Stream *next; };

static pthread_mutex_t lock = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
static Stream default_stream;
// Numbers the tasks of all streams.
static long last_position;

static void unlock(const int *unused) { (void)unused, pthread_mutex_unlock(&lock); }
#define LOCKED __attribute__((cleanup(unlock))) int locked = pthread_mutex_lock(&lock)

static Stream *or_default(Stream *stream) { return stream ? stream : &default_stream; }

// Does a stream's tasks up to a position, each after those of other streams that it must follow.
static void run_until(Stream *stream, long position) {
    while (stream->first && stream->first->position <= position) {
        Task *task = stream->first;
        for (Stream *other = &default_stream; other; other = other->next)
            if (other != stream && (stream == &default_stream || other == &default_stream)) run_until(other, task->position);
        stream->first = task->next;
        task->work(task->data);
        free(task);
    }
}

Stream *new_stream(void) {
    LOCKED;
    Stream *stream = calloc(1, sizeof *stream);
    stream->next = default_stream.next;
    return default_stream.next = stream;
}

void enqueue(Stream *stream, void (*work)(void *), void *data) {
    LOCKED;
    Task *task = malloc(sizeof *task);
    *task = (Task){work, data, ++last_position, NULL};
    stream = or_default(stream);
    *(stream->first ? &stream->last->next : &stream->first) = task;
    stream->last = task;
    stream->polls = 0;
}

static void wait_for_copy_of_event(void *event) {
    finish_event(event);
    free(event);
}

void enqueue_wait(Stream *stream, const Event *event) {
    Event *copy = malloc(sizeof *copy);
    *copy = *event;
    enqueue(stream, wait_for_copy_of_event, copy);
}

void record(Event *event, Stream *stream) {
    LOCKED;
    *event = (Event){or_default(stream), last_position, 0};
}

void finish_all(void) {
    LOCKED;
    for (Stream *stream = &default_stream; stream; stream = stream->next) run_until(stream, last_position);
}

void finish(Stream *stream) {
    LOCKED;
    if (stream) run_until(stream, last_position);
    else finish_all();
}

void finish_event(const Event *event) {
    LOCKED;
    if (event->stream) run_until(event->stream, event->position);
}

int poll_stream(Stream *stream) {
    LOCKED;
    if (++or_default(stream)->polls > PATIENT_POLLS) finish(stream);
    return !or_default(stream)->first;
}

int poll_event(Event *event) {
    LOCKED;
    if (++event->polls > PATIENT_POLLS) finish_event(event);
    return !event->stream || !event->stream->first || event->stream->first->position > event->position;
}
