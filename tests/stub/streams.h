// The stub driver's streams and events. A null stream is the default one.
typedef struct Stream Stream;
typedef struct { Stream *stream; long position; int polls; } Event;

#pragma GCC visibility push(hidden)
Stream *new_stream(void);
void enqueue(Stream *stream, void (*work)(void *), void *data);
void enqueue_wait(Stream *stream, const Event *event);
void record(Event *event, Stream *stream);
void finish(Stream *stream);
void finish_event(const Event *event);
void finish_all(void);
// Each returns whether the work is done. A caller that keeps asking is waiting, so in the end it is.
int poll_stream(Stream *stream);
int poll_event(Event *event);
#pragma GCC visibility pop
