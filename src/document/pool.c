#include "document/pool.h"

#include <signal.h>
#include <time.h>

static const long WAIT_NANOSECONDS = 50000000;
static const long NANOSECONDS = 1000000000;

static job *take_job(pool *pool, bool may_be_serial)
{
    job **link = &pool->queue;
    while (*link && (*link)->serial && !may_be_serial)
        link = &(*link)->next;
    job *found = *link;
    if (found)
        *link = found->next;
    return found;
}

/* It is called with the mutex, and holds it again at the end. */
static void run_job(pool *pool, job *own)
{
    if (own->serial) {
        pool->is_in_serial = true;
        pthread_mutex_unlock(&pool->mutex);
        own->serial(pool->context, own->subject);
        pthread_mutex_lock(&pool->mutex);
        pool->is_in_serial = false;
        if (pool->queue)
            pthread_cond_signal(&pool->has_work);
    }
    pthread_mutex_unlock(&pool->mutex);
    own->parallel(pool->context, own->subject);
    pthread_mutex_lock(&pool->mutex);
    if (own == pool->awaited[0] || own == pool->awaited[1])
        pthread_cond_signal(&pool->has_result);
    own->is_pending = false;
}

static void *work(void *closure)
{
    pool *pool = closure;
    pthread_mutex_lock(&pool->mutex);
    while (!pool->is_closing) {
        job *own = take_job(pool, !pool->is_in_serial);
        if (own) {
            run_job(pool, own);
            continue;
        }
        pool->idle_count++;
        pthread_cond_wait(&pool->has_work, &pool->mutex);
        pool->idle_count--;
    }
    pthread_mutex_unlock(&pool->mutex);
    return NULL;
}

/* A thread that cannot be started is done without. */
static void add_thread(pool *pool)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    if (pthread_create(&pool->threads[pool->thread_count], NULL, work, pool) == 0)
        pool->thread_count++;
    else
        pool->most_threads = pool->thread_count;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

void pool_submit(pool *pool, job *fresh)
{
    fresh->is_pending = true;
    fresh->next = NULL;
    if (pool->most_threads == 0)
        return;
    pthread_mutex_lock(&pool->mutex);
    if ((pool->idle_count == 0 || pool->queue) && pool->thread_count < pool->most_threads)
        add_thread(pool);
    job **link = &pool->queue;
    while (*link)
        link = &(*link)->next;
    *link = fresh;
    pthread_cond_signal(&pool->has_work);
    pthread_mutex_unlock(&pool->mutex);
}

void pool_wait(pool *pool, job *first, job *second)
{
    pthread_mutex_lock(&pool->mutex);
    bool waits = first->is_pending && (!second || second->is_pending);
    job *own = pool->most_threads == 0       ? first
               : waits && pool->caller_helps ? take_job(pool, false)
                                             : NULL;
    if (own) {
        run_job(pool, own);
    } else if (waits) {
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_sec += (until.tv_nsec + WAIT_NANOSECONDS) / NANOSECONDS;
        until.tv_nsec = (until.tv_nsec + WAIT_NANOSECONDS) % NANOSECONDS;
        pool->awaited[0] = first;
        pool->awaited[1] = second;
        pthread_cond_timedwait(&pool->has_result, &pool->mutex, &until);
        pool->awaited[0] = pool->awaited[1] = NULL;
    }
    pthread_mutex_unlock(&pool->mutex);
}

void pool_release(pool *pool)
{
    pthread_mutex_lock(&pool->mutex);
    pool->is_closing = true;
    pthread_cond_broadcast(&pool->has_work);
    pthread_mutex_unlock(&pool->mutex);
    while (pool->thread_count > 0)
        pthread_join(pool->threads[--pool->thread_count], NULL);
}
