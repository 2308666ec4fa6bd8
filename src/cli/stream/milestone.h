/* Waiting for other threads. A small board holds them up for less time than it takes to fall
 * asleep and be woken, so these try for a while before they sleep. */
#ifndef CLI_STREAM_MILESTONE_H
#define CLI_STREAM_MILESTONE_H

#include <pthread.h>
#include <stdatomic.h>
#include <stddef.h>

/* A count that threads can wait for. */
typedef struct milestone {
    pthread_mutex_t mutex;
    pthread_cond_t advanced;
    atomic_size_t count;
} milestone;

#define MILESTONE_AT_ZERO                                                                          \
    {                                                                                              \
        PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, 0                                     \
    }

void wait_for(milestone *stage, size_t count);
void advance(milestone *stage);

void lock_eagerly(pthread_mutex_t *mutex);

#endif
