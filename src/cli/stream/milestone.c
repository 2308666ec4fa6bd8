#include "cli/stream/milestone.h"

#include <sched.h>

enum {
    TRIES_BEFORE_SLEEP = 100
};

void lock_eagerly(pthread_mutex_t *mutex)
{
    for (int attempt = 0; attempt < TRIES_BEFORE_SLEEP; attempt++) {
        if (pthread_mutex_trylock(mutex) == 0)
            return;
        sched_yield();
    }
    pthread_mutex_lock(mutex);
}

void wait_for(milestone *stage, size_t count)
{
    for (int attempt = 0; attempt < TRIES_BEFORE_SLEEP; attempt++) {
        if (stage->count >= count)
            return;
        sched_yield();
    }
    pthread_mutex_lock(&stage->mutex);
    while (stage->count < count)
        pthread_cond_wait(&stage->advanced, &stage->mutex);
    pthread_mutex_unlock(&stage->mutex);
}

void advance(milestone *stage)
{
    pthread_mutex_lock(&stage->mutex);
    stage->count++;
    pthread_cond_broadcast(&stage->advanced);
    pthread_mutex_unlock(&stage->mutex);
}
