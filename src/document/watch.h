/* The progress of a selection. Any thread adds to it, and the caller's thread passes it on to the
 * caller's callback. */
#ifndef DOCUMENT_WATCH_H
#define DOCUMENT_WATCH_H

#include "base/error.h"

#include <mondrian/progress.h>

#include <pthread.h>
#include <stdatomic.h>

/* Set the first three, and make the mutex. */
typedef struct watch {
    mondrian_progress_fn callback;
    void *closure;
    double start;
    double last_call; /* in seconds from the start */
    _Atomic(pthread_t) caller;

    atomic_bool is_canceled;
    atomic_bool settles; /* colorings stop at their best so far */
    size_t boards;       /* that the caller's thread has come to */
    atomic_size_t boards_read;
    _Atomic double share_read;
    atomic_size_t bytes;

    pthread_mutex_t mutex; /* guards the rest */
    mondrian_progress coloring;
    double coloring_time; /* when another thread reported that */
} watch;

/* These return whether the work is to go on. The first calls the callback only if it is due. */
bool watch_if_due(watch *watch, mondrian_stage stage);
bool watch_now(watch *watch, mondrian_stage stage);

/* The mondrian_progress_fn for colorings, whose closure is a watch. */
bool watch_coloring(void *closure, const mondrian_progress *progress);

static inline bool fail_canceled(mondrian_error *error)
{
    return fail_as(error, MONDRIAN_IO_ERROR, "canceled", "the work was canceled");
}

#endif
