/* A pool of threads that run jobs for one caller. Its threads block all signals. */
#ifndef DOCUMENT_POOL_H
#define DOCUMENT_POOL_H

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

enum {
    MOST_THREADS = 128
};

/* Set the first three. It must not move until it is done. */
typedef struct job {
    void (*serial)(void *context, void *subject); /* or NULL; these run one at a time, in order */
    void (*parallel)(void *context, void *subject);
    void *subject;
    struct job *next;
    atomic_bool is_pending;
} job;

/* Make the mutex and the conditions, and set the first three before the first job comes. */
typedef struct pool {
    size_t most_threads; /* with 0, the caller runs each job when it waits for it */
    bool caller_helps;   /* with the jobs that are not serial, when it would wait */
    void *context;
    size_t thread_count;
    size_t idle_count;
    pthread_t threads[MOST_THREADS];
    pthread_mutex_t mutex;
    pthread_cond_t has_work;
    pthread_cond_t has_result;
    job *queue;
    const job *awaited[2];
    bool is_in_serial;
    bool is_closing;
} pool;

void pool_submit(pool *pool, job *fresh);

/* Waits until one of two jobs is done, or a twentieth of a second has passed. `second` may be
 * NULL. */
void pool_wait(pool *pool, job *first, job *second);

/* Waits for the jobs that are running, and drops the others. */
void pool_release(pool *pool);

#endif
